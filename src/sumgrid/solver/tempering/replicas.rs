//! Eight copies of a grid, one in each lane of a vector.
//!
//! All copies try to swap the same two places at once. They hold different values there, and each
//! accepts or refuses on its own, so a swap needs neither a branch nor a look-up for each lane.
//! Only operations that round alike on every machine are used.

use crate::rng::Rng;
use crate::sumgrid::solver::model::Model;
use crate::sumgrid::solver::scope::densest;
use fearless_simd::{f32x8, mask32x8, prelude::*, u32x8};
use std::sync::LazyLock;

pub const REPLICAS: usize = 8;
const TOLERANCE_BITS: u32 = 12;
/// Room for the units of the largest grid. A power of two lets the compiler drop bounds checks.
const UNITS: usize = 128;

/// Shuffled quantiles of the exponential distribution: how far uphill, in temperatures, a swap may
/// go. Any eight in a row serve as a draw.
static TOLERANCES: LazyLock<[f32; (1 << TOLERANCE_BITS) + REPLICAS]> = LazyLock::new(|| {
    let count = ((1 << TOLERANCE_BITS) + REPLICAS) as f32;
    let mut quantiles = std::array::from_fn(|i| -libm::logf((i as f32 + 0.5) / count));
    Rng::new(0).shuffle(&mut quantiles);
    quantiles
});

/// A draw from the exponential distribution.
pub fn tolerance(rng: &mut Rng) -> f32 {
    TOLERANCES[rng.below(TOLERANCES.len())]
}

/// A number for each replica.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Lanes<T>([T; REPLICAS]);

/// A slot, and another place to swap it with. The places are the slots, and then the spares.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub slot: u16,
    pub other: u16,
}

#[derive(Clone, Debug)]
pub struct Replicas {
    /// The rank in each place, and its value.
    ranks: Vec<Lanes<u32>>,
    values: Vec<Lanes<f32>>,
    deviations: Box<[Lanes<f32>; UNITS]>,
    pub errors: [f32; REPLICAS],
    least_error: f32,
    /// The ranks in the slots of the replica that had `least_error`, until they are taken.
    pub best_ranks: Option<Vec<u32>>,
}

impl Replicas {
    pub fn new(model: &Model, start: &[u32]) -> Self {
        let places = [start, &model.spares(start)].concat();
        // Floats are finest near 0, which should be where the values lie closest.
        let centre = densest(&model.values);
        let value = |&rank: &u32| Lanes([(model.value(rank) - centre) as f32; REPLICAS]);
        Self {
            values: places.iter().map(value).collect(),
            ranks: places.iter().map(|&rank| Lanes([rank; REPLICAS])).collect(),
            deviations: Box::new([Lanes([0.0; REPLICAS]); UNITS]),
            errors: [0.0; REPLICAS],
            least_error: f32::INFINITY,
            best_ranks: None,
        }
    }

    /// The replica with the least error.
    pub fn best(&self) -> usize {
        (0..REPLICAS).min_by(|&a, &b| self.errors[a].total_cmp(&self.errors[b])).unwrap_or(0)
    }

    /// The ranks in one replica's places.
    pub fn ranks_of(&self, replica: usize) -> impl Iterator<Item = u32> {
        self.ranks.iter().map(move |ranks| ranks.0[replica])
    }

    /// Works out the deviations afresh, so that rounding errors do not pile up.
    pub fn refresh(&mut self, model: &Model) {
        for replica in 0..REPLICAS {
            let ranks: Vec<u32> = self.ranks_of(replica).take(model.slot_count()).collect();
            let exact = model.deviations(&ranks);
            self.errors[replica] = exact.iter().map(|it| it.abs()).sum::<i64>() as f32;
            for (lanes, deviation) in self.deviations.iter_mut().zip(exact) {
                lanes.0[replica] = deviation as f32;
            }
        }
    }

    /// Tries each of `pairs` in every replica, at the replica's own temperature.
    #[inline(always)]
    pub fn try_swaps<S: Simd>(
        &mut self,
        model: &Model,
        pairs: &[Pair],
        temperatures: f32x8<S>,
        mut draw: u32,
    ) {
        let simd = temperatures.simd;
        let tolerances = &*TOLERANCES;
        let mut errors = f32x8::simd_from(simd, self.errors);
        for pair in pairs {
            // A linear congruential generator is random enough to pick a place in the table.
            draw = draw.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let drawn = &tolerances[(draw >> (32 - TOLERANCE_BITS)) as usize..][..REPLICAS];
            let tolerance = f32x8::from_slice(simd, drawn) * temperatures;
            let slot = usize::from(pair.slot);
            let other = usize::from(pair.other);
            let value_out = self.values[slot].load(simd);
            let value_in = self.values[other].load(simd);
            let rise = value_in - value_out;
            let (is_made, change) = if other < model.slot_count() {
                self.try_partner(model, slot, other, rise, tolerance)
            } else {
                self.try_spare(model, slot, rise, errors, tolerance)
            };
            errors = is_made.select(errors + change, errors);
            self.values[slot].0 = is_made.select(value_in, value_out).into();
            self.values[other].0 = is_made.select(value_out, value_in).into();
            let rank_out = u32x8::simd_from(simd, self.ranks[slot].0);
            let rank_in = u32x8::simd_from(simd, self.ranks[other].0);
            self.ranks[slot].0 = is_made.select(rank_in, rank_out).into();
            self.ranks[other].0 = is_made.select(rank_out, rank_in).into();
            if errors.simd_lt(self.least_error).any_true() {
                self.errors = errors.into();
                self.least_error = self.errors[self.best()];
                self.best_ranks =
                    Some(self.ranks_of(self.best()).take(model.slot_count()).collect());
            }
        }
        self.errors = errors.into();
    }

    /// Tries a swap with `partner` that raises `slot` by `rise`. Returns which replicas accept it,
    /// and the change of error. Their deviations are brought up to date.
    #[inline(always)]
    fn try_partner<S: Simd>(
        &mut self,
        model: &Model,
        slot: usize,
        partner: usize,
        rise: f32x8<S>,
        tolerance: f32x8<S>,
    ) -> (mask32x8<S>, f32x8<S>) {
        let simd = rise.simd;
        let zero = f32x8::splat(simd, 0.0);
        let ups = model.units[slot].map(|unit| unit % UNITS);
        let downs = model.units[partner].map(|unit| unit % UNITS);
        let whole = rise * model.side() as f32;
        let mut shifts = [zero; 3];
        let mut changes = [zero; 3];
        for kind in 0..3 {
            // A unit that holds both slots stays as it is.
            shifts[kind] = mask32x8::splat(simd, ups[kind] != downs[kind]).select(whole, zero);
            let up = self.deviations[ups[kind]].load(simd);
            let down = self.deviations[downs[kind]].load(simd);
            let after = (up + shifts[kind]).abs() + (down - shifts[kind]).abs();
            changes[kind] = after - (up.abs() + down.abs());
        }
        let change = changes[0] + changes[1] + changes[2];
        let is_made = change.simd_lt(tolerance);
        for kind in 0..3 {
            let shift = is_made.select(shifts[kind], zero);
            self.deviations[ups[kind]].add(shift);
            self.deviations[downs[kind]].add(-shift);
        }
        (is_made, change)
    }

    /// The same for a spare, which moves the target, and so every deviation.
    #[inline(always)]
    fn try_spare<S: Simd>(
        &mut self,
        model: &Model,
        slot: usize,
        rise: f32x8<S>,
        errors: f32x8<S>,
        tolerance: f32x8<S>,
    ) -> (mask32x8<S>, f32x8<S>) {
        let simd = rise.simd;
        let zero = f32x8::splat(simd, 0.0);
        let side = model.side() as f32;
        let deviations = &mut self.deviations[..model.fixed_sums.len()];
        // Three sums, so that no addition waits for the one before.
        let mut sums = [zero; 3];
        for (sum, unit) in sums.iter_mut().zip(model.units[slot]) {
            let deviation = deviations[unit].load(simd) - rise;
            *sum = (deviation + rise * side).abs() - deviation.abs();
        }
        for three in deviations.as_chunks::<3>().0 {
            for (sum, deviation) in sums.iter_mut().zip(three) {
                *sum += (deviation.load(simd) - rise).abs();
            }
        }
        let change = sums[0] + sums[1] + sums[2] - errors;
        let is_made = change.simd_lt(tolerance);
        if is_made.any_true() {
            let rise = is_made.select(rise, zero);
            for deviation in deviations.iter_mut() {
                deviation.add(-rise);
            }
            for unit in model.units[slot] {
                deviations[unit].add(rise * side);
            }
        }
        (is_made, change)
    }
}

impl Lanes<f32> {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::simd_from(simd, self.0)
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, amounts: f32x8<S>) {
        self.0 = (self.load(amounts.simd) + amounts).into();
    }
}
