//! A bare list of numbers, as typed into a field.

use super::dialect::Dialect;
use super::literal;
use super::matrix::too_long;
use super::sheet::{Line, Sheet};
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{Context, Cursor, ParseError};

/// The numbers of a clean text: a MATLAB vector, with or without its name, or a table's cells.
pub fn read_numbers(text: &str, context: &mut Context) -> Result<Vec<f64>, ParseError> {
    if text.contains('[') {
        return vector(Cursor::new(text), context);
    }
    let mut sheet = Sheet::new(text, MAX_LIST_LENGTH);
    let mut line = Line::default();
    let mut values = Vec::new();
    while sheet.read(&mut line, context)? {
        if let Some(label) = line.label {
            return Err(first_stray(Cursor::new(text).moved_to(label.at)));
        }
        line.require_no_placeholder()?;
        values.extend(line.numbers.iter().map(|number| number.value));
    }
    if sheet.is_overfull() { Err(too_long(line.at, "more")) } else { Ok(values) }
}

/// The error for the first word from `start` that is no number. A label can be a whole line, so it
/// would not point at that word.
fn first_stray(start: Cursor) -> ParseError {
    let mut cursor = start;
    let divides = |byte: u8| byte.is_ascii_whitespace() || b",;|".contains(&byte);
    let mut words = std::iter::from_fn(|| cursor.next_word(divides));
    words.find_map(|word| word.real().err()).unwrap_or_else(|| start.error("a number"))
}

fn vector(mut cursor: Cursor, context: &mut Context) -> Result<Vec<f64>, ParseError> {
    let mut named = cursor;
    named.skip_white_space();
    named.take_name();
    named.skip_spaces();
    if named.eat("=") {
        cursor = named;
    }
    cursor.skip_white_space();
    let matrix = literal::read(&mut cursor, Dialect::default(), context)?;
    let values = matrix.ok_or_else(|| cursor.error("numbers between [ and ]"))?.values().to_vec();
    cursor.take(|byte| byte == b';' || byte.is_ascii_whitespace());
    if cursor.is_at_end() { Ok(values) } else { Err(cursor.error("the end of the list")) }
}
