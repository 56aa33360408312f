//! Sum-grid as text: MATLAB source and console dumps, JSON, and tables.

mod json;
mod matrix;
mod print;

pub use print::{print_json, print_matrix};

use super::Puzzle;
use crate::text::{Context, Flaw, tree};

const GRID_NAMES: &[&str] = &["puzzle", "aInit"];
const LIST_NAMES: &[&str] = &["list", "x"];

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: Option<String>,
    pub puzzle: Puzzle,
}

/// The cases of a clean text.
pub fn read(text: &str) -> Result<Vec<Case>, Flaw> {
    read_cases(text, &mut Context::default())
}

pub fn read_cases(text: &str, context: &mut Context) -> Result<Vec<Case>, Flaw> {
    tree::records(text, |record| json::case(record, context))
}
