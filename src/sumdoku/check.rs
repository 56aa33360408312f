//! The rules of Sumdoku, applied to a grid that may be unfinished.

use super::{EDGES, Glyph, Grid, Puzzle, SHAPE};
use crate::grid::Unit;
use std::fmt;

/// A broken rule. It displays as a sentence without capital or full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The grid holds `found` where the puzzle gives `given`.
    Given { cell: usize, given: u8, found: u8 },
    /// `digit` stands in all of `cells`, which share `unit`.
    Repeat { unit: Unit, digit: u8, cells: Vec<usize> },
    /// The two cells of `EDGES[edge]` add up to `sum`, which `glyph` forbids.
    Glyph { edge: usize, glyph: Glyph, sum: u8 },
}

impl Fault {
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Given { cell, .. } => std::slice::from_ref(cell),
            Self::Repeat { cells, .. } => cells,
            Self::Glyph { edge, .. } => &EDGES[*edge],
        }
    }
}

/// Every rule that `grid` breaks: changed givens, repeats, then glyphs. Empty cells break none.
pub fn faults(puzzle: &Puzzle, grid: &Grid) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (cell, (&given, &found)) in puzzle.digits.iter().zip(grid).enumerate() {
        if given != 0 && found != 0 && given != found {
            faults.push(Fault::Given { cell, given, found });
        }
    }
    for unit in SHAPE.units() {
        let mut seen = 0u16;
        let mut repeated = 0;
        for cell in SHAPE.cells(unit) {
            repeated |= seen & 1 << grid[cell];
            seen |= 1 << grid[cell];
        }
        for digit in (1..=9).filter(|digit| repeated >> digit & 1 == 1) {
            let cells = SHAPE.cells(unit).filter(|&cell| grid[cell] == digit).collect();
            faults.push(Fault::Repeat { unit, digit, cells });
        }
    }
    for (edge, (&glyph, cells)) in puzzle.glyphs.iter().zip(EDGES).enumerate() {
        let [a, b] = cells.map(|cell| grid[cell]);
        if a != 0 && b != 0 && glyph != Glyph::Missing && glyph != Glyph::between(a, b) {
            faults.push(Fault::Glyph { edge, glyph, sum: a + b });
        }
    }
    faults
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        match self {
            Self::Given { cell, given, found } => {
                write!(f, "{} is given as {given}, but holds {found}", SHAPE.cell_name(*cell))
            }
            Self::Repeat { unit, digit, cells } => {
                write!(f, "{unit} has {} {digit}s", COUNTS[cells.len() - 2])
            }
            Self::Glyph { edge, glyph, sum } => {
                let [a, b] = EDGES[*edge].map(|cell| SHAPE.cell_name(cell));
                write!(f, "{a} + {b} = {sum}, but the glyph is {}", glyph.symbol())
            }
        }
    }
}
