//! The puzzles of Play's levels, among them the daily ones.

use super::{Work, from_js, refuse, result};
use crate::options::Level;
use crate::puzzle::{Puzzle, Recipe};
use crate::registry::{AnyPuzzle, Kind, with_kind};
use crate::rng::Rng;
use crate::{queens, sumdoku, sumgrid};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The generators are those of the library's `generate`, but take `seed` as it is, where the library
/// derives a seed for each case from it. Both the daily puzzles and the library's must never change.
#[wasm_bindgen(js_name = generateLevel, unchecked_return_type = "Work<AnyPuzzle>")]
pub fn generate_level(kind: Ts<Kind>, level: Ts<Level>, seed: u32) -> Result<Work, JsError> {
    let kind = from_js(&kind)?;
    let level = from_js(&level)?;
    if !with_kind!(kind, P => <P as Puzzle>::Recipe::LEVELS).contains(&level) {
        return Err(refuse("the puzzle has no such level"));
    }
    Ok(Work::of(async move {
        let rng = &mut Rng::new(seed.into());
        result(&match kind {
            Kind::Sumdoku => {
                let puzzle = sumdoku::generate::generate_level(level, rng).await;
                AnyPuzzle::Sumdoku((&puzzle).into())
            }
            Kind::Sumgrid => {
                let puzzle = sumgrid::generate_level(level, rng).await;
                AnyPuzzle::Sumgrid((&puzzle).into())
            }
            Kind::Queens => {
                let puzzle = queens::generate_level(queens::usual_size(level), level, rng).await;
                AnyPuzzle::Queens((&puzzle).into())
            }
        })
    }))
}
