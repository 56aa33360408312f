//! Runs the chosen strategy on a puzzle, within a budget. Each finds the smallest solution.

pub mod backtracking;
pub mod deduction;
pub mod engine;

use super::{Grid, Puzzle};
use crate::search::{Observer, Search, Unwatched};
use backtracking::Backtracker;
use deduction::Deducer;
use engine::Smallest;

/// The cells that backtracking may examine. The hardest of 10,000 random sets needs 0.6 billion.
pub(super) const BACKTRACKING_BUDGET: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The tuned engine.
    #[default]
    Fast,
    /// One human deduction at a time, with a guess where they run out.
    Deduction,
    /// Plain row-by-row backtracking.
    Backtracking,
}

/// A search for the answer alone. To watch the steps, run a [`Deducer`] or a [`Backtracker`].
#[derive(Clone)]
pub struct Solver {
    method: Method,
    /// The budget is kept here, because a search that is finished without a solution has proved that
    /// there is none. Only Watch gives a search a budget of its own.
    work_limit: u64,
}

/// The state of the chosen [`Strategy`].
#[derive(Clone)]
enum Method {
    Fast(Box<Smallest>),
    Deduction(Box<Deducer>),
    Backtracking(Box<Backtracker>),
}

macro_rules! delegate {
    ($solver:expr, $search:ident => $body:expr) => {
        match $solver {
            Method::Fast($search) => $body,
            Method::Deduction($search) => $body,
            Method::Backtracking($search) => $body,
        }
    };
}

impl Solver {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let (method, work_limit) = match strategy {
            Strategy::Fast => (Method::Fast(Box::new(Smallest::new(puzzle))), u64::MAX),
            Strategy::Deduction => (Method::Deduction(Box::new(Deducer::new(puzzle))), u64::MAX),
            Strategy::Backtracking => {
                (Method::Backtracking(Box::new(Backtracker::new(puzzle))), BACKTRACKING_BUDGET)
            }
        };
        Self { method, work_limit }
    }

    /// Gives up after this much work, in place of the strategy's own budget.
    pub fn with_budget(self, work_limit: u64) -> Self {
        Self { work_limit, ..self }
    }

    /// Whether the search has found the smallest solution, or that there is none.
    pub fn is_decided(&self) -> bool {
        delegate!(&self.method, search => search.is_finished())
    }

    /// The smallest solution, once that is decided and if there is one.
    pub fn solution(&self) -> Option<Grid> {
        delegate!(&self.method, search => search.solution())
    }
}

impl Search for Solver {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        let budget = budget.min(self.work_limit.saturating_sub(self.work()));
        delegate!(&mut self.method, search => search.advance(budget, &mut Unwatched));
    }

    fn is_finished(&self) -> bool {
        self.is_decided() || self.work() >= self.work_limit
    }

    fn work(&self) -> u64 {
        delegate!(&self.method, search => search.work())
    }
}
