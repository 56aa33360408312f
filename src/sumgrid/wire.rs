//! The puzzle as plain data, for JavaScript. Whatever comes in is validated.

use super::Puzzle;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridPuzzle {
    /// The grid row by row; 0 is an empty cell.
    pub givens: Vec<f64>,
    pub list: Vec<f64>,
}

impl From<&Puzzle> for SumgridPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self { givens: puzzle.givens().to_vec(), list: puzzle.list().to_vec() }
    }
}

impl SumgridPuzzle {
    pub fn validate(&self) -> Result<Puzzle, String> {
        let side = self.givens.len().isqrt().max(1);
        let rows: Vec<_> = self.givens.chunks(side).map(<[f64]>::to_vec).collect();
        Puzzle::new(&rows, self.list.clone()).map_err(|invalid| invalid.to_string())
    }
}
