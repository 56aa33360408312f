//! What the board shows of a watched solver.

use super::{SumdokuSpotlight, listed};
use crate::api::page::scene::Scene;
use crate::api::page::watch::{Run, run_of};
use crate::api::plan::sumdoku_strategy;
use crate::api::wire::SumdokuPuzzle;
use crate::sumdoku::EDGES;
use crate::sumdoku::backtracking::{self, Backtracker, Obstacle};
use crate::sumdoku::deduction::{self, Deducer};
use crate::sumdoku::logic::{Cells, Digits, Effect, Spotlight};
use crate::sumdoku::solver::Strategy;
use serde::Serialize;

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SumdokuScene {
    pub digits: Vec<u8>,
    /// Empty for a solver that keeps none.
    pub candidates: Vec<u16>,
    /// The digits that this step ruled out in the spotlight's targets.
    pub struck: u16,
    pub guessed: Vec<usize>,
    pub spotlight: SumdokuSpotlight,
    pub dead_end: bool,
}

pub fn watch(puzzle: &SumdokuPuzzle, strategy: &str) -> Result<Box<dyn Run>, String> {
    let puzzle = puzzle.validate()?;
    match sumdoku_strategy(strategy).map_err(|error| error.to_string())? {
        Strategy::Deduction => Ok(run_of(Deducer::new(&puzzle), deduction_scene)),
        Strategy::Backtracking => Ok(run_of(Backtracker::new(&puzzle), backtracking_scene)),
        Strategy::Fast => Err("the fast solver has no steps to watch".to_owned()),
    }
}

fn on_cell(cell: usize) -> Spotlight {
    Spotlight { targets: Cells::only(cell), ..Spotlight::default() }
}

fn deduction_scene(search: &Deducer, step: Option<&deduction::Step>) -> Scene {
    use deduction::Step;
    let board = search.board();
    let (spotlight, effect) = match step {
        Some(Step::Deduced(deduction)) => (deduction.spotlight(board), Some(deduction.effect)),
        Some(&(Step::Guessed { cell, .. } | Step::Retracted { cell, .. })) => (on_cell(cell), None),
        _ => (Spotlight::default(), None),
    };
    let struck = match (step, effect) {
        (Some(&Step::Retracted { digit, .. }), _) => Digits::only(digit),
        (_, Some(Effect::Remove { digits, .. })) => digits,
        _ => Digits::NONE,
    };
    Scene::Sumdoku(SumdokuScene {
        digits: board.digits().to_vec(),
        candidates: Cells::ALL.iter().map(|cell| board.candidates(cell).0).collect(),
        struck: struck.0,
        guessed: listed(search.guessed()),
        spotlight: spotlight.into(),
        dead_end: effect == Some(Effect::DeadEnd),
    })
}

fn backtracking_scene(search: &Backtracker, step: Option<&backtracking::Step>) -> Scene {
    use backtracking::Step;
    let mut spotlight = match step {
        Some(&(Step::Placed { cell, .. } | Step::Stuck { cell, .. })) => on_cell(cell),
        _ => Spotlight::default(),
    };
    match step.and_then(|step| search.obstacle(step)) {
        Some((digit, Obstacle::Unit(unit))) => {
            let holds = |&cell: &usize| search.digits()[cell] == digit;
            spotlight.causes = Cells::of(unit).iter().filter(holds).collect();
            spotlight.units.push(unit);
        }
        Some((_, Obstacle::Edge(edge))) => {
            spotlight.causes = Cells::from_iter(EDGES[edge]) - spotlight.targets;
            spotlight.edges.push(edge);
        }
        None => {}
    }
    Scene::Sumdoku(SumdokuScene {
        digits: search.digits().to_vec(),
        spotlight: spotlight.into(),
        dead_end: matches!(step, Some(Step::Stuck { .. })),
        ..SumdokuScene::default()
    })
}
