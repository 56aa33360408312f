//! Which candidates of a cell its neighbour rules out, across a glyph.
//!
//! A candidate word has a byte of low digits and a byte of high ones, each ranked from the
//! outermost digit (1 or 9) inwards. `<` favours the low byte and `>` the high one, and are
//! otherwise mirror images, so the same three lookups of four bits serve both.

use super::{Words, look_up};
use crate::sumdoku::Glyph;
use fearless_simd::prelude::*;

/// For each lane, the bytes of a candidate word that each rule governs. A missing glyph has none.
#[derive(Clone, Copy)]
pub struct GlyphMasks<S: Simd> {
    favoured: Words<S>,
    opposed: Words<S>,
    equal: Words<S>,
}

impl<S: Simd> GlyphMasks<S> {
    #[inline(always)]
    pub fn of_pair(glyphs: Words<S>) -> [Self; 2] {
        [Self::of(glyphs & 0xff), Self::of(glyphs >> 8)]
    }

    #[inline(always)]
    fn of(glyph: Words<S>) -> Self {
        let twice = glyph | glyph << 8;
        Self {
            favoured: equal_bytes::<S>(twice, [Glyph::Below, Glyph::Above]),
            opposed: equal_bytes::<S>(twice, [Glyph::Above, Glyph::Below]),
            equal: equal_bytes::<S>(twice, [Glyph::Equal; 2]),
        }
    }
}

#[inline(always)]
fn equal_bytes<S: Simd>(words: Words<S>, [low, high]: [Glyph; 2]) -> Words<S> {
    let wanted = Words::<S>::splat(words.token(), u16::from_le_bytes([low as u8, high as u8]));
    Words::<S>::from_bytes(words.to_bytes().simd_eq(wanted.to_bytes()).to_vector().to_bytes())
}

/// What a cell's candidates rule out in a neighbour, under each rule.
#[derive(Clone, Copy)]
pub struct RuledOut<S: Simd> {
    favoured: Words<S>,
    opposed: Words<S>,
    /// The digits that `=` spares. Five is never among them, since neighbours differ.
    mirror: Words<S>,
}

impl<S: Simd> RuledOut<S> {
    #[inline(always)]
    pub fn of(cell: Words<S>) -> Self {
        let ranks = cell & 0x0f0f;
        let mirror = ranks.swap_bytes();
        // A five supports the whole favoured side, but not another five.
        let by_five = (cell.cast_signed() >> 15).cast_unsigned() >> 1;
        let favoured = look_up::<S>(&SAME_SIDE, ranks) & look_up::<S>(&FURTHER_OUT, mirror);
        Self { favoured: favoured & !by_five, opposed: look_up::<S>(&FURTHER_IN, mirror), mirror }
    }

    #[inline(always)]
    pub fn across(self, glyph: &GlyphMasks<S>) -> Words<S> {
        self.favoured & glyph.favoured | self.opposed & glyph.opposed | !self.mirror & glyph.equal
    }
}

/// A favoured digit goes with any other of its own side, and so does five.
const SAME_SIDE: [u8; 16] = unsupported([0x8e, 0x8d, 0x8b, 0x87]);
/// It also goes with an opposed digit, if it lies further out than that one.
const FURTHER_OUT: [u8; 16] = unsupported([0x00, 0x01, 0x03, 0x07]);
/// An opposed digit, or five, needs a favoured one and must lie further in.
const FURTHER_IN: [u8; 16] = unsupported([0x8e, 0x8c, 0x88, 0x80]);

/// Given the neighbour's digits that go with each single rank, a table of those that go with no
/// rank of a set, for each of the 16 sets.
const fn unsupported(supported_by_rank: [u8; 4]) -> [u8; 16] {
    let mut table = [u8::MAX; 16];
    let mut ranks: usize = 1;
    while ranks < 16 {
        let lowest = ranks.trailing_zeros() as usize;
        table[ranks] = table[ranks & (ranks - 1)] & !supported_by_rank[lowest];
        ranks += 1;
    }
    table
}
