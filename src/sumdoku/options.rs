//! The strategies by name, and the options for generating sets.

use super::format::{Label, print_set};
use super::generate::{Difficulty, generate, generate_graded};
use super::puzzle::Puzzle;
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{Control, Field, GenerateOptions, StrategyInfo, choose, choose_strategy};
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

const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
    ("expert", Difficulty::Expert),
];

pub struct Recipe {
    unique: bool,
    difficulty: Option<Difficulty>,
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    fn fields() -> Vec<Field> {
        let choices = DIFFICULTIES.map(|(name, _)| name).to_vec();
        let levels = Control::Choice { choices, unset: "as in the contest" };
        vec![
            Field { name: "difficulty", label: "Level", control: levels },
            Field {
                name: "unique",
                label: "Only sets with one solution",
                control: Control::Switch,
            },
        ]
    }

    fn new(options: &GenerateOptions, _: usize) -> Result<Self, Error> {
        let choose = |name| choose(name, &DIFFICULTIES, "a difficulty");
        let difficulty = options.difficulty.as_deref().map(choose).transpose()?;
        Ok(Self { unique: options.unique, difficulty })
    }

    async fn make(&self, rng: &mut Rng) -> Puzzle {
        match self.difficulty {
            Some(difficulty) => generate_graded(rng, difficulty).await,
            None => generate(rng, self.unique),
        }
    }

    fn announces_count(&self) -> bool {
        true
    }

    fn print(&self, index: usize, puzzle: Puzzle, out: &mut String) {
        print_set(out, Some(Label::new(index as u64 + 1)), &puzzle);
    }

    fn light_cost(&self) -> Option<usize> {
        self.difficulty.is_none().then_some(10)
    }
}
