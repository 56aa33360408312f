//! Runs the chosen strategy on a puzzle, within a budget.

mod anneal;
mod climb;
mod divisibility;
mod event;
pub(super) mod exact;
mod model;
pub(super) mod optimiser;
mod overshoot;
pub(super) mod packing;
mod relaxation;
mod scale;
mod scope;
mod shortlist;
pub(super) mod swaps;
pub(super) mod sweep;
mod tempering;
mod timed;

pub use super::score::Answer;
pub use event::Event;
pub use timed::solve;

use super::puzzle::{Placement, Puzzle};
use super::score::{Score, unused};
use crate::rng::Rng;
use crate::search::{Observer, Search};
use anneal::Annealer;
use climb::Climber;
use divisibility::Divisibility;
use model::{Arrangement, Model, mean_and_std_dev};
use optimiser::{Optimiser, Phase};
use std::sync::Arc;

/// The fixed work of plain annealing, and the most that hill climbing may do.
const DEFAULT_MOVES: u64 = 10_000_000;
/// With values that were rounded to steps, a proof counts only if the rounding is at most this
/// share of the error.
const PROOF_TOLERANCE: f64 = 1e-9;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    #[default]
    Optimiser,
    /// Plain annealing by random swaps, to compare with.
    Annealing,
    /// Only swaps that lower the error, to show how a search gets stuck.
    HillClimbing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub strategy: Strategy,
    pub seed: u64,
    /// Go on past the fixed work, until the answer is proved optimal.
    pub unlimited: bool,
    /// An arrangement to start from, which may be partial.
    pub start: Option<Placement>,
    /// Cells that keep their entry of `start`.
    pub locked: Vec<usize>,
    /// The temperature at which plain annealing starts, measured like errors.
    pub temperature: Option<f64>,
}

/// What has been found, proved and spent. Errors are in the model's measure.
#[derive(Clone, Debug)]
pub(super) struct Findings {
    pub best: Arrangement,
    bound: i64,
    /// Whether the exact search has run to its end.
    pub is_exhausted: bool,
    work: u64,
}

impl Findings {
    /// How far `error` is above the bound: at least 1, so that gaps can be divided.
    fn gap(&self, error: i64) -> f64 {
        (error - self.bound).max(1) as f64
    }
}

/// The state of the chosen [`Strategy`].
#[derive(Clone, Debug)]
pub(super) enum Method {
    Optimiser(Box<Optimiser>),
    Annealing(Annealer),
    HillClimbing(Climber),
}

/// A resumable search for the arrangement with the least error.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) model: Arc<Model>,
    /// A full start. The model rounds and may leave entries out, so it can be the better answer.
    start: Option<Arc<Placement>>,
    pub(super) findings: Findings,
    pub(super) method: Method,
    /// The work of annealing or hill climbing; the optimiser knows its own. `None` is no limit.
    moves: Option<u64>,
    pub(super) is_finished: bool,
}

impl Solver {
    /// Entries of `settings.start` that the puzzle does not allow are left out.
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let start = allowed_start(puzzle, settings.start.as_deref().unwrap_or_default());
        let mut locked = vec![None; start.len()];
        for &cell in settings.locked.iter().filter(|&&cell| cell < start.len()) {
            locked[cell] = start[cell];
        }
        let model = Model::new(puzzle, locked);
        let mut rng = Rng::new(settings.seed);
        let best = model.complete(&start, fillers(&model, &mut rng));
        let divisibility = Divisibility::of(&model);
        let has_choice = model.run_starts.len() > 2;
        let bound = if has_choice { divisibility.raise(0) } else { best.error };
        let findings = Findings { best, bound, is_exhausted: !has_choice, work: 0 };
        let rng = Rng::new(rng.bits());
        let method = match settings.strategy {
            Strategy::Optimiser => {
                Method::Optimiser(Box::new(Optimiser::new(&model, divisibility, rng)))
            }
            Strategy::Annealing => {
                let start_temperature = annealing_temperature(&model, settings.temperature);
                let start = findings.best.clone();
                Method::Annealing(Annealer::new(
                    &model,
                    start,
                    start_temperature,
                    DEFAULT_MOVES,
                    rng,
                ))
            }
            Strategy::HillClimbing => {
                Method::HillClimbing(Climber::new(&model, findings.best.clone()))
            }
        };
        let is_full = puzzle.empty_cells().all(|cell| start[cell].is_some());
        Self {
            puzzle: Arc::new(puzzle.clone()),
            model: Arc::new(model),
            start: is_full.then(|| Arc::new(start)),
            findings,
            method,
            moves: (!settings.unlimited).then_some(DEFAULT_MOVES),
            is_finished: false,
        }
    }

    /// Plain annealing cooled over `moves` moves, for comparisons at equal time.
    pub fn annealing(puzzle: &Puzzle, seed: u64, moves: u64) -> Self {
        let settings = Settings { strategy: Strategy::Annealing, seed, ..Settings::default() };
        Self { moves: Some(moves), ..Self::new(puzzle, &settings) }.cooled_over(moves)
    }

    /// Sets the length of plain annealing's first cooling. While work is left, longer ones follow.
    pub fn cooled_over(mut self, moves: u64) -> Self {
        if let Method::Annealing(annealer) = &mut self.method {
            annealer.length = moves;
        }
        self
    }

    /// The best arrangement so far.
    pub fn answer(&self) -> Answer {
        let scored = |placement: Placement| {
            let cells = self.puzzle.filled(&placement);
            (Score::of(self.puzzle.shape(), &cells), placement, cells)
        };
        let found = scored(self.model.placement(self.findings.best.ranks.iter().copied()));
        let start = self.start.as_deref().cloned().map(scored);
        let (Score { error, target, .. }, placement, cells) =
            start.filter(|start| start.0.error < found.0.error).unwrap_or(found);
        let is_precise =
            self.model.rounding() as f64 <= PROOF_TOLERANCE * self.findings.best.error as f64;
        let is_proved = self.is_bound_met() && self.model.is_complete && is_precise;
        let optimal = error == 0.0 || is_proved || self.model.slot_count() == 0;
        let bound = if optimal { error } else { self.bound().min(error) };
        let unused = unused(&self.puzzle, &placement);
        Answer { placement, cells, error, bound, target, unused, optimal }
    }

    /// The arrangement being worked on. While the optimiser rebuilds it, it has empty cells.
    pub fn current(&self) -> Placement {
        self.model.placement(self.current_ranks())
    }

    pub(super) fn current_ranks(&self) -> Vec<Option<u32>> {
        let full = |grid: &Arrangement| grid.ranks.iter().copied().map(Some).collect();
        let ranks = match &self.method {
            _ if self.is_finished => None,
            Method::Optimiser(optimiser) => optimiser.current(&self.model),
            Method::Annealing(Annealer { grid, .. })
            | Method::HillClimbing(Climber { grid, .. }) => Some(full(&grid.current)),
        };
        ranks.unwrap_or_else(|| full(&self.findings.best))
    }

    /// The temperature of annealing, or the lowest of a tempering, measured like errors.
    pub fn temperature(&self) -> Option<f64> {
        let temperature = match &self.method {
            Method::Annealing(annealer) => annealer.temperature,
            Method::Optimiser(optimiser) => match &optimiser.phase {
                Phase::Temper(tempering) if !self.is_finished => tempering.temperature,
                _ => return None,
            },
            Method::HillClimbing(_) => return None,
        };
        Some(self.model.real(temperature))
    }

    /// The bound in the puzzle's measure, cut short to a few digits.
    pub(super) fn bound(&self) -> f64 {
        const DIGITS: usize = 7;
        if !self.model.is_complete {
            return 0.0;
        }
        let bound = self.model.real((self.findings.bound - self.model.rounding()).max(0) as f64);
        // Printing first rounds away the last bits, by which 2 may have come out as 1.99….
        let text = format!("{bound:.13e}");
        let (digits, exponent) = text.split_once('e').unwrap_or(("0", "0"));
        format!("{digits:.*}e{exponent}", DIGITS + 1).parse().unwrap_or(0.0)
    }

    fn exact(&self) -> Option<&exact::Exact> {
        if let Method::Optimiser(optimiser) = &self.method {
            optimiser.exact.as_ref()
        } else {
            None
        }
    }

    /// How many values the exact search has tried, and how many of them are on its branch.
    pub fn exact_counts(&self) -> (u64, usize) {
        self.exact().map_or((0, 0), |exact| (exact.nodes, exact.branch().count()))
    }

    fn work_limit(&self) -> Option<u64> {
        self.moves.map(|moves| match &self.method {
            Method::Optimiser(optimiser) => optimiser.fixed_work(&self.model),
            _ => moves,
        })
    }

    /// Whether the strategy has no move left to try.
    pub(super) fn is_stuck(&self) -> bool {
        match &self.method {
            Method::HillClimbing(climber) => climber.is_stuck(),
            Method::Annealing(_) | Method::Optimiser(_) => false,
        }
    }

    pub(super) fn is_bound_met(&self) -> bool {
        self.findings.best.error <= self.findings.bound + self.model.rounding()
    }
}

impl Search for Solver {
    type Event = Event;

    fn advance<O: Observer<Event>>(&mut self, budget: u64, observer: &mut O) {
        let end = self.findings.work.saturating_add(budget);
        while !self.is_finished && self.findings.work < end {
            let work_left =
                self.work_limit().unwrap_or(u64::MAX).saturating_sub(self.findings.work);
            if work_left == 0 || self.is_bound_met() || self.is_stuck() {
                self.is_finished = true;
                let _ = observer.wants_pause_after(|| Event::Finished);
                return;
            }
            let model = &*self.model;
            let findings = &mut self.findings;
            let is_paused = match &mut self.method {
                Method::Optimiser(optimiser) if optimiser.is_proving() => {
                    optimiser.prove(model, findings, observer)
                }
                Method::Optimiser(optimiser) => {
                    let event = optimiser.advance(model, findings, work_left);
                    event.is_some_and(|event| observer.wants_pause_after(|| event))
                }
                Method::Annealing(annealer) if annealer.is_cold() => {
                    annealer.reheat(model, findings.best.clone(), 2 * findings.work);
                    observer.wants_pause_after(|| Event::Heated)
                }
                Method::Annealing(annealer) => {
                    let moves = annealer.moves;
                    let enough = findings.bound + model.rounding();
                    let is_paused = annealer.run_at_temperature(model, enough, observer);
                    findings.work += annealer.moves - moves;
                    findings.best.keep_if_better(&annealer.best);
                    is_paused
                }
                Method::HillClimbing(climber) => {
                    let event = climber.step(model);
                    findings.work += model.values.len() as u64;
                    findings.best.keep_if_better(&climber.grid.current);
                    observer.wants_pause_after(|| event)
                }
            };
            if is_paused {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn work(&self) -> u64 {
        self.findings.work + self.exact().map_or(0, |exact| exact.work)
    }

    fn progress(&self) -> Option<f64> {
        let share = |limit: u64| (self.findings.work as f64 / limit as f64).min(1.0);
        if self.is_finished { Some(1.0) } else { self.work_limit().map(share) }
    }
}

/// The error that the largest or the smallest values force, without any search, for testing that
/// bound on its own. It may be too high by the rounding of values that have no common step.
pub fn forced_error(puzzle: &Puzzle) -> f64 {
    let model = Model::new(puzzle, vec![None; puzzle.shape().cell_count()]);
    let applies = model.is_complete && model.slot_count() > 0;
    if applies { model.real(overshoot::bound(&model).0 as f64) } else { 0.0 }
}

/// `start` without what is in a given's cell, beyond the list, or used for a second time.
fn allowed_start(puzzle: &Puzzle, start: &[Option<usize>]) -> Placement {
    let mut is_used = vec![false; puzzle.list().len()];
    let mut allowed = vec![None; puzzle.shape().cell_count()];
    for cell in puzzle.empty_cells() {
        let entry = start.get(cell).copied().flatten();
        allowed[cell] = entry.filter(|&entry| is_used.get(entry) == Some(&false));
        allowed[cell].inspect(|&entry| is_used[entry] = true);
    }
    allowed
}

/// All ranks in random order, those in the middle first, so that outliers start as spares.
fn fillers(model: &Model, rng: &mut Rng) -> impl Iterator<Item = u32> + use<> {
    let count = model.values.len() as u32;
    let margin = model.spare_count() as u32 / 8;
    let mut middle: Vec<u32> = (margin..count - margin).collect();
    rng.shuffle(&mut middle);
    middle.into_iter().chain(0..margin).chain(count - margin..count)
}

/// Where plain annealing starts: at `temperature`, or half the list's standard deviation.
fn annealing_temperature(model: &Model, temperature: Option<f64>) -> f64 {
    let default = 0.5 * model.side() as f64 * mean_and_std_dev(model.values.iter().copied()).1;
    let start = temperature.map_or(default, |temperature| temperature / model.real(1.0));
    // Beyond these limits, every uphill move is refused or every one is taken.
    start.clamp(1e-30, 1e30)
}
