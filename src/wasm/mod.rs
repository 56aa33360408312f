//! The bindings for JavaScript. They convert values, and hold no rules.

mod compare;
mod contest;
mod levels;
mod library;
mod program_steps;
mod queens;
mod run;
mod sumdoku;
mod sumgrid;
mod testing;
mod watch;
mod work;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use work::{Slice, Work};

type Thrown<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    // Without the hook a panic reaches JavaScript only as "unreachable".
    console_error_panic_hook::set_once();
}

/// A refusal, which JavaScript catches as an ordinary `Error`.
fn refuse(reason: impl ToString) -> JsError {
    JsError::new(&reason.to_string())
}

fn from_js<T: Tsify<JsType: JsCast> + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(refuse)
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsError> {
    serde_wasm_bindgen::to_value(value).map(Ts::new_unchecked).map_err(refuse)
}

/// As [`to_js`], for the result of [`Work`].
fn result(value: &impl Serialize) -> Thrown {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
