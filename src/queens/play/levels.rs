//! Boards for people, graded by the reasoning that they need.

use super::deduction::{Difficulty, solve_by_reasoning};
use super::survey::open_units;
use crate::queens::generate::thin_out_solution;
use crate::queens::{Puzzle, Square, Unit};
use crate::rng::Rng;
use crate::slicing::pause;
use std::ops::RangeInclusive;

/// The sizes at which every difficulty can be made, and a person can still take in the board.
pub const GRADED_SIZES: RangeInclusive<u32> = 7..=20;

impl Difficulty {
    /// The size of its boards, unless another is asked for.
    pub fn usual_size(self) -> u32 {
        match self {
            Self::Easy => 8,
            Self::Medium => 9,
            Self::Hard => 10,
        }
    }

    /// How often a generated board needs this difficulty's own deduction.
    fn least_uses(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 3,
            Self::Hard => 2,
        }
    }
}

/// A board of blocked squares and a few queens that has one solution, which takes the reasoning of
/// `difficulty` and no guess. `n` must be one of [`GRADED_SIZES`].
pub async fn generate_graded(n: u32, difficulty: Difficulty, rng: &mut Rng) -> Puzzle {
    assert!(GRADED_SIZES.contains(&n), "no graded board has size {n}");
    loop {
        let puzzle = block_until_solvable(n, difficulty, rng).await;
        let steps = solve_by_reasoning(&puzzle, difficulty).unwrap_or_default();
        let uses = steps.into_iter().filter(|&step| step == difficulty).count();
        if uses >= difficulty.least_uses() && puzzle.blocked().len() >= n as usize / 2 {
            return puzzle;
        }
    }
}

/// Blocks all but a random solution, then frees each square that reasoning can do without.
async fn block_until_solvable(n: u32, difficulty: Difficulty, rng: &mut Rng) -> Puzzle {
    let solution = thin_out_solution(n, n as usize, rng).await;
    let given = &solution[..1 + rng.below(n as usize / 4)];
    let board = |blocked: &[Square]| {
        Puzzle::new(n, given.to_vec(), blocked.to_vec()).expect("the squares lie on the board")
    };
    let mut blocked: Vec<Square> = open_units(&board(&[]))
        .filter(|(unit, _)| matches!(unit, Unit::Row(_)))
        .flat_map(|(_, open)| open)
        .filter(|square| !solution.contains(square))
        .collect();
    rng.shuffle(&mut blocked);
    for place in (0..blocked.len()).rev() {
        pause().await;
        let freed = blocked.swap_remove(place);
        if solve_by_reasoning(&board(&blocked), difficulty).is_none() {
            blocked.push(freed);
        }
    }
    board(&blocked)
}
