//! The names of the strategies.

use super::solver::Strategy;
use crate::Error;
use crate::options::choose;
use std::str::FromStr;

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Strategy::{Backtracking, Deduction, Fast};
        let choices = [("fast", Fast), ("deduction", Deduction), ("backtracking", Backtracking)];
        choose(name, &choices, "a strategy for Sumdoku")
    }
}
