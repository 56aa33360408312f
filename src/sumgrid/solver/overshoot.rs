//! The error that the largest values force, or the smallest.
//!
//! A unit that holds a value above the target is over by at least the difference. A high target
//! avoids that only if the other values can supply its total. So every total has a least error,
//! and the least of those is a bound. The relaxation misses it, because a blend may spread one
//! large value over all units.

use super::model::Model;

/// How often the range of totals is split.
const SPLITS: usize = 96;

/// The puzzle with its values counted up from the smallest, or down from the largest. Everything is
/// multiplied by the side, as deviations are, so that a unit's target is the grid's total.
struct View {
    side: i64,
    slots: usize,
    /// Ascending from 0.
    values: Vec<i64>,
    /// Each unit's sum with 0 in its slots, and whether it has any.
    units: Vec<(i64, bool)>,
}

/// No arrangement has a smaller error. Also returns the work that it took.
pub fn bound(model: &Model) -> (i64, u64) {
    let bound = View::new(model, 1).bound().max(View::new(model, -1).bound());
    (bound, (SPLITS * (model.slot_count() + 40) + model.values.len() / 4) as u64)
}

impl View {
    fn new(model: &Model, sign: i64) -> Self {
        let side = model.side();
        let scale = sign * model.side();
        let origin = model.values[if sign > 0 { 0 } else { model.values.len() - 1 }];
        let mut values: Vec<i64> =
            model.values.iter().map(|value| scale * (value - origin)).collect();
        if sign < 0 {
            values.reverse();
        }
        let unit =
            |(slots, fixed): (usize, &i64)| (scale * (fixed + slots as i64 * origin), slots > 0);
        let units = model.slots_per_unit().into_iter().zip(&model.fixed_sums).map(unit).collect();
        Self { side, slots: model.slot_count(), values, units }
    }

    /// Keeps halving the range of totals whose bound is the weakest.
    fn bound(&self) -> i64 {
        let total = |values: &[i64]| (self.fixed() + values.iter().sum::<i64>()) / self.side;
        let least = total(&self.values[..self.slots]);
        let most = total(&self.values[self.values.len() - self.slots..]);
        let rated = |least, most| (self.error_between(least, most), least, most);
        let mut ranges = vec![rated(least, most)];
        for split in 0.. {
            let weakest = (0..ranges.len()).min_by_key(|&index| ranges[index]).unwrap_or(0);
            let (error, least, most) = ranges.swap_remove(weakest);
            if split == SPLITS || least == most {
                return error;
            }
            let middle = least + (most - least) / 2;
            ranges.extend([rated(least, middle), rated(middle + 1, most)]);
        }
        0
    }

    fn fixed(&self) -> i64 {
        self.units[..self.side as usize].iter().map(|unit| unit.0).sum()
    }

    /// The least error of a grid whose total is from `least` to `most`.
    fn error_between(&self, least: i64, most: i64) -> i64 {
        let wanted = self.side * least - self.fixed();
        let over = |kind: &[(i64, bool)]| {
            let by_givens: i64 = kind.iter().map(|unit| (unit.0 - most).max(0)).sum();
            let room =
                kind.iter().filter(|unit| unit.1).map(|unit| most - unit.0).fold(0, i64::max);
            by_givens + self.excess(wanted, room)
        };
        // What lies over the target in some rows lies under it in the others.
        2 * self.units.chunks(self.side as usize).map(over).sum::<i64>()
    }

    /// The least by which values that add up to `wanted` or more exceed `room`, each on its own.
    fn excess(&self, wanted: i64, room: i64) -> i64 {
        let (fitting, large) = self.values.split_at(self.values.partition_point(|&v| v <= room));
        let mut missing = wanted - fitting.iter().rev().take(self.slots).sum::<i64>();

        // The fewest large values that can make up the sum and fill the slots.
        let mut left = missing;
        let supplying = large.iter().rev().take(self.slots).take_while(|&&value| {
            let is_needed = left > 0;
            left -= value;
            is_needed
        });
        let needed = supplying.count().max(self.slots.saturating_sub(fitting.len()));

        // A fractional knapsack: the smaller a large value is, the more it supplies for its excess.
        let mut excess = 0;
        for (place, &value) in large.iter().enumerate().take(self.slots) {
            let taken = if place < needed { value } else { missing.clamp(0, value) };
            excess += (i128::from(value - room) * i128::from(taken) / i128::from(value)) as i64;
            missing -= taken;
        }
        excess
    }
}
