//! A player's position: its score, the effects of moves, hints and new puzzles.

use crate::options::choose;
use crate::rng::Rng;
use crate::sumgrid::play::{Move, Position, typical_deviation};
use crate::sumgrid::wire::SumgridPuzzle;
use crate::sumgrid::{self, Family, Puzzle, Score};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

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
    pub(crate) fn validate(self) -> Result<Position, String> {
        let Self { givens, list, placed, locked } = self;
        let mut placement: Vec<_> = placed.iter().map(|&entry| entry.try_into().ok()).collect();
        placement.resize(placed.len().max(givens.len()), None);
        Position::new(SumgridPuzzle { givens, list }.validate()?, placement, locked)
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

/// What the solver reached on a puzzle, to measure a player against.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridSolverBest {
    pub error: f64,
    pub bound: f64,
}

/// How a full grid compares with the solver's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SumgridComparison {
    Optimal,
    Ahead,
    Level,
    Behind,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridScore {
    pub target: f64,
    pub error: f64,
    /// Of the rows, then the columns, then the boxes.
    pub deviations: Vec<f64>,
    /// The deviation that fills a bar. It depends on the puzzle alone, so bars can be compared
    /// from move to move.
    pub reach: f64,
    /// While any cell is unfilled, the score is provisional.
    pub holes: usize,
    pub standing: Option<SumgridComparison>,
}

impl SumgridScore {
    pub(crate) fn new(score: Score, reach: f64, holes: usize) -> Self {
        let Score { target, error, deviations, .. } = score;
        Self { target, error, deviations, reach, holes, standing: None }
    }
}

pub(crate) fn reach(puzzle: &Puzzle) -> f64 {
    2.0 * typical_deviation(puzzle)
}

pub fn score(
    position: SumgridPosition,
    yardstick: Option<SumgridSolverBest>,
) -> Result<SumgridScore, String> {
    let position = position.validate()?;
    let (score, holes) = (position.score(), position.holes().count());
    let against = |other| position.compare(score.error, other);
    let standing = match yardstick {
        _ if holes > 0 => None,
        _ if score.error == 0.0 => Some(SumgridComparison::Optimal),
        None => None,
        Some(solver) if against(solver.bound).is_le() => Some(SumgridComparison::Optimal),
        Some(solver) => Some(match against(solver.error) {
            Ordering::Less => SumgridComparison::Ahead,
            Ordering::Equal => SumgridComparison::Level,
            Ordering::Greater => SumgridComparison::Behind,
        }),
    };
    Ok(SumgridScore { standing, ..SumgridScore::new(score, reach(position.puzzle()), holes) })
}

/// Moves as `[entry, cell]`.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridMoves(pub Vec<(u32, u32)>);

/// Each move's change to the error; missing where the move is not allowed.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridEffects(pub Vec<Option<f64>>);

pub fn effects(position: SumgridPosition, moves: &SumgridMoves) -> Result<SumgridEffects, String> {
    let step = |&(entry, cell): &(u32, u32)| Move { entry: entry as usize, cell: cell as usize };
    let moves: Vec<Move> = moves.0.iter().map(step).collect();
    Ok(SumgridEffects(position.validate()?.effects(&moves)))
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridHint {
    pub entry: usize,
    pub cell: usize,
    /// The name of the unit that shows why, and its deviation now and in the end.
    pub unit: String,
    pub before: f64,
    pub after: f64,
    /// The error after the swap, or at the end of the plan.
    pub error: f64,
}

/// The next number of `plan`, if that keeps the placed ones. Without a plan, the best single swap.
pub fn hint(
    position: SumgridPosition,
    plan: Option<Vec<i32>>,
) -> Result<Option<SumgridHint>, String> {
    let plan =
        plan.map(|placed| SumgridPosition { placed, locked: Vec::new(), ..position.clone() });
    let position = position.validate()?;
    let hint = match plan {
        Some(plan) => position.plan_hint(&plan.validate()?),
        None => position.swap_hint(),
    };
    Ok(hint.map(|hint| SumgridHint {
        entry: hint.step.entry,
        cell: hint.step.cell,
        unit: hint.unit.to_string(),
        before: position.score().deviations[position.puzzle().shape().index_of(hint.unit)],
        after: hint.deviation,
        error: hint.error,
    }))
}

/// A new puzzle of the family that the command line calls `family`.
pub fn generate(family: &str, order: usize, seed: u64) -> Result<SumgridPuzzle, String> {
    let families = Family::ALL.map(|family| (family.name(), family));
    let family = choose(family, &families, "a family").map_err(|error| error.to_string())?;
    Ok((&sumgrid::generate(family, Some(order), &mut Rng::new(seed))).into())
}
