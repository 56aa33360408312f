//! Brute force, an independent validity check and boards for the queens solver's tests.

use gridwright::internal::queens::Strategy::Repair;
use gridwright::internal::queens::*;
use gridwright::internal::rng::Rng;
use gridwright::internal::search::Search;
use gridwright::internal::slicing::finish;

pub fn clash(a: Square, b: Square) -> bool {
    let down = a.row.abs_diff(b.row);
    let across = a.column.abs_diff(b.column);
    down == 0 || across == 0 || down == across
}

/// Counts solutions with no cleverness at all.
pub fn brute_force(puzzle: &Puzzle) -> u64 {
    fn extend(puzzle: &Puzzle, queens: &mut Vec<Square>) -> u64 {
        let row = queens.len() as u32;
        if row == puzzle.n() {
            return 1;
        }
        let mut total = 0;
        for square in (0..puzzle.n()).map(|column| Square { row, column }) {
            let mut others = puzzle.queens().iter().chain(queens.iter());
            if !others.any(|&other| other != square && clash(other, square))
                && puzzle.blocked().binary_search(&square).is_err()
            {
                queens.push(square);
                total += extend(puzzle, queens);
                queens.pop();
            }
        }
        total
    }
    extend(puzzle, &mut Vec::new())
}

/// A board with `placed` safe queens, and each other square blocked with the chance `density`.
pub fn random_board(n: u32, placed: usize, density: f64, rng: &mut Rng) -> Puzzle {
    let queens = finish(generate_started(n, placed, rng)).queens().to_vec();
    let squares = (0..n * n).map(|index| Square { row: index / n, column: index % n });
    let blocked = squares.filter(|at| rng.unit() < density && !queens.contains(at)).collect();
    Puzzle::new(n, queens, blocked).unwrap()
}

pub fn blocked_where(n: u32, mut is_blocked: impl FnMut(u32, u32) -> bool) -> Puzzle {
    let squares = (0..n * n).map(|index| at(index / n, index % n));
    Puzzle::new(n, Vec::new(), squares.filter(|at| is_blocked(at.row, at.column)).collect())
        .unwrap()
}

pub fn at(row: u32, column: u32) -> Square {
    Square { row, column }
}

pub fn random_solution(n: u32, seed: u64) -> Vec<Square> {
    let puzzle = Puzzle::empty(n).unwrap();
    let mut solver = Solver::new(&puzzle, &Settings { strategy: Repair, seed, unlimited: false });
    solver.finish();
    assert_solves(&puzzle, &solver.answer());
    solver.placed()
}

pub fn small_board(rng: &mut Rng) -> Puzzle {
    let n = 1 + rng.below(10);
    let placed = rng.below(n + 1).min(rng.below(n + 1));
    random_board(n as u32, placed, [0.0, 0.1, 0.3, 0.5][rng.below(4)], rng)
}

pub fn solver(puzzle: &Puzzle, strategy: Strategy) -> Solver {
    Solver::new(puzzle, &Settings { strategy, ..Settings::default() })
}

pub fn solve(puzzle: &Puzzle, strategy: Strategy) -> Answer {
    let mut solver = solver(puzzle, strategy);
    solver.finish();
    solver.answer()
}

pub fn assert_solves(puzzle: &Puzzle, answer: &Answer) {
    let n = puzzle.n() as usize;
    let Answer::Solved(columns) = answer else { panic!("{answer:?} at size {n}") };
    assert_eq!(columns.len(), n);
    let mut seen = vec![[false; 3]; 2 * n];
    for (row, column) in columns.iter().map(|&column| column as usize).enumerate() {
        assert!(column < n);
        for (kind, line) in [column, row + column, n + row - column].into_iter().enumerate() {
            assert!(!std::mem::replace(&mut seen[line][kind], true), "row {row} of {n}");
        }
    }
    assert!(puzzle.queens().iter().all(|at| columns[at.row as usize] == at.column));
    assert!(puzzle.blocked().iter().all(|at| columns[at.row as usize] != at.column));
}
