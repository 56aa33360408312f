//! Sum-grid in Play.

use super::{Work, from_js, refuse, result, to_js};
use crate::sumgrid::play::Move;
use crate::sumgrid::play::page::{
    self as sumgrid, Improvement, SumgridEdit, SumgridEffects, SumgridMoveResult, SumgridMoves,
    SumgridPosition, SumgridScore, SumgridSolverBest,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = sumgridScore)]
pub fn score(
    position: Ts<SumgridPosition>,
    best: Option<Ts<SumgridSolverBest>>,
) -> Result<Ts<SumgridScore>, JsError> {
    let best = best.as_ref().map(from_js).transpose()?;
    to_js(&sumgrid::score(from_js(&position)?, best).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridPlay)]
pub fn play(
    position: Ts<SumgridPosition>,
    step: Ts<Move>,
) -> Result<Ts<SumgridMoveResult>, JsError> {
    to_js(&sumgrid::play(from_js(&position)?, from_js(&step)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridEffects)]
pub fn effects(
    position: Ts<SumgridPosition>,
    moves: Ts<SumgridMoves>,
) -> Result<Ts<SumgridEffects>, JsError> {
    to_js(&sumgrid::effects(from_js(&position)?, &from_js(&moves)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridHint, unchecked_return_type = "Work<SumgridHint | undefined>")]
pub fn hint(position: Ts<SumgridPosition>, plan: Option<Vec<i32>>) -> Result<Work, JsError> {
    let position = from_js(&position)?;
    Ok(Work::of(async move { result(&sumgrid::hint(position, plan).map_err(refuse)?) }))
}

#[wasm_bindgen(js_name = sumgridEditGivens)]
pub fn edit_givens(
    position: Ts<SumgridPosition>,
    cells: &[usize],
    text: &str,
) -> Result<Ts<SumgridEdit>, JsError> {
    to_js(&sumgrid::edit_givens(from_js(&position)?, cells, text).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridEditList)]
pub fn edit_list(position: Ts<SumgridPosition>, text: &str) -> Result<Ts<SumgridEdit>, JsError> {
    to_js(&sumgrid::edit_list(from_js(&position)?, text).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridSearch, unchecked_return_type = "Work<SumgridAnswer>")]
pub fn search(
    position: Ts<SumgridPosition>,
    known: Option<Vec<i32>>,
    seed: u32,
    unlimited: bool,
) -> Result<Work, JsError> {
    let search =
        Improvement::new(from_js(&position)?, known, seed.into(), unlimited).map_err(refuse)?;
    Ok(Work::reporting(search, Improvement::advance, |search| result(&search.report())))
}
