//! The sets of one input, packed so that a million of them stay small.

use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, Glyph, Grid, Puzzle};
use std::fmt;

const PACKED_LENGTH: usize = EDGE_COUNT / 4;

/// A set's number K, with the zeros that led it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub value: u64,
    pub width: u8,
}

impl Label {
    pub fn new(value: u64) -> Self {
        Self { value, width: 1 }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$}", self.value, usize::from(self.width))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sets {
    /// Four glyphs a byte, a quarter of the set apart, so that packing vectorises.
    glyphs: Vec<[u8; PACKED_LENGTH]>,
    /// One for each set, or none at all.
    pub(super) labels: Vec<Label>,
    /// Reaches only as far as the last set that gives digits.
    digits: Vec<Grid>,
}

impl Sets {
    /// One set without a number.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut sets = Self::default();
        sets.push(&puzzle.glyphs.map(|glyph| glyph.symbol() as u8));
        sets.give_digits_to_last(puzzle.digits);
        sets
    }

    pub fn count(&self) -> usize {
        self.glyphs.len()
    }

    pub fn label(&self, index: usize) -> Option<Label> {
        self.labels.get(index).copied()
    }

    pub fn has_every_glyph(&self, index: usize) -> bool {
        // A missing glyph is a pair of zero bits.
        const LOW_BITS: u8 = 0b0101_0101;
        self.glyphs[index].iter().fold(LOW_BITS, |all, byte| all & (byte | byte >> 1)) == LOW_BITS
    }

    pub fn puzzle(&self, index: usize) -> Puzzle {
        let mut puzzle = Puzzle::BLANK;
        for (quarter, glyphs) in puzzle.glyphs.chunks_exact_mut(PACKED_LENGTH).enumerate() {
            for (glyph, byte) in glyphs.iter_mut().zip(&self.glyphs[index]) {
                *glyph = match byte >> (2 * quarter) & 3 {
                    0 => Glyph::Missing,
                    1 => Glyph::Below,
                    2 => Glyph::Equal,
                    _ => Glyph::Above,
                };
            }
        }
        if let Some(digits) = self.digits.get(index) {
            puzzle.digits = *digits;
        }
        puzzle
    }

    /// Adds the set whose glyphs are `symbols`, each of them `.`, `<`, `=` or `>`.
    pub(super) fn push(&mut self, symbols: &[u8; EDGE_COUNT]) {
        let code = |edge: usize| symbols[edge].saturating_sub(b'<' - 1);
        self.glyphs.push(std::array::from_fn(|index| {
            (0..4).fold(0, |byte, quarter| {
                byte | code(quarter * PACKED_LENGTH + index) << (2 * quarter)
            })
        }));
    }

    pub(super) fn give_digits_to_last(&mut self, digits: Grid) {
        self.digits.resize(self.count() - 1, [0; CELL_COUNT]);
        self.digits.push(digits);
    }
}
