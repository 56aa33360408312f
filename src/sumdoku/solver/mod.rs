//! One solver for each strategy, behind one type. All of them find the smallest solution.

pub mod backtracking;
pub mod deduction;
pub mod engine;

use super::{Grid, Puzzle};
use crate::search::{Observer, Search, Unwatched};
use backtracking::Backtracker;
use deduction::Deducer;
use engine::Smallest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
pub enum Solver {
    Fast(Box<Smallest>),
    Deduction(Box<Deducer>),
    Backtracking(Box<Backtracker>),
}

macro_rules! delegate {
    ($solver:expr, $search:ident => $body:expr) => {
        match $solver {
            Solver::Fast($search) => $body,
            Solver::Deduction($search) => $body,
            Solver::Backtracking($search) => $body,
        }
    };
}

impl Solver {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        match strategy {
            Strategy::Fast => Self::Fast(Box::new(Smallest::new(puzzle))),
            Strategy::Deduction => Self::Deduction(Box::new(Deducer::new(puzzle))),
            Strategy::Backtracking => Self::Backtracking(Box::new(Backtracker::new(puzzle))),
        }
    }

    /// The smallest solution, once the search has finished and if there is one.
    pub fn solution(&self) -> Option<Grid> {
        delegate!(self, search => search.solution())
    }
}

impl Search for Solver {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        delegate!(self, search => search.advance(budget, &mut Unwatched));
    }

    fn is_finished(&self) -> bool {
        delegate!(self, search => search.is_finished())
    }

    fn work(&self) -> u64 {
        delegate!(self, search => search.work())
    }
}
