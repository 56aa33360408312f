//! A sum-grid as plain data, for serde and for JavaScript.

use super::{Puzzle, rows_of};
use serde::{Deserialize, Serialize};

/// A sum-grid, as its JSON input has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridData {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The grid's rows; 0 is an empty cell.
    pub puzzle: Vec<Vec<f64>>,
    /// The numbers to choose from, at least one for each empty cell.
    pub list: Vec<f64>,
}

impl From<&Puzzle> for SumgridData {
    fn from(puzzle: &Puzzle) -> Self {
        Self { name: None, puzzle: rows_of(puzzle.givens()), list: puzzle.list().to_vec() }
    }
}

impl SumgridData {
    pub fn validate(&self) -> Result<Puzzle, String> {
        Puzzle::new(&self.puzzle, self.list.clone()).map_err(|invalid| invalid.to_string())
    }
}
