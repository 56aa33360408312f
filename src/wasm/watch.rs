use super::{from_js, refuse, to_js};
use crate::registry::{AnyPuzzle, Scene};
use crate::search::clock::spend_for;
use crate::search::growth::{Growth, GrowthPoint};
use crate::search::guide::RunSettings;
use crate::search::playback::{Goal, Playback, PlaybackReport};
use crate::search::race::Lineup;
use crate::search::run::RunChart;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = watchLineup)]
pub fn watch_lineup(puzzle: Ts<AnyPuzzle>) -> Result<Ts<Lineup>, JsError> {
    to_js(&from_js(&puzzle)?.guide().map_err(refuse)?.into())
}

/// The puzzle that a point of the growth plot stands for.
#[wasm_bindgen(js_name = watchPuzzleAtSize)]
pub fn watch_puzzle_at_size(puzzle: Ts<AnyPuzzle>, size: u32) -> Result<Ts<AnyPuzzle>, JsError> {
    to_js(&from_js(&puzzle)?.at_size(size).ok_or_else(|| refuse("This puzzle has one size."))?)
}

#[wasm_bindgen]
pub struct WatchedRun(Playback<Scene>);

#[wasm_bindgen]
impl WatchedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: Ts<AnyPuzzle>,
        strategies: Vec<String>,
        settings: Ts<RunSettings>,
    ) -> Result<Self, JsError> {
        from_js(&puzzle)?.watch(&strategies, from_js(&settings)?).map(Self).map_err(refuse)
    }

    /// Without a goal, it carries on with the last.
    #[wasm_bindgen(unchecked_return_type = "PlaybackReport<Scene>")]
    pub fn update(
        &mut self,
        goal: Option<Ts<Goal>>,
        seconds: f64,
    ) -> Result<Ts<PlaybackReport<Scene>>, JsError> {
        if let Some(goal) = goal {
            self.0.go(from_js(&goal)?);
        }
        to_js(&self.0.update(seconds))
    }

    pub fn charts(&self) -> Result<Vec<Ts<RunChart>>, JsError> {
        self.0.charts().iter().map(to_js).collect()
    }
}

#[wasm_bindgen]
pub struct GrowthJob(Growth<Scene>);

#[wasm_bindgen]
impl GrowthJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: Ts<AnyPuzzle>,
        strategy: String,
        sizes: Vec<u32>,
        settings: Ts<RunSettings>,
    ) -> Result<Self, JsError> {
        from_js(&puzzle)?.growth(strategy, sizes, from_js(&settings)?).map(Self).map_err(refuse)
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        spend_for(seconds, |budget| self.0.advance(budget))
    }

    pub fn report(&self) -> Result<Vec<Ts<GrowthPoint>>, JsError> {
        self.0.points().iter().map(to_js).collect()
    }
}
