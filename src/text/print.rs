//! The pieces that all output is printed from.

use crate::number;

/// Appends `value` in decimal, with zeros in front up to `width` digits.
#[inline]
pub fn push_whole(out: &mut Vec<u8>, value: u64, width: usize) {
    if value >= 100_000_000 || width > 8 {
        return out.extend(format!("{value:0width$}").bytes());
    }
    // Halves the number three times, all parts at once, until each byte holds one digit.
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    let digits = tens | (twos - 10 * tens) << 8;
    let zeros = (digits.trailing_zeros() / 8).min(8 - width.max(1) as u32);
    // A copy of fixed length is one move; one of any length is a call.
    out.extend_from_slice(&((digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros)).to_le_bytes());
    out.truncate(out.len() - zeros as usize);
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
