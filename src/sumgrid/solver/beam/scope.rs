//! Which slots and spares a sweep works with.

use crate::rng::Rng;
use crate::sumgrid::solver::model::{Arrangement, Model, spread};

/// With a full grid of order 5, this keeps a pool within what a finder can index.
const MOST_SPARES: usize = 384;

/// The part of `model` to rebuild, and `best` within it.
///
/// Values more than `pin_beyond` interquartile ranges from the median stay where they are:
/// outliers fit in few places, which the sweep's normal approximation cannot foresee.
pub fn choose(
    model: &Model,
    best: &Arrangement,
    pin_beyond: Option<f64>,
    rng: &mut Rng,
) -> (Model, Arrangement) {
    let mut slots: Vec<usize> = (0..model.slot_count()).collect();
    let value_in = |slot: usize| model.value(best.ranks[slot]);
    let [lower, median, upper] = model.quartiles(&best.ranks);
    if let Some(ranges) = pin_beyond.filter(|_| upper > lower) {
        slots.retain(|&slot| {
            (value_in(slot) - median).abs() as f64 <= ranges * (upper - lower) as f64
        });
    }

    let (mean, deviation) = spread(slots.iter().map(|&slot| value_in(slot)));
    let mut spares = model.spares(&best.ranks);
    let reach = if spares.len() > 2 * MOST_SPARES { 1.7 } else { 3.0 } * deviation;
    spares.retain(|&rank| (model.value(rank) as f64 - mean).abs() <= reach);
    if spares.len() > MOST_SPARES {
        let phase = rng.below(spares.len());
        spares = (0..MOST_SPARES)
            .map(|index| spares[(index * spares.len() + phase) / MOST_SPARES])
            .collect();
    }
    model.part(&best.ranks, slots, &spares)
}
