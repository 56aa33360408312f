//! The names of the strategies.

use super::solver::Strategy;
use crate::Error;
use crate::options::choose;
use std::str::FromStr;

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Strategy::{Auto, Backtracking, Exact, Formula, Repair};
        let choices = [
            ("auto", Auto),
            ("formula", Formula),
            ("repair", Repair),
            ("backtracking", Backtracking),
            ("exact", Exact),
        ];
        choose(name, &choices, "a strategy for N-Queens")
    }
}
