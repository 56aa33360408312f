//! The verdict on a contestant's columns.

use super::check::first_fault;
use super::puzzle::Puzzle;
use super::wire::pairs;
use crate::outcome::{Ruling, Verdict};

pub fn judge(puzzle: &Puzzle, columns: &[i64]) -> Verdict {
    match first_fault(puzzle, columns) {
        Some(fault) => Verdict::wrong(fault.to_string(), pairs(&fault.squares())),
        None => Verdict::new(Ruling::Accepted, ""),
    }
}

/// Whether `first` could be columns, counted from 0 or from 1.
pub fn looks_like_output(first: &[i64]) -> bool {
    first.iter().all(|column| (0..=first.len() as i64).contains(column))
}
