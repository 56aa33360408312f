//! One element of a written matrix: a number, a fraction or a range.

use super::matrix::{Matrix, too_long};
use super::number::Number;
use crate::number::decimal;
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{Context, Cursor, ParseError};

pub fn starts_number(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.')
}

/// A number, or a fraction as `format rat` prints it, under the scale factor 10^`scale`.
#[inline]
pub fn number(cursor: &mut Cursor, scale: i16) -> Result<Number, ParseError> {
    if let Some((number, length)) = Number::parse_plain(cursor.rest()).filter(|_| scale == 0) {
        cursor.at += length;
        return Ok(number);
    }
    other_number(cursor, scale)
}

fn other_number(cursor: &mut Cursor, scale: i16) -> Result<Number, ParseError> {
    let start = *cursor;
    let number = Number::parse_scaled(cursor.take_number()?, scale)?;
    if cursor.peek() != Some(b'/') {
        return Ok(number);
    }
    cursor.at += 1;
    let value = number.value / cursor.real()?;
    if value.is_finite() { Ok(Number::exact(value)) } else { Err(start.error("a finite number")) }
}

/// Reads a number, or the range `first:last` or `first:step:last`, into the open row.
#[inline]
pub fn push_element(
    cursor: &mut Cursor,
    matrix: &mut Matrix,
    context: &mut Context,
) -> Result<(), ParseError> {
    let at = cursor.at;
    // NumPy 2 prints the numbers of a plain list with their type.
    if cursor.peek() == Some(b'n') && cursor.eat_any(&["np.float64(", "np.int64(", "np.int32("]) {
        matrix.push(at, number(cursor, 0)?)?;
        return if cursor.eat(")") { Ok(()) } else { Err(cursor.error(")")) };
    }
    let first = number(cursor, 0)?;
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
        // The count of steps was rounded, so the last value may lie past the end.
        if (value - last) / step < 1e-10 {
            context.expand(at, 1)?;
            matrix.push(at, Number::exact(value))?;
        }
    }
    Ok(())
}
