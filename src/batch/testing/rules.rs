//! What a program is held to, and the form in which it reads its input.

use super::execution::MAX_OUTPUT_BYTES;
use super::files::answers_to;
use crate::batch::{Cases, Options};
use crate::error::Error;
use crate::puzzle::{Judging, Puzzle, Test};
use crate::registry::{Kind, judging_for, judging_of, with_cases, with_kind};
use serde::{Deserialize, Serialize};

/// The contests' largest input has 1.3 MB, and each trial reads its input again.
const MAX_INPUT_BYTES: usize = 16 << 20;

/// How to test one program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeSettings"))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub kind: Kind,
    /// Use Kattis's form of the problem.
    pub kattis: bool,
    /// Accept any valid Sumdoku, not only the smallest.
    pub any: bool,
    /// These replace the contest's limits.
    pub seconds: Option<f64>,
    pub megabytes: Option<u32>,
    /// How long the search for a smaller failing input may take.
    pub shrink_seconds: f64,
}

/// A problem as its statement puts it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestRules"))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// What a program reads and prints, as sentences.
    pub task: &'static str,
    /// The limits of one run.
    pub seconds: f64,
    pub megabytes: Option<u32>,
    pub output_bytes: usize,
    pub sample_input: String,
    pub sample_output: String,
    pub tests: Vec<TestInfo>,
    /// A sentence on the real judges' data, if it is known.
    pub judges_data: Option<&'static str>,
}

impl Rules {
    pub fn of(kind: Kind, kattis: bool) -> Result<Self, Error> {
        let judging = judging_for(kind, kattis)?;
        let sample_input = judging.input(&judging.tests[0].cases());
        Ok(Self {
            task: judging.task,
            seconds: judging.seconds,
            megabytes: judging.megabytes,
            output_bytes: MAX_OUTPUT_BYTES,
            sample_output: answers_to(&sample_input, &Options::for_puzzle(kind))?,
            sample_input,
            tests: judging.tests.iter().map(TestInfo::from).collect(),
            judges_data: judging.judges_data,
        })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestInfo {
    pub name: &'static str,
    /// What it holds, without capital or full stop.
    pub about: &'static str,
    /// How many cases.
    pub count: usize,
    /// Whether it can fail a program that the real judges accept.
    pub is_beyond_judges: bool,
}

impl From<&Test> for TestInfo {
    fn from(&Test { name, about, count, is_beyond_judges, .. }: &Test) -> Self {
        Self { name, about, count, is_beyond_judges }
    }
}

/// The input that a program reads for `batch`, in whatever format that was given.
pub fn program_input(batch: &Cases) -> Result<String, Error> {
    let judging = judging_of(batch.kind());
    Ok(judging.input(&cases_for_program(batch, judging)?))
}

/// The text of each case, in the form that `judging` gives to a program.
pub(super) fn cases_for_program(batch: &Cases, judging: &Judging) -> Result<Vec<String>, Error> {
    let mut cases = Vec::new();
    let mut bytes = 0;
    for index in 0..batch.count() {
        let case = with_cases!(batch, P, typed => P::print_for_program(typed, index));
        let case = case.map_err(|extra| {
            let name = batch.name(index);
            Error::Invalid(format!("{name} has {extra}, which a program's input cannot hold"))
        })?;
        bytes += case.len();
        if bytes > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(Error::Invalid(format!("a program's input may have at most {limit} MB")));
        }
        cases.push(if judging.has_one_case_a_run { batch.input_text(index) } else { case });
    }
    Ok(cases)
}

pub(super) fn is_scored(kind: Kind) -> bool {
    with_kind!(kind, P => P::IS_SCORED)
}
