//! The tests that a contestant's program is run on.
//!
//! The text files hold a set a line, as its 108 glyphs. They were picked from sets made from random
//! grids, for the properties that `tests/rust/testing_inputs.rs` checks.

use super::format::{Label, print_set};
use super::generate::generate;
use super::puzzle::{EDGE_COUNT, Glyph, Puzzle};
use crate::puzzle::{Judging, Test};
use crate::rng::Rng;

const SAMPLE: &[u8] = include_bytes!("sample.txt");
/// These and the next are quick for any method, so that a slow program still shows its other
/// mistakes.
const ONE_SOLUTION: &[u8] = include_bytes!("one-solution.txt");
/// Trying small digits first finds a larger solution, unless the cells are taken row by row.
const SEVERAL_SOLUTIONS: &[u8] = include_bytes!("several-solutions.txt");
const SLOW: &[u8] = include_bytes!("slow.txt");

/// The length of a line in those files.
const LINE: usize = EDGE_COUNT + 1;

pub const JUDGING: Judging = Judging {
    task: "The program reads P, then P sets of a number K and 15 lines of glyphs. For each it \
           prints K, then 9 lines of 9 digits.",
    seconds: 2.0,
    megabytes: Some(512),
    announces_count: true,
    has_one_case_a_run: false,
    takes_any_solution: false,
    judges_data: Some(
        "The real judges' data has ten sets, numbered in order. A test that goes beyond it keeps \
         to the statement, but can fail a program that they accept.",
    ),
    kattis: Some(&KATTIS),
    tests: &[
        Test::new("sample", "the contest's sample", 1, |index| {
            numbered(index + 1, &stored(SAMPLE, index))
        }),
        Test::new(
            "one-solution",
            "easy sets with one solution",
            ONE_SOLUTION.len() / LINE,
            |index| numbered(index + 1, &stored(ONE_SOLUTION, index)),
        ),
        Test::new("set-numbers", "set numbers out of order", 12, |index| {
            numbered((5 * index + 6) % 12 + 1, &stored(ONE_SOLUTION, index))
        })
        .beyond_judges(),
        Test::new(
            "several-solutions",
            "sets whose smallest solution is easy to miss",
            SEVERAL_SOLUTIONS.len() / LINE,
            |index| numbered(index + 1, &stored(SEVERAL_SOLUTIONS, index)),
        ),
        Test::new("random", "sets from random grids", 100, |index| {
            numbered(index + 1, &random(1, index))
        })
        .beyond_judges(),
        Test::new(
            "slow-to-backtrack",
            "sets that are slow for plain backtracking",
            SLOW.len() / LINE,
            |index| numbered(index + 1, &stored(SLOW, index)),
        )
        .beyond_judges(),
        Test::new("most-sets", "as many sets as the statement allows", 10_000, |index| {
            numbered(index + 1, &random(2, index))
        })
        .beyond_judges(),
    ],
    sizes: None,
};

const KATTIS: Judging = Judging {
    task: "The program reads one puzzle, as 15 lines of glyphs. It prints any solution, as 9 lines \
           of 9 digits.",
    seconds: 2.0,
    megabytes: Some(512),
    announces_count: false,
    has_one_case_a_run: true,
    takes_any_solution: true,
    judges_data: Some(
        "The real judges' data has ten puzzles. A test that goes beyond it keeps to the \
         statement, but can fail a program that they accept.",
    ),
    kattis: None,
    tests: &[
        Test::new("sample", "the contest's sample", 1, |index| bare(&stored(SAMPLE, index))),
        Test::new(
            "one-solution",
            "easy puzzles with one solution",
            ONE_SOLUTION.len() / LINE,
            |index| bare(&stored(ONE_SOLUTION, index)),
        ),
        Test::new(
            "several-solutions",
            "easy puzzles with several solutions",
            SEVERAL_SOLUTIONS.len() / LINE,
            |index| bare(&stored(SEVERAL_SOLUTIONS, index)),
        ),
        Test::new("random", "puzzles from random grids", 10, |index| bare(&random(1, index))),
        Test::new(
            "slow-to-backtrack",
            "puzzles that are slow for plain backtracking",
            SLOW.len() / LINE,
            |index| bare(&stored(SLOW, index)),
        )
        .beyond_judges(),
    ],
    sizes: None,
};

fn stored(lines: &[u8], index: usize) -> Puzzle {
    let glyph = |edge| Glyph::from_symbol(lines[index * LINE + edge]).expect("lines hold glyphs");
    Puzzle { glyphs: std::array::from_fn(glyph), ..Puzzle::BLANK }
}

fn random(seed: u64, index: usize) -> Puzzle {
    generate(&mut Rng::stream(seed, index as u64), false)
}

fn bare(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    print_set(&mut text, None, puzzle);
    text
}

fn numbered(number: usize, puzzle: &Puzzle) -> String {
    let mut text = String::new();
    print_set(&mut text, Some(Label::new(number as u64)), puzzle);
    text
}
