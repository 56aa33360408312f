//! The solver: smallest solutions, counts, true candidates and clashing clues.

mod batch;
mod candidates;
mod clash;
mod encoding;
mod guide;
mod lanes;
mod node;
mod queries;
mod sat;
mod steps;
mod walk;

use super::{Grid, Puzzle};
use crate::search::Search;
pub use batch::smallest_of_each;
pub use candidates::TrueCandidates;
pub use clash::{Clash, Clues};
pub use queries::{Count, Smallest};
use walk::{Order, Walk};

/// The solution that is smallest when read row by row.
pub fn smallest(puzzle: &Puzzle) -> Option<Grid> {
    let mut search = Smallest::new(puzzle);
    search.finish();
    search.solution()
}

/// The number of solutions, or `cap` if there are more.
pub fn count(puzzle: &Puzzle, cap: u64) -> u64 {
    let mut search = Count::new(puzzle, cap);
    search.finish();
    search.count()
}

/// Every solution, smallest first.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    let mut walk = Walk::new(puzzle, Order::Ascending);
    std::iter::from_fn(move || {
        while !walk.is_exhausted() {
            if let Some(grid) = walk.step() {
                return Some(grid);
            }
        }
        None
    })
}
