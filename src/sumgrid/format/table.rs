//! A table: the grid, an empty row, the list. Empty cells may be left blank, so the grid's edges
//! have to be found among titles and padding; where they could lie in two places, it is refused.

use super::matrix::{Matrix, Row, sides};
use super::sheet::{self, Cell, Line, names_list};
use crate::sumgrid::Puzzle;
use crate::text::{Context, Cursor, ParseError, quoted};
use std::ops::Range;

pub fn puzzle(text: &str, context: &mut Context) -> Result<Puzzle, ParseError> {
    let mut lines = sheet::lines(text, context)?;
    drop_double_spacing(&mut lines);
    let end = Cursor::new(text).moved_to(text.len());
    let last = lines.iter().rposition(Line::has_numbers).ok_or_else(|| end.error("a grid"))?;
    if let Some(word) = lines[last + 1..].iter().find_map(Line::label) {
        context.note(word.at, format!("skipped {} after the list", quoted(word.text)));
    }
    lines.truncate(last + 1);
    let start = list_start(&lines);
    let below = lines.split_off(start.ok_or_else(|| end.error("an empty row, then the list"))?);
    // A total under the list must not become one of its entries.
    if let Some(word) = below[1..].iter().find_map(Line::label) {
        return Err(word.error("a number"));
    }
    let mut list = Matrix::new(below[0].at);
    below.iter().flat_map(Line::numbers).for_each(|(at, value)| list.push(at, value, false));
    grid(lines, &below[0], context)?.with_list(&list, context)
}

fn is_blank(line: &Line) -> bool {
    line.cells.is_empty()
}

fn is_side(count: usize) -> bool {
    sides().any(|side| side == count)
}

/// Some ways of copying put a blank line after every line.
fn drop_double_spacing(lines: &mut Vec<Line>) {
    let pairs = || lines.windows(2).map(|pair| [is_blank(&pair[0]), is_blank(&pair[1])]);
    if pairs().all(|pair| pair != [false; 2]) && lines.len() > 8 {
        let mut follows_blank = false;
        lines.retain(|line| {
            std::mem::replace(&mut follows_blank, is_blank(line)) || !is_blank(line)
        });
    }
}

/// The list is the last run of lines with numbers, or starts at the line labelled as the list.
fn list_start(lines: &[Line]) -> Option<usize> {
    let after_gap = lines.iter().rposition(|line| !line.has_numbers()).map(|gap| gap + 1);
    let labelled = lines.iter().rposition(|line| line.label().is_some_and(names_list));
    let is_below_grid = |&start: &usize| lines[..start].iter().any(could_be_row);
    after_gap.max(labelled).filter(is_below_grid)
}

fn could_be_row(line: &Line) -> bool {
    line.has_numbers() || line.cells.len() > 3 && line.label().is_none()
}

/// Finds the grid in the `lines` above the list's first line.
fn grid(mut lines: Vec<Line>, list: &Line, context: &mut Context) -> Result<Matrix, ParseError> {
    let filled = filled_rows(&lines);
    if !is_side(filled.len())
        && lines[filled].iter().any(is_blank)
        && is_side(lines.iter().filter(|line| line.has_numbers()).count())
    {
        // Blank lines between the bands of boxes.
        lines.retain(Line::has_numbers);
    }
    let columns = || lines.iter().flat_map(Line::columns);
    let left = columns().chain(list.columns()).min().unwrap_or_default();
    let width = columns().max().map_or(0, |last| last + 1 - left);
    let rows = &lines[find_rows(&lines, width, list)?];
    if left > 0
        && width < rows.len()
        && list.label().is_some()
        && lines.iter().all(|line| line.label().is_none())
    {
        return Err(unplaced(rows[0].at, "columns"));
    }
    let read = |line| row(line, left, rows.len());
    let mut grid =
        Matrix { at: rows[0].at, rows: rows.iter().map(read).collect::<Result<_, _>>()? };
    if is_side(rows.len())
        && lost_trailing_blanks(rows, left)
        && let Some(short) = grid.rows.iter().find(|row| row.values.len() < rows.len())
    {
        context.note(short.at, "took the cells missing from the ends of rows as empty");
        grid.rows
            .iter_mut()
            .for_each(|row| row.values.resize(row.values.len().max(rows.len()), 0.0));
    }
    Ok(grid)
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
    let touches_list = bottom == lines.len() && list.label().is_none();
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

fn row(line: &Line, left: usize, side: usize) -> Result<Row, ParseError> {
    let end = line.columns().last().map_or(0, |last| last + 1).max(left + side);
    let values = line.cells.iter().take(end).skip(left).map(|cell| match cell {
        Cell::Empty => Ok(0.0),
        Cell::Number { value, .. } => Ok(*value),
        Cell::Label(word) => Err(word.error("a number")),
    });
    Ok(Row { at: line.at, values: values.collect::<Result<_, _>>()? })
}
