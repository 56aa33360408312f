//! The names of the strategies.

use super::solver::Strategy;
use crate::Error;
use crate::options::choose;
use std::str::FromStr;

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Strategy::{Annealing, Optimiser};
        choose(
            name,
            &[("optimiser", Optimiser), ("annealing", Annealing)],
            "a strategy for sum-grid",
        )
    }
}
