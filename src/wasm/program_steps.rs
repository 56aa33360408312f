//! A program's steps, for the Watch mode.

use super::watch::work_of;
use super::{Work, from_js, refuse, to_js};
use crate::registry::{AnyPuzzle, Scene};
use crate::search::guide::WatchSettings;
use crate::search::program::{Recording, StepReader, StepsRead};
use crate::search::race::Lineup;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Takes a text by `push`. After `finish` it can be watched any number of times.
#[wasm_bindgen]
pub struct ProgramSteps {
    puzzle: AnyPuzzle,
    reader: StepReader<Scene>,
    recording: Option<Recording<Scene>>,
}

/// If it `adapts`, the steps may be those of a board of another size.
#[wasm_bindgen(js_name = programSteps)]
pub fn program_steps(puzzle: Ts<AnyPuzzle>, adapts: bool) -> Result<ProgramSteps, JsError> {
    let puzzle = from_js(&puzzle)?;
    Ok(ProgramSteps { reader: puzzle.step_reader(adapts), puzzle, recording: None })
}

#[wasm_bindgen]
impl ProgramSteps {
    pub fn push(&mut self, text: &str) -> Result<Ts<StepsRead>, JsError> {
        to_js(self.reader.push(text))
    }

    /// Returns the puzzle that the steps are on.
    pub fn finish(&mut self) -> Result<Ts<AnyPuzzle>, JsError> {
        self.recording = self.reader.finish();
        self.puzzle = self.puzzle.with_places(self.recording()?.places());
        to_js(&self.puzzle)
    }

    pub fn lineup(&self) -> Result<Ts<Lineup>, JsError> {
        to_js(&self.recording()?.guide(self.puzzle.guide().map_err(refuse)?).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Work<WatchReport, WatchRequest>")]
    pub fn watch(
        &self,
        strategies: Vec<String>,
        settings: Ts<WatchSettings>,
    ) -> Result<Work, JsError> {
        let run = self.puzzle.watch_program(self.recording()?, &strategies, from_js(&settings)?);
        Ok(work_of(run.map_err(refuse)?))
    }

    fn recording(&self) -> Result<&Recording<Scene>, JsError> {
        self.recording.as_ref().ok_or_else(|| refuse("There are no steps to watch."))
    }
}
