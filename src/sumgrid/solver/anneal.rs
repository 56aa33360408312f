//! Simulated annealing by swaps: plain, or among values that are close in sorted order.

use super::model::{Arrangement, Model};
use crate::rng::Rng;
use fearless_simd::{Level, dispatch};
use std::sync::LazyLock;

/// The moves tried at each temperature.
const BATCH: u64 = 1024;
/// The share of a cooling for which [`Cooling::total`] holds.
const HELD_SHARE: f64 = 0.7;
const SPARE: u16 = u16::MAX;
/// How many distinct values away a close partner may be. 0 is anywhere: such swaps move outliers,
/// and are free among units that err the same way.
const REACHES: [u32; 8] = [2, 2, 4, 4, 8, 16, 32, 0];

/// Quantiles of the exponential distribution: how far uphill, in temperatures, a move may go.
static TOLERANCES: LazyLock<[f64; 1024]> =
    LazyLock::new(|| std::array::from_fn(|i| -libm::log((i as f64 + 0.5) / 1024.0)));

/// Which swaps are proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partners {
    Any,
    /// Mostly values that differ little, the only ones that a cold grid accepts.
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

/// A swap that was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap {
    pub slot: usize,
    /// The other slot, or `None` for a spare.
    pub partner: Option<usize>,
    /// The rank that left `slot`.
    pub rank_out: u32,
    pub error_change: i64,
}

#[derive(Clone, Debug)]
pub struct Annealer {
    pub current: Arrangement,
    pub temperature: f64,
    pub moves: u64,
    pub swaps: u64,
    /// The least error that this run has reached since it was half cooled.
    pub least_error: i64,
    cooling: Cooling,
    partners: Partners,
    /// The slot of each rank.
    holders: Vec<u16>,
    deviations: Vec<i64>,
    /// How far the total is above that of `cooling`.
    excess: i64,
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
        let mut holders = vec![SPARE; model.values.len()];
        for (slot, &rank) in start.ranks.iter().enumerate() {
            holders[rank as usize] = slot as u16;
        }
        Self {
            deviations: model.deviations(&start.ranks),
            excess: model.total(&start.ranks) - cooling.total.unwrap_or(0),
            current: start,
            temperature: cooling.from,
            moves: 0,
            swaps: 0,
            least_error: i64::MAX,
            cooling,
            partners,
            holders,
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

    /// Tries the remaining moves at this temperature, keeping `best` up to date. Stops early once
    /// `stops_after` says so of a swap and the error after it.
    pub fn run_batch(
        &mut self,
        model: &Model,
        best: &mut Arrangement,
        mut stops_after: impl FnMut(Swap, i64) -> bool,
    ) {
        if self.moves.is_multiple_of(BATCH) {
            let Cooling { from, to, .. } = self.cooling;
            self.temperature = from * libm::pow(to / from, self.progress());
        }
        if self.progress() < 0.5 {
            self.least_error = i64::MAX;
        }
        // The loops over all units are vectorised by the compiler, for the level picked here.
        dispatch!(Level::new(), _ => self.try_moves(model, best, &mut stops_after))
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        model: &Model,
        best: &mut Arrangement,
        stops_after: &mut impl FnMut(Swap, i64) -> bool,
    ) {
        let tolerances = &*TOLERANCES;
        let end = self.cooling.moves.min((self.moves / BATCH + 1) * BATCH);
        let is_held = self.cooling.total.is_some() && self.progress() < HELD_SHARE;
        let pull = if is_held { model.side() / 2 } else { 0 };
        while self.moves < end {
            self.moves += 1;
            // One draw picks the slot, the partner and the tolerance, each from bits of its own.
            let bits = self.rng.bits();
            let slot = (((bits >> 44) * model.slot_count() as u64) >> 20) as usize;
            let rank_out = self.current.ranks[slot];
            let Some(rank_in) = self.propose(model, rank_out, (bits >> 10) as u32) else {
                continue;
            };
            let rise = model.value(rank_in) - model.value(rank_out);
            let holder = self.holders[rank_in as usize];
            let partner = (holder != SPARE).then_some(holder as usize);
            let error_change = match partner {
                Some(partner) => self.change_by_swap(model, slot, partner, rise),
                None => self.change_by_spare(model, slot, rise),
            };
            let tolerance = self.temperature * tolerances[bits as usize % tolerances.len()];
            let straying =
                if partner.is_none() { (self.excess + rise).abs() - self.excess.abs() } else { 0 };
            if (error_change + pull * straying) as f64 > tolerance || rise == 0 {
                continue;
            }
            let swap = Swap { slot, partner, rank_out, error_change };
            self.apply(model, swap, rank_in, rise);
            if self.current.error < best.error {
                best.ranks.copy_from_slice(&self.current.ranks);
                best.error = self.current.error;
            }
            if stops_after(swap, self.current.error) {
                return;
            }
        }
    }

    #[inline(always)]
    fn propose(&self, model: &Model, rank: u32, bits: u32) -> Option<u32> {
        let reach = REACHES[(bits >> 5) as usize % REACHES.len()];
        if self.partners == Partners::Any || reach == 0 {
            return Some(((u64::from(bits) * model.values.len() as u64) >> 32) as u32);
        }
        let distance = 1 + ((bits >> 8) & (reach - 1)) as i32;
        let sign = -(((bits >> 17) & 1) as i32);
        let run = model.runs[rank as usize].wrapping_add_signed((distance ^ sign) - sign) as usize;
        let (&start, &end) = (model.run_starts.get(run)?, model.run_starts.get(run + 1)?);
        Some(start + (((bits >> 18) * (end - start)) >> 14))
    }

    #[inline(always)]
    fn change_by_swap(&self, model: &Model, slot: usize, partner: usize, rise: i64) -> i64 {
        let shift = model.side() * rise;
        let mut change = 0;
        for (up, down) in model.units[slot].into_iter().zip(model.units[partner]) {
            let (a, b) = (self.deviations[up], self.deviations[down]);
            change +=
                i64::from(up != down) * ((a + shift).abs() + (b - shift).abs() - a.abs() - b.abs());
        }
        change
    }

    /// A spare moves the target, and so every deviation.
    #[inline(always)]
    fn change_by_spare(&self, model: &Model, slot: usize, rise: i64) -> i64 {
        let mut error: i64 = self.deviations.iter().map(|deviation| (deviation - rise).abs()).sum();
        for unit in model.units[slot] {
            let deviation = self.deviations[unit] - rise;
            error += (deviation + model.side() * rise).abs() - deviation.abs();
        }
        error - self.current.error
    }

    #[inline(always)]
    fn apply(&mut self, model: &Model, swap: Swap, rank_in: u32, rise: i64) {
        let shift = model.side() * rise;
        model.units[swap.slot].into_iter().for_each(|unit| self.deviations[unit] += shift);
        match swap.partner {
            Some(partner) => {
                model.units[partner].into_iter().for_each(|unit| self.deviations[unit] -= shift);
                self.current.ranks[partner] = swap.rank_out;
            }
            None => {
                self.deviations.iter_mut().for_each(|deviation| *deviation -= rise);
                self.excess += rise;
            }
        }
        self.current.ranks[swap.slot] = rank_in;
        self.holders.swap(rank_in as usize, swap.rank_out as usize);
        self.current.error += swap.error_change;
        self.least_error = self.least_error.min(self.current.error);
        self.swaps += 1;
    }
}
