//! The score of a grid, computed from its numbers alone, and our answer with its figures.

use super::puzzle::{Placement, Puzzle};
use crate::grid::Shape;
use crate::number::decimal;
use crate::rng::Rng;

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
        let (values, power) = in_quanta(cells);
        let total = Amount::sum(values.iter().copied());
        let mut sums = Vec::with_capacity(3 * shape.side());
        let mut deviations = Vec::with_capacity(3 * shape.side());
        // Deviations are kept multiplied by the side, which makes them whole.
        let mut error = Amount::default();
        for unit in shape.units() {
            let sum = Amount::sum(shape.cells(unit).map(|cell| values[cell]));
            sums.push(sum.divided(1, power));
            let noise = sum.noise * side as f64 + total.noise;
            let deviation = Amount { quanta: sum.quanta * side - total.quanta, noise };
            deviations.push(deviation.divided(side, power));
            if deviations.last() != Some(&0.0) {
                error = Amount::sum([error, Amount { quanta: deviation.quanta.abs(), noise }]);
            }
        }
        Self {
            target: total.divided(side, power),
            error: error.divided(side, power),
            sums,
            deviations,
        }
    }

    /// How far off the error of `cells` may be: 0 unless some, like 1/3, have no exact digits.
    pub fn noise(cells: &[f64]) -> f64 {
        // A cell counts in three sums and three times in the target, and rounding drops a digit.
        6.0 * 10.0 * cells.iter().map(|&value| Decimal::of(value).noise).sum::<f64>()
    }
}

/// A filled grid and how good it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub placement: Placement,
    /// The grid row by row.
    pub cells: Vec<f64>,
    pub error: f64,
    /// No arrangement that keeps the locked cells has a smaller error.
    pub bound: f64,
    pub target: f64,
    pub unused: Vec<f64>,
    pub optimal: bool,
}

impl Answer {
    /// A valid grid for the price of a shuffle, where setting up a search would take too long.
    pub fn random(puzzle: &Puzzle, seed: u64) -> Self {
        let mut entries: Vec<usize> = (0..puzzle.list().len()).collect();
        Rng::new(seed).shuffle(&mut entries);
        let mut placement = vec![None; puzzle.shape().cell_count()];
        for (cell, entry) in puzzle.empty_cells().zip(entries) {
            placement[cell] = Some(entry);
        }
        let cells = puzzle.filled(&placement);
        let Score { error, target, .. } = Score::of(puzzle.shape(), &cells);
        let unused = unused(puzzle, &placement);
        Self { placement, cells, error, bound: 0.0, target, unused, optimal: error == 0.0 }
    }
}

/// The list's entries that `placement` leaves over, in the list's order.
pub fn unused(puzzle: &Puzzle, placement: &Placement) -> Vec<f64> {
    let mut is_used = vec![false; puzzle.list().len()];
    placement.iter().flatten().for_each(|&entry| is_used[entry] = true);
    puzzle.list().iter().zip(is_used).filter(|(_, used)| !used).map(|(&value, _)| value).collect()
}

/// A whole number of quanta. The quantum is a power of ten that all values of a grid share.
#[derive(Clone, Copy, Default)]
struct Amount {
    quanta: i128,
    /// How far off it may be, as a plain number, since a value such as 1/3 has no exact digits.
    noise: f64,
}

impl Amount {
    fn sum(amounts: impl IntoIterator<Item = Self>) -> Self {
        let add = |a: Self, b: Self| Self { quanta: a.quanta + b.quanta, noise: a.noise + b.noise };
        amounts.into_iter().fold(Self::default(), add)
    }

    /// The amount divided by `divisor`, where a quantum is 10^`power`. A recurring decimal is cut
    /// to 13 figures, but has at least four places more than a quantum.
    fn divided(self, divisor: i128, power: i32) -> f64 {
        let whole = self.quanta.abs() / divisor;
        let rest = self.quanta.abs() % divisor;
        let places = 12u32.saturating_sub(whole.checked_ilog10().unwrap_or(0)).max(4) as usize;
        let fraction = (rest * 10i128.pow(places as u32) + divisor / 2) / divisor;
        let shift = places as i32 - power;
        let size = if whole < 100_000_000_000 && (0..=22).contains(&shift) {
            // Both numbers are exact as floats, so dividing rounds as reading the digits would.
            (whole * 10i128.pow(places as u32) + fraction) as f64 / 10i128.pow(shift as u32) as f64
        } else {
            format!("{whole}.{fraction:0places$}e{power}").parse().unwrap_or(0.0)
        };
        without_noise(if self.quanta < 0 { -size } else { size }, self.noise / divisor as f64)
    }
}

/// A value as `digits` times 10^`power`.
struct Decimal {
    digits: i64,
    power: i32,
    noise: f64,
}

impl Decimal {
    fn of(value: f64) -> Self {
        if value.fract() == 0.0 && value.abs() < 9e18 {
            return Self { digits: value as i64, power: 0, noise: 0.0 };
        }
        let (digits, power) = decimal(value);
        // Sixteen digits or more were computed, not typed, unless at most seven follow the point.
        let is_computed = digits.abs() >= 10i64.pow(15) && !(-7..0).contains(&power);
        Self { digits, power, noise: if is_computed { value.abs() * f64::EPSILON } else { 0.0 } }
    }
}

/// `values` as multiples of one power of ten, whose exponent is returned with them.
fn in_quanta(values: &[f64]) -> (Vec<Amount>, i32) {
    // This many digits leave room in an `i128` for the error of the largest grid.
    const DIGITS: i32 = 32;
    let decimals: Vec<_> = values.iter().copied().map(Decimal::of).collect();
    let nonzero = || decimals.iter().filter(|it| it.digits != 0);
    let lowest = nonzero().map(|it| it.power).min().unwrap_or(0);
    let highest = nonzero().map(|it| it.power + it.digits.abs().ilog10() as i32).max();
    let quantum = lowest.max(highest.unwrap_or(0) + 1 - DIGITS);
    let amount = |&Decimal { digits, power, noise }: &Decimal| {
        let factor = 10i128.pow(power.abs_diff(quantum).min(DIGITS as u32));
        let digits = i128::from(digits);
        Amount { quanta: if power >= quantum { digits * factor } else { digits / factor }, noise }
    };
    (decimals.iter().map(amount).collect(), quantum)
}

/// `value` rounded to the last decimal place that `noise` cannot reach.
fn without_noise(value: f64, noise: f64) -> f64 {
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
