//! The characters that stand for a plain sudoku's cells.

use crate::text::{Found, ParseError, Word};

/// The digit that `byte` gives, or 0 for an empty cell.
pub fn cell(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?' => Some(0),
        _ => None,
    }
}

pub fn cell_count(text: &str) -> usize {
    text.bytes().filter_map(cell).count()
}

/// The error for the character at `index` in `cells`.
#[cold]
pub fn not_a_cell(cells: Word, index: usize) -> ParseError {
    let found: String = cells.text[index..].chars().take(1).collect();
    ParseError::new(cells.at + index, "a digit, or . for an empty cell", Found::excerpt(&found))
}
