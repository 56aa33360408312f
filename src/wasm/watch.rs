use super::{Work, from_js, refuse, result, to_js};
use crate::registry::{AnyPuzzle, Scene};
use crate::search::clock::spend_for;
use crate::search::guide::WatchSettings;
use crate::search::playback::{Goal, Playback, PlaybackReport};
use crate::search::race::Lineup;
use crate::search::replay::ReplayChart;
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

#[wasm_bindgen(js_name = watchRun)]
pub fn watch_run(
    puzzle: Ts<AnyPuzzle>,
    strategies: Vec<String>,
    settings: Ts<WatchSettings>,
) -> Result<WatchedRun, JsError> {
    let playback = from_js(&puzzle)?.watch(&strategies, from_js(&settings)?).map_err(refuse)?;
    Ok(WatchedRun(playback))
}

#[wasm_bindgen]
pub struct WatchedRun(Playback<Scene>);

#[wasm_bindgen]
impl WatchedRun {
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

    pub fn charts(&self) -> Result<Vec<Ts<ReplayChart>>, JsError> {
        self.0.charts().iter().map(to_js).collect()
    }
}

#[wasm_bindgen(js_name = watchGrowth, unchecked_return_type = "Work<GrowthPoint[]>")]
pub fn watch_growth(
    puzzle: Ts<AnyPuzzle>,
    strategy: String,
    sizes: Vec<u32>,
    settings: Ts<WatchSettings>,
) -> Result<Work, JsError> {
    Ok(Work::reporting(
        from_js(&puzzle)?.growth(strategy, sizes, from_js(&settings)?).map_err(refuse)?,
        |growth, seconds| spend_for(seconds, |budget| growth.advance(budget)),
        |growth| result(&growth.points()),
    ))
}
