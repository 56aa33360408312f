//! Random boards with some queens already placed.

pub(super) mod levels;

use super::solver::board::Held;
use super::{Puzzle, Settings, Solver, Square, Strategy};
use crate::rng::Rng;
use crate::search::clock;
use crate::slicing::pause_at;

/// The share of a solution's queens that a challenge gives away, in percent.
const CHALLENGE_PERCENT: usize = 30;
/// How often scattering queens is tried on a small board.
const MOST_ATTEMPTS: u32 = 20;
/// A large board gets fewer attempts, since there one goes much like another.
const ROWS_FOR_ALL_ATTEMPTS: u32 = 100_000;
/// After this many attacked squares in a row, the safe ones are taken to have run out.
const DRAWS_FOR_A_QUEEN: usize = 2000;

/// A board with some queens of a random solution, which may have others too. `n` must be a valid
/// size from 4 up.
pub async fn generate_challenge(n: u32, rng: &mut Rng) -> Puzzle {
    let queens = thin_out_solution(n, (n as usize * CHALLENGE_PERCENT + 50) / 100, rng).await;
    Puzzle::new(n, queens, Vec::new()).expect("the size is valid")
}

/// The most queens that fit on a board of size `n` without attacking each other.
pub(super) fn most_queens(n: u32) -> usize {
    (if matches!(n, 2 | 3) { n - 1 } else { n }) as usize
}

/// A board with `placed` random queens that do not attack each other, which may or may not have a
/// solution. `n` must be a valid size. It has fewer queens only where that many do not fit.
pub async fn generate_started(n: u32, placed: usize, rng: &mut Rng) -> Puzzle {
    let placed = placed.min(most_queens(n));
    let board = |queens| Puzzle::new(n, queens, Vec::new()).expect("the size is valid");
    for _ in 0..(ROWS_FOR_ALL_ATTEMPTS / n).clamp(1, MOST_ATTEMPTS) {
        if let Some(queens) = scatter(n, placed, rng).await {
            return board(queens);
        }
    }
    board(thin_out_solution(n, placed, rng).await)
}

/// Draws each queen evenly from the safe squares, unless those run out.
async fn scatter(n: u32, placed: usize, rng: &mut Rng) -> Option<Vec<Square>> {
    let mut held = Held::new(n);
    let mut queens = Vec::new();
    let mut rows: Vec<u32> = (0..n).collect();
    let mut columns: Vec<u32> = (0..n).collect();
    while queens.len() < placed {
        pause_at(queens.len(), placed).await;
        let square_at = |(row, column)| Square { row: rows[row], column: columns[column] };
        let places = std::iter::repeat_with(|| (rng.below(rows.len()), rng.below(rows.len())))
            .take(DRAWS_FOR_A_QUEEN)
            .find(|&places| held.attackers(square_at(places)) == 0)?;
        let square = square_at(places);
        held.toggle(square);
        rows.swap_remove(places.0);
        columns.swap_remove(places.1);
        queens.push(square);
    }
    Some(queens)
}

/// Keeps `placed` queens of a random solution: the only way to get a nearly full board.
async fn thin_out_solution(n: u32, placed: usize, rng: &mut Rng) -> Vec<Square> {
    let settings = Settings { strategy: Strategy::Repair, seed: rng.bits(), unlimited: true };
    let mut solver = Solver::new(&Puzzle::empty(n).expect("the size is valid"), &settings);
    clock::run(&mut solver).await;
    let mut queens = solver.placed();
    rng.shuffle(&mut queens);
    queens.truncate(placed);
    queens
}
