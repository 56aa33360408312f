//! The score of a grid, recomputed from its numbers alone.

use super::puzzle::{Placement, Puzzle};
use crate::grid::Shape;
use crate::number::decimal;

/// How evenly a grid sums. The vectors follow [`Shape::units`].
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub target: f64,
    pub error: f64,
    pub sums: Vec<f64>,
    /// Each unit's sum less the target.
    pub deviations: Vec<f64>,
}

impl Score {
    /// Scores `cells`, the grid row by row. The sums are exact in decimal, so that an error of 1.8
    /// is not 1.7999999999999954, and keeps its digits beside numbers of any size.
    pub fn of(shape: Shape, cells: &[f64]) -> Self {
        let side = shape.side() as i128;
        let (values, power) = in_common_unit(cells);
        let total = Amount::sum(values.iter().copied());
        let mut sums = Vec::new();
        let mut deviations = Vec::new();
        // Deviations are kept multiplied by the side, which makes them whole.
        let mut error = Amount::default();
        for unit in shape.units() {
            let sum = Amount::sum(shape.cells(unit).map(|cell| values[cell]));
            sums.push(sum.over(1, power));
            let noise = sum.noise * side as f64 + total.noise;
            let deviation = Amount { units: sum.units * side - total.units, noise };
            deviations.push(deviation.over(side, power));
            if deviations.last() != Some(&0.0) {
                error = Amount::sum([error, Amount { units: deviation.units.abs(), noise }]);
            }
        }
        Self { target: total.over(side, power), error: error.over(side, power), sums, deviations }
    }

    /// How far off the error of `cells` may be: 0 unless some, like 1/3, have no exact digits.
    pub fn noise(cells: &[f64]) -> f64 {
        // A cell counts in three sums and three times in the target, and `tidy` then drops a digit.
        6.0 * 10.0 * cells.iter().map(|&value| split(value).2).sum::<f64>()
    }
}

/// The list's entries that `placement` leaves over, in the list's order.
pub fn unused(puzzle: &Puzzle, placement: &Placement) -> Vec<f64> {
    let mut is_used = vec![false; puzzle.list().len()];
    placement.iter().flatten().for_each(|&entry| is_used[entry] = true);
    puzzle.list().iter().zip(is_used).filter(|(_, used)| !used).map(|(&value, _)| value).collect()
}

/// A whole number of units, which are a power of ten.
#[derive(Clone, Copy, Default)]
struct Amount {
    units: i128,
    /// How far off it may be, not in units, because a value such as 1/3 has no exact digits.
    noise: f64,
}

impl Amount {
    fn sum(amounts: impl IntoIterator<Item = Self>) -> Self {
        let add = |a: Self, b: Self| Self { units: a.units + b.units, noise: a.noise + b.noise };
        amounts.into_iter().fold(Self::default(), add)
    }

    /// The amount divided by `divisor`, where a unit is 10^`power`. A recurring decimal is cut to
    /// 13 figures, but has at least four places more than a unit.
    fn over(self, divisor: i128, power: i32) -> f64 {
        let whole = self.units.abs() / divisor;
        let rest = self.units.abs() % divisor;
        let places = 12u32.saturating_sub(whole.checked_ilog10().unwrap_or(0)).max(4) as usize;
        let fraction = (rest * 10i128.pow(places as u32) + divisor / 2) / divisor;
        let shift = places as i32 - power;
        let size = if whole < 100_000_000_000 && (0..=22).contains(&shift) {
            // Both numbers are exact as floats, so dividing rounds as reading the digits would.
            (whole * 10i128.pow(places as u32) + fraction) as f64 / 10i128.pow(shift as u32) as f64
        } else {
            format!("{whole}.{fraction:0places$}e{power}").parse().unwrap_or(0.0)
        };
        tidy(if self.units < 0 { -size } else { size }, self.noise / divisor as f64)
    }
}

/// A value's digits, their power of ten, and its noise.
fn split(value: f64) -> (i64, i32, f64) {
    if value.fract() == 0.0 && value.abs() < 9e18 {
        return (value as i64, 0, 0.0);
    }
    let (digits, power) = decimal(value);
    // Nobody types so many digits, unless most of them stand before the point.
    let is_computed = digits.abs() >= 10i64.pow(15) && !(-7..0).contains(&power);
    (digits, power, if is_computed { value.abs() * f64::EPSILON } else { 0.0 })
}

/// `values` as multiples of one power of ten, which is returned with them.
fn in_common_unit(values: &[f64]) -> (Vec<Amount>, i32) {
    // So many digits leave room in an `i128` for the error of the largest grid.
    const DIGITS: i32 = 32;
    let decimals: Vec<(i64, i32, f64)> = values.iter().copied().map(split).collect();
    let used = || decimals.iter().filter(|(digits, ..)| *digits != 0);
    let lowest = used().map(|&(_, power, _)| power).min().unwrap_or(0);
    let highest = used().map(|(digits, power, _)| power + digits.abs().ilog10() as i32).max();
    let unit = lowest.max(highest.unwrap_or(0) + 1 - DIGITS);
    let amount = |&(digits, power, noise): &(i64, i32, f64)| {
        let factor = 10i128.pow(power.abs_diff(unit).min(DIGITS as u32));
        match i128::from(digits) {
            digits if power >= unit => Amount { units: digits * factor, noise },
            digits => Amount { units: digits / factor, noise },
        }
    };
    (decimals.iter().map(amount).collect(), unit)
}

/// `value` rounded to the last decimal place that `noise` cannot reach.
fn tidy(value: f64, noise: f64) -> f64 {
    if value.abs() <= noise {
        return 0.0;
    }
    if noise == 0.0 {
        return value;
    }
    // Read from the digits, since a logarithm rounds 9.99… up into the next place.
    let place = |number: f64| -> i32 {
        format!("{number:e}").split_once('e').and_then(|(_, power)| power.parse().ok()).unwrap_or(0)
    };
    let decimals = (place(value) - place(noise) - 1).clamp(0, 16) as usize;
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}
