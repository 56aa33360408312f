//! Moves words between nodes and lanes, in blocks of eight words of eight nodes.

use super::Words;
use crate::sumdoku::solver::engine::node::{CELL_WORDS, Node};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

/// Puts `field` of each node of `group` in a lane of `vectors`. Spare lanes repeat the last node.
#[inline(always)]
pub fn gather<S: Simd, const N: usize>(
    group: &[&mut Node],
    field: impl Fn(&Node) -> &[u16; N],
    vectors: &mut [Words<S>; N],
) {
    let Some(last) = group.len().checked_sub(1) else { return };
    let simd = vectors[0].token();
    for (block, vectors) in vectors.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut rows = [Words::<S>::splat(simd, 0); 8];
        for (row, vector) in rows.iter_mut().enumerate() {
            for part in 0..Words::<S>::LEN / 8 {
                let words = &field(group[(part * 8 + row).min(last)]).as_chunks::<8>().0[block];
                let words = Words::<S>::block_splat(u16x8::load_array_ref(simd, words));
                let is_of_part = (lane_numbers(simd) >> 3).simd_eq(part as u16);
                *vector = if part == 0 { words } else { is_of_part.select(words, *vector) };
            }
        }
        *vectors = transpose::<S>(rows);
    }
}

/// The inverse of [`gather`], for the cells.
#[inline(always)]
pub fn scatter<S: Simd>(vectors: &[Words<S>; CELL_WORDS], group: &mut [&mut Node]) {
    let Some(last) = group.len().checked_sub(1) else { return };
    for (block, &vectors) in vectors.as_chunks::<8>().0.iter().enumerate() {
        for (row, vector) in transpose::<S>(vectors).iter().enumerate() {
            for (part, &words) in vector.as_slice().as_chunks().0.iter().enumerate() {
                group[(part * 8 + row).min(last)].cells.as_chunks_mut::<8>().0[block] = words;
            }
        }
    }
}

/// Transposes each 128-bit part by itself.
#[inline(always)]
fn transpose<S: Simd>(rows: [Words<S>; 8]) -> [Words<S>; 8] {
    riffle::<S>(riffle::<S>(riffle::<S>(rows)))
}

#[inline(always)]
fn riffle<S: Simd>(rows: [Words<S>; 8]) -> [Words<S>; 8] {
    let mut riffled = rows;
    for row in 0..4 {
        riffled[2 * row] = zip_within_parts::<S, 0>(rows[row], rows[row + 4]);
        riffled[2 * row + 1] = zip_within_parts::<S, 4>(rows[row], rows[row + 4]);
    }
    riffled
}

/// Alternates four words of `a` with four of `b`, from word `START` of each part.
#[inline(always)]
fn zip_within_parts<S: Simd, const START: usize>(a: Words<S>, b: Words<S>) -> Words<S> {
    if Words::<S>::LEN == 8 {
        return if START == 0 { a.zip_low(b) } else { a.zip_high(b) };
    }
    // The crate has no zip within parts, but the compiler turns this into that one instruction.
    let simd = a.token();
    let doubled = const { [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7] };
    let doubled = S::u8s::block_splat(u8x16::load_array(simd, doubled)) + 2 * START as u8;
    let is_even = (lane_numbers(simd) & 1).simd_eq(0);
    is_even.select(a.swizzle_dyn_within_blocks(doubled), b.swizzle_dyn_within_blocks(doubled))
}

#[inline(always)]
fn lane_numbers<S: Simd>(simd: S) -> Words<S> {
    Words::<S>::from_fn(simd, |lane| lane as u16)
}
