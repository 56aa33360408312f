//! The strategies by name, and the options for generating puzzles.

use super::format::{Case, print_json};
use super::generate::levels::{LEVELS, generate_level};
use super::generate::{Family, generate};
use super::puzzle::{ORDERS, Puzzle};
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{
    Control, Field, GenerateOptions, Level, StrategyInfo, choose, choose_strategy, within,
};
use crate::rng::Rng;
use std::str::FromStr;

pub const NAME: &str = "sum-grid";

pub const STRATEGIES: &[StrategyInfo<Strategy>] = &[
    StrategyInfo {
        strategy: Strategy::Optimiser,
        id: "optimiser",
        label: "Optimiser",
        about: "Rebuilds the grid many ways at once, keeps the best, and proves a lower bound.",
        seeded: true,
    },
    StrategyInfo {
        strategy: Strategy::Annealing,
        id: "annealing",
        label: "Annealing",
        about: "Swaps numbers at random, and accepts fewer bad swaps as it cools.",
        seeded: true,
    },
    StrategyInfo {
        strategy: Strategy::HillClimbing,
        id: "hill-climbing",
        label: "Hill climbing",
        about: "Makes only swaps that lower the error, and so gets stuck.",
        seeded: true,
    },
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose_strategy(name, STRATEGIES, NAME)
    }
}

/// About how long it takes to make a puzzle that has no level.
const PUZZLE_MICROSECONDS: usize = 10;

pub struct Recipe {
    /// A level stands in place of the family and the order.
    level: Option<Level>,
    family: Family,
    order: Option<usize>,
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    const LEVELS: &[Level] = LEVELS;

    fn fields() -> Vec<Field> {
        let choices = Family::ALL.map(Family::name).to_vec();
        let families = Control::Choice { choices, unset: Family::Uniform.name() };
        let (min, max) = ORDERS.into_inner();
        let orders = Control::Number { min, max, unset: "the family's own" };
        vec![
            Field::level(LEVELS),
            Field { name: "family", label: "Family", control: families },
            Field { name: "order", label: "Order", control: orders },
        ]
    }

    fn new(options: &GenerateOptions, level: Option<Level>, _: usize) -> Result<Self, Error> {
        let families = Family::ALL.map(|family| (family.name(), family));
        let name = options.family.as_deref().unwrap_or(Family::Uniform.name());
        if level.is_some() && (options.family.is_some() || options.order.is_some()) {
            let reason = "a difficulty chooses its own numbers; leave out the family and the order";
            return Err(Error::Invalid(reason.to_owned()));
        }
        Ok(Self {
            level,
            family: choose(name, &families, "a family")?,
            order: options.order.map(|order| within(order, ORDERS, "an order")).transpose()?,
        })
    }

    async fn make(&self, rng: &mut Rng) -> Puzzle {
        match self.level {
            Some(level) => generate_level(level, rng).await,
            None => generate(self.family, self.order, rng),
        }
    }

    fn print(&self, index: usize, puzzle: Puzzle, out: &mut String) {
        let stem = self.level.map_or(self.family.name(), Level::name);
        let name = Some(format!("{stem}-{}", index + 1));
        *out += &print_json(&Case::new(name, puzzle));
    }

    fn light_cost(&self) -> Option<usize> {
        self.level.is_none().then_some(PUZZLE_MICROSECONDS)
    }
}
