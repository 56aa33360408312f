//! Which iteration comes next.
//!
//! A short tempering gives a first answer, the relaxation a bound, and a few narrow sweeps follow.
//! Where those gain little on uneven values, a tournament looks for a good total. The rest of the
//! work is shared among sweeps and tempering, and on a small grid the exact search.

use super::shares::Operator;
use super::tournament::Tournament;
use super::{Iteration, LONG_WORK, Optimiser, Phase};
use crate::sumgrid::solver::model::{Model, mean_and_std_dev};
use crate::sumgrid::solver::relaxation::Relaxation;
use crate::sumgrid::solver::sweep::Sweep;
use crate::sumgrid::solver::{Findings, scope};

// These were tuned by trial, on generated grids of all families.
/// The sweeps that are run before anything else is tried.
const TRIAL_SWEEPS: u32 = 4;
/// Sweeps double in width from the narrowest. More sweeps then gain about as much as wider ones.
const NARROWEST: usize = 32;
const DOUBLINGS: u32 = 9;
const PARTIAL_DOUBLINGS: u32 = 6;
/// The share of the work that a tournament gets, on a grid with this many slots or more.
const TOURNAMENT_SHARE: f64 = 0.6;
const SLOTS_FOR_FULL_TOURNAMENT: f64 = 48.0;
/// The temperature of the first tempering and the highest of any other, in standard deviations of
/// the values.
const FIRST_TEMPERATURE: f64 = 0.15;
const HIGHEST_TEMPERATURE: f64 = 0.06;
/// The lowest temperature to reheat to, as a share of the gap. Below it the best grid stays frozen.
const LOWEST_TEMPERATURE: f64 = 1.0 / 40.0;
/// A reheating gets this much work for each slot, up to so many slots, or else this share of the
/// work of all earlier reheatings if that is more.
const REHEATING_WORK_PER_SLOT: u64 = 36_000;
const MOST_REHEATING_SLOTS: usize = 50;
const REHEATING_GROWTH: f64 = 1.0 / 8.0;

/// On a large grid even the narrowest sweep has many steps to pay for, so it is made wider by
/// [`NARROWEST`] for every so many slots.
const SLOTS_PER_WIDENING: usize = 128;
/// After this many sweeps, the best gap is about half of what the next sweep can expect.
const MANY_SWEEPS: u32 = 20;
/// A sweep's error lies in this many units, and in up to so many more.
const FEWEST_UNITS_IN_ERROR: f64 = 20.0;
const MORE_UNITS_IN_ERROR: f64 = 15.0;
/// A short tempering gets this much work for each slot, up to so many slots.
const SHORT_WORK_PER_SLOT: u64 = 1_500;
const MOST_SHORT_SLOTS: usize = 200;

/// The exact search waits for this many sweeps.
const SWEEPS_BEFORE_PROVING: u32 = 3;
/// The exact search's work over that of all other methods. It nearly always ends on a 4×4 grid, and
/// seldom on a larger one.
const SMALL_GRID_PROVING_RATIO: f64 = 6.0;
const PROVING_RATIO: f64 = 0.1;
const SMALL_GRID_SLOTS: usize = 16;
/// Each time, the exact search gets a quarter of its work so far, within these limits.
const LEAST_PROVING_WORK: u64 = 50_000;
const MOST_PROVING_WORK: u64 = 2_000_000;

/// The work of a short tempering.
pub fn short_tempering_work(model: &Model) -> u64 {
    SHORT_WORK_PER_SLOT * model.slot_count().min(MOST_SHORT_SLOTS) as u64
}

impl Optimiser {
    pub(super) fn start_iteration(&mut self, model: &Model, found: &mut Findings, work_left: u64) {
        self.iteration =
            Iteration { operator: None, work_before: found.work, error_before: found.best.error };
        let has_tempered = self.shares.of(Operator::Temper).iterations > 0;
        if self.iterations == 0 {
            let temperature = FIRST_TEMPERATURE * std_dev(model, found);
            self.temper(model, found, found.best.clone(), temperature, short_tempering_work(model));
        } else if self.iterations == 1 {
            self.phase = Phase::Bound(Relaxation::new(model, &found.best));
        } else if self.is_proving_due(model, found) {
            let work = (self.proving_work / 4).clamp(LEAST_PROVING_WORK, MOST_PROVING_WORK);
            self.phase = Phase::Prove(self.proving_work + work);
        } else if self.shares.of(Operator::Sweep).iterations < TRIAL_SWEEPS {
            self.start_sweep(Operator::Sweep, model, found);
        } else if !has_tempered && !self.shares.are_sweeps_decisive() {
            self.start_tempering(model, found, work_left);
        } else {
            self.start_tournament_if_due(model, found);
            if let Some(tournament) = &self.tournament {
                self.phase = Phase::Pack(tournament.packing(model, found, &mut self.rng));
                return;
            }
            match self.shares.next(self.tempering_work(model)) {
                Operator::Temper => self.start_tempering(model, found, work_left),
                operator => self.start_sweep(operator, model, found),
            }
        }
    }

    fn is_proving_due(&self, model: &Model, found: &Findings) -> bool {
        let is_small = model.slot_count() <= SMALL_GRID_SLOTS;
        let ratio = if is_small { SMALL_GRID_PROVING_RATIO } else { PROVING_RATIO };
        self.exact.is_some()
            && self.shares.of(Operator::Sweep).iterations >= SWEEPS_BEFORE_PROVING
            && (self.proving_work as f64) < ratio * (found.work - self.proving_work) as f64
    }

    /// A search without a limit holds another tournament each time that its work has doubled.
    fn start_tournament_if_due(&mut self, model: &Model, found: &Findings) {
        let is_due = self.next_tournament.is_some_and(|work| work <= found.work);
        if is_due && self.tournament.is_none() && !self.shares.are_sweeps_decisive() {
            let period = found.work.max(LONG_WORK);
            self.next_tournament = Some(found.work + period);
            let share =
                TOURNAMENT_SHARE * (model.slot_count() as f64 / SLOTS_FOR_FULL_TOURNAMENT).min(1.0);
            let work = (share * period as f64) as u64;
            self.tournament = Some(Tournament::new(model, found, work, &mut self.rng));
        }
    }

    fn start_sweep(&mut self, operator: Operator, model: &Model, found: &mut Findings) {
        self.iteration.operator = Some(operator);
        let iterations = self.shares.of(operator).iterations;
        let is_partial = operator == Operator::PartSweep;
        let (part, within) = scope::for_sweep(model, &found.best, is_partial, &mut self.rng);
        let narrowest = NARROWEST * (1 + part.slot_count() / SLOTS_PER_WIDENING);
        let most_doublings = if is_partial { PARTIAL_DOUBLINGS } else { DOUBLINGS };
        let width = narrowest << iterations.min(most_doublings);
        let factor = 1.0 + f64::from(iterations.min(MANY_SWEEPS)) / f64::from(MANY_SWEEPS);
        let expected_gap = factor * found.gap(found.best.error);
        let units_in_error = FEWEST_UNITS_IN_ERROR + MORE_UNITS_IN_ERROR * self.rng.unit();
        let temperature = expected_gap / units_in_error;
        let (sweep, work) =
            Sweep::new(part, &within, &found.best, width, temperature, &mut self.rng);
        found.work += work + model.values.len() as u64 / 4;
        self.phase = Phase::Sweep(sweep);
    }

    /// Reheats the best grid. The temperature is drawn log-uniformly, so that some iterations move
    /// only the small values and others move all.
    fn start_tempering(&mut self, model: &Model, found: &mut Findings, work_left: u64) {
        self.iteration.operator = Some(Operator::Temper);
        let least = LOWEST_TEMPERATURE * found.gap(found.best.error);
        let most = HIGHEST_TEMPERATURE * std_dev(model, found);
        let temperature = least * libm::pow(most / least, self.rng.unit());
        let work = self.tempering_work(model).min(work_left);
        self.temper(model, found, found.best.clone(), temperature, work);
    }

    fn tempering_work(&self, model: &Model) -> u64 {
        let grown = REHEATING_GROWTH * self.shares.of(Operator::Temper).work as f64;
        let slots = model.slot_count().min(MOST_REHEATING_SLOTS) as u64;
        (REHEATING_WORK_PER_SLOT * slots).max(grown as u64)
    }
}

/// The standard deviation of the best grid's values, measured like errors.
fn std_dev(model: &Model, found: &Findings) -> f64 {
    let (_, std_dev) = mean_and_std_dev(found.best.ranks.iter().map(|&rank| model.value(rank)));
    std_dev.max(0.5) * model.side() as f64
}
