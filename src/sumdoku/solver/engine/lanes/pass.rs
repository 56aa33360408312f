//! The rules of the puzzle, applied box by box.
//!
//! A *triad* is a row or a column of one box. A digit takes a different row in each of three boxes
//! side by side, and likewise for columns. That one rule covers naked singles and locked
//! candidates, and leads to hidden singles.

use super::Words;
use super::edges::{GlyphMasks, RuledOut};
use crate::sumdoku::CELL_COUNT;
use crate::sumdoku::solver::engine::node::{ANY_DIGIT, CELL_WORDS, State};
use fearless_simd::prelude::*;

/// The digits that each row, or each column, of a box may hold.
type Triads<S> = [Words<S>; 3];

#[derive(Clone, Copy)]
struct Summary<S: Simd> {
    rows: Triads<S>,
    columns: Triads<S>,
    /// The digits that are the last candidate of some cell of the box.
    placed: Words<S>,
}

/// Where a box lies, and which boxes share its rows and its columns.
struct Place {
    index: usize,
    first_cell: usize,
    first_row_edge: usize,
    first_column_edge: usize,
    band: [usize; 2],
    stack: [usize; 2],
}

impl Place {
    const fn new(band: usize, stack: usize) -> Self {
        Self {
            index: band * 3 + stack,
            first_cell: band * 27 + stack * 3,
            first_row_edge: band * 36 + stack * 2,
            first_column_edge: band * 36 + 6 + stack * 3,
            band: [band * 3 + (stack + 1) % 3, band * 3 + (stack + 2) % 3],
            stack: [(band + 1) % 3 * 3 + stack, (band + 2) % 3 * 3 + stack],
        }
    }
}

/// Along diagonals, so that the CPU can start on a box before the last one is done.
const BOX_ORDER: [Place; 9] = [
    Place::new(0, 0),
    Place::new(1, 1),
    Place::new(2, 2),
    Place::new(0, 1),
    Place::new(1, 2),
    Place::new(2, 0),
    Place::new(0, 2),
    Place::new(1, 0),
    Place::new(2, 1),
];

/// The cells of a box, counted from its first.
const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// The cells from a box's first to its last.
type Span<S> = [Words<S>; OFFSETS[8] + 1];

/// Visits every box `passes` times, and returns each lane's [`State`] as a number.
#[inline(always)]
pub fn run<S: Simd>(
    simd: S,
    cells: &mut [Words<S>; CELL_WORDS],
    glyphs: &[GlyphMasks<S>],
    passes: u32,
) -> Words<S> {
    let zero = Words::<S>::splat(simd, 0);
    let mut boxes = [Summary::<S> { rows: [zero; 3], columns: [zero; 3], placed: zero }; 9];
    for place in &BOX_ORDER {
        boxes[place.index] = summarise(box_span::<S>(cells, place));
    }
    let mut checksum_before = zero;
    for pass in 1..=passes {
        if pass == passes {
            checksum_before = checksum(&boxes);
        }
        for place in &BOX_ORDER {
            let [left, right] = place.band;
            let [up, down] = place.stack;
            let own = &boxes[place.index];
            let rows = open_triads::<S>(own.rows, boxes[left].rows, boxes[right].rows);
            let columns = open_triads::<S>(own.columns, boxes[up].columns, boxes[down].columns);
            let span = box_span::<S>(cells, place);
            apply_triads::<S>(span, rows, columns);
            apply_glyphs(span, glyphs, place);
            boxes[place.index] = summarise(span);
        }
    }

    let all = zero | ANY_DIGIT;
    let mut possible = all;
    let mut placed = all;
    for summary in &boxes {
        possible &= summary.rows[0] | summary.rows[1] | summary.rows[2];
        placed &= summary.placed;
    }
    let mut state = zero | State::Changing as u16;
    state = checksum(&boxes).simd_eq(checksum_before).select(zero | State::Stuck as u16, state);
    // No further pass need confirm this: every rule was last applied to final digits.
    state = placed.simd_eq(all).select(zero | State::Solved as u16, state);
    let mut least = all;
    for &cell in &cells[..CELL_COUNT] {
        least = least.min(cell);
    }
    (possible.simd_ne(all) | least.simd_eq(0)).select(zero | State::Dead as u16, state)
}

#[inline(always)]
fn box_span<'a, S: Simd>(cells: &'a mut [Words<S>; CELL_WORDS], place: &Place) -> &'a mut Span<S> {
    cells[place.first_cell..].first_chunk_mut().expect("every box lies in the grid")
}

/// Tells whether a pass changed anything. A missed change is harmless: the search guesses earlier.
#[inline(always)]
fn checksum<S: Simd>(boxes: &[Summary<S>; 9]) -> Words<S> {
    let mut sum = Words::<S>::splat(boxes[0].placed.token(), 0);
    for Summary { rows, columns, .. } in boxes {
        sum += (rows[0] + rows[1] + rows[2]) + (columns[0] + columns[1] + columns[2]);
    }
    sum
}

/// A digit may take a triad only if the other two boxes can share the other two lines.
#[inline(always)]
fn open_triads<S: Simd>(own: Triads<S>, a: Triads<S>, b: Triads<S>) -> Triads<S> {
    [
        own[0] & (a[1] & b[2] | a[2] & b[1]),
        own[1] & (a[0] & b[2] | a[2] & b[0]),
        own[2] & (a[0] & b[1] | a[1] & b[0]),
    ]
}

/// For each triad, the union of the other two.
#[inline(always)]
fn others<S: Simd>([a, b, c]: Triads<S>) -> Triads<S> {
    [b | c, a | c, a | b]
}

#[inline(always)]
fn apply_triads<S: Simd>(span: &mut Span<S>, rows: Triads<S>, columns: Triads<S>) {
    let only_row = exclusive::<S>(rows);
    let only_column = exclusive::<S>(columns);
    for (place, offset) in OFFSETS.into_iter().enumerate() {
        let row = place / 3;
        let column = place % 3;
        // A digit that is open in no other row and no other column must be here.
        let forced = only_row[row] & only_column[column];
        let none_forced = forced.simd_eq(0).to_vector().cast_unsigned();
        span[offset] &= rows[row] & columns[column] & (forced | none_forced);
    }
}

/// For each triad, its digits that the other two lack.
#[inline(always)]
fn exclusive<S: Simd>([a, b, c]: Triads<S>) -> Triads<S> {
    [a & !(b | c), b & !(a | c), c & !(a | b)]
}

/// Every glyph of a box touches the middle cell of a side. Those four cells are narrowed first, and
/// then narrow the corners and the centre.
#[inline(always)]
fn apply_glyphs<S: Simd>(span: &mut Span<S>, glyphs: &[GlyphMasks<S>], place: &Place) {
    let [nw, n, ne, w, centre, e, sw, s, se] = OFFSETS;
    // Contest order has 15 edges from one row's to the next row's.
    let along: &[_; 32] = glyphs[place.first_row_edge..].first_chunk().expect("a box's edges");
    let down: &[_; 18] = glyphs[place.first_column_edge..].first_chunk().expect("a box's edges");
    restrict(span, centre, [(n, &down[1]), (w, &along[15]), (e, &along[16]), (s, &down[16])]);
    restrict(span, nw, [(n, &along[0]), (w, &down[0])]);
    restrict(span, ne, [(n, &along[1]), (e, &down[2])]);
    restrict(span, sw, [(s, &along[30]), (w, &down[15])]);
    restrict(span, se, [(s, &along[31]), (e, &down[17])]);

    restrict(span, n, [(nw, &along[0]), (ne, &along[1]), (centre, &down[1])]);
    restrict(span, w, [(nw, &down[0]), (sw, &down[15]), (centre, &along[15])]);
    restrict(span, e, [(ne, &down[2]), (se, &down[17]), (centre, &along[16])]);
    restrict(span, s, [(sw, &along[30]), (se, &along[31]), (centre, &down[16])]);
}

/// Removes from each of `neighbours` what the cell `by` rules out across the glyph between them.
#[inline(always)]
fn restrict<S: Simd, const N: usize>(
    span: &mut Span<S>,
    by: usize,
    neighbours: [(usize, &GlyphMasks<S>); N],
) {
    let ruled_out = RuledOut::<S>::of(span[by]);
    for (neighbour, glyph) in neighbours {
        span[neighbour] &= !ruled_out.across(glyph);
    }
}

#[inline(always)]
fn summarise<S: Simd>(span: &Span<S>) -> Summary<S> {
    let mut cells = [span[0]; 9];
    for (cell, offset) in cells.iter_mut().zip(OFFSETS) {
        *cell = span[offset];
    }
    let mut singles = cells;
    for cell in &mut singles {
        *cell &= (*cell & (*cell - 1)).simd_eq(0).to_vector().cast_unsigned();
    }
    let (placed_in_rows, placed_in_columns) = unite::<S>(singles);
    let (mut rows, mut columns) = unite::<S>(cells);
    for triad in 0..3 {
        rows[triad] &= !others::<S>(placed_in_rows)[triad];
        columns[triad] &= !others::<S>(placed_in_columns)[triad];
    }
    Summary { rows, columns, placed: placed_in_rows[0] | placed_in_rows[1] | placed_in_rows[2] }
}

/// The union of each row and of each column.
#[inline(always)]
fn unite<S: Simd>([a, b, c, d, e, f, g, h, i]: [Words<S>; 9]) -> (Triads<S>, Triads<S>) {
    ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}
