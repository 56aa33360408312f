//! The rules of the puzzle, applied box by box.
//!
//! Boxes talk through their triads, the three rows and three columns of three cells. A digit takes
//! a different row in each box of a band, and likewise for columns. That one rule covers naked
//! singles and locked candidates, and leads to hidden singles.

use super::Words;
use super::edges::{GlyphMasks, Threat};
use crate::sumdoku::CELL_COUNT;
use crate::sumdoku::engine::node::{ANY_DIGIT, CELL_WORDS, Verdict};
use fearless_simd::prelude::*;

/// The digits that each row, or each column, of a box may hold.
type Triads<S> = [Words<S>; 3];

#[derive(Clone, Copy)]
struct Summary<S: Simd> {
    rows: Triads<S>,
    columns: Triads<S>,
    /// The digits that some cell of the box is down to.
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
const TOUR: [Place; 9] = [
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

/// Visits every box `sweeps` times, and returns each lane's [`Verdict`] as a number.
#[inline(always)]
pub fn run<S: Simd>(
    simd: S,
    cells: &mut [Words<S>; CELL_WORDS],
    glyphs: &[GlyphMasks<S>],
    sweeps: u32,
) -> Words<S> {
    let zero = Words::<S>::splat(simd, 0);
    let mut boxes = [Summary::<S> { rows: [zero; 3], columns: [zero; 3], placed: zero }; 9];
    for place in &TOUR {
        boxes[place.index] = summarise(read_box::<S>(cells, place));
    }
    let mut checksum_before = zero;
    for sweep in 1..=sweeps {
        if sweep == sweeps {
            checksum_before = checksum(&boxes);
        }
        for place in &TOUR {
            let ([left, right], [up, down]) = (place.band, place.stack);
            let own = &boxes[place.index];
            let rows = open_triads::<S>(own.rows, boxes[left].rows, boxes[right].rows);
            let columns = open_triads::<S>(own.columns, boxes[up].columns, boxes[down].columns);
            let inside = apply_triads::<S>(read_box::<S>(cells, place), rows, columns);
            let inside = apply_glyphs(inside, glyphs, place);
            let span = &mut cells[place.first_cell..][..=OFFSETS[8]];
            for (offset, cell) in OFFSETS.into_iter().zip(inside) {
                span[offset] = cell;
            }
            boxes[place.index] = summarise(inside);
        }
    }

    let all = zero | ANY_DIGIT;
    let (mut possible, mut placed) = (all, all);
    for summary in &boxes {
        possible &= summary.rows[0] | summary.rows[1] | summary.rows[2];
        placed &= summary.placed;
    }
    let mut verdict = zero | Verdict::Moving as u16;
    verdict =
        checksum(&boxes).simd_eq(checksum_before).select(zero | Verdict::Stuck as u16, verdict);
    // No further sweep need confirm this: every rule was last applied to final digits.
    verdict = placed.simd_eq(all).select(zero | Verdict::Solved as u16, verdict);
    let mut least = all;
    for &cell in &cells[..CELL_COUNT] {
        least = least.min(cell);
    }
    (possible.simd_ne(all) | least.simd_eq(0)).select(zero | Verdict::Dead as u16, verdict)
}

#[inline(always)]
fn read_box<S: Simd>(cells: &[Words<S>; CELL_WORDS], place: &Place) -> [Words<S>; 9] {
    let span = &cells[place.first_cell..][..=OFFSETS[8]];
    let mut inside = [span[0]; 9];
    for (cell, offset) in inside.iter_mut().zip(OFFSETS) {
        *cell = span[offset];
    }
    inside
}

/// A change that this misses only brings a guess forward.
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
fn apply_triads<S: Simd>(
    mut cells: [Words<S>; 9],
    rows: Triads<S>,
    columns: Triads<S>,
) -> [Words<S>; 9] {
    let (other_rows, other_columns) = (others::<S>(rows), others::<S>(columns));
    for (place, cell) in cells.iter_mut().enumerate() {
        let (row, column) = (place / 3, place % 3);
        // A digit that is open in no other row and no other column must be here.
        let elsewhere = other_rows[row] | other_columns[column];
        let none_forced = elsewhere.simd_eq(ANY_DIGIT).to_vector().cast_unsigned();
        *cell &= rows[row] & columns[column] & !(elsewhere & !none_forced);
    }
    cells
}

/// The middles of the sides learn from their neighbours, then teach them.
#[inline(always)]
fn apply_glyphs<S: Simd>(
    [nw, n, ne, w, centre, e, sw, s, se]: [Words<S>; 9],
    glyphs: &[GlyphMasks<S>],
    place: &Place,
) -> [Words<S>; 9] {
    // Contest order has 15 edges from one row's to the next row's.
    let along = &glyphs[place.first_row_edge..][..32];
    let down = &glyphs[place.first_column_edge..][..18];
    let (nw_n, n_ne, w_c, c_e) = (&along[0], &along[1], &along[15], &along[16]);
    let (sw_s, s_se, nw_w, n_c) = (&along[30], &along[31], &down[0], &down[1]);
    let (ne_e, w_sw, c_s, e_se) = (&down[2], &down[15], &down[16], &down[17]);

    let by = Threat::<S>::of(centre);
    let (n, w) = (n & !by.across(n_c), w & !by.across(w_c));
    let (e, s) = (e & !by.across(c_e), s & !by.across(c_s));
    let (n, w) = restrict_both(nw, (n, nw_n), (w, nw_w));
    let (n, e) = restrict_both(ne, (n, n_ne), (e, ne_e));
    let (s, w) = restrict_both(sw, (s, sw_s), (w, w_sw));
    let (s, e) = restrict_both(se, (s, s_se), (e, e_se));

    let [nw, ne, centre] = restrict_three(n, [(nw, nw_n), (ne, n_ne), (centre, n_c)]);
    let [nw, sw, centre] = restrict_three(w, [(nw, nw_w), (sw, w_sw), (centre, w_c)]);
    let [ne, se, centre] = restrict_three(e, [(ne, ne_e), (se, e_se), (centre, c_e)]);
    let [sw, se, centre] = restrict_three(s, [(sw, sw_s), (se, s_se), (centre, c_s)]);
    [nw, n, ne, w, centre, e, sw, s, se]
}

#[inline(always)]
fn restrict_both<S: Simd>(
    by: Words<S>,
    a: (Words<S>, &GlyphMasks<S>),
    b: (Words<S>, &GlyphMasks<S>),
) -> (Words<S>, Words<S>) {
    let by = Threat::<S>::of(by);
    (a.0 & !by.across(a.1), b.0 & !by.across(b.1))
}

#[inline(always)]
fn restrict_three<S: Simd>(
    by: Words<S>,
    [a, b, c]: [(Words<S>, &GlyphMasks<S>); 3],
) -> [Words<S>; 3] {
    let by = Threat::<S>::of(by);
    [a.0 & !by.across(a.1), b.0 & !by.across(b.1), c.0 & !by.across(c.1)]
}

#[inline(always)]
fn summarise<S: Simd>(cells: [Words<S>; 9]) -> Summary<S> {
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
