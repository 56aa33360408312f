//! Holds an input to the statement: nothing is mended, and none of our additions is allowed.

use super::LINE_LENGTHS;
use crate::text::{Cursor, ParseError, counted};

const MAX_SETS: i64 = 10_000;

/// Refuses all but the contest's form, or the single set without numbers that Kattis gives.
pub fn require_statement(text: &str) -> Result<(), ParseError> {
    let mut cursor = Cursor::new(text);
    let is_bare = text.trim_ascii_start().starts_with(['<', '=', '>']);
    let count = if is_bare { 1 } else { cursor.next_within(1..=MAX_SETS, "the count of sets")? };
    for set in 1..=count {
        if !is_bare {
            cursor.next_whole(|| format!("the number of set {set}"))?;
        }
        for (line, length) in (1..).zip(LINE_LENGTHS) {
            cursor.skip_white_space();
            let start = cursor;
            let glyphs = cursor.take_line().text.trim_ascii();
            if glyphs.len() != length || !glyphs.bytes().all(|byte| b"<=>".contains(&byte)) {
                return Err(
                    start.error(format!("{length} of <, = and > as line {line} of set {set}"))
                );
            }
        }
    }
    cursor.require_end(format!("no more after {}", counted(count as usize, "set")))
}
