//! Short arguments: only those deductions that lead to the next digit, or to a dead end.

use super::{Board, Cells, Deduction, Digits, Effect, Pattern, Reasoner, Technique};
use crate::grid::Unit;
use crate::sumdoku::SHAPE;

/// How many possible next digits are compared for the easiest argument.
const DIGITS_COMPARED: usize = 16;
/// The most steps that a person is asked to follow from a supposition to its dead end.
const LONGEST_TRIAL: usize = 10;

/// Applies those of `patterns` that hold, in order.
fn replay(board: &mut Board, patterns: impl IntoIterator<Item = Pattern>) {
    for pattern in patterns {
        if let Some(deduction) = pattern.deduce(board) {
            board.apply(deduction.effect);
        }
    }
}

/// Drops every one of `patterns` that `goal` can do without, and ends the chain with `goal`.
fn trim(start: &Board, patterns: &[Pattern], goal: Deduction) -> Vec<Pattern> {
    let mut board = start.clone();
    let before = |&pattern: &Pattern| {
        let before = board.clone();
        replay(&mut board, [pattern]);
        (before, pattern)
    };
    let history: Vec<_> = patterns.iter().map(before).collect();
    let mut kept = Vec::new();
    for (mut board, pattern) in history.into_iter().rev() {
        replay(&mut board, kept.iter().rev().copied());
        if goal.pattern.deduce(&board) != Some(goal) {
            kept.push(pattern);
        }
    }
    kept.reverse();
    kept.push(goal.pattern);
    kept
}

/// How hard a chain is to follow.
pub fn effort(chain: &[Pattern]) -> usize {
    chain.iter().map(step_effort).sum()
}

/// A rough weight: how hard the pattern is for a person to spot.
fn step_effort(pattern: &Pattern) -> usize {
    match *pattern {
        Pattern::LastDigit { .. } | Pattern::Suppose { .. } => 1,
        Pattern::LastPlace { unit: Unit::Box(_), .. } => 1,
        Pattern::LastPlace { .. } | Pattern::BarredDigit { .. } | Pattern::Sum { .. } => 2,
        Pattern::Locked { .. } => 5,
        Pattern::CrowdedNeighbours { .. } | Pattern::Needed { .. } => 6,
        Pattern::NakedSet { cells, .. } => 3 * cells.len(),
        Pattern::HiddenSet { digits, .. } => 4 * digits.len(),
    }
}

/// All that can be ruled out from a board without placing a digit.
pub struct Eliminations<'a> {
    start: &'a Board,
    board: Board,
    patterns: Vec<Pattern>,
    /// Each digit that became placeable, with the number of `patterns` that came before.
    placements: Vec<(usize, Deduction)>,
}

impl<'a> Eliminations<'a> {
    /// Covers the whole board with one technique at a time, which keeps arguments shallow.
    pub fn new(start: &'a Board) -> Self {
        let mut found =
            Self { start, board: start.clone(), patterns: Vec::new(), placements: Vec::new() };
        loop {
            found.note_placements();
            let mut eliminating = Technique::HARDEST
                .and_easier()
                .filter(|&technique| technique > Technique::LastPlace);
            if found.placements.len() >= DIGITS_COMPARED
                || !eliminating.any(|technique| found.apply_everywhere(technique))
            {
                return found;
            }
        }
    }

    fn apply_everywhere(&mut self, technique: Technique) -> bool {
        let before = self.patterns.len();
        for site in technique.sites() {
            while let Some(deduction) = technique.scan(site, &self.board) {
                self.board.apply(deduction.effect);
                self.patterns.push(deduction.pattern);
            }
        }
        self.patterns.len() > before
    }

    fn note_placements(&mut self) {
        let by_cell = Cells::ALL.iter().map(|cell| Pattern::LastDigit { cell });
        let by_unit = SHAPE.units().flat_map(|unit| {
            Digits::ALL.iter().map(move |digit| Pattern::LastPlace { unit, digit })
        });
        for placement in by_cell.chain(by_unit).filter_map(|pattern| pattern.deduce(&self.board)) {
            if placement.effect != Effect::DeadEnd
                && self.placements.iter().all(|&(_, old)| old != placement)
            {
                self.placements.push((self.patterns.len(), placement));
            }
        }
    }

    /// The easiest chain that ends by placing a digit.
    pub fn to_digit(&self) -> Option<Vec<Pattern>> {
        let chain = |&(count, goal): &(usize, _)| trim(self.start, &self.patterns[..count], goal);
        self.placements.iter().map(chain).min_by_key(|chain| effort(chain))
    }

    /// Where there is no chain to a digit: a trial, after the deductions that it rests on.
    pub fn to_dead_end(&self) -> Option<Vec<Pattern>> {
        let mut trial = Trial::find(&self.board)?.chain;
        let goal = Deduction { pattern: trial.pop()?, effect: Effect::DeadEnd };
        Some(trim(self.start, &[self.patterns.as_slice(), &trial].concat(), goal))
    }
}

/// A candidate that soon leads to a dead end.
pub struct Trial {
    pub removal: Effect,
    /// From the supposition to the dead end.
    chain: Vec<Pattern>,
}

impl Trial {
    /// A short trial after which a digit can be deduced, on a board where no technique applies.
    pub fn find(board: &Board) -> Option<Self> {
        let stalled = Reasoner::stalled(board.clone(), Technique::Sum);
        let mut failures = Vec::new();
        for cell in board.open().iter() {
            for digit in board.candidates(cell).iter() {
                let removal =
                    Effect::Remove { cells: Cells::only(cell), digits: Digits::only(digit) };
                if let Some((patterns, dead_end)) = follow(stalled.clone(), cell, digit) {
                    failures.push((patterns, dead_end, removal));
                }
            }
        }
        // The sort is stable, so equally long ones stay in reading order.
        failures.sort_by_key(|(patterns, ..)| patterns.len());
        failures.into_iter().find_map(|(patterns, dead_end, removal)| {
            let chain = trim(board, &patterns, dead_end);
            let is_useful = chain.len() <= LONGEST_TRIAL && yields_digit(board, removal);
            is_useful.then_some(Self { removal, chain })
        })
    }
}

/// A short chain from supposing `digit` in `cell` to a dead end, if sums and singles reach one.
pub fn refute(board: &Board, cell: usize, digit: u8) -> Option<Vec<Pattern>> {
    let (patterns, dead_end) = follow(Reasoner::new(board.clone(), Technique::Sum), cell, digit)?;
    Some(trim(board, &patterns, dead_end)).filter(|chain| chain.len() <= LONGEST_TRIAL)
}

/// All that follows from a supposition, and the dead end that it comes to.
fn follow(mut reasoner: Reasoner, cell: usize, digit: u8) -> Option<(Vec<Pattern>, Deduction)> {
    let mut patterns = vec![Pattern::Suppose { cell, digit }];
    reasoner.apply(Effect::Place { cell, digit });
    loop {
        let deduction = reasoner.step()?;
        if deduction.effect == Effect::DeadEnd {
            return Some((patterns, deduction));
        }
        patterns.push(deduction.pattern);
    }
}

fn yields_digit(stalled: &Board, removal: Effect) -> bool {
    let mut reasoner = Reasoner::stalled(stalled.clone(), Technique::HARDEST);
    reasoner.apply(removal);
    std::iter::from_fn(|| reasoner.step()).any(|step| matches!(step.effect, Effect::Place { .. }))
}
