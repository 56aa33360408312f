//! Depth-first search that propagates the next several nodes side by side.

use super::branching::Brancher;
use super::lanes;
use super::node::{Node, State};
use crate::sumdoku::Grid;

/// How many nodes one round propagates. It is the same on every CPU, so that the search is too.
pub const ROUND_NODES: usize = 16;
const ROUND_PASSES: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Smallest first, when read row by row.
    Ascending,
    /// Whichever is quickest.
    Any,
}

#[derive(Clone)]
pub struct Tree {
    /// Disjoint nodes that hold all the solutions still to come. The last is the next.
    stack: Vec<Node>,
    /// Without one, guesses go row by row, so that solutions ascend.
    brancher: Option<Box<Brancher>>,
    /// Scratch space for rebuilding the top of the stack, kept to save allocations.
    moved: Vec<Node>,
}

impl Tree {
    pub fn new(root: &Node, order: Order) -> Self {
        let brancher = (order == Order::Any).then(|| Box::new(Brancher::new()));
        let mut tree = Self { stack: Vec::new(), brancher, moved: Vec::new() };
        tree.restart(root);
        tree
    }

    /// Starts again from `root`, in the same memory and with what was learnt about guessing.
    #[inline]
    pub fn restart(&mut self, root: &Node) {
        self.stack.clear();
        self.stack.extend_from_slice(std::slice::from_ref(root));
        if let Some(brancher) = &mut self.brancher {
            brancher.read_glyphs(root);
        }
    }

    pub fn order(&self) -> Order {
        if self.brancher.is_some() { Order::Any } else { Order::Ascending }
    }

    /// `None` once the search is over.
    pub fn next_node(&self) -> Option<&Node> {
        self.stack.last()
    }

    /// The next solution, if it has been reached.
    pub fn take_solution(&mut self) -> Option<Grid> {
        let solution = self.next_node().filter(|node| node.state == State::Solved)?.grid();
        self.stack.truncate(self.stack.len() - 1);
        Some(solution)
    }

    /// Propagates up to `most` of the next nodes, and then prunes and branches.
    pub fn run_round(&mut self, most: usize) {
        lanes::propagate(self.next_nodes(most), ROUND_PASSES);
        self.prune_and_branch(most);
    }

    /// Up to `most` of the next nodes, to be propagated.
    pub fn next_nodes(&mut self, most: usize) -> &mut [Node] {
        let first = self.stack.len().saturating_sub(most);
        &mut self.stack[first..]
    }

    /// Drops the dead ends among [`Tree::next_nodes`], and makes a guess in those that need one.
    #[inline]
    pub fn prune_and_branch(&mut self, most: usize) {
        let end = self.stack.len();
        let must_move = |&place: &usize| match self.stack[place].state {
            State::Changing => false,
            State::Solved => place + 1 < end,
            State::Stuck | State::Dead => true,
        };
        if let Some(first) = (end.saturating_sub(most)..end).find(must_move) {
            self.rebuild_from(first);
        }
    }

    fn rebuild_from(&mut self, first: usize) {
        self.moved.clear();
        self.moved.extend_from_slice(&self.stack[first..]);
        self.stack.truncate(first);
        let is_unordered = self.order() == Order::Any;
        let goes_first = |node: &&Node| is_unordered && node.state == State::Solved;
        for node in &self.moved {
            if let Some(brancher) = &mut self.brancher
                && node.state != State::Changing
            {
                brancher.record(node);
            }
            match node.state {
                State::Dead => {}
                _ if goes_first(&node) => {}
                State::Changing | State::Solved => {
                    self.stack.extend_from_slice(std::slice::from_ref(node));
                }
                State::Stuck => {
                    let cell = match &self.brancher {
                        Some(brancher) => brancher.choose(node),
                        None => node.first_open_cell(),
                    };
                    if let Some(cell) = cell {
                        node.push_children(cell, &mut self.stack);
                    }
                }
            }
        }
        self.stack.extend(self.moved.iter().filter(goes_first));
    }

    /// Of the `most` next nodes, makes the nearest that is `wanted` the very next, if the order
    /// allows that.
    pub fn promote(&mut self, most: usize, wanted: impl Fn(&Node) -> bool) {
        if self.order() == Order::Any {
            let nodes = self.next_nodes(most);
            if let Some(place) = nodes.iter().rposition(wanted) {
                nodes.swap(place, nodes.len() - 1);
            }
        }
    }

    pub fn prune(&mut self, is_hopeless: impl Fn(&Node) -> bool) {
        self.stack.retain(|node| !is_hopeless(node));
    }
}
