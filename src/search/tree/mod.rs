//! The search tree, grown from the kinds of a run's steps.
//!
//! A node is a guess. Every node is kept while the tree is small enough to draw whole. Beyond that
//! only the current path is, with the size of each finished subtree that hangs from it, so memory
//! grows with the depth and never with the length of the run.

mod layout;

use super::StepKind;
pub use layout::{NodeShape, NodeState, TreeNode, TreeView};

/// The most nodes and the greatest depth of a tree that is drawn whole.
const MAX_WHOLE_NODES: usize = 300;
const MAX_WHOLE_DEPTH: usize = 32;
/// The most finished subtrees that are told apart under one node.
const MAX_FOLDS: usize = 4;

#[derive(Clone, Debug)]
struct Node<E> {
    parent: usize,
    depth: usize,
    step: u64,
    /// `None` for the root.
    guess: Option<E>,
    /// Those met at this very node.
    dead_ends: u64,
}

/// A node of the current path.
#[derive(Clone, Debug)]
struct PathNode<E> {
    node: Node<E>,
    /// Its place among all nodes, in the order in which they were made.
    index: usize,
    /// Where its finished subtrees start in [`Tree::folds`].
    first_fold: usize,
}

/// One or more finished subtrees.
#[derive(Clone, Debug)]
struct Fold<E> {
    /// The step of the first guess in it.
    step: u64,
    /// The guess at its top, if it is a single subtree.
    guess: Option<E>,
    nodes: u64,
    dead_ends: u64,
}

impl<E> Fold<E> {
    fn absorb(&mut self, later: &Self) {
        self.nodes += later.nodes;
        self.dead_ends += later.dead_ends;
    }
}

#[derive(Clone, Debug)]
pub struct Tree<E> {
    /// From the root down; never empty.
    path: Vec<PathNode<E>>,
    folds: Vec<Fold<E>>,
    /// Every node, parents first, or none once there are too many.
    whole: Vec<Node<E>>,
    is_solved: bool,
}

impl<E: Clone> Default for Tree<E> {
    fn default() -> Self {
        let root = Node { parent: 0, depth: 0, step: 0, guess: None, dead_ends: 0 };
        let path = vec![PathNode { node: root.clone(), index: 0, first_fold: 0 }];
        Self { path, folds: Vec::new(), whole: vec![root], is_solved: false }
    }
}

impl<E: Clone> Tree<E> {
    /// How many guesses are in force.
    #[inline]
    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    #[inline]
    pub fn record(&mut self, kind: StepKind, step: u64, event: &E) {
        match kind {
            StepKind::Guess => self.descend(step, event),
            StepKind::DeadEnd => self.mark_dead_end(),
            StepKind::Backtrack => self.ascend(),
            StepKind::Restart => (0..self.depth()).for_each(|_| self.ascend()),
            StepKind::Solution => self.is_solved = true,
            StepKind::Plain | StepKind::Improvement => {}
        }
    }

    fn descend(&mut self, step: u64, event: &E) {
        let parent = self.path[self.depth()].index;
        let depth = self.path.len();
        let node = Node { parent, depth, step, guess: Some(event.clone()), dead_ends: 0 };
        let index = self.whole.len();
        if (1..MAX_WHOLE_NODES).contains(&index) && depth <= MAX_WHOLE_DEPTH {
            self.whole.push(node.clone());
        } else {
            self.whole.clear();
        }
        self.path.push(PathNode { node, index, first_fold: self.folds.len() });
    }

    fn mark_dead_end(&mut self) {
        let depth = self.depth();
        let on_path = &mut self.path[depth];
        on_path.node.dead_ends += 1;
        if let Some(node) = self.whole.get_mut(on_path.index) {
            node.dead_ends += 1;
        }
    }

    fn ascend(&mut self) {
        let Some(PathNode { node, first_fold, .. }) = self.path.pop_if(|last| last.node.depth > 0)
        else {
            return;
        };
        let Node { step, guess, dead_ends, .. } = node;
        let mut finished = Fold { step, guess, nodes: 1, dead_ends };
        self.folds.drain(first_fold..).for_each(|below| finished.absorb(&below));
        self.folds.push(finished);
        let oldest = self.path[self.depth()].first_fold;
        if self.folds.len() - oldest > MAX_FOLDS {
            let second = self.folds.remove(oldest + 1);
            self.folds[oldest].absorb(&second);
            self.folds[oldest].guess = None;
        }
    }
}
