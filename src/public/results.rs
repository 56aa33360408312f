//! The levels and hints that the puzzle types give.

use crate::options::GenerateOptions;
use serde::{Deserialize, Serialize};

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleLevel"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// One rule at a time gives the next move.
    Easy,
    /// Some moves take two rules together.
    Medium,
    /// Some moves take a longer argument.
    Hard,
    /// Sumdoku only: some moves take a short trial.
    Expert,
}

impl Level {
    pub(super) fn options(self, seed: u64) -> GenerateOptions {
        let name = match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        };
        GenerateOptions { difficulty: Some(name.to_owned()), seed, ..GenerateOptions::default() }
    }
}

/// A move worth making, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleHint"))]
#[non_exhaustive]
pub struct Hint<P> {
    /// The argument and the move, in sentences whose wording may change.
    pub reason: String,
    /// The `[row, column]` cells that the move fills, changes or empties, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// The position after the move.
    pub position: P,
}
