//! True candidates: the digits that each cell holds in some solution.

use super::clue::{Clue, Placement};
use super::enumerator::Enumerator;
use super::prover::{Finding, Prover};
use super::steps::search_by_steps;
use super::tree::Order;
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle};

/// Listing this many solutions is quicker than a question for each candidate, and is enough for
/// nearly every contest puzzle.
const LISTED_SOLUTIONS: u32 = 200;

/// Finds the digits that each cell holds in some solution.
#[derive(Clone)]
pub struct TrueCandidates {
    puzzle: Puzzle,
    stage: Stage,
    masks: [u16; CELL_COUNT],
    work: u64,
}

#[derive(Clone)]
enum Stage {
    Listing {
        enumerator: Box<Enumerator>,
        listed: u32,
    },
    /// Asking for a solution with `probe`. The placements before it are settled.
    Probing {
        prover: Box<Prover>,
        probe: Placement,
    },
    Done,
}

search_by_steps!(TrueCandidates);

impl TrueCandidates {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stage =
            Stage::Listing { enumerator: Box::new(Enumerator::new(puzzle, Order::Any)), listed: 0 };
        Self { puzzle: puzzle.clone(), stage, masks: [0; CELL_COUNT], work: 0 }
    }

    /// The digits confirmed so far, with bit `d - 1` for `d`. Without a solution, all stay 0.
    pub fn masks(&self) -> [u16; CELL_COUNT] {
        self.masks
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn step(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Listing { enumerator, .. } if enumerator.is_exhausted() => Stage::Done,
            Stage::Listing { listed, .. } if listed == LISTED_SOLUTIONS => {
                self.probe_from(0, Box::new(Prover::with_clues(&self.puzzle)))
            }
            Stage::Listing { mut enumerator, mut listed } => {
                if let Some(solution) = enumerator.step() {
                    self.confirm(solution);
                    listed += 1;
                }
                Stage::Listing { enumerator, listed }
            }
            Stage::Probing { prover, probe } => self.pursue(prover, probe),
            Stage::Done => Stage::Done,
        };
    }

    fn pursue(&mut self, mut prover: Box<Prover>, probe: Placement) -> Stage {
        // One solution can confirm many candidates, the more so the less it repeats the earlier
        // ones.
        prover.favour(|placement| !self.is_confirmed(placement));
        match prover.step() {
            None => return Stage::Probing { prover, probe },
            Some(Finding::Solution(solution)) => self.confirm(solution),
            Some(Finding::Clash(_)) => prover.rule_out(probe),
        }
        self.probe_from(probe.cell * 9 + usize::from(probe.digit), prover)
    }

    fn confirm(&mut self, solution: Grid) {
        for (mask, digit) in self.masks.iter_mut().zip(solution) {
            *mask |= 1 << (digit - 1);
        }
    }

    fn is_confirmed(&self, Placement { cell, digit }: Placement) -> bool {
        self.masks[cell] & 1 << (digit - 1) != 0
    }

    fn probe_from(&self, settled: usize, mut prover: Box<Prover>) -> Stage {
        let placement = |index| Placement { cell: index / 9, digit: (index % 9) as u8 + 1 };
        let mut unsettled = (settled..CELL_COUNT * 9).map(placement);
        match unsettled.find(|&placement| !self.is_confirmed(placement)) {
            Some(probe) => {
                prover.ask(vec![Clue::Digit(probe)]);
                Stage::Probing { prover, probe }
            }
            None => Stage::Done,
        }
    }
}
