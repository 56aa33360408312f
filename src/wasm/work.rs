//! Long work, which JavaScript advances a slice of time at a call. To cancel, it stops calling.

use super::Thrown;
use crate::slicing::Sliced;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{from_value, preserve, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Slice<Result> {
    /** Whether there is nothing more to do, unless a request brings more. */
    isDone: boolean;
    /** From 0 to 1, or 0 where that cannot be known. */
    share: number;
    /** The result or, from work that reports as it goes, its report. */
    value: Result | undefined;
}

export interface Work<Result, Request = undefined> {
    /** Works for about that long. Work that takes no requests is not called again once it is done. */
    advance(seconds: number, request?: Request): Slice<Result>;
    free(): void;
}";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Slice {
    pub is_done: bool,
    pub share: f64,
    #[serde(with = "preserve")]
    pub value: JsValue,
}

#[wasm_bindgen(skip_typescript)]
pub struct Work(Box<dyn FnMut(f64, JsValue) -> Thrown<Slice>>);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(skip_typescript)]
    pub fn advance(&mut self, seconds: f64, request: JsValue) -> Thrown {
        Ok(to_value(&(self.0)(seconds, request)?)?)
    }
}

impl Work {
    /// Work that is told with each slice what to do in it.
    pub(super) fn new<Request: DeserializeOwned>(
        mut advance: impl FnMut(f64, Request) -> Thrown<Slice> + 'static,
    ) -> Self {
        Self(Box::new(move |seconds, request| advance(seconds, from_value(request)?)))
    }

    /// Work that has nothing to show before its end.
    pub(super) fn of(work: impl Future<Output = Thrown> + 'static) -> Self {
        let mut sliced = Sliced::new(work);
        Self::new(move |seconds, ()| {
            let result = sliced.advance(seconds).transpose()?;
            let is_done = result.is_some();
            Ok(Slice { is_done, share: sliced.share, value: result.unwrap_or_default() })
        })
    }

    /// Work that reports after each slice. `advance` says whether it is finished.
    pub(super) fn reporting<State: 'static>(
        mut state: State,
        advance: impl Fn(&mut State, f64) -> bool + 'static,
        report: impl Fn(&State) -> Thrown + 'static,
    ) -> Self {
        Self::new(move |seconds, ()| {
            let is_done = advance(&mut state, seconds);
            Ok(Slice { is_done, share: 0.0, value: report(&state)? })
        })
    }
}
