//! How a search for an arrangement ends.

use crate::queens::{Attack, Square};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The column of each row's queen.
    Solved(Vec<u32>),
    NoSolution(Proof),
    GaveUp(GiveUpReason),
}

/// A row or a column, counted from 0: a line that must hold a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(u32),
    Column(u32),
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Proof {
    #[error("{0}")]
    Attack(Attack),
    #[error("the queen in {} stands on a blocked square", Named(*.0))]
    OnBlocked(Square),
    #[error("every square of {0} is attacked or blocked")]
    Closed(Unit),
    #[error("{0} queens do not fit on a {0}×{0} board")]
    TooSmall(u32),
    #[error("{rows} rows have open squares in only {} columns between them", rows - 1)]
    Confined { rows: u32 },
    #[error("the open squares crowd onto too few rows, columns and diagonals for all the queens")]
    Overcrowded,
    #[error("every way to place the remaining queens leads to a dead end")]
    Exhausted,
}

/// Why a search ended without knowing whether there is a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GiveUpReason {
    #[error("the search was stopped before it found a solution or ruled one out")]
    Stopped,
    #[error("the search used up its budget before it found a solution or ruled one out")]
    Budget,
    #[error("the formula does not fit this board: it needs a queen in {}; try another strategy", Named(*.0))]
    FormulaBlocked(Square),
    #[error("the board has too many open squares for the exact search; try another strategy")]
    TooLarge,
}

/// An [`Answer`] without its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    NoSolution(Proof),
    GaveUp(GiveUpReason),
}

/// Displays a square as people count: "row 3, column 5".
pub(crate) struct Named(pub Square);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", Unit::Row(self.0.row), Unit::Column(self.0.column))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(row) => write!(f, "row {}", row + 1),
            Unit::Column(column) => write!(f, "column {}", column + 1),
        }
    }
}
