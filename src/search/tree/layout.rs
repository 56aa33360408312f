//! Where each shape of a search tree is drawn.

use super::{Fold, MAX_FOLDS, Node, PathNode, Tree};
use serde::Serialize;

/// The most rows below the root of a folded tree, and how many of the last are never joined.
const MAX_FOLDED_ROWS: usize = 10;
const SEPARATE_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NodeShape {
    /// One guess, or the root.
    Single,
    /// Finished subtrees.
    Fold,
    /// Several guesses in a row on the current path.
    Chain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NodeState {
    Finished,
    OnPath,
    /// The end of the path.
    Current,
    Solution,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// An earlier node; the root is its own parent.
    pub parent: usize,
    /// The middle of the shape, from 0 to [`TreeView::columns`].
    pub x: f64,
    pub row: usize,
    pub shape: NodeShape,
    pub state: NodeState,
    /// The step of its first guess.
    pub step: u64,
    /// Empty for the root, and where there is no one guess at the top.
    pub label: String,
    /// Over all shapes, these two add up to the run's counts.
    pub guesses: u64,
    pub dead_ends: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TreeView {
    pub nodes: Vec<TreeNode>,
    pub columns: usize,
    pub rows: usize,
    pub folded: bool,
}

/// A row of a folded tree: a stretch of the path, and the subtrees finished before it.
struct Row<'a, E> {
    path: &'a [PathNode<E>],
    folds: &'a [Fold<E>],
}

impl<E: Clone> Tree<E> {
    /// `later` is this tree further on in the run. If that is whole, nodes are placed as
    /// they will be then, so that none moves as the tree grows.
    pub fn view(&self, later: &Self, label: &dyn Fn(&E) -> String) -> TreeView {
        let label = |guess: &Option<E>| guess.as_ref().map(label).unwrap_or_default();
        let mut view = match (self.whole.len(), later.whole.len()) {
            (0, _) => self.folded_view(&label),
            (now, then) if then > now => self.whole_view(&later.whole, &label),
            _ => self.whole_view(&self.whole, &label),
        };
        if let Some(end) = view.nodes.iter_mut().rfind(|node| node.state == NodeState::OnPath) {
            end.state = if self.is_solved { NodeState::Solution } else { NodeState::Current };
        }
        view
    }

    fn whole_view(&self, room: &[Node<E>], label: &dyn Fn(&Option<E>) -> String) -> TreeView {
        let (places, columns) = places_of(room);
        let shape = |(node, x): (&Node<E>, f64)| TreeNode {
            parent: node.parent,
            x,
            row: node.depth,
            shape: NodeShape::Single,
            state: NodeState::Finished,
            step: node.step,
            label: label(&node.guess),
            guesses: u64::from(node.depth > 0),
            dead_ends: node.dead_ends,
        };
        let mut nodes: Vec<TreeNode> = self.whole.iter().zip(places).map(shape).collect();
        self.path.iter().for_each(|on_path| nodes[on_path.index].state = NodeState::OnPath);
        let rows = room.iter().map(|node| node.depth).max().unwrap_or(0) + 1;
        TreeView { nodes, columns, rows, folded: false }
    }

    /// The path runs down the last column, with the finished subtrees to its left.
    fn folded_view(&self, label: &dyn Fn(&Option<E>) -> String) -> TreeView {
        let path_x = MAX_FOLDS as f64 + 0.5;
        let mut nodes = Vec::new();
        let mut parent = 0;
        for (row, Row { path, folds }) in self.rows().into_iter().enumerate() {
            let mut folds = folds.to_vec();
            if path.len() > 1 && !folds.is_empty() {
                // These hang at different depths, which the row cannot show.
                folds.split_off(1).iter().for_each(|later| folds[0].absorb(later));
                folds[0].guess = None;
            }
            nodes.extend(folds.iter().enumerate().map(|(place, fold)| TreeNode {
                parent,
                x: path_x - (folds.len() - place) as f64,
                row,
                shape: if fold.nodes == 1 { NodeShape::Single } else { NodeShape::Fold },
                state: NodeState::Finished,
                step: fold.step,
                label: label(&fold.guess),
                guesses: fold.nodes,
                dead_ends: fold.dead_ends,
            }));
            let Some(PathNode { node: first, .. }) = path.first() else { continue };
            let is_chain = path.len() > 1;
            nodes.push(TreeNode {
                parent,
                x: path_x,
                row,
                shape: if is_chain { NodeShape::Chain } else { NodeShape::Single },
                state: NodeState::OnPath,
                step: first.step,
                label: if is_chain { String::new() } else { label(&first.guess) },
                guesses: if row == 0 { 0 } else { path.len() as u64 },
                dead_ends: path.iter().map(|on_path| on_path.node.dead_ends).sum(),
            });
            parent = nodes.len() - 1;
        }
        TreeView { nodes, columns: MAX_FOLDS + 1, rows: MAX_FOLDED_ROWS + 1, folded: true }
    }

    /// Shortens a long path by joining the neighbouring rows with the least hanging from them.
    fn rows(&self) -> Vec<Row<'_, E>> {
        // Row `depth` holds the children of the path node above it; the last may have none on the
        // path.
        let fold_start = |depth: usize| match depth.checked_sub(1) {
            Some(above) => {
                self.path.get(above).map_or(self.folds.len(), |on_path| on_path.first_fold)
            }
            None => 0,
        };
        let folds = |from: usize, to: usize| &self.folds[fold_start(from)..fold_start(to)];
        let size = |depth| folds(depth, depth + 1).iter().map(|fold| fold.nodes).sum::<u64>();
        let mut rows: Vec<(usize, u64)> = (0..=self.path.len()).map(|d| (d, size(d))).collect();
        while rows.len() > MAX_FOLDED_ROWS + 1 {
            let lightest = (1..rows.len() - SEPARATE_ROWS - 1)
                .min_by_key(|&row| rows[row].1 + rows[row + 1].1)
                .unwrap_or(1);
            rows[lightest].1 += rows.remove(lightest + 1).1;
        }
        let ends = rows.iter().skip(1).map(|row| row.0).chain([self.path.len() + 1]);
        let row = |(&(from, _), to): (&(usize, u64), usize)| Row {
            path: &self.path[from..to.min(self.path.len())],
            folds: folds(from, to),
        };
        rows.iter().zip(ends).map(row).collect()
    }
}

/// Gives each leaf a column and centres each parent over its leaves. Also returns the columns.
fn places_of<E>(nodes: &[Node<E>]) -> (Vec<f64>, usize) {
    let mut leaves = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1);
        if index > 0 {
            leaves[node.parent] += leaves[index];
        }
    }
    let mut column = 0;
    let place = |index: usize| {
        let x = column as f64 + leaves[index] as f64 / 2.0;
        column += usize::from(nodes.get(index + 1).is_none_or(|next| next.parent != index));
        x
    };
    ((0..nodes.len()).map(place).collect(), leaves[0])
}
