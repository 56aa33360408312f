//! The puzzle as plain data, for JavaScript. Whatever comes in is validated.

use super::{Puzzle, Square};
use serde::{Deserialize, Serialize};

/// Squares are `[row, column]`, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensPuzzle {
    pub n: u32,
    pub queens: Vec<(u32, u32)>,
    pub blocked: Vec<(u32, u32)>,
}

/// Squares as `[row, column]` pairs.
pub fn pairs(squares: &[Square]) -> Vec<(u32, u32)> {
    squares.iter().map(|square| (square.row, square.column)).collect()
}

impl From<&Puzzle> for QueensPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self { n: puzzle.n(), queens: pairs(puzzle.queens()), blocked: pairs(puzzle.blocked()) }
    }
}

impl QueensPuzzle {
    pub fn validate(&self) -> Result<Puzzle, String> {
        let squares = |pairs: &[(u32, u32)]| {
            pairs.iter().map(|&(row, column)| Square { row, column }).collect()
        };
        Puzzle::new(self.n, squares(&self.queens), squares(&self.blocked))
            .map_err(|invalid| invalid.to_string())
    }
}
