//! The rule of the puzzle: which queens attack each other.

use super::Square;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    Diagonal,
}

/// Two queens on one line; `first` comes earlier in the list that was checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub first: Square,
    pub second: Square,
    pub line: Line,
}

impl Attack {
    pub(super) fn between(first: Square, second: Square) -> Option<Self> {
        let line = match (first.row.abs_diff(second.row), first.column.abs_diff(second.column)) {
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            (down, across) if down == across => Line::Diagonal,
            _ => return None,
        };
        Some(Self { first, second, line })
    }
}

/// How many rows, columns and diagonals [`lines_through`] numbers.
pub(super) fn line_count(n: u32) -> usize {
    6 * n as usize
}

/// The numbers of a square's row, column, rising diagonal and falling diagonal. Along a row, each
/// of the last three grows by one with the column.
#[inline(always)]
pub(super) fn lines_through(n: u32, Square { row, column }: Square) -> [usize; 4] {
    let n = n as usize;
    let row = row as usize;
    let column = column as usize;
    [row, n + column, 2 * n + row + column, 5 * n + column - row]
}

/// Pairs each queen with the previous one on each of its lines, so that time and output are both
/// linear. The queens must stand on the board.
pub fn attacks(n: u32, queens: &[Square]) -> Vec<Attack> {
    const KINDS: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::Diagonal];
    // For each line, the place in `queens` of the last one seen on it, counted from 1.
    let mut latest = vec![0u32; line_count(n)];
    let mut found = Vec::new();
    for (place, &second) in (1..).zip(queens) {
        for (index, line) in lines_through(n, second).into_iter().zip(KINDS) {
            let previous = std::mem::replace(&mut latest[index], place);
            if previous > 0 {
                found.push(Attack { first: queens[previous as usize - 1], second, line });
            }
        }
    }
    found
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, other_row] = [self.first, self.second].map(|queen| queen.row + 1);
        let [column, other_column] = [self.first, self.second].map(|queen| queen.column + 1);
        match self.line {
            Line::Row => write!(f, "queens in columns {column} and {other_column} share row {row}"),
            Line::Column => write!(f, "queens in rows {row} and {other_row} share a column"),
            Line::Diagonal => write!(f, "queens in rows {row} and {other_row} share a diagonal"),
        }
    }
}
