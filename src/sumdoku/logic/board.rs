//! A position as a person with a pencil holds it: placed digits, and candidates for the rest.

use super::{Cells, Digits};
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle};

/// An edge of a cell, and the cell on its other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub edge: usize,
    pub neighbour: usize,
}

/// The two to four edges of `cell`.
pub fn links(cell: usize) -> impl Iterator<Item = Link> + Clone {
    static TABLE: [([(u8, u8); 4], u8); CELL_COUNT] = {
        let mut table = [([(0, 0); 4], 0); CELL_COUNT];
        let mut slot = 0;
        while slot < 2 * EDGE_COUNT {
            let edge = slot / 2;
            let end = slot % 2;
            let (links, count) = &mut table[EDGES[edge][end]];
            links[*count as usize] = (edge as u8, EDGES[edge][1 - end] as u8);
            *count += 1;
            slot += 1;
        }
        table
    };
    let (links, count) = &TABLE[cell];
    links[..usize::from(*count)]
        .iter()
        .map(|&(edge, neighbour)| Link { edge: edge.into(), neighbour: neighbour.into() })
}

/// What a deduction concludes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Place { cell: usize, digit: u8 },
    Remove { cells: Cells, digits: Digits },
    DeadEnd,
}

/// A placed digit is its cell's only candidate, and no candidate of the other cells of its units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    glyphs: [Glyph; EDGE_COUNT],
    digits: Grid,
    open: Cells,
    candidates: [Digits; CELL_COUNT],
    /// The candidates again, digit by digit.
    places: [Cells; 9],
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self {
            glyphs: puzzle.glyphs,
            digits: [0; CELL_COUNT],
            open: Cells::ALL,
            candidates: [Digits::ALL; CELL_COUNT],
            places: [Cells::ALL; 9],
        };
        for (cell, &digit) in puzzle.digits.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            board.apply(Effect::Place { cell, digit });
        }
        board
    }

    pub fn glyph(&self, edge: usize) -> Glyph {
        self.glyphs[edge]
    }

    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The cells without a placed digit.
    pub fn open(&self) -> Cells {
        self.open
    }

    pub fn candidates(&self, cell: usize) -> Digits {
        self.candidates[cell]
    }

    /// The cells that hold `digit` or still may.
    pub fn places(&self, digit: u8) -> Cells {
        self.places[usize::from(digit - 1)]
    }

    /// The candidates of `link`'s neighbour that go with one of `digits` at its near end.
    pub fn across(&self, link: Link, digits: Digits) -> Digits {
        self.candidates[link.neighbour] & digits.partners(self.glyphs[link.edge])
    }

    /// What the placed digits and the glyphs of `cell` allow there, with no reasoning about other
    /// open cells. A placed digit stands, even if it breaks a rule.
    pub fn at_a_glance(&self, cell: usize) -> Digits {
        let placed = |cell| (!self.open.has(cell)).then(|| Digits::only(self.digits[cell]));
        placed(cell).unwrap_or_else(|| {
            links(cell).fold(self.candidates[cell], |digits, Link { edge, neighbour }| {
                digits & placed(neighbour).unwrap_or(Digits::ALL).partners(self.glyphs[edge])
            })
        })
    }

    /// Returns the cells that changed.
    pub fn apply(&mut self, effect: Effect) -> Cells {
        match effect {
            Effect::Place { cell, digit } => {
                let here = Cells::only(cell);
                let kept = Digits::only(digit);
                self.digits[cell] = digit;
                self.open = self.open - here;
                self.remove(here, self.candidates[cell] - kept);
                here | self.remove(Cells::seen_from(cell), kept)
            }
            Effect::Remove { cells, digits } => self.remove(cells, digits),
            Effect::DeadEnd => Cells::NONE,
        }
    }

    fn remove(&mut self, cells: Cells, digits: Digits) -> Cells {
        let mut changed = Cells::NONE;
        for digit in digits.iter() {
            let places = &mut self.places[usize::from(digit - 1)];
            changed = changed | (*places & cells);
            *places = *places - cells;
        }
        for cell in changed.iter() {
            self.candidates[cell] = self.candidates[cell] - digits;
        }
        changed
    }
}
