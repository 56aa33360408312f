//! Long work, which JavaScript advances a slice of time at a call and stops by not calling again.

use super::Thrown;
use crate::slicing::Sliced;
use serde::Serialize;
use serde_wasm_bindgen::{preserve, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Slice<Result> {
    isDone: boolean;
    /** From 0 to 1, or 0 where that cannot be known. */
    share: number;
    /** The result or, from work that reports as it goes, the result so far. */
    value?: Result;
}

export interface Work<Result> {
    /** Works for about that long. It is not called again once it is done, or has thrown. */
    advance(seconds: number): Slice<Result>;
    free(): void;
}";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slice {
    is_done: bool,
    share: f64,
    #[serde(with = "preserve")]
    value: JsValue,
}

#[wasm_bindgen(skip_typescript)]
pub struct Work(Box<dyn FnMut(f64) -> Thrown<Slice>>);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(skip_typescript)]
    pub fn advance(&mut self, seconds: f64) -> Thrown {
        Ok(to_value(&(self.0)(seconds)?)?)
    }
}

impl Work {
    /// Work that has nothing to show before its end.
    pub(super) fn of(work: impl Future<Output = Thrown> + 'static) -> Self {
        let mut sliced = Sliced::new(work);
        Self(Box::new(move |seconds| {
            let result = sliced.advance(seconds).transpose()?;
            Ok(Slice {
                is_done: result.is_some(),
                share: sliced.share,
                value: result.unwrap_or_default(),
            })
        }))
    }

    /// Work that reports after each slice. `advance` says whether it is finished.
    pub(super) fn reporting<State: 'static>(
        mut state: State,
        advance: impl Fn(&mut State, f64) -> bool + 'static,
        report: impl Fn(&State) -> Thrown + 'static,
    ) -> Self {
        Self(Box::new(move |seconds| {
            Ok(Slice { is_done: advance(&mut state, seconds), share: 0.0, value: report(&state)? })
        }))
    }
}
