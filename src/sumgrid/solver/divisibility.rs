//! A lower bound from divisibility: all sums can be equal only if the side divides the total.

use super::model::Model;
use super::scale::gcd;

#[derive(Clone, Copy, Debug)]
pub struct Divisibility {
    /// No error is smaller.
    pub floor: i64,
    /// Every error is a multiple of this.
    pub granularity: i64,
}

impl Divisibility {
    pub fn of(model: &Model) -> Self {
        let side = model.side();
        let reachable = reachable_remainders(model);
        let remainders = (0..side).filter(|remainder| reachable >> remainder & 1 == 1);
        Self {
            floor: remainders.clone().map(|total| floor_for(total, side)).min().unwrap_or(0),
            // Deviations above the target add up to those below, and each is −total modulo side.
            granularity: 2 * remainders.fold(side, gcd),
        }
    }

    /// The least possible error that is at least `bound`.
    pub fn raise(self, bound: i64) -> i64 {
        (bound.max(self.floor) + self.granularity - 1) / self.granularity * self.granularity
    }
}

/// The least error of a grid with this total: the remainder is spread one step to a unit, among
/// the rows, the columns and the boxes alike.
pub fn floor_for(total: i64, side: i64) -> i64 {
    let remainder = total.rem_euclid(side);
    6 * remainder * (side - remainder)
}

/// A bit for each remainder modulo the side that the grid's total can have.
fn reachable_remainders(model: &Model) -> u64 {
    let side = model.side();
    let all = (1 << side) - 1;
    let rotated = |set: u64, by: i64| (set << by | set >> (side - by)) & all;
    let mut supply = vec![0; side as usize];
    model.values.iter().for_each(|value| supply[(value % side) as usize] += 1);

    // A bounded knapsack, indexed by the number of values taken. Each class of values is offered in
    // lots of 1, 2, 4 and so on.
    let mut reachable = vec![0; model.slot_count() + 1];
    reachable[0] = 1 << (model.fixed_total() % side);
    for (class, supply) in (0..).zip(supply) {
        let mut left = model.slot_count().min(supply);
        let mut lot = 1;
        while left > 0 {
            lot = lot.min(left);
            let by = class * lot as i64 % side;
            for taken in (lot..reachable.len()).rev() {
                reachable[taken] |= rotated(reachable[taken - lot], by);
            }
            left -= lot;
            lot *= 2;
        }
    }
    reachable[model.slot_count()]
}
