//! The facts that a question to the prover is made of.

use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Puzzle};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub cell: usize,
    pub digit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The puzzle's glyph on this edge.
    Glyph(usize),
    Digit(Placement),
}

impl Clue {
    /// The glyphs of `puzzle`, then its entered digits.
    pub fn all_of(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let edges = (0..EDGE_COUNT).filter(|&edge| puzzle.glyphs[edge] != Glyph::Missing);
        let cells = (0..CELL_COUNT).filter(|&cell| puzzle.digits[cell] != 0);
        let digits = cells.map(|cell| Placement { cell, digit: puzzle.digits[cell] });
        edges.map(Self::Glyph).chain(digits.map(Self::Digit))
    }

    /// A cell that the clue touches.
    pub fn cell(self) -> usize {
        match self {
            Self::Glyph(edge) => EDGES[edge][0],
            Self::Digit(placement) => placement.cell,
        }
    }
}
