//! The smallest solution and the number of solutions, as resumable searches.

use super::enumerator::Enumerator;
use super::steps::search_by_steps;
use super::tree::Order;
use crate::sumdoku::{Grid, Puzzle};

/// Finds the solution that is smallest when read row by row.
#[derive(Clone)]
pub struct Smallest {
    enumerator: Enumerator,
    solution: Option<Grid>,
    work: u64,
}

search_by_steps!(Smallest);

impl Smallest {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { enumerator: Enumerator::new(puzzle, Order::Ascending), solution: None, work: 0 }
    }

    /// Once the search is finished, `None` means that there is no solution.
    pub fn solution(&self) -> Option<Grid> {
        self.solution
    }

    fn is_done(&self) -> bool {
        self.solution.is_some() || self.enumerator.is_exhausted()
    }

    fn step(&mut self) {
        self.solution = self.enumerator.step();
    }
}

/// Counts solutions up to a cap.
#[derive(Clone)]
pub struct Count {
    enumerator: Enumerator,
    cap: u64,
    count: u64,
    work: u64,
}

search_by_steps!(Count);

impl Count {
    pub fn new(puzzle: &Puzzle, cap: u64) -> Self {
        Self { enumerator: Enumerator::new(puzzle, Order::Any), cap, count: 0, work: 0 }
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    fn is_done(&self) -> bool {
        self.count == self.cap || self.enumerator.is_exhausted()
    }

    fn step(&mut self) {
        self.count += u64::from(self.enumerator.step().is_some());
    }
}
