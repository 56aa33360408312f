//! The judge of contestants' programs. The page does the runs that it orders.

use super::{Slice, Work, from_js, result, to_js};
use crate::batch::testing::{self, Ending, Execution, Rules, Session, Settings};
use crate::batch::{Cases, Options};
use crate::registry::Kind;
use js_sys::Uint8Array;
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = contestRules)]
pub fn rules(kind: Ts<Kind>, kattis: bool) -> Result<Ts<Rules>, JsError> {
    to_js(&Rules::of(from_js(&kind)?, kattis)?)
}

/// Any input, in the form that a contestant's program reads.
#[wasm_bindgen(js_name = programInput)]
pub fn program_input(text: &str, options: Ts<Options>) -> Result<String, JsError> {
    let (batch, _) = Cases::read(text, &from_js(&options)?)?;
    Ok(testing::program_input(&batch)?)
}

/// Our `output` for a test's `input`, in the form that programs are told to print.
#[wasm_bindgen(js_name = contestAnswerFile)]
pub fn answer_file(kind: Ts<Kind>, input: &str, output: String) -> Result<String, JsError> {
    let (batch, _) = Cases::read(input, &Options::for_puzzle(from_js(&kind)?))?;
    Ok(testing::answer_file(&batch, output))
}

/// What the page sees of a run.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageExecution {
    #[tsify(type = "RunEnding")]
    ending: Ending,
    seconds: f64,
    peak_bytes: f64,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    output: Uint8Array,
    stderr: String,
    #[tsify(optional)]
    ignored_input: Option<bool>,
}

impl From<PageExecution> for Execution {
    fn from(run: PageExecution) -> Self {
        Self {
            ending: run.ending,
            seconds: run.seconds,
            peak_bytes: run.peak_bytes as u64,
            output: run.output.to_vec(),
            stderr: run.stderr,
            ignored_input: run.ignored_input.unwrap_or_default(),
            ..Self::default()
        }
    }
}

/// Tests a program on the puzzle's tests, or only on `input`.
#[wasm_bindgen(
    js_name = judgeProgram,
    unchecked_return_type = "Work<JudgeProgress, PageExecution | undefined>"
)]
pub fn judge_program(
    settings: Ts<Settings>,
    input: Option<String>,
    go_on: bool,
) -> Result<Work, JsError> {
    let settings = from_js(&settings)?;
    let options = Options { go_on, ..Options::for_puzzle(settings.kind) };
    let given = input.map(|text| Cases::read(&text, &options)).transpose()?;
    let mut session = Session::new(&settings, given.as_ref().map(|(batch, _)| batch))?;
    Ok(Work::new(move |seconds, ran: Option<PageExecution>| {
        let progress = session.advance(seconds, ran.map(Execution::from)).map_err(JsError::from)?;
        Ok(Slice { is_done: progress.conclusion.is_some(), share: 0.0, value: result(&progress)? })
    }))
}
