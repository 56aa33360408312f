//! Boards for people, graded by the reasoning that they need.

use super::thin_out_solution;
use crate::options::Level;
use crate::queens::logic::deduction::solve_by_reasoning;
use crate::queens::logic::survey::open_units;
use crate::queens::{Puzzle, Square, Unit};
use crate::rng::Rng;
use crate::slicing::pause;
use std::ops::RangeInclusive;

pub const LEVELS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

/// The sizes at which every level can be made, and a person can still take in the board.
pub const LEVEL_SIZES: RangeInclusive<u32> = 7..=20;

/// The size of a level's boards, unless another is asked for.
pub fn usual_size(level: Level) -> u32 {
    match level {
        Level::Easy => 8,
        Level::Medium => 9,
        Level::Hard | Level::Expert => 10,
    }
}

/// A board of blocked squares and a few queens that has one solution, which takes the reasoning of
/// `level` and no guess. `n` must be one of [`LEVEL_SIZES`], and `level` one of [`LEVELS`].
pub async fn generate_level(n: u32, level: Level, rng: &mut Rng) -> Puzzle {
    assert!(LEVEL_SIZES.contains(&n), "no level has boards of size {n}");
    // How often the board must need the level's own deduction.
    let least_uses = match level {
        Level::Easy => 1,
        Level::Medium => 3,
        Level::Hard => 2,
        Level::Expert => panic!("N-Queens has no expert level"),
    };
    loop {
        let puzzle = block_until_solvable(n, level, rng).await;
        let steps = solve_by_reasoning(&puzzle, level).unwrap_or_default();
        let uses = steps.into_iter().filter(|&step| step == level).count();
        if uses >= least_uses && puzzle.blocked().len() >= n as usize / 2 {
            return puzzle;
        }
    }
}

/// Blocks all but a random solution, then frees each square that reasoning can do without.
async fn block_until_solvable(n: u32, level: Level, rng: &mut Rng) -> Puzzle {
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
        if solve_by_reasoning(&board(&blocked), level).is_none() {
            blocked.push(freed);
        }
    }
    board(&blocked)
}
