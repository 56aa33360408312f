//! The optimiser works in turns. A turn lays out a grid by one method, cools it by annealing, and
//! keeps it if it is the best so far. This file runs a turn, and `turns.rs` chooses the next.

mod proving;
mod race;
mod shares;
mod turns;

use super::anneal::{Annealer, Cooling, Partners};
use super::divisibility::Divisibility;
use super::exact::{self, Exact};
use super::model::{Arrangement, Model};
use super::packing::{Odds, Packing};
use super::relaxation::Relaxation;
use super::sweep::Sweep;
use super::{Event, Findings, overshoot};
use crate::rng::Rng;
use crate::search::Unwatched;
use race::Race;
use shares::{Method, Shares};
use std::sync::Arc;

/// The fixed work, in units that each take about as long as an annealing move.
const WORK: u64 = 10_000_000;
/// The same where it includes a race or the exact search.
const LONG_WORK: u64 = 18_000_000;
const MOST_BOUNDING_WORK: u64 = 4_000_000;

/// The part of a turn that is under way.
#[derive(Clone, Debug)]
pub enum Task {
    /// No turn has begun, or the last has ended.
    Idle,
    Bound(Relaxation),
    /// The relaxation's grid is about to be cooled.
    Round(Arrangement),
    /// Building the tables for a packing.
    Tabulate(Odds),
    Pack(Packing),
    Sweep(Sweep),
    Anneal(Annealer, Seen),
    /// The exact search, until this much work has gone into it.
    Prove(u64),
}

/// An annealing as a watcher last saw it.
#[derive(Clone, Debug)]
pub struct Seen {
    ranks: Vec<u32>,
    moves: u64,
    swaps: u64,
}

impl Seen {
    fn of(Annealer { grid, moves, .. }: &Annealer) -> Self {
        Self { ranks: grid.current.ranks.clone(), moves: *moves, swaps: grid.swaps }
    }
}

/// Who a turn counts for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    /// The first annealing, the bound and the exact search.
    Nobody,
    Race,
    Method(Method),
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    owner: Owner,
    /// The search's work and best error when the turn began.
    work_before: u64,
    error_before: i64,
}

#[derive(Clone, Debug)]
pub struct Optimiser {
    pub task: Task,
    /// Whether it has the longer work, however well it goes.
    is_long: bool,
    /// How many turns have ended.
    pub turns: u32,
    turn: Turn,
    shares: Shares,
    race: Option<Race>,
    /// The tables of the race's packings.
    race_odds: Option<Arc<Odds>>,
    /// The search's work at which the next race starts.
    next_race: u64,
    /// The total at which the relaxation does best.
    relaxed_total: Option<i64>,
    pub exact: Option<Exact>,
    proving_work: u64,
    divisibility: Divisibility,
    rng: Rng,
}

impl Optimiser {
    pub fn new(model: &Model, divisibility: Divisibility, rng: Rng) -> Self {
        let is_long = model.slot_count() <= exact::MOST_SLOTS || race::is_uneven(&model.values);
        Self {
            task: Task::Idle,
            is_long,
            turns: 0,
            turn: Turn { owner: Owner::Nobody, work_before: 0, error_before: 0 },
            shares: Shares::default(),
            race: None,
            race_odds: None,
            next_race: if is_long { 0 } else { WORK },
            relaxed_total: None,
            exact: None,
            proving_work: 0,
            divisibility,
            rng,
        }
    }

    /// The work of a search that is given no time. It drops once the search is seen to go well:
    /// sweeps gain much, or the bound is near.
    pub fn fixed_work(&self, found: &Findings) -> u64 {
        let goes_well =
            self.are_sweeps_decisive() || found.best.error <= found.bound + found.bound / 2;
        if goes_well && !self.is_long { WORK } else { LONG_WORK }
    }

    /// The grid being worked on, if there is one besides the best. It may have empty slots.
    pub fn current(&self, model: &Model) -> Option<Vec<Option<u32>>> {
        match &self.task {
            Task::Anneal(annealer, _) => {
                Some(annealer.grid.current.ranks.iter().copied().map(Some).collect())
            }
            Task::Tabulate(_) => Some(vec![None; model.slot_count()]),
            Task::Pack(packing) => Some(packing.leader()),
            Task::Sweep(sweep) => sweep.leader(),
            Task::Prove(_) => {
                let mut ranks = vec![None; model.slot_count()];
                self.exact.as_ref()?.branch().for_each(|(slot, rank)| ranks[slot] = Some(rank));
                Some(ranks)
            }
            Task::Idle | Task::Bound(_) | Task::Round(_) => None,
        }
    }

    pub fn annealer(&self) -> Option<&Annealer> {
        if let Task::Anneal(annealer, _) = &self.task { Some(annealer) } else { None }
    }

    /// The race, during a turn of one of its entrants.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|_| self.turn.owner == Owner::Race)
    }

    /// Does one short piece of work. `work_left` is what the whole search may still spend.
    pub fn advance(
        &mut self,
        model: &Model,
        found: &mut Findings,
        work_left: u64,
    ) -> Option<Event> {
        match &mut self.task {
            Task::Idle => {
                self.task = self.start_turn(model, found, work_left);
                match self.task {
                    Task::Prove(_) => Some(Event::Chosen),
                    _ if self.turn.owner == Owner::Nobody => None,
                    Task::Anneal(..) => Some(Event::Heated),
                    _ => Some(Event::Chosen),
                }
            }
            Task::Bound(relaxation) => {
                found.work += relaxation.pivot(model);
                found.bound = found.bound.max(self.divisibility.raise(relaxation.bound));
                let is_over = relaxation.is_solved
                    || found.work > self.turn.work_before + MOST_BOUNDING_WORK
                    || found.best.error <= found.bound;
                is_over.then(|| self.end_bounding(model, found))
            }
            // With a long list, the relaxation's own grid is nearly the best there is.
            Task::Round(grid) => {
                let slots = changed_slots(model, &found.best.ranks, &grid.ranks);
                let (gap, moves) = (found.gap_of(grid), turns::short_run(model).min(work_left));
                let cooling = Cooling { from: gap / 10.0, to: gap / 1000.0, moves, total: None };
                let grid = grid.clone();
                self.task = self.annealing(model, grid, cooling, found);
                Some(Event::Rounded { slots })
            }
            Task::Tabulate(odds) if !odds.is_ready() => {
                found.work += odds.extend();
                None
            }
            Task::Tabulate(odds) => {
                let odds = Arc::new(odds.clone());
                self.race_odds = Some(odds.clone());
                self.task = Task::Pack(self.race.as_ref()?.packing(odds, &mut self.rng));
                None
            }
            Task::Pack(packing) if !packing.is_over() => {
                let (work, placed) = packing.advance();
                found.work += work;
                placed.map(Event::Placed)
            }
            Task::Pack(packing) => {
                let (grid, moves) =
                    (packing.result(model), self.race.as_ref()?.effort().min(work_left));
                // Warm enough to rearrange the small values, and too cold to move the large.
                let gap = found.gap_of(&grid);
                let cooling = Cooling { from: gap / 20.0, to: gap / 200.0, moves, total: None };
                self.task = self.annealing(model, grid, cooling, found);
                None
            }
            Task::Sweep(sweep) if !sweep.is_over() => {
                let (work, filled) = sweep.advance();
                found.work += work;
                filled.map(Event::Filled)
            }
            Task::Sweep(sweep) => {
                let Some(grid) = sweep.result(model) else {
                    return Some(self.end_turn(model, found, None));
                };
                // Any real heat would undo the sweep's fine work.
                let (cold, moves) = (found.gap_of(&grid) / 200.0, 200 * model.slot_count() as u64);
                let cooling = Cooling { from: cold, to: cold, moves, total: None };
                self.task = self.annealing(model, grid, cooling, found);
                None
            }
            Task::Anneal(annealer, seen) if !annealer.is_cold() => {
                anneal(annealer, seen, model, found)
            }
            Task::Anneal(annealer, _) => {
                let grid = annealer.best.clone();
                Some(self.end_turn(model, found, Some(&grid)))
            }
            Task::Prove(_) => {
                self.task = Task::Idle;
                Some(Event::Paused)
            }
        }
    }

    /// Adds the other bound, and keeps what the relaxation has found.
    fn end_bounding(&mut self, model: &Model, found: &mut Findings) -> Event {
        let (bound, work) = overshoot::bound(model);
        found.bound = found.bound.max(self.divisibility.raise(bound));
        found.work += work;
        if let Task::Bound(relaxation) = std::mem::replace(&mut self.task, Task::Idle) {
            let (grid, total) = relaxation.rounded(model);
            self.relaxed_total = Some(total);
            if model.slot_count() <= exact::MOST_SLOTS {
                let prices = (relaxation.bound > 0).then_some(relaxation.prices);
                self.exact = Some(Exact::new(model, &found.best, prices, self.divisibility.grain));
            }
            self.task = Task::Round(grid);
        }
        Event::Bounded
    }

    fn annealing(
        &mut self,
        model: &Model,
        grid: Arrangement,
        cooling: Cooling,
        found: &mut Findings,
    ) -> Task {
        found.best.keep_if_better(&grid);
        found.work += 100 + model.values.len() as u64 / 32;
        let annealer =
            Annealer::new(model, grid, Partners::Close, cooling, Rng::new(self.rng.bits()));
        let seen = Seen::of(&annealer);
        Task::Anneal(annealer, seen)
    }

    fn end_turn(&mut self, model: &Model, found: &Findings, grid: Option<&Arrangement>) -> Event {
        let Turn { owner, work_before, error_before, .. } = self.turn;
        let error = grid.map(|grid| grid.error);
        let least = error.map_or(error_before, |error| error.min(error_before));
        match (owner, &mut self.race, grid) {
            (Owner::Race, Some(race), Some(grid)) => {
                race.record(grid.error, model.total(&grid.ranks))
            }
            (Owner::Method(method), ..) => {
                let gain = libm::log(found.gap(error_before) / found.gap(least));
                self.shares.record(method, found.work - work_before, gain);
            }
            _ => {}
        }
        (self.task, self.turns) = (Task::Idle, self.turns + 1);
        Event::Compared { error, is_best: least < error_before }
    }
}

/// A watcher sees a step for each eighth of the cooling in which a swap was made, and for the last.
fn anneal(
    annealer: &mut Annealer,
    seen: &mut Seen,
    model: &Model,
    found: &mut Findings,
) -> Option<Event> {
    let eighth = |annealer: &Annealer| (annealer.progress() * 8.0) as u32;
    let (moves, earlier) = (annealer.moves, eighth(annealer));
    annealer.run_batch(model, found.bound, &mut Unwatched);
    // A long list does not fit in the cache, which makes a move up to half as dear again.
    found.work += (annealer.moves - moves) * (200_000 + model.values.len() as u64) / 200_000;
    found.best.keep_if_better(&annealer.best);
    let is_news = annealer.grid.swaps > seen.swaps || annealer.is_cold();
    (eighth(annealer) > earlier && is_news || found.best.error <= found.bound).then(|| {
        let before = std::mem::replace(seen, Seen::of(annealer));
        let slots = changed_slots(model, &before.ranks, &seen.ranks);
        Event::Cooled { slots, tried: seen.moves - before.moves, made: seen.swaps - before.swaps }
    })
}

/// The slots that hold another value. Another entry of the same value is no change.
fn changed_slots(model: &Model, before: &[u32], after: &[u32]) -> Vec<usize> {
    (0..before.len())
        .filter(|&slot| model.value(before[slot]) != model.value(after[slot]))
        .collect()
}
