//! The tests that programs are run on hold what they claim to.

use gridwright::Batch;
use gridwright::internal::registry::judging_of;
use gridwright::internal::search::{Search, Unwatched};
use gridwright::internal::sumdoku::solver::{backtracking::Backtracker, engine};
use gridwright::internal::sumdoku::{EDGES, Grid, Puzzle, format};
use gridwright::{Kind, Options};

fn input(kind: Kind, name: &str) -> String {
    let judging = judging_of(kind);
    judging.input(&judging.tests.iter().find(|test| test.name == name).unwrap().cases())
}

fn sets(name: &str) -> Vec<Puzzle> {
    format::read(&input(Kind::Sumdoku, name)).unwrap()
}

fn is_backtracked_within(puzzle: &Puzzle, cells: u64) -> bool {
    let mut search = Backtracker::new(puzzle);
    search.advance(cells, &mut Unwatched);
    search.is_finished()
}

/// A usual solver: small digits first, in the cell with the fewest that fit.
fn fill_tightest_first(puzzle: &Puzzle, grid: &mut Grid) -> bool {
    let mut fitting = [0b11_1111_1110_u16; 81];
    for cell in (0..81).filter(|&cell| grid[cell] != 0) {
        let row = cell / 9;
        let column = cell % 9;
        for step in 0..9 {
            let in_box = (row / 3 * 3 + step / 3) * 9 + column / 3 * 3 + step % 3;
            for peer in [row * 9 + step, step * 9 + column, in_box] {
                fitting[peer] &= !(1 << grid[cell]);
            }
        }
    }
    for (&[a, b], glyph) in EDGES.iter().zip(puzzle.glyphs) {
        for (full, empty) in [(a, b), (b, a)].into_iter().filter(|pair| grid[pair.0] != 0) {
            let allowed = (1..=9).filter(|&digit| glyph.allows(grid[full], digit));
            fitting[empty] &= allowed.map(|digit| 1 << digit).sum::<u16>();
        }
    }
    let empty = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| fitting[cell].count_ones()) else { return true };
    for digit in (1..=9).filter(|digit| fitting[cell] >> digit & 1 == 1) {
        grid[cell] = digit;
        if fill_tightest_first(puzzle, grid) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

#[test]
fn the_samples_are_the_contests() {
    for (kind, sample) in [
        (Kind::Sumdoku, include_str!("../fixtures/samples/sumdoku.in")),
        (Kind::Sumgrid, include_str!("../fixtures/samples/sumgrid.in")),
        (Kind::Queens, include_str!("../fixtures/samples/queens.in")),
    ] {
        let cases = |text: &str| {
            let batch = Batch::read(text, &Options::default()).unwrap();
            (0..batch.case_count()).map(|index| batch.cases.puzzle(index)).collect::<Vec<_>>()
        };
        assert_eq!(cases(&input(kind, "sample")), cases(sample));
    }
}

#[test]
fn the_limits_of_the_statements_are_reached() {
    let sizes: String = (4..=300).map(|n| format!("{n}\n")).collect();
    assert_eq!(input(Kind::Queens, "every-size"), format!("297\n{sizes}"));
    assert_eq!(sets("most-sets").len(), 10_000);
    let text = input(Kind::Sumdoku, "set-numbers");
    let mut numbers: Vec<u32> = text.lines().skip(1).flat_map(str::parse).collect();
    assert!(!numbers.is_sorted());
    numbers.sort();
    assert_eq!(numbers, (1..=12).collect::<Vec<_>>());
}

#[test]
fn the_usual_orders_of_search_miss_the_smallest_solution() {
    let sets = sets("several-solutions");
    let misses = |solve: &dyn Fn(&Puzzle) -> Option<Grid>| {
        sets.iter().filter(|set| solve(set).unwrap() != engine::smallest(set).unwrap()).count()
    };
    let by_columns = |i: usize| i % 9 * 9 + i / 9;
    let by_boxes = |i: usize| (i / 27 * 3 + i % 9 / 3) * 9 + i / 9 % 3 * 3 + i % 3;
    for order in [by_columns, by_boxes] {
        let key = |grid: &Grid| (0..81).map(|index| grid[order(index)]).collect::<Vec<_>>();
        assert!(misses(&|set| engine::solutions(set).min_by_key(key)) >= 8);
    }
    let tightest_first = |set: &Puzzle| {
        let mut grid = [0; 81];
        fill_tightest_first(set, &mut grid).then_some(grid)
    };
    assert!(misses(&tightest_first) >= 8);
    assert!(sets.iter().all(|set| engine::count(set, 2) == 2));
}

#[test]
fn easy_sets_are_quick_to_backtrack_and_slow_ones_are_not() {
    assert!(sets("one-solution").iter().all(|set| engine::count(set, 2) == 1));
    for set in [sets("one-solution"), sets("several-solutions")].concat() {
        assert!(is_backtracked_within(&set, 60_000));
    }
    // Each needs over 60 million cells, which would take too long to show here.
    assert!(sets("slow-to-backtrack").iter().all(|set| !is_backtracked_within(set, 1_000_000)));
}
