//! The levels, checks and hints that the puzzle types give.

use crate::options::GenerateOptions;
use crate::outcome::{Ruling, Verdict};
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

/// Whether a solution is right.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleCheck"))]
#[non_exhaustive]
pub struct Check {
    /// For sum-grid: the solution is valid, whatever its error.
    pub accepted: bool,
    /// In words, without capital or full stop. Empty where `accepted` says it all.
    pub reason: String,
    /// The `[row, column]` cells that break a rule, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// The error of a valid sum-grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
}

impl Check {
    pub(crate) fn of(verdict: Verdict) -> Self {
        let accepted = verdict.ruling == Ruling::Accepted;
        Self {
            accepted,
            reason: verdict.sentence,
            cells: verdict.cells,
            error: verdict.scores.error,
        }
    }

    pub(crate) fn wrong(reason: impl ToString) -> Self {
        Self::of(Verdict::wrong(reason.to_string(), Vec::new()))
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
