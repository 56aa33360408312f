//! The order in which a sweep fills the grid.
//!
//! A unit can be balanced only as finely as there are ways to finish it, so a good plan finishes
//! units with three cells at a time and leaves lone cells to the very end.

use crate::rng::Rng;
use crate::sumgrid::solver::model::Model;

/// With more values left than this, triples are slow to find and pairs are plenty.
const MOST_FOR_TRIPLES: usize = 56;
/// The random plans that are compared have about this many slots together, and are at most so many.
const SLOTS_TO_PLAN: usize = 1200;
const MOST_PLANS: usize = 16;
/// Puts a unit that is down to its last pair before all others, or it would be left with a lone
/// cell.
const LAST_PAIR_PRIORITY: f64 = 100.0;
/// Makes a plan stay with a unit that it has begun.
const BEGUN_PRIORITY: f64 = 0.5;

/// Up to three slots of one unit that are filled together.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    slots: [usize; 3],
    len: usize,
    /// How many independent sums this group and the later ones have to meet.
    pub conditions: usize,
}

impl Group {
    pub fn slots(&self) -> &[usize] {
        &self.slots[..self.len]
    }
}

/// The best of some random plans. Units with a high `tightness` are hard to balance, and so
/// are filled early, while the choice is wide.
pub fn choose(model: &Model, pool_size: usize, tightness: &[f64], rng: &mut Rng) -> Vec<Group> {
    let tries = (SLOTS_TO_PLAN / model.slot_count()).clamp(1, MOST_PLANS);
    let plans = (0..tries).map(|_| draw(model, pool_size, tightness, rng));
    let rated = plans.map(|plan| (penalty(&plan, pool_size), plan));
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plan)| plan).unwrap_or_default()
}

/// Keeps filling the unit that is nearest to full, with a bias for high tightness and some noise.
fn draw(model: &Model, pool_size: usize, tightness: &[f64], rng: &mut Rng) -> Vec<Group> {
    let mut open = model.slots_per_unit();
    let mut priority: Vec<f64> = tightness.iter().map(|tightness| tightness + rng.unit()).collect();
    let mut left: Vec<usize> = (0..model.slot_count()).collect();
    rng.shuffle(&mut left);
    let mut plan = Vec::new();
    while !left.is_empty() {
        let mut least = f64::INFINITY;
        let mut unit = 0;
        for (other, &count) in open.iter().enumerate() {
            let key = match count {
                0 => f64::INFINITY,
                1 | 2 => count as f64 - LAST_PAIR_PRIORITY - priority[other] / 8.0,
                _ => count as f64 - priority[other],
            };
            if key < least {
                least = key;
                unit = other;
            }
        }
        let values_left = pool_size - (model.slot_count() - left.len());
        let most = if values_left <= MOST_FOR_TRIPLES { 3 } else { 2 };
        let len = if open[unit] <= most { open[unit] } else { 1 };
        let mut group = Group { slots: [0; 3], len, conditions: 0 };
        let kind = unit / model.shape.side();
        for slot in &mut group.slots[..len] {
            let Some(place) = left.iter().position(|&slot| model.units[slot][kind] == unit) else {
                break;
            };
            *slot = left.swap_remove(place);
            model.units[*slot].into_iter().for_each(|unit| open[unit] -= 1);
        }
        priority[unit] += BEGUN_PRIORITY;
        plan.push(group);
    }
    count_conditions(model, &mut plan);
    plan
}

/// Sets each group's `conditions`: the rank of the matrix of units and the slots from that group
/// on, found by Gaussian elimination over bits.
fn count_conditions(model: &Model, plan: &mut [Group]) {
    let mut basis = [0u128; u128::BITS as usize];
    let mut rank = 0;
    for group in plan.iter_mut().rev() {
        for &slot in group.slots() {
            let mut bits: u128 = model.units[slot].into_iter().map(|unit| 1 << unit).sum();
            while bits != 0 {
                let pivot = &mut basis[bits.ilog2() as usize];
                if *pivot == 0 {
                    *pivot = bits;
                    rank += 1;
                }
                bits ^= *pivot;
            }
        }
        group.conditions = rank;
    }
}

/// A penalty that grows with the sums that the plan must meet from few choices.
fn penalty(plan: &[Group], pool_size: usize) -> f64 {
    /// The beam gives the last steps many tries, as if so many more values were left.
    const BEAM_VALUES: usize = 6;
    /// How fast the miss of a sum shrinks with the number of ways to meet it.
    const EXPONENT: f64 = -0.55;
    let mut values_left = pool_size + BEAM_VALUES;
    let mut sum = 0.0;
    for (index, group) in plan.iter().enumerate() {
        let met = (group.conditions - plan.get(index + 1).map_or(0, |next| next.conditions)) as f64;
        let ways: f64 = (0..group.len).map(|taken| (values_left - taken) as f64).product();
        if met > 0.0 {
            sum += met * libm::pow(ways, EXPONENT / met);
        }
        values_left -= group.len;
    }
    sum
}
