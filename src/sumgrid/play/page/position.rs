//! A player's position: moves, their effects, and hints.

use crate::sumgrid::play::{Hint, Move, Position};
use crate::sumgrid::{Puzzle, rows_of};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridPosition {
    /// The grid row by row; 0 is an empty cell.
    pub givens: Vec<f64>,
    pub list: Vec<f64>,
    /// Each cell's index into the list, or -1. Cells past its end hold nothing.
    pub placed: Vec<i32>,
    pub locked: Vec<usize>,
}

impl SumgridPosition {
    pub fn validate(self) -> Result<Position, String> {
        let Self { givens, list, placed, locked } = self;
        let mut placement: Vec<_> = placed.iter().map(|&entry| entry.try_into().ok()).collect();
        placement.resize(placed.len().max(givens.len()), None);
        let puzzle = Puzzle::new(&rows_of(&givens), list).map_err(|invalid| invalid.to_string())?;
        Position::new(puzzle, placement, locked)
    }

    /// The same puzzle with other entries placed, and no locks.
    pub(super) fn with_placed(&self, placed: Vec<i32>) -> Result<Position, String> {
        Self { placed, locked: Vec::new(), ..self.clone() }.validate()
    }
}

impl From<&Position> for SumgridPosition {
    fn from(position: &Position) -> Self {
        Self {
            givens: position.puzzle().givens().to_vec(),
            list: position.puzzle().list().to_vec(),
            placed: placed(position.placement()),
            locked: position.locked().into(),
        }
    }
}

pub(crate) fn placed(placement: &[Option<usize>]) -> Vec<i32> {
    placement.iter().map(|entry| entry.map_or(-1, |entry| entry as i32)).collect()
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SumgridMoveResult {
    Made { placed: Vec<i32>, locked: Vec<usize>, description: String },
    Refused(String),
}

pub fn play(position: SumgridPosition, step: Move) -> Result<SumgridMoveResult, String> {
    let position = position.validate()?;
    Ok(match position.after(step) {
        Ok(next) => SumgridMoveResult::Made {
            placed: placed(next.placement()),
            locked: next.locked().into(),
            description: position.describe(step),
        },
        Err(refusal) => SumgridMoveResult::Refused(refusal.to_string()),
    })
}

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "SumgridMove[]"))]
pub struct SumgridMoves(pub Vec<Move>);

/// Each move's change to the error; missing where the move is not allowed.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridEffects(pub Vec<Option<f64>>);

pub fn effects(position: SumgridPosition, moves: &SumgridMoves) -> Result<SumgridEffects, String> {
    Ok(SumgridEffects(position.validate()?.effects(&moves.0)))
}

/// See [`Position::hint`].
pub fn hint(position: SumgridPosition, plan: Option<Vec<i32>>) -> Result<Option<Hint>, String> {
    let plan = plan.map(|placed| position.with_placed(placed)).transpose()?;
    Ok(position.validate()?.hint(plan.as_ref()))
}
