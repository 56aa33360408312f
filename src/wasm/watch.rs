use super::{from_js, refuse, to_js};
use crate::api::page::scene;
use crate::api::page::watch::{Run, RunReport};
use crate::api::wire::AnyPuzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct WatchedRun(Box<dyn Run>);

#[wasm_bindgen]
impl WatchedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<AnyPuzzle>, strategy: &str, seed: u32) -> Result<Self, JsError> {
        scene::watch(&from_js(&puzzle)?, strategy, seed.into()).map(Self).map_err(refuse)
    }

    pub fn update(
        &mut self,
        step: f64,
        playing: bool,
        seconds: f64,
    ) -> Result<Ts<RunReport>, JsError> {
        to_js(&self.0.update(step as u64, playing, seconds))
    }
}
