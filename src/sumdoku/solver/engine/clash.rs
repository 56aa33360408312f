//! Explains why a puzzle has no solution, by clues that clash: a minimal unsatisfiable subset.
//!
//! Clues are dropped one at a time while the rest still clash. Done blindly, that strips away the
//! easy contradiction and leaves a large one that is hard to prove. So each attempt has a small
//! allowance of work, and one that runs out goes to the back of the queue with a larger one.

use super::clue::{Clue, Placement};
use super::prover::{Finding, Prover};
use super::steps::search_by_steps;
use crate::sumdoku::{Grid, Puzzle, SHAPE};
use std::collections::VecDeque;

const FIRST_ALLOWANCE: u64 = 5;
const ALLOWANCE_GROWTH: u64 = 12;
/// The allowance for an attempt to drop many clues at once, which is made only once.
const GROUP_ALLOWANCE: u64 = 6;

/// Some of a puzzle's glyphs, by edge, and entered digits, by cell, each in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    pub edges: Vec<usize>,
    pub cells: Vec<usize>,
}

/// What an attempt tries to do without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Omission {
    Nothing,
    AllGlyphs,
    Box(usize),
    One(Clue),
}

impl Omission {
    fn covers(self, clue: Clue) -> bool {
        match self {
            Self::Nothing => false,
            Self::AllGlyphs => matches!(clue, Clue::Glyph(_)),
            Self::Box(index) => SHAPE.box_of(clue.cell()) == index,
            Self::One(omitted) => omitted == clue,
        }
    }
}

/// Finds clues that have no solution together, but have one as soon as any is taken away.
#[derive(Clone)]
pub struct Clash {
    prover: Prover,
    /// Clues that the clash cannot do without.
    needed: Vec<Clue>,
    /// The clues not yet known to be needed. Together with `needed` they clash.
    suspects: Vec<Clue>,
    /// Each with its allowance of steps. The first is under way.
    attempts: VecDeque<(Omission, u64)>,
    attempt_steps: u64,
    /// The last solution found. The next is often much like it.
    witness: Option<Grid>,
    work: u64,
}

search_by_steps!(Clash);

impl Clash {
    pub fn new(puzzle: &Puzzle) -> Self {
        let suspects: Vec<Clue> = Clue::all_of(puzzle).collect();
        // Dropping whole boxes first makes for a clash that is compact on the board.
        let groups = [Omission::AllGlyphs].into_iter().chain((0..9).map(Omission::Box));
        let mut attempts = VecDeque::from([(Omission::Nothing, u64::MAX)]);
        attempts.extend(groups.map(|group| (group, GROUP_ALLOWANCE)));
        attempts.extend(suspects.iter().map(|&clue| (Omission::One(clue), FIRST_ALLOWANCE)));
        let mut prover = Prover::without_clues(puzzle);
        prover.ask(suspects.clone());
        Self {
            prover,
            needed: Vec::new(),
            suspects,
            attempts,
            attempt_steps: 0,
            witness: None,
            work: 0,
        }
    }

    /// `None` if the puzzle has a solution, and until the search is finished.
    pub fn clues(&self) -> Option<Clues> {
        let mut clues = Clues::default();
        for &clue in &self.needed {
            let (list, index) = match clue {
                Clue::Glyph(edge) => (&mut clues.edges, edge),
                Clue::Digit(placement) => (&mut clues.cells, placement.cell),
            };
            list.insert(list.partition_point(|&other| other < index), index);
        }
        (self.is_done() && !self.needed.is_empty()).then_some(clues)
    }

    fn is_done(&self) -> bool {
        self.attempts.is_empty()
    }

    fn step(&mut self) {
        let Some(&(omission, allowance)) = self.attempts.front() else { return };
        self.attempt_steps += 1;
        if let Some(witness) = &self.witness {
            self.prover.favour(|Placement { cell, digit }| witness[cell] == digit);
        }
        match (self.prover.step(), omission) {
            (None, _) if self.attempt_steps < allowance => return,
            (None, Omission::One(_)) => {
                self.attempts.push_back((omission, allowance.saturating_mul(ALLOWANCE_GROWTH)));
            }
            (Some(Finding::Clash(core)), _) => self.narrow_to(core),
            (Some(Finding::Solution(_)), Omission::Nothing) => self.suspects.clear(),
            (Some(Finding::Solution(witness)), Omission::One(clue)) => {
                self.witness = Some(witness);
                self.suspects.retain(|&suspect| suspect != clue);
                self.needed.push(clue);
                self.prover.require(clue);
            }
            _ => {}
        }
        self.start_next_attempt();
    }

    fn narrow_to(&mut self, core: Vec<Clue>) {
        // A core keeps the order of the question.
        let mut kept = core.iter().peekable();
        for suspect in &self.suspects {
            if let (None, &Clue::Glyph(edge)) = (kept.next_if_eq(&suspect), suspect) {
                self.prover.forget_glyph(edge);
            }
        }
        self.suspects = core;
    }

    fn start_next_attempt(&mut self) {
        self.attempt_steps = 0;
        self.attempts.pop_front();
        while let Some(&(omission, _)) = self.attempts.front() {
            let mut rest = self.suspects.clone();
            rest.retain(|&clue| !omission.covers(clue));
            if rest.len() < self.suspects.len() {
                return self.prover.ask(rest);
            }
            self.attempts.pop_front();
        }
    }
}
