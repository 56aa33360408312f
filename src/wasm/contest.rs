//! The Contest mode: reading, solving, checking and generating in batches.

use super::{from_js, refuse, to_js};
use crate::batch::{
    Batch, BudgetedRun, GenerateOptions, Generator, Options, Outcome, Piece, ReadError, Remark,
    Review, Scores, SlicedRun, Submission, Summary, Timing, Weights,
};
use crate::registry::{AnyPuzzle, Kind, PuzzleInfo};
use crate::search::clock::Stopwatch;
use js_sys::{Float64Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = puzzleInfo)]
pub fn puzzle_info(kind: Ts<Kind>) -> Result<Ts<PuzzleInfo>, JsError> {
    to_js(&PuzzleInfo::of(from_js(&kind)?))
}

/// Input that holds `puzzle` alone.
#[wasm_bindgen(js_name = contestInputText)]
pub fn input_text(puzzle: Ts<AnyPuzzle>) -> Result<String, JsError> {
    from_js(&puzzle)?.input_text().map_err(refuse)
}

/// Takes the columns of a whole run's pieces, in the order of the cases.
#[wasm_bindgen(js_name = contestSummary)]
pub fn summary(
    errors: &[f64],
    ours: &[f64],
    bounds: &[f64],
    timing: Option<Ts<Timing>>,
    weights: Option<Ts<Weights>>,
) -> Result<Ts<Summary>, JsError> {
    let at =
        |column: &[f64], index| column.get(index).copied().filter(|value: &f64| !value.is_nan());
    let scores = |index| Scores {
        error: at(errors, index),
        ours: at(ours, index),
        bound: at(bounds, index),
    };
    let cases: Vec<_> = (0..errors.len()).map(scores).collect();
    let timing = timing.as_ref().map(from_js).transpose()?;
    to_js(&Summary::new(&cases, timing, weights.as_ref().map(from_js).transpose()?))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ContestReading {
    Read { kind: Kind, count: usize, notes: Vec<String> },
    Refused(ReadError),
}

/// A text that was read as input, and the latest output that was submitted for it.
#[wasm_bindgen]
pub struct ContestInput {
    read: Result<Batch, ReadError>,
    /// With the case that its first answer is to.
    submission: Option<(usize, Submission)>,
}

#[wasm_bindgen]
impl ContestInput {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: Ts<Options>) -> Result<Self, JsError> {
        Ok(Self { read: Batch::read(text, &from_js(&options)?), submission: None })
    }

    pub fn reading(&self) -> Result<Ts<ContestReading>, JsError> {
        to_js(&match &self.read {
            Ok(batch) => {
                let notes = batch.notes.clone();
                ContestReading::Read { kind: batch.kind(), count: batch.count(), notes }
            }
            Err(error) => ContestReading::Refused(error.clone()),
        })
    }

    pub fn puzzle(&self, index: usize) -> Result<Ts<AnyPuzzle>, JsError> {
        to_js(&self.batch_with(index)?.puzzle(index))
    }

    /// Input that holds case `index` alone.
    #[wasm_bindgen(js_name = caseText)]
    pub fn case_text(&self, index: usize) -> Result<String, JsError> {
        Ok(self.batch_with(index)?.input_text(index))
    }

    pub fn titles(&self, indices: &[u32]) -> Result<Vec<String>, JsError> {
        let title = |index| Ok(self.batch_with(index)?.title(index).unwrap_or_default());
        indices.iter().map(|&index| title(index as usize)).collect()
    }

    /// Reads `text` as output for this input, or for case `open` alone, and keeps nothing.
    pub fn review(&self, text: &str, open: usize, any: bool) -> Result<Ts<Review>, JsError> {
        to_js(&Review::of(self.batch_with(open)?, text, open, any).0)
    }

    /// As `review`, but keeps the answers for `theirValues`.
    pub fn submit(&mut self, text: &str, open: usize, any: bool) -> Result<Ts<Review>, JsError> {
        let (review, submission) = Review::of(self.batch_with(open)?, text, open, any);
        self.submission = Some((if review.is_lone { open } else { 0 }, submission));
        to_js(&review)
    }

    /// The submitted answer to case `index`: its cells row by row, or for queens its columns.
    #[wasm_bindgen(js_name = theirValues)]
    pub fn their_values(&self, index: usize) -> Option<Vec<f64>> {
        let (first, submission) = self.submission.as_ref()?;
        submission.values(index.checked_sub(*first)?)
    }

    /// The line, counted from 1, on which the submitted answer to case `index` starts.
    #[wasm_bindgen(js_name = theirLine)]
    pub fn their_line(&self, index: usize) -> Option<usize> {
        let (first, submission) = self.submission.as_ref()?;
        submission.line(index.checked_sub(*first)?)
    }

    fn batch_with(&self, index: usize) -> Result<&Batch, JsError> {
        let batch = self.read.as_ref().map_err(refuse)?;
        let is_there = index < batch.count();
        is_there.then_some(batch).ok_or_else(|| refuse("the input has no such case"))
    }
}

/// Consecutive finished cases, from the first that was asked for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ContestPiece {
    count: usize,
    /// Each outcome, and how many cases in a row have it.
    #[tsify(type = "[ContestOutcome, number][]")]
    outcomes: Vec<(Outcome, usize)>,
    /// Only for the cases that have a reason.
    #[tsify(type = "ContestRemark[]")]
    remarks: Vec<Remark>,
    /// The time of our search on each case.
    #[serde(with = "preserve")]
    seconds: Float64Array,
    /// The error of each answer: theirs when checking, else ours. Like `ours` and `bounds`, it is
    /// empty unless the puzzle is scored, and holds NaN where there is no figure.
    #[serde(with = "preserve")]
    errors: Float64Array,
    /// Our error on each case, when checking.
    #[serde(with = "preserve")]
    ours: Float64Array,
    #[serde(with = "preserve")]
    bounds: Float64Array,
    /// Our output, and where each case ends in it. Both are empty when checking.
    output: String,
    #[serde(with = "preserve")]
    output_ends: Uint32Array,
    /// Our solutions, and where each case ends in them. A case has none if none was found, if
    /// checking needed none, or if it is too long to draw.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | Float64Array")]
    values: JsValue,
    #[serde(with = "preserve")]
    value_ends: Uint32Array,
    /// The share that is done of the case after these.
    share: f64,
}

impl From<Piece> for ContestPiece {
    fn from(piece: Piece) -> Self {
        let column = |figure: fn(&Scores) -> Option<f64>| {
            let figures = piece.scores.iter().map(|scores| figure(scores).unwrap_or(f64::NAN));
            Float64Array::from(&*figures.collect::<Vec<_>>())
        };
        // A million grids of digits must not take eight bytes a cell.
        let bytes: Vec<u8> = piece.values.iter().map(|&value| value as u8).collect();
        let fits = bytes.iter().zip(&piece.values).all(|(&byte, &value)| f64::from(byte) == value);
        Self {
            count: piece.count,
            seconds: (*piece.seconds).into(),
            errors: column(|scores| scores.error),
            ours: column(|scores| scores.ours),
            bounds: column(|scores| scores.bound),
            output_ends: (*piece.output_ends).into(),
            values: match fits {
                true => Uint8Array::from(&*bytes).into(),
                false => Float64Array::from(&*piece.values).into(),
            },
            value_ends: (*piece.value_ends).into(),
            share: piece.share,
            outcomes: piece.outcomes,
            remarks: piece.remarks,
            output: piece.output,
        }
    }
}

/// Checks `output` against `input`, or without one solves it.
#[wasm_bindgen]
pub struct ContestRun(Box<dyn SlicedRun>);

#[wasm_bindgen]
impl ContestRun {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, options: Ts<Options>, output: Option<String>) -> Result<Self, JsError> {
        let options = from_js(&options)?;
        Ok(Self(Batch::read(input, &options)?.sliced(&options, output.as_deref())?))
    }

    /// Works on the cases from `from` up to `to` for about `seconds`. A case left unfinished goes
    /// on in the next call that starts with it.
    pub fn work(
        &mut self,
        from: usize,
        to: usize,
        seconds: f64,
    ) -> Result<Ts<ContestPiece>, JsError> {
        to_js(&self.0.work(from..to, seconds).into())
    }

    /// The best arrangement so far of the unfinished case.
    #[wasm_bindgen(js_name = bestSoFar)]
    pub fn best_so_far(&self) -> Option<Vec<f64>> {
        self.0.best_so_far()
    }
}

/// One worker's share of solving an input within `options.totalSeconds`.
#[wasm_bindgen]
pub struct ContestShare(Box<dyn BudgetedRun>);

#[derive(Serialize, Tsify)]
pub struct ContestShareAnswers {
    /// Runs of consecutive cases, each with the index of its first.
    #[tsify(type = "[number, ContestPiece][]")]
    pieces: Vec<(usize, ContestPiece)>,
}

#[wasm_bindgen]
impl ContestShare {
    /// Share `part`, from 0, of `parts` shares that hold every case once.
    #[wasm_bindgen(constructor)]
    pub fn new(
        input: &str,
        options: Ts<Options>,
        part: usize,
        parts: usize,
    ) -> Result<Self, JsError> {
        let options = from_js(&options)?;
        Ok(Self(Batch::read(input, &options)?.budgeted(&options, part, parts)?))
    }

    /// Works for about `seconds`, and says whether the share is done. The caller keeps the clock,
    /// so that starting workers counts too.
    pub fn work(&mut self, seconds: f64, seconds_left: f64) -> bool {
        self.0.work(seconds, seconds_left)
    }

    /// The best answers so far. Once the share is done, each of its cases has one.
    pub fn answers(&self) -> Result<Ts<ContestShareAnswers>, JsError> {
        let pieces = self.0.pieces().into_iter().map(|(first, piece)| (first, piece.into()));
        to_js(&ContestShareAnswers { pieces: pieces.collect() })
    }
}

#[wasm_bindgen]
pub struct ContestGenerator(Generator);

#[derive(Serialize, Tsify)]
pub struct ContestGenerated {
    text: String,
    next: usize,
}

#[wasm_bindgen]
impl ContestGenerator {
    /// With the name of a `test`, it makes that and ignores `options`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        kind: Ts<Kind>,
        options: Ts<GenerateOptions>,
        test: Option<String>,
    ) -> Result<Self, JsError> {
        let kind = from_js(&kind)?;
        Ok(Self(match test {
            Some(name) => Generator::of_test(kind, &name)?,
            None => Generator::new(kind, &from_js(&options)?)?,
        }))
    }

    /// The text from case `from` on, for about `seconds`.
    pub fn print(&self, from: usize, seconds: f64) -> Result<Ts<ContestGenerated>, JsError> {
        let (stopwatch, mut text, mut next) = (Stopwatch::start(), String::new(), from);
        while next < self.0.count() && (next == from || stopwatch.seconds() < seconds) {
            self.0.print(next, &mut text);
            next += 1;
        }
        to_js(&ContestGenerated { text, next })
    }
}
