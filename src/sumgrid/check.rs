//! Judges a filled grid: the givens are kept, and every other cell holds an entry of its own.

use super::{Placement, Puzzle};
use crate::number::exact;

/// A broken rule, as a sentence without capital or full stop and the cells that break it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub sentence: String,
    pub cells: Vec<usize>,
}

/// Which entry stands in each empty cell of `cells`, the grid row by row.
pub fn placement(puzzle: &Puzzle, cells: &[f64]) -> Result<Placement, Fault> {
    let shape = puzzle.shape();
    let list = puzzle.list();
    for (cell, (&given, &found)) in puzzle.givens().iter().zip(cells).enumerate() {
        if given != 0.0 && given != found {
            let name = shape.cell_name(cell);
            let given = exact(given);
            let found = exact(found);
            let sentence = format!("{name} is given as {given}, but holds {found}");
            return Err(Fault { sentence, cells: vec![cell] });
        }
    }
    let mut placement = vec![None; cells.len()];
    let mut is_used = vec![false; list.len()];
    for cell in puzzle.empty_cells() {
        let entry = (0..list.len()).find(|&entry| list[entry] == cells[cell] && !is_used[entry]);
        is_used[entry.ok_or_else(|| no_entry(puzzle, cells, cell))?] = true;
        placement[cell] = entry;
    }
    Ok(placement)
}

fn no_entry(puzzle: &Puzzle, cells: &[f64], cell: usize) -> Fault {
    let value = cells[cell];
    let name = puzzle.shape().cell_name(cell);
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
