//! The walk through a puzzle's solutions: depth first, several nodes at a time, with a guide that
//! cuts off barren branches when solutions stop coming.

use super::guide::Guide;
use super::lanes;
use super::node::{Node, Verdict};
use crate::sumdoku::{Grid, Puzzle};

/// Nodes to a round. It is the same on every CPU, so that the walk is too.
pub const ROUND_NODES: usize = 16;
const ROUND_SWEEPS: u32 = 2;
/// Nodes without a solution before the guide is called: they take about as long as setting it up.
const PATIENCE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Ascending,
    /// Whichever is quickest.
    Any,
}

#[derive(Clone)]
pub struct Walk {
    puzzle: Puzzle,
    order: Order,
    /// Disjoint nodes that hold all the solutions still to come. The last is the next.
    stack: Vec<Node>,
    /// Nodes propagated since the last solution.
    barren: usize,
    guide: Option<Box<Guide>>,
    /// Nodes on their way back to the stack, kept for their memory.
    moved: Vec<Node>,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, order: Order) -> Self {
        let (stack, moved) = (vec![Node::root(puzzle)], Vec::new());
        Self { puzzle: puzzle.clone(), order, stack, barren: 0, guide: None, moved }
    }

    /// Starts again on another puzzle, in the same memory.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.puzzle.clone_from(puzzle);
        self.stack.clear();
        self.stack.push(Node::root(puzzle));
        (self.barren, self.guide) = (0, None);
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn needs_guide(&self) -> bool {
        self.barren > PATIENCE
    }

    /// Does some microseconds of work, which may yield the next solution.
    pub fn step(&mut self) -> Option<Grid> {
        if let Some(solution) = self.take_solution() {
            return Some(solution);
        }
        if self.needs_guide() && !self.ask_guide() {
            return None;
        }
        lanes::propagate(self.next_nodes(ROUND_NODES), ROUND_SWEEPS);
        self.follow_verdicts(ROUND_NODES);
        self.take_solution()
    }

    /// The next solution, if it has been reached.
    pub fn take_solution(&mut self) -> Option<Grid> {
        let solution = self.stack.last().filter(|node| node.verdict == Verdict::Solved)?.grid();
        self.stack.truncate(self.stack.len() - 1);
        self.barren = 0;
        Some(solution)
    }

    /// Up to `most` of the next nodes, to be propagated.
    pub fn next_nodes(&mut self, most: usize) -> &mut [Node] {
        let first = self.stack.len().saturating_sub(most);
        &mut self.stack[first..]
    }

    /// Drops the dead among [`Walk::next_nodes`], and makes a guess in those that need one.
    #[inline]
    pub fn follow_verdicts(&mut self, most: usize) {
        let nodes = self.next_nodes(most);
        let (count, first) =
            (nodes.len(), nodes.iter().position(|node| node.verdict != Verdict::Moving));
        self.barren += count;
        if let Some(first) = first
            && !(first + 1 == count && self.stack[self.stack.len() - 1].verdict == Verdict::Solved)
        {
            self.rebuild_from(self.stack.len() - count + first);
        }
    }

    fn rebuild_from(&mut self, first: usize) {
        let is_guided = self.needs_guide();
        self.moved.clear();
        self.moved.extend_from_slice(&self.stack[first..]);
        self.stack.truncate(first);
        let jumps_queue = |node: &Node| self.order == Order::Any && node.verdict == Verdict::Solved;
        for (place, node) in self.moved.iter().enumerate() {
            match node.verdict {
                Verdict::Dead => {}
                _ if jumps_queue(node) || node.has_empty_cell() => {}
                // Under a guide, guessing ahead would only leave more nodes to refute.
                Verdict::Stuck if !is_guided || place + 1 == self.moved.len() => {
                    let cell = match self.order {
                        Order::Ascending => node.first_open_cell(),
                        Order::Any => node.tightest_open_cell(),
                    };
                    if let Some(cell) = cell {
                        node.push_children(cell, &mut self.stack);
                    }
                }
                _ => self.stack.extend_from_slice(std::slice::from_ref(node)),
            }
        }
        self.stack.extend(self.moved.iter().filter(|node| jumps_queue(node)).cloned());
    }

    /// Gives the guide a step, and says whether the next node is now worth propagating.
    fn ask_guide(&mut self) -> bool {
        let guide = self.guide.get_or_insert_with(|| Box::new(Guide::new(&self.puzzle)));
        if !guide.is_busy() {
            if self.order == Order::Any
                && let Some(place) = self.stack.iter().rposition(|node| guide.vouches_for(node))
            {
                self.stack[place..].rotate_left(1);
            }
            let Some(next) = self.stack.last() else { return false };
            let is_untried = next.verdict == Verdict::Moving && guide.vouches_for_parent(next);
            if is_untried || guide.vouches_for(next) {
                return true;
            }
            guide.examine(next);
        }
        if let Some(guesses) = guide.step() {
            self.stack.retain(|node| !guesses.iter().all(|&guess| node.has_placed(guess)));
        }
        false
    }
}
