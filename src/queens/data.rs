//! A board as plain data, for serde and for JavaScript.

use super::{Puzzle, Square};
use serde::{Deserialize, Serialize};

/// A board of N-Queens, as its JSON input has it. Squares are `[row, column]`, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct QueensData {
    pub n: u32,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub queens: Vec<Square>,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub blocked: Vec<Square>,
}

impl From<&Puzzle> for QueensData {
    fn from(puzzle: &Puzzle) -> Self {
        Self { n: puzzle.n(), queens: puzzle.queens().to_vec(), blocked: puzzle.blocked().to_vec() }
    }
}

impl QueensData {
    pub fn validate(&self) -> Result<Puzzle, String> {
        Puzzle::new(self.n, self.queens.clone(), self.blocked.clone())
            .map_err(|invalid| invalid.to_string())
    }
}
