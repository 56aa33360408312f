use super::{refuse, to_js};
use crate::queens::play::page::{
    self as queens, QueensFinish, QueensHint, QueensSurvey, QueensTally, board,
};
use crate::queens::play::survey::is_countable;
use crate::queens::wire::QueensPuzzle;
use crate::queens::{Count, Finisher, Hinter, Puzzle};
use crate::search::clock::run_for;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = queensSurvey)]
pub fn survey(n: u32, placed: &[u32], blocked: &[u32]) -> Result<Ts<QueensSurvey>, JsError> {
    to_js(&queens::survey(&board(n, placed, blocked).map_err(refuse)?))
}

#[wasm_bindgen(js_name = queensCanCount)]
pub fn can_count(n: u32, placed: &[u32], blocked: &[u32]) -> Result<bool, JsError> {
    Ok(is_countable(&board(n, placed, blocked).map_err(refuse)?))
}

#[wasm_bindgen(js_name = queensGraded)]
pub fn graded(difficulty: &str, seed: u32) -> Result<Ts<QueensPuzzle>, JsError> {
    to_js(&queens::graded(difficulty.parse().map_err(refuse)?, seed.into()))
}

#[wasm_bindgen(js_name = queensChallenge)]
pub fn challenge(n: u32, seed: u32) -> Result<Ts<QueensPuzzle>, JsError> {
    to_js(&queens::challenge(n, seed.into()).map_err(refuse)?)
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
        seed: u32,
        seen: &[u32],
    ) -> Result<Self, JsError> {
        let board = board(n, placed, blocked).map_err(refuse)?;
        Ok(Self { finisher: queens::finisher(board, seed.into(), seen), n })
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
    position: Puzzle,
}

#[wasm_bindgen]
impl QueensHintJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: u32,
        given: &[u32],
        blocked: &[u32],
        moves: &[u32],
        crosses: &[u32],
    ) -> Result<Self, JsError> {
        let puzzle = board(n, given, blocked).map_err(refuse)?;
        Ok(Self {
            hinter: queens::hinter(puzzle, moves, crosses).map_err(refuse)?,
            position: board(n, &[given, moves].concat(), &[]).map_err(refuse)?,
        })
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        run_for(&mut self.hinter, seconds)
    }

    pub fn report(&self) -> Result<Ts<QueensHint>, JsError> {
        to_js(&queens::hint(&self.hinter, &self.position))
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
