//! A node of the search tree: the candidates that are left after some guesses.
//!
//! A cell's candidates are one word, laid out so that swapping its bytes takes each digit to the
//! one that makes 10 with it:
//!
//! ```text
//! bit    15 14 13 12 11 10  9  8 | 7  6  5  4  3  2  1  0
//! digit   5  .  .  .  6  7  8  9 | .  .  .  .  4  3  2  1
//! ```

use super::clue::Placement;
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, Glyph, Grid, Puzzle};

pub const ANY_DIGIT: u16 = 0x8f0f;
/// The bit of each digit. An empty cell, 0, may hold any.
const BITS: [u16; 10] = [ANY_DIGIT, 1, 2, 4, 8, 0x8000, 0x800, 0x400, 0x200, 0x100];

// Both are padded to whole blocks of eight words, the unit in which nodes move into lanes.
pub const CELL_WORDS: usize = CELL_COUNT.next_multiple_of(8);
pub const GLYPH_WORDS: usize = (EDGE_COUNT / 2).next_multiple_of(8);

/// The state that the last propagation left a node in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// More propagation may remove more.
    Changing,
    /// It needs a guess.
    Stuck,
    Solved,
    Dead,
}

/// A node carries its own glyphs, so that nodes of different puzzles can be propagated side by
/// side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cells: [u16; CELL_WORDS],
    /// Two glyphs to a word, the earlier in the low byte.
    pub glyphs: [u16; GLYPH_WORDS],
    pub state: State,
    /// The first `depth` are the guessed cells, in the order of guessing.
    path: [u8; CELL_COUNT],
    depth: u8,
}

impl Node {
    pub fn root(puzzle: &Puzzle) -> Self {
        let mut cells = [ANY_DIGIT; CELL_WORDS];
        if puzzle.digits != [0; CELL_COUNT] {
            for (cell, digit) in cells.iter_mut().zip(puzzle.digits) {
                *cell = BITS[usize::from(digit)];
            }
        }
        let mut glyphs = [0; GLYPH_WORDS];
        for (word, pair) in glyphs.iter_mut().zip(puzzle.glyphs.as_chunks::<2>().0) {
            *word = u16::from_le_bytes([pair[0] as u8, pair[1] as u8]);
        }
        Self { cells, glyphs, state: State::Changing, path: [0; CELL_COUNT], depth: 0 }
    }

    /// The digits of a solved node.
    pub fn grid(&self) -> Grid {
        let mut grid = [0; CELL_COUNT];
        for (digit, &bit) in grid.iter_mut().zip(&self.cells) {
            *digit = digit_of(bit);
        }
        grid
    }

    pub fn glyph(&self, edge: usize) -> Glyph {
        const GLYPHS: [Glyph; 4] = [Glyph::Missing, Glyph::Below, Glyph::Equal, Glyph::Above];
        GLYPHS[usize::from(self.glyphs[edge / 2] >> (edge % 2 * 8) & 3)]
    }

    /// Puts `glyph` on an edge that has none.
    pub fn add_glyph(&mut self, edge: usize, glyph: Glyph) {
        self.glyphs[edge / 2] |= (glyph as u16) << (edge % 2 * 8);
    }

    pub fn place(&mut self, Placement { cell, digit }: Placement) {
        self.cells[cell] &= BITS[usize::from(digit)];
    }

    pub fn remove(&mut self, Placement { cell, digit }: Placement) {
        self.cells[cell] &= !BITS[usize::from(digit)];
    }

    pub fn contains(&self, grid: &Grid) -> bool {
        grid.iter().zip(&self.cells).all(|(&digit, bits)| bits & BITS[usize::from(digit)] != 0)
    }

    pub fn has_placed(&self, Placement { cell, digit }: Placement) -> bool {
        self.cells[cell] == BITS[usize::from(digit)]
    }

    /// The guesses that lead here. The node holds every solution that agrees with them.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Placement> + ExactSizeIterator {
        let cells = self.path[..usize::from(self.depth)].iter().map(|&cell| usize::from(cell));
        cells.map(|cell| Placement { cell, digit: digit_of(self.cells[cell]) })
    }

    pub fn last_guessed_cell(&self) -> Option<usize> {
        self.guesses().next_back().map(|guess| guess.cell)
    }

    pub fn first_open_cell(&self) -> Option<usize> {
        self.cells[..CELL_COUNT].iter().position(|&bits| bits & bits.wrapping_sub(1) != 0)
    }

    /// Pushes one child for each candidate of `cell`, the smallest digit last.
    pub fn push_children(&self, cell: usize, stack: &mut Vec<Self>) {
        let bits = self.cells[cell];
        // In descending order of digit: the high byte upwards, then the low byte downwards.
        let mut descending = bits >> 8 | u16::from((bits as u8).reverse_bits()) << 8;
        while descending != 0 {
            let place = descending.trailing_zeros();
            descending &= descending - 1;
            stack.extend_from_slice(std::slice::from_ref(self));
            let last = stack.len() - 1;
            let child = &mut stack[last];
            child.cells[cell] = if place < 8 { 0x100 << place } else { 0x8000 >> place };
            child.state = State::Changing;
            child.path[usize::from(self.depth)] = cell as u8;
            child.depth += 1;
        }
    }
}

/// The digit of a word with one bit, in arithmetic that vectorises over a grid.
fn digit_of(bit: u16) -> u8 {
    let [low, high] = bit.to_le_bytes();
    // Takes 1, 2, 4, 8 and 128 to 1, 2, 3, 4 and 5.
    let rank = (low | high).min((low | high) / 4 + 2).min(5);
    if high == 0 { rank } else { 10 - rank }
}
