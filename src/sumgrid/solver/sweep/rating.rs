//! The score of a partial grid: its cost so far, and the chance of an even finish.
//!
//! Only operations that round alike on every machine are used, eight lanes at a time.

use super::layer::Partial;
use super::step::{MISS_PENALTY, Step};
use fearless_simd::{f32x8, i32x8, prelude::*};

// The weights of the terms of a normal log-likelihood, in which each would be ½.
/// Lower, since values drawn without replacement vary less.
const CHI_SQUARE_WEIGHT: f32 = 0.25;
const LOG_VARIANCE_WEIGHT: f32 = 0.55;

/// Within the chi-square, the weight of missing the sum that the open slots must have.
const SHORTFALL_WEIGHT: f32 = 0.7;

/// What is the same for every step of a sweep.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    /// Turns a layer's numbers into its floats.
    pub scale: f32,
    /// The score of a cost of 1.
    pub inverse_temperature: f32,
    /// Partial grids that cost this much are not going to beat the best.
    pub cost_limit: f32,
}

/// The fields of [`Partial`] by these names, for eight partial grids.
pub struct Rating<S: Simd> {
    pub score: f32x8<S>,
    pub cost: f32x8<S>,
    pub demand: f32x8<S>,
}

/// Rates the partial grids that one step makes.
pub struct Rater {
    pub parameters: Parameters,
    /// The cost that adds 1 to a score.
    pub temperature: f32,
    slots: f32,
    per_slot: f32,
    per_value: f32,
    shortfall_weight: f32,
    variance_weight: f32,
    least_variance: f32,
}

impl Rater {
    /// For `step`, taken from `value_count` values.
    pub fn new(step: &Step, value_count: usize, parameters: Parameters) -> Self {
        let slots = step.slots_left as f32;
        let values = (value_count - step.lanes.len()) as f32;
        let inverse = |x: f32| if x > 0.0 { 1.0 / x } else { 0.0 };
        // Without spares the total is met in any case, so there is one condition fewer.
        let conditions = step.conditions_left.saturating_sub(usize::from(slots == values)) as f32;
        let temperature = 1.0 / parameters.inverse_temperature;
        Self {
            parameters,
            temperature,
            slots,
            per_slot: inverse(slots),
            per_value: inverse(values),
            shortfall_weight: SHORTFALL_WEIGHT * inverse(slots * (values - slots)) * (values - 1.0),
            variance_weight: LOG_VARIANCE_WEIGHT * conditions * std::f32::consts::LN_2,
            // Values closer together than the misses that we accept bring no further gain.
            least_variance: 4.0 * temperature * temperature + 1e-6,
        }
    }

    /// Rates eight ways to fill the slots of `step`, from `parent` with its `needs` and `ideals`.
    #[inline(always)]
    pub fn rate<S: Simd>(
        &self,
        step: &Step,
        parent: &Partial,
        needs: &[i32],
        ideals: [f32; 3],
        whole: [i32x8<S>; 3],
    ) -> Rating<S> {
        let simd = whole[0].simd;
        let parameters = self.parameters;
        let mut cost = f32x8::splat(simd, parent.cost);
        let mut demand = f32x8::splat(simd, parent.demand);
        for closing in &step.closings {
            let [a, b, c] = closing.members;
            let miss = (whole[0] & a) + (whole[1] & b) + (whole[2] & c) - needs[closing.lane];
            let miss = miss.to_float::<f32x8<S>>() * parameters.scale;
            cost += miss.abs();
            // The miss is paid for in cost, so it must not count as demand too.
            demand -= miss * miss * MISS_PENALTY as f32;
        }

        let x = whole[0].to_float::<f32x8<S>>() * parameters.scale;
        let y = whole[1].to_float::<f32x8<S>>() * parameters.scale;
        let z = whole[2].to_float::<f32x8<S>>() * parameters.scale;
        let [_, [y_on_x, _], [z_on_x, z_on_y]] = step.couplings;
        let dx = x - ideals[0];
        let dy = y + x * y_on_x - ideals[1];
        let dz = z + x * z_on_x + y * z_on_y - ideals[2];
        let sum = x + y + z;
        let squares = x * x + y * y + z * z;
        let [on_x, on_y, on_z] = step.stiffness;
        demand += dx * dx * on_x + dy * dy * on_y + dz * dz * on_z - squares;

        // As if the values left were normally distributed, with their own mean and variance.
        let mean = (parent.sum as f32 - sum) * self.per_value;
        let variance = (parent.squares as f32 - squares) * self.per_value - mean * mean;
        let variance = variance.abs() + self.least_variance;
        let wanted = parent.wanted - sum;
        let unevenness = (demand - wanted * wanted * self.per_slot).abs();
        let shortfall = wanted - mean * self.slots;
        let chi_square = (unevenness + shortfall * shortfall * self.shortfall_weight)
            * CHI_SQUARE_WEIGHT
            / variance;
        let score = cost * parameters.inverse_temperature
            + chi_square
            + log2(variance) * self.variance_weight;
        Rating { score, cost, demand }
    }
}

/// The binary logarithm of positive numbers, to within 0.01.
#[inline(always)]
fn log2<S: Simd>(x: f32x8<S>) -> f32x8<S> {
    const PER_BIT: f32 = 1.0 / (1 << 23) as f32;
    let bits: i32x8<S> = x.bitcast();
    let fraction = (bits & 0x7f_ffff).to_float::<f32x8<S>>() * PER_BIT;
    bits.to_float::<f32x8<S>>() * PER_BIT - 127.0 + (fraction - fraction * fraction) * 0.346
}

/// `f32::min` without its care for NaN, which costs a function call in wasm.
#[inline(always)]
pub fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
