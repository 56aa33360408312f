//! The contest workbench's questions about an input, and about a text that may be output for it.

mod sweep;

pub use sweep::{ContestPiece, ContestStanding, Sweep};

use crate::batch::{Batch, Cases, Options, ReadError, Ruling, Submission};
use crate::registry::AnyPuzzle;
use crate::{queens, sumdoku, sumgrid};
use serde::Serialize;

/// What a contestant's text says about itself, before any case is solved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ContestReply {
    /// Whether it is more likely output for this input than a broken input of its own.
    pub looks_like_output: bool,
    /// It is a single answer that fits the open case, where the input has several.
    pub is_lone: bool,
    pub error: Option<ReadError>,
    pub notes: Vec<String>,
    /// The first case that fails, where the rules alone settle that.
    pub first_failure: Option<usize>,
}

/// Input that holds `puzzle` alone.
pub fn input_text(puzzle: &AnyPuzzle) -> Result<String, String> {
    Ok(match puzzle {
        AnyPuzzle::Sumdoku(puzzle) => {
            let mut text = String::new();
            sumdoku::format::print_set(&mut text, None, &puzzle.validate()?);
            text
        }
        AnyPuzzle::Sumgrid(puzzle) => {
            let case = sumgrid::format::Case { name: None, puzzle: puzzle.validate()? };
            sumgrid::format::print_json(&case)
        }
        AnyPuzzle::Queens(puzzle) => queens::format::print_board(&puzzle.validate()?),
    })
}

/// The values in `printed`, which is our own output for case `index`.
pub fn printed_values(batch: &Batch, index: usize, printed: &str) -> Option<Vec<f64>> {
    let is_numbered = matches!(&batch.cases, Cases::Sumdoku(sets) if sets.label(index).is_some());
    let answer = if is_numbered { printed.split_once('\n')?.1 } else { printed };
    Submission::read(&alone(batch, index)?, answer).values(0)
}

/// Reads `text` as output for `batch`, or else as the answer to its case `open` alone.
pub fn read_reply(batch: &Batch, text: &str, open: usize, any: bool) -> ContestReply {
    let whole = Submission::read(batch, text);
    let lone = (whole.error.is_some() && batch.count() > 1)
        .then(|| alone(batch, open))
        .flatten()
        .map(|one| (Submission::read(&one, text), one))
        .filter(|(submission, _)| submission.error.is_none());
    let (submission, judged) = match &lone {
        Some((submission, one)) => (submission, one),
        None => (&whole, batch),
    };
    let mut rulings = (0..judged.count())
        .map(|index| (index, submission.verdict(judged, index, None, any).ruling));
    let first_failure = rulings
        .find(|&(_, ruling)| ruling != Ruling::Accepted)
        .and_then(|(index, ruling)| (ruling != Ruling::Undecided).then_some(index));
    ContestReply {
        looks_like_output: looks_like_output(judged, submission, text),
        is_lone: lone.is_some(),
        error: submission.error.clone(),
        notes: submission.notes.clone(),
        first_failure,
    }
}

fn alone(batch: &Batch, index: usize) -> Option<Batch> {
    let options = Options { puzzle: Some(batch.kind()), ..Options::default() };
    Batch::read(&input_text(&batch.puzzle(index)).ok()?, &options).ok()
}

/// An output reader takes any numbers, so the first answer must also have an answer's shape.
fn looks_like_output(batch: &Batch, submission: &Submission, text: &str) -> bool {
    /// A grid with a row missing.
    const FEWEST_DIGITS: usize = 72;
    let zeros = |values: &[f64]| values.iter().filter(|&&value| value == 0.0).count();
    let Some(values) = submission.values(0) else {
        let says_no_solution = submission.needs_ours(0, true);
        let is_digits =
            text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
                && text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS;
        return says_no_solution || is_digits && matches!(batch.cases, Cases::Sumdoku(_));
    };
    match &batch.cases {
        Cases::Sumdoku(_) => zeros(&values) == 0 || submission.error.is_none(),
        Cases::Sumgrid(cases) => {
            zeros(&values) <= zeros(cases[0].puzzle.list())
                && (submission.error.is_none() || cases.len() > 1)
        }
        Cases::Queens(_) => {
            values.iter().all(|column| (0.0..=values.len() as f64).contains(column))
        }
    }
}
