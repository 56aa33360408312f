//! The score of a grid, recomputed from its numbers alone.

use super::puzzle::{Placement, Puzzle};
use crate::grid::Shape;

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
    /// Scores `cells`, the grid row by row. Digits that are only rounding noise are dropped, so
    /// that 1.7999999999999954 is 1.8.
    pub fn of(shape: Shape, cells: &[f64]) -> Self {
        let side = shape.side() as f64;
        let (total, total_noise) = sum(cells.iter().copied());
        let (mean, mean_noise) = (total.0 / side, total_noise / side);
        let (mut sums, mut deviations) = (Vec::new(), Vec::new());
        let (mut error, mut error_noise) = (0.0, 0.0);
        // What rounding `mean` lost. It matters where huge integers differ by little.
        let mean_rest = (libm::fma(-mean, side, total.0) + total.1) / side;
        for unit in shape.units() {
            let ((high, low), noise) = sum(shape.cells(unit).map(|cell| cells[cell]));
            sums.push(tidy(high + low, noise));
            let deviation = (high - mean) + (low - mean_rest);
            let noise = noise + mean_noise + 2.0 * f64::EPSILON * deviation.abs();
            let tidied = tidy(deviation, noise);
            deviations.push(tidied);
            if tidied != 0.0 {
                error += deviation.abs();
                error_noise += noise;
            }
        }
        let error = tidy(error, error_noise + 8.0 * f64::EPSILON * error);
        Self { target: tidy(mean + mean_rest, mean_noise), error, sums, deviations }
    }
}

/// The list's entries that `placement` leaves over, in the list's order.
pub fn unused(puzzle: &Puzzle, placement: &Placement) -> Vec<f64> {
    let mut is_used = vec![false; puzzle.list().len()];
    placement.iter().flatten().for_each(|&entry| is_used[entry] = true);
    puzzle.list().iter().zip(is_used).filter(|(_, used)| !used).map(|(&value, _)| value).collect()
}

/// The sum as a rounded part and a remainder, and how far off it may be because the values are
/// the binary neighbours of the decimals that were meant.
fn sum(values: impl Iterator<Item = f64>) -> ((f64, f64), f64) {
    const LARGEST_EXACT_INTEGER: f64 = (1u64 << 53) as f64;
    let (mut high, mut low, mut noise) = (0.0, 0.0, 0.0);
    for value in values {
        let next: f64 = high + value;
        let taken = next - high;
        low += (high - (next - taken)) + (value - taken);
        high = next;
        if value.fract() != 0.0 || value.abs() > LARGEST_EXACT_INTEGER {
            noise += value.abs() * f64::EPSILON;
        }
    }
    ((high, low), noise)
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
