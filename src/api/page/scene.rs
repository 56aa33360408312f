//! Which strategies can be watched, and what each puzzle's board shows of them.

use super::queens;
use super::sumdoku;
use super::sumgrid;
use super::watch::Run;
use crate::api::wire::AnyPuzzle;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Sumdoku(sumdoku::SumdokuScene),
    Sumgrid(sumgrid::SumgridScene),
    Queens(queens::QueensScene),
}

/// Starts the strategy that the command line calls `strategy`.
pub fn watch(puzzle: &AnyPuzzle, strategy: &str, seed: u64) -> Result<Box<dyn Run>, String> {
    match puzzle {
        AnyPuzzle::Sumdoku(puzzle) => sumdoku::watch(puzzle, strategy),
        AnyPuzzle::Sumgrid(puzzle) => sumgrid::watch(puzzle, strategy, seed),
        AnyPuzzle::Queens(puzzle) => queens::watch(puzzle, strategy, seed),
    }
}
