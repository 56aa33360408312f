//! A run over the cases of an input, with its results in typed arrays.

use super::{Slice, Work, result};
use crate::batch::{Outcome, Piece, Remark, Run, Scores, SharedBest};
use js_sys::{Float64Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct RunReport {
    /// How many of the cases on offer it started. It does not keep the others.
    started: usize,
    /// The cases that have ended. Each is reported once.
    finished: Vec<ContestPiece>,
    /// If asked for, the best answers so far to the cases that it is still working on.
    unfinished: Vec<ContestPiece>,
    #[tsify(optional)]
    best: Option<SharedBest>,
}

/// Its share is that of the case under way.
pub(super) fn work_of(mut run: Box<dyn Run>) -> Work {
    Work::new(move |seconds, request| {
        let report = run.advance(seconds, request);
        let typed = |pieces: Vec<Piece>| pieces.into_iter().map(ContestPiece::from).collect();
        let value = result(&RunReport {
            started: report.started,
            finished: typed(report.finished),
            unfinished: typed(report.unfinished),
            best: report.best,
        })?;
        Ok(Slice { is_done: report.is_idle, share: report.progress, value })
    })
}

/// The results of consecutive cases.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ContestPiece {
    /// The index of the first case.
    from: usize,
    count: usize,
    /// Each outcome, and how many cases in a row have it.
    #[tsify(type = "[ContestOutcome, number][]")]
    outcomes: Vec<(Outcome, usize)>,
    /// Only for the cases that have a reason.
    #[tsify(type = "ContestRemark[]")]
    remarks: Vec<Remark>,
    /// The time of our search on each case.
    #[serde(with = "preserve")]
    seconds: Float64Array,
    /// The error of each answer: theirs when checking, else ours. Like `bounds`, it is
    /// empty unless the puzzle is scored, and holds NaN where there is no figure.
    #[serde(with = "preserve")]
    errors: Float64Array,
    #[serde(with = "preserve")]
    bounds: Float64Array,
    /// Our output, and where each case ends in it. Both are empty when checking.
    output: String,
    #[serde(with = "preserve")]
    output_ends: Uint32Array,
    /// Our solutions, and where each case ends in them. A case has none if none was found, if
    /// checking needed none, or if it is too long to draw.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | Float64Array")]
    values: JsValue,
    #[serde(with = "preserve")]
    value_ends: Uint32Array,
}

impl From<Piece> for ContestPiece {
    fn from(piece: Piece) -> Self {
        let column = |figure: fn(&Scores) -> Option<f64>| {
            let figures = piece.scores.iter().map(|scores| figure(scores).unwrap_or(f64::NAN));
            Float64Array::from(&*figures.collect::<Vec<_>>())
        };
        // A million grids of digits must not take eight bytes a cell.
        let bytes: Vec<u8> = piece.values.iter().map(|&value| value as u8).collect();
        let fits = bytes.iter().zip(&piece.values).all(|(&byte, &value)| f64::from(byte) == value);
        Self {
            from: piece.from,
            count: piece.count,
            seconds: (*piece.seconds).into(),
            errors: column(|scores| scores.error),
            bounds: column(|scores| scores.bound),
            output_ends: (*piece.output_ends).into(),
            values: match fits {
                true => Uint8Array::from(&*bytes).into(),
                false => Float64Array::from(&*piece.values).into(),
            },
            value_ends: (*piece.value_ends).into(),
            outcomes: piece.outcomes,
            remarks: piece.remarks,
            output: piece.output,
        }
    }
}
