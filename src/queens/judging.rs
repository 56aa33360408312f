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
    tests: &[
        Test {
            name: "sample",
            about: "the contest's sample",
            count: 4,
            case: |index| board([4, 8, 25, 50][index]),
        },
        Test {
            name: "small-sizes",
            about: "N from 4 to 15, then down again",
            count: 24,
            case: |index| board(SMALLEST + index.min(23 - index)),
        },
        Test {
            name: "every-size",
            about: "every N from 4 to 300",
            count: LARGEST - SMALLEST + 1,
            case: |index| board(SMALLEST + index),
        },
        Test {
            name: "mixed-sizes",
            about: "sizes in random order, each twice",
            count: 100,
            case: |index| {
                board(SMALLEST + Rng::stream(SEED, index as u64 / 2).below(LARGEST - SMALLEST + 1))
            },
        },
    ],
    sizes: Some(Sizes { range: SMALLEST..=LARGEST, case: board }),
};

fn board(n: usize) -> String {
    format!("{n}\n")
}
