//! The numbers with which pandas, R or a spreadsheet count a table's rows and columns. They are
//! skipped where the layout shows what they are, and refused where they could as well be entries.

use super::matrix::{Matrix, is_side};
use super::sheet::{Cell, Line};
use super::table_grid::could_be_row;
use crate::text::{Context, ParseError};

pub const GRID_NOTE: &str = "skipped the index that numbers the grid's rows or columns";

/// Headings of a column that only numbers the rows.
const INDEX_NAMES: &[&str] = &["index", "idx", "id", "i", "n", "no", "no.", "nr", "row", "#"];

/// How a grid is headed and numbered.
#[derive(Default)]
pub struct Numbering {
    /// Words name its columns.
    pub has_names: bool,
    /// Numbers count its columns.
    pub has_header: bool,
    /// Numbers count its rows.
    pub has_index: bool,
    /// The grid without those numbers, if it has any.
    pub grid: Option<Matrix>,
}

/// Whether `values` are 0, 1, 2, … or 1, 2, 3, …
fn counts_up(values: impl Iterator<Item = f64> + Clone) -> bool {
    values.clone().next().is_some_and(|first| first == 0.0 || first == 1.0) && is_run(values)
}

/// Whether each of `values` is one more than the last.
fn is_run(values: impl Iterator<Item = f64> + Clone) -> bool {
    values.clone().zip(values.skip(1)).all(|(last, next)| next == last + 1.0)
}

fn values<'l>(line: &'l Line) -> impl Iterator<Item = f64> + Clone + 'l {
    line.numbers.iter().map(|number| number.value)
}

/// The columns that `line` heads, with words or with numbers.
fn headed_columns(line: &Line) -> impl Iterator<Item = usize> {
    (0..line.cells.len()).filter(|&column| !matches!(line.cells[column], Cell::Empty))
}

/// How the grid in `lines` is numbered.
pub fn find(lines: &[Line]) -> Numbering {
    let Some(top) = lines.iter().position(Line::has_numbers) else { return Numbering::default() };
    let above = lines[..top].last();
    let has_names = above.is_some_and(|line| is_side(headed_columns(line).count()));
    let mut rows: Vec<_> = lines.iter().filter(|line| line.has_numbers()).collect();
    let side = rows[0].numbers.len();
    let is_counted = is_side(side) && counts_up(values(rows[0]));
    // Under a header 0, 1, 2, …, rows of blank cells count too. That line cannot be a row of such a
    // grid, which would have a blank in place of the 0.
    let block: Vec<_> = lines[top..].iter().take_while(|line| could_be_row(line)).collect();
    let is_closed = lines.get(top + block.len()).is_some();
    if is_counted && rows[0].numbers[0].value == 0.0 && block.len() == side + 1 && is_closed {
        rows = block;
    }
    let has_header = is_counted && rows.len() == side + 1;
    let heading = if has_header { Some(rows.remove(0)) } else { above };
    let side = rows.len();
    let left = rows.iter().chain(heading.iter()).flat_map(|line| line.columns()).min().unwrap_or(0);
    let right = rows.iter().flat_map(|line| line.columns()).max().unwrap_or(0);
    let is_headed_beside = heading.is_some_and(|it| headed_columns(it).eq(left + 1..=left + side));
    let has_index = (right == left + side || is_headed_beside)
        && rows.iter().all(|line| line.columns().next() == Some(left))
        && counts_up(rows.iter().map(|line| line.numbers[0].value));
    let start = left + usize::from(has_index);
    // Many a grid starts with 1 2 3 4, so that alone is no header.
    let is_numbered = has_index || has_header && lines[top].numbers[0].value == 0.0;
    if !is_side(side) || !is_numbered || right >= start + side {
        return Numbering { has_names, ..Numbering::default() };
    }
    let mut grid = Matrix::new(rows[0].at);
    for line in rows {
        let cells = line.cells.iter().skip(start).take(side);
        let numbers: Vec<_> = cells.map_while(|cell| cell.number().ok()).collect();
        grid.push_row(line.at, &numbers);
    }
    Numbering { has_names, has_header, has_index, grid: Some(grid) }
}

/// What the lines around a list say about its first column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// It is an index if it counts up.
    Likely,
    /// It is headed as an index.
    Headed,
}

/// Whether `line` numbers the columns beside an index, as pandas does with `,0,1,2`.
pub fn is_header(line: &Line, next: &Line) -> bool {
    let has_corner = matches!(line.cells.first(), Some(Cell::Empty));
    counts_up(values(line))
        && next.numbers.len() == line.numbers.len() + 1
        && (has_corner || line.numbers[0].value == 0.0)
}

/// What the words in `heading` say about the list whose `first` line is under them.
pub fn evidence(heading: &Line, first: &Line) -> Evidence {
    let count = headed_columns(heading).count();
    let width = first.numbers.len();
    let has_corner = headed_columns(heading).next() > first.columns().next();
    let names_index = heading.label.is_some_and(|label| label.is_any(INDEX_NAMES));
    if width > 1 && (names_index && count == width || has_corner && count + 1 == width) {
        Evidence::Headed
    } else if count > 1 && count + 1 == width {
        Evidence::Likely
    } else {
        Evidence::None
    }
}

/// `list` without its index, if it has one. `firsts` holds the first number of each line.
pub fn entries(
    list: Matrix,
    firsts: &[f64],
    evidence: Evidence,
    grid: &Numbering,
    context: &mut Context,
) -> Result<Matrix, ParseError> {
    let width = list.width();
    let (noun, is_column) = match (first_column(&list, firsts, evidence), first_row(&list, grid)) {
        (Meaning::Index, _) => ("column", true),
        (Meaning::Doubtful, _) => return Err(doubt(list.at, "a column")),
        (_, Meaning::Index) => ("row", false),
        (_, Meaning::Doubtful) => return Err(doubt(list.at, "a line")),
        (Meaning::Entries, Meaning::Entries) => return Ok(list),
    };
    context.note(list.at, format!("skipped the index {noun} that numbers the list's entries"));
    let is_entry = |&place: &usize| if is_column { place % width > 0 } else { place >= width };
    let entries = (0..list.values().len()).filter(is_entry).map(|place| list.number(place));
    Ok(Matrix::of(list.at, entries, 1))
}

/// What the first column or the first row of a list is.
enum Meaning {
    Entries,
    Index,
    Doubtful,
}

fn doubt(at: usize, what: &str) -> ParseError {
    let expected = "the list's entries alone, on one line that starts with the word list";
    ParseError::new(at, expected, format!("{what} that may be entries, or an index or a heading"))
}

fn first_column(list: &Matrix, firsts: &[f64], evidence: Evidence) -> Meaning {
    let width = list.width();
    let rows = list.rows();
    let is_counted = counts_up(firsts.iter().copied());
    // Sorting a data frame shuffles its index.
    let is_shuffled = !is_counted && width == 2 && rows > 2 && {
        let mut sorted = firsts.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        counts_up(sorted.into_iter())
    };
    let could_be_index = (is_counted || is_shuffled) && width > 1 && list.is_rectangular();
    match evidence {
        Evidence::Headed if could_be_index => Meaning::Index,
        Evidence::Headed => Meaning::Doubtful,
        Evidence::Likely if could_be_index && rows > 1 => Meaning::Index,
        Evidence::Likely if width == 2 && rows > 1 || is_counted && width > 1 => Meaning::Doubtful,
        _ if is_shuffled => Meaning::Doubtful,
        _ => first_column_by_values(list, firsts),
    }
}

/// Decides from the numbers alone, where nothing around the list shows an index.
fn first_column_by_values(list: &Matrix, firsts: &[f64]) -> Meaning {
    let all = list.values();
    let width = list.width();
    let rows = list.rows();
    if all.len() == rows || rows < 2 {
        return Meaning::Entries;
    }
    let is_counted = counts_up(firsts.iter().copied());
    let seconds = all.iter().copied().skip(1).step_by(width);
    // The entries themselves count up, as 1 to 81 do, or repeat along each line.
    let is_continued =
        list.is_rectangular() && is_run(firsts.iter().copied().chain(seconds.clone()));
    let is_repeated = width > 2 && all.chunks(width).all(|row| row.iter().all(|&it| it == row[0]));
    let is_pairs = list.is_rectangular() && width == 2;
    let is_rising = firsts.is_sorted_by(|a, b| a < b) && firsts.iter().all(|it| it.fract() == 0.0);
    // Rows may have been deleted, or counted from elsewhere.
    let is_like_index = is_rising && (firsts[0] <= 1.0 || is_run(firsts.iter().copied()));
    let has_odd_index = is_like_index && !all.is_sorted() || counts_up(seconds);
    if is_continued || is_repeated {
        Meaning::Entries
    } else if is_counted && is_pairs && rows > 2 {
        Meaning::Index
    } else if is_counted && (is_pairs || rows > 2) || is_pairs && rows > 2 && has_odd_index {
        Meaning::Doubtful
    } else {
        Meaning::Entries
    }
}

fn first_row(list: &Matrix, grid: &Numbering) -> Meaning {
    let all = list.values();
    let width = list.width();
    if list.rows() < 2 || !counts_up(all[..width].iter().copied()) {
        return Meaning::Entries;
    }
    // As in 1 to 81, or in 1 to 9 again and again.
    let is_continued = is_run(all.iter().copied()) || all[width..].starts_with(&all[..width]);
    let is_headed = grid.has_header || grid.has_names;
    match width {
        1 | 2 if all[0] == 0.0 && is_headed => Meaning::Doubtful,
        1 | 2 => Meaning::Entries,
        _ if is_continued && grid.has_header && all[0] == 0.0 => Meaning::Doubtful,
        _ if is_continued => Meaning::Entries,
        _ if grid.has_header && list.is_rectangular() => Meaning::Index,
        _ => Meaning::Doubtful,
    }
}
