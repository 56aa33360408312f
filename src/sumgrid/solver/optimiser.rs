//! The optimiser: which method works when.
//!
//! A short annealing gives a first answer, and the relaxation a bound. The rest of the work is
//! shared between sweeps, annealing and the exact search, by how each is faring.

use super::anneal::{Annealer, Cooling, Partners};
use super::beam::{Style, Sweep};
use super::divisibility::Divisibility;
use super::exact::Exact;
use super::model::{Arrangement, Model, spread};
use super::relaxation::Relaxation;
use super::{Event, Findings};
use crate::rng::Rng;

const MOST_BOUNDING_WORK: u64 = 4_000_000;
/// With more slots than this, the exact search has no hope of ending.
const MOST_SLOTS_TO_PROVE: usize = 24;
/// Sweeps double in width from the narrowest. More sweeps then gain as much as wider ones would.
const NARROWEST: usize = 32;
const DOUBLINGS: u32 = 5;

#[derive(Clone, Debug)]
enum Task {
    /// With the grid as its last step left it.
    Anneal(Annealer, Vec<u32>),
    Bound(Relaxation),
    Sweep(Sweep),
    /// The exact search, until this much work has gone into it.
    Prove(u64),
}

/// How often a method has run, and for how much work.
#[derive(Clone, Copy, Debug, Default)]
struct Effort {
    runs: u32,
    work: u64,
}

/// What came of one piece of a task.
struct Piece {
    work: u64,
    event: Option<Event>,
    is_last: bool,
}

#[derive(Clone, Debug)]
pub struct Optimiser {
    task: Option<Task>,
    is_task_over: bool,
    annealing: Effort,
    bounding: Effort,
    sweeping: Effort,
    proving: Effort,
    /// The least error that annealing has reached by itself.
    annealed: i64,
    /// The total at which the relaxation does best.
    relaxed_total: Option<i64>,
    exact: Option<Exact>,
    divisibility: Divisibility,
    rng: Rng,
}

impl Optimiser {
    pub fn new(divisibility: Divisibility, rng: Rng) -> Self {
        Self {
            task: None,
            is_task_over: false,
            annealing: Effort::default(),
            bounding: Effort::default(),
            sweeping: Effort::default(),
            proving: Effort::default(),
            annealed: i64::MAX,
            relaxed_total: None,
            exact: None,
            divisibility,
            rng,
        }
    }

    pub fn sweeps(&self) -> u32 {
        self.sweeping.runs
    }

    pub fn stage(&self) -> &'static str {
        match self.task {
            None => "Starting",
            Some(Task::Anneal(..)) => "Swapping close values",
            Some(Task::Bound(_)) => "Finding a bound",
            Some(Task::Sweep(_)) => "Levelling unit by unit",
            Some(Task::Prove(_)) => "Searching exhaustively",
        }
    }

    /// The grid being worked on. A partial grid is swapped into the best one, to keep it full.
    pub fn current(&self, best: &Arrangement) -> Vec<u32> {
        let filled = match (&self.task, &self.exact) {
            (Some(Task::Anneal(annealer, _)), _) => return annealer.current.ranks.clone(),
            (Some(Task::Sweep(sweep)), _) if !self.is_task_over => sweep.leader(),
            (Some(Task::Prove(_)), Some(exact)) => exact.branch().collect(),
            _ => Vec::new(),
        };
        let mut ranks = best.ranks.clone();
        for (slot, rank) in filled {
            match ranks.iter().position(|&held| held == rank) {
                Some(holder) => ranks.swap(slot, holder),
                None => ranks[slot] = rank,
            }
        }
        ranks
    }

    /// Does one short piece of work. `work_left` is what the whole search may still spend.
    pub fn advance(
        &mut self,
        model: &Model,
        findings: &mut Findings,
        work_left: u64,
    ) -> Option<Event> {
        let Some(task) = self.task.as_mut().filter(|_| !self.is_task_over) else {
            (self.task, self.is_task_over) =
                (Some(self.next_task(model, findings, work_left)), false);
            return None;
        };
        let (effort, piece) = match task {
            Task::Anneal(annealer, shown) => {
                let piece = anneal(annealer, shown, model, findings);
                if piece.is_last {
                    self.annealed = self.annealed.min(annealer.least_error);
                }
                (&mut self.annealing, piece)
            }
            Task::Bound(relaxation) => {
                let work = relaxation.pivot(model);
                findings.bound = findings.bound.max(self.divisibility.raise(relaxation.bound));
                let is_last = relaxation.is_solved || self.bounding.work > MOST_BOUNDING_WORK;
                self.relaxed_total = Some(relaxation.total());
                if is_last && model.slot_count() <= MOST_SLOTS_TO_PROVE {
                    let prices = (relaxation.bound > 0).then(|| relaxation.prices.clone());
                    self.exact =
                        Some(Exact::new(model, &findings.best, prices, self.divisibility.grain));
                }
                (
                    &mut self.bounding,
                    Piece { work, event: is_last.then_some(Event::Bounded), is_last },
                )
            }
            Task::Sweep(under_way) => {
                (&mut self.sweeping, sweep(under_way, model, &mut findings.best))
            }
            Task::Prove(until) => {
                let piece =
                    prove(self.exact.as_mut()?, *until - self.proving.work, model, findings);
                (&mut self.proving, piece)
            }
        };
        effort.work += piece.work;
        effort.runs += u32::from(piece.is_last);
        findings.work += piece.work;
        self.is_task_over = piece.is_last;
        piece.event
    }

    fn next_task(&mut self, model: &Model, findings: &mut Findings, work_left: u64) -> Task {
        let best = &findings.best;
        if self.annealing.runs == 0 {
            return self.next_annealing(model, best, work_left);
        }
        if self.bounding.runs == 0 {
            return Task::Bound(Relaxation::new(model, best));
        }
        let searching = (self.annealing.work + self.sweeping.work) as f64;
        let proving_ratio = if model.slot_count() <= 16 { 6.0 } else { 0.1 };
        if self.exact.is_some()
            && self.sweeping.runs > 2
            && (self.proving.work as f64) < proving_ratio * searching
        {
            return Task::Prove(
                self.proving.work + (self.proving.work / 4).clamp(50_000, 2_000_000),
            );
        }
        let gap = (best.error - findings.bound) as f64;
        let sweeping_share = match gap / (self.annealed - findings.bound) as f64 {
            ..0.5 => 0.99,
            ..1.0 => 0.4,
            _ => 0.1,
        };
        if self.sweeping.runs > DOUBLINGS && self.sweeping.work as f64 >= sweeping_share * searching
        {
            return self.next_annealing(model, best, work_left);
        }
        let style = Style {
            width: NARROWEST << self.sweeping.runs.min(DOUBLINGS),
            // The error that is left lies in some twenty units.
            temperature: gap / (15.0 + 10.0 * self.rng.unit()),
            pin_beyond: [Some(2.0), None, Some(1.2), Some(3.0)][self.sweeping.runs as usize % 4],
        };
        let (sweep, work) = Sweep::new(model, best, style, &mut self.rng);
        self.sweeping.work += work;
        findings.work += work;
        Task::Sweep(sweep)
    }

    /// Runs grow longer, vary in heat, and every other one is held at the relaxation's total.
    fn next_annealing(&mut self, model: &Model, best: &Arrangement, work_left: u64) -> Task {
        let (slots, runs) = (model.slot_count() as u64, self.annealing.runs as usize);
        let moves = (2 * self.annealing.work).clamp(3_000 * slots.min(200), 20_000 * slots);
        let (_, deviation) = spread(best.ranks.iter().map(|&rank| model.value(rank)));
        let [lower, _, upper] = model.quartiles(&best.ranks);
        // Hot enough to move outliers, and cold enough for the gaps between ordinary values.
        let gap = (0.6 * (upper - lower) as f64).min(deviation).max(0.5) / slots as f64;
        let cooling = Cooling {
            from: [0.5, 0.7, 0.2, 0.1, 0.25][runs % 5] * deviation.max(0.5) * model.side() as f64,
            to: 0.3 * gap * model.side() as f64,
            moves: moves.min(work_left),
            total: self.relaxed_total.filter(|_| runs % 2 == 1),
        };
        let rng = Rng::new(self.rng.bits());
        Task::Anneal(
            Annealer::new(model, best.clone(), Partners::Close, cooling, rng),
            best.ranks.clone(),
        )
    }
}

/// A watcher sees a step for each eighth of the cooling, and several more while the search is young.
fn anneal(
    annealer: &mut Annealer,
    shown: &mut Vec<u32>,
    model: &Model,
    findings: &mut Findings,
) -> Piece {
    let eighth = |annealer: &Annealer| (annealer.progress() * 8.0) as u32;
    let (moves, earlier) = (annealer.moves, eighth(annealer));
    annealer.run_batch(model, &mut findings.best, |_, error| error <= findings.bound);
    let work = annealer.moves - moves;
    let is_early_step = findings.work == moves && annealer.moves.is_power_of_two();
    let is_step =
        is_early_step || eighth(annealer) > earlier || findings.best.error <= findings.bound;
    let event = is_step.then(|| {
        let before = std::mem::replace(shown, annealer.current.ranks.clone());
        let slots = (0..before.len()).filter(|&slot| shown[slot] != before[slot]).collect();
        Event::Cooled { slots, temperature: annealer.temperature }
    });
    Piece { work, event, is_last: annealer.is_cold() }
}

fn sweep(sweep: &mut Sweep, model: &Model, best: &mut Arrangement) -> Piece {
    if !sweep.is_over() {
        let (work, filled) = sweep.advance();
        return Piece { work, event: filled.map(Event::Filled), is_last: false };
    }
    let better = sweep.result(model).filter(|result| result.error < best.error);
    let event = Some(Event::Swept { improved: better.is_some() });
    if let Some(better) = better {
        *best = better;
    }
    Piece { work: 10 * model.slot_count() as u64, event, is_last: true }
}

fn prove(exact: &mut Exact, work_left: u64, model: &Model, findings: &mut Findings) -> Piece {
    let before = findings.best.error;
    let work = exact.explore(model, &mut findings.best);
    if exact.is_exhausted() {
        (findings.bound, findings.is_exhausted) = (findings.best.error, true);
    }
    let (improved, is_last) =
        (findings.best.error < before, work >= work_left || exact.is_exhausted());
    let event = (improved || is_last).then_some(Event::Explored { nodes: exact.nodes, improved });
    Piece { work, event, is_last }
}
