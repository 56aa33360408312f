use super::{refuse, to_js};
use crate::queens::play::page::{
    self as queens, QueensFinish, QueensHint, QueensSurvey, QueensTally, board,
};
use crate::queens::{Count, Finisher, Hinter};
use crate::search::clock::run_for;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = queensSurvey)]
pub fn survey(n: u32, placed: &[u32], blocked: &[u32]) -> Result<Ts<QueensSurvey>, JsError> {
    to_js(&queens::survey(&board(n, placed, blocked).map_err(refuse)?))
}

#[wasm_bindgen]
pub struct QueensFinishJob {
    finisher: Finisher,
    n: u32,
}

#[wasm_bindgen]
impl QueensFinishJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: u32,
        placed: &[u32],
        blocked: &[u32],
        strategy: &str,
        seed: u32,
        seen: &[u32],
    ) -> Result<Self, JsError> {
        let finisher = board(n, placed, blocked)
            .and_then(|board| queens::finisher(board, strategy, seed.into(), seen));
        Ok(Self { finisher: finisher.map_err(refuse)?, n })
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.finisher, seconds)
    }

    pub fn report(&self) -> Result<Ts<QueensFinish>, JsError> {
        to_js(&queens::finish(&self.finisher, self.n))
    }
}

#[wasm_bindgen]
pub struct QueensHintJob {
    hinter: Hinter,
    n: u32,
}

#[wasm_bindgen]
impl QueensHintJob {
    #[wasm_bindgen(constructor)]
    pub fn new(n: u32, given: &[u32], blocked: &[u32], moves: &[u32]) -> Result<Self, JsError> {
        let hinter = board(n, given, blocked).and_then(|puzzle| queens::hinter(puzzle, moves));
        Ok(Self { hinter: hinter.map_err(refuse)?, n })
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.hinter, seconds)
    }

    pub fn report(&self) -> Result<Ts<QueensHint>, JsError> {
        to_js(&queens::hint(&self.hinter, self.n))
    }
}

#[wasm_bindgen]
pub struct QueensCountJob(Count);

#[wasm_bindgen]
impl QueensCountJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: u32,
        placed: &[u32],
        blocked: &[u32],
        part: usize,
        parts: usize,
    ) -> Result<Self, JsError> {
        Ok(Self(Count::part(&board(n, placed, blocked).map_err(refuse)?, part, parts)))
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.0, seconds)
    }

    pub fn report(&self) -> Result<Ts<QueensTally>, JsError> {
        to_js(&queens::tally(&self.0))
    }
}
