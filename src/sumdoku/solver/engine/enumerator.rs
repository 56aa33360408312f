//! Lists a puzzle's solutions: a tree search that, when solutions stop coming, has the
//! prover find out which of its guesses lead nowhere.

use super::clue::{Clue, Placement};
use super::node::{Node, State};
use super::prover::{Finding, Prover, ROUNDS_PER_CONFLICT};
use super::tree::{Order, ROUND_NODES, Tree};
use crate::sumdoku::{Grid, Puzzle};

/// Rounds without a solution before the prover is called. It is called sooner when guesses go row
/// by row, since those are poorer.
const ASCENDING_PATIENCE: u32 = 60;
const ANY_ORDER_PATIENCE: u32 = 800;

#[derive(Clone)]
pub struct Enumerator {
    puzzle: Puzzle,
    tree: Tree,
    rounds_without_solution: u32,
    /// The latest solution that the tree or the prover has found.
    witness: Option<Grid>,
    prover: Option<Box<Prover>>,
    /// The guesses that the prover is working on.
    doubted: Option<Vec<Placement>>,
}

impl Enumerator {
    pub fn new(puzzle: &Puzzle, order: Order) -> Self {
        let tree = Tree::new(&Node::root(puzzle), order);
        let puzzle = puzzle.clone();
        Self {
            puzzle,
            tree,
            rounds_without_solution: 0,
            witness: None,
            prover: None,
            doubted: None,
        }
    }

    /// Takes over an ascending `tree` of `puzzle` that has got nowhere by itself.
    pub fn take_over(puzzle: &Puzzle, tree: Tree) -> Self {
        Self {
            tree,
            rounds_without_solution: ASCENDING_PATIENCE,
            ..Self::new(puzzle, Order::Ascending)
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.tree.next_node().is_none()
    }

    /// Does some microseconds of work, which may yield the next solution.
    pub fn step(&mut self) -> Option<Grid> {
        if self.tree.next_node()?.state != State::Solved {
            self.rounds_without_solution = self.rounds_without_solution.wrapping_add(1);
            match self.tree.order() {
                Order::Ascending if self.rounds_without_solution > ASCENDING_PATIENCE => {
                    self.step_behind_prover()
                }
                Order::Any if self.rounds_without_solution > ANY_ORDER_PATIENCE => {
                    self.step_beside_prover()
                }
                _ => self.tree.run_round(ROUND_NODES),
            }
        }
        let solution = self.tree.take_solution()?;
        self.rounds_without_solution = 0;
        self.witness = Some(solution);
        Some(solution)
    }

    /// The tree makes no guess in a node until the prover has found a solution there.
    fn step_behind_prover(&mut self) {
        let Some(next) = self.tree.next_node() else { return };
        // Propagating a new node once is much cheaper than asking the prover, and often refutes it.
        let is_untried = next.state == State::Changing
            && self.witness.is_some()
            && self.first_doubt(next) >= next.guesses().len();
        if self.doubted.is_none() && (is_untried || self.holds_witness(next)) {
            self.tree.run_round(1);
        } else {
            self.consult(Prover::step);
        }
    }

    /// Our tree and the prover's SAT solver take turns. The prover's own tree would only repeat
    /// ours.
    fn step_beside_prover(&mut self) {
        let Some(next) = self.tree.next_node() else { return };
        if self.holds_witness(next) {
            self.tree.run_round(1);
            self.follow_witness();
        } else if self.rounds_without_solution.is_multiple_of(ROUNDS_PER_CONFLICT + 1) {
            self.consult(Prover::step_solver);
        } else {
            self.tree.run_round(ROUND_NODES);
        }
    }

    fn holds_witness(&self, node: &Node) -> bool {
        self.witness.as_ref().is_some_and(|witness| node.contains(witness))
    }

    fn follow_witness(&mut self) {
        if let Some(witness) = &self.witness {
            self.tree.promote(usize::MAX, |node| node.contains(witness));
        }
    }

    /// The place, from 1, of the first guess of `node` that differs from the witness; 0 without
    /// one.
    fn first_doubt(&self, node: &Node) -> usize {
        self.witness.as_ref().map_or(0, |witness| {
            1 + node.guesses().take_while(|guess| witness[guess.cell] == guess.digit).count()
        })
    }

    /// Has the prover `work` on the next node's earliest guess that is in doubt, since refuting
    /// that one removes the most.
    fn consult(&mut self, work: fn(&mut Prover) -> Option<Finding>) {
        let Some(next) = self.tree.next_node() else { return };
        let doubted: Vec<Placement> = next.guesses().take(self.first_doubt(next)).collect();
        let prover = self.prover.get_or_insert_with(|| Box::new(Prover::with_clues(&self.puzzle)));
        if self.doubted.as_ref() != Some(&doubted) {
            prover.ask(doubted.iter().copied().map(Clue::Digit).collect());
            self.doubted = Some(doubted);
        }
        let Some(finding) = work(prover) else { return };
        self.doubted = None;
        match finding {
            Finding::Solution(witness) => {
                self.witness = Some(witness);
                self.follow_witness();
            }
            Finding::Clash(clues) => self.tree.prune(|node| {
                clues
                    .iter()
                    .all(|&clue| matches!(clue, Clue::Digit(guess) if node.has_placed(guess)))
            }),
        }
    }
}

impl Iterator for Enumerator {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        while !self.is_exhausted() {
            if let Some(solution) = self.step() {
                return Some(solution);
            }
        }
        None
    }
}
