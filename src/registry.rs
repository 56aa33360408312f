//! The list of puzzles.

use crate::queens::{self, watch::QueensScene, wire::QueensPuzzle};
use crate::search::run::Run;
use crate::sumdoku::{self, watch::SumdokuScene, wire::SumdokuPuzzle};
use crate::sumgrid::{self, watch::SumgridScene, wire::SumgridPuzzle};
use serde::{Deserialize, Serialize};

/// One of the three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Sudoku whose clues compare the sum of two neighbours with 10.
    Sumdoku,
    /// Real numbers placed so that all rows, columns and boxes sum evenly.
    Sumgrid,
    /// N-Queens.
    Queens,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum AnyPuzzle {
    Sumdoku(SumdokuPuzzle),
    Sumgrid(SumgridPuzzle),
    Queens(QueensPuzzle),
}

/// What a puzzle's board shows of a watched solver.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Sumdoku(SumdokuScene),
    Sumgrid(SumgridScene),
    Queens(QueensScene),
}

impl From<SumdokuScene> for Scene {
    fn from(scene: SumdokuScene) -> Self {
        Self::Sumdoku(scene)
    }
}

impl From<SumgridScene> for Scene {
    fn from(scene: SumgridScene) -> Self {
        Self::Sumgrid(scene)
    }
}

impl From<QueensScene> for Scene {
    fn from(scene: QueensScene) -> Self {
        Self::Queens(scene)
    }
}

/// Starts the strategy that the command line calls `strategy`.
pub fn watch(puzzle: &AnyPuzzle, strategy: &str, seed: u64) -> Result<Box<dyn Run<Scene>>, String> {
    match puzzle {
        AnyPuzzle::Sumdoku(puzzle) => sumdoku::watch::watch(puzzle, strategy),
        AnyPuzzle::Sumgrid(puzzle) => sumgrid::watch::watch(puzzle, strategy, seed),
        AnyPuzzle::Queens(puzzle) => queens::watch::watch(puzzle, strategy, seed),
    }
}
