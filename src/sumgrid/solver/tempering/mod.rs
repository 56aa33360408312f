//! Parallel tempering: eight replicas of a grid make swaps, each at a temperature of its own.
//!
//! Replicas on neighbouring rungs trade temperatures, so that good grids sink to the cold end and
//! stuck ones are melted again. The whole ladder cools as the run goes on.

mod replicas;

use super::model::{Arrangement, Model};
use super::scope;
use crate::rng::Rng;
use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use replicas::{Pair, REPLICAS, Replicas};
use std::sync::Arc;

// These were tuned on crowded grids, where half or double of any one does little harm.
/// How much hotter each rung is than the one below. The top one is 8 times as hot as the lowest.
const RUNG_RATIO: f32 = 1.35;
/// How many neighbours in sorted order a value is swapped with, on either side.
const NEIGHBOURS: usize = 4;
/// How often a list of pairs is tried before a new list is made.
const MOST_SCANS: u64 = 12;
/// A grid counts as frozen at its gap per unit divided by this. With less than 1, the error that
/// the temperature itself causes would keep it from ever cooling.
const FROZEN: f64 = 2.5;
/// The last share of a run, in which it cools by a further factor. That matters where the
/// bound is weak, so that most of the gap cannot be gained.
const QUENCH_SHARE: f64 = 0.15;
const QUENCH_FACTOR: f64 = 0.01;

/// A swap of two slots takes this many ticks, and a swap with a spare one more for each unit.
const TICKS_PER_PAIR: usize = 30;
const TICKS_PER_WORK: usize = 44;
/// A run has at least this many temperatures, and shows a watcher half of them.
const FEWEST_TEMPERATURES: u64 = 16;

#[derive(Clone, Debug)]
pub struct Tempering {
    /// The best grid of this run.
    pub best: Arrangement,
    /// The temperature of the lowest rung, measured like errors.
    pub temperature: f64,
    /// The ranks of the best replica, as a watcher last saw them.
    pub shown: Vec<u32>,
    /// The model with only some of its spares.
    part: Arc<Model>,
    replicas: Replicas,
    /// The replica on each rung, the coldest first.
    ladder: [usize; REPLICAS],
    start_temperature: f64,
    work_done: u64,
    work: u64,
    rng: Rng,
}

impl Tempering {
    /// A run of about `work` from `start`, in which the lowest rung begins at `start_temperature`.
    pub fn new(
        model: &Model,
        start: Arrangement,
        start_temperature: f64,
        work: u64,
        rng: Rng,
    ) -> Self {
        let (part, within) = scope::whole(model, &start, scope::MOST_SPARES);
        Self {
            shown: start.ranks.clone(),
            best: start,
            temperature: start_temperature,
            replicas: Replicas::new(&part, &within.ranks),
            part: Arc::new(part),
            ladder: std::array::from_fn(|rung| rung),
            start_temperature,
            work_done: 0,
            work: work.max(1),
            rng,
        }
    }

    pub fn is_over(&self) -> bool {
        self.work_done >= self.work
    }

    /// Makes the swaps of one temperature. Returns their work, and the slots that have changed if
    /// there is a step to show.
    pub fn advance(&mut self, model: &Model, bound: i64) -> (u64, Option<Vec<usize>>) {
        self.replicas.refresh(&self.part);
        self.cool(bound);
        let pairs = self.close_pairs();
        let spares = pairs.iter().filter(|it| usize::from(it.other) >= model.slot_count()).count();
        let ticks = TICKS_PER_PAIR * (pairs.len() + REPLICAS) + spares * model.fixed_sums.len();
        let work_per_scan = (ticks / TICKS_PER_WORK) as u64;
        let scans = (self.work / FEWEST_TEMPERATURES / work_per_scan).clamp(2, MOST_SCANS);
        for _ in 0..scans {
            self.scan(&pairs);
        }
        if let Some(ranks) = self.replicas.best_ranks.take() {
            self.best.keep_if_better(&model.arrangement(self.part.entries_of(ranks)));
        }

        // Refreshing the replicas and listing the pairs take about as long as two scans.
        let work = (scans + 2) * work_per_scan;
        let stage = |work_done: u64| work_done * (FEWEST_TEMPERATURES / 2) / self.work;
        let is_step = stage(self.work_done + work) > stage(self.work_done);
        self.work_done += work;
        (work, (is_step || self.best.error <= bound).then(|| self.show(model)))
    }

    /// Lowers the temperature geometrically, towards that at which the best replica would freeze.
    fn cool(&mut self, bound: i64) {
        let error = self.replicas.errors[self.replicas.best()];
        let gap = (f64::from(error) - bound as f64).max(1.0);
        let frozen =
            (gap / (FROZEN * self.part.fixed_sums.len() as f64)).min(self.start_temperature);
        let progress = self.work_done as f64 / self.work as f64;
        let quenched = (1.0 - (1.0 - progress) / QUENCH_SHARE).max(0.0);
        self.temperature =
            self.start_temperature * libm::pow(frozen / self.start_temperature, progress);
        self.temperature *= libm::pow(QUENCH_FACTOR, quenched);
    }

    /// The pairs of places whose values are close in one of the colder replicas. Few other swaps
    /// would be accepted. Those with a spare come last, which keeps the branch for them
    /// predictable.
    fn close_pairs(&mut self) -> Vec<Pair> {
        let replica = self.ladder[self.rng.below(REPLICAS / 2)];
        let mut places = vec![0u16; self.part.values.len()];
        for (place, rank) in (0..).zip(self.replicas.ranks_of(replica)) {
            places[rank as usize] = place;
        }
        // Where values repeat, the next different one is a whole run away.
        let run = places.len() / (self.part.run_starts.len() - 1);
        let mut distances: Vec<usize> =
            (0..NEIGHBOURS).map(|runs| 1 + runs * run + self.rng.below(run)).collect();
        // Distant values too: swapping them costs nothing among units that deviate the same way.
        distances.push(1 + self.rng.below(places.len().div_ceil(2)));

        let mut pairs = Vec::new();
        let mut with_spares = Vec::new();
        for distance in distances {
            for (&a, &b) in places.iter().zip(places.iter().skip(distance)) {
                let pair = Pair { slot: a.min(b), other: a.max(b) };
                if usize::from(pair.other) < self.part.slot_count() {
                    pairs.push(pair);
                } else if usize::from(pair.slot) < self.part.slot_count() {
                    with_spares.push(pair);
                }
            }
        }
        pairs.append(&mut with_spares);
        pairs
    }

    /// Tries each pair in all replicas, and then lets them trade temperatures (Metropolis rule).
    // Inlined into the optimiser, this loop runs slower in Node 20.
    #[inline(never)]
    fn scan(&mut self, pairs: &[Pair]) {
        let mut temperatures = [0.0; REPLICAS];
        let mut temperature = self.temperature as f32;
        for replica in self.ladder {
            temperatures[replica] = temperature;
            temperature *= RUNG_RATIO;
        }
        let seed = self.rng.bits() as u32;
        dispatch!(Level::new(), simd => {
            self.replicas.try_swaps(&self.part, pairs, f32x8::simd_from(simd, temperatures), seed)
        });
        for rung in (1..REPLICAS).rev() {
            let colder = self.ladder[rung - 1];
            let hotter = self.ladder[rung];
            let rise = self.replicas.errors[hotter] - self.replicas.errors[colder];
            if rise * (RUNG_RATIO - 1.0) < temperatures[hotter] * replicas::tolerance(&mut self.rng)
            {
                self.ladder.swap(rung - 1, rung);
                temperatures.swap(colder, hotter);
            }
        }
    }

    /// Puts the best replica on show, and returns the slots that this changes.
    fn show(&mut self, model: &Model) -> Vec<usize> {
        let ranks = self.replicas.ranks_of(self.replicas.best()).take(model.slot_count());
        let before = std::mem::replace(&mut self.shown, self.part.entries_of(ranks));
        model.changed_slots(&before, &self.shown)
    }
}
