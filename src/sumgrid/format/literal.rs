//! A matrix as it is written in MATLAB source, or as Python's nested lists.

use super::matrix::{Matrix, too_long};
use super::printed::Number;
use crate::number::decimal;
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{Context, Cursor, ParseError};

/// What is expected in place of a call or a variable.
pub const BRACKETS: &str = "numbers between [ and ]";

/// What may stand around a matrix: a conversion, or the quotes of `mat2str`'s result.
const WRAPPERS: [(&str, &str); 8] = [
    ("np.array(", ")"),
    ("numpy.array(", ")"),
    ("array(", ")"),
    ("double(", ")"),
    ("single(", ")"),
    ("(", ")"),
    ("'", "'"),
    ("\"", "\""),
];

/// Reads the value after an `=`, up to the end of its statement.
pub fn read(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    cursor.skip_white_space();
    if cursor.eat("...") {
        cursor.skip_white_space();
    }
    let start = *cursor;
    let (open, close) = WRAPPERS.into_iter().find(|(open, _)| cursor.eat(open)).unwrap_or_default();
    let mut matrix = Matrix::new(cursor.at);
    if cursor.eat("zeros(") {
        matrix = zeros(cursor, context)?;
    } else if cursor.eat("[") {
        Brackets::default().read(cursor, &mut matrix, context)?;
    } else if cursor.sees(starts_number) && !matches!(open, "'" | "\"") {
        push_element(cursor, &mut matrix, context)?;
        matrix.end_row();
    } else if cursor.eat("<") {
        // How a MAT-file's text describes a value that it leaves out.
        let found = cursor.take(|byte| byte.is_ascii_alphanumeric() || byte == b' ').text;
        return Err(ParseError::new(start.at, real_numbers(), format!("{found:.40}")));
    } else {
        return Err(start.error(BRACKETS));
    }
    if !cursor.eat(close) {
        return Err(cursor.error(close));
    }
    match open {
        // A number of a named type is all there, however short. A MAT-file's text relies on this.
        "double(" => matrix.convert(|number| Number::exact(number.value)),
        "single(" => matrix.convert(Number::to_single),
        _ => {}
    }
    // Octave prints an empty list as "[](0x0)".
    cursor.eat_any(&["(0x0)", "(1x0)", "(0x1)"]);
    if cursor.eat_any(&["'", ".'"]) {
        matrix = matrix.transposed()?;
    }
    cursor.skip_spaces();
    let ends = |byte: u8| byte.is_ascii_alphabetic() || byte > 127 || b";,%#>[}\n".contains(&byte);
    if !cursor.is_at_end() && !cursor.sees(ends) && !cursor.rest().starts_with("//") {
        return Err(cursor.error("the end of the statement, as arithmetic is not carried out"));
    }
    Ok(matrix)
}

/// What is expected in place of a saved value of another kind.
pub fn real_numbers() -> String {
    format!("a full matrix of at most {MAX_LIST_LENGTH} real numbers")
}

pub fn starts_number(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.')
}

fn zeros(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    let at = cursor.at;
    let size = |cursor: &mut Cursor| {
        cursor.skip_spaces();
        let start = *cursor;
        let size = cursor.take(|byte| byte.is_ascii_digit()).text.parse().ok();
        size.filter(|&size: &usize| size <= 625).ok_or_else(|| start.error("a size up to 625"))
    };
    let rows = size(cursor)?;
    let columns = if cursor.eat(",") { size(cursor)? } else { rows };
    if rows * columns > 625 || !cursor.eat(")") {
        let expected = "zeros(rows, columns) of at most 625 cells";
        return Err(ParseError::new(at, expected, "something else"));
    }
    context.expand(at, rows * columns)?;
    Ok(Matrix::of(at, vec![Number::exact(0.0); rows * columns], columns))
}

/// A number, or a fraction as `format rat` prints it, under the scale factor 10^`scale`.
#[inline]
pub fn number(cursor: &mut Cursor, scale: i16) -> Result<Number, ParseError> {
    let start = *cursor;
    let number = Number::parse_scaled(cursor.take_number()?, scale)?;
    if cursor.peek() != Some(b'/') || cursor.rest().starts_with("//") {
        return Ok(number);
    }
    cursor.at += 1;
    let value = number.value / cursor.real()?;
    if value.is_finite() { Ok(Number::exact(value)) } else { Err(start.error("a finite number")) }
}

/// Reads a number, or the range `first:last` or `first:step:last`, into the open row.
#[inline]
fn push_element(
    cursor: &mut Cursor,
    matrix: &mut Matrix,
    context: &mut Context,
) -> Result<(), ParseError> {
    let (at, first) = (cursor.at, number(cursor, 0)?);
    let Some(second) = after_colon(cursor)? else { return matrix.push(at, first) };
    let (step, last) = after_colon(cursor)?.map_or((1.0, second), |last| (second, last));
    push_range(at, [first.value, step, last], matrix, context)
}

#[inline]
fn after_colon(cursor: &mut Cursor) -> Result<Option<f64>, ParseError> {
    let mut ahead = *cursor;
    ahead.skip_spaces();
    if !ahead.eat(":") {
        return Ok(None);
    }
    ahead.skip_spaces();
    *cursor = ahead;
    Ok(Some(number(cursor, 0)?.value))
}

pub fn push_range(
    at: usize,
    [first, step, last]: [f64; 3],
    matrix: &mut Matrix,
    context: &mut Context,
) -> Result<(), ParseError> {
    let steps = if step == 0.0 { -1.0 } else { ((last - first) / step).round() };
    if steps > MAX_LIST_LENGTH as f64 {
        return Err(too_long(at, "a longer range"));
    }
    // Rounded to the decimals typed, so that the third of 0.1:0.1:1 is the 0.3 that was meant.
    let decimals = -decimal(first).1.min(decimal(step).1).min(0) as usize;
    for index in 0..=steps as i32 {
        let mut value = first + f64::from(index) * step;
        if decimals > 0 {
            value = format!("{value:.decimals$}").parse().unwrap_or(value);
        }
        if (value - last) / step < 1e-10 {
            context.expand(at, 1)?;
            matrix.push(at, Number::exact(value))?;
        }
    }
    Ok(())
}

/// What the open row has shown so far. A comma between two digits may be a decimal mark if spaces
/// alone divide other numbers.
#[derive(Default)]
struct Brackets {
    tight_comma: Option<usize>,
    has_plain_gap: bool,
}

impl Brackets {
    fn read(
        mut self,
        cursor: &mut Cursor,
        matrix: &mut Matrix,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        let (mut depth, mut follows_number, mut follows_comma) = (1, false, false);
        loop {
            let before = cursor.at;
            cursor.skip_spaces();
            let (at, is_spaced, mut is_number) = (cursor.at, cursor.at > before, false);
            let is_comma = cursor.eat(",");
            if is_comma {
                if follows_comma {
                    return Err(cursor.moved_to(at).error("a number between two commas"));
                }
                if follows_number && !is_spaced && cursor.sees(|byte| byte.is_ascii_digit()) {
                    self.tight_comma.get_or_insert(at);
                }
            } else if cursor.is_at_end() {
                return Err(ParseError::new(
                    matrix.at,
                    "a ] to close this [",
                    "the end of the text",
                ));
            } else if cursor.eat("...") {
                continue_line(cursor, context);
            } else if cursor.eat_any(&["%", "#"]) {
                cursor.take_line();
            } else if cursor.eat("\n") {
                // Python's rows wrap, and Octave prompts for the next line with ">".
                if depth == 1 {
                    self.end_row(matrix)?;
                }
                cursor.eat(">");
            } else if cursor.eat(";") {
                self.end_row(matrix)?;
            } else if depth == 1 && !matrix.has_open_row() && cursor.eat("[") {
                depth = 2;
            } else if cursor.eat("]") {
                self.end_row(matrix)?;
                depth -= 1;
                if depth == 0 {
                    return Ok(());
                }
            } else if follows_number && !is_spaced {
                return Err(cursor.error("a space or a comma after the number"));
            } else {
                self.has_plain_gap |= follows_number;
                push_element(cursor, matrix, context)?;
                is_number = true;
            }
            (follows_number, follows_comma) = (is_number, is_comma);
        }
    }

    fn end_row(&mut self, matrix: &mut Matrix) -> Result<(), ParseError> {
        if let Self { tight_comma: Some(at), has_plain_gap: true } = std::mem::take(self) {
            let expected = "a decimal point, or a space after the comma";
            return Err(ParseError::new(at, expected, "a comma that may be either"));
        }
        matrix.end_row();
        Ok(())
    }
}

/// Steps over what `...` hides. To MATLAB that is the rest of the line, but where numbers follow,
/// it is the line break that was lost.
fn continue_line(cursor: &mut Cursor, context: &mut Context) {
    cursor.skip_spaces();
    let mut ahead = *cursor;
    let is_number = ahead.real().is_ok();
    ahead.take(|byte| b" \t,".contains(&byte));
    let is_remark = ahead.sees(|byte| byte.is_ascii_alphabetic() || byte > 127);
    if is_number && !is_remark {
        context.note(cursor.at, "read the numbers after ... as data, not as a remark");
    } else if !cursor.sees(|byte| b"];".contains(&byte)) {
        cursor.take_line();
        cursor.eat("\n");
        cursor.eat(">");
    }
}
