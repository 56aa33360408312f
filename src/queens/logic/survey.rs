//! What can be seen on a board without searching. Time and memory grow with its area, so this is
//! for boards that a person looks at.

use crate::queens::attacks::{line_count, lines_through};
use crate::queens::{Proof, Puzzle, Square, Unit, attacks};

/// For each square, row by row, how many queens attack it. No queen attacks her own square.
pub fn heat(n: u32, queens: &[Square]) -> Vec<u8> {
    let mut on_line = vec![0u32; line_count(n)];
    for line in queens.iter().flat_map(|&queen| lines_through(n, queen)) {
        on_line[line] += 1;
    }
    let crossing = |square| lines_through(n, square).map(|line| on_line[line]).iter().sum::<u32>();
    let mut heat = Vec::with_capacity((n * n) as usize);
    for row in 0..n {
        heat.extend((0..n).map(|column| crossing(Square { row, column }).min(255) as u8));
    }
    for &queen in queens {
        // She herself is counted on each of her four lines.
        heat[(queen.row * n + queen.column) as usize] = (crossing(queen) - 4).min(255) as u8;
    }
    heat
}

/// A rule that the queens break as they stand.
pub fn fault(puzzle: &Puzzle) -> Option<Proof> {
    let attack = attacks(puzzle.n(), puzzle.queens()).first().copied().map(Proof::Attack);
    attack.or_else(|| queens_on_blocked(puzzle).next().map(Proof::OnBlocked))
}

pub fn queens_on_blocked(puzzle: &Puzzle) -> impl Iterator<Item = Square> {
    puzzle.queens().iter().copied().filter(|queen| puzzle.blocked().binary_search(queen).is_ok())
}

/// The rows, then the columns, that have no queen, each with its open squares.
pub(crate) fn open_units(puzzle: &Puzzle) -> impl Iterator<Item = (Unit, Vec<Square>)> {
    let n = puzzle.n();
    let place = move |square: &Square| (square.row * n + square.column) as usize;
    let mut closed = heat(n, puzzle.queens());
    puzzle.blocked().iter().for_each(|square| closed[place(square)] = 1);
    let units = (0..n).map(Unit::Row).chain((0..n).map(Unit::Column));
    units
        .filter(|&unit| !puzzle.queens().iter().any(|&queen| lies_in(unit, queen)))
        .map(move |unit| (unit, squares_in(unit, n).filter(|at| closed[place(at)] == 0).collect()))
}

/// The row or column without a queen that has the fewest open squares, and those squares.
pub(crate) fn narrowest_unit(puzzle: &Puzzle) -> Option<(Unit, Vec<Square>)> {
    open_units(puzzle).min_by_key(|(_, open)| open.len())
}

/// Whether counting the solutions can be expected to end within minutes. It goes by Bregman's
/// limit on the ways to give each row a column of its own: the product of (d!)^(1/d) over the rows,
/// where d is a row's number of open squares.
pub fn is_countable(puzzle: &Puzzle) -> bool {
    const LARGEST_EMPTY_BOARD: f64 = 18.0;
    /// Keeps that board itself within the limit, whatever the rounding.
    const MARGIN: f64 = 0.01;
    let log_factorial = |number: f64| libm::lgamma(number + 1.0);
    let rows = open_units(puzzle).take_while(|(unit, _)| matches!(unit, Unit::Row(_)));
    let choices = rows.map(|(_, open)| open.len().max(1) as f64);
    let log_ways: f64 = choices.map(|choices| log_factorial(choices) / choices).sum();
    log_ways < log_factorial(LARGEST_EMPTY_BOARD) + MARGIN || plain_proof(puzzle).is_some()
}

/// A reason for having no solution that a person can check by looking.
pub(crate) fn plain_proof(puzzle: &Puzzle) -> Option<Proof> {
    fault(puzzle).or_else(|| {
        let (unit, open) = narrowest_unit(puzzle)?;
        open.is_empty().then_some(Proof::Closed(unit))
    })
}

/// The squares that `proof` speaks of.
pub fn evidence(proof: Proof, n: u32) -> Vec<Square> {
    match proof {
        Proof::Attack(attack) => vec![attack.first, attack.second],
        Proof::OnBlocked(square) => vec![square],
        Proof::Closed(unit) => squares_in(unit, n).collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn lies_in(unit: Unit, square: Square) -> bool {
    unit == Unit::Row(square.row) || unit == Unit::Column(square.column)
}

pub(crate) fn square_in(unit: Unit, place: u32) -> Square {
    match unit {
        Unit::Row(row) => Square { row, column: place },
        Unit::Column(column) => Square { row: place, column },
    }
}

pub(crate) fn squares_in(unit: Unit, n: u32) -> impl Iterator<Item = Square> {
    (0..n).map(move |place| square_in(unit, place))
}

/// The queens of a solution.
pub(crate) fn queens_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    (0..).zip(columns).map(|(row, &column)| Square { row, column })
}

/// `puzzle` with more queens and more blocked squares, all of which lie on its board.
pub(crate) fn extended(puzzle: &Puzzle, queens: &[Square], blocked: &[Square]) -> Puzzle {
    let queens = [puzzle.queens(), queens].concat();
    let blocked = [puzzle.blocked(), blocked].concat();
    Puzzle::new(puzzle.n(), queens, blocked).expect("the squares lie on the board")
}
