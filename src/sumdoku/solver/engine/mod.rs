//! The solver: smallest solutions, counts, true candidates and clashing clues.
//!
//! From the bottom up: `lanes` propagates many `node`s at once; a `tree` searches with that; the
//! `prover` pairs a tree with the `sat` solver; an `enumerator` lists solutions with a tree and the
//! prover; and the queries are built on those.

mod batch;
mod branching;
mod candidates;
mod clash;
mod clue;
mod encoding;
mod enumerator;
mod lanes;
mod node;
mod prover;
mod queries;
mod sat;
mod steps;
mod tree;

use crate::search::Search;
use crate::sumdoku::{Grid, Puzzle};
pub use batch::smallest_of_each;
pub use candidates::TrueCandidates;
pub use clash::{Clash, Clues};
use enumerator::Enumerator;
pub use queries::{Count, Smallest};
use tree::Order;

/// The solution that is smallest when read row by row.
pub fn smallest(puzzle: &Puzzle) -> Option<Grid> {
    solutions(puzzle).next()
}

/// The number of solutions, or `cap` if there are more.
pub fn count(puzzle: &Puzzle, cap: u64) -> u64 {
    let mut search = Count::new(puzzle, cap);
    search.finish();
    search.count()
}

/// Every solution, smallest first.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    Enumerator::new(puzzle, Order::Ascending)
}
