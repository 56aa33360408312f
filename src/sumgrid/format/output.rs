//! Reading a contestant's grids, in any notation that the input may have.

use super::matrix::Matrix;
use super::sheet::{GRID_ROOM, Line, Sheet};
use super::{Case, answers, detect, index, json, rounding};
use crate::text::{
    Claim, Context, Form, ParseError, Reply, counted, loose_json, no_more_after, quoted,
    require_all,
};

type Replies = Vec<Reply<Vec<f64>>>;

/// Reads a grid for each of `cases` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    cases: &[Case],
    replies: &mut Replies,
    context: &mut Context,
) -> Result<(), ParseError> {
    if is_solve_json(text)? {
        return Reply::read_json(text, cases.len(), replies, context, |index, rows| {
            reply(&json::matrix(rows, false)?, &cases[index])
        });
    }
    if json::is_json(text) || detect::is_script(text) || detect::is_console(text) {
        let mut variables = super::variables(text, context)?;
        if cases[0].index_in_suite.is_some() {
            answers::take_lone_index(&mut variables);
        }
        for matrix in answers::find(variables, cases.len()) {
            add(&matrix?, cases, replies)?;
        }
    } else if is_numbered(text, cases) {
        Table::new(text, cases, 2 * cell_count(cases)).read_numbered(replies, context)?;
    } else {
        Table::new(text, cases, cell_count(cases)).read_plain(replies, context)?;
    }
    require_all(text, replies.len(), cases.len())
}

/// Whether `text` is what `solve --json` prints.
fn is_solve_json(text: &str) -> Result<bool, ParseError> {
    if !loose_json::holds_records(text) {
        return Ok(false);
    }
    let ([status], _) = loose_json::first_record(text)?.fields([&["status"]])?;
    Ok(status.is_some())
}

/// The case that `text` answers, alone, if it is one answer with an index, as `solution{2}` is.
pub fn named_case(text: &str, cases: &[Case]) -> Option<(usize, Case)> {
    let mut variables = super::variables(text, &mut Context::default()).ok()?;
    let index = answers::take_lone_index(&mut variables)?;
    Some((index, Case { index_in_suite: Some(index), ..cases.get(index)?.clone() }))
}

fn reply(matrix: &Matrix, case: &Case) -> Result<Reply<Vec<f64>>, ParseError> {
    let side = case.puzzle.shape().side();
    let count = matrix.values().len();
    if count == side * side {
        let cells = rounding::restore(&case.puzzle, matrix);
        let form = if cells == matrix.values() { Form::Plain } else { Form::Rounded };
        return Ok(Reply { at: matrix.at, form, ..Claim::Solution(cells).into() });
    } else if matrix.rows() == side {
        matrix.require_width(side)?;
    }
    Err(ParseError::new(matrix.at, format!("a grid of {side}×{side}"), counted(count, "number")))
}

/// Takes `matrix` as the answer to the next case. What there is of a short one is kept.
fn add(matrix: &Matrix, cases: &[Case], replies: &mut Replies) -> Result<(), ParseError> {
    let Some(case) = cases.get(replies.len()) else {
        return Err(ParseError::new(matrix.at, no_more_after(cases.len()), "more numbers"));
    };
    let read = reply(matrix, case).map(|reply| replies.push(reply));
    let mut cells = matrix.values().to_vec();
    let cell_count = case.puzzle.shape().cell_count();
    if read.is_err() && (1..cell_count).contains(&cells.len()) {
        cells.resize(cell_count, 0.0);
        replies.push(Reply::cut_short(matrix.at, cells));
    }
    read
}

fn cell_count(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.puzzle.shape().cell_count()).sum()
}

fn side(case: &Case) -> usize {
    case.puzzle.shape().side()
}

/// Whether the first grid has its rows or its columns numbered.
fn is_numbered(text: &str, cases: &[Case]) -> bool {
    let mut context = Context::default();
    let mut table = Table::new(text, cases, GRID_ROOM);
    let Ok(lines) = table.grid_lines(side(&cases[0]), &mut context) else { return false };
    let numbering = index::find(&lines);
    // A first row may count up by chance, so it is a header only where there are numbers to spare.
    let mut has_spare = || {
        let mut table = Table::new(text, cases, cell_count(cases));
        let mut line = Line::default();
        while table.next_row(&mut line, &mut context) == Ok(true) {}
        table.sheet.is_overfull()
    };
    numbering.has_index || numbering.has_header && has_spare()
}

/// An output that is a table of numbers.
struct Table<'a, 'c> {
    sheet: Sheet<'a>,
    cases: &'c [Case],
    /// A line that was read, but belongs to the next grid.
    held: Option<Line<'a>>,
}

impl<'a, 'c> Table<'a, 'c> {
    fn new(text: &'a str, cases: &'c [Case], room: usize) -> Self {
        Self { sheet: Sheet::new(text, room).with_decimal_points(), cases, held: None }
    }

    /// Reads the next line with numbers of a grid. Names of columns and rows belong to a table, but
    /// other words are what the program printed besides.
    #[inline]
    fn next_row(&mut self, line: &mut Line<'a>, context: &mut Context) -> Result<bool, ParseError> {
        while self.sheet.read(line, context)? {
            if let Some(label) = line.label {
                let count = if line.has_numbers() { line.numbers.len() } else { line.word_count() };
                let side = side(&self.cases[0]);
                if !(side..=side + 1).contains(&count) {
                    context.reject(format!("the text {}", quoted(label.text)));
                }
                // As in "Case 2".
                if line.numbers.len() == 1 {
                    continue;
                }
            }
            if line.has_numbers() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next `side` rows, and one more if the first may number the columns.
    fn grid_lines(
        &mut self,
        side: usize,
        context: &mut Context,
    ) -> Result<Vec<Line<'a>>, ParseError> {
        let mut lines = Vec::from_iter(self.held.take());
        let mut line = Line::default();
        while lines.len() <= side && self.next_row(&mut line, context)? {
            lines.push(std::mem::take(&mut line));
        }
        if lines.len() > side && !index::find(&lines).has_header {
            self.held = lines.pop();
        }
        Ok(lines)
    }

    fn read_numbered(
        mut self,
        replies: &mut Replies,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        loop {
            let side = side(self.cases.get(replies.len()).unwrap_or(&self.cases[0]));
            let lines = self.grid_lines(side, context)?;
            let Some(first) = lines.first() else { return Ok(()) };
            let Some(grid) = index::find(&lines).grid else {
                let expected = if replies.len() == self.cases.len() {
                    no_more_after(replies.len())
                } else {
                    format!("a grid of {side}×{side}, numbered as the first is")
                };
                return Err(ParseError::new(first.at, expected, "other numbers"));
            };
            context.note(first.at, index::GRID_NOTE);
            add(&grid, self.cases, replies)?;
        }
    }

    /// Cuts the numbers into one grid for each case, however the lines fall.
    fn read_plain(
        mut self,
        replies: &mut Replies,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        let cases = self.cases;
        let size =
            |index: usize| cases.get(index).map_or(1, |case| case.puzzle.shape().cell_count());
        let mut line = Line::default();
        let mut grid = Matrix::default();
        while self.next_row(&mut line, context)? {
            line.require_no_placeholder()?;
            let mut numbers = line.numbers.as_slice();
            while !numbers.is_empty() {
                if grid.rows() == 0 {
                    grid.at = line.at;
                }
                let room = size(replies.len()) - grid.values().len();
                let (row, rest) = numbers.split_at(room.min(numbers.len()));
                grid.push_row(line.at, row);
                numbers = rest;
                if row.len() == room {
                    add(&std::mem::take(&mut grid), cases, replies)?;
                }
            }
        }
        if grid.rows() == 0 { Ok(()) } else { add(&grid, cases, replies) }
    }
}
