//! Sumdoku in Play.

use super::{Work, from_js, refuse, result, to_js};
use crate::search::clock;
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::play::page::{
    self as sumdoku, SumdokuHint, SumdokuPosition, SumdokuStudy, Survey,
};
use crate::sumdoku::play::{HintSearch, Rewind};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = sumdokuStudy)]
pub fn study(position: Ts<SumdokuPosition>) -> Result<Ts<SumdokuStudy>, JsError> {
    to_js(&sumdoku::study(&from_js(&position)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumdokuSurvey, unchecked_return_type = "Work<SumdokuSurveyReport>")]
pub fn survey(puzzle: Ts<SumdokuData>) -> Result<Work, JsError> {
    let survey = Survey::new(&from_js(&puzzle)?).map_err(refuse)?;
    Ok(Work::reporting(survey, Survey::advance, |survey| result(survey.report())))
}

#[wasm_bindgen(js_name = sumdokuHint, unchecked_return_type = "Work<SumdokuHint>")]
pub fn hint(position: Ts<SumdokuPosition>) -> Result<Work, JsError> {
    let mut search = HintSearch::new(from_js(&position)?.validate().map_err(refuse)?);
    Ok(Work::of(async move {
        result(&SumdokuHint::from(clock::spend(|budget| search.advance(budget)).await))
    }))
}

/// Each position is a puzzle with the player's digits as givens.
#[wasm_bindgen(js_name = sumdokuRewind, unchecked_return_type = "Work<number | undefined>")]
pub fn rewind(positions: Vec<Ts<SumdokuData>>) -> Result<Work, JsError> {
    let validate = |position| from_js::<SumdokuData>(position)?.validate().map_err(refuse);
    let mut rewind = Rewind::new(positions.iter().map(validate).collect::<Result<_, _>>()?);
    Ok(Work::of(async move {
        result(&clock::spend(|budget| rewind.advance(budget).then(|| rewind.index())).await)
    }))
}
