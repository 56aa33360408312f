//! The functions on text, which recognise the puzzle from it.

use super::{Batch, Sumgrid};
use crate::batch::Options;
use crate::error::Error;
use crate::options::GenerateOptions;
use crate::outcome::{Ruling, Status};
use crate::registry::Kind;
use crate::slicing::Stopwatch;
use serde::Serialize;
use std::ops::ControlFlow::Continue;

/// What [`solve`] returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solved {
    /// The text that `gridwright solve` prints.
    pub output: String,
    /// One for each case.
    pub statuses: Vec<Status>,
    /// What was assumed or skipped in reading the input.
    pub notes: Vec<String>,
}

/// What [`check`] returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Checked {
    /// Whether every case is accepted.
    pub accepted: bool,
    /// The text that `gridwright check` prints: a line for each case, with the reason.
    pub output: String,
    /// One for each case.
    pub rulings: Vec<Ruling>,
    /// What was assumed or skipped in reading the input and the output.
    pub notes: Vec<String>,
}

/// What [`count`] returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counted {
    /// Each case's solutions, or the cap if there are more. Without a cap, `None` stands for a
    /// Sumdoku with over ten million.
    pub counts: Vec<Option<u64>>,
    /// What was assumed or skipped in reading the input.
    pub notes: Vec<String>,
}

/// Solves every case of `input`, which may be any of the three puzzles.
///
/// ```
/// use gridwright::{Options, Status};
///
/// let solved = gridwright::solve("2\n1\n3\n", &Options::default())?;
/// assert_eq!(solved.output, "1\n0\n3\nno solution\n");
/// assert_eq!(solved.statuses, [Status::Solved, Status::NoSolution]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn solve(input: &str, options: &Options) -> Result<Solved, Error> {
    let stopwatch = Stopwatch::start();
    let batch = Batch::read(input, options)?;
    let total_seconds = options.total_time()?.map(|total| (total - stopwatch.seconds()).max(0.0));
    let options = &Options { total_seconds, ..options.clone() };
    let mut output = String::new();
    let mut statuses = Vec::new();
    batch.solve(options, |part| {
        output += &part.text;
        statuses.extend(part.results.iter().map(|answer| answer.status));
        Continue(())
    })?;
    Ok(Solved { output, statuses, notes: batch.notes })
}

/// Judges `output` as the answer to `input`. Output that cannot be read is a ruling, not an error.
///
/// ```
/// let checked = gridwright::check("1\n4\n", "4\n0 2 3 1\n", &Default::default())?;
/// assert!(!checked.accepted);
/// assert!(checked.output.contains("queens in rows 2 and 3 share a diagonal"));
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn check(input: &str, output: &str, options: &Options) -> Result<Checked, Error> {
    let batch = Batch::read(input, options)?;
    let mut lines = String::new();
    let mut rulings = Vec::new();
    let their_notes = batch.check(output, &Options { json: false, ..options.clone() }, |part| {
        lines += &part.text;
        rulings.extend(part.results.iter().map(|verdict| verdict.ruling));
        Continue(())
    })?;
    let accepted = rulings.iter().all(|&ruling| ruling == Ruling::Accepted);
    let mut notes = batch.notes;
    notes.extend(their_notes.iter().map(|note| format!("output {note}")));
    Ok(Checked { accepted, output: lines, rulings, notes })
}

/// Counts the solutions of each Sumdoku or board of queens in `input`. A board that would take
/// days is refused unless `options` sets a cap.
///
/// ```
/// let counted = gridwright::count("2\n6\n8\n", &Default::default())?;
/// assert_eq!(counted.counts, [Some(4), Some(92)]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn count(input: &str, options: &Options) -> Result<Counted, Error> {
    let batch = Batch::read(input, options)?;
    let mut counts = Vec::new();
    batch.count(
        options,
        |_| {},
        |part| {
            counts.extend(part.results);
            Continue(())
        },
    )?;
    Ok(Counted { counts, notes: batch.notes })
}

/// Makes input that [`solve`] reads.
///
/// ```
/// use gridwright::{GenerateOptions, Kind};
///
/// let mut options = GenerateOptions::default();
/// options.count = Some(3);
/// options.unique = true;
/// let input = gridwright::generate(Kind::Sumdoku, &options)?;
/// assert_eq!(gridwright::count(&input, &Default::default())?.counts, [Some(1); 3]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn generate(puzzle: Kind, options: &GenerateOptions) -> Result<String, Error> {
    let mut input = String::new();
    Batch::generate(puzzle, options, |part| {
        input += &part.text;
        Continue(())
    })?;
    Ok(input)
}

/// The sum-grid contest's entry point: fills the zeros of `puzzle` from `list`, so that all rows,
/// columns and boxes sum as evenly as it can make them.
///
/// ```
/// let puzzle = [[1., 2., 3., 4.], [3., 4., 1., 2.], [2., 1., 0., 0.], [4., 3., 0., 0.]];
/// let solution = gridwright::solver(&puzzle, &[1., 2., 3., 4., 9.5])?;
/// assert_eq!(solution[2..], [[2., 1., 4., 3.], [4., 3., 2., 1.]]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn solver(puzzle: &[impl AsRef<[f64]>], list: &[f64]) -> Result<Vec<Vec<f64>>, Error> {
    Ok(Sumgrid::new(puzzle, list)?.solve().solution)
}
