//! Setting up a sweep: the values that it may use, and the targets that it aims for.

use super::layer::{Layer, PADDING, Partial};
use super::memo::hash_of;
use super::plan;
use super::rating::Parameters;
use super::step::Route;
use crate::rng::Rng;
use crate::sumgrid::solver::divisibility::floor_for;
use crate::sumgrid::solver::model::{Arrangement, Model, mean_and_std_dev};

/// Keeps every sum that a step forms within 32 bits.
const NEED_BITS: i32 = 28;
/// Up to this many spares are set aside before the sweep starts.
const FEW_SPARES: usize = 4;
/// How many random choices of those are tried, for each spare.
const CHOICES_PER_SPARE: usize = 16;
/// A partial grid is dropped at this multiple of the best error. It is a little over 1, since the
/// true target may serve better than the one aimed at.
const COST_MARGIN: f64 = 1.1;
/// How many totals a sweep starts from. Those that suit the tightest units survive.
const TOTALS: usize = 32;

/// A sweep's steps, values and targets.
#[derive(Debug)]
pub struct Start {
    pub route: Route,
    pub parameters: Parameters,
    /// The ranks that the first layer's partial grids may use, ascending: a pool for each, or one
    /// for all.
    pools: Vec<Vec<u32>>,
    /// The total that each of those partial grids aims for.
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
            pools_without_spares(model, best, rng)
        } else {
            pool_with_spares(model, best, rng)
        };
        let (mean, std_dev) = mean_and_std_dev(pools[0].iter().map(|&rank| model.value(rank)));
        let side = model.side();
        let centre = mean as i64;
        let std_dev = std_dev.max(0.5);
        let slots = model.slots_per_unit();
        // Needs count from the centre, and like deviations are multiplied by the side.
        let need = |unit: usize, total: i64| {
            total - side * (model.fixed_sums[unit] + slots[unit] as i64 * centre)
        };
        let measure = side as f64 * std_dev;

        let tightness = |unit: usize| {
            let need = need(unit, totals[0]) as f64 / measure;
            0.5 * need * need / slots[unit].max(1) as f64
        };
        let tightness: Vec<f64> = (0..slots.len()).map(tightness).collect();
        let route = Route::new(model, &plan::choose(model, pools[0].len(), &tightness, rng));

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
        let to_i32 = |number: i64| (number as f64 * factor).round() as i32;
        let parameters = Parameters {
            scale: (1.0 / (factor * measure)) as f32,
            inverse_temperature: (measure / temperature) as f32,
            cost_limit: (COST_MARGIN * best.error as f64 / measure) as f32,
        };

        // The demand is quadratic in the total.
        let base: Vec<f64> =
            route.units.iter().map(|&unit| need(unit, totals[0]) as f64 / measure).collect();
        let ones = vec![1.0; base.len()];
        let demand_coefficients =
            [(&base, &base), (&base, &ones), (&ones, &ones)].map(|(a, b)| route.demand(a, b));

        let need_count = route.steps[0].need_count;
        let value_count = pools[0].len();
        let mut layer = Layer { need_count, value_count, ..Layer::default() };
        for (&total, pool) in totals.iter().zip(pools.iter().cycle()) {
            let end_of_needs = layer.numbers.len() + need_count;
            layer.numbers.extend(route.units.iter().map(|&unit| to_i32(need(unit, total))));
            layer.numbers.resize(end_of_needs, 0);
            layer.numbers.extend(pool.iter().map(|rank| to_i32(offset(rank))));
            let values = pool.iter().map(|rank| offset(rank) as f64 / measure);
            let full = (0..slots.len()).filter(|&unit| slots[unit] == 0);
            let cost =
                (full.map(|unit| need(unit, total).abs()).sum::<i64>() as f64 / measure) as f32;
            let shift = (total - totals[0]) as f64 / measure;
            let [constant, linear, square] = demand_coefficients;
            let wanted = total - model.fixed_total() - model.slot_count() as i64 * centre;
            layer.partials.push(Partial {
                score: cost * parameters.inverse_temperature,
                cost,
                demand: (constant + shift * (2.0 * linear + shift * square)) as f32,
                wanted: (wanted as f64 / std_dev) as f32,
                fingerprint: layer.numbers[end_of_needs..]
                    .iter()
                    .fold(0, |sum, &value| hash_of(value).wrapping_add(sum)),
                sum: values.clone().sum(),
                squares: values.map(|value| value * value).sum(),
            });
        }
        layer.numbers.extend([0; PADDING]);
        (Self { route, parameters, pools, totals }, layer)
    }

    /// The ranks that the first layer's partial grid `index` may use.
    pub fn pool(&self, index: usize) -> &[u32] {
        &self.pools[index % self.pools.len()]
    }
}

/// Pools with nothing to spare, and their totals. A few spares are best set aside beforehand,
/// because the last unit then comes out even by itself.
fn pools_without_spares(
    model: &Model,
    best: &Arrangement,
    rng: &mut Rng,
) -> (Vec<Vec<u32>>, Vec<i64>) {
    let mut pool = best.ranks.clone();
    let mut spares = model.spares(&best.ranks);
    let mut pools = Vec::new();
    for _ in 0..=CHOICES_PER_SPARE * spares.len() {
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
fn pool_with_spares(model: &Model, best: &Arrangement, rng: &mut Rng) -> (Vec<Vec<u32>>, Vec<i64>) {
    let (_, std_dev) = mean_and_std_dev(best.ranks.iter().map(|&rank| model.value(rank)));
    let pool: Vec<u32> = (0..model.values.len() as u32).collect();
    let slots = model.slot_count() as f64;
    let values = pool.len() as f64;
    let reach = std_dev * (slots * (values - slots) / values).sqrt();
    let side = model.side();
    let total = model.total(&best.ranks);
    let near =
        |_| (total + (reach * (rng.unit() - rng.unit())) as i64 + side / 2).div_euclid(side) * side;
    let mut totals: Vec<i64> = (0..TOTALS).map(near).collect();
    totals.sort_by_key(|&other| ((other - total).abs(), other));
    totals.dedup();
    (vec![pool], totals)
}
