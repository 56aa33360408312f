//! Explains why a puzzle has no solution, by clues that clash.

use super::encoding;
use super::node::Placement;
use super::sat::{Answer, Literal, Solver};
use super::steps::search_by_steps;
use crate::sumdoku::{EDGE_COUNT, Glyph, Puzzle};

/// Some of a puzzle's glyphs, by edge, and entered digits, by cell, each in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    pub edges: Vec<usize>,
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Clue {
    Glyph(usize),
    Digit(Placement),
}

impl Clue {
    fn literal(self) -> Literal {
        match self {
            Self::Glyph(edge) => encoding::switch(edge),
            Self::Digit(placement) => encoding::placed(placement),
        }
    }
}

/// Finds clues that have no solution together, but have one as soon as any is taken away.
#[derive(Clone)]
pub struct Clash {
    solver: Solver,
    needed: Vec<Clue>,
    suspects: Vec<Clue>,
    left_out: Option<Clue>,
    done: bool,
    work: u64,
}

search_by_steps!(Clash);

impl Clash {
    pub fn new(puzzle: &Puzzle) -> Self {
        let glyphs = (0..EDGE_COUNT).filter(|&edge| puzzle.glyphs[edge] != Glyph::Missing);
        let suspects: Vec<Clue> = encoding::entered_digits(puzzle)
            .map(Clue::Digit)
            .chain(glyphs.map(Clue::Glyph))
            .collect();
        let mut solver = encoding::solver_with_switches(puzzle);
        solver.ask(suspects.iter().map(|clue| clue.literal()).collect());
        Self { solver, needed: Vec::new(), suspects, left_out: None, done: false, work: 0 }
    }

    /// Once the search is finished, `None` means that the puzzle has a solution.
    pub fn clues(&self) -> Option<Clues> {
        let mut clues = Clues::default();
        for &clue in &self.needed {
            match clue {
                Clue::Glyph(edge) => clues.edges.push(edge),
                Clue::Digit(placement) => clues.cells.push(placement.cell),
            }
        }
        clues.edges.sort_unstable();
        clues.cells.sort_unstable();
        (self.done && !self.needed.is_empty()).then_some(clues)
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn step(&mut self) {
        let Some(answer) = self.solver.step() else { return };
        match (answer, self.left_out) {
            (Answer::Satisfiable, None) => self.suspects.clear(),
            (Answer::Satisfiable, Some(clue)) => {
                self.solver.add(&[clue.literal()]);
                self.needed.push(clue);
            }
            (Answer::Unsatisfiable(core), left_out) => {
                for clue in self.suspects.iter().chain(&left_out) {
                    if matches!(clue, Clue::Glyph(_)) && !core.contains(&clue.literal()) {
                        self.solver.add(&[!clue.literal()]);
                    }
                }
                self.suspects.retain(|clue| core.contains(&clue.literal()));
            }
        }
        self.left_out = self.suspects.pop();
        self.done = self.left_out.is_none();
        self.solver.ask(self.suspects.iter().map(|clue| clue.literal()).collect());
    }
}
