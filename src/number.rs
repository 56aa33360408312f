//! Real numbers as their shortest decimals.

/// The shortest text that reads back as exactly `value`, in MATLAB and JSON alike.
pub fn exact(value: f64) -> String {
    if value == 0.0 {
        "0".to_owned()
    } else if (1e-5..1e16).contains(&value.abs()) {
        format!("{value}")
    } else {
        format!("{value:e}")
    }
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
    let text = format!("{value:e}");
    let (mantissa, power) = text.split_once('e').unwrap_or(("0", "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32);
    (mantissa.replace('.', "").parse().unwrap_or(0), power.parse().unwrap_or(0) - decimals)
}
