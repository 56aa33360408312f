//! A list of plain sudokus, one a line, perhaps with other columns beside each: a number, a rating,
//! or its solution.

use super::cell::{cell, cell_count, not_a_cell};
use crate::sumdoku::{CELL_COUNT, Grid};
use crate::text::{Context, Cursor, ParseError, Word, quoted};

/// A column this long is a puzzle, whole or broken, if nearly all of it is cells. A hash of 64
/// hexadecimal digits is shorter.
const NEARLY_WHOLE: usize = 70;
/// A column this long is a fragment of a puzzle if all of it is cells.
const FRAGMENT: usize = 30;

fn columns(line: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    let divides = |byte: u8| {
        matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'[' | b']')
    };
    let mut cursor = Cursor::new(line.text);
    let columns = std::iter::from_fn(move || cursor.next_word(divides));
    columns.map(move |column| Word { at: line.at + column.at, ..column })
}

fn is_puzzle(column: Word) -> bool {
    let is_rule = column.text.bytes().all(|byte| byte == b'-' || byte == b'_');
    column.text.len() >= NEARLY_WHOLE
        && cell_count(column.text) * 10 >= column.text.len() * 9
        && !is_rule
}

/// Whether `line` has a whole puzzle, even a broken one, in one of its columns.
pub fn has_puzzle(line: Word) -> bool {
    line.text.len() >= NEARLY_WHOLE && columns(line).any(is_puzzle)
}

/// The puzzle in `line`, if it [has one](has_puzzle).
pub fn read_line(line: Word, context: &mut Context) -> Result<Option<Grid>, ParseError> {
    // The commonest line is a puzzle alone.
    if line.text.len() == CELL_COUNT
        && let Ok(grid) = read_grid(line)
        && grid != [0; CELL_COUNT]
    {
        return Ok(Some(grid));
    } else if !has_puzzle(line) {
        return Ok(None);
    }
    let mut puzzle: Option<Grid> = None;
    for column in columns(line) {
        let is_fragment =
            column.text.len() >= FRAGMENT && cell_count(column.text) == column.text.len();
        if !is_puzzle(column) && !is_fragment {
            context.note(column.at, "skipped the other columns beside each puzzle");
            continue;
        }
        let grid = read_grid(column)?;
        puzzle = Some(match puzzle {
            None => grid,
            Some(first) => {
                context.note(column.at, "skipped the solution beside each puzzle");
                unsolved(first, grid).ok_or_else(|| {
                    let found =
                        format!("{}, which is not the first one's solution", quoted(column.text));
                    ParseError::new(column.at, "one puzzle a line", found)
                })?
            }
        });
    }
    Ok(puzzle)
}

/// Of two grids, the one that the other completes.
fn unsolved(first: Grid, second: Grid) -> Option<Grid> {
    let completes = |solution: &Grid, puzzle: &Grid| {
        !solution.contains(&0) && puzzle.iter().zip(solution).all(|(&a, &b)| a == 0 || a == b)
    };
    completes(&second, &first).then_some(first).or(completes(&first, &second).then_some(second))
}

fn read_grid(column: Word) -> Result<Grid, ParseError> {
    let mut grid = [0; CELL_COUNT];
    for (index, byte) in column.text.bytes().enumerate() {
        let digit = cell(byte).ok_or_else(|| not_a_cell(column, index))?;
        if let Some(cell) = grid.get_mut(index) {
            *cell = digit;
        }
    }
    match column.text.len() {
        CELL_COUNT => Ok(grid),
        found => Err(ParseError::new(column.at, "81 digits or dots", found.to_string())),
    }
}
