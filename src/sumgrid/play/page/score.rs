//! A position's score as the board shows it.

use super::position::SumgridPosition;
use crate::sumgrid::play::Position;
use crate::sumgrid::{Placement, Puzzle, Score};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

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
    Tied,
    Behind,
}

/// The lists run through the rows, the columns and the boxes.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridScore {
    /// How many cells are empty. Unless none is, the error and the deviations are estimates, and
    /// so is the target if the list has spares.
    pub holes: usize,
    pub target: f64,
    pub error: f64,
    /// Of the numbers that are in the grid.
    pub sums: Vec<f64>,
    pub deviations: Vec<f64>,
    /// What a unit with empty cells lacks of the target.
    pub needs: Vec<Option<f64>>,
    /// About the error of a random grid. It depends on the puzzle alone, and sets the board's scales.
    #[serde(rename = "randomError")]
    pub random_error: f64,
    pub comparison: Option<SumgridComparison>,
}

impl SumgridScore {
    /// The score of a solver's grid, whose entries are known to fit the puzzle.
    pub fn of_placement(puzzle: &Puzzle, placement: &Placement) -> Self {
        let placement = placement.clone();
        Self::of(&Position { puzzle: puzzle.clone(), placement, locked: Vec::new() })
    }

    fn of(position: &Position) -> Self {
        let puzzle = position.puzzle();
        let shape = puzzle.shape();
        let Score { target, error, deviations, mut sums } = position.score();
        if !position.is_full() {
            sums = Score::of(shape, &puzzle.filled(position.placement())).sums;
        }
        let mut needs = vec![None; sums.len()];
        for unit in position.holes().flat_map(|cell| shape.units_of(cell)) {
            let index = shape.index_of(unit);
            needs[index] = Some(target - sums[index]);
        }
        let holes = position.holes().count();
        let random_error = random_error(puzzle);
        Self { holes, target, error, sums, deviations, needs, random_error, comparison: None }
    }
}

/// A sum of `side` random numbers strays about √side times as far as one of them does.
fn random_error(puzzle: &Puzzle) -> f64 {
    let givens = puzzle.givens().iter().filter(|&&given| given != 0.0);
    let values = givens.chain(puzzle.list());
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let spread = values.map(|value| (value - mean).abs()).sum::<f64>() / count;
    let shape = puzzle.shape();
    let unit_count = 3 * shape.side();
    (spread * (shape.order * unit_count) as f64).min(f64::MAX)
}

pub fn score(
    position: SumgridPosition,
    best: Option<SumgridSolverBest>,
) -> Result<SumgridScore, String> {
    let position = position.validate()?;
    let score = SumgridScore::of(&position);
    let against = |other| position.compare(score.error, other);
    let comparison = match best {
        _ if score.holes > 0 => None,
        _ if score.error == 0.0 => Some(SumgridComparison::Optimal),
        None => None,
        Some(best) if against(best.bound).is_le() => Some(SumgridComparison::Optimal),
        Some(best) => Some(match against(best.error) {
            Ordering::Less => SumgridComparison::Ahead,
            Ordering::Equal => SumgridComparison::Tied,
            Ordering::Greater => SumgridComparison::Behind,
        }),
    };
    Ok(SumgridScore { comparison, ..score })
}
