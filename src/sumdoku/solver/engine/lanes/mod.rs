//! Propagation of many nodes at once, one in each lane of the CPU's widest vectors.
//!
//! No lane affects another, so the result is the same at every vector width. Everything below
//! [`propagate`] is inlined into it, which is how it gets compiled for each instruction set.

mod edges;
mod pass;
mod transpose;

use super::node::{CELL_WORDS, GLYPH_WORDS, Node, State};
use crate::sumdoku::EDGE_COUNT;
use edges::GlyphMasks;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// As many words as the CPU takes at once.
pub type Words<S> = <S as Simd>::u16s;

/// Passes over the grid of each node `passes` times, and sets its state.
pub fn propagate<'a>(nodes: impl IntoIterator<Item = &'a mut Node>, passes: u32) {
    // Room for any caller's nodes, as collecting would grow the list several times.
    let mut listed = Vec::with_capacity(32);
    listed.extend(nodes);
    propagate_at(Level::new(), &mut listed, passes);
}

#[inline(never)]
fn propagate_at(level: Level, nodes: &mut [&mut Node], passes: u32) {
    dispatch!(level, simd => propagate_groups(simd, nodes, passes));
}

#[inline(always)]
fn propagate_groups<S: Simd>(simd: S, nodes: &mut [&mut Node], passes: u32) {
    let zero = Words::<S>::splat(simd, 0);
    let mut cells = [zero; CELL_WORDS];
    let mut glyphs = [zero; GLYPH_WORDS];
    let mut masks = [GlyphMasks::<S>::of_pair(zero); EDGE_COUNT / 2];
    for group in nodes.chunks_mut(Words::<S>::LEN) {
        transpose::gather::<S, _>(group, |node| &node.glyphs, &mut glyphs);
        for (masks, &pair) in masks.iter_mut().zip(&glyphs) {
            *masks = GlyphMasks::of_pair(pair);
        }
        transpose::gather::<S, _>(group, |node| &node.cells, &mut cells);
        let states = pass::run(simd, &mut cells, masks.as_flattened(), passes);
        transpose::scatter::<S>(&cells, group);
        for (node, &state) in group.iter_mut().zip(states.as_slice()) {
            const STATES: [State; 4] = [State::Changing, State::Stuck, State::Solved, State::Dead];
            node.state = STATES[usize::from(state & 3)];
        }
    }
}

/// Replaces each byte of `indices`, all below 16, by that entry of `table`.
#[inline(always)]
pub fn look_up<S: Simd>(table: &[u8; 16], indices: Words<S>) -> Words<S> {
    let table = S::u8s::block_splat(u8x16::from_slice(indices.token(), table));
    Words::<S>::from_bytes(table.swizzle_dyn_within_blocks(indices.to_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::sumdoku::generate::generate;

    #[test]
    fn the_narrowest_vectors_agree_with_the_widest() {
        let mut rng = Rng::new(1);
        let roots: Vec<Node> = (0..75).map(|_| Node::root(&generate(&mut rng, false))).collect();
        let [narrowest, widest] = [Level::baseline(), Level::new()].map(|level| {
            let mut nodes = roots.clone();
            propagate_at(level, &mut nodes.iter_mut().collect::<Vec<_>>(), 7);
            nodes
        });
        assert!(narrowest == widest);
        for state in [State::Changing, State::Stuck, State::Solved] {
            assert!(widest.iter().any(|node| node.state == state));
        }
    }
}
