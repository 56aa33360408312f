use super::{from_js, refuse, to_js};
use crate::batch::contest::{self, ContestPiece, ContestReply, Sweep};
use crate::batch::{
    Batch, GenerateOptions, Generator, Options, ReadError, Submission, Summary, Weights, decode,
};
use crate::registry::{AnyPuzzle, Kind};
use crate::search::clock::Stopwatch;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ContestReading {
    Read { kind: Kind, count: usize, notes: Vec<String> },
    Refused(ReadError),
}

#[derive(Serialize, Tsify)]
pub struct ContestSummary {
    /// The end of the output.
    comments: String,
    sentence: String,
}

#[wasm_bindgen(js_name = contestDecode)]
pub fn contest_decode(bytes: &[u8]) -> String {
    decode(bytes).into_owned()
}

#[wasm_bindgen(js_name = contestInputText)]
pub fn input_text(puzzle: Ts<AnyPuzzle>) -> Result<String, JsError> {
    contest::input_text(&from_js(&puzzle)?).map_err(refuse)
}

#[wasm_bindgen(js_name = contestFamilies)]
pub fn families() -> Vec<String> {
    crate::sumgrid::Family::ALL.map(|family| family.name().into()).to_vec()
}

#[wasm_bindgen(js_name = contestSummary)]
pub fn summary(
    errors: Vec<f64>,
    seconds: f64,
    weights: Option<Ts<Weights>>,
) -> Result<Ts<ContestSummary>, JsError> {
    let summary = Summary::new(errors, seconds, weights.as_ref().map(from_js).transpose()?);
    to_js(&ContestSummary { comments: summary.comments(), sentence: summary.sentence() })
}

/// A text that was read as input, and the latest output that was read for it.
#[wasm_bindgen]
pub struct ContestInput {
    read: Result<Batch, ReadError>,
    submission: Option<Submission>,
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

    pub fn titles(&self, indices: &[u32]) -> Result<Vec<String>, JsError> {
        let title = |index| Ok(self.batch_with(index)?.title(index).unwrap_or_default());
        indices.iter().map(|&index| title(index as usize)).collect()
    }

    #[wasm_bindgen(js_name = printedValues)]
    pub fn printed_values(&self, index: usize, printed: &str) -> Result<Option<Vec<f64>>, JsError> {
        Ok(contest::printed_values(self.batch_with(index)?, index, printed))
    }

    pub fn reply(&self, text: &str, open: usize, any: bool) -> Result<Ts<ContestReply>, JsError> {
        to_js(&contest::read_reply(self.batch_with(open)?, text, open, any))
    }

    /// Keeps `text` for `their_values`.
    pub fn submit(&mut self, text: &str) -> Result<(), JsError> {
        self.submission = Some(Submission::read(self.batch_with(0)?, text));
        Ok(())
    }

    #[wasm_bindgen(js_name = theirValues)]
    pub fn their_values(&self, index: usize) -> Option<Vec<f64>> {
        self.submission.as_ref()?.values(index)
    }

    fn batch_with(&self, index: usize) -> Result<&Batch, JsError> {
        let batch = self.read.as_ref().map_err(refuse)?;
        let is_there = index < batch.count();
        is_there.then_some(batch).ok_or_else(|| refuse("the input has no such case"))
    }
}

#[wasm_bindgen]
pub struct ContestSweep(Sweep);

#[wasm_bindgen]
impl ContestSweep {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, options: Ts<Options>, output: Option<String>) -> Result<Self, JsError> {
        Sweep::new(input, &from_js(&options)?, output.as_deref()).map(Self).map_err(refuse)
    }

    pub fn work(
        &mut self,
        from: usize,
        to: usize,
        seconds: f64,
    ) -> Result<Ts<ContestPiece>, JsError> {
        to_js(&self.0.work(from..to, seconds))
    }

    #[wasm_bindgen(js_name = bestSoFar)]
    pub fn best_so_far(&self) -> Option<Vec<f64>> {
        self.0.best_so_far()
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
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, options: Ts<GenerateOptions>) -> Result<Self, JsError> {
        Generator::new(from_js(&kind)?, &from_js(&options)?).map(Self).map_err(refuse)
    }

    /// The text from case `from` on, for about `seconds`.
    pub fn print(&self, from: usize, seconds: f64) -> Result<Ts<ContestGenerated>, JsError> {
        let mut text = if from == 0 { self.0.header() } else { String::new() };
        let (stopwatch, mut next) = (Stopwatch::start(), from);
        while next < self.0.count() && (next == from || stopwatch.seconds() < seconds) {
            self.0.print(next, &mut text);
            next += 1;
        }
        to_js(&ContestGenerated { text, next })
    }
}
