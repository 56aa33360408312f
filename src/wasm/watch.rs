//! The Watch mode.

use super::{Slice, Work, from_js, refuse, result, to_js};
use crate::registry::{AnyPuzzle, Scene};
use crate::search::clock::spend_for;
use crate::search::guide::WatchSettings;
use crate::search::playback::{Goal, Playback, PlaybackReport};
use crate::search::race::Lineup;
use crate::search::replay::ReplayChart;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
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

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WatchRequest {
    /// Without one, it carries on with the last.
    goal: Option<Goal>,
    with_charts: bool,
}

#[derive(Serialize, Tsify)]
struct WatchReport {
    playback: PlaybackReport<Scene>,
    /// Only if they have changed, and either were asked for or are final.
    charts: Option<Vec<ReplayChart>>,
}

#[wasm_bindgen(js_name = watchRun, unchecked_return_type = "Work<WatchReport, WatchRequest>")]
pub fn watch_run(
    puzzle: Ts<AnyPuzzle>,
    strategies: Vec<String>,
    settings: Ts<WatchSettings>,
) -> Result<Work, JsError> {
    Ok(work_of(from_js(&puzzle)?.watch(&strategies, from_js(&settings)?).map_err(refuse)?))
}

pub(super) fn work_of(mut run: Playback<Scene>) -> Work {
    let mut charted_steps = Vec::new();
    Work::new(move |seconds, WatchRequest { goal, with_charts }| {
        if let Some(goal) = goal {
            run.go(goal);
        }
        let playback = run.update(seconds);
        let is_done = playback.is_idle;
        let steps: Vec<_> = playback.sides.iter().map(|side| side.known.steps).collect();
        let mut charts = None;
        if (with_charts || is_done) && steps != charted_steps {
            charts = Some(run.charts());
            charted_steps = steps;
        }
        Ok(Slice { is_done, share: 0.0, value: result(&WatchReport { playback, charts })? })
    })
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
