use super::{from_js, refuse, to_js};
use crate::sumdoku::play::page::{
    self as sumdoku, SumdokuHint, SumdokuLevel, SumdokuPosition, SumdokuStudy, SumdokuSurveyReport,
    Survey,
};
use crate::sumdoku::wire::SumdokuPuzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = sumdokuStudy)]
pub fn study(position: Ts<SumdokuPosition>) -> Result<Ts<SumdokuStudy>, JsError> {
    to_js(&sumdoku::study(&from_js(&position)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumdokuHint)]
pub fn hint(position: Ts<SumdokuPosition>) -> Result<Ts<SumdokuHint>, JsError> {
    to_js(&sumdoku::hint(&from_js(&position)?).map_err(refuse)?)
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
