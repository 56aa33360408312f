//! Printing real numbers.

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
