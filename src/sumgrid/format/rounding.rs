//! Replaces the rounded numbers of an answer with the puzzle's exact ones.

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
    let mut take = |low: f64, high: f64| {
        let place = spares.partition_point(|&entry| entry < low);
        spares.get(place).is_some_and(|&entry| entry <= high).then(|| spares.remove(place))
    };
    let mut inexact = Vec::new();
    for cell in puzzle.empty_cells() {
        if take(cells[cell], cells[cell]).is_none() {
            inexact.push((cell, grid.number(cell).bounds()));
        }
    }
    // The lowest upper bound goes first, so that no cell takes an entry that another one needs.
    // The order among equals decides which gets which entry, and so the error's last digits.
    while !inexact.is_empty() {
        let uppers = inexact.iter().map(|(_, bounds)| bounds.end()).enumerate();
        let (next, _) = uppers.min_by(|(_, a), (_, b)| a.total_cmp(b)).expect("one is left");
        let (cell, bounds) = inexact.swap_remove(next);
        cells[cell] = take(*bounds.start(), *bounds.end()).unwrap_or(cells[cell]);
    }
    cells
}
