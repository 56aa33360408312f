//! Where to guess when the order of solutions does not matter.
//!
//! The open cell with the highest score is chosen: degree × failure rate ÷ candidates². The
//! *degree* adds up a weight for the cell, and one for each glyph between it and an open neighbour.
//! The *failure rate* is the share of recent guesses in the cell that failed at once, which steers
//! the search to the hard part of the grid, as the dom/wdeg heuristic does.

use super::lanes::{Words, look_up};
use super::node::{Node, State};
use crate::sumdoku::{CELL_COUNT, EDGES, Glyph};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

const CELL_WEIGHT: usize = 3;
const EQUAL_WEIGHT: u16 = 4;
const UNEQUAL_WEIGHT: u16 = 1;

/// A word for each cell from [`MARGIN`] on, with room for whole vectors of any cell's neighbours.
type Padded = [u16; MARGIN + SPAN + MARGIN];
const MARGIN: usize = 9;
const SPAN: usize = CELL_COUNT.next_multiple_of(32);

/// About 16 log₂ `factor`, for a factor of at least 1. Scores are kept as sums of these.
const fn logarithm(factor: f32) -> u8 {
    ((factor.to_bits() - 1f32.to_bits()) >> 19) as u8
}

/// The logarithms of the factors for each sum of glyphs' weights and each number of candidates.
const FACTORS: [[u8; 16]; 2] = {
    let mut factors = [[0; 16]; 2];
    let mut index = 1;
    while index < 16 {
        factors[0][index] = logarithm((CELL_WEIGHT + index) as f32 / CELL_WEIGHT as f32);
        factors[1][index] = logarithm(225.0 / (index * index) as f32);
        index += 1;
    }
    factors
};

/// Recent guesses in one cell, the older counting for less.
#[derive(Clone, Copy)]
struct FailureRate {
    failures: f32,
    guesses: f32,
}

impl FailureRate {
    const FRESH: Self = Self { failures: 1.0, guesses: 2.0 };

    fn factor(self) -> u16 {
        u16::from(logarithm((4096.0 * self.failures / self.guesses).max(1.0)))
    }
}

#[derive(Clone)]
pub struct Brancher {
    /// The weight of the glyph to the right of each cell, and of the one below it.
    weights: [Padded; 2],
    records: [FailureRate; CELL_COUNT],
    record_factors: Padded,
}

impl Brancher {
    pub fn new() -> Self {
        let record = FailureRate::FRESH;
        Self { weights: [[0; _]; 2], records: [record; _], record_factors: [record.factor(); _] }
    }

    /// Takes in the glyphs of a new root, and keeps the records.
    pub fn read_glyphs(&mut self, root: &Node) {
        for (edge, &[first, second]) in EDGES.iter().enumerate() {
            self.weights[usize::from(second - first > 1)][MARGIN + first] = match root.glyph(edge) {
                Glyph::Missing => 0,
                Glyph::Equal => EQUAL_WEIGHT,
                Glyph::Below | Glyph::Above => UNEQUAL_WEIGHT,
            };
        }
    }

    /// Notes how the last guess of a propagated node turned out.
    pub fn record(&mut self, node: &Node) {
        const DECAY: f32 = 0.98;
        /// Keeps clear of subnormal numbers, which are slow.
        const LEAST_FAILURES: f32 = 0.01;
        if let Some(cell) = node.last_guessed_cell() {
            let record = &mut self.records[cell];
            let failure = f32::from(node.state == State::Dead);
            record.failures = (record.failures * DECAY + failure).max(LEAST_FAILURES);
            record.guesses = record.guesses * DECAY + 1.0;
            self.record_factors[MARGIN + cell] = record.factor();
        }
    }

    /// The first open cell with the highest score.
    pub fn choose(&self, node: &Node) -> Option<usize> {
        dispatch!(Level::new(), simd => self.scan(simd, node))
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, node: &Node) -> Option<usize> {
        /// The low bits of a key hold its cell, inverted, so that the first of equal scores wins.
        const PLACE: u16 = 127;
        let mut cells: Padded = [0; _];
        cells[MARGIN..][..CELL_COUNT].copy_from_slice(&node.cells[..CELL_COUNT]);
        let [right, down] = &self.weights;
        let mut best = Words::<S>::splat(simd, 0);
        for first in (0..CELL_COUNT).step_by(Words::<S>::LEN) {
            let at = MARGIN + first;
            let degree = (load(simd, right, at) & is_open(simd, &cells, at + 1))
                + (load(simd, right, at - 1) & is_open(simd, &cells, at - 1))
                + (load(simd, down, at) & is_open(simd, &cells, at + 9))
                + (load(simd, down, at - 9) & is_open(simd, &cells, at - 9));
            let score = look_up::<S>(&FACTORS[0], degree.min(15))
                + look_up::<S>(&FACTORS[1], load(simd, &cells, at).count_ones())
                + load(simd, &self.record_factors, at);
            let place = Words::<S>::from_fn(simd, |lane| PLACE - lane as u16) - first as u16;
            best = best.max((score << 7 | place) & is_open(simd, &cells, at));
        }
        let best = best.reduce_max();
        (best > 0).then_some(usize::from(!best & PLACE))
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &Padded, at: usize) -> Words<S> {
    Words::<S>::from_slice(simd, &words[at..at + Words::<S>::LEN])
}

/// All ones for each cell that has several candidates.
#[inline(always)]
fn is_open<S: Simd>(simd: S, cells: &Padded, at: usize) -> Words<S> {
    let cells = load(simd, cells, at);
    (cells & (cells - 1)).simd_ne(0).to_vector().cast_unsigned()
}
