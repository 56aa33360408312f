//! Takes the rounded numbers of an answer for the puzzle's own.

use super::matrix::Matrix;
use super::printed::Number;
use crate::sorting::sort_by;
use crate::sumgrid::Puzzle;

/// The cells of `grid`, with each rounded number replaced by the given or by an entry that it may
/// stand for. Any other stays as it was printed, for the checker to name.
pub fn restore(puzzle: &Puzzle, grid: &Matrix) -> Vec<f64> {
    let mut cells = grid.values().to_vec();
    for (cell, &given) in puzzle.givens().iter().enumerate() {
        if given != 0.0 && given != cells[cell] {
            let (low, high) = bounds(grid.number(cell));
            if (low..=high).contains(&given) {
                cells[cell] = given;
            }
        }
    }
    let mut spares = puzzle.list().to_vec();
    sort_by(&mut spares, f64::total_cmp);
    let mut take = |(low, high): (f64, f64)| {
        let place = spares.partition_point(|&entry| entry < low);
        spares.get(place).is_some_and(|&entry| entry <= high).then(|| spares.remove(place))
    };
    let inexact = puzzle.empty_cells().filter(|&cell| take((cells[cell], cells[cell])).is_none());
    let mut inexact: Vec<_> = inexact.map(|cell| (cell, bounds(grid.number(cell)))).collect();
    // The lowest upper bound goes first, so that none takes an entry that another cannot do without.
    let lowest = |inexact: &[(usize, (f64, f64))]| {
        (0..inexact.len()).min_by(|&a, &b| inexact[a].1.1.total_cmp(&inexact[b].1.1))
    };
    while let Some(next) = lowest(&inexact) {
        let (cell, bounds) = inexact.swap_remove(next);
        cells[cell] = take(bounds).unwrap_or(cells[cell]);
    }
    cells
}

/// The smallest and the largest value that may have been printed as `number`.
fn bounds(Number { value, rounded_to }: Number) -> (f64, f64) {
    // The last bits are lost to binary arithmetic, but never so many that two integers match.
    let noise = (value.abs() * 4.0 * f64::EPSILON).min(1e-3);
    let slack = noise + libm::exp10(rounded_to.into()) / 2.0;
    (value - slack, value + slack)
}
