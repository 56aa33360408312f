//! The strategies by name, and the options for generating puzzles.

use super::format::{Case, print_json};
use super::generate::{Family, generate};
use super::puzzle::{ORDERS, Puzzle};
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{
    Control, Field, GenerateOptions, StrategyInfo, choose, choose_strategy, within,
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
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose_strategy(name, STRATEGIES, NAME)
    }
}

pub struct Recipe {
    family: Family,
    order: Option<usize>,
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    fn fields() -> Vec<Field> {
        let choices = Family::ALL.map(Family::name).to_vec();
        let families = Control::Choice { choices, unset: Family::Uniform.name() };
        let (min, max) = ORDERS.into_inner();
        let orders = Control::Number { min, max, unset: "the family's own" };
        vec![
            Field { name: "family", label: "Family", control: families },
            Field { name: "order", label: "Order", control: orders },
        ]
    }

    fn new(options: &GenerateOptions, _: usize) -> Result<Self, Error> {
        let families = Family::ALL.map(|family| (family.name(), family));
        let name = options.family.as_deref().unwrap_or(Family::Uniform.name());
        Ok(Self {
            family: choose(name, &families, "a family")?,
            order: options.order.map(|order| within(order, ORDERS, "an order")).transpose()?,
        })
    }

    fn make(&self, rng: &mut Rng) -> Puzzle {
        generate(self.family, self.order, rng)
    }

    fn announces_count(&self) -> bool {
        false
    }

    fn print(&self, index: usize, puzzle: Puzzle, out: &mut String) {
        let name = Some(format!("{}-{}", self.family.name(), index + 1));
        *out += &print_json(&Case { name, puzzle });
    }

    fn light_cost(&self) -> Option<usize> {
        Some(10)
    }
}
