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
    tests: &[
        Test {
            name: "sample",
            about: "the contest's sample",
            count: 1,
            case: |index| numbered(index + 1, &stored(SAMPLE, index)),
        },
        Test {
            name: "one-solution",
            about: "easy sets with one solution",
            count: ONE_SOLUTION.len() / LINE,
            case: |index| numbered(index + 1, &stored(ONE_SOLUTION, index)),
        },
        Test {
            name: "set-numbers",
            about: "set numbers out of order",
            count: 12,
            case: |index| numbered((5 * index + 6) % 12 + 1, &stored(ONE_SOLUTION, index)),
        },
        Test {
            name: "several-solutions",
            about: "sets whose smallest solution is easy to miss",
            count: SEVERAL_SOLUTIONS.len() / LINE,
            case: |index| numbered(index + 1, &stored(SEVERAL_SOLUTIONS, index)),
        },
        Test {
            name: "random",
            about: "sets from random grids",
            count: 100,
            case: |index| random(1, index),
        },
        Test {
            name: "slow-to-backtrack",
            about: "sets that are slow for plain backtracking",
            count: SLOW.len() / LINE,
            case: |index| numbered(index + 1, &stored(SLOW, index)),
        },
        Test {
            name: "most-sets",
            about: "as many sets as the statement allows",
            count: 10_000,
            case: |index| random(2, index),
        },
    ],
    sizes: None,
};

fn stored(lines: &[u8], index: usize) -> Puzzle {
    let glyph = |edge| Glyph::from_symbol(lines[index * LINE + edge]).expect("lines hold glyphs");
    Puzzle { glyphs: std::array::from_fn(glyph), ..Puzzle::BLANK }
}

fn random(seed: u64, index: usize) -> String {
    numbered(index + 1, &generate(&mut Rng::stream(seed, index as u64), false))
}

fn numbered(number: usize, puzzle: &Puzzle) -> String {
    let mut text = String::new();
    print_set(&mut text, Some(Label::new(number as u64)), puzzle);
    text
}
