//! What the three puzzle types share.

use crate::batch::{generate_one, read_with};
use crate::error::Error;
use crate::options::{Effort, GenerateOptions};
use crate::outcome::{Answer, Ruling, Status, Verdict};
use crate::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleLevel"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// One rule at a time gives the next move.
    Easy,
    /// Some moves take two rules together.
    Medium,
    /// Some moves take a longer argument.
    Hard,
    /// Sumdoku only: some moves take a short trial.
    Expert,
}

impl Level {
    pub(super) fn options(self, seed: u64) -> GenerateOptions {
        let name = match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        };
        GenerateOptions { difficulty: Some(name.to_owned()), seed, ..GenerateOptions::default() }
    }
}

/// Whether a solution is right.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleCheck"))]
#[non_exhaustive]
pub struct Check {
    /// For sum-grid: the solution is valid, whatever its error.
    pub accepted: bool,
    /// In words, without capital or full stop. Empty where `accepted` says it all.
    pub reason: String,
    /// The `[row, column]` cells that break a rule, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// The error of a valid sum-grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
}

impl Check {
    pub(crate) fn of(verdict: Verdict) -> Self {
        let accepted = verdict.ruling == Ruling::Accepted;
        Self {
            accepted,
            reason: verdict.sentence,
            cells: verdict.cells,
            error: verdict.scores.error,
        }
    }

    pub(crate) fn wrong(reason: impl Into<String>) -> Self {
        Self::of(Verdict::wrong(reason, Vec::new()))
    }
}

/// A move worth making, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PuzzleHint"))]
#[non_exhaustive]
pub struct Hint<P> {
    /// The argument and the move, in sentences whose wording may change.
    pub reason: String,
    /// The `[row, column]` cells that the move fills, changes or empties, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// The position after the move.
    pub position: P,
}

pub(super) fn read<P: Puzzle>(text: &str) -> Result<P::Cases, Error> {
    Ok(read_with(text, Default::default(), P::read)?.0)
}

pub(super) fn read_all<P: Puzzle, T>(text: &str, wrap: fn(P) -> T) -> Result<Vec<T>, Error> {
    let cases = read::<P>(text)?;
    Ok((0..P::case_count(&cases)).map(|index| wrap(P::case(&cases, index).into_owned())).collect())
}

pub(super) fn only<T>(puzzles: Vec<T>) -> Result<T, Error> {
    let [puzzle] = puzzles.try_into().map_err(|all: Vec<T>| {
        Error::Invalid(format!("expected one puzzle, found {}; parse_all reads them", all.len()))
    })?;
    Ok(puzzle)
}

pub(super) fn generate<P: Puzzle>(options: &GenerateOptions) -> Result<P, Error> {
    if let Some(count) = options.count.filter(|&count| count != 1) {
        return Err(Error::Invalid(format!("expected a count of 1 for one puzzle, found {count}")));
    }
    generate_one(options)
}

/// Solves with the default strategy and its fixed amount of work.
pub(super) fn solve<P: Puzzle>(puzzle: &P) -> Answer<P::Solution> {
    puzzle.solve(&Effort { strategy: P::STRATEGIES[0].strategy, seed: 0, seconds: None })
}

/// Judges the claim that `puzzle` has no solution.
pub(super) fn check_none<P: Puzzle>(puzzle: &P) -> Check {
    match solve(puzzle).status {
        Status::NoSolution => Check::of(Verdict::new(Ruling::Accepted, "there is no solution")),
        Status::GaveUp => Check::wrong("our search could not settle whether there is a solution"),
        _ => Check::wrong("there is a solution"),
    }
}

pub(super) fn count<P: Puzzle>(puzzle: &P, cap: u64) -> u64 {
    if cap == 0 { 0 } else { puzzle.count(Some(cap), &|_| {}).unwrap_or(cap) }
}
