//! Which slots and spares a method works with.

use super::model::{Arrangement, Model, mean_and_std_dev};
use crate::rng::Rng;

/// With a full grid of order 5, this keeps a pool within what a sweep's finder can index.
pub const MOST_SPARES: usize = 384;
/// A sweep leaves out the spares that are more standard deviations than this from the mean.
const OUTLIER_STD_DEVS: f64 = 3.0;

/// The middle of the tightest quarter of `values`, which ascend.
pub fn densest(values: &[i64]) -> i64 {
    let quarters = values.windows(values.len() / 4 + 1);
    let tightest = quarters.min_by_key(|quarter| quarter[quarter.len() - 1] - quarter[0]);
    tightest.map_or(0, |quarter| quarter[quarter.len() / 2])
}

/// The part of `model` to sweep, and `grid` within it. With `is_partial`, outliers stay in place.
pub fn for_sweep(
    model: &Model,
    grid: &Arrangement,
    is_partial: bool,
    rng: &mut Rng,
) -> (Model, Arrangement) {
    let all = || (0..model.slot_count()).collect();
    let slots = if is_partial { ordinary_slots(model, grid, rng) } else { all() };
    let (mean, std_dev) = mean_and_std_dev(slots.iter().map(|&slot| model.value(grid.ranks[slot])));
    let mut spares = model.spares(&grid.ranks);
    spares.retain(|&rank| (model.value(rank) as f64 - mean).abs() <= OUTLIER_STD_DEVS * std_dev);
    model.part(&grid.ranks, slots, &nearest(spares, grid, MOST_SPARES))
}

/// All slots of `model` with the values of `grid` and at most `spares` more, and `grid` within it.
pub fn whole(model: &Model, grid: &Arrangement, spares: usize) -> (Model, Arrangement) {
    let spares = nearest(model.spares(&grid.ranks), grid, spares);
    model.part(&grid.ranks, (0..model.slot_count()).collect(), &spares)
}

/// The slots whose values lie within a random distance of the densest: half of them at least.
/// The distance is drawn log-uniformly, so it mostly falls between clusters if there are any.
fn ordinary_slots(model: &Model, grid: &Arrangement, rng: &mut Rng) -> Vec<usize> {
    let values: Vec<i64> = grid.ranks.iter().map(|&rank| model.value(rank)).collect();
    let mut sorted = values.clone();
    sorted.sort();
    let centre = densest(&sorted);
    let distance = |value: i64| (value - centre).abs() as f64 + 1.0;
    sorted.sort_by_key(|value| (value - centre).abs());
    let [least, most] = [sorted.len() / 2, sorted.len() - 1].map(|place| distance(sorted[place]));
    let limit = least * libm::pow(most / least, rng.unit());
    (0..values.len()).filter(|&slot| distance(values[slot]) <= limit).collect()
}

/// The `count` of `spares` that are nearest in sorted order to a value of `grid`.
fn nearest(spares: Vec<u32>, grid: &Arrangement, count: usize) -> Vec<u32> {
    if spares.len() <= count {
        return spares;
    }
    let beside = |&rank: &u32| {
        let place = spares.partition_point(|&spare| spare < rank);
        move |distance: usize| [place.wrapping_sub(distance + 1), place + distance]
    };
    let neighbours: Vec<_> = grid.ranks.iter().map(beside).collect();
    let places = (0..count).flat_map(|distance| neighbours.iter().flat_map(move |at| at(distance)));
    let mut is_chosen = vec![false; spares.len()];
    let fresh = places.filter(|&place| {
        is_chosen.get_mut(place).is_some_and(|is_chosen| !std::mem::replace(is_chosen, true))
    });
    fresh.take(count).map(|place| spares[place]).collect()
}
