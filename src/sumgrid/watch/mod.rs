//! What the board shows of a watched solver.

use super::play::page::{SumgridScore, placed};
use super::wire::SumgridPuzzle;
use super::{Settings, Solver, Strategy};
use crate::search::guide::{Guide, RunSettings, StrategyGuide, Watchable};
use crate::search::run::{Run, run_of};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridScene {
    pub placed: Vec<i32>,
    /// The cells that the latest step changed.
    pub moved: Vec<usize>,
    pub stage: String,
    pub score: SumgridScore,
}

impl Watchable for SumgridPuzzle {
    type Scene = SumgridScene;

    fn guide(&self) -> Result<Guide, String> {
        let strategies = [("optimiser", "Optimiser"), ("annealing", "Plain annealing")]
            .map(|(id, label)| StrategyGuide { id, label, seeded: true, ..Default::default() });
        Ok(Guide { strategies: strategies.into(), growth: None })
    }

    fn watch<Scene: From<SumgridScene> + 'static>(
        &self,
        strategy: &str,
        settings: RunSettings,
    ) -> Result<Box<dyn Run<Scene>>, String> {
        watch(self, strategy, settings.seed.into())
    }
}

fn watch<Scene: From<SumgridScene>>(
    puzzle: &SumgridPuzzle,
    strategy: &str,
    seed: u64,
) -> Result<Box<dyn Run<Scene>>, String> {
    let strategy = strategy.parse::<Strategy>().map_err(|error| error.to_string())?;
    let puzzle = puzzle.validate()?;
    let solver = Solver::new(&puzzle, &Settings { strategy, seed, ..Settings::default() });
    Ok(run_of(solver, move |solver, event| {
        let placement = solver.current();
        SumgridScene {
            placed: placed(&placement),
            moved: event.map(|event| solver.moved(event)).unwrap_or_default(),
            stage: solver.stage().to_owned(),
            score: SumgridScore::of_placement(&puzzle, &placement),
        }
    }))
}
