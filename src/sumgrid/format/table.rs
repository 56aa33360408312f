//! A table: the grid, an empty row, the list.

use super::fields::names_list;
use super::index::{self, Evidence};
use super::matrix::{Matrix, is_side, too_long};
use super::sheet::{Cell, GRID_ROOM, Line, Sheet};
use super::table_grid::{self, could_be_row};
use crate::sumgrid::{MAX_LIST_LENGTH, Puzzle};
use crate::text::{Context, Cursor, ParseError, Word, has_digit, quoted};

/// More lines than any grid has. At most this many with numbers are held in memory, and this many
/// in a row without. The rest of a long list is read a line at a time.
const HELD_LINES: usize = 64;
const NUMBER_OR_LABEL: &str = "a number, or the label \"list\"";

pub fn puzzle(text: &str, context: &mut Context) -> Result<Puzzle, ParseError> {
    // Room for a list with an index beside each entry, and for the grid.
    let mut sheet = Sheet::new(text, 2 * MAX_LIST_LENGTH + GRID_ROOM);
    let mut lines = read_opening(&mut sheet, context)?;
    let is_double_spaced = drop_double_spacing(&mut lines);
    let end = Cursor::at_end(text);
    let last = lines.iter().rposition(Line::has_numbers).ok_or_else(|| end.error("a grid"))?;
    if sheet.is_overfull() {
        return Err(too_long(lines[last].at, "more"));
    }
    let start = list_start(&mut lines[..=last])?;
    let start = start.ok_or_else(|| end.error("an empty row, then the list"))?;
    let mut below = lines.split_off(start);
    require_list_label(&below[0], &lines)?;

    let mut numbering = index::find(&lines);
    let heading = lines.last().filter(|line| !line.has_numbers());
    let title = heading.and_then(|line| line.label);
    if let Some(title) = title {
        skip_list_title(title, &below[0], context)?;
    }
    let is_labelled = title.or(below[0].label).is_some_and(names_list);
    let mut evidence = if numbering.has_index { Evidence::Likely } else { Evidence::None };
    if below.len() > 1 && index::is_header(&below[0], &below[1]) {
        below.remove(0);
        evidence = Evidence::Headed;
    } else if let Some(heading) = heading {
        evidence = evidence.max(index::evidence(heading, &below[0]));
    }
    let mut list = List {
        numbers: Matrix::new(below[0].at),
        firsts: Vec::new(),
        evidence,
        has_ended: false,
        is_double_spaced,
    };
    below.iter().try_for_each(|line| list.add(line, context))?;
    let mut line = Line::default();
    while sheet.read(&mut line, context)? {
        list.add(&line, context)?;
    }
    if sheet.is_overfull() {
        return Err(too_long(list.numbers.at, "more"));
    }
    let grid = match numbering.grid.take() {
        Some(grid) => {
            context.note(grid.at, index::GRID_NOTE);
            grid
        }
        None => table_grid::find(lines, &below[0], context)?,
    };
    drop(below);
    let is_vector = list.numbers.rows() == 1 || list.numbers.values().len() == list.firsts.len();
    if is_labelled && is_vector && list.evidence != Evidence::Headed {
        return grid.with_list(list.numbers);
    }
    grid.with_list(index::entries(list.numbers, &list.firsts, list.evidence, &numbering, context)?)
}

/// Skips the words on the line above the list, unless they may be its first entry gone wrong.
fn skip_list_title(title: Word, first: &Line, context: &mut Context) -> Result<(), ParseError> {
    if first.numbers.len() == 1 && is_like_cell(title) {
        return Err(title.error(NUMBER_OR_LABEL));
    } else if !names_list(title) {
        context.note(title.at, format!("skipped the line {}", quoted(title.text)));
    }
    Ok(())
}

/// Reads the lines that hold the grid and the start of the list.
fn read_opening<'a>(
    sheet: &mut Sheet<'a>,
    context: &mut Context,
) -> Result<Vec<Line<'a>>, ParseError> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut with_numbers = 0;
    let mut without = 0;
    while with_numbers < HELD_LINES && sheet.read(&mut line, context)? {
        with_numbers += usize::from(line.has_numbers());
        without = if line.has_numbers() { 0 } else { without + 1 };
        lines.push(std::mem::take(&mut line));
        if without > HELD_LINES {
            // Either end of the run may be blank rows of the grid.
            line = lines.remove(lines.len() - HELD_LINES / 2);
        }
    }
    Ok(lines)
}

/// Some ways of copying put a blank line after every line. Says whether this one did.
fn drop_double_spacing(lines: &mut Vec<Line>) -> bool {
    let is_double = lines.len() > 8 && lines.windows(2).all(|pair| pair.iter().any(Line::is_blank));
    if is_double {
        // Drops the first of each run of blank lines.
        let mut follows_blank = false;
        lines.retain(|line| {
            let is_kept = follows_blank || !line.is_blank();
            follows_blank = line.is_blank();
            is_kept
        });
    }
    is_double
}

/// The list is the last run of lines with numbers, or starts at the line labelled as the list.
/// `save -ascii` writes no empty row, and may put the list first, which is then moved to the end.
fn list_start(lines: &mut [Line]) -> Result<Option<usize>, ParseError> {
    let first = lines.iter().position(Line::has_numbers).unwrap_or_default();
    let has_full_grid_at = |start: usize| {
        let side = lines.get(start).map_or(0, |line| line.numbers.len());
        lines.get(start..start + side).is_some_and(is_full_grid)
    };
    let width = lines[first].numbers.len();
    let last_width = lines[lines.len() - 1].numbers.len();
    let ends_with_grid = lines.iter().filter(|line| could_be_row(line)).count() == last_width + 1
        && lines.len() > last_width
        && has_full_grid_at(lines.len() - last_width);
    let starts_with_grid = has_full_grid_at(first);
    let after_grid = (first + width..lines.len()).find(|&at| lines[at].has_numbers());
    let after_grid = after_grid.filter(|_| starts_with_grid);
    let after_gap = lines.iter().rposition(|line| !line.has_numbers()).map(|gap| gap + 1);
    let labelled = lines.iter().rposition(|line| line.label.is_some_and(names_list));
    let is_below_grid = |&start: &usize| lines[..start].iter().any(could_be_row);
    let marked = after_gap.max(labelled).filter(is_below_grid);

    if starts_with_grid && marked.is_none() && has_full_grid_at(first + 1) {
        let is_numbered = index::find(&lines[..=first + width]).grid.is_some();
        if ends_with_grid || is_numbered {
            let found = "rows of which either the first or the last could be the grid";
            return Err(ParseError::new(lines[first].at, "an empty row after the grid", found));
        }
    }
    Ok(if ends_with_grid && !starts_with_grid {
        lines[first..].rotate_left(1);
        Some(lines.len() - 1)
    } else if lines[first].cells.len() == width && after_grid > Some(first + width) {
        // After a full grid and a gap, all is the list, so that a break in it is reported as one.
        after_grid
    } else {
        marked.or(after_grid)
    })
}

/// Whether `lines` are a grid with a number in every cell, and a 0 among them.
fn is_full_grid(lines: &[Line]) -> bool {
    is_side(lines.len())
        && lines.iter().all(|line| line.numbers.len() == lines.len())
        && lines.iter().flat_map(|line| &line.numbers).any(|number| number.value == 0.0)
}

/// A word before the list's first number is a label if it names the list, or stands in a column of
/// labels. Any other may be an entry that went wrong.
fn require_list_label(list: &Line, grid: &[Line]) -> Result<(), ParseError> {
    let Some(label) = list.label else { return Ok(()) };
    let column = |line: &Line| line.cells.iter().position(|cell| matches!(cell, Cell::Label(_)));
    let is_among_labels = column(list).is_some()
        && grid.iter().any(|line| line.has_numbers() && column(line) == column(list));
    let is_label = names_list(label) || is_row_number(label) || is_among_labels;
    if is_label { Ok(()) } else { Err(label.error(NUMBER_OR_LABEL)) }
}

/// Whether `label` is like "3:".
fn is_row_number(label: Word) -> bool {
    label.text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a word just above or below a column of numbers may be one of them that went wrong, as
/// "EUR 5", "Jan-05" and "WAHR" may. R calls a column "V1".
fn is_like_cell(word: Word) -> bool {
    let is_capitals =
        word.text.len() > 2 && word.text.bytes().all(|byte| byte.is_ascii_uppercase());
    (has_digit(word.text) || is_capitals) && !names_list(word) && !word.is("V1")
}

/// The list, as it is read line by line.
struct List {
    numbers: Matrix,
    /// The first number of each line.
    firsts: Vec<f64>,
    evidence: Evidence,
    has_ended: bool,
    is_double_spaced: bool,
}

impl List {
    #[inline]
    fn add(&mut self, line: &Line, context: &mut Context) -> Result<(), ParseError> {
        line.require_no_placeholder()?;
        if !line.has_numbers() {
            return self.end_at(line, context);
        } else if self.has_ended {
            return Err(ParseError::new(line.at, "no more after the list", "more numbers"));
        }
        if let Some(label) = line.label {
            self.require_label(label, line)?;
        }
        self.firsts.push(line.numbers[0].value);
        self.numbers.push_row(line.at, &line.numbers);
        Ok(())
    }

    /// Only the first line has a label, unless each is numbered. A total must not become an entry.
    fn require_label(&self, label: Word, line: &Line) -> Result<(), ParseError> {
        if is_row_number(label) || self.firsts.is_empty() && !is_numbered_title(line) {
            return Ok(());
        }
        Err(label.error("a number"))
    }

    /// Takes a line without numbers, which ends the list and may be a footer.
    fn end_at(&mut self, line: &Line, context: &mut Context) -> Result<(), ParseError> {
        let touches_column = !self.has_ended && self.numbers.width() <= 2;
        self.has_ended |= !(self.is_double_spaced && line.is_blank());
        let Some(footer) = line.label else { return Ok(()) };
        if footer.text.contains("dtype") {
            // pandas ends the print of a series so, and prints an index beside each entry.
            if self.numbers.width() == 2 {
                self.evidence = Evidence::Headed;
            }
        } else if touches_column && (is_like_cell(footer) || !footer.text.contains(' ')) {
            return Err(footer.error("a number"));
        }
        context.note(footer.at, format!("skipped {} after the list", quoted(footer.text)));
        Ok(())
    }
}

/// Whether `line` is like "List 1", whose number may or may not be an entry.
fn is_numbered_title(line: &Line) -> bool {
    let has_own_cell = matches!(line.cells[0], Cell::Label(_));
    let has_colon = line.label.is_some_and(|label| label.text.ends_with([':', '=']));
    line.numbers.len() == 1 && !has_own_cell && !has_colon
}
