//! Solving one case a slice of time at a call.

use crate::options::Effort;
use crate::outcome::{Answer, SharedBest};
use crate::puzzle::Puzzle;
use crate::search::Search;
use crate::search::clock::run_for;
use crate::slicing::{self, Stopwatch};

/// The answer of the default strategy, with a pause at the end of each slice.
pub(super) async fn default_answer<P: Puzzle>(puzzle: &P) -> Answer<P::Solution> {
    let effort = Effort { strategy: P::STRATEGIES[0].strategy, seed: 0, seconds: None };
    Solving::new(puzzle, &effort).run().await
}

/// The search for one case's answer, on one thread and in slices of time.
pub struct Solving<P: Puzzle> {
    solver: P::Solver,
    limit: Option<f64>,
    /// Spent so far, not counting the time between slices.
    pub seconds: f64,
}

impl<P: Puzzle> Solving<P> {
    pub fn new(puzzle: &P, effort: &Effort<P::Strategy>) -> Self {
        let stopwatch = Stopwatch::start();
        Self { solver: puzzle.solver(effort), limit: effort.seconds, seconds: stopwatch.seconds() }
    }

    /// Works for about `seconds`, and says whether the search is finished or out of time.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let stopwatch = Stopwatch::start();
        let limit = self.limit.unwrap_or(f64::INFINITY);
        let is_finished = run_for(&mut self.solver, seconds.min(limit - self.seconds));
        self.seconds += stopwatch.seconds();
        is_finished || self.seconds >= limit
    }

    /// Works to the end, and pauses at the end of each slice.
    pub async fn run(mut self) -> Answer<P::Solution> {
        while !self.advance(slicing::seconds_left()) {
            slicing::report(self.progress());
            slicing::pause().await;
        }
        self.answer()
    }

    /// The share that is done, from 0 to 1, or 0 where that cannot be known.
    pub fn progress(&self) -> f64 {
        match self.limit {
            Some(limit) => (self.seconds / limit).min(1.0),
            None => self.solver.progress().unwrap_or_default(),
        }
    }

    pub fn share_best(&mut self, other: Option<&SharedBest>) -> Option<SharedBest> {
        P::share_best(&mut self.solver, other)
    }

    /// The answer, or the best that can be said before the search is finished.
    pub fn answer(&self) -> Answer<P::Solution> {
        P::answer(&self.solver)
    }
}
