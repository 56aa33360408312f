//! What can be seen on a board without searching. Time and memory grow with its area, so this is
//! for boards that a person looks at.

use super::attacks::{line_count, lines_through};
use super::{Lane, Proof, Puzzle, Square, attacks};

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

/// The row or column without a queen that has the fewest open squares, and those squares.
pub(super) fn narrowest_lane(puzzle: &Puzzle) -> Option<(Lane, Vec<Square>)> {
    let n = puzzle.n();
    let place = |square: &Square| (square.row * n + square.column) as usize;
    let mut closed = heat(n, puzzle.queens());
    puzzle.blocked().iter().for_each(|square| closed[place(square)] = 1);
    let lanes = (0..n).map(Lane::Row).chain((0..n).map(Lane::Column));
    lanes
        .filter(|&lane| !puzzle.queens().iter().any(|&queen| lies_in(lane, queen)))
        .map(|lane| (lane, squares_in(lane, n).filter(|at| closed[place(at)] == 0).collect()))
        .min_by_key(|(_, open): &(Lane, Vec<Square>)| open.len())
}

/// A reason for having no solution that a person can check by looking.
pub(super) fn plain_proof(puzzle: &Puzzle) -> Option<Proof> {
    fault(puzzle).or_else(|| {
        let (lane, open) = narrowest_lane(puzzle)?;
        open.is_empty().then_some(Proof::Closed(lane))
    })
}

/// The squares that `proof` speaks of.
pub fn evidence(proof: Proof, n: u32) -> Vec<Square> {
    match proof {
        Proof::Attack(attack) => vec![attack.first, attack.second],
        Proof::OnBlocked(square) => vec![square],
        Proof::Closed(lane) => squares_in(lane, n).collect(),
        _ => Vec::new(),
    }
}

pub(super) fn lies_in(lane: Lane, square: Square) -> bool {
    lane == Lane::Row(square.row) || lane == Lane::Column(square.column)
}

pub(super) fn squares_in(lane: Lane, n: u32) -> impl Iterator<Item = Square> {
    (0..n).map(move |place| match lane {
        Lane::Row(row) => Square { row, column: place },
        Lane::Column(column) => Square { row: place, column },
    })
}

/// The queens of a solution.
pub(super) fn queens_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    (0..).zip(columns).map(|(row, &column)| Square { row, column })
}

/// `puzzle` with more queens and more blocked squares, all of which lie on its board.
pub(super) fn extended(puzzle: &Puzzle, queens: &[Square], blocked: &[Square]) -> Puzzle {
    let (queens, blocked) =
        ([puzzle.queens(), queens].concat(), [puzzle.blocked(), blocked].concat());
    Puzzle::new(puzzle.n(), queens, blocked).expect("the squares lie on the board")
}
