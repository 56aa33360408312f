//! The inner loop: finding and scoring the ways to take one partial grid through one step.

use super::finder::Finder;
use super::layer::{Layer, Link, Partial};
use super::rating::{DEBT_WEIGHT, Rater, Rating};
use super::shortlist::Shortlist;
use super::step::{LANES, Step};
use fearless_simd::{f32x8, i32x8, prelude::*};

/// Which of three values goes to each slot, lane by lane. The first two lanes order a pair too.
const ORDERS: [[i32; LANES]; 3] =
    [[0, 1, 0, 2, 1, 2, 0, 0], [1, 0, 2, 0, 2, 1, 0, 0], [2, 2, 1, 1, 0, 0, 0, 0]];

/// One partial grid on its way through a step.
struct Expansion<'a, S: Simd> {
    simd: S,
    step: &'a Step,
    layer: &'a Layer,
    rater: &'a Rater,
    index: usize,
    parent: Partial,
    /// The parent's needs, then its values.
    numbers: &'a [i32],
    values: &'a [i32],
    ideals: [f32; 3],
    shortlist: &'a mut Shortlist,
    ticks: u64,
}

/// Puts the promising ways on from partial grid `index` on `shortlist`. Returns the ticks spent.
#[inline(always)]
pub fn expand<S: Simd>(
    simd: S,
    step: &Step,
    layer: &Layer,
    rater: &Rater,
    index: usize,
    finder: &mut Finder,
    shortlist: &mut Shortlist,
) -> u64 {
    let numbers = layer.numbers_of(index);
    let (needs, values) = numbers.split_at(layer.need_count);
    let mut ideals = [0.0; 3];
    for (ideal, weights) in ideals.iter_mut().zip(&step.ideals) {
        let mut sum = f32x8::splat(simd, 0.0);
        for (needs, weights) in needs.chunks_exact(LANES).zip(weights.chunks_exact(LANES)) {
            sum += i32x8::from_slice(simd, needs).to_float::<f32x8<S>>()
                * f32x8::from_slice(simd, weights);
        }
        *ideal = sum.reduce_sum() * rater.terms.unit;
    }
    let parent = layer.partials[index];
    let mut expansion = Expansion {
        simd,
        step,
        layer,
        rater,
        index,
        parent,
        numbers,
        values,
        ideals,
        shortlist,
        ticks: 20,
    };
    match step.lanes.len() {
        1 => expansion.try_singles(),
        count => expansion.try_tuples(finder, count == 3),
    }
    expansion.ticks
}

impl<S: Simd> Expansion<'_, S> {
    /// The least and the greatest sum of the step's values that may make the shortlist.
    #[inline(always)]
    fn window(&self) -> (i32, i32) {
        const WIDEST: f32 = (1 << 29) as f32;
        let Some(closing) = self.step.closings.first() else { return (i32::MIN, i32::MAX) };
        let by_score = (self.shortlist.threshold - self.parent.score - self.shortlist.drift)
            * self.rater.temperature;
        let slack = by_score.min(self.rater.terms.cost_limit - self.parent.cost);
        // A miss that pays off a debt costs less, so the window is wider on that side.
        let owed = 2.0 * DEBT_WEIGHT * self.parent.debts[closing.kind];
        let reach = |cost: f32| (cost * self.rater.steps_per_cost).clamp(-1.0, WIDEST) as i32;
        let need = self.numbers[closing.lane];
        (need - reach(slack + owed.max(0.0)), need + reach(slack - owed.min(0.0)))
    }

    /// Whether the value at `place` was already tried, since those from `first` on include its twin.
    #[inline(always)]
    fn is_repeat(&self, place: usize, first: usize) -> bool {
        place > first && self.values[place] == self.values[place - 1]
    }

    #[inline(always)]
    fn try_singles(&mut self) {
        let ((low, high), zero) = (self.window(), i32x8::splat(self.simd, 0));
        let mut end = self.values.len();
        while end > 0 {
            // The lanes before the first value hold needs, and are masked out.
            let block = &self.numbers[self.layer.need_count + end - LANES..][..LANES];
            let block = i32x8::from_slice(self.simd, block);
            let next =
                block.shift_elements_left::<1>(self.values.get(end).copied().unwrap_or(i32::MAX));
            let unwanted = block.simd_lt(low) | block.simd_gt(high) | block.simd_eq(next);
            let lanes = !unwanted.to_bitmask() as u32 & 0xff & (0xff << LANES.saturating_sub(end));
            self.ticks += 3;
            if lanes != 0 {
                self.offer([block, zero, zero], lanes, |lane| [end + lane - LANES, 0, 0]);
            }
            end = end.saturating_sub(LANES);
        }
    }

    /// Tries each pair or triple whose sum is in the window, its largest value found by `finder`.
    #[inline(always)]
    fn try_tuples(&mut self, finder: &mut Finder, is_triple: bool) {
        let (values, (low, high)) = (self.values, self.window());
        let &[.., second_largest, largest] = values else { return };
        if low > high {
            return;
        }
        finder.index(values, low, high);
        self.ticks += values.len() as u64;
        for smallest in 0..if is_triple { values.len() - 2 } else { 1 } {
            let (first, taken) = if is_triple { (smallest + 1, values[smallest]) } else { (0, 0) };
            if is_triple && 3 * taken > high {
                break;
            }
            if taken + second_largest + largest < low || self.is_repeat(smallest, 0) {
                continue;
            }
            let mut middle = first;
            while let Some(top) = finder.next(values, &mut middle, taken) {
                self.ticks += 8;
                if !self.is_repeat(middle, first) {
                    self.try_partners([middle, top, smallest], taken + values[middle], is_triple);
                }
                middle += 1;
            }
            self.ticks += 8 + (middle - first) as u64;
        }
    }

    /// Tries the values from place `top` down as the largest, beside others that add up to `sum`.
    #[inline(always)]
    fn try_partners(&mut self, [middle, top, smallest]: [usize; 3], sum: i32, is_triple: bool) {
        let (low, high) = self.window();
        for partner in (middle + 1..=top).rev() {
            let sum = sum + self.values[partner];
            self.ticks += 1;
            if sum < low {
                break;
            }
            if sum <= high && !self.is_repeat(partner, middle + 1) {
                self.offer_orders([middle, partner, smallest], is_triple);
            }
        }
    }

    /// Offers every distinct order of a pair of values, or of a triple whose smallest comes last.
    #[inline(always)]
    fn offer_orders(&mut self, places: [usize; 3], is_triple: bool) {
        let [a, b, c] = places.map(|place| self.values[place]);
        let c = if is_triple { c } else { 0 };
        let mut lanes = if is_triple { 0b11_1111 } else { 0b11 };
        // Equal values keep their order.
        if a == b {
            lanes &= 0b00_1101;
        }
        if is_triple && a == c {
            lanes &= 0b00_0111;
        }
        let simd = self.simd;
        let mut values = [i32x8::splat(simd, c); 3];
        for (values, order) in values.iter_mut().zip(ORDERS) {
            let order = i32x8::simd_from(simd, order);
            let others = order.simd_eq(1).select(i32x8::splat(simd, b), *values);
            *values = order.simd_eq(0).select(i32x8::splat(simd, a), others);
        }
        self.offer(values, lanes, |lane| {
            std::array::from_fn(|slot| places[ORDERS[slot][lane] as usize])
        });
    }

    /// Scores eight ways to fill the step's slots, and shortlists the good ones among `lanes`.
    #[inline(always)]
    fn offer(&mut self, values: [i32x8<S>; 3], lanes: u32, places: impl Fn(usize) -> [usize; 3]) {
        let Rating { score, cost, demand } =
            self.rater.rate(self.step, &self.parent, self.numbers, self.ideals, values);
        let is_good =
            score.simd_lt(self.shortlist.threshold) & cost.simd_lt(self.rater.terms.cost_limit);
        let mut lanes = lanes & is_good.to_bitmask() as u32;
        self.ticks += 20;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let link =
                Link { parent: self.index as u16, places: places(lane).map(|place| place as u16) };
            self.shortlist.push(score[lane], link, cost[lane], demand[lane]);
            self.ticks += 16;
        }
        if self.shortlist.is_overfull() {
            self.shortlist.cull(self.layer, self.rater.terms.coldness);
        }
    }
}
