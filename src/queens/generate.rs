//! Random boards with some queens already placed.

use super::solver::board::Held;
use super::{Puzzle, Settings, Solver, Square, Strategy};
use crate::rng::Rng;
use crate::search::Search;

/// The share of a solution's queens that a challenge gives away, in percent.
const CHALLENGE_PERCENT: usize = 30;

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
pub(super) fn thin_out_solution(n: u32, placed: usize, rng: &mut Rng) -> Vec<Square> {
    let settings = Settings { strategy: Strategy::Repair, seed: rng.bits(), unlimited: true };
    let mut solver = Solver::new(&Puzzle::empty(n).expect("the size is valid"), &settings);
    solver.finish();
    let mut queens = solver.placed();
    rng.shuffle(&mut queens);
    queens.truncate(placed);
    queens
}
