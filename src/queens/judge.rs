//! The verdict on a contestant's columns.

use super::check::first_fault;
use super::puzzle::{Puzzle, pairs};
use crate::outcome::{Ruling, Verdict};

pub fn judge(puzzle: &Puzzle, columns: &[i64]) -> Verdict {
    match first_fault(puzzle, columns) {
        Some(fault) => Verdict::wrong(fault.to_string(), pairs(&fault.squares())),
        None => Verdict::new(Ruling::Accepted, ""),
    }
}

/// Whether most of `first` could be columns, counted from 0 or from 1, or a -1 for "no queen".
pub fn looks_like_output(first: &[i64]) -> bool {
    let columns = -1..=first.len() as i64;
    2 * first.iter().filter(|&column| columns.contains(column)).count() > first.len()
}
