//! The pairs and triples that a step has found.
//!
//! Most partial grids differ from a better one only in the order of earlier triples. They have the
//! same values left, and often the same sum to make from them, so one search serves them all.

use std::ops::Range;

/// A pair or a triple, as places among a partial grid's values.
#[derive(Clone, Copy, Debug)]
pub struct Tuple {
    pub sum: i32,
    pub places: [u16; 3],
}

#[derive(Clone, Debug, Default)]
pub struct Memo {
    pub tuples: Vec<Tuple>,
    /// A hash table of searches, each with its key and its part of `tuples`. Of two that collide
    /// the later is kept. A false match offers poor tuples, but their ratings are still right.
    searches: Vec<(u32, Range<u32>)>,
}

impl Memo {
    pub fn new(partials: usize) -> Self {
        Self { tuples: Vec::new(), searches: vec![(0, 0..0); partials.next_power_of_two()] }
    }

    /// The key of a search among the values with this `fingerprint` for `need`. It is never 0.
    #[inline(always)]
    pub fn key(fingerprint: u32, need: i32) -> u32 {
        fingerprint.wrapping_add(hash_of(!need)) | 1 << 31
    }

    /// The places in `tuples` of what the search with `key` found, if it has been made.
    #[inline(always)]
    pub fn recall(&self, key: u32) -> Option<Range<u32>> {
        let (known, found) = &self.searches[key as usize & (self.searches.len() - 1)];
        (*known == key).then_some(found.start..found.end)
    }

    /// Notes that the search with `key` found the tuples from place `first` on.
    #[inline(always)]
    pub fn note(&mut self, key: u32, first: usize) {
        let place = key as usize & (self.searches.len() - 1);
        self.searches[place] = (key, first as u32..self.tuples.len() as u32);
    }
}

/// A hash of `value`. The sum of these is a fingerprint of a set of values, whatever their order.
#[inline(always)]
pub fn hash_of(value: i32) -> u32 {
    const MIXER: u32 = 0x9e37_79b9;
    let bits = (value as u32).wrapping_mul(MIXER);
    let bits = (bits ^ bits >> 15).wrapping_mul(MIXER);
    bits ^ bits >> 16
}
