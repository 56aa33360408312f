//! What the npm package calls. Options cross as JSON, whose reader notices a misspelt name.

use super::{refuse, to_js};
use crate::{Checked, Counted, Solved};
use serde::de::DeserializeOwned;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn parse<T: DeserializeOwned>(what: &str, json: &str) -> Result<T, JsError> {
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        // The place is one in JSON that the caller never saw.
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        refuse(format!("{what}: {reason}"))
    })
}

/// Takes UTF-8, since the glue copies a string in one character at a time.
#[wasm_bindgen(js_name = librarySolve)]
pub fn solve(input: &[u8], options: &str) -> Result<Ts<Solved>, JsError> {
    to_js(&crate::solve(str::from_utf8(input)?, &parse("options", options)?)?)
}

#[wasm_bindgen(js_name = libraryCheck)]
pub fn check(input: &str, output: &str, options: &str) -> Result<Ts<Checked>, JsError> {
    to_js(&crate::check(input, output, &parse("options", options)?)?)
}

#[wasm_bindgen(js_name = libraryCount)]
pub fn count(input: &str, options: &str) -> Result<Ts<Counted>, JsError> {
    to_js(&crate::count(input, &parse("options", options)?)?)
}

#[wasm_bindgen(js_name = libraryGenerate)]
pub fn generate(puzzle: &str, options: &str) -> Result<String, JsError> {
    Ok(crate::generate(parse("puzzle", puzzle)?, &parse("options", options)?)?)
}

#[wasm_bindgen(js_name = librarySolver)]
pub fn solver(puzzle: JsValue, list: JsValue) -> Result<JsValue, JsError> {
    let rows: Vec<Vec<f64>> = serde_wasm_bindgen::from_value(puzzle)
        .map_err(|_| refuse("expected the puzzle as an array of rows of numbers"))?;
    let list: Vec<f64> = serde_wasm_bindgen::from_value(list)
        .map_err(|_| refuse("expected the list as an array of numbers"))?;
    serde_wasm_bindgen::to_value(&crate::solver(&rows, &list)?).map_err(refuse)
}
