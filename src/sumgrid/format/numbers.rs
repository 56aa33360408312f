//! A bare list of numbers, as typed into a field.

use super::literal;
use super::sheet::{self, Cell};
use crate::text::{Context, Cursor, Flaw};

/// The numbers of a clean text: a MATLAB vector, with or without its name, or a table's cells.
pub fn read_numbers(text: &str, context: &mut Context) -> Result<Vec<f64>, Flaw> {
    if text.contains('[') {
        return vector(Cursor::new(text), context);
    }
    let cells = sheet::lines(text, context)?.into_iter().flat_map(|line| line.cells);
    let number = |cell| match cell {
        Cell::Empty => None,
        Cell::Number { value, .. } => Some(Ok(value)),
        Cell::Label(word) => Some(Err(word.flaw("a number"))),
    };
    cells.filter_map(number).collect()
}

fn vector(mut cursor: Cursor, context: &mut Context) -> Result<Vec<f64>, Flaw> {
    let mut named = cursor;
    named.skip_white_space();
    named.take_name();
    named.skip_spaces();
    if named.eat("=") {
        cursor = named;
    }
    let values = literal::read(&mut cursor, context)?.values();
    cursor.take(|byte| byte == b';' || byte.is_ascii_whitespace());
    if cursor.is_at_end() { Ok(values) } else { Err(cursor.flaw("the end of the list")) }
}
