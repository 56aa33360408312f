//! A tournament among targets, by the method known as successive halving.
//!
//! With uneven values, the grid's total decides which of the large values are used and how many
//! each unit takes, and no later swap can change it by much. So many totals are packed narrowly,
//! and the best quarter go on to a round in which each gets four times the work.

use crate::rng::Rng;
use crate::sumgrid::solver::model::{Model, mean_and_std_dev};
use crate::sumgrid::solver::packing::{Likelihoods, Packing};
use crate::sumgrid::solver::{Findings, scope};
use std::sync::Arc;

const ROUNDS: usize = 4;
/// One entrant in this many goes on to the next round.
const ELIMINATION_FACTOR: usize = 4;
/// The entrants are few enough for each to get this many times the work of the narrowest packing.
const LEAST_WIDTHS_PER_ENTRANT: u64 = 4;
/// With 256, the first round is too narrow to tell good totals from bad.
const MOST_ENTRANTS: u64 = 96;
const MOST_SPARES: usize = 64;
/// A packing's tolerance is the gap per unit divided by this. Tuned on heavy tails.
const STRICTNESS: f64 = 3.0;
/// In steps of the model's values.
const LEAST_TOLERANCE: f64 = 0.25;

/// Whether `values`, which ascend, are uneven enough to need a tournament: a seventh of them are
/// equal, or they spread far wider than their tightest quarter does.
pub fn is_uneven(values: &[i64]) -> bool {
    // The ratio is about 1.5 for uniform values, 2 for normal and 5 for mildly skewed ones.
    const MOST_SPREAD: f64 = 8.0;
    let widths = |parts: usize| {
        values.windows(values.len() / parts + 1).map(|run| run[run.len() - 1] - run[0])
    };
    let std_dev = || mean_and_std_dev(values.iter().copied()).1;
    widths(7).any(|width| width == 0)
        || widths(4).min().is_some_and(|width| std_dev() > MOST_SPREAD * width as f64)
}

/// A total, and the least error reached there.
#[derive(Clone, Copy, Debug)]
struct Entrant {
    error: i64,
    total: i64,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    entrants: Vec<Entrant>,
    /// A place in `entrants`.
    current: usize,
    rounds_done: usize,
    work_per_round: u64,
    /// The tables of the latest packing.
    pub likelihoods: Option<Arc<Likelihoods>>,
}

impl Tournament {
    /// A tournament of about `work` in all, among the totals that the grid can have.
    pub fn new(model: &Model, found: &Findings, work: u64, rng: &mut Rng) -> Self {
        let (part, _) = &scope::whole(model, &found.best, MOST_SPARES);
        let work_per_round = work / ROUNDS as u64;
        let least_work = LEAST_WIDTHS_PER_ENTRANT * Packing::work_per_width(part);
        let count = (work_per_round / least_work).clamp(1, MOST_ENTRANTS);
        // Leaving out one more large value is one step, however large the value is.
        let runs = part.values.windows(part.slot_count());
        let steps: Vec<i64> =
            runs.map(|run| part.fixed_total() + run.iter().sum::<i64>()).collect();
        let entrant = |index: u64| {
            let place = (index as f64 + rng.unit()) / count as f64 * (steps.len() - 1) as f64;
            let low = steps[place.floor() as usize];
            let high = steps[place.ceil() as usize];
            Entrant { error: i64::MAX, total: low + ((high - low) as f64 * place.fract()) as i64 }
        };
        let mut entrants: Vec<Entrant> = (0..count).map(entrant).collect();
        // A search that is stopped early should have seen the whole range.
        rng.shuffle(&mut entrants);
        Self { entrants, current: 0, rounds_done: 0, work_per_round, likelihoods: None }
    }

    pub fn is_over(&self) -> bool {
        self.rounds_done == ROUNDS
    }

    /// The total of the current entrant, its place from 0, and the number of entrants.
    pub fn entrant(&self) -> (i64, usize, usize) {
        (self.entrants[self.current].total, self.current, self.entrants.len())
    }

    /// The work for an entrant's packing in this round. Cooling it gets as much again.
    pub fn packing_work(&self) -> u64 {
        self.work_per_round / (2 * self.entrants.len() as u64)
    }

    /// The packing of the current entrant.
    pub fn packing(&self, model: &Model, found: &Findings, rng: &mut Rng) -> Packing {
        let gap_per_unit = found.gap(found.best.error) / model.fixed_sums.len() as f64;
        let tolerance = (gap_per_unit / model.side() as f64 / STRICTNESS).max(LEAST_TOLERANCE);
        // Tables are costly to build, so they are renewed only between rounds, once the gap has
        // halved.
        let likelihoods = match &self.likelihoods {
            Some(likelihoods) if self.current > 0 || likelihoods.tolerance < 2.0 * tolerance => {
                likelihoods.clone()
            }
            _ => {
                let (part, _) = scope::whole(model, &found.best, MOST_SPARES);
                Arc::new(Likelihoods::new(part, tolerance))
            }
        };
        let width = self.packing_work() / Packing::work_per_width(&likelihoods.part);
        Packing::new(likelihoods, self.entrants[self.current].total, width, Rng::new(rng.bits()))
    }

    /// Records the grid that the current entrant reached, and moves on to the next entrant.
    pub fn record(&mut self, error: i64, total: i64) {
        if error < self.entrants[self.current].error {
            self.entrants[self.current] = Entrant { error, total };
        }
        self.current += 1;
        if self.current == self.entrants.len() {
            self.entrants.sort_by_key(|entrant| entrant.error);
            self.entrants.truncate(self.entrants.len().div_ceil(ELIMINATION_FACTOR));
            self.current = 0;
            self.rounds_done += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sumgrid::generate::{Family, generate};

    fn uneven_of_twenty(family: Family) -> usize {
        let puzzles = (0..20).map(|seed| generate(family, None, &mut Rng::new(seed)));
        let models = puzzles.map(|it| Model::new(&it, vec![None; it.shape().cell_count()]));
        models.filter(|model| is_uneven(&model.values)).count()
    }

    #[test]
    fn only_uneven_values_ask_for_a_tournament() {
        use Family::*;
        for family in [Uniform, Open, NoSpares, Signed, Crowded, Order4, LongList] {
            assert_eq!(uneven_of_twenty(family), 0, "{family:?}");
        }
        for family in [HeavyTail, ThreeDecades, TwoClusters, ThreeClusters, FewValues, Spikes] {
            assert_eq!(uneven_of_twenty(family), 20, "{family:?}");
        }
    }
}
