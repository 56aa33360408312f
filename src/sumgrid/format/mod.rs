//! Sum-grid as text: MATLAB source and console dumps, JSON, and tables.

mod dump;
mod json;
mod literal;
mod matrix;
mod numbers;
mod output;
mod print;
mod script;
mod sheet;
mod table;

pub use numbers::read_numbers;
pub use output::read_replies;
pub use print::{print_answer, print_json};
pub use script::has_assignment;

use super::Puzzle;
use crate::text::{Context, ParseError, tree};

pub const GRID_NAMES: &[&str] = &["puzzle", "aInit"];
pub const LIST_NAMES: &[&str] = &["list", "x"];

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: Option<String>,
    pub puzzle: Puzzle,
}

/// The cases of a clean text.
pub fn read(text: &str) -> Result<Vec<Case>, ParseError> {
    read_cases(text, &mut Context::default())
}

pub fn read_cases(text: &str, context: &mut Context) -> Result<Vec<Case>, ParseError> {
    if tree::holds_records(text) {
        return tree::records(text, |record| json::case(record, context));
    }
    let puzzles = match has_assignment(text) {
        true => script::puzzles(text, context)?,
        false => vec![table::puzzle(text, context)?],
    };
    Ok(puzzles.into_iter().map(|puzzle| Case { name: None, puzzle }).collect())
}
