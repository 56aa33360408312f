//! Real numbers as their shortest decimals.

/// The shortest text that reads back as exactly `value`, in MATLAB and JSON alike.
pub fn exact(value: f64) -> String {
    if value == 0.0 {
        return "0".to_owned();
    }
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format(value);
    let mut text = text.strip_suffix(".0").unwrap_or(text).to_owned();
    text.retain(|character| character != '+');
    text
}

/// `value` for people to read: four significant digits, or all of a whole part of up to seven.
pub fn brief(value: f64) -> String {
    if (1e4..1e7).contains(&value.abs()) {
        return format!("{value:.0}");
    }
    let rounded: f64 = format!("{value:.3e}").parse().unwrap_or(value);
    if rounded.abs() >= 1e7 { format!("{rounded:e}") } else { exact(rounded) }
}

/// The shortest digits, and their power of ten, that read back as the finite `value`.
pub fn decimal(value: f64) -> (i64, i32) {
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format_finite(value.abs());
    let mut digits = 0;
    let mut power = 0;
    let mut is_fraction = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'.' => is_fraction = true,
            b'e' => {
                power += text[at + 1..].parse().unwrap_or(0);
                break;
            }
            _ => {
                digits = 10 * digits + i64::from(byte - b'0');
                power -= i32::from(is_fraction);
            }
        }
    }
    if digits == 0 {
        return (0, 0);
    }
    while digits % 10 == 0 {
        digits /= 10;
        power += 1;
    }
    (if value < 0.0 { -digits } else { digits }, power)
}
