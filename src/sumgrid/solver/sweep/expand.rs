//! The inner loop: finding and scoring the ways to take one partial grid through one step.
//!
//! Each operation adds a rough estimate of its time to `ticks`, which is how work is counted.

use super::finder::Finder;
use super::layer::{Candidate, Layer, Link, Partial};
use super::memo::{Memo, Tuple};
use super::rating::{Rater, Rating, lesser};
use super::step::{LANES, Step};
use crate::sumgrid::solver::shortlist::Shortlist;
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
    /// Worked out for the first offer, since many partial grids make none.
    ideals: Option<[f32; 3]>,
    memo: &'a mut Memo,
    shortlist: &'a mut Shortlist<Candidate>,
    ticks: u64,
}

/// Puts the best children of partial grid `index` on `shortlist`. Returns the ticks spent.
#[inline(always)]
pub fn expand<S: Simd>(
    simd: S,
    step: &Step,
    layer: &Layer,
    rater: &Rater,
    index: usize,
    (finder, memo): (&mut Finder, &mut Memo),
    shortlist: &mut Shortlist<Candidate>,
) -> u64 {
    let numbers = layer.numbers_of(index);
    let values = &numbers[layer.need_count..];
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
        ideals: None,
        memo,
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
        let by_score = (self.shortlist.threshold - self.parent.score) * self.rater.temperature;
        let slack = lesser(by_score, self.rater.parameters.cost_limit - self.parent.cost);
        let reach = (slack / self.rater.parameters.scale).clamp(-1.0, WIDEST) as i32;
        let need = self.numbers[closing.lane];
        (need - reach, need + reach)
    }

    /// The value for each of the step's slots that would add least to the demand.
    #[inline(always)]
    fn ideals(&mut self) -> [f32; 3] {
        if let Some(ideals) = self.ideals {
            return ideals;
        }
        let simd = self.simd;
        let mut ideals = [0.0; 3];
        for (ideal, weights) in ideals.iter_mut().zip(&self.step.ideals) {
            let mut sum = f32x8::splat(simd, 0.0);
            for (block, weights) in weights.as_chunks::<LANES>().0.iter().enumerate() {
                let needs = i32x8::from_slice(simd, &self.numbers[block * LANES..][..LANES]);
                sum += needs.to_float::<f32x8<S>>() * f32x8::from_slice(simd, weights);
            }
            *ideal = sum.reduce_sum() * self.rater.parameters.scale;
        }
        *self.ideals.insert(ideals)
    }

    /// Whether an equal value, at `first` or later, was tried just before the one at `place`.
    #[inline(always)]
    fn is_repeat(&self, place: usize, first: usize) -> bool {
        place > first && self.values[place] == self.values[place - 1]
    }

    #[inline(always)]
    fn try_singles(&mut self) {
        let (low, high) = self.window();
        let zero = i32x8::splat(self.simd, 0);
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
                self.offer([block, zero, zero], lanes, |lane| [(end + lane - LANES) as u16, 0, 0]);
            }
            end = end.saturating_sub(LANES);
        }
    }

    /// Tries each pair or triple whose sum is in the window, its largest value found by `finder`.
    #[inline(always)]
    fn try_tuples(&mut self, finder: &mut Finder, is_triple: bool) {
        let values = self.values;
        let (low, high) = self.window();
        let &[.., second_largest, largest] = values else { return };
        if low > high {
            return;
        }
        let key = Memo::key(self.parent.fingerprint, self.numbers[self.step.closings[0].lane]);
        if let Some(found) = self.memo.recall(key) {
            for place in found {
                let Tuple { sum, places } = self.memo.tuples[place as usize];
                self.ticks += 2;
                if low <= sum && sum <= high {
                    self.offer_orders(places, is_triple);
                }
            }
            return;
        }
        let first_found = self.memo.tuples.len();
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
        self.memo.note(key, first_found);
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
                let places = [middle as u16, partner as u16, smallest as u16];
                self.memo.tuples.push(Tuple { sum, places });
                self.offer_orders(places, is_triple);
            }
        }
    }

    /// Offers every distinct order of a pair of values, or of a triple whose smallest comes last.
    #[inline(always)]
    fn offer_orders(&mut self, places: [u16; 3], is_triple: bool) {
        let value = |slot: usize| self.values[usize::from(places[slot])];
        let a = value(0);
        let b = value(1);
        let c = if is_triple { value(2) } else { 0 };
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
        self.offer(
            values,
            lanes,
            #[inline(always)]
            |lane| {
                let place = |slot: usize| places[ORDERS[slot][lane] as usize];
                [place(0), place(1), place(2)]
            },
        );
    }

    /// Scores eight ways to fill the step's slots, and shortlists the good ones among `lanes`.
    #[inline(always)]
    fn offer(&mut self, values: [i32x8<S>; 3], lanes: u32, places: impl Fn(usize) -> [u16; 3]) {
        let ideals = self.ideals();
        let Rating { score, cost, demand } =
            self.rater.rate(self.step, &self.parent, self.numbers, ideals, values);
        let is_good = score.simd_lt(self.shortlist.threshold)
            & cost.simd_lt(self.rater.parameters.cost_limit);
        let mut lanes = lanes & is_good.to_bitmask() as u32;
        self.ticks += 20;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let link = Link { parent: self.index as u16, places: places(lane) };
            let score = score[lane];
            let candidate = Candidate { score, cost: cost[lane], demand: demand[lane], link };
            self.shortlist.push(score, candidate);
            self.ticks += 16;
        }
    }
}
