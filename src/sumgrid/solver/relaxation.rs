//! The lower bound of the linear programme, in which a grid may be a blend of arrangements.
//!
//! Any weights from −1 to 1 on the units bound the error from below: Σ|deviation| is at least
//! Σ weight × deviation, and sorting finds the arrangement for which that is least. The simplex
//! method looks for the best weights, with those arrangements as its columns (column generation).
//! It works in floats, but each bound is worked out in integers, so rounding can only weaken it.

use super::model::{Arrangement, Model};
use std::sync::Arc;

/// A weight of 1. Many small denominators divide it, so the best weights are often hit exactly.
pub const ONE: i64 = 720_720 * 900;
const TOLERANCE: f64 = 1e-9;

/// What follows from weights on the units.
#[derive(Clone, Debug)]
pub struct Prices {
    /// What a step more in each slot adds to Σ weight × deviation.
    pub costs: Vec<i64>,
    /// The slots, the costliest first.
    pub by_cost: Vec<usize>,
    /// What the fixed cells add.
    pub constant: i128,
}

impl Prices {
    fn new(model: &Model, weights: &[f64]) -> Self {
        let whole = |weight: &f64| (weight.clamp(-1.0, 1.0) * ONE as f64).round() as i64;
        let weights: Vec<i64> = weights.iter().map(whole).collect();
        let all: i64 = weights.iter().sum();
        let cost = |units: &[usize; 3]| {
            model.side() * units.iter().map(|&unit| weights[unit]).sum::<i64>() - all
        };
        let costs: Vec<i64> = model.units.iter().map(cost).collect();
        let mut by_cost: Vec<usize> = (0..costs.len()).collect();
        by_cost.sort_by_key(|&slot| -costs[slot]);
        let total = model.fixed_total();
        let part = |(&weight, sum)| i128::from(weight) * i128::from(model.side() * sum - total);
        let constant = weights.iter().zip(&model.fixed_sums).map(part).sum();
        Self { costs, by_cost, constant }
    }

    /// The cheapest arrangement, and its price, which is a lower bound.
    fn cheapest(&self, model: &Model) -> (Vec<u32>, i64) {
        let mut ranks = vec![0; self.costs.len()];
        let mut price = self.constant;
        for (place, &slot) in self.by_cost.iter().enumerate() {
            let rank = if self.costs[slot] > 0 { place } else { place + model.spare_count() };
            ranks[slot] = rank as u32;
            price += i128::from(self.costs[slot]) * i128::from(model.values[rank]);
        }
        (ranks, -(-price).div_euclid(ONE.into()) as i64)
    }
}

/// The programme: blend − above + below = 0 in every unit, the blend's shares add up to 1, and
/// Σ (above + below) is least. Deviations count from those of a first arrangement.
#[derive(Clone, Debug)]
pub struct Relaxation {
    /// The best bound so far, which may be negative.
    pub bound: i64,
    /// The prices that gave it.
    pub prices: Prices,
    pub is_over: bool,
    origin: Vec<i64>,
    /// Deviations are divided by this: the range of the middle three quarters of the values.
    measure: f64,
    /// The inverse of the basis, row by row.
    inverse: Vec<Vec<f64>>,
    basis: Vec<(Variable, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Variable {
    /// How far a unit of the blend is above the target, or below it.
    Miss,
    /// The share in the blend of the arrangement with these ranks.
    Share(Arc<[u32]>),
}

impl Relaxation {
    pub fn new(model: &Model, start: &Arrangement) -> Self {
        let origin = model.deviations(&start.ranks);
        let size = origin.len() + 1;
        let middle = &model.values[model.values.len() / 8..];
        let measure = (model.side() * (middle[middle.len() * 6 / 7] - middle[0]).max(1)) as f64;
        let mut inverse = vec![vec![0.0; size]; size];
        let mut basis = Vec::new();
        for (unit, &deviation) in origin.iter().enumerate() {
            inverse[unit][unit] = if deviation >= 0 { -1.0 } else { 1.0 };
            // A small perturbation keeps ties, and so cycling, out of the ratio test.
            let perturbation = TOLERANCE * (1.0 + (unit as f64).sqrt());
            basis.push((Variable::Miss, deviation.abs() as f64 / measure + perturbation));
        }
        inverse[size - 1][size - 1] = 1.0;
        basis.push((Variable::Share(start.ranks.as_slice().into()), 1.0));
        let prices = Prices::new(model, &vec![0.0; size - 1]);
        Self { bound: 0, prices, is_over: false, origin, measure, inverse, basis }
    }

    /// The best blend so far with each slot rounded to a value of its own.
    pub fn rounded(&self, model: &Model) -> Arrangement {
        let mut blend = vec![0.0; model.slot_count()];
        for (variable, share) in &self.basis {
            let Variable::Share(ranks) = variable else { continue };
            for (sum, &rank) in blend.iter_mut().zip(&**ranks) {
                *sum += share * model.value(rank) as f64;
            }
        }
        let mut slots: Vec<usize> = (0..blend.len()).collect();
        slots.sort_by(|&a, &b| blend[a].total_cmp(&blend[b]));
        let mut ranks = vec![0; blend.len()];
        let mut next = 0;
        for (place, &slot) in slots.iter().enumerate() {
            let above = model.values.partition_point(|&value| (value as f64) < blend[slot]);
            let rank = above.clamp(next, place + model.spare_count());
            ranks[slot] = rank as u32;
            next = rank + 1;
        }
        model.arrangement(ranks)
    }

    /// Makes one pivot, and returns the work that it took.
    pub fn pivot(&mut self, model: &Model) -> u64 {
        let size = self.basis.len();
        let mut duals = vec![0.0; size];
        let mut blend_error = 0.0;
        for (row, &(_, value)) in
            self.inverse.iter().zip(&self.basis).filter(|(_, basic)| basic.0 == Variable::Miss)
        {
            duals.iter_mut().zip(row).for_each(|(dual, entry)| *dual -= entry);
            blend_error += value;
        }
        let weights = &duals[..size - 1];
        let heaviest =
            (0..size - 1).fold(0, |a, b| if weights[b].abs() > weights[a].abs() { b } else { a });
        let mut work = (size * size / 16) as u64;
        if blend_error < 1e3 * TOLERANCE {
            self.is_over = true;
        } else if weights[heaviest].abs() > 1.0 + TOLERANCE {
            let mut column = vec![0.0; size];
            column[heaviest] = -weights[heaviest].signum();
            self.enter(&column, Variable::Miss);
        } else {
            work += 4 * model.slot_count() as u64 + 20;
            let (column, ranks) = self.cheapest_column(model, weights);
            if dot(&column, &duals) < -TOLERANCE {
                self.enter(&column, Variable::Share(ranks.into()));
            } else {
                self.is_over = true;
            }
        }
        work
    }

    fn cheapest_column(&mut self, model: &Model, weights: &[f64]) -> (Vec<f64>, Vec<u32>) {
        let prices = Prices::new(model, weights);
        let (ranks, bound) = prices.cheapest(model);
        if bound > self.bound {
            self.bound = bound;
            self.prices = prices;
        }
        let deviations = model.deviations(&ranks).into_iter().zip(&self.origin);
        let column = deviations.map(|(new, old)| (new - old) as f64 / self.measure);
        (column.chain([1.0]).collect(), ranks)
    }

    fn enter(&mut self, column: &[f64], variable: Variable) {
        let direction: Vec<f64> = self.inverse.iter().map(|row| dot(row, column)).collect();
        let ratio = |row: usize| self.basis[row].1.max(0.0) / direction[row];
        let blocking = (0..direction.len()).filter(|&row| direction[row] > TOLERANCE);
        let Some(leaving) = blocking.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))) else {
            self.is_over = true;
            return;
        };
        let amount = ratio(leaving);
        let pivot: Vec<f64> =
            self.inverse[leaving].iter().map(|entry| entry / direction[leaving]).collect();
        for ((row, basic), factor) in self.inverse.iter_mut().zip(&mut self.basis).zip(direction) {
            row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
            basic.1 -= factor * amount;
        }
        self.inverse[leaving] = pivot;
        self.basis[leaving] = (variable, amount);
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
