//! Decides whether some clues have a solution, by two methods in turn.
//!
//! A tree search is the faster on most questions, and clause learning on most of the rest. Sharing
//! the time between them takes about twice as long as the better one alone, and is slow only where
//! both are.

use super::clue::{Clue, Placement};
use super::encoding;
use super::node::Node;
use super::sat::{Literal, Satisfiability, Solver};
use super::tree::{Order, ROUND_NODES, Tree};
use crate::sumdoku::{EDGE_COUNT, Glyph, Grid, Puzzle};

/// Rounds that the tree runs alone before the SAT solver is set up, and before it is asked.
const ROUNDS_BEFORE_SETUP: u32 = 200;
const ROUNDS_BEFORE_ASKING: u32 = 40;
/// A conflict of the SAT solver takes about as long as this many rounds of the tree.
pub const ROUNDS_PER_CONFLICT: u32 = 8;

pub enum Finding {
    Solution(Grid),
    /// These clues of the question leave no solution.
    Clash(Vec<Clue>),
}

#[derive(Clone)]
pub struct Prover {
    glyphs: [Glyph; EDGE_COUNT],
    /// What holds in every question, for the tree.
    root: Node,
    /// The same as literals, as far as the SAT solver has not been given them yet.
    facts: Vec<Literal>,
    question: Vec<Clue>,
    steps: u32,
    tree: Tree,
    solver: Option<Box<Solver>>,
    solver_has_question: bool,
}

impl Prover {
    /// A prover that takes none of the puzzle's clues for granted.
    pub fn without_clues(puzzle: &Puzzle) -> Self {
        let root = Node::root(&Puzzle::BLANK);
        Self {
            glyphs: puzzle.glyphs,
            root,
            facts: Vec::new(),
            question: Vec::new(),
            steps: 0,
            tree: Tree::new(&root, Order::Any),
            solver: None,
            solver_has_question: false,
        }
    }

    pub fn with_clues(puzzle: &Puzzle) -> Self {
        let mut prover = Self::without_clues(puzzle);
        Clue::all_of(puzzle).for_each(|clue| prover.require(clue));
        prover
    }

    /// Adds `clue` to every later question.
    pub fn require(&mut self, clue: Clue) {
        apply(clue, &self.glyphs, &mut self.root);
        self.facts.push(encoding::literal(clue));
    }

    /// Promises that no later question has the glyph of `edge`.
    pub fn forget_glyph(&mut self, edge: usize) {
        self.facts.push(!encoding::literal(Clue::Glyph(edge)));
    }

    /// Keeps `placement` out of every later solution.
    pub fn rule_out(&mut self, placement: Placement) {
        self.root.remove(placement);
        self.facts.push(!encoding::literal(Clue::Digit(placement)));
    }

    pub fn ask(&mut self, question: Vec<Clue>) {
        let mut root = self.root;
        question.iter().for_each(|&clue| apply(clue, &self.glyphs, &mut root));
        self.tree.restart(&root);
        self.question = question;
        self.steps = 0;
        self.solver_has_question = false;
    }

    /// Leans the search towards a solution with `wanted` placements.
    pub fn favour(&mut self, wanted: impl Fn(Placement) -> bool) {
        const MOST_CHILDREN: usize = 9;
        self.tree.promote(MOST_CHILDREN, |node| node.guesses().next_back().is_some_and(&wanted));
    }

    /// Works on the question for some microseconds.
    pub fn step(&mut self) -> Option<Finding> {
        self.steps = self.steps.wrapping_add(1);
        let head_start =
            if self.solver.is_some() { ROUNDS_BEFORE_ASKING } else { ROUNDS_BEFORE_SETUP };
        if self.steps > head_start && self.steps.is_multiple_of(ROUNDS_PER_CONFLICT + 1) {
            return self.step_solver();
        }
        self.tree.run_round(ROUND_NODES);
        if self.tree.next_node().is_none() {
            return Some(Finding::Clash(self.question.clone()));
        }
        self.tree.take_solution().map(Finding::Solution)
    }

    /// Works on the question by clause learning alone.
    pub fn step_solver(&mut self) -> Option<Finding> {
        let solver = self.solver.get_or_insert_with(|| {
            Box::new(encoding::solver(&self.glyphs, &std::mem::take(&mut self.facts)))
        });
        if !std::mem::replace(&mut self.solver_has_question, true) {
            self.facts.drain(..).for_each(|fact| solver.add(&[fact]));
            solver.ask(self.question.iter().copied().map(encoding::literal).collect());
        }
        Some(match solver.step()? {
            Satisfiability::Satisfiable => Finding::Solution(encoding::model(solver)),
            Satisfiability::Unsatisfiable(core) => {
                let is_in_core = |&clue: &Clue| core.contains(&encoding::literal(clue));
                Finding::Clash(self.question.iter().copied().filter(is_in_core).collect())
            }
        })
    }
}

fn apply(clue: Clue, glyphs: &[Glyph; EDGE_COUNT], root: &mut Node) {
    match clue {
        Clue::Glyph(edge) => root.add_glyph(edge, glyphs[edge]),
        Clue::Digit(placement) => root.place(placement),
    }
}
