//! A matrix as it is written in MATLAB or Python, with what may wrap it.

use super::brackets;
use super::dialect::Dialect;
use super::element::{push_element, starts_number};
use super::matrix::Matrix;
use super::number::Number;
use crate::text::{Context, Cursor, ParseError};

/// What may stand around a matrix.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrapper {
    None,
    NumPy,
    Double,
    Single,
    /// The quotes of `mat2str`'s result.
    Quote(&'static str),
}

pub fn take_wrapper(cursor: &mut Cursor) -> Wrapper {
    const WRAPPERS: [(&str, Wrapper); 9] = [
        ("np.array(", Wrapper::NumPy),
        ("np.asarray(", Wrapper::NumPy),
        ("numpy.array(", Wrapper::NumPy),
        ("array(", Wrapper::NumPy),
        ("matrix(", Wrapper::NumPy),
        ("double(", Wrapper::Double),
        ("single(", Wrapper::Single),
        ("'", Wrapper::Quote("'")),
        ("\"", Wrapper::Quote("\"")),
    ];
    let found = WRAPPERS.into_iter().find(|(open, _)| cursor.eat(open));
    let wrapper = found.map_or(Wrapper::None, |(_, wrapper)| wrapper);
    if wrapper == Wrapper::NumPy {
        cursor.skip_white_space();
    }
    wrapper
}

/// Steps over the end of `wrapper`, and says whether it names a type of whole numbers.
pub fn close_wrapper(cursor: &mut Cursor, wrapper: Wrapper) -> Result<bool, ParseError> {
    let mut is_whole = false;
    if wrapper == Wrapper::NumPy {
        cursor.skip(|byte| byte.is_ascii_whitespace() || byte == b',');
        cursor.eat("dtype=");
        cursor.eat_any(&["np.", "numpy."]);
        let name = cursor.take_name();
        is_whole = name.text.contains("int");
        if !is_whole && !name.is_any(&["", "float", "float32", "float64", "double", "object"]) {
            return Err(name.error("a type of real numbers"));
        }
        cursor.skip_white_space();
    }
    let close = match wrapper {
        Wrapper::None => "",
        Wrapper::Quote(quote) => quote,
        _ => ")",
    };
    if cursor.eat(close) { Ok(is_whole) } else { Err(cursor.error(close)) }
}

/// Whether `text` opens with a matrix in brackets, or with several.
pub fn opens_matrix(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    if cursor.eat("{") {
        cursor.skip_white_space();
    }
    take_wrapper(&mut cursor);
    if !cursor.eat("[") {
        return false;
    }
    // Not "[see below]", nor the targets in "[rows, columns] = …".
    cursor.skip_spaces();
    let word = { cursor }.take_name();
    word.text.is_empty() || word.is_any(&["array", "np", "nan", "inf"])
}

/// Reads a matrix, if one is written out next.
pub fn read(
    cursor: &mut Cursor,
    dialect: Dialect,
    context: &mut Context,
) -> Result<Option<Matrix>, ParseError> {
    let mut ahead = *cursor;
    let wrapper = take_wrapper(&mut ahead);
    let Some(mut matrix) = unwrapped(&mut ahead, wrapper, dialect, context)? else {
        return Ok(None);
    };
    let end = ahead.at;
    let is_whole = close_wrapper(&mut ahead, wrapper)?;
    if is_whole && matrix.values().iter().any(|value| value.fract() != 0.0) {
        return Err(ParseError::new(end, "a type that keeps the decimals", "one of whole numbers"));
    }
    match wrapper {
        // A number of a named type is exact, however few its digits. MAT-files rely on this.
        Wrapper::Double => matrix.convert(|number| Number::exact(number.value)),
        Wrapper::Single => matrix.convert(Number::to_single),
        _ => {}
    }
    // Octave prints an empty list as "[](0x0)".
    ahead.eat_any(&["(0x0)", "(1x0)", "(0x1)"]);
    if ahead.eat_any(&["'", ".'"]) {
        matrix = matrix.transposed()?;
    }
    *cursor = ahead;
    Ok(Some(matrix))
}

fn unwrapped(
    cursor: &mut Cursor,
    wrapper: Wrapper,
    dialect: Dialect,
    context: &mut Context,
) -> Result<Option<Matrix>, ParseError> {
    let is_quoted = matches!(wrapper, Wrapper::Quote(_));
    if cursor.eat("zeros(") {
        zeros(cursor, context)
    } else if cursor.peek() == Some(b'[') || !is_quoted && opens_tuple(*cursor) {
        brackets::read(cursor, dialect, context).map(Some)
    } else if cursor.sees(starts_number) && !is_quoted {
        let mut matrix = Matrix::new(cursor.at);
        push_element(cursor, &mut matrix, context)?;
        matrix.end_row();
        Ok(Some(matrix))
    } else {
        Ok(None)
    }
}

/// Whether round brackets come next that hold numbers or rows.
fn opens_tuple(mut cursor: Cursor) -> bool {
    let is_open = cursor.eat("(");
    cursor.skip(|byte| byte.is_ascii_whitespace() || b"([".contains(&byte));
    is_open && cursor.sees(starts_number)
}

/// Reads the size after `zeros(`. `None` unless it is written out, and small enough for a grid.
fn zeros(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Matrix>, ParseError> {
    const MOST_CELLS: usize = 625;
    let size = cursor.take(|byte| byte.is_ascii_digit() || b", ".contains(&byte));
    let (rows, columns) = size.text.split_once(',').unwrap_or((size.text, size.text));
    let (Ok(rows), Ok(columns)) = (rows.trim().parse::<usize>(), columns.trim().parse()) else {
        return Ok(None);
    };
    let count = rows.saturating_mul(columns);
    if count > MOST_CELLS || !cursor.eat(")") {
        return Ok(None);
    }
    context.expand(size.at, count)?;
    Ok(Some(Matrix::of(size.at, vec![Number::exact(0.0); count], columns)))
}
