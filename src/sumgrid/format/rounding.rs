//! Takes the rounded numbers of an answer for the puzzle's own.

use super::matrix::Matrix;
use crate::sumgrid::Puzzle;

/// The cells of `grid`, with each rounded number replaced by the given or by an entry that it may
/// stand for. Any other stays as it was printed, for the checker to name.
pub fn restore(puzzle: &Puzzle, grid: &Matrix) -> Vec<f64> {
    let mut cells = grid.values().to_vec();
    for (cell, &given) in puzzle.givens().iter().enumerate() {
        if given != 0.0 && given != cells[cell] && grid.number(cell).bounds().contains(&given) {
            cells[cell] = given;
        }
    }
    let mut spares = puzzle.list().to_vec();
    spares.sort_by(f64::total_cmp);
    let mut take = |(low, high): (f64, f64)| {
        let place = spares.partition_point(|&entry| entry < low);
        spares.get(place).is_some_and(|&entry| entry <= high).then(|| spares.remove(place))
    };
    let inexact = puzzle.empty_cells().filter(|&cell| take((cells[cell], cells[cell])).is_none());
    let mut inexact: Vec<_> =
        inexact.map(|cell| (cell, grid.number(cell).bounds().into_inner())).collect();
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
