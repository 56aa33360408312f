//! Running a solver to its end, or on all threads or workers for a given time.

use super::{Answer, Findings, Settings, Solver};
use crate::outcome::SharedBest;
use crate::parallel;
use crate::rng::Rng;
use crate::search::clock;
use crate::search::{Search, Unwatched};
use crate::slicing::Stopwatch;
use crate::sumgrid::puzzle::Puzzle;
use std::sync::{Mutex, PoisonError};

/// Solves `puzzle`. Without `seconds` the answer is that of a [`Solver`] run to its end. With
/// them, every thread searches for that long, or until one has a proof.
pub fn solve(puzzle: &Puzzle, settings: &Settings, seconds: Option<f64>) -> Answer {
    let Some(seconds) = seconds else {
        let mut solver = Solver::new(puzzle, settings);
        solver.finish();
        return solver.answer();
    };
    let stopwatch = Stopwatch::start();
    let unlimited = Settings { unlimited: true, ..settings.clone() };
    let mut first = Solver::new(puzzle, &unlimited);
    let shared = Mutex::new(first.findings.clone());
    parallel::map((0..parallel::threads() as u64).collect(), |thread| {
        let mut solver = match thread {
            0 => first.clone(),
            _ => {
                let seed = Rng::stream(settings.seed, thread).bits();
                Solver::new(puzzle, &Settings { seed, ..unlimited.clone() })
            }
        };
        clock::spend_for(seconds - stopwatch.seconds(), |budget| {
            solver.advance(budget, &mut Unwatched);
            let mut shared = shared.lock().unwrap_or_else(PoisonError::into_inner);
            shared.learn_from(&solver.findings);
            solver.findings.learn_from(&shared);
            solver.is_finished()
        });
    });
    first.findings = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    first.answer()
}

impl Solver {
    /// For workers, which have no memory in common. `other` must come from the same puzzle.
    pub fn share_best(&mut self, other: Option<&SharedBest>) -> SharedBest {
        let best = &mut self.findings.best;
        if let Some(other) = other {
            best.keep_if_better(&self.model.arrangement(other.arrangement.clone()));
        }
        SharedBest { error: best.error as f64, arrangement: best.ranks.clone() }
    }
}

impl Findings {
    fn learn_from(&mut self, other: &Findings) {
        self.best.keep_if_better(&other.best);
        self.bound = self.bound.max(other.bound);
    }
}
