//! Judges a filled grid: the givens are kept, and every other cell holds an entry of its own.

use super::{Placement, Puzzle};
use crate::number::exact;

/// A broken rule, as a sentence without capital or full stop and the cells that break it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub sentence: String,
    pub cells: Vec<usize>,
}

/// Which entry stands in each empty cell of `cells`, the grid row by row. A number may be printed
/// rounded; it then stands for an entry that rounds to it, which is what must be scored.
pub fn placement(puzzle: &Puzzle, cells: &[f64]) -> Result<Placement, Fault> {
    let (shape, list) = (puzzle.shape(), puzzle.list());
    for (cell, (&given, &found)) in puzzle.givens().iter().zip(cells).enumerate() {
        if given != 0.0 && !is_printed_as(given, found) {
            let (name, given, found) = (shape.cell_name(cell), exact(given), exact(found));
            let sentence = format!("{name} is given as {given}, but holds {found}");
            return Err(Fault { sentence, cells: vec![cell] });
        }
    }
    let mut placement = vec![None; cells.len()];
    // Both in order of size, so that a rounded number leaves the entry above it for the next.
    let mut spares: Vec<usize> = (0..list.len()).collect();
    spares.sort_by(|&a, &b| list[a].total_cmp(&list[b]));
    let mut empty: Vec<usize> = puzzle.empty_cells().collect();
    empty.sort_by(|&a, &b| cells[a].total_cmp(&cells[b]));
    for must_be_exact in [true, false] {
        empty.retain(|&cell| {
            let above = spares.partition_point(|&entry| list[entry] < cells[cell]);
            let near = above.saturating_sub(1)..spares.len().min(above + 1);
            let place = near.into_iter().find(|&place| match must_be_exact {
                true => list[spares[place]] == cells[cell],
                false => is_printed_as(list[spares[place]], cells[cell]),
            });
            placement[cell] = place.map(|place| spares.remove(place));
            place.is_none()
        });
    }
    empty.into_iter().min().map_or(Ok(placement), |cell| Err(no_entry(puzzle, cells, cell)))
}

fn no_entry(puzzle: &Puzzle, cells: &[f64], cell: usize) -> Fault {
    let (value, name) = (cells[cell], puzzle.shape().cell_name(cell));
    let listed = puzzle.list().iter().filter(|&&entry| entry == value).count();
    let users: Vec<usize> = puzzle.empty_cells().filter(|&other| cells[other] == value).collect();
    let sentence = match (listed, exact(value)) {
        (0, _) if value == 0.0 => format!("{name} is still empty: 0 is not in the list"),
        (0, value) => format!("{value} is not in the list, but stands in {name}"),
        (1, value) => format!("{value} is used {} times, but is in the list once", users.len()),
        (_, value) => {
            format!("{value} is used {} times, but is in the list {listed} times", users.len())
        }
    };
    Fault { sentence, cells: users }
}

/// Whether `value` is `printed`, or rounds to it at four decimals or five figures or more, as
/// MATLAB and `printf` show numbers by default.
fn is_printed_as(value: f64, printed: f64) -> bool {
    let gap = (value - printed).abs();
    if gap <= value.abs() * 1e-14 {
        return true;
    }
    let reads_as_printed = |text: String| text.parse() == Ok(printed);
    printed != 0.0
        && gap <= value.abs().max(1.0) * 1e-4
        && (4..15).any(|digits| {
            reads_as_printed(format!("{value:.digits$}"))
                || reads_as_printed(format!("{value:.digits$e}"))
        })
}
