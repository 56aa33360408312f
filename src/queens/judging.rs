//! The tests that a contestant's program is run on.

use crate::puzzle::{Judging, Sizes, Test};
use crate::rng::Rng;

const SMALLEST: usize = 4;
const LARGEST: usize = 300;
const SEED: u64 = 2005;

pub const JUDGING: Judging = Judging {
    task: "The program reads a count and that many values of N. For each it prints N, then the \
           column of each row's queen, counted from 0.",
    seconds: 1.0,
    megabytes: Some(128),
    announces_count: true,
    has_one_case_a_run: false,
    takes_any_solution: false,
    judges_data: None,
    kattis: None,
    tests: &[
        Test::new("sample", "the contest's sample", 4, |index| board([4, 8, 25, 50][index])),
        Test::new("small-sizes", "N from 4 to 15, then down again", 24, |index| {
            board(SMALLEST + index.min(23 - index))
        }),
        Test::new("every-size", "every N from 4 to 300", LARGEST - SMALLEST + 1, |index| {
            board(SMALLEST + index)
        }),
        Test::new("mixed-sizes", "sizes in random order, each twice", 100, |index| {
            board(SMALLEST + Rng::stream(SEED, index as u64 / 2).below(LARGEST - SMALLEST + 1))
        }),
    ],
    sizes: Some(Sizes { range: SMALLEST..=LARGEST, case: board }),
};

fn board(n: usize) -> String {
    format!("{n}\n")
}
