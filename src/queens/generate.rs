//! Random boards: started ones for solvers, and graded ones for people.

use super::play::deduction::{Difficulty, solve_by_reasoning};
use super::play::survey::open_units;
use super::solver::board::Held;
use super::{Puzzle, Settings, Solver, Square, Strategy, Unit};
use crate::rng::Rng;
use crate::search::Search;
use std::ops::RangeInclusive;

/// The sizes at which every difficulty can be made, and a person can still take in the board.
pub const GRADED_SIZES: RangeInclusive<u32> = 7..=20;
/// The share of a solution's queens that a challenge gives away, in percent.
const CHALLENGE_PERCENT: usize = 30;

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
pub fn generate_graded(n: u32, difficulty: Difficulty, rng: &mut Rng) -> Puzzle {
    assert!(GRADED_SIZES.contains(&n), "no graded board has size {n}");
    loop {
        let puzzle = block_until_solvable(n, difficulty, rng);
        let steps = solve_by_reasoning(&puzzle, difficulty).unwrap_or_default();
        let uses = steps.into_iter().filter(|&step| step == difficulty).count();
        if uses >= difficulty.least_uses() && puzzle.blocked().len() >= n as usize / 2 {
            return puzzle;
        }
    }
}

/// Blocks all but a random solution, then frees each square that reasoning can do without.
fn block_until_solvable(n: u32, difficulty: Difficulty, rng: &mut Rng) -> Puzzle {
    let solution = thin_out_solution(n, n as usize, rng);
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
        let freed = blocked.swap_remove(place);
        if solve_by_reasoning(&board(&blocked), difficulty).is_none() {
            blocked.push(freed);
        }
    }
    board(&blocked)
}

/// A board with some queens of a random solution, which may have others too. `n` must be a valid
/// size from 4 up.
pub fn generate_challenge(n: u32, rng: &mut Rng) -> Puzzle {
    let queens = thin_out_solution(n, (n as usize * CHALLENGE_PERCENT + 50) / 100, rng);
    Puzzle::new(n, queens, Vec::new()).expect("the size is valid")
}

/// A board with `placed` random queens that do not attack each other, which may or may not have a
/// solution. `n` must be a valid size. It has fewer queens only where that many do not fit.
pub fn generate_started(n: u32, placed: usize, rng: &mut Rng) -> Puzzle {
    let placed = placed.min(if matches!(n, 2 | 3) { n - 1 } else { n } as usize);
    let queens = scatter(n, placed, rng).unwrap_or_else(|| thin_out_solution(n, placed, rng));
    Puzzle::new(n, queens, Vec::new()).expect("the size is valid")
}

/// Draws each queen evenly from the safe squares, unless those run out.
fn scatter(n: u32, placed: usize, rng: &mut Rng) -> Option<Vec<Square>> {
    const DRAWS: usize = 2000;
    // On a large board one attempt goes much like another.
    let attempts = (100_000 / n).clamp(1, 20);
    let attempt = |_| {
        let mut held = Held::new(n);
        let (mut rows, mut columns): (Vec<u32>, Vec<u32>) = ((0..n).collect(), (0..n).collect());
        let place_one = |_| {
            let square_at = |(row, column)| Square { row: rows[row], column: columns[column] };
            let places = std::iter::repeat_with(|| (rng.below(rows.len()), rng.below(rows.len())))
                .take(DRAWS)
                .find(|&places| held.attackers(square_at(places)) == 0)?;
            let square = square_at(places);
            held.toggle(square);
            rows.swap_remove(places.0);
            columns.swap_remove(places.1);
            Some(square)
        };
        (0..placed).map(place_one).collect()
    };
    (0..attempts).find_map(attempt)
}

/// Keeps `placed` queens of a random solution: the only way to get a nearly full board.
fn thin_out_solution(n: u32, placed: usize, rng: &mut Rng) -> Vec<Square> {
    let settings = Settings { strategy: Strategy::Repair, seed: rng.bits(), unlimited: true };
    let mut solver = Solver::new(&Puzzle::empty(n).expect("the size is valid"), &settings);
    solver.finish();
    let mut queens = solver.placed();
    rng.shuffle(&mut queens);
    queens.truncate(placed);
    queens
}
