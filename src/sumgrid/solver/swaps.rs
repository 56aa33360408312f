//! A full grid that changes by swaps, and what a swap would do to its error.

use super::model::{Arrangement, Model};

const SPARE: u16 = u16::MAX;

/// An exchange of the value in a slot with another value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap {
    pub slot: usize,
    /// The other value's slot, or `None` for a spare.
    pub partner: Option<usize>,
    /// The ranks that leave and enter `slot`.
    pub rank_out: u32,
    pub rank_in: u32,
    pub error_change: i64,
}

impl Swap {
    /// By how much the value in the slot grows.
    #[inline(always)]
    pub fn rise(&self, model: &Model) -> i64 {
        model.value(self.rank_in) - model.value(self.rank_out)
    }
}

#[derive(Clone, Debug)]
pub struct Swapper {
    pub current: Arrangement,
    /// How many swaps were made.
    pub swaps: u64,
    /// The slot of each rank.
    holders: Vec<u16>,
    deviations: Vec<i64>,
}

impl Swapper {
    pub fn new(model: &Model, start: Arrangement) -> Self {
        let mut holders = vec![SPARE; model.values.len()];
        for (slot, &rank) in start.ranks.iter().enumerate() {
            holders[rank as usize] = slot as u16;
        }
        Self { deviations: model.deviations(&start.ranks), current: start, swaps: 0, holders }
    }

    /// The swap that would bring `rank_in` to `slot`.
    #[inline(always)]
    pub fn weigh(&self, model: &Model, slot: usize, rank_in: u32) -> Swap {
        let rank_out = self.current.ranks[slot];
        let holder = self.holders[rank_in as usize];
        let rise = model.value(rank_in) - model.value(rank_out);
        let partner = (holder != SPARE).then_some(holder as usize);
        let error_change = match partner {
            Some(partner) => self.change_by_partner(model, slot, partner, rise),
            None => self.change_by_spare(model, slot, rise),
        };
        Swap { slot, partner, rank_out, rank_in, error_change }
    }

    #[inline(always)]
    fn change_by_partner(&self, model: &Model, slot: usize, partner: usize, rise: i64) -> i64 {
        let shift = model.side() * rise;
        let mut change = 0;
        for (up, down) in model.units[slot].into_iter().zip(model.units[partner]) {
            let a = self.deviations[up];
            let b = self.deviations[down];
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
    pub fn apply(&mut self, model: &Model, swap: Swap) {
        let rise = swap.rise(model);
        let shift = model.side() * rise;
        model.units[swap.slot].into_iter().for_each(|unit| self.deviations[unit] += shift);
        match swap.partner {
            Some(partner) => {
                model.units[partner].into_iter().for_each(|unit| self.deviations[unit] -= shift);
                self.current.ranks[partner] = swap.rank_out;
            }
            None => self.deviations.iter_mut().for_each(|deviation| *deviation -= rise),
        }
        self.current.ranks[swap.slot] = swap.rank_in;
        self.holders.swap(swap.rank_in as usize, swap.rank_out as usize);
        self.current.error += swap.error_change;
        self.swaps += 1;
    }
}
