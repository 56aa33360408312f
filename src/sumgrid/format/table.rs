//! A table: the grid, an empty row, the list. Empty cells may be left blank, so the grid's edges
//! have to be found among titles and padding.

use super::matrix::{Matrix, Row, sides};
use super::sheet::{self, Cell, Line};
use crate::sumgrid::Puzzle;
use crate::text::{Context, Cursor, Flaw, counted};

pub fn puzzle(text: &str, context: &mut Context) -> Result<Puzzle, Flaw> {
    let mut lines = sheet::lines(text, context)?;
    drop_double_spacing(&mut lines);
    let end = Cursor::new(text).moved_to(text.len());
    let last = lines.iter().rposition(Line::has_numbers).ok_or_else(|| end.flaw("a grid"))?;
    let first = list_start(&lines[..=last])
        .ok_or_else(|| end.flaw("an empty row after the grid, then the list"))?;
    let (above, below) = lines[..=last].split_at(first);
    let mut list = Matrix::new(below[0].at);
    below.iter().flat_map(Line::numbers).for_each(|(at, value)| list.push(at, value, false));
    let margin = below.iter().flat_map(Line::columns).min().unwrap_or_default();
    grid(above, below[0].has_label(), margin, context)?.with_list(&list, context)
}

/// Some ways of copying put a blank line after every line.
fn drop_double_spacing(lines: &mut Vec<Line>) {
    let is_blank = |line: &Line| line.cells.is_empty();
    if lines.windows(2).all(|pair| is_blank(&pair[0]) || is_blank(&pair[1])) {
        let mut follows_blank = false;
        lines.retain(|line| {
            std::mem::replace(&mut follows_blank, is_blank(line)) || !is_blank(line)
        });
    }
}

/// The list is the last run of lines with numbers, or starts at the line labelled as the list.
fn list_start(lines: &[Line]) -> Option<usize> {
    let names_list = |cell: &Cell| matches!(cell, Cell::Label(word) if super::LIST_NAMES.iter().any(|name| word.text.trim_end_matches([':', '=', ' ']).eq_ignore_ascii_case(name)));
    let after_gap = lines.iter().rposition(|line| !line.has_numbers()).map(|gap| gap + 1);
    let labelled =
        lines.iter().rposition(|line| line.cells.iter().any(names_list) && line.has_numbers());
    after_gap
        .max(labelled)
        .filter(|&start| lines[..start].iter().any(|line| !line.cells.is_empty()))
}

/// Finds the grid in the `lines` above the list, whose numbers start in column `margin`.
fn grid(
    lines: &[Line],
    list_is_labelled: bool,
    margin: usize,
    context: &mut Context,
) -> Result<Matrix, Flaw> {
    let filled: Vec<usize> = (0..lines.len()).filter(|&row| lines[row].has_numbers()).collect();
    let could_be_row =
        |line: &Line| line.has_numbers() || line.cells.len() > 3 && !line.has_label();
    // The run of lines that could be rows, around those that hold numbers.
    let anchor = filled.first().copied().or_else(|| lines.iter().position(could_be_row));
    let anchor = anchor.ok_or_else(|| Flaw::new(0, "a grid above the list", "none"))?;
    let top =
        (0..anchor).rev().take_while(|&row| could_be_row(&lines[row])).last().unwrap_or(anchor);
    let last_filled = filled.last().copied().unwrap_or(anchor);
    let mut bottom = last_filled + 1;
    bottom += lines[bottom..].iter().take_while(|line| could_be_row(line)).count();
    if bottom == lines.len() && bottom > last_filled + 1 && !list_is_labelled {
        // The row between grid and list is padded like the others.
        bottom -= 1;
    }
    if let Some(stray) = lines[anchor..last_filled].iter().find(|line| !could_be_row(line)) {
        let expected = "one grid without gaps, an empty row, and one list";
        return Err(Flaw::new(stray.at, expected, "a third part"));
    }
    let columns = || lines[top..bottom].iter().flat_map(Line::columns);
    let left = columns().min().unwrap_or(margin).min(margin);
    let (height, width) =
        (last_filled + 1 - anchor, columns().max().map_or(0, |last| last + 1 - left));
    let fitting = sides().filter(|side| (height..=bottom - top).contains(side));
    let exact = fitting.clone().find(|&side| side == bottom - top);
    let side = exact
        .or(fitting.clone().find(|&side| side >= width))
        .or(fitting.clone().next())
        .unwrap_or(height);
    // Spare rows are taken to lie above the grid, since one row divides it from the list.
    let start = anchor.min(bottom - side).max(top);
    if side > height && side < bottom - top {
        context.note(lines[start].at, format!("took this as the first of the grid's {side} rows"));
    }
    let rows = &lines[start..start + side];
    let has_blanks = rows.iter().any(|line| {
        line.cells.iter().skip(left).take(side).any(|cell| matches!(cell, Cell::Empty))
    });
    let rows = rows.iter().map(|line| row(line, left, side, has_blanks, context));
    Ok(Matrix { at: lines[start].at, rows: rows.collect::<Result<_, _>>()? })
}

fn row(
    line: &Line,
    left: usize,
    side: usize,
    has_blanks: bool,
    context: &mut Context,
) -> Result<Row, Flaw> {
    let mut values = Vec::new();
    let end = line.columns().last().map_or(0, |last| last + 1).max(left + side);
    for cell in line.cells.iter().take(end).skip(left) {
        values.push(match cell {
            Cell::Empty => 0.0,
            Cell::Number { value, .. } => *value,
            Cell::Label(word) => return Err(word.flaw("a number")),
        });
    }
    if has_blanks && values.len() < side {
        let missing = counted(side - values.len(), "cell");
        context.note(line.at, format!("this row ends early; took its last {missing} as empty"));
        values.resize(side, 0.0);
    }
    Ok(Row { at: line.at, values })
}
