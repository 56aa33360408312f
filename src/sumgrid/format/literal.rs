//! A matrix as it is written in MATLAB source, or as Python's nested lists.

use super::matrix::{Matrix, Row, too_long};
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{Context, Cursor, ParseError};

/// What is expected in place of a call or a variable.
pub const BRACKETS: &str = "numbers between [ and ]";

/// Reads the value after an `=`, up to the end of its statement.
pub fn read(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    cursor.skip_white_space();
    if cursor.eat("...") {
        cursor.skip_white_space();
    }
    let is_wrapped = cursor.eat_any(&["np.array(", "numpy.array(", "array(", "double(", "("]);
    let mut matrix = Matrix::new(cursor.at);
    if cursor.eat("zeros(") {
        matrix.rows = zeros(cursor, context)?;
    } else if cursor.eat("[") {
        matrix.rows = Brackets::default().read(cursor, matrix.at, context)?;
    } else if cursor.sees(starts_number) {
        matrix.rows.push(Row { at: cursor.at, values: element(cursor, context)? });
    } else {
        return Err(cursor.error(BRACKETS));
    }
    if is_wrapped && !cursor.eat(")") {
        return Err(cursor.error(")"));
    }
    // Octave prints an empty list as "[](0x0)".
    cursor.eat_any(&["(0x0)", "(1x0)", "(0x1)"]);
    if cursor.eat_any(&["'", ".'"]) {
        matrix = transposed(&matrix)?;
    }
    cursor.skip_spaces();
    let ends = |byte: u8| byte.is_ascii_alphabetic() || byte > 127 || b";,%#>[\n".contains(&byte);
    if !cursor.is_at_end() && !cursor.sees(ends) && !cursor.rest().starts_with("//") {
        return Err(cursor.error("the end of the statement, as arithmetic is not carried out"));
    }
    Ok(matrix)
}

pub fn starts_number(byte: u8) -> bool {
    byte.is_ascii_digit() || b"+-.".contains(&byte)
}

fn zeros(cursor: &mut Cursor, context: &mut Context) -> Result<Vec<Row>, ParseError> {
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
        return Err(ParseError::new(
            at,
            "zeros(rows, columns) of at most 625 cells",
            "something else",
        ));
    }
    context.expand(at, rows * columns.max(1))?;
    Ok(vec![Row { at, values: vec![0.0; columns] }; rows])
}

fn transposed(matrix: &Matrix) -> Result<Matrix, ParseError> {
    let width = matrix.rows.first().map_or(0, |row| row.values.len());
    matrix.require_width(width)?;
    let column = |index| matrix.rows.iter().map(|row| row.values[index]).collect();
    let rows = (0..width).map(|index| Row { at: matrix.at, values: column(index) });
    Ok(Matrix { at: matrix.at, rows: rows.collect() })
}

/// A number, or a fraction as `format rat` prints it.
pub fn number(cursor: &mut Cursor) -> Result<f64, ParseError> {
    let at = cursor.at;
    let mut value = cursor.real()?;
    if !cursor.rest().starts_with("//") && cursor.eat("/") {
        value /= cursor.real()?;
    }
    if value.is_finite() { Ok(value) } else { Err(cursor.moved_to(at).error("a finite number")) }
}

/// A number, or the range `first:last` or `first:step:last`.
fn element(cursor: &mut Cursor, context: &mut Context) -> Result<Vec<f64>, ParseError> {
    let (at, first) = (cursor.at, number(cursor)?);
    if !cursor.eat(":") {
        return Ok(vec![first]);
    }
    let second = number(cursor)?;
    let (step, last) = if cursor.eat(":") { (second, number(cursor)?) } else { (1.0, second) };
    range(at, [first, step, last], context)
}

pub fn range(
    at: usize,
    [first, step, last]: [f64; 3],
    context: &mut Context,
) -> Result<Vec<f64>, ParseError> {
    let steps = if step == 0.0 { -1.0 } else { ((last - first) / step + 1e-10).floor() };
    if steps >= MAX_LIST_LENGTH as f64 {
        return Err(too_long(at, "a longer range"));
    }
    context.expand(at, steps as usize)?;
    // Fifteen figures, so that the third of 0.1:0.1:1 is the 0.3 that was meant.
    let value =
        |index| format!("{:.14e}", first + f64::from(index) * step).parse().unwrap_or(first);
    Ok((0..=steps as i32).map(value).collect())
}

/// What has been read since the opening bracket.
#[derive(Default)]
struct Brackets {
    rows: Vec<Row>,
    row: Row,
    length: usize,
    /// In this row: where a comma stands between two digits, and whether spaces alone divide any.
    tight_comma: Option<usize>,
    has_plain_gap: bool,
}

impl Brackets {
    fn read(
        mut self,
        cursor: &mut Cursor,
        open: usize,
        context: &mut Context,
    ) -> Result<Vec<Row>, ParseError> {
        let (mut depth, mut follows_number, mut follows_comma) = (1, false, false);
        loop {
            let is_spaced = !cursor.take(|byte| matches!(byte, b' ' | b'\t')).text.is_empty();
            let (at, mut is_number) = (cursor.at, false);
            let is_comma = cursor.eat(",");
            if is_comma {
                if follows_comma {
                    return Err(cursor.moved_to(at).error("a number between two commas"));
                }
                if follows_number && !is_spaced && cursor.sees(|byte| byte.is_ascii_digit()) {
                    self.tight_comma.get_or_insert(at);
                }
            } else if cursor.is_at_end() {
                return Err(ParseError::new(open, "a ] to close this [", "the end of the text"));
            } else if cursor.eat("...") {
                continue_line(cursor, context);
            } else if cursor.eat_any(&["%", "#"]) {
                cursor.take_line();
            } else if cursor.eat("\n") {
                // Python's rows wrap, and Octave prompts for the next line with ">".
                if depth == 1 {
                    self.end_row()?;
                }
                cursor.eat(">");
            } else if cursor.eat(";") {
                self.end_row()?;
            } else if depth == 1 && self.row.values.is_empty() && cursor.eat("[") {
                depth = 2;
            } else if cursor.eat("]") {
                self.end_row()?;
                depth -= 1;
                if depth == 0 {
                    return Ok(self.rows);
                }
            } else if follows_number && !is_spaced {
                return Err(cursor.error("a space or a comma after the number"));
            } else {
                self.has_plain_gap |= follows_number;
                self.push(at, element(cursor, context)?)?;
                is_number = true;
            }
            (follows_number, follows_comma) = (is_number, is_comma);
        }
    }

    fn push(&mut self, at: usize, values: Vec<f64>) -> Result<(), ParseError> {
        if self.row.values.is_empty() {
            self.row.at = at;
        }
        self.length += values.len();
        self.row.values.extend(values);
        if self.length > MAX_LIST_LENGTH { Err(too_long(at, "more")) } else { Ok(()) }
    }

    fn end_row(&mut self) -> Result<(), ParseError> {
        if let (Some(at), true) = (self.tight_comma.take(), std::mem::take(&mut self.has_plain_gap))
        {
            let expected = "a decimal point, or a space after the comma";
            return Err(ParseError::new(at, expected, "a comma that may be either"));
        }
        if !self.row.values.is_empty() {
            self.rows.push(std::mem::take(&mut self.row));
        }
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
