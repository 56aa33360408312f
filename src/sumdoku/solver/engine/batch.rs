//! Solves many puzzles at once, with different puzzles in different lanes.

use super::lanes;
use super::node::Node;
use super::tree::{Order, ROUND_NODES, Tree};
use super::walk::Walk;
use crate::sumdoku::{Grid, Puzzle};

/// Puzzles under way at once: a multiple of every vector width, and few enough to stay in cache.
const SEATS: usize = 32;
/// Passes between two looks at the verdicts. Most contest puzzles take two such rounds.
const PASSES: u32 = 4;
/// After this many nodes a puzzle leaves its seat, for a walk that can call the prover.
const SEAT_NODES: usize = 200;

struct Seat {
    /// Where the puzzle is in the batch.
    place: usize,
    tree: Tree,
    nodes: usize,
}

/// [`smallest`](super::smallest) for each puzzle, on one thread.
pub fn smallest_of_each(puzzles: &[Puzzle]) -> Vec<Option<Grid>> {
    let mut answers = vec![None; puzzles.len()];
    let mut waiting = 0..puzzles.len();
    let new_seat = |place| Seat {
        place,
        tree: Tree::new(&Node::root(&puzzles[place]), Order::Ascending),
        nodes: 0,
    };
    let mut seats: Vec<Seat> = waiting.by_ref().take(SEATS).map(new_seat).collect();
    while !seats.is_empty() {
        // The last few puzzles take over the lanes that the others have left.
        let share = (ROUND_NODES / seats.len()).max(1);
        lanes::propagate(seats.iter_mut().flat_map(|seat| seat.tree.next_nodes(share)), PASSES);
        seats.retain_mut(|seat| {
            seat.tree.follow_verdicts(share);
            seat.nodes += share;
            if let Some(solution) = seat.tree.take_solution() {
                answers[seat.place] = Some(solution);
            } else if seat.tree.next_node().is_some() {
                if seat.nodes < SEAT_NODES {
                    return true;
                }
                answers[seat.place] = Walk::rescue(&puzzles[seat.place], seat.tree.clone()).next();
            }
            let Some(place) = waiting.next() else { return false };
            seat.tree.restart(&Node::root(&puzzles[place]));
            (seat.place, seat.nodes) = (place, 0);
            true
        });
    }
    answers
}
