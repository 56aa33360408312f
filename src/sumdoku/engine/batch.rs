//! Solves many puzzles at once, with different puzzles in different lanes.

use super::lanes;
use super::walk::{Order, ROUND_NODES, Walk};
use crate::sumdoku::{Grid, Puzzle};

/// Puzzles under way at once: a multiple of every vector width, and few enough to stay in cache.
const SEATS: usize = 32;
/// Sweeps between two looks at the verdicts. Most contest puzzles take two such rounds.
const SWEEPS: u32 = 4;

/// A walk, and the place of its puzzle in the batch.
type Seat = (Walk, usize);

/// [`smallest`](super::smallest) for each puzzle, on one thread.
pub fn smallest_of_each(puzzles: &[Puzzle]) -> Vec<Option<Grid>> {
    let mut answers = vec![None; puzzles.len()];
    let mut waiting = puzzles.iter().zip(0..);
    let first = waiting.by_ref().take(SEATS);
    let mut seats: Vec<Seat> =
        first.map(|(puzzle, place)| (Walk::new(puzzle, Order::Ascending), place)).collect();
    while !seats.is_empty() {
        // The last few puzzles take over the lanes that the others have left.
        let share = (ROUND_NODES / seats.len()).max(1);
        lanes::propagate(seats.iter_mut().flat_map(|(walk, _)| walk.next_nodes(share)), SWEEPS);
        seats.retain_mut(|(walk, place)| {
            walk.follow_verdicts(share);
            let mut solution = walk.take_solution();
            while solution.is_none() && walk.needs_guide() && !walk.is_exhausted() {
                solution = walk.step();
            }
            if solution.is_none() && !walk.is_exhausted() {
                return true;
            }
            answers[*place] = solution;
            let Some((puzzle, next_place)) = waiting.next() else { return false };
            walk.restart(puzzle);
            *place = next_place;
            true
        });
    }
    answers
}
