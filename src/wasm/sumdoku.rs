use super::{from_js, refuse, to_js};
use crate::search::clock::{run_for, spend_for};
use crate::sumdoku::play::page::{
    self as sumdoku, SumdokuHint, SumdokuLevel, SumdokuPosition, SumdokuStudy, SumdokuSurveyReport,
    Survey,
};
use crate::sumdoku::play::{Hint, HintSearch, Rewind};
use crate::sumdoku::solver::engine::Smallest;
use crate::sumdoku::wire::SumdokuPuzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = sumdokuStudy)]
pub fn study(position: Ts<SumdokuPosition>) -> Result<Ts<SumdokuStudy>, JsError> {
    to_js(&sumdoku::study(&from_js(&position)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumdokuNew)]
pub fn new_puzzle(level: Ts<SumdokuLevel>, seed: u32) -> Result<Ts<SumdokuPuzzle>, JsError> {
    to_js(&sumdoku::new_puzzle(from_js(&level)?, seed.into()))
}

#[wasm_bindgen]
pub struct SumdokuSurvey(Survey);

#[wasm_bindgen]
impl SumdokuSurvey {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<SumdokuPuzzle>) -> Result<Self, JsError> {
        Survey::new(&from_js(&puzzle)?).map(Self).map_err(refuse)
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        self.0.advance(seconds)
    }

    pub fn report(&self) -> Result<Ts<SumdokuSurveyReport>, JsError> {
        to_js(self.0.report())
    }
}

#[wasm_bindgen]
pub struct SumdokuHinting {
    search: HintSearch,
    hint: Option<Hint>,
}

#[wasm_bindgen]
impl SumdokuHinting {
    #[wasm_bindgen(constructor)]
    pub fn new(position: Ts<SumdokuPosition>) -> Result<Self, JsError> {
        let search = HintSearch::new(from_js(&position)?.validate().map_err(refuse)?);
        Ok(Self { search, hint: None })
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        spend_for(seconds, |budget| {
            self.hint = self.search.advance(budget);
            self.hint.is_some()
        })
    }

    pub fn report(&self) -> Result<Option<Ts<SumdokuHint>>, JsError> {
        self.hint.clone().map(|hint| to_js(&hint.into())).transpose()
    }
}

#[wasm_bindgen]
pub struct SumdokuRewind(Rewind);

#[wasm_bindgen]
impl SumdokuRewind {
    /// Each position is a puzzle with the player's digits as givens.
    #[wasm_bindgen(constructor)]
    pub fn new(positions: Vec<Ts<SumdokuPuzzle>>) -> Result<Self, JsError> {
        let validate = |position| from_js::<SumdokuPuzzle>(position)?.validate().map_err(refuse);
        Ok(Self(Rewind::new(positions.iter().map(validate).collect::<Result<_, _>>()?)))
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        spend_for(seconds, |budget| self.0.advance(budget))
    }

    pub fn report(&self) -> Option<usize> {
        self.0.index()
    }
}

#[wasm_bindgen]
pub struct SumdokuSolving(Smallest);

#[wasm_bindgen]
impl SumdokuSolving {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<SumdokuPuzzle>) -> Result<Self, JsError> {
        Ok(Self(Smallest::new(&from_js(&puzzle)?.validate().map_err(refuse)?)))
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.0, seconds)
    }

    pub fn report(&self) -> Option<Vec<u8>> {
        self.0.solution().map(Vec::from)
    }
}
