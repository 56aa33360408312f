//! A matrix as the console of MATLAB or Octave prints it: in blocks of columns under headings,
//! perhaps with a factor that scales every number.

use super::literal::{self, starts_number};
use super::matrix::{Matrix, Row};
use crate::text::{Context, Cursor, ParseError, counted};

/// Whether the value after an `=` is printed, not typed.
pub fn comes_next(mut cursor: Cursor) -> bool {
    cursor.skip_spaces();
    let is_below = cursor.is_at_line_end();
    cursor.skip_white_space();
    if heading(&mut { cursor }).is_some() {
        return true;
    }
    if !cursor.sees(starts_number) || cursor.rest().starts_with("...") {
        return is_below && is_not_finite(cursor);
    }
    // Where line breaks were lost, a second number or a scale factor shows it.
    let is_scaled =
        cursor.rest().starts_with("1.0e") && scale(&mut { cursor }).is_ok_and(|power| power != 0);
    let is_number = cursor.real().is_ok();
    cursor.skip_spaces();
    is_below || is_scaled || is_number && cursor.real().is_ok()
}

fn is_not_finite(mut cursor: Cursor) -> bool {
    cursor.take_name().is_any(&["nan", "inf", "na"])
}

pub fn read(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    cursor.skip_white_space();
    let mut matrix = Matrix::new(cursor.at);
    skip_size(cursor);
    let exponent = scale(cursor)?;
    if exponent != 0 {
        context.note(matrix.at, "these numbers are scaled, so the console may have rounded them");
    }
    let mut width = 0;
    loop {
        cursor.skip_white_space();
        let at = cursor.at;
        let Some((first, last)) = heading(cursor) else { break };
        if first != width + 1 || last < first {
            return Err(ParseError::new(
                at,
                format!("column {}", width + 1),
                format!("column {first}"),
            ));
        }
        let mut block = Matrix { at, rows: rows(cursor, exponent)? };
        if let [row] = block.rows.as_slice()
            && row.values.len().is_multiple_of(last - width)
        {
            block.rows = row.cut(last - width);
        }
        if block.rows.is_empty() {
            return Err(cursor.error("numbers under the heading"));
        }
        block.require_width(last - width)?;
        if width == 0 {
            matrix.rows = block.rows;
        } else if block.rows.len() == matrix.rows.len() {
            matrix
                .rows
                .iter_mut()
                .zip(block.rows)
                .for_each(|(row, more)| row.values.extend(more.values));
        } else {
            let expected = format!("{} under this heading", counted(matrix.rows.len(), "row"));
            return Err(ParseError::new(at, expected, block.rows.len().to_string()));
        }
        width = last;
    }
    if width == 0 {
        matrix.rows = rows(cursor, exponent)?;
    }
    Ok(matrix)
}

/// Reads what follows the name of a variable that Octave saved.
pub fn read_saved(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    let (at, mut is_range) = (cursor.at, false);
    cursor.skip_white_space();
    while !cursor.rest().starts_with("# name") && cursor.eat("#") {
        let line = cursor.take_line();
        if let Some(kind) = line.text.strip_prefix(" type: ") {
            is_range = kind.contains("range");
            if !is_range && !matches!(kind.trim_ascii(), "matrix" | "scalar") {
                cursor.at += cursor.rest().find("# name").unwrap_or(cursor.rest().len());
                return Err(line.error("a matrix of real numbers"));
            }
        }
        cursor.skip_white_space();
    }
    let mut rows = rows(cursor, 0)?;
    if let (true, [row]) = (is_range, rows.as_mut_slice())
        && let [first, last, step] = row.values[..]
    {
        row.values = literal::range(at, [first, step, last], context)?;
    }
    Ok(Matrix { at, rows })
}

/// Steps over "4×4 double" or "1×15 int32 row vector".
fn skip_size(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    let has_rows = !ahead.take(|byte| byte.is_ascii_digit()).text.is_empty();
    if has_rows && ahead.eat_any(&["×", "x"]) {
        cursor.take_line();
        cursor.skip_white_space();
    }
}

/// Reads "1.0e+03 *", and returns the power of ten.
fn scale(cursor: &mut Cursor) -> Result<i32, ParseError> {
    let mut ahead = *cursor;
    let is_worded = ahead.eat("Common scale factor is ");
    let Ok(factor) = ahead.real() else { return Ok(0) };
    ahead.skip_spaces();
    if !ahead.eat("*") && !is_worded {
        return Ok(0);
    }
    let exponent = format!("{factor:e}").strip_prefix("1e").and_then(|power| power.parse().ok());
    let exponent = exponent.ok_or_else(|| cursor.error("a power of ten as the scale factor"));
    *cursor = ahead;
    exponent
}

/// Reads "Columns 1 through 8", "Columns 9 and 10:", "Column 15" or their like in Korean,
/// Japanese or Chinese, and returns the first and the last column.
fn heading(cursor: &mut Cursor) -> Option<(usize, usize)> {
    const COLUMN: &[&str] = &["Columns", "Column", "번 열", "열", "列"];
    let mut ahead = *cursor;
    let number = |cursor: &mut Cursor| {
        cursor.skip_spaces();
        let number = cursor.take(|byte| byte.is_ascii_digit()).text.parse().ok();
        cursor.skip_spaces();
        number
    };
    let mut is_named = ahead.eat_any(COLUMN);
    let first = number(&mut ahead)?;
    let mut last = first;
    // A trailing name is never English, whose "Columns" opens the next heading.
    is_named = is_named || ahead.eat_any(&COLUMN[2..]);
    if ahead.eat_any(&["through", "and", "to ", "~", "から", "至"]) {
        last = number(&mut ahead)?;
        is_named = is_named || ahead.eat_any(&COLUMN[2..]);
    }
    ahead.eat(":");
    is_named.then(|| {
        *cursor = ahead;
        (first, last)
    })
}

/// Lines of numbers, up to the next heading or statement.
fn rows(cursor: &mut Cursor, exponent: i32) -> Result<Vec<Row>, ParseError> {
    let (mut matrix, mut first_error) = (Matrix::default(), None);
    loop {
        let gap = cursor.take(|byte| byte.is_ascii_whitespace());
        if !cursor.sees(starts_number) && !is_not_finite(*cursor)
            || heading(&mut { *cursor }).is_some()
        {
            return first_error.map_or(Ok(matrix.rows), Err);
        }
        // A bad number is stepped over, since the dump may be of a name that nobody needs.
        let start = *cursor;
        let value = literal::number(cursor).and_then(|value| {
            let is_apart = !cursor.sees(|byte| !byte.is_ascii_whitespace() && byte != b';');
            let scaled = format!("{value}e{exponent}").parse().ok().filter(|v: &f64| v.is_finite());
            scaled.filter(|_| is_apart).ok_or_else(|| start.error("a number"))
        });
        cursor.take(|byte| !byte.is_ascii_whitespace());
        match value {
            Ok(value) => matrix.push(start.at, value, gap.text.contains('\n')),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
}
