//! Comments in MATLAB, Octave and Python, and the cells that only look like them.

use crate::text::{Cursor, LOOK_AHEAD, ParseError};

/// Steps over the comment whose `%` or `#` is under the cursor, up to the end of its last line.
pub fn skip(cursor: &mut Cursor) -> Result<(), ParseError> {
    let start = *cursor;
    if !opens_block(cursor.take_line().text) {
        return Ok(());
    } else if !start.is_first_on_line() {
        let found = "one after a statement, which opens a block in Octave but not in MATLAB";
        return Err(ParseError::new(start.at, "%{ on a line of its own", found));
    }
    let mut depth = 1;
    while depth > 0 {
        let Some(line) = cursor.next_word(|byte| byte == b'\n') else {
            return Err(ParseError::new(start.at, "a %} to close this %{", "the end of the text"));
        };
        depth += usize::from(opens_block(line.text));
        depth -= usize::from(matches!(line.text.trim_ascii(), "%}" | "#}"));
    }
    Ok(())
}

fn opens_block(line: &str) -> bool {
    matches!(line.trim_ascii(), "%{" | "#{")
}

/// Steps over a Python string in triple quotes, if one comes next.
pub fn skip_docstring(cursor: &mut Cursor) -> bool {
    let rest = cursor.rest();
    let quotes = ["\"\"\"", "'''"].into_iter().find(|quotes| rest.starts_with(quotes));
    let length = quotes.and_then(|quotes| rest[3..].find(quotes));
    cursor.at += length.map_or(0, |length| length + 6);
    length.is_some()
}

/// Refuses what would hide the rest of a row of numbers as a comment, though it is a cell: `2%`,
/// `#####` or `#N/A`.
pub fn require_no_cell(cursor: Cursor) -> Result<(), ParseError> {
    let line = cursor.within(LOOK_AHEAD).take_line().text;
    let is_percent =
        line.starts_with('%') && cursor.before().ends_with(|c: char| c.is_ascii_digit());
    let is_error = line.starts_with('#') && is_spreadsheet_error(line);
    if is_percent || is_error { Err(cursor.error("a number")) } else { Ok(()) }
}

/// Whether `line` opens with `#####`, or with `#N/A` or its like in any language.
pub fn is_spreadsheet_error(line: &str) -> bool {
    let is_overflow = line.starts_with("##") && !line.contains(char::is_alphabetic);
    let first = line[1..].split([' ', '\t', ',', ';', '|']).next().unwrap_or_default();
    is_overflow || first.contains(char::is_uppercase) && !line.contains(char::is_lowercase)
}
