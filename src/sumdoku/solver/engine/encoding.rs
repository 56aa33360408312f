//! The puzzle as clauses for the SAT solver.
//!
//! Beside "this cell holds this digit" there are variables for "this cell holds at most this digit"
//! and "this triad holds this digit". They add nothing to the rules, but let one learnt clause
//! speak of a whole range of digits, or of three cells at once.

use super::clue::{Clue, Placement};
use super::sat::{Implications, Literal, Solver};
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid};
use std::sync::OnceLock;

const FIRST_BOUND: usize = CELL_COUNT * 9;
const FIRST_TRIAD: usize = FIRST_BOUND + CELL_COUNT * 6;
const FIRST_SWITCH: usize = FIRST_TRIAD + 54 * 9;
const TRUTH: usize = FIRST_SWITCH + EDGE_COUNT;

pub fn literal(clue: Clue) -> Literal {
    match clue {
        Clue::Glyph(edge) => switch(edge),
        Clue::Digit(placement) => placed(placement),
    }
}

fn placed(Placement { cell, digit }: Placement) -> Literal {
    Literal::positive(cell * 9 + usize::from(digit) - 1)
}

/// Holds when the glyph of `edge` is in force.
fn switch(edge: usize) -> Literal {
    Literal::positive(FIRST_SWITCH + edge)
}

fn at_most(cell: usize, digit: u8) -> Literal {
    match digit {
        0 => !Literal::positive(TRUTH),
        1 => placed(Placement { cell, digit }),
        2..=7 => Literal::positive(FIRST_BOUND + cell * 6 + usize::from(digit) - 2),
        8 => !placed(Placement { cell, digit: 9 }),
        _ => Literal::positive(TRUTH),
    }
}

/// The triad where `line` crosses its `third` box. Lines from 9 on are the columns.
fn in_triad(line: usize, third: usize, digit: u8) -> Literal {
    Literal::positive(FIRST_TRIAD + (line * 3 + third) * 9 + usize::from(digit) - 1)
}

/// The grid of the model that `solver` has just found.
pub fn model(solver: &Solver) -> Grid {
    std::array::from_fn(|cell| {
        (1..9).find(|&digit| solver.holds(placed(Placement { cell, digit }))).unwrap_or(9)
    })
}

/// A solver for the rules of sudoku and `facts`, in which each of `glyphs` counts only where its
/// [`literal`] holds.
pub fn solver(glyphs: &[Glyph; EDGE_COUNT], facts: &[Literal]) -> Solver {
    static PAIRS: OnceLock<Implications> = OnceLock::new();
    let mut solver = Solver::new(PAIRS.get_or_init(sudoku_pairs));
    solver.add(&[Literal::positive(TRUTH)]);
    facts.iter().for_each(|&fact| solver.add(&[fact]));
    sudoku_clauses(&mut |clause| {
        if clause.len() > 2 {
            solver.add(clause);
        }
    });
    for (edge, &glyph) in glyphs.iter().enumerate() {
        add_glyph(&mut solver, edge, glyph);
    }
    solver
}

fn sudoku_pairs() -> Implications {
    let mut pairs = Vec::new();
    sudoku_clauses(&mut |clause| pairs.extend(<[Literal; 2]>::try_from(clause)));
    Implications::new(TRUTH + 1, &pairs)
}

fn sudoku_clauses(add: &mut dyn FnMut(&[Literal])) {
    for cell in 0..CELL_COUNT {
        for digit in 2..=8 {
            let exactly = placed(Placement { cell, digit });
            let up_to = at_most(cell, digit);
            let below = at_most(cell, digit - 1);
            add(&[!below, up_to]);
            add(&[!exactly, up_to]);
            add(&[!exactly, !below]);
            add(&[exactly, below, !up_to]);
        }
    }
    for (line, digit) in (0..18).flat_map(|line| (1..=9).map(move |digit| (line, digit))) {
        let of_line = [0, 1, 2].map(|third| in_triad(line, third, digit));
        let of_box = [0, 1, 2].map(|step| in_triad(line / 3 * 3 + step, line % 3, digit));
        for [a, b, c] in [of_line, of_box] {
            add(&[a, b, c]);
            [[!a, !b], [!a, !c], [!b, !c]].iter().for_each(|pair| add(pair));
        }
        for (third, triad) in of_line.into_iter().enumerate() {
            let [a, b, c] = [0, 1, 2].map(|step| {
                let along = third * 3 + step;
                let cell = if line < 9 { line * 9 + along } else { along * 9 + line - 9 };
                placed(Placement { cell, digit })
            });
            add(&[!triad, a, b, c]);
            [[!a, triad], [!b, triad], [!c, triad]].iter().for_each(|pair| add(pair));
        }
    }
}

fn add_glyph(solver: &mut Solver, edge: usize, glyph: Glyph) {
    let [a, b] = EDGES[edge];
    let off = !switch(edge);
    let (least_sum, greatest_sum) = match glyph {
        Glyph::Missing => return solver.add(&[off]),
        Glyph::Below => (0, 9),
        Glyph::Equal => (10, 10),
        Glyph::Above => (11, 18),
    };
    for digit in 1..=9 {
        solver.add(&[off, at_most(a, digit - 1), at_most(b, greatest_sum - digit)]);
        if least_sum > digit {
            solver.add(&[off, !at_most(a, digit), !at_most(b, least_sum - digit - 1)]);
        }
        if glyph == Glyph::Equal {
            let first = placed(Placement { cell: a, digit });
            let second = placed(Placement { cell: b, digit: 10 - digit });
            if digit == 5 {
                solver.add(&[off, !first]);
                solver.add(&[off, !second]);
            } else {
                solver.add(&[off, !first, second]);
                solver.add(&[off, first, !second]);
            }
        }
    }
}
