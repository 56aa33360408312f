//! Finds the grid in a table. Empty cells may be left blank, so its edges have to be found among
//! titles and padding; where they could lie in two places, it is refused.

use super::matrix::{Matrix, is_side, sides};
use super::number::Number;
use super::sheet::{Cell, Line};
use crate::text::{Context, ParseError};
use std::ops::Range;

/// Finds the grid in the `lines` above the list's first line.
pub fn find(
    mut lines: Vec<Line>,
    list: &Line,
    context: &mut Context,
) -> Result<Matrix, ParseError> {
    let filled = filled_rows(&lines);
    if !is_side(filled.len()) && lines[filled.clone()].iter().any(Line::is_blank) {
        // Blank lines between the bands of boxes, or among rows whose empty cells are written out.
        if is_side(lines.iter().filter(|line| line.has_numbers()).count()) {
            lines.retain(Line::has_numbers);
        } else if is_side(lines[filled].iter().filter(|line| could_be_row(line)).count()) {
            lines.retain(|line| !line.is_blank());
        }
    }
    let columns = || lines.iter().flat_map(Line::columns);
    let left = columns().chain(list.columns()).min().unwrap_or_default();
    let width = columns().max().map_or(0, |last| last + 1 - left);
    let found = find_rows(&lines, width, list)?;
    // A row whose only content is a stray word looks like a title.
    if let Some(above) = lines[..found.start].last().filter(|_| is_side(found.len() + 1))
        && let (Some(word), [Cell::Empty, .., Cell::Empty]) = (above.label, &above.cells[..])
    {
        return Err(word.error("a number"));
    }
    let rows = &lines[found];
    // The list's label takes a column, which may or may not be the grid's empty first one.
    let only_list_has_label = list.label.is_some() && lines.iter().all(|line| line.label.is_none());
    if left > 0 && width < rows.len() && only_list_has_label {
        return Err(unplaced(rows[0].at, "columns"));
    }
    let is_trimmed = is_side(rows.len()) && lost_trailing_blanks(rows, left);
    let mut grid = Matrix::new(rows[0].at);
    for line in rows {
        let mut numbers = row(line, left, rows.len())?;
        if is_trimmed && numbers.len() < rows.len() {
            context.note(line.at, "rows end early, where their blank cells were trimmed");
            numbers.resize(rows.len(), Number::exact(0.0));
        }
        grid.push_row(line.at, &numbers);
    }
    Ok(grid)
}

/// Whether `line` has numbers, or enough blank cells to be a row of the smallest grid.
pub fn could_be_row(line: &Line) -> bool {
    line.has_numbers() || line.cells.len() > 3 && line.label.is_none()
}

/// From the first line with numbers to the last, or else the first line that could be a row.
fn filled_rows(lines: &[Line]) -> Range<usize> {
    let first =
        lines.iter().position(Line::has_numbers).or_else(|| lines.iter().position(could_be_row));
    let first = first.unwrap_or_default();
    first..lines.iter().rposition(Line::has_numbers).unwrap_or(first) + 1
}

/// The lines of the grid: those with numbers, and as many empty ones around them as make a side.
fn find_rows(lines: &[Line], width: usize, list: &Line) -> Result<Range<usize>, ParseError> {
    let filled = filled_rows(lines);
    let top = filled.start
        - lines[..filled.start].iter().rev().take_while(|line| could_be_row(line)).count();
    let mut bottom =
        filled.end + lines[filled.end..].iter().take_while(|line| could_be_row(line)).count();
    let touches_list = bottom == lines.len() && list.label.is_none();
    if bottom > filled.end && (touches_list || !is_side(bottom - top)) {
        // The row between grid and list is padded like the others.
        bottom -= 1;
    }
    let mut fitting = sides().filter(|side| (filled.len()..=bottom - top).contains(side));
    let exact = fitting.clone().find(|&side| side == bottom - top);
    let Some(side) = exact.or_else(|| fitting.find(|&side| side >= width)) else {
        return Ok(filled);
    };
    let start = filled.start.min(bottom - side);
    if start > top && start + side > filled.end {
        return Err(unplaced(lines[top].at, "rows"));
    }
    Ok(start..start + side)
}

/// The error for empty rows or columns that leave the grid's place in doubt.
fn unplaced(at: usize, lines: &str) -> ParseError {
    let expected = "a 0 in the grid's empty corners, to show where it lies";
    ParseError::new(at, expected, format!("empty {lines} that may or may not belong to it"))
}

/// Whether blank cells are in use, but none ends a line: an editor has trimmed them. One that
/// trimmed the whole text may have shifted the first row too, which nothing can mend.
fn lost_trailing_blanks(rows: &[Line], left: usize) -> bool {
    let is_empty = |cell: &Cell| matches!(cell, Cell::Empty);
    let may_be_shifted =
        rows[0].at == 0 && rows[0].cells.len() < rows.len() && rows[0].columns().next() == Some(0);
    rows.iter().any(|line| line.cells.iter().skip(left).any(is_empty))
        && !rows.iter().any(|line| line.cells.last().is_some_and(is_empty))
        && !may_be_shifted
}

fn row(line: &Line, left: usize, side: usize) -> Result<Vec<Number>, ParseError> {
    let end = line.columns().last().map_or(0, |last| last + 1).max(left + side);
    line.cells.iter().take(end).skip(left).map(|cell| cell.number()).collect()
}
