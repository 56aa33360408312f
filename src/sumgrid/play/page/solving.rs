//! The solver in the page, improving a position.

use super::position::{SumgridPosition, placed};
use crate::search::Search;
use crate::search::clock::run_for;
use crate::sumgrid::play::Position;
use crate::sumgrid::{Answer, Settings, Solver};
use serde::Serialize;

/// The best arrangement so far.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridAnswer {
    pub placed: Vec<i32>,
    pub error: f64,
    /// For arrangements that keep the locked cells.
    pub bound: f64,
    pub optimal: bool,
    /// Whether it beats the position that the search began with, or that one had holes.
    pub better: bool,
    pub progress: Option<f64>,
}

/// A search that starts from a position and keeps its locked cells.
pub struct Improvement {
    solver: Solver,
    start: Position,
    error_to_beat: Option<f64>,
}

impl Improvement {
    /// `known` is a full grid that was found before. The search starts from that, or from the
    /// deduced solution, if it keeps the locks and beats the position. From an empty board, with
    /// seed 0 and neither of those, it is the search that Solve runs.
    pub fn new(
        position: SumgridPosition,
        known: Option<Vec<i32>>,
        seed: u64,
        unlimited: bool,
    ) -> Result<Self, String> {
        let known = known.map(|placed| position.with_placed(placed)).transpose()?;
        let start = position.validate()?;
        let error_to_beat = start.is_full().then(|| start.score().error);
        let head_start = start.deduced_solution().or(known).filter(|other| {
            start.locked().iter().all(|&cell| start.agrees_in(cell, other))
                && error_to_beat.is_none_or(|error| other.score().error < error)
        });
        let placement = head_start.as_ref().unwrap_or(&start).placement();
        let settings = Settings {
            seed,
            unlimited,
            start: placement.iter().any(Option::is_some).then(|| placement.clone()),
            locked: start.locked().to_vec(),
            ..Settings::default()
        };
        Ok(Self { solver: Solver::new(start.puzzle(), &settings), start, error_to_beat })
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.solver, seconds)
    }

    pub fn report(&self) -> SumgridAnswer {
        let Answer { placement, error, bound, optimal, .. } = self.solver.answer();
        let better = self.error_to_beat.is_none_or(|old| self.start.compare(error, old).is_lt());
        let progress = self.solver.progress();
        SumgridAnswer { placed: placed(&placement), error, bound, optimal, better, progress }
    }
}
