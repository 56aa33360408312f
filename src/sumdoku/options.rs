//! The strategies by name, and the options for generating sets.

use super::format::{Label, print_set};
use super::generate::{LEVELS, generate, generate_level};
use super::puzzle::Puzzle;
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{Control, Field, GenerateOptions, Level, StrategyInfo, choose_strategy};
use crate::rng::Rng;
use std::str::FromStr;

pub const NAME: &str = "Sumdoku";

pub const STRATEGIES: &[StrategyInfo<Strategy>] = &[
    StrategyInfo {
        strategy: Strategy::Fast,
        id: "fast",
        label: "Fast",
        about: "Narrows the digits of many grids at once, and learns from its dead ends.",
        seeded: false,
    },
    StrategyInfo {
        strategy: Strategy::Deduction,
        id: "deduction",
        label: "Deduction",
        about: "Reasons as a person does, and guesses only when reasons run out.",
        seeded: false,
    },
    StrategyInfo {
        strategy: Strategy::Backtracking,
        id: "backtracking",
        label: "Backtracking",
        about: "Tries digits cell by cell, and steps back when none fits.",
        seeded: false,
    },
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose_strategy(name, STRATEGIES, NAME)
    }
}

/// About how long it takes to make a set that has no level.
const SET_MICROSECONDS: usize = 10;

pub struct Recipe {
    count: usize,
    level: Option<Level>,
    unique: bool,
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    const LEVELS: &[Level] = LEVELS;

    fn fields() -> Vec<Field> {
        vec![
            Field::level(LEVELS),
            Field {
                name: "unique",
                label: "Only sets with one solution",
                control: Control::Switch,
            },
        ]
    }

    fn new(options: &GenerateOptions, level: Option<Level>, count: usize) -> Result<Self, Error> {
        Ok(Self { count, level, unique: options.unique })
    }

    async fn make(&self, rng: &mut Rng) -> Puzzle {
        match self.level {
            Some(level) => generate_level(level, rng).await,
            None => generate(rng, self.unique),
        }
    }

    fn print(&self, index: usize, puzzle: Puzzle, out: &mut String) {
        if index == 0 {
            *out += &format!("{}\n", self.count);
        }
        print_set(out, Some(Label::new(index as u64 + 1)), &puzzle);
    }

    fn light_cost(&self) -> Option<usize> {
        self.level.is_none().then_some(SET_MICROSECONDS)
    }
}
