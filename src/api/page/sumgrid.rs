//! Sum-grid in the page.

use super::scene::Scene;
use super::watch::{Run, run_of};
use crate::api::wire::SumgridPuzzle;
use crate::sumgrid::{Settings, Solver, Strategy};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridScene {
    pub placement: Vec<Option<usize>>,
    pub moved: Vec<usize>,
    pub stage: String,
}

pub fn watch(puzzle: &SumgridPuzzle, strategy: &str, seed: u64) -> Result<Box<dyn Run>, String> {
    let strategy = if strategy == "annealing" { Strategy::Annealing } else { Strategy::Optimiser };
    let solver =
        Solver::new(&puzzle.validate()?, &Settings { strategy, seed, ..Settings::default() });
    Ok(run_of(solver, |solver, event| {
        Scene::Sumgrid(SumgridScene {
            placement: solver.current(),
            moved: event.map(|event| solver.moved(event)).unwrap_or_default(),
            stage: solver.stage().to_owned(),
        })
    }))
}
