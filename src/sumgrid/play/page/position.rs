//! A player's position: moves, their effects, hints and new puzzles.

use crate::options::choose;
use crate::rng::Rng;
use crate::sumgrid::play::{Hint, Move, Position};
use crate::sumgrid::wire::SumgridPuzzle;
use crate::sumgrid::{self, Family};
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
        Position::new(SumgridPuzzle { givens, list }.validate()?, placement, locked)
    }

    /// The same puzzle with other entries placed, and no locks.
    pub(super) fn with_placed(&self, placed: Vec<i32>) -> Result<Position, String> {
        Self { placed, locked: Vec::new(), ..self.clone() }.validate()
    }
}

impl From<&Position> for SumgridPosition {
    fn from(position: &Position) -> Self {
        let SumgridPuzzle { givens, list } = position.puzzle().into();
        Self {
            givens,
            list,
            placed: placed(position.placement()),
            locked: position.locked().into(),
        }
    }
}

pub(crate) fn placed(placement: &[Option<usize>]) -> Vec<i32> {
    placement.iter().map(|entry| entry.map_or(-1, |entry| entry as i32)).collect()
}

/// What came of a move.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SumgridOutcome {
    Made { placed: Vec<i32>, locked: Vec<usize>, description: String },
    Refused(String),
}

pub fn play(position: SumgridPosition, step: Move) -> Result<SumgridOutcome, String> {
    let position = position.validate()?;
    Ok(match position.after(step) {
        Ok(next) => SumgridOutcome::Made {
            placed: placed(next.placement()),
            locked: next.locked().into(),
            description: position.describe(step),
        },
        Err(refusal) => SumgridOutcome::Refused(refusal.to_string()),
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

/// A new puzzle of the family that the command line calls `family`.
pub fn generate(family: &str, order: usize, seed: u64) -> Result<SumgridPuzzle, String> {
    let families = Family::ALL.map(|family| (family.name(), family));
    let family = choose(family, &families, "a family").map_err(|error| error.to_string())?;
    Ok((&sumgrid::generate(family, Some(order), &mut Rng::new(seed))).into())
}
