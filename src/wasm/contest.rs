//! The Contest mode: reading, solving, checking and generating in batches.

use super::run::work_of;
use super::{Work, from_js, refuse, to_js};
use crate::batch::{
    Cases, GenerateOptions, Generator, Options, ReadError, Review, RunSize, Scores, Submission,
    Summary, Timing, Weights,
};
use crate::registry::{AnyPuzzle, Kind, PuzzleInfo};
use crate::sumgrid::format::mat_file;
use serde::Serialize;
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

/// Takes the errors of a whole run, with NaN for an invalid answer.
#[wasm_bindgen(js_name = contestSummary)]
pub fn summary(
    errors: &[f64],
    timing: Option<Ts<Timing>>,
    weights: Option<Ts<Weights>>,
) -> Result<Ts<Summary>, JsError> {
    let scores =
        |&error: &f64| Scores { error: (!error.is_nan()).then_some(error), ..Scores::default() };
    let cases: Vec<_> = errors.iter().map(scores).collect();
    let timing = timing.as_ref().map(from_js).transpose()?;
    to_js(&Summary::new(&cases, timing, weights.as_ref().map(from_js).transpose()?))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ContestReading {
    Read { kind: Kind, count: usize, notes: Vec<String> },
    Refused(ReadError),
}

#[wasm_bindgen(js_name = isStrayText)]
pub fn is_stray_text(text: &str) -> bool {
    Cases::is_stray(text)
}

/// Whether a file that opens with these bytes is a MAT-file, of any version.
#[wasm_bindgen(js_name = isMatFile)]
pub fn is_mat_file(opening: &[u8]) -> bool {
    mat_file::is_mat_file(opening)
}

/// MATLAB text with the variables of a MAT-file.
#[wasm_bindgen(js_name = matFileText)]
pub fn mat_file_text(bytes: &[u8]) -> Result<String, JsError> {
    mat_file::to_text(bytes).map_err(refuse)
}

/// With the name of a `test`, it makes that and ignores `options`.
#[wasm_bindgen(js_name = contestGenerate, unchecked_return_type = "Work<string>")]
pub fn generate(
    kind: Ts<Kind>,
    options: Ts<GenerateOptions>,
    test: Option<String>,
) -> Result<Work, JsError> {
    let kind = from_js(&kind)?;
    let generator = match test {
        Some(name) => Generator::of_test(kind, &name)?,
        None => Generator::new(kind, &from_js(&options)?)?,
    };
    Ok(Work::of(async move { Ok(generator.text().await.into()) }))
}

#[wasm_bindgen(js_name = contestInput)]
pub fn input(text: &str, options: Ts<Options>) -> Result<ContestInput, JsError> {
    Ok(ContestInput(Cases::read(text, &from_js(&options)?)))
}

/// A text that was read as input, with the notes on it.
#[wasm_bindgen]
pub struct ContestInput(Result<(Cases, Vec<String>), ReadError>);

#[wasm_bindgen]
impl ContestInput {
    pub fn reading(&self) -> Result<Ts<ContestReading>, JsError> {
        to_js(&match &self.0 {
            Ok((cases, notes)) => ContestReading::Read {
                kind: cases.kind(),
                count: cases.count(),
                notes: notes.clone(),
            },
            Err(error) => ContestReading::Refused(error.clone()),
        })
    }

    pub fn puzzle(&self, index: usize) -> Result<Ts<AnyPuzzle>, JsError> {
        to_js(&self.with_case(index)?.puzzle(index))
    }

    /// Input that holds case `index` alone.
    #[wasm_bindgen(js_name = caseText)]
    pub fn case_text(&self, index: usize) -> Result<String, JsError> {
        Ok(self.with_case(index)?.input_text(index))
    }

    pub fn titles(&self, indices: &[u32]) -> Result<Vec<String>, JsError> {
        let title = |index| Ok(self.with_case(index)?.title(index).unwrap_or_default());
        indices.iter().map(|&index| title(index as usize)).collect()
    }

    /// Reads `text` as output for this input. A single answer that names no case is for case `open`.
    pub fn output(&self, text: &str, open: usize, any: bool) -> Result<ContestOutput, JsError> {
        let (review, submission) = Review::of(self.with_case(open)?, text, open, any);
        Ok(ContestOutput { review, submission })
    }

    /// A run that checks `output`, or without one solves. With a `lone_case`, the output is the
    /// answer to that case, which is the run's only one.
    #[wasm_bindgen(unchecked_return_type = "Work<RunReport, RunRequest>")]
    pub fn run(
        &self,
        options: Ts<Options>,
        size: Ts<RunSize>,
        output: Option<String>,
        lone_case: Option<usize>,
    ) -> Result<Work, JsError> {
        let cases = match output.as_deref().zip(lone_case) {
            Some((answer, index)) => self.with_case(index)?.alone_for(answer, index),
            None => self.with_case(0)?.clone(),
        };
        Ok(work_of(cases.run(&from_js(&options)?, output.as_deref(), from_js(&size)?)?))
    }

    fn with_case(&self, index: usize) -> Result<&Cases, JsError> {
        let (cases, _) = self.0.as_ref().map_err(refuse)?;
        let is_there = index < cases.count();
        is_there.then_some(cases).ok_or_else(|| refuse("the input has no such case"))
    }
}

/// A text that was read as a contestant's output.
#[wasm_bindgen]
pub struct ContestOutput {
    review: Review,
    submission: Submission,
}

#[wasm_bindgen]
impl ContestOutput {
    pub fn review(&self) -> Result<Ts<Review>, JsError> {
        to_js(&self.review)
    }

    /// The answer to case `index`: its cells row by row, or for queens its columns.
    pub fn values(&self, index: usize) -> Option<Vec<f64>> {
        self.submission.values(self.answer_to(index)?)
    }

    /// The line, counted from 1, on which the answer to case `index` starts.
    pub fn line(&self, index: usize) -> Option<usize> {
        self.submission.line(self.answer_to(index)?)
    }

    /// The place in the output of the answer to case `index`.
    fn answer_to(&self, index: usize) -> Option<usize> {
        index.checked_sub(self.review.lone_case.unwrap_or(0))
    }
}
