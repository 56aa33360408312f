//! Tells a walk which of its guesses lead nowhere, by clause learning.

use super::encoding;
use super::node::{Node, Placement};
use super::sat::{Answer, Solver};
use crate::sumdoku::{Grid, Puzzle};

#[derive(Clone)]
pub struct Guide {
    solver: Solver,
    /// The last solution that the solver found.
    witness: Option<Grid>,
    /// The guesses that the solver is working on.
    question: Option<Vec<Placement>>,
}

impl Guide {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { solver: encoding::solver_for(puzzle), witness: None, question: None }
    }

    pub fn is_busy(&self) -> bool {
        self.question.is_some()
    }

    /// Whether `node` is known to hold a solution.
    pub fn vouches_for(&self, node: &Node) -> bool {
        self.witness.is_some_and(|witness| node.contains(&witness))
    }

    /// Whether all guesses of `node` but the last are known to lead to a solution.
    pub fn vouches_for_parent(&self, node: &Node) -> bool {
        self.witness.is_some() && self.first_doubt(node) == node.guesses().count()
    }

    /// Starts on the earliest guess of `node` that is in doubt, since refuting it removes the most.
    pub fn examine(&mut self, node: &Node) {
        let guesses: Vec<Placement> = node.guesses().take(self.first_doubt(node)).collect();
        self.solver.ask(guesses.iter().copied().map(encoding::placed).collect());
        self.question = Some(guesses);
    }

    /// How many guesses of `node` it takes to part from the witness.
    fn first_doubt(&self, node: &Node) -> usize {
        self.witness.map_or(0, |witness| {
            1 + node.guesses().take_while(|guess| witness[guess.cell] == guess.digit).count()
        })
    }

    /// Works on the question, and may return guesses that no solution makes together.
    pub fn step(&mut self) -> Option<Vec<Placement>> {
        let answer = self.solver.step()?;
        let mut guesses = self.question.take()?;
        let Answer::Unsatisfiable(core) = answer else {
            self.witness = Some(encoding::model(&self.solver));
            return None;
        };
        guesses.retain(|&guess| core.contains(&encoding::placed(guess)));
        Some(guesses)
    }
}
