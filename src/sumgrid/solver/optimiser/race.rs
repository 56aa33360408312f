//! A race among targets.
//!
//! With uneven values, the grid's total decides which of the large values are used and how many
//! each unit takes, and no later swap can change it by much. So many totals are packed narrowly,
//! and the best quarter go on to a round in which each gets four times the work.

use crate::rng::Rng;
use crate::sumgrid::solver::model::{Model, spread};
use crate::sumgrid::solver::packing::{Odds, Packing};
use crate::sumgrid::solver::{Findings, scope};
use std::sync::Arc;

const ROUNDS: usize = 4;
/// With 256, the first round is too narrow to tell good totals from bad.
const MOST_ENTRANTS: u64 = 96;
const MOST_SPARES: usize = 64;
/// A packing hardly minds a miss of a unit's share of the gap over this. Tuned on heavy tails.
const STRICTNESS: f64 = 3.0;

/// Whether `values`, which ascend, are uneven enough to need a race: one of them is very common, or
/// they spread far wider than their tightest quarter does.
pub fn is_uneven(values: &[i64]) -> bool {
    // The ratio is about 1.5 for uniform values, 2 for normal and 5 for mildly skewed ones.
    const MOST_SPREAD: f64 = 8.0;
    let widths = |parts: usize| {
        values.windows(values.len() / parts + 1).map(|run| run[run.len() - 1] - run[0])
    };
    widths(7).any(|width| width == 0)
        || widths(4)
            .min()
            .is_some_and(|width| spread(values.iter().copied()).1 > MOST_SPREAD * width as f64)
}

/// A total, and the least error reached there.
#[derive(Clone, Copy, Debug)]
struct Entrant {
    error: i64,
    total: i64,
}

#[derive(Clone, Debug)]
pub struct Race {
    entrants: Vec<Entrant>,
    /// The entrant whose turn it is.
    next: usize,
    rounds_done: usize,
    work_per_round: u64,
    /// The tables of the latest packing.
    pub odds: Option<Arc<Odds>>,
}

impl Race {
    /// A race of about `work` in all, among the totals that the grid can have.
    pub fn new(model: &Model, found: &Findings, work: u64, rng: &mut Rng) -> Self {
        let (part, _) = &scope::whole(model, &found.best, MOST_SPARES);
        let work_per_round = work / ROUNDS as u64;
        let count = (work_per_round / (4 * Packing::work_per_width(part))).clamp(1, MOST_ENTRANTS);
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
        Self { entrants, next: 0, rounds_done: 0, work_per_round, odds: None }
    }

    pub fn is_over(&self) -> bool {
        self.rounds_done == ROUNDS
    }

    /// The total of the entrant whose turn it is, its place from 0, and the number of entrants.
    pub fn entrant(&self) -> (i64, usize, usize) {
        (self.entrants[self.next].total, self.next, self.entrants.len())
    }

    /// The work for an entrant's packing in this round. Cooling it gets as much again.
    pub fn effort(&self) -> u64 {
        self.work_per_round / (2 * self.entrants.len() as u64)
    }

    /// The packing of the entrant whose turn it is.
    pub fn packing(&self, model: &Model, found: &Findings, rng: &mut Rng) -> Packing {
        let gap_per_unit = found.gap(found.best.error) / model.fixed_sums.len() as f64;
        let tolerance = (gap_per_unit / model.side() as f64 / STRICTNESS).max(0.25);
        // Tables are dear, so they serve a whole round, and then until the gap has halved.
        let odds = match &self.odds {
            Some(odds) if self.next > 0 || odds.tolerance < 2.0 * tolerance => odds.clone(),
            _ => Arc::new(Odds::new(scope::whole(model, &found.best, MOST_SPARES).0, tolerance)),
        };
        let width = self.effort() / Packing::work_per_width(&odds.part);
        Packing::new(odds, self.entrants[self.next].total, width, Rng::new(rng.bits()))
    }

    /// Ends the turn, which came to a grid with this error and total.
    pub fn record(&mut self, error: i64, total: i64) {
        if error < self.entrants[self.next].error {
            self.entrants[self.next] = Entrant { error, total };
        }
        self.next += 1;
        if self.next == self.entrants.len() {
            self.entrants.sort_by_key(|entrant| entrant.error);
            self.entrants.truncate(self.entrants.len().div_ceil(4));
            self.next = 0;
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
    fn only_uneven_values_ask_for_a_race() {
        use Family::*;
        for family in [Uniform, Open, NoSpares, Signed, Crowded, Order4, LongList] {
            assert_eq!(uneven_of_twenty(family), 0, "{family:?}");
        }
        for family in [HeavyTail, ThreeDecades, TwoClusters, ThreeClusters, FewValues, Spikes] {
            assert_eq!(uneven_of_twenty(family), 20, "{family:?}");
        }
    }
}
