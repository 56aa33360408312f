//! The partial grids that a sweep holds between two steps.

use super::memo::hash_of;
use super::step::{LANES, Step};
use fearless_simd::{i32x8, prelude::*};

/// Lets whole vectors be read and written past the last value.
pub const PADDING: usize = 2 * LANES;

/// The figures of one partial grid. Floats are in standard deviations of the sweep's pool.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    /// The cost over the temperature, less the log-likelihood of an even finish. Lower is better.
    pub score: f32,
    /// The error of the completed units.
    pub cost: f32,
    /// The least sum of squares of numbers that would meet all needs; see [`super::step`].
    pub demand: f32,
    /// What the open slots must add up to.
    pub wanted: f32,
    /// The sum of the values left, and of their squares.
    pub sum: f64,
    pub squares: f64,
    /// The same for partial grids that have the same values left.
    pub fingerprint: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// The best first.
    pub partials: Vec<Partial>,
    /// For each partial grid, what each open unit needs, then the values left, ascending. At the
    /// end is [`PADDING`].
    pub numbers: Vec<i32>,
    pub need_count: usize,
    pub value_count: usize,
}

/// A partial grid of one layer, and the places among its values of those that the step takes.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub parent: u16,
    pub places: [u16; 3],
}

/// A partial grid that may enter the next layer.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub score: f32,
    pub cost: f32,
    pub demand: f32,
    pub link: Link,
}

impl Layer {
    /// The needs and the values of one partial grid.
    #[inline(always)]
    pub fn numbers_of(&self, index: usize) -> &[i32] {
        let stride = self.need_count + self.value_count;
        &self.numbers[index * stride..][..stride]
    }

    /// The layer of `chosen`, which keeps `need_count` needs. `scale` turns numbers into floats.
    #[inline(always)]
    pub fn after<S: Simd>(
        &self,
        simd: S,
        step: &Step,
        chosen: &[Candidate],
        need_count: usize,
        scale: f32,
    ) -> Layer {
        let value_count = self.value_count - step.lanes.len();
        let old_stride = self.need_count + self.value_count;
        let stride = need_count + value_count;
        let mut numbers = vec![0; chosen.len() * stride + PADDING];
        let mut partials = Vec::with_capacity(chosen.len());
        for (index, &Candidate { score, cost, demand, link }) in chosen.iter().enumerate() {
            let parent = usize::from(link.parent);
            let mut partial = Partial { score, cost, demand, ..self.partials[parent] };
            let (needs, values) = self.numbers[parent * old_stride..].split_at(self.need_count);
            let mut taken = [0; 3];
            let mut places = [i32::MAX; 3];
            for slot in 0..step.lanes.len() {
                let value = values[usize::from(link.places[slot])];
                taken[slot] = value;
                places[slot] = link.places[slot].into();
                partial.fingerprint = partial.fingerprint.wrapping_sub(hash_of(value));
                let value = f64::from(value) * f64::from(scale);
                partial.wanted -= value as f32;
                partial.sum -= value;
                partial.squares -= value * value;
            }
            partials.push(partial);

            let (new_needs, new_values) = numbers[index * stride..].split_at_mut(need_count);
            for (block, new) in new_needs.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                let mut left = load(simd, needs, block * LANES);
                for (slot, members) in step.members[block].iter().enumerate() {
                    left -= load(simd, members, 0) & taken[slot];
                }
                left.store_slice(new);
            }
            copy_without(
                simd,
                values,
                places,
                &mut new_values[..value_count.next_multiple_of(LANES)],
            );
        }
        Layer { partials, numbers, need_count, value_count }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, numbers: &[i32], first: usize) -> i32x8<S> {
    i32x8::from_slice(simd, &numbers[first..][..LANES])
}

/// Fills `target` from `values`, leaving out those at `places`. Whole vectors are chosen without
/// a branch, since copying short pieces of varying length is slow, above all in wasm.
#[inline(always)]
fn copy_without<S: Simd>(simd: S, values: &[i32], [a, b, c]: [i32; 3], target: &mut [i32]) {
    let ascending = [a.min(b).min(c), a.max(b).min(a.min(b).max(c)), a.max(b).max(c)];
    let mut lanes = i32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
    for (block, target) in target.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let source = &values[block * LANES..][..LANES + 3];
        let mut kept = load(simd, source, 0);
        for (gaps, &place) in ascending.iter().enumerate() {
            kept = lanes.simd_lt(place - gaps as i32).select(kept, load(simd, source, gaps + 1));
        }
        kept.store_slice(target);
        lanes += LANES as i32;
    }
}
