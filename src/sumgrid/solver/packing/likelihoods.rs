//! How likely a unit is to get the sum that it needs from the values that are left.
//!
//! A packing places its values in a fixed order, so all its partial grids have the same values
//! left, and one set of tables serves them all. The tables are histograms of the true sums. They
//! assume nothing about how the values are distributed.

use crate::sumgrid::solver::model::Model;
use crate::sumgrid::solver::scope::densest;
use std::sync::Arc;

/// Costs are negative logarithms of chances. This is one nat: a chance that is e times smaller.
pub const NAT: f32 = 64.0;
/// About how many bins all tables may have together.
const MOST_BINS: usize = 1 << 20;
/// Bins with a smaller chance are not carried on to longer sums.
const NEGLIGIBLE_CHANCE: f32 = 1e-20;
/// A smaller chance counts as impossible, and costs just more than this one does.
const LEAST_CHANCE: f32 = 1e-30;
const IMPOSSIBLE_COST: f32 = 70.0 * NAT;

/// Bins for sums, narrow near 0 and ever wider away from it, as floating-point numbers are spaced.
#[derive(Clone, Copy, Debug)]
struct Bins {
    /// The inverse of the narrowest bins' width.
    density: f32,
    /// The binary logarithm of the number of bins between a sum and its double.
    bits: u32,
    /// The bin of 0.
    middle: usize,
}

impl Bins {
    #[inline(always)]
    fn origin(self) -> f32 {
        (1 << self.bits) as f32
    }

    #[inline(always)]
    fn of(self, sum: f64) -> usize {
        let shifted = (sum as f32).abs() * self.density + (self.origin() + 0.5);
        let steps = (shifted.to_bits() - self.origin().to_bits()) >> (23 - self.bits);
        if sum < 0.0 { self.middle - steps as usize } else { self.middle + steps as usize }
    }

    fn centre(self, bin: usize) -> f64 {
        let half_steps = 2 * bin.abs_diff(self.middle) as u32 + 1;
        let shifted = f32::from_bits(self.origin().to_bits() + (half_steps << (22 - self.bits)));
        let size = f64::from((shifted - self.origin() - 0.5) / self.density);
        if bin < self.middle { -size } else { size }
    }
}

/// The cost of each need, for a unit with a certain number of open slots.
#[derive(Debug)]
pub struct Table {
    /// The least and the greatest sum that the slots can have.
    range: (f64, f64),
    first_bin: usize,
    costs: Vec<u16>,
}

/// The tables for every point of a packing, built from the last value back to the first.
#[derive(Clone, Debug)]
pub struct Likelihoods {
    /// The model with only some of its spares.
    pub part: Arc<Model>,
    /// The value from which sums and needs count.
    pub centre: i64,
    /// The part's ranks in the order of placing: those farthest from the centre first.
    pub order: Vec<u32>,
    /// By the number of values left, and then by the number of open slots.
    pub tables: Vec<Arc<[Table]>>,
    /// The miss that is as bad as a chance e times smaller.
    pub tolerance: f64,
    cost_per_miss: f64,
    bins: Bins,
    centres: Arc<[f64]>,
    /// By the number of values drawn from those left: the chance of each bin, and the sums' range.
    histograms: Vec<(Vec<f32>, (f64, f64))>,
}

impl Likelihoods {
    pub fn new(part: Model, tolerance: f64) -> Self {
        let centre = densest(&part.values);
        let distance = |rank: &u32| (part.value(*rank) - centre).abs();
        let mut order: Vec<u32> = (0..part.values.len() as u32).collect();
        order.sort_by_key(|rank| -distance(rank));
        let most_open = part.slots_per_unit().into_iter().max().unwrap_or(0);
        let reach = 2.0 * order.iter().take(most_open).map(distance).sum::<i64>() as f64;
        let mut bins = Bins { density: (1.0 / tolerance) as f32, bits: 10, middle: 0 };
        while bins.bits > 2 && bins.of(reach) * order.len() * most_open > MOST_BINS {
            bins.bits -= 1;
        }
        // Each value added may spill one bin farther.
        bins.middle = bins.of(reach) + most_open + 2;
        let centres: Arc<[f64]> = (0..=2 * bins.middle).map(|bin| bins.centre(bin)).collect();
        let mut histograms = vec![(vec![0.0; centres.len()], (f64::MAX, f64::MIN)); most_open + 1];
        histograms[0].0[bins.middle] = 1.0;
        histograms[0].1 = (0.0, 0.0);
        Self {
            part: Arc::new(part),
            centre,
            order,
            tables: Vec::new(),
            tolerance,
            cost_per_miss: f64::from(NAT) / tolerance,
            bins,
            centres,
            histograms,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.tables.len() == self.order.len()
    }

    /// The value at `place` of the order, counted from the centre.
    pub fn offset(&self, place: usize) -> f64 {
        (self.part.value(self.order[place]) - self.centre) as f64
    }

    /// The negative logarithm of the chance to come near `need`, with the miss counted in.
    #[inline(always)]
    pub fn cost(&self, table: &Table, need: f64) -> i64 {
        let (least, most) = table.range;
        let nearest = if need < least { least } else { need };
        let nearest = if nearest > most { most } else { nearest };
        let surprisal = table.costs[self.bins.of(nearest) - table.first_bin];
        i64::from(surprisal) + ((need - nearest).abs() * self.cost_per_miss) as i64
    }

    /// Builds the tables for one more value left, and returns the work that it took.
    pub fn extend(&mut self) -> u64 {
        let left = self.tables.len();
        let most_drawn = left.min(self.histograms.len() - 1);
        let first = self.order.len() - left;
        (1..=most_drawn).rev().for_each(|drawn| self.add(self.offset(first), drawn, left));
        let tables: Vec<Table> = (0..=most_drawn).map(|drawn| self.table(drawn)).collect();
        let bins: usize = tables.iter().map(|table| table.costs.len()).sum();
        self.tables.push(tables.into());
        if self.is_ready() {
            self.histograms = Vec::new();
        }
        50 + bins as u64 + (most_drawn * self.centres.len() / 32) as u64
    }

    /// Updates the histogram of sums of `drawn` values for a new `value`, which makes `left` in
    /// all.
    fn add(&mut self, value: f64, drawn: usize, left: usize) {
        let [.., (fewer, shorter), (chances, range)] = &mut self.histograms[..=drawn] else {
            return;
        };
        let share = drawn as f32 / left as f32;
        chances.iter_mut().for_each(|chance| *chance *= 1.0 - share);
        *range = (range.0.min(shorter.0 + value), range.1.max(shorter.1 + value));
        let centres = &self.centres;
        for (chance, centre) in
            fewer.iter().zip(&**centres).filter(|(chance, _)| **chance > NEGLIGIBLE_CHANCE)
        {
            let sum = (centre + value).clamp(centres[1], centres[centres.len() - 2]);
            let bin = self.bins.of(sum);
            let below = bin - usize::from(centres[bin] > sum);
            let upper = ((sum - centres[below]) / (centres[below + 1] - centres[below])) as f32;
            chances[below] += chance * share * (1.0 - upper);
            chances[below + 1] += chance * share * upper;
        }
    }

    fn table(&self, drawn: usize) -> Table {
        let (chances, range) = &self.histograms[drawn];
        let first_bin = self.bins.of(range.0);
        let last_bin = self.bins.of(range.1);
        let surprisal = |bin: usize| {
            let width = (self.centres[bin + 1] - self.centres[bin - 1]) as f32 / 2.0;
            let chance = chances[bin] / (width * self.bins.density);
            if chance > LEAST_CHANCE { -NAT * libm::logf(chance) } else { IMPOSSIBLE_COST }
        };
        let mut costs: Vec<f32> = (first_bin..=last_bin).map(surprisal).collect();
        // A likelier sum nearby serves as well, at the cost of the miss.
        let centres = &self.centres[first_bin..];
        let miss = |bin: usize| ((centres[bin] - centres[bin - 1]) * self.cost_per_miss) as f32;
        for bin in 1..costs.len() {
            costs[bin] = costs[bin].min(costs[bin - 1] + miss(bin));
        }
        for bin in (1..costs.len()).rev() {
            costs[bin - 1] = costs[bin - 1].min(costs[bin] + miss(bin));
        }
        Table { range: *range, first_bin, costs: costs.iter().map(|&cost| cost as u16).collect() }
    }
}
