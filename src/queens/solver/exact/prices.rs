//! Proofs by counting, for boards that are short of columns or diagonals.
//!
//! Give every column a price, and every diagonal a price of at least 0; a square costs the prices
//! of its three lines. A solution pays for each column once and for each diagonal at most once, so
//! it cannot cost more than all prices together. If the cheapest squares of the rows already do,
//! there is no solution. A board with its corners cut away is such a case, and trying squares one
//! by one would take for ever to see it.
//!
//! The prices come from spreading one queen over each row and rescaling the lines in turn until
//! none is overfull (Sinkhorn scaling). Where that is impossible the scales drift for ever, and
//! their drift is the price. The proof itself, a Farkas certificate, is checked in integers.

use super::Feasibility;
use super::cover::Cover;
use crate::queens::Proof;

/// A round rescales the rows, columns and both kinds of diagonal, and then checks the prices.
const PASSES: u64 = 5;
/// Prices are multiplied by this, and cut to integers.
const PRICE_SCALE: f64 = (1u64 << 24) as f64;

#[derive(Clone, Debug)]
pub(super) struct Prices {
    scales: Vec<f64>,
    /// The scales as they were before this round.
    earlier: Vec<f64>,
    passes: u64,
    most_rounds: u64,
}

impl Prices {
    pub fn new(cover: &Cover, most_rounds: u64) -> Self {
        let scales = vec![1.0; cover.line_count];
        Self { earlier: scales.clone(), scales, passes: 0, most_rounds }
    }

    /// One pass over the `open` squares, among which every unfilled unit must have one.
    pub fn step(&mut self, cover: &Cover, open: &[u32]) -> Option<Feasibility> {
        let kind = (self.passes % PASSES) as usize;
        self.passes += 1;
        if kind < 4 {
            self.rescale(cover, open, kind);
            return None;
        }
        let prices = self.take_drift(cover);
        let mut cheapest = vec![None::<i64>; cover.row_count()];
        for [row, column, rising, falling] in open.iter().map(|&square| cover.lines(square)) {
            let cost = prices[column] + prices[rising] + prices[falling];
            cheapest[row] = Some(cheapest[row].map_or(cost, |least| least.min(cost)));
        }
        if cheapest.into_iter().flatten().sum::<i64>() > prices.iter().sum() {
            return Some(Feasibility::Impossible(Proof::Overcrowded));
        }
        // One queen too many for k lines makes them drift by about 1/k a round.
        let settled = (PRICE_SCALE / 8.0) as i64 / cover.row_count() as i64;
        (self.passes == self.most_rounds * PASSES
            || prices.iter().all(|price| price.abs() < settled))
        .then_some(Feasibility::Inconclusive)
    }

    fn rescale(&mut self, cover: &Cover, open: &[u32], kind: usize) {
        let mut loads = vec![0.0; cover.line_count];
        for &square in open {
            let lines = cover.lines(square);
            let [a, b, c, d] = lines.map(|line| self.scales[line]);
            loads[lines[kind]] += (a * b) * (c * d);
        }
        // A diagonal may stay empty, so it is never scaled up beyond 1.
        let ceiling = if kind < 2 { 1e70 } else { 1.0 };
        for (scale, load) in self.scales.iter_mut().zip(loads).filter(|(_, load)| *load > 0.0) {
            *scale = (*scale / load).clamp(1e-70, ceiling);
        }
    }

    /// Each line's price: how far its scale fell in this round. Rows are free.
    fn take_drift(&mut self, cover: &Cover) -> Vec<i64> {
        let price = |line: usize| {
            let drift = (libm::log(self.earlier[line] / self.scales[line]) * PRICE_SCALE) as i64;
            if line < cover.row_count() {
                0
            } else if line < cover.unit_count() {
                drift
            } else {
                drift.max(0)
            }
        };
        let prices = (0..cover.line_count).map(price).collect();
        self.earlier.copy_from_slice(&self.scales);
        prices
    }
}
