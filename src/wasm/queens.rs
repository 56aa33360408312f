//! N-Queens in Play. A square is one number, `row * n + column`.

use super::{Work, refuse, result, to_js};
use crate::queens::Count;
use crate::queens::logic::survey::is_countable;
use crate::queens::play::page::{self as queens, QueensSurvey, board};
use crate::registry::AnyPuzzle;
use crate::search::clock::{self, run_for};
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

#[wasm_bindgen(js_name = queensChallenge, unchecked_return_type = "Work<AnyPuzzle>")]
pub fn challenge(n: u32, seed: u32) -> Work {
    Work::of(async move {
        let board = queens::challenge(n, seed.into()).await.map_err(refuse)?;
        result(&AnyPuzzle::Queens(board))
    })
}

#[wasm_bindgen(js_name = queensFinish, unchecked_return_type = "Work<QueensFinish>")]
pub fn finish(
    n: u32,
    placed: &[u32],
    blocked: &[u32],
    seed: u32,
    seen: &[u32],
) -> Result<Work, JsError> {
    let mut finisher =
        queens::finisher(board(n, placed, blocked).map_err(refuse)?, seed.into(), seen);
    Ok(Work::of(async move {
        clock::run(&mut finisher).await;
        result(&queens::finish(&finisher, n))
    }))
}

#[wasm_bindgen(js_name = queensHint, unchecked_return_type = "Work<QueensHint>")]
pub fn hint(
    n: u32,
    given: &[u32],
    blocked: &[u32],
    moves: &[u32],
    crosses: &[u32],
) -> Result<Work, JsError> {
    let puzzle = board(n, given, blocked).map_err(refuse)?;
    let mut hinter = queens::hinter(puzzle, moves, crosses).map_err(refuse)?;
    let position = board(n, &[given, moves].concat(), &[]).map_err(refuse)?;
    Ok(Work::of(async move {
        clock::run(&mut hinter).await;
        result(&queens::hint(&hinter, &position))
    }))
}

#[wasm_bindgen(js_name = queensCount, unchecked_return_type = "Work<QueensTally>")]
pub fn count(
    n: u32,
    placed: &[u32],
    blocked: &[u32],
    part: usize,
    parts: usize,
) -> Result<Work, JsError> {
    let count = Count::part(&board(n, placed, blocked).map_err(refuse)?, part, parts);
    Ok(Work::reporting(count, run_for, |count| result(&queens::tally(count))))
}
