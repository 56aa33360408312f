//! Which turn comes next.
//!
//! A short annealing gives a first answer, the relaxation a bound, and a few narrow sweeps follow.
//! Where those gain little on uneven values, a race looks for a good total. The rest of the
//! work goes to the methods that gain most, and on a small grid to the exact search.

use super::race::{ROUNDS, Race};
use super::shares::{Account, Method};
use super::{LONG_WORK, Optimiser, Owner, Task, Turn};
use crate::sumgrid::solver::anneal::Cooling;
use crate::sumgrid::solver::model::{Model, spread};
use crate::sumgrid::solver::packing::Odds;
use crate::sumgrid::solver::relaxation::Relaxation;
use crate::sumgrid::solver::sweep::{Style, Sweep};
use crate::sumgrid::solver::{Findings, scope};

/// The sweeps that are run before anything else is tried.
const TRIAL_SWEEPS: u32 = 4;
/// Sweeps double in width from the narrowest. More sweeps then gain as much as wider ones would.
const NARROWEST: usize = 32;
const DOUBLINGS: u32 = 6;
/// The share of the work that a race gets, on a grid with 48 slots or more.
const RACE_SHARE: f64 = 0.6;
/// Sweeps that divide the gap by e to this power need no help from a race.
const DECISIVE_GAIN: f64 = 1.2;
/// After each round, a race ends if its gap is more than this many times that of the best grid.
/// Its early rounds are narrow, and say little about its last.
const MOST_LAGS: [f64; ROUNDS] = [10.0, 4.0, 1.2, 0.0];

/// The moves of a short annealing.
pub fn short_run(model: &Model) -> u64 {
    1_500 * model.slot_count().min(200) as u64
}

impl Optimiser {
    pub(super) fn start_turn(
        &mut self,
        model: &Model,
        found: &mut Findings,
        work_left: u64,
    ) -> Task {
        self.turn =
            Turn { owner: Owner::Nobody, work_before: found.work, error_before: found.best.error };
        if self.turns == 0 {
            let from = 0.5 * deviation(model, found);
            let moves = short_run(model).min(work_left);
            let cooling = Cooling { from, to: from / 250.0, moves, total: None };
            return self.annealing(model, found.best.clone(), cooling, found);
        }
        if self.relaxed_total.is_none() {
            return Task::Bound(Relaxation::new(model, &found.best));
        }
        if self.is_proving_due(model, found) {
            return Task::Prove(
                self.proving_work + (self.proving_work / 4).clamp(50_000, 2_000_000),
            );
        }
        if self.shares.of(Method::Sweep).turns < TRIAL_SWEEPS {
            return self.start_method(Method::Sweep, model, found, work_left);
        }
        if self.shares.of(Method::Melt).turns == 0 && !self.are_sweeps_decisive() {
            return self.start_method(Method::Melt, model, found, work_left);
        }
        self.start_race_turn(model, found).unwrap_or_else(|| {
            self.start_method(self.shares.next(3 * short_run(model)), model, found, work_left)
        })
    }

    pub(super) fn are_sweeps_decisive(&self) -> bool {
        self.shares.of(Method::Sweep).gain > DECISIVE_GAIN
    }

    fn is_proving_due(&self, model: &Model, found: &Findings) -> bool {
        let ratio = if model.slot_count() <= 16 { 6.0 } else { 0.1 };
        self.exact.is_some()
            && self.shares.of(Method::Sweep).turns > 2
            && (self.proving_work as f64) < ratio * (found.work - self.proving_work) as f64
    }

    fn start_race_turn(&mut self, model: &Model, found: &Findings) -> Option<Task> {
        if found.work >= self.next_race && self.race.is_none() {
            // A search without a limit races again each time that its work has doubled.
            let period = if self.next_race == 0 { LONG_WORK } else { found.work };
            (self.next_race, self.is_long) = (found.work + period, true);
            let share = RACE_SHARE * (model.slot_count() as f64 / 48.0).min(1.0);
            let (part, work) =
                (scope::for_packing(model, &found.best), (share * period as f64) as u64);
            self.race =
                (!self.are_sweeps_decisive()).then(|| Race::new(&part, work, &mut self.rng));
        }
        let race = self.race.as_ref()?;
        let gap = found.gap_of(&found.best);
        if race.rounds_done > 0 && race.is_between_rounds() {
            let lag = found.gap(race.least_error()) / gap;
            if lag > MOST_LAGS[race.rounds_done - 1] {
                if lag <= 1.0 {
                    self.shares.forget_gains();
                }
                (self.race, self.race_odds) = (None, None);
                return None;
            }
        }
        self.turn.owner = Owner::Race;
        let tolerance = tolerance(model, gap);
        let is_fresh = |odds: &Odds| !race.is_between_rounds() || odds.tolerance < 2.0 * tolerance;
        Some(match self.race_odds.clone().filter(|odds| is_fresh(odds)) {
            Some(odds) => Task::Pack(race.packing(odds, &mut self.rng)),
            None => {
                let part = scope::for_packing(model, &found.best);
                Task::Tabulate(Odds::new(part, tolerance))
            }
        })
    }

    fn start_method(
        &mut self,
        method: Method,
        model: &Model,
        found: &mut Findings,
        work_left: u64,
    ) -> Task {
        self.turn.owner = Owner::Method(method);
        let (best, Account { turns, work: spent, .. }) = (&found.best, self.shares.of(method));
        let gap = found.gap_of(best);
        let (from, total) = match method {
            Method::Sweep | Method::PartSweep => {
                let is_partial = method == Method::PartSweep;
                let (part, within) = scope::for_sweep(model, best, is_partial, &mut self.rng);
                // On a large grid, even the narrowest sweep has many steps to pay for.
                let narrowest = NARROWEST * (1 + part.slot_count() / 128);
                let style = Style {
                    width: narrowest
                        << turns.min(if is_partial { DOUBLINGS - 2 } else { DOUBLINGS }),
                    // The error that is left lies in some twenty units. After many sweeps the
                    // best is about half of what the next can expect.
                    temperature: (1.0 + f64::from(turns.min(20)) / 20.0) * gap
                        / (15.0 + 10.0 * self.rng.unit()),
                };
                let (sweep, work) = Sweep::new(part, &within, best, style, &mut self.rng);
                found.work += work + model.values.len() as u64 / 4;
                return Task::Sweep(sweep);
            }
            Method::Reheat => (gap / 20.0 * libm::pow(4.0, self.rng.unit()), None),
            Method::Melt => {
                let heat = [0.3, 0.5, 0.15][turns as usize % 3] * deviation(model, found);
                (heat, self.relaxed_total.filter(|_| turns % 2 == 0))
            }
        };
        // Runs grow longer with the search, and faster for a method that gets much of its work.
        let moves = (short_run(model) * 3).max(found.work / 64).max(spent / 8).min(work_left);
        let cooling = Cooling { from, to: (gap / 150.0).min(from / 10.0), moves, total };
        self.annealing(model, found.best.clone(), cooling, found)
    }
}

/// The standard deviation of the best grid's values, measured like errors.
fn deviation(model: &Model, found: &Findings) -> f64 {
    let (_, deviation) = spread(found.best.ranks.iter().map(|&rank| model.value(rank)));
    deviation.max(0.5) * model.side() as f64
}

/// The miss that a packing should hardly mind: well below a unit's share of `gap`.
fn tolerance(model: &Model, gap: f64) -> f64 {
    (gap / model.side() as f64 / (2.2 * model.fixed_sums.len() as f64)).max(0.25)
}
