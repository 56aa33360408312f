//! The solver: smallest solutions, counts, true candidates and clashing clues.

mod queries;
mod tree;

use super::{Grid, Puzzle};
use crate::search::Search;
pub use queries::{Clash, Clues, Count, Smallest, TrueCandidates};

/// The solution that is smallest when read row by row.
pub fn smallest(puzzle: &Puzzle) -> Option<Grid> {
    let mut search = Smallest::new(puzzle);
    search.finish();
    search.solution()
}

/// [`smallest`] for each puzzle, on one thread.
pub fn smallest_of_each(puzzles: &[Puzzle]) -> Vec<Option<Grid>> {
    puzzles.iter().map(smallest).collect()
}

/// The number of solutions, or `cap` if there are more.
pub fn count(puzzle: &Puzzle, cap: u64) -> u64 {
    let mut search = Count::new(puzzle, cap);
    search.finish();
    search.count()
}

/// Every solution, smallest first.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    let mut tree = tree::Tree::new(puzzle, true);
    std::iter::from_fn(move || {
        while !tree.is_exhausted() {
            if let Some(grid) = tree.step() {
                return Some(grid);
            }
        }
        None
    })
}
