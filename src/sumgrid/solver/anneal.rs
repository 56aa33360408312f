//! Simulated annealing by swaps: plain, or among values that are close together.

use super::Event;
use super::model::{Arrangement, Model};
use super::swaps::Swapper;
use crate::rng::Rng;
use crate::search::Observer;
use fearless_simd::{Level, dispatch};
use std::sync::LazyLock;

/// The moves tried at each temperature.
const BATCH: u64 = 512;
/// A short plain cooling has smaller batches, so that it passes through this many temperatures.
const FEWEST_TEMPERATURES: u64 = 64;
/// The share of a cooling for which [`Cooling::total`] holds.
const HELD_SHARE: f64 = 0.7;
/// The last share of a cooling among close values, in which it gets a hundred times colder still.
const QUENCH_SHARE: f64 = 0.15;
/// Values are close if they differ by at most this many temperatures.
const CLOSE: f64 = 4.0;

/// Quantiles of the exponential distribution: how far uphill, in temperatures, a move may go.
static TOLERANCES: LazyLock<[f64; 1024]> =
    LazyLock::new(|| std::array::from_fn(|i| -libm::log((i as f64 + 0.5) / 1024.0)));

/// Which swaps are proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partners {
    Any,
    /// Mostly values that differ by little beside the temperature, since others are refused.
    Close,
}

/// A geometric fall in temperature, which is measured like errors.
#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    pub from: f64,
    pub to: f64,
    pub moves: u64,
    /// A total to hold the grid near while it is hot. Left alone, the total freezes early, since
    /// moving it upsets three units by far more than it can gain.
    pub total: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Annealer {
    pub grid: Swapper,
    /// The best grid of this run.
    pub best: Arrangement,
    pub temperature: f64,
    pub moves: u64,
    pub cooling: Cooling,
    /// The move at which the temperature next falls.
    batch_end: u64,
    partners: Partners,
    /// How far the total is above that of `cooling`.
    excess: i64,
    /// The slots that have a close partner, each with how many distinct values away it may be.
    reaches: Vec<(u16, u32)>,
    rng: Rng,
}

impl Annealer {
    pub fn new(
        model: &Model,
        start: Arrangement,
        partners: Partners,
        cooling: Cooling,
        rng: Rng,
    ) -> Self {
        Self {
            excess: model.total(&start.ranks) - cooling.total.unwrap_or(0),
            grid: Swapper::new(model, start.clone()),
            best: start,
            temperature: cooling.from,
            moves: 0,
            cooling,
            batch_end: 0,
            partners,
            reaches: Vec::new(),
            rng,
        }
    }

    /// The share of the cooling that is done.
    pub fn progress(&self) -> f64 {
        self.moves as f64 / self.cooling.moves as f64
    }

    pub fn is_cold(&self) -> bool {
        self.moves >= self.cooling.moves
    }

    fn batch(&self) -> u64 {
        match self.partners {
            Partners::Any => (self.cooling.moves / FEWEST_TEMPERATURES).clamp(1, BATCH),
            Partners::Close => BATCH,
        }
    }

    /// Tries the remaining moves at this temperature. Stops early at an error of `enough`, or
    /// once `observer` wants a pause, and says whether it did the latter.
    pub fn run_batch(
        &mut self,
        model: &Model,
        enough: i64,
        observer: &mut impl Observer<Event>,
    ) -> bool {
        if self.moves == self.batch_end {
            self.batch_end = self.cooling.moves.min(self.moves + self.batch());
            let Cooling { from, to, .. } = self.cooling;
            self.temperature = from * libm::pow(to / from, self.progress());
            if self.partners == Partners::Close {
                let quenched = (1.0 - (1.0 - self.progress()) / QUENCH_SHARE).max(0.0);
                self.temperature *= libm::pow(0.01, quenched);
                self.find_reaches(model);
            }
        }
        // The loops over all units are vectorised by the compiler, for the level picked here.
        dispatch!(Level::new(), _ => self.try_moves(model, enough, observer))
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        model: &Model,
        enough: i64,
        observer: &mut impl Observer<Event>,
    ) -> bool {
        let tolerances = &*TOLERANCES;
        let end = self.batch_end;
        let is_held = self.cooling.total.is_some() && self.progress() < HELD_SHARE;
        let pull = if is_held { model.side() / 2 } else { 0 };
        while self.moves < end && self.best.error > enough {
            self.moves += 1;
            // One draw picks the slot, the partner and the tolerance, each from bits of its own.
            let bits = self.rng.bits();
            let Some((slot, rank_in)) = self.propose(model, bits) else { continue };
            let swap = self.grid.weigh(model, slot, rank_in);
            let rise = swap.rise(model);
            let excess = self.excess + if swap.partner.is_none() { rise } else { 0 };
            let cost = swap.error_change + pull * (excess.abs() - self.excess.abs());
            let tolerance = self.temperature * tolerances[bits as usize % tolerances.len()];
            if cost as f64 > tolerance || rise == 0 {
                if rise != 0 && observer.wants_pause_after(|| Event::Refused(swap)) {
                    return true;
                }
                continue;
            }
            self.grid.apply(model, swap);
            self.excess = excess;
            let is_best = self.best.keep_if_better(&self.grid.current);
            if observer.wants_pause_after(|| Event::Swapped { swap, is_best }) {
                return true;
            }
        }
        false
    }

    /// Values move among close ones, so a slot's reach is good for several batches, and
    /// for more of them the slower the cooling is.
    fn find_reaches(&mut self, model: &Model) {
        let batches = (self.cooling.moves / (64 * BATCH)).clamp(2, 8);
        if !self.moves.is_multiple_of(batches * BATCH) {
            return;
        }
        let distance = (CLOSE * self.temperature) as i64 / model.side();
        self.reaches.clear();
        for (slot, &rank) in (0..).zip(&self.grid.current.ranks) {
            let (value, run) = (model.value(rank), model.runs[rank as usize]);
            let first = model.values.partition_point(|&other| other < value - distance);
            let last = model.values.partition_point(|&other| other <= value + distance) - 1;
            let reach = (run - model.runs[first]).max(model.runs[last] - run);
            if reach > 0 {
                self.reaches.push((slot, reach));
            }
        }
    }

    /// A slot, and the rank that might go there.
    #[inline(always)]
    fn propose(&self, model: &Model, bits: u64) -> Option<(usize, u32)> {
        let among = |count: usize| (((bits >> 44) * count as u64) >> 20) as usize;
        let draw = (bits >> 10) as u32;
        // One swap in eight goes anywhere: those are free among units that err the same way.
        if self.reaches.is_empty() || draw.is_multiple_of(8) {
            let rank = (u64::from(draw) * model.values.len() as u64) >> 32;
            return Some((among(model.slot_count()), rank as u32));
        }
        let (slot, reach) = self.reaches[among(self.reaches.len())];
        let distance = 1 + ((u64::from(draw >> 15) * u64::from(reach)) >> 17) as i32;
        let sign = -((draw >> 3 & 1) as i32);
        let run = model.runs[self.grid.current.ranks[usize::from(slot)] as usize];
        let run = run.wrapping_add_signed((distance ^ sign) - sign) as usize;
        let (&start, &end) = (model.run_starts.get(run)?, model.run_starts.get(run + 1)?);
        Some((slot.into(), start + (((draw >> 4 & 0x7ff) * (end - start)) >> 11)))
    }
}
