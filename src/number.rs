//! Real numbers as text: exact for files, and brief for people.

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

/// `value` for people to read, with the digits that the page shows: whole, or else four of them.
pub fn brief(value: f64) -> String {
    significant(value, 4)
}

/// `value` if it is whole, or else its first `digits` digits.
pub fn significant(value: f64, digits: usize) -> String {
    if value.fract() == 0.0 && value.abs() < 9e15 {
        return exact(value);
    }
    // Rust rounds a tie such as 10.125 to an even digit, and JavaScript away from 0.
    let is_tie = format!("{value:.24e}").contains("500000000000000000000e");
    let nudged = if is_tie { value * (1.0 + 1e-9) } else { value };
    let rounded: Option<f64> = format!("{nudged:.*e}", digits - 1).parse().ok();
    exact(rounded.filter(|rounded| rounded.is_finite()).unwrap_or(value))
}

/// A measured time in seconds: to the millisecond, but with four digits at most.
pub fn brief_seconds(seconds: f64) -> String {
    let decimals = [10.0, 100.0, 1000.0].iter().filter(|&&power| seconds < power).count();
    format!("{seconds:.decimals$}")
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

#[test]
fn figures_are_rounded_as_the_page_rounds_them() {
    let shown = [10.125, -10.125, 1.0005, 0.78061, 123_456.0, 123_456.7].map(brief);
    assert_eq!(shown, ["10.13", "-10.13", "1", "0.7806", "123456", "123500"]);
    assert_eq!([0.0124, 12.3456, 179.96].map(brief_seconds), ["0.012", "12.35", "180.0"]);
}
