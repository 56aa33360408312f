//! The comparison of runs, which come in typed arrays.

use super::{from_js, refuse, to_js};
use crate::batch::compare::{CaseResult, Change, Comparison, Entry, Scoreboard, Standing};
use js_sys::{Float64Array, Int8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One run's results. A column may be empty, and holds NaN where there is no figure.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunColumns {
    /// 1 for a case that passed, -1 for one that failed, and 0 for one that was not judged.
    #[serde(with = "preserve")]
    passes: Int8Array,
    #[serde(with = "preserve")]
    errors: Float64Array,
    #[serde(with = "preserve")]
    seconds: Float64Array,
    #[tsify(optional)]
    total_seconds: Option<f64>,
}

impl From<RunColumns> for Entry {
    fn from(columns: RunColumns) -> Self {
        let errors = columns.errors.to_vec();
        let seconds = columns.seconds.to_vec();
        let at = |column: &[f64], index| column.get(index).copied().filter(|it: &f64| !it.is_nan());
        let result = |(index, pass): (usize, i8)| {
            let error = at(&errors, index);
            let seconds = at(&seconds, index);
            (pass != 0).then_some(CaseResult { passed: pass > 0, error, seconds })
        };
        let cases = columns.passes.to_vec().into_iter().enumerate().map(result).collect();
        Self { cases, seconds: columns.total_seconds }
    }
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Baseline {
    Before,
    Best,
    Ours,
}

#[derive(Deserialize, Tsify)]
pub struct ScoreboardRequest {
    /// The oldest first.
    runs: Vec<RunColumns>,
    #[tsify(optional)]
    ours: Option<RunColumns>,
    /// The place in `runs` of the one to compare.
    #[tsify(optional)]
    chosen: Option<usize>,
    baseline: Baseline,
    titles: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct ScoreboardReport {
    /// One for each run, and then ours.
    standings: Vec<Standing>,
    /// The chosen run's relative score on each case, if they are scored.
    relatives: Vec<f64>,
    /// The baseline's place in `standings`, if there is such a run.
    other: Option<usize>,
    /// Its cases leave out the equal ones that have no figure to show.
    comparison: Option<Comparison>,
}

#[wasm_bindgen(js_name = contestScoreboard)]
pub fn scoreboard(request: Ts<ScoreboardRequest>) -> Result<Ts<ScoreboardReport>, JsError> {
    let ScoreboardRequest { runs, ours, chosen, baseline, titles } = from_js(&request)?;
    let run_count = runs.len();
    if chosen.is_some_and(|chosen| chosen >= run_count) {
        return Err(refuse("there is no such run"));
    }
    let our_place = ours.is_some().then_some(run_count);
    let board = Scoreboard::new(runs.into_iter().map(Entry::from).collect(), ours.map(Entry::from));
    let entries = 0..run_count + usize::from(our_place.is_some());
    let other = chosen.and_then(|chosen| match baseline {
        Baseline::Before => chosen.checked_sub(1),
        Baseline::Best => board.best_other_than(chosen),
        Baseline::Ours => our_place,
    });
    let comparison = chosen.zip(other).map(|(chosen, other)| {
        let mut comparison = board.compare(chosen, other, &titles);
        comparison.cases.retain(|case| case.change != Change::Equal || case.difference.is_some());
        comparison
    });
    to_js(&ScoreboardReport {
        standings: entries.map(|entry| board.standing(entry)).collect(),
        relatives: (0..).map_while(|index| board.relative(chosen?, index)).collect(),
        other,
        comparison,
    })
}
