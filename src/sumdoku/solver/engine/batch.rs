//! Solves many puzzles at once, with different puzzles in different lanes.

use super::enumerator::Enumerator;
use super::lanes;
use super::node::Node;
use super::tree::{Order, ROUND_NODES, Tree};
use crate::sumdoku::{Grid, Puzzle};

/// Puzzles under way at once: a multiple of every vector width, and few enough to stay in cache.
const ACTIVE_PUZZLES: usize = 32;
/// The passes of one round of propagation. Most contest puzzles take two rounds.
const PASSES: u32 = 4;
/// After this many nodes a puzzle is handed to an enumerator, which can call the prover.
const MOST_NODES: usize = 200;

struct Active {
    /// Where the puzzle is in the batch.
    place: usize,
    tree: Tree,
    nodes: usize,
}

/// [`smallest`](super::smallest) for each puzzle, on one thread.
pub fn smallest_of_each(puzzles: &[Puzzle]) -> Vec<Option<Grid>> {
    let mut answers = vec![None; puzzles.len()];
    let mut waiting = 0..puzzles.len();
    let start = |place| Active {
        place,
        tree: Tree::new(&Node::root(&puzzles[place]), Order::Ascending),
        nodes: 0,
    };
    let mut active: Vec<Active> = waiting.by_ref().take(ACTIVE_PUZZLES).map(start).collect();
    while !active.is_empty() {
        // The last few puzzles take over the lanes that the others have left.
        let share = (ROUND_NODES / active.len()).max(1);
        lanes::propagate(active.iter_mut().flat_map(|one| one.tree.next_nodes(share)), PASSES);
        active.retain_mut(|one| {
            one.tree.prune_and_branch(share);
            one.nodes += share;
            if let Some(solution) = one.tree.take_solution() {
                answers[one.place] = Some(solution);
            } else if one.tree.next_node().is_some() {
                if one.nodes < MOST_NODES {
                    return true;
                }
                answers[one.place] =
                    Enumerator::take_over(&puzzles[one.place], one.tree.clone()).next();
            }
            let Some(place) = waiting.next() else { return false };
            one.tree.restart(&Node::root(&puzzles[place]));
            one.place = place;
            one.nodes = 0;
            true
        });
    }
    answers
}
