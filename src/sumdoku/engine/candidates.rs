//! True candidates: the digits that each cell holds in some solution.

use super::encoding;
use super::node::Placement;
use super::sat::{Answer, Solver};
use super::steps::search_by_steps;
use super::walk::{Order, Walk};
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle};

/// Steps spent on listing solutions, which is enough to list all of most contest puzzles'.
const LISTING_STEPS: u64 = 200;

#[derive(Clone)]
pub struct TrueCandidates {
    puzzle: Puzzle,
    stage: Stage,
    masks: [u16; CELL_COUNT],
    work: u64,
}

#[derive(Clone)]
enum Stage {
    Listing(Box<Walk>),
    /// Asking for a solution with this placement. Those before it are settled.
    Probing(Box<Solver>, Placement),
    Done,
}

search_by_steps!(TrueCandidates);

impl TrueCandidates {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stage = Stage::Listing(Box::new(Walk::new(puzzle, Order::Any)));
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
            Stage::Listing(walk) if walk.is_exhausted() => Stage::Done,
            Stage::Listing(walk) if self.work > LISTING_STEPS || walk.needs_guide() => {
                self.probe_from(0, Box::new(encoding::solver_for(&self.puzzle)))
            }
            Stage::Listing(mut walk) => {
                if let Some(solution) = walk.step() {
                    self.confirm(solution);
                }
                Stage::Listing(walk)
            }
            Stage::Probing(mut solver, probe) => match solver.step() {
                None => Stage::Probing(solver, probe),
                Some(Answer::Unsatisfiable(core)) if core.is_empty() => Stage::Done,
                Some(answer) => {
                    if answer == Answer::Satisfiable {
                        self.confirm(encoding::model(&solver));
                        // Steer the next solution towards digits that are still unconfirmed.
                        for placement in placements() {
                            let literal = encoding::placed(placement);
                            let is_known = self.is_confirmed(placement);
                            solver.prefer(if is_known { !literal } else { literal });
                        }
                    }
                    self.probe_from(probe.cell * 9 + usize::from(probe.digit), solver)
                }
            },
            Stage::Done => Stage::Done,
        };
    }

    fn confirm(&mut self, solution: Grid) {
        for (mask, digit) in self.masks.iter_mut().zip(solution) {
            *mask |= 1 << (digit - 1);
        }
    }

    fn is_confirmed(&self, Placement { cell, digit }: Placement) -> bool {
        self.masks[cell] & 1 << (digit - 1) != 0
    }

    fn probe_from(&self, settled: usize, mut solver: Box<Solver>) -> Stage {
        match placements().skip(settled).find(|&placement| !self.is_confirmed(placement)) {
            Some(probe) => {
                solver.ask(vec![encoding::placed(probe)]);
                Stage::Probing(solver, probe)
            }
            None => Stage::Done,
        }
    }
}

fn placements() -> impl Iterator<Item = Placement> {
    (0..CELL_COUNT * 9).map(|index| Placement { cell: index / 9, digit: (index % 9) as u8 + 1 })
}
