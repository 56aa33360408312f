//! A sum-grid puzzle, and what makes one valid.

use crate::grid::Shape;

pub const ORDERS: std::ops::RangeInclusive<usize> = 2..=5;
pub const MAX_LIST_LENGTH: usize = 100_000;

/// For each cell, the index of the list entry placed there. Givens and unfilled cells hold `None`.
pub type Placement = Vec<Option<usize>>;

/// A valid puzzle: finite numbers whose sums cannot overflow, and enough of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    shape: Shape,
    givens: Vec<f64>,
    list: Vec<f64>,
}

/// Why a grid and a list are no puzzle. Fields count from 0, messages from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Invalid {
    #[error("expected a grid of 4, 9, 16 or 25 rows, found {rows}")]
    Side { rows: usize },
    #[error("expected {side} numbers in row {} of the grid, found {found}", row + 1)]
    RowLength { row: usize, side: usize, found: usize },
    #[error("expected a finite number at R{}C{}, found {found}", row + 1, column + 1)]
    GivenNotFinite { row: usize, column: usize, found: f64 },
    #[error("expected a finite number as entry {} of the list, found {found}", index + 1)]
    EntryNotFinite { index: usize, found: f64 },
    #[error(
        "expected at least {empty} numbers in the list, one for each empty cell, found {found}"
    )]
    ListTooShort { empty: usize, found: usize },
    #[error("expected at most {MAX_LIST_LENGTH} numbers in the list, found {found}")]
    ListTooLong { found: usize },
    #[error("the numbers are so large that their sums overflow; scale them all down")]
    Overflow,
}

impl Puzzle {
    /// `rows` is the grid, in which 0 marks an empty cell.
    pub fn new(rows: &[Vec<f64>], list: Vec<f64>) -> Result<Self, Invalid> {
        let side = rows.len();
        let shape = Shape { order: side.isqrt() };
        if shape.side() != side || !ORDERS.contains(&shape.order) {
            return Err(Invalid::Side { rows: side });
        }
        if let Some(row) = rows.iter().position(|row| row.len() != side) {
            return Err(Invalid::RowLength { row, side, found: rows[row].len() });
        }
        let givens = rows.concat();
        if let Some(cell) = givens.iter().position(|value| !value.is_finite()) {
            let row = shape.row_of(cell);
            let column = shape.column_of(cell);
            return Err(Invalid::GivenNotFinite { row, column, found: givens[cell] });
        }
        if let Some(index) = list.iter().position(|value| !value.is_finite()) {
            return Err(Invalid::EntryNotFinite { index, found: list[index] });
        }
        let puzzle = Self { shape, givens, list };
        let empty = puzzle.empty_cells().count();
        let found = puzzle.list.len();
        if found < empty {
            return Err(Invalid::ListTooShort { empty, found });
        }
        if found > MAX_LIST_LENGTH {
            return Err(Invalid::ListTooLong { found });
        }
        // No error exceeds six times the sum of all magnitudes.
        let magnitude: f64 =
            puzzle.givens.iter().chain(&puzzle.list).map(|value| value.abs()).sum();
        if !(magnitude * 6.0).is_finite() {
            return Err(Invalid::Overflow);
        }
        Ok(puzzle)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The grid row by row; 0 marks an empty cell.
    pub fn givens(&self) -> &[f64] {
        &self.givens
    }

    pub fn list(&self) -> &[f64] {
        &self.list
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.givens.len()).filter(|&cell| self.givens[cell] == 0.0)
    }

    /// The grid row by row with `placement` filled in; unfilled cells stay 0.
    pub fn filled(&self, placement: &[Option<usize>]) -> Vec<f64> {
        let cells = self.givens.iter().zip(placement);
        cells.map(|(&given, entry)| entry.map_or(given, |entry| self.list[entry])).collect()
    }
}

/// The rows of a square grid whose `cells` are listed row by row.
pub fn rows_of(cells: &[f64]) -> Vec<Vec<f64>> {
    let side = cells.len().isqrt().max(1);
    cells.chunks(side).map(<[f64]>::to_vec).collect()
}
