//! The optimiser works in iterations. Each lays out a grid by one method, cools it by tempering,
//! and keeps it if it is the best so far. This file runs one, and `schedule.rs` chooses the next.

mod proving;
mod schedule;
mod shares;
mod tournament;

use super::divisibility::Divisibility;
use super::exact::{self, Exact};
use super::model::{Arrangement, Model};
use super::packing::Packing;
use super::relaxation::Relaxation;
use super::sweep::Sweep;
use super::tempering::Tempering;
use super::{Event, Findings, overshoot};
use crate::rng::Rng;
use shares::{Operator, Shares};
use tournament::Tournament;

/// The fixed work, in units that each take about as long as an annealing move.
const WORK: u64 = 15_000_000;
/// The fixed work where the first sweeps gain much.
const SHORT_WORK: u64 = 10_000_000;
/// The fixed work where there is a tournament or the exact search.
const LONG_WORK: u64 = 22_000_000;
const MOST_BOUNDING_WORK: u64 = 4_000_000;
/// Setting up a tempering costs this much, and more with a long list.
const TEMPERING_SETUP_WORK: u64 = 500;

// The temperatures at which new grids are tempered, as shares of their gaps. A factor of two
// either way made no difference that could be measured.
/// Warm enough to rearrange the small values, and too cold to move the large.
const TEMPERATURE_AFTER_PACKING: f64 = 1.0 / 60.0;
const TEMPERATURE_AFTER_ROUNDING: f64 = 1.0 / 20.0;
/// A higher temperature would undo the fine balance that the sweep found.
const TEMPERATURE_AFTER_SWEEP: f64 = 1.0 / 300.0;
const WORK_PER_SLOT_AFTER_SWEEP: u64 = 200;

/// The part of an iteration that is under way.
#[derive(Clone, Debug)]
pub enum Phase {
    /// No iteration has begun, or the last has ended.
    Idle,
    Bound(Relaxation),
    Pack(Packing),
    Sweep(Sweep),
    Temper(Tempering),
    /// The exact search, until this much work has gone into it.
    Prove(u64),
}

/// The iteration under way.
#[derive(Clone, Copy, Debug, Default)]
struct Iteration {
    /// The operator whose account pays for it, if any does.
    operator: Option<Operator>,
    /// The search's work and best error when the iteration began.
    work_before: u64,
    error_before: i64,
}

#[derive(Clone, Debug)]
pub struct Optimiser {
    pub phase: Phase,
    /// How many iterations have ended.
    pub iterations: u32,
    /// The tournament under way, which gets every iteration but those of the exact search.
    pub tournament: Option<Tournament>,
    pub exact: Option<Exact>,
    iteration: Iteration,
    shares: Shares,
    /// The search's work at which the next tournament starts, if its values are uneven.
    next_tournament: Option<u64>,
    proving_work: u64,
    divisibility: Divisibility,
    rng: Rng,
}

impl Optimiser {
    pub fn new(model: &Model, divisibility: Divisibility, rng: Rng) -> Self {
        let is_uneven = tournament::is_uneven(&model.values);
        Self {
            phase: Phase::Idle,
            iterations: 0,
            tournament: None,
            exact: None,
            iteration: Iteration::default(),
            shares: Shares::new(is_uneven),
            next_tournament: is_uneven.then_some(0),
            proving_work: 0,
            divisibility,
            rng,
        }
    }

    /// The work of a search that is given no time.
    pub fn fixed_work(&self, model: &Model) -> u64 {
        if self.next_tournament.is_some() || model.slot_count() <= exact::MOST_SLOTS {
            return LONG_WORK;
        }
        if self.shares.are_sweeps_decisive() { SHORT_WORK } else { WORK }
    }

    /// The grid being worked on, if there is one besides the best. It may have empty slots.
    pub fn current(&self, model: &Model) -> Option<Vec<Option<u32>>> {
        match &self.phase {
            Phase::Temper(tempering) => Some(tempering.shown.iter().copied().map(Some).collect()),
            Phase::Pack(packing) => Some(packing.leader()),
            Phase::Sweep(sweep) => sweep.leader(),
            Phase::Prove(_) => {
                let mut ranks = vec![None; model.slot_count()];
                self.exact.as_ref()?.branch().for_each(|(slot, rank)| ranks[slot] = Some(rank));
                Some(ranks)
            }
            Phase::Idle | Phase::Bound(_) => None,
        }
    }

    /// Does a short chunk of work. `work_left` is what the whole search may still spend.
    pub fn advance(
        &mut self,
        model: &Model,
        found: &mut Findings,
        work_left: u64,
    ) -> Option<Event> {
        match &mut self.phase {
            Phase::Idle => {
                self.start_iteration(model, found, work_left);
                // The first tempering and the bound always come first, so they are not a choice.
                (self.iterations >= 2).then_some(Event::Chosen)
            }
            Phase::Bound(relaxation) if !relaxation.is_over => {
                found.work += relaxation.pivot(model);
                found.bound = found.bound.max(self.divisibility.raise(relaxation.bound));
                relaxation.is_over |= found.work > self.iteration.work_before + MOST_BOUNDING_WORK;
                if !relaxation.is_over && found.best.error > found.bound {
                    return None;
                }
                let (bound, work) = overshoot::bound(model);
                found.bound = found.bound.max(self.divisibility.raise(bound));
                found.work += work;
                Some(Event::Bounded)
            }
            Phase::Bound(relaxation) => {
                if model.slot_count() <= exact::MOST_SLOTS {
                    let prices = (relaxation.bound > 0).then(|| relaxation.prices.clone());
                    self.exact = Some(Exact::new(model, prices, self.divisibility.granularity));
                }
                // With a long list, the relaxation's own grid is nearly the best there is.
                let grid = relaxation.rounded(model);
                let slots = model.changed_slots(&found.best.ranks, &grid.ranks);
                let temperature = TEMPERATURE_AFTER_ROUNDING * found.gap(grid.error);
                self.temper(model, found, grid, temperature, schedule::short_tempering_work(model));
                Some(Event::Rounded { slots })
            }
            Phase::Pack(packing) if !packing.is_over() => {
                let (work, placed) = packing.advance();
                found.work += work;
                placed.map(Event::Placed)
            }
            Phase::Pack(packing) => {
                let tournament = self.tournament.as_mut()?;
                tournament.likelihoods = Some(packing.likelihoods.clone());
                let work = tournament.packing_work().min(work_left);
                let grid = packing.result(model);
                let temperature = TEMPERATURE_AFTER_PACKING * found.gap(grid.error);
                self.temper(model, found, grid, temperature, work);
                None
            }
            Phase::Sweep(sweep) if !sweep.is_over() => {
                let (work, filled) = sweep.advance();
                found.work += work;
                filled.map(Event::Filled)
            }
            Phase::Sweep(sweep) => {
                let Some(grid) = sweep.result(model) else {
                    return Some(self.end_iteration(model, found, None));
                };
                let temperature = TEMPERATURE_AFTER_SWEEP * found.gap(grid.error);
                let work = WORK_PER_SLOT_AFTER_SWEEP * model.slot_count() as u64;
                self.temper(model, found, grid, temperature, work);
                None
            }
            Phase::Temper(tempering) if !tempering.is_over() => {
                let (work, changed) = tempering.advance(model, found.bound);
                found.work += work;
                found.best.keep_if_better(&tempering.best);
                changed.map(|slots| Event::Cooled { slots })
            }
            Phase::Temper(tempering) => {
                let grid = tempering.best.clone();
                Some(self.end_iteration(model, found, Some(&grid)))
            }
            Phase::Prove(_) => {
                self.phase = Phase::Idle;
                Some(Event::Paused)
            }
        }
    }

    fn temper(
        &mut self,
        model: &Model,
        found: &mut Findings,
        grid: Arrangement,
        temperature: f64,
        work: u64,
    ) {
        found.best.keep_if_better(&grid);
        found.work += TEMPERING_SETUP_WORK + model.values.len() as u64 / 4;
        let rng = Rng::new(self.rng.bits());
        self.phase = Phase::Temper(Tempering::new(model, grid, temperature, work, rng));
    }

    /// Ends an iteration that came to `grid`, or to none.
    fn end_iteration(
        &mut self,
        model: &Model,
        found: &Findings,
        grid: Option<&Arrangement>,
    ) -> Event {
        let Iteration { operator, work_before, error_before } = self.iteration;
        let error = grid.map(|grid| grid.error);
        let least = error.map_or(error_before, |error| error.min(error_before));
        if let Some(operator) = operator {
            let gain = found.gap(error_before) / found.gap(least);
            self.shares.record(operator, found.work - work_before, gain);
        }
        if let (Some(tournament), Some(grid)) = (&mut self.tournament, grid) {
            tournament.record(grid.error, model.total(&grid.ranks));
        }
        self.tournament.take_if(|tournament| tournament.is_over());
        self.phase = Phase::Idle;
        self.iterations += 1;
        Event::Compared { error, is_best: least < error_before }
    }
}
