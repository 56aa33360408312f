//! The pieces that all output is printed from.

use crate::number;

/// Appends `value` in decimal, with zeros in front up to `width` digits (at most 20).
#[inline]
pub fn push_whole(out: &mut Vec<u8>, mut value: u64, width: usize) {
    const MOST: usize = 20;
    let length = width.max(value.checked_ilog10().map_or(1, |log| log as usize + 1));
    let mut digits = [b'0'; MOST];
    for digit in digits[..length].iter_mut().rev() {
        *digit += (value % 10) as u8;
        value /= 10;
    }
    // A copy of fixed length is a few moves; one of any length is a call.
    out.extend_from_slice(&digits);
    out.truncate(out.len() - (MOST - length));
}

/// `text` in quotes, on one line whatever counts as a line break, and safe to show on a terminal.
pub fn json_text(text: &str) -> String {
    let mut json = String::new();
    for character in serde_json::to_string(text).expect("any text can be JSON").chars() {
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            json += &format!("\\u{:04x}", u32::from(character));
        } else {
            json.push(character);
        }
    }
    json
}

pub fn json_numbers(values: &[f64]) -> String {
    let numbers: Vec<String> = values.iter().map(|&value| number::exact(value)).collect();
    format!("[{}]", numbers.join(","))
}

pub fn json_rows(cells: &[f64], side: usize) -> String {
    format!("[{}]", cells.chunks(side).map(json_numbers).collect::<Vec<_>>().join(","))
}
