//! The hints that the puzzle types give.

use serde::Serialize;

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
