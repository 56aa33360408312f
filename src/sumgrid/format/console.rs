//! A matrix as the console of MATLAB or Octave prints it: in blocks of columns under headings,
//! perhaps with a factor that scales every number.

use super::element::{self, starts_number};
use super::matrix::{Matrix, Origin};
use crate::text::{Context, Cursor, ParseError, counted, opening};

/// Whether the value after an `=` is printed, not typed.
pub fn comes_next(mut cursor: Cursor) -> bool {
    cursor.skip_spaces();
    let is_below = cursor.is_at_line_end();
    cursor.skip_white_space();
    if opens_block(cursor) || size(&mut { cursor }).is_some() {
        return true;
    }
    if !cursor.sees(starts_number) || cursor.rest().starts_with("...") {
        return is_below && is_not_finite(cursor);
    }
    // Where line breaks were lost, a second number shows it.
    let is_number = cursor.real().is_ok();
    cursor.skip_spaces();
    is_below || is_number && cursor.real().is_ok()
}

/// Whether a heading of columns or a scale factor comes next.
pub fn opens_block(cursor: Cursor) -> bool {
    heading(&mut { cursor }).is_some() || scale(&mut { cursor }).is_some()
}

/// Whether `text` has a line that only a console prints. A table may have the heading "Column 1".
pub fn has_blocks(text: &str) -> bool {
    opening(text).lines().any(|line| {
        let mut cursor = Cursor::new(line.trim_ascii());
        let is_heading = heading(&mut cursor).is_some_and(|(first, last)| first < last);
        (is_heading || scale(&mut cursor).is_some()) && cursor.is_at_end()
    })
}

fn is_not_finite(mut cursor: Cursor) -> bool {
    cursor.take_name().is_any(&["nan", "inf", "na"])
}

/// Reads a matrix. One that has no name, as `disp` prints it, may be followed at once by another:
/// it ends where its shape does.
pub fn read(
    cursor: &mut Cursor,
    is_named: bool,
    context: &mut Context,
) -> Result<Matrix, ParseError> {
    cursor.skip_white_space();
    let start = cursor.at;
    let size = size(cursor);
    let scale = scale(cursor).unwrap_or(0);
    if scale != 0 && !context.strict {
        context.note(start, "these numbers are scaled, so the console may have rounded them");
    }
    let mut matrix = blocks(cursor, is_named, scale)?;
    matrix.at = start;
    matrix.origin = if scale == 0 { Origin::Printed } else { Origin::Scaled };
    if let Some((rows, columns)) = size {
        let count = matrix.values().len();
        if Some(count) != rows.checked_mul(columns) {
            let expected = format!("{rows}×{columns} numbers, as announced here");
            return Err(ParseError::new(start, expected, count.to_string()));
        }
        matrix.reshape(columns);
    }
    Ok(matrix)
}

/// Reads blocks of columns under their headings, or plain rows if there is no heading.
fn blocks(cursor: &mut Cursor, is_named: bool, scale: i16) -> Result<Matrix, ParseError> {
    // The blocks are gathered column by column.
    let mut columns = Matrix::new(cursor.at);
    let mut width = 0;
    let mut height = 0;
    let mut block_count = 0;
    loop {
        cursor.skip_white_space();
        let at = cursor.at;
        let mut ahead = *cursor;
        let Some((first, last)) = heading(&mut ahead) else { break };
        if first == 1 && width > 0 && !is_named {
            break;
        }
        *cursor = ahead;
        if first != width + 1 || last < first {
            let expected = format!("column {}", width + 1);
            let found = format!("column {first}");
            return Err(ParseError::new(at, expected, found));
        }
        let mut block = rows(cursor, scale, |block, _| !is_named && block.rows() == height)?;
        if block.rows() == 0 {
            return Err(cursor.error("numbers under the heading"));
        } else if block.rows() == 1 && block.width().is_multiple_of(last - width) {
            block.reshape(last - width);
        }
        block.require_width(last - width)?;
        if width > 0 && block.rows() != height {
            let expected = format!("{} under this heading", counted(height, "row"));
            return Err(ParseError::new(at, expected, block.rows().to_string()));
        }
        block.transposed()?.numbers().try_for_each(|number| columns.push(at, number))?;
        width = last;
        height = block.rows();
        block_count += 1;
    }
    if block_count == 1 {
        // A console heads the columns only if they do not fit in one block.
        return Err(cursor.error(format!("a heading for column {} and those after it", width + 1)));
    } else if width > 0 {
        columns.reshape(height);
        return columns.transposed();
    }
    let is_whole = |matrix: &Matrix, next: Cursor| {
        let changes_width =
            || matrix.width() != { next }.take_line().text.split_ascii_whitespace().count();
        let follows_blank = || next.before().trim_end_matches(' ').ends_with("\n\n");
        !is_named && matrix.is_grid() || (!is_named || follows_blank()) && changes_width()
    };
    rows(cursor, scale, is_whole)
}

/// Reads "4×4", which the Live Editor shows, or "1×15 int32 row vector".
fn size(cursor: &mut Cursor) -> Option<(usize, usize)> {
    let mut ahead = *cursor;
    let rows = ahead.take(|byte| byte.is_ascii_digit()).text.parse().ok()?;
    let columns = ahead.eat_any(&["×", "x"]).then(|| ahead.take(|byte| byte.is_ascii_digit()))?;
    let columns = columns.text.parse().ok()?;
    ahead.skip_spaces();
    while !opens_block(ahead) && !opens_assignment(ahead) && !ahead.take_name().text.is_empty() {
        ahead.skip_spaces();
    }
    ahead.skip_white_space();
    *cursor = ahead;
    Some((rows, columns))
}

/// Reads the Live Editor's "10³ ×", which is copied as "103 ×", and returns the power.
fn live_scale(cursor: &mut Cursor) -> Option<i16> {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    let mut ahead = *cursor;
    let rest = ahead.rest().strip_prefix("10")?;
    let rest = rest.strip_prefix('^').unwrap_or(rest);
    let plain =
        |c: char| SUPERSCRIPTS.chars().zip("0123456789-".chars()).find(|it| c == it.0 || c == it.1);
    let after = rest.trim_start_matches(|c| plain(c).is_some());
    ahead.at += ahead.rest().len() - after.len();
    ahead.skip_spaces();
    if !ahead.eat("×") || ahead.sees(|byte| !byte.is_ascii_whitespace()) {
        return None;
    }
    let power: String = rest.chars().map_while(plain).map(|(_, plain)| plain).collect();
    let power = power.parse().ok()?;
    *cursor = ahead;
    Some(power)
}

/// Reads "1.0e+03 *", and returns the power of ten.
fn scale(cursor: &mut Cursor) -> Option<i16> {
    if let Some(power) = live_scale(cursor) {
        return Some(power);
    }
    let mut ahead = *cursor;
    let is_worded = ahead.eat("Common scale factor is ");
    let factor = ahead.take(|byte| starts_number(byte) || byte == b'e');
    ahead.skip_spaces();
    if !ahead.eat("*") && !is_worded {
        return None;
    }
    let power = format!("{:e}", factor.real().ok()?).strip_prefix("1e")?.parse().ok()?;
    *cursor = ahead;
    Some(power)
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
    let mut has_word = ahead.eat_any(COLUMN);
    let first = number(&mut ahead)?;
    let mut last = first;
    // A word after the number is never English, whose "Columns" opens the next heading.
    has_word = has_word || ahead.eat_any(&COLUMN[2..]);
    if ahead.eat_any(&["through", "and", "to ", "~", "から", "至"]) {
        last = number(&mut ahead)?;
        has_word = has_word || ahead.eat_any(&COLUMN[2..]);
    }
    ahead.eat(":");
    has_word.then(|| {
        *cursor = ahead;
        (first, last)
    })
}

/// Reads lines of numbers, up to the next heading or statement. It also stops when `is_whole` says
/// so, which is given the rows so far and a cursor at the next line.
pub fn rows(
    cursor: &mut Cursor,
    scale: i16,
    is_whole: impl Fn(&Matrix, Cursor) -> bool,
) -> Result<Matrix, ParseError> {
    let mut read = Ok(Matrix::new(cursor.at));
    loop {
        cursor.skip_white_space();
        if !cursor.sees(starts_number) && !is_not_finite(*cursor) {
            return read;
        }
        match &mut read {
            Ok(matrix)
                if opens_block(*cursor) || matrix.rows() > 0 && is_whole(matrix, *cursor) =>
            {
                return read;
            }
            Ok(matrix) => {
                if let Err(error) = read_row(cursor, scale, matrix) {
                    read = Err(error);
                }
            }
            // The rest is stepped over, since the error counts only if this variable is needed.
            Err(_) => {
                cursor.take_name();
                let is_numeric = |byte| (byte < b'=') & (byte != b'#') & (byte != b'%');
                let passed = cursor.take_long(|byte| is_numeric(byte) | (byte == b'e'));
                cursor.at = passed.at + passed.text.trim_end_matches('e').len();
            }
        }
    }
}

fn read_row(cursor: &mut Cursor, scale: i16, matrix: &mut Matrix) -> Result<(), ParseError> {
    loop {
        let start = *cursor;
        matrix.push(start.at, element::number(cursor, scale)?)?;
        if cursor.sees(|byte| !byte.is_ascii_whitespace() && byte != b';') {
            return Err(start.error("a number"));
        }
        cursor.skip_spaces();
        // Where line breaks were lost, a heading or the next name may follow on the same line.
        let ends_row = match cursor.peek() {
            None | Some(b'\n' | b';' | b'%' | b'#' | b'>') => true,
            Some(byte) if starts_number(byte) => opens_numbered_heading(*cursor),
            _ => !is_not_finite(*cursor) && (opens_block(*cursor) || opens_assignment(*cursor)),
        };
        if ends_row {
            cursor.eat(";");
            matrix.end_row();
            return Ok(());
        }
    }
}

/// Only in Korean, Japanese or Chinese does a heading start with its number.
fn opens_numbered_heading(cursor: Cursor) -> bool {
    let mut ahead = cursor;
    ahead.take(|byte| byte.is_ascii_digit());
    ahead.skip_spaces();
    ahead.sees(|byte| byte >= b'~') && heading(&mut { cursor }).is_some()
}

fn opens_assignment(cursor: Cursor) -> bool {
    cursor.rest().bytes().take(80).take_while(|&byte| byte != b'\n').any(|byte| byte == b'=')
}
