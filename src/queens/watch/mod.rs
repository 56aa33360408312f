//! What the board shows of a watched solver.

mod story;

use super::play::page::{MAX_DRAWN, QueensThreats, numbers, threats};
use super::wire::QueensPuzzle;
use super::{Settings, Solver, Strategy};
use crate::search::run::{Run, run_of};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensScene {
    pub queens: Vec<u32>,
    pub threats: QueensThreats,
    /// The squares that the step is about.
    pub focus: Vec<u32>,
}

pub fn watch<Scene: From<QueensScene>>(
    puzzle: &QueensPuzzle,
    strategy: &str,
    seed: u64,
) -> Result<Box<dyn Run<Scene>>, String> {
    let n = puzzle.n;
    if n > MAX_DRAWN {
        return Err(format!(
            "Watch needs a board, and boards go up to {MAX_DRAWN}×{MAX_DRAWN}. Solve gives this \
             answer as text."
        ));
    }
    let settings = Settings {
        strategy: strategy.parse::<Strategy>().map_err(|error| error.to_string())?,
        seed,
        ..Settings::default()
    };
    Ok(run_of(Solver::new(&puzzle.validate()?, &settings), move |solver, event| {
        let queens = solver.placed();
        QueensScene {
            threats: threats(n, &queens),
            queens: numbers(n, queens),
            focus: numbers(n, event.map(|event| solver.focus(event)).unwrap_or_default()),
        }
    }))
}
