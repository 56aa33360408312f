use super::{from_js, refuse, to_js};
use crate::registry::AnyPuzzle;
use crate::registry::{self, Scene};
use crate::search::run::{Run, RunReport};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct WatchedRun(Box<dyn Run<Scene>>);

#[wasm_bindgen]
impl WatchedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<AnyPuzzle>, strategy: &str, seed: u32) -> Result<Self, JsError> {
        registry::watch(&from_js(&puzzle)?, strategy, seed.into()).map(Self).map_err(refuse)
    }

    pub fn update(
        &mut self,
        step: f64,
        playing: bool,
        seconds: f64,
    ) -> Result<Ts<RunReport<Scene>>, JsError> {
        to_js(&self.0.update(step as u64, playing, seconds))
    }
}
