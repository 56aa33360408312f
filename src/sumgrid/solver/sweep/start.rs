//! Setting up a sweep: the values that it may use, and the targets that it aims for.

use super::layer::{Layer, PADDING, Partial};
use super::memo::print_of;
use super::plan;
use super::rating::Terms;
use super::step::Route;
use crate::rng::Rng;
use crate::sumgrid::solver::divisibility::floor_for;
use crate::sumgrid::solver::model::{Arrangement, Model, spread};

/// Keeps every sum that a step forms within 32 bits.
const NEED_BITS: i32 = 28;
const FEW_SPARES: usize = 4;
/// How many totals a sweep starts from. Those that suit the tightest units survive.
const TOTALS: usize = 32;

/// What stays the same throughout a sweep.
#[derive(Debug)]
pub struct Start {
    pub route: Route,
    pub terms: Terms,
    /// The ranks that first partial grids may use, ascending. They take these in turn.
    pools: Vec<Vec<u32>>,
    /// The total that each of them aims for.
    pub totals: Vec<i64>,
}

impl Start {
    /// The start of a sweep that tries to beat `best`, and its first layer. `temperature` is the
    /// error worth paying for a finish that is e times as likely.
    pub fn new(
        model: &Model,
        best: &Arrangement,
        temperature: f64,
        rng: &mut Rng,
    ) -> (Self, Layer) {
        let (pools, totals) = if model.spare_count() <= FEW_SPARES {
            whole_choices(model, best, rng)
        } else {
            open_choice(model, best, rng)
        };
        let (mean, deviation) = spread(pools[0].iter().map(|&rank| model.value(rank)));
        let side = model.side();
        let centre = mean as i64;
        let deviation = deviation.max(0.5);
        let slots = model.slots_per_unit();
        // Needs count from the centre, and like deviations are multiplied by the side.
        let need = |unit: usize, total: i64| {
            total - side * (model.fixed_sums[unit] + slots[unit] as i64 * centre)
        };
        let measure = side as f64 * deviation;

        let strain = |unit: usize| {
            let need = need(unit, totals[0]) as f64 / measure;
            0.5 * need * need / slots[unit].max(1) as f64
        };
        let strain: Vec<f64> = (0..slots.len()).map(strain).collect();
        let route = Route::new(model, &plan::choose(model, pools[0].len(), &strain, rng));

        let offset = |&rank: &u32| side * (model.value(rank) - centre);
        let needs =
            totals.iter().flat_map(|&total| (0..slots.len()).map(move |unit| (unit, total)));
        let sums = pools.iter().flatten().map(|rank| side * offset(rank));
        let largest = needs
            .map(|(unit, total)| need(unit, total))
            .chain(sums)
            .map(i64::abs)
            .fold(1, i64::max);
        let factor = libm::scalbn(1.0, NEED_BITS - 1 - largest.ilog2() as i32);
        let narrow = |number: i64| (number as f64 * factor).round() as i32;
        let terms = Terms {
            unit: (1.0 / (factor * measure)) as f32,
            coldness: (measure / temperature) as f32,
            // A little over, since the true target may serve better than the one aimed at.
            cost_limit: (1.1 * best.error as f64 / measure) as f32,
        };

        // The demand is quadratic in the total.
        let base: Vec<f64> =
            route.units.iter().map(|&unit| need(unit, totals[0]) as f64 / measure).collect();
        let ones = vec![1.0; base.len()];
        let terms_of_demand =
            [(&base, &base), (&base, &ones), (&ones, &ones)].map(|(a, b)| route.demand(a, b));

        let need_count = route.steps[0].need_count;
        let value_count = pools[0].len();
        let mut layer = Layer { need_count, value_count, ..Layer::default() };
        for (&total, pool) in totals.iter().zip(pools.iter().cycle()) {
            let end_of_needs = layer.numbers.len() + need_count;
            layer.numbers.extend(route.units.iter().map(|&unit| narrow(need(unit, total))));
            layer.numbers.resize(end_of_needs, 0);
            layer.numbers.extend(pool.iter().map(|rank| narrow(offset(rank))));
            let values = pool.iter().map(|rank| offset(rank) as f64 / measure);
            let full = (0..slots.len()).filter(|&unit| slots[unit] == 0);
            let cost =
                (full.map(|unit| need(unit, total).abs()).sum::<i64>() as f64 / measure) as f32;
            let shift = (total - totals[0]) as f64 / measure;
            let [constant, linear, square] = terms_of_demand;
            let wanted = total - model.fixed_total() - model.slot_count() as i64 * centre;
            layer.partials.push(Partial {
                score: cost * terms.coldness,
                cost,
                demand: (constant + shift * (2.0 * linear + shift * square)) as f32,
                wanted: (wanted as f64 / deviation) as f32,
                print: layer.numbers[end_of_needs..]
                    .iter()
                    .fold(0, |sum, &value| print_of(value).wrapping_add(sum)),
                sum: values.clone().sum(),
                squares: values.map(|value| value * value).sum(),
            });
        }
        layer.numbers.extend([0; PADDING]);
        (Self { route, terms, pools, totals }, layer)
    }

    /// The ranks that the first layer's partial grid `index` may use.
    pub fn pool(&self, index: usize) -> &[u32] {
        &self.pools[index % self.pools.len()]
    }
}

/// Pools with nothing to spare, and their totals. A few spares are best set aside beforehand,
/// because the last unit then comes out even by itself.
fn whole_choices(model: &Model, best: &Arrangement, rng: &mut Rng) -> (Vec<Vec<u32>>, Vec<i64>) {
    let mut pool = best.ranks.clone();
    let mut spares = model.spares(&best.ranks);
    let mut pools = Vec::new();
    for _ in 0..=16 * spares.len() {
        if floor_for(model.total(&pool), model.side()) < best.error {
            pools.push(pool.clone());
        }
        if !spares.is_empty() {
            let slot = rng.below(pool.len());
            let spare = rng.below(spares.len());
            std::mem::swap(&mut pool[slot], &mut spares[spare]);
        }
    }
    if pools.is_empty() {
        pools.push(best.ranks.clone());
    }
    pools.iter_mut().for_each(|pool| pool.sort());
    pools.sort();
    pools.dedup();
    let totals = pools.iter().map(|pool| model.total(pool)).collect();
    (pools, totals)
}

/// One pool with spares in it, and totals around that of `best` which the units can share evenly.
fn open_choice(model: &Model, best: &Arrangement, rng: &mut Rng) -> (Vec<Vec<u32>>, Vec<i64>) {
    let (_, deviation) = spread(best.ranks.iter().map(|&rank| model.value(rank)));
    let pool: Vec<u32> = (0..model.values.len() as u32).collect();
    let slots = model.slot_count() as f64;
    let values = pool.len() as f64;
    let reach = deviation * (slots * (values - slots) / values).sqrt();
    let side = model.side();
    let total = model.total(&best.ranks);
    let near =
        |_| (total + (reach * (rng.unit() - rng.unit())) as i64 + side / 2).div_euclid(side) * side;
    let mut totals: Vec<i64> = (0..TOTALS).map(near).collect();
    totals.sort_by_key(|&other| ((other - total).abs(), other));
    totals.dedup();
    (vec![pool], totals)
}
