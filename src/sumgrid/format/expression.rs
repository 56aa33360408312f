//! The value of an assignment: a matrix, typed or printed, or several of them, or text.

use super::dialect::Dialect;
use super::element::starts_number;
use super::target::parse_subscript;
use super::value::{Element, MAX_DEPTH, Subscript, Value, too_deep};
use super::vocabulary::is_keyword;
use super::{comment, console, json, literal};
use crate::text::loose_json::Node;
use crate::text::{Context, Cursor, LOOK_AHEAD, ParseError};
use std::collections::BTreeMap;

/// Whether numbers come next, and not a sentence that starts with a number or a dash.
pub fn opens_bare_value(cursor: Cursor, dialect: Dialect) -> bool {
    if literal::opens_matrix(cursor.rest()) || console::opens_block(cursor) {
        return true;
    } else if !cursor.sees(starts_number) {
        return cursor.sees(|byte| b"]}".contains(&byte));
    }
    // On one line, the next statement may soon follow.
    let reach = if dialect.is_one_line { 20 } else { LOOK_AHEAD };
    let line = cursor.within(reach).take(|byte| !b"\n%#".contains(&byte));
    let has_word = line.text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 3);
    !has_word && { cursor }.real().is_ok()
}

/// Reads a value to the end of its statement. Where it cannot, the cursor stays where it is.
pub fn read<'a>(
    cursor: &mut Cursor<'a>,
    is_bare: bool,
    dialect: Dialect,
    context: &mut Context,
) -> Value<'a> {
    let is_printed = if is_bare {
        cursor.sees(starts_number) || console::opens_block(*cursor)
    } else {
        console::comes_next(*cursor)
    };
    if is_printed {
        return Value::of(console::read(cursor, !is_bare, context));
    }
    let mut ahead = *cursor;
    ahead.skip_white_space();
    if ahead.rest().starts_with("...") {
        ahead.take(|byte| byte != b'\n' && (byte != b'[' || !dialect.is_one_line));
        ahead.skip_white_space();
    }
    let start = ahead;
    match typed(&mut ahead, 0, dialect, context) {
        Ok(None) => Value::Computed(Box::new(start.error("numbers between [ and ]"))),
        Ok(Some(value)) => match require_end(start, ahead) {
            Ok(()) => {
                *cursor = ahead;
                value
            }
            Err(error) => Value::Broken(Box::new(error)),
        },
        Err(error) => Value::Broken(Box::new(error)),
    }
}

/// Refuses an operator after the value from `start` to `end`. Prose or another matrix may follow.
fn require_end(start: Cursor, mut end: Cursor) -> Result<(), ParseError> {
    let is_spaced = end.sees(|byte| byte == b' ');
    end.skip_spaces();
    let is_ended = match end.peek() {
        None | Some(b'\n' | b';' | b',' | b'#') => true,
        // After a NumPy array it is the remainder.
        Some(b'%') => !start.rest().starts_with(['n', 'a']),
        Some(b'>') => end.rest().starts_with(">>"),
        Some(b'[') => is_spaced,
        _ => {
            let word = { end }.take_name();
            !word.text.is_empty() && !is_keyword(word)
        }
    };
    let expected = "the end of the statement, as arithmetic is not carried out";
    if is_ended { Ok(()) } else { Err(end.error(expected)) }
}

/// Reads a value that is written out. `None` if it is computed.
fn typed<'a>(
    cursor: &mut Cursor<'a>,
    depth: usize,
    dialect: Dialect,
    context: &mut Context,
) -> Result<Option<Value<'a>>, ParseError> {
    if depth == MAX_DEPTH {
        return Err(too_deep(cursor.at));
    } else if json::opens_object(*cursor) {
        return json::value(Node::read(cursor)?, "", context).map(Some);
    } else if cursor.eat("{") {
        return elements(cursor, "}", depth, dialect, context).map(Some);
    } else if cursor.eat("<") {
        // How a MAT-file's text describes a value that it leaves out.
        let found = cursor.take(|byte| byte.is_ascii_alphanumeric() || byte == b' ');
        return Ok(cursor.eat(">").then(|| Value::not_real(found.at - 1, found.text)));
    }
    let mut inside = *cursor;
    let wrapper = literal::take_wrapper(&mut inside);
    if inside.eat("[") && holds_matrices(inside) {
        let value = elements(&mut inside, "]", depth, dialect, context)?;
        *cursor = inside;
        literal::close_wrapper(cursor, wrapper)?;
        return Ok(Some(value));
    }
    if let Some(matrix) = literal::read(cursor, dialect, context)? {
        return Ok(Some(Value::of(Ok(matrix))));
    }
    let is_text = cursor.sees(|byte| b"'\"".contains(&byte));
    is_text.then(|| Node::read(cursor)?.text().map(Value::Text)).transpose()
}

/// Whether the first item of a Python list is a matrix, and not a row or a number.
fn holds_matrices(mut cursor: Cursor) -> bool {
    cursor.skip_white_space();
    literal::take_wrapper(&mut cursor);
    let is_list = cursor.eat("[");
    cursor.skip_white_space();
    is_list && cursor.eat("[")
}

/// Reads a cell array or a Python list from within its opening bracket, up to `close`.
fn elements<'a>(
    cursor: &mut Cursor<'a>,
    close: &str,
    depth: usize,
    dialect: Dialect,
    context: &mut Context,
) -> Result<Value<'a>, ParseError> {
    let mut elements = BTreeMap::new();
    let mut next = Subscript::nth(1);
    loop {
        cursor.skip(|byte| matches!(byte, b' ' | b'\t' | b','));
        let start = *cursor;
        if cursor.eat(close) {
            cursor.eat_any(&["'", "(0x0)"]);
            return Ok(Value::Array(elements));
        } else if cursor.sees(|byte| b"%#".contains(&byte)) {
            comment::skip(cursor)?;
        } else if cursor.eat("...") {
            cursor.take_line();
            cursor.eat("\n");
        } else if cursor.eat_any(&["\n", ";"]) {
            if close == "}" && next.column > 1 {
                next = Subscript { column: 1, row: next.row + 1 };
            }
        } else {
            let index = printed_subscript(cursor);
            let value = match index {
                Some(_) if console::comes_next(*cursor) => {
                    Value::of(console::read(cursor, true, context))
                }
                _ => {
                    cursor.skip_white_space();
                    let value = typed(cursor, depth + 1, dialect, context)?;
                    value.ok_or_else(|| cursor.error(format!("a matrix or {close}")))?
                }
            };
            context.count_values(start.at, 1)?;
            if elements.insert(index.unwrap_or(next), Element { at: start.at, value }).is_some() {
                return Err(start.error("an index that is not used yet"));
            }
            next.column += 1;
        }
    }
}

/// Steps over the `[1,2] =` with which Octave heads an element of a cell array.
fn printed_subscript(cursor: &mut Cursor) -> Option<Subscript> {
    let mut ahead = *cursor;
    let is_open = ahead.eat("[");
    let index = ahead.take(|byte| byte.is_ascii_digit() || byte == b',').text;
    let index = parse_subscript(index).filter(|_| is_open && ahead.eat("] ="))?;
    *cursor = ahead;
    Some(index)
}
