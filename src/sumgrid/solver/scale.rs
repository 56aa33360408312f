//! Real numbers as whole numbers of steps, so that the search is exact at any scale.

/// How a puzzle's numbers map to integers: each is the smallest plus a whole number of steps.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The step is `mantissa` × 2^`exponent`; as one float it could underflow.
    mantissa: f64,
    exponent: i32,
    /// Whether the numbers truly lie on these steps. Otherwise each is off by less than one step.
    pub is_exact: bool,
}

impl Scale {
    /// The scale of `numbers`, and each of them in steps, from 0 to at most 2^`bits`.
    pub fn fit(numbers: &[f64], bits: i32) -> (Self, Vec<i64>) {
        let (least, most) = extremes(numbers.iter().copied());
        if least == most {
            return (Self { mantissa: 1.0, exponent: 0, is_exact: true }, vec![0; numbers.len()]);
        }
        let exponent = libm::frexp(most - least).1 - bits;
        let scaled: Vec<f64> = numbers.iter().map(|&x| libm::scalbn(x, -exponent)).collect();
        let (mantissa, steps, is_exact) = match common_step(&scaled) {
            Some((step, steps)) => (step, steps, true),
            None => {
                let is_whole = |(x, original): (&f64, &f64)| {
                    x.fract() == 0.0 && (*x != 0.0 || *original == 0.0)
                };
                let least = libm::scalbn(least, -exponent).round();
                let steps = scaled.iter().map(|x| (x.round() - least) as i64).collect();
                (1.0, steps, scaled.iter().zip(numbers).all(is_whole))
            }
        };
        let divisor = if is_exact { steps.iter().fold(0, |a, &b| gcd(a, b)) } else { 1 };
        let scale = Self { mantissa: mantissa * divisor as f64, exponent, is_exact };
        (scale, steps.into_iter().map(|steps| steps / divisor).collect())
    }

    /// The real size of so many steps.
    pub fn real(self, steps: f64) -> f64 {
        libm::scalbn(steps * self.mantissa, self.exponent)
    }
}

pub fn extremes(numbers: impl Iterator<Item = f64>) -> (f64, f64) {
    numbers.fold((f64::INFINITY, f64::NEG_INFINITY), |(least, most), x| (least.min(x), most.max(x)))
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A coarse step on which all `numbers` lie but for their last bits, as short decimals and their
/// multiples do, and each number's count of steps above the smallest.
fn common_step(numbers: &[f64]) -> Option<(f64, Vec<i64>)> {
    let (least, most) = extremes(numbers.iter().copied());
    let range = most - least;
    let noise = 4.0 * f64::EPSILON * least.abs().max(most.abs()) / range;
    // With a larger denominator, any number would be within the noise of some fraction.
    let most_parts = (0.1 / noise).sqrt();
    let mut parts = 1.0;
    for &number in numbers {
        parts *= denominator((number - least) / range * parts, noise * parts, most_parts / parts)?;
    }
    let step = range / parts;
    let steps: Vec<i64> = numbers.iter().map(|x| ((x - least) / step).round() as i64).collect();
    // Small numbers must fit to their own precision, not only to that of the largest.
    let (origin, &origin_steps) =
        numbers.iter().zip(&steps).min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))?;
    let fits = |(number, &steps): (&f64, &i64)| {
        let residual = (number - origin) - (steps - origin_steps) as f64 * step;
        residual.abs() <= 4.0 * f64::EPSILON * (number.abs() + origin.abs())
    };
    numbers.iter().zip(&steps).all(fits).then_some((step, steps))
}

/// The least denominator, up to `limit`, of a fraction within `noise` of `x`, by continued
/// fractions.
fn denominator(x: f64, noise: f64, limit: f64) -> Option<f64> {
    let mut before = 0.0;
    let mut current = 1.0;
    let mut rest = x.fract();
    while current <= limit {
        if (x * current - (x * current).round()).abs() <= noise * current {
            return Some(current);
        }
        rest = 1.0 / rest;
        (before, current) = (current, rest.floor() * current + before);
        rest = rest.fract();
    }
    None
}
