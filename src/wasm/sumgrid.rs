use super::{from_js, refuse, to_js};
use crate::rng::Rng;
use crate::sumgrid::play::page::{
    self as sumgrid, Improvement, SumgridAnswer, SumgridEdit, SumgridEffects, SumgridMoves,
    SumgridOutcome, SumgridPosition, SumgridScore, SumgridSolverBest,
};
use crate::sumgrid::play::{Hint, Level, Move, generate_level};
use crate::sumgrid::wire::SumgridPuzzle;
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
pub fn play(position: Ts<SumgridPosition>, step: Ts<Move>) -> Result<Ts<SumgridOutcome>, JsError> {
    to_js(&sumgrid::play(from_js(&position)?, from_js(&step)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridEffects)]
pub fn effects(
    position: Ts<SumgridPosition>,
    moves: Ts<SumgridMoves>,
) -> Result<Ts<SumgridEffects>, JsError> {
    to_js(&sumgrid::effects(from_js(&position)?, &from_js(&moves)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridHint)]
pub fn hint(
    position: Ts<SumgridPosition>,
    plan: Option<Vec<i32>>,
) -> Result<Option<Ts<Hint>>, JsError> {
    sumgrid::hint(from_js(&position)?, plan).map_err(refuse)?.as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = sumgridGenerate)]
pub fn generate(family: &str, order: usize, seed: u32) -> Result<Ts<SumgridPuzzle>, JsError> {
    to_js(&sumgrid::generate(family, order, seed.into()).map_err(refuse)?)
}

#[wasm_bindgen(js_name = sumgridGenerateLevel)]
pub fn generate_for_level(level: Ts<Level>, seed: u32) -> Result<Ts<SumgridPuzzle>, JsError> {
    to_js(&SumgridPuzzle::from(&generate_level(from_js(&level)?, &mut Rng::new(seed.into()))))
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

#[wasm_bindgen]
pub struct SumgridSearch(Improvement);

#[wasm_bindgen]
impl SumgridSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: Ts<SumgridPosition>,
        known: Option<Vec<i32>>,
        seed: u32,
        unlimited: bool,
    ) -> Result<Self, JsError> {
        Improvement::new(from_js(&position)?, known, seed.into(), unlimited)
            .map(Self)
            .map_err(refuse)
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        self.0.advance(seconds)
    }

    pub fn report(&self) -> Result<Ts<SumgridAnswer>, JsError> {
        to_js(&self.0.report())
    }
}
