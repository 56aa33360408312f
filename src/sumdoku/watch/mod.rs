//! What the board shows of a watched solver.

mod backtracking_story;
mod deduction_story;
mod program;

use crate::options::guide_of;
use crate::search::Axis;
use crate::search::guide::{Guide, Highlight, StrategyGuide, WatchSettings, Watchable};
use crate::search::replay::{Replay, replay_of};
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::logic::{Cells, Digits, Effect, Spotlight};
use crate::sumdoku::options::STRATEGIES;
use crate::sumdoku::play::page::{SumdokuSpotlight, listed};
use crate::sumdoku::solver::backtracking::{self, Backtracker, Obstacle};
use crate::sumdoku::solver::deduction::{self, Deducer};
use crate::sumdoku::solver::{BACKTRACKING_BUDGET, Strategy};
use crate::sumdoku::{EDGES, Grid, SHAPE};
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
    /// The cells that break a rule, which only a program's can.
    pub faulty: Vec<usize>,
}

const TARGET: Highlight = Highlight { swatch: "sumdoku-target", label: "This step" };
const CAUSE: Highlight = Highlight { swatch: "sumdoku-cause", label: "The reason" };
const STRUCK: Highlight = Highlight { swatch: "sumdoku-struck", label: "Struck out" };
const GUESS: Highlight = Highlight { swatch: "sumdoku-guess", label: "A guess" };
const DEAD_END: Highlight = Highlight { swatch: "sumdoku-dead-end", label: "Dead end" };

/// What both strategies chart first, and count their work in.
const FILLED: &str = "Cells filled";
const AXIS: Axis = Axis { label: "Cells", log: false };
const WORK_UNIT: &str = "cells examined";

/// The last sentence of a search that has guessed.
const FIRST_SOLUTION: &str =
    "Small digits were tried first, so, read row by row, this is the smallest solution.";

fn filled(digits: &Grid) -> f64 {
    digits.iter().filter(|&&digit| digit != 0).count() as f64
}

fn guess_label(cell: usize, digit: u8) -> String {
    format!("{}={digit}", SHAPE.cell_name(cell))
}

impl Watchable for SumdokuData {
    type Scene = SumdokuScene;

    fn guide(&self) -> Result<Guide, String> {
        let deduction = StrategyGuide {
            key: vec![TARGET, CAUSE, STRUCK, GUESS, DEAD_END],
            work_note: "Each look at a cell counts 1, and at a row, column or box 9, even in vain.",
            ..guide_of(STRATEGIES, Strategy::Deduction)
        };
        let backtracking = StrategyGuide {
            key: vec![TARGET, CAUSE, DEAD_END],
            work_note: "Each visit to a cell counts 1, however many digits are tried there.",
            ..guide_of(STRATEGIES, Strategy::Backtracking)
        };
        Ok(Guide { strategies: vec![deduction, backtracking], growth: None })
    }

    fn watch<Scene: From<SumdokuScene> + 'static>(
        &self,
        strategy: &str,
        _: WatchSettings,
    ) -> Result<Box<dyn Replay<Scene>>, String> {
        let puzzle = self.validate()?;
        match strategy.parse::<Strategy>().map_err(|error| error.to_string())? {
            Strategy::Deduction => Ok(replay_of(Deducer::new(&puzzle), deduction_scene)),
            Strategy::Backtracking => {
                let search = Backtracker::new(&puzzle).with_budget(BACKTRACKING_BUDGET);
                Ok(replay_of(search, backtracking_scene))
            }
            Strategy::Fast => Err("The fast solver has no steps to watch.".to_owned()),
        }
    }
}

fn on_cell(cell: usize) -> Spotlight {
    Spotlight { targets: Cells::only(cell), ..Spotlight::default() }
}

fn deduction_scene(search: &Deducer, step: Option<&deduction::Event>) -> SumdokuScene {
    use deduction::Event;
    let board = search.board();
    let (spotlight, effect) = match step {
        Some(Event::Deduced(deduction)) => (deduction.spotlight(board), Some(deduction.effect)),
        Some(&(Event::Guessed { cell, .. } | Event::Retracted { cell, .. })) => {
            (on_cell(cell), None)
        }
        _ => (Spotlight::default(), None),
    };
    let struck = match (step, effect) {
        (Some(&Event::Retracted { digit, .. }), _) => Digits::only(digit),
        (_, Some(Effect::Remove { digits, .. })) => digits,
        _ => Digits::NONE,
    };
    SumdokuScene {
        digits: board.digits().to_vec(),
        candidates: Cells::ALL.iter().map(|cell| board.candidates(cell).0).collect(),
        struck: struck.0,
        guessed: listed(search.guessed()),
        spotlight: spotlight.into(),
        dead_end: effect == Some(Effect::DeadEnd),
        faulty: Vec::new(),
    }
}

fn backtracking_scene(search: &Backtracker, step: Option<&backtracking::Event>) -> SumdokuScene {
    use backtracking::Event;
    let mut spotlight = match step {
        Some(
            &(Event::Placed { cell, .. }
            | Event::Stuck { cell, .. }
            | Event::TakenBack { cell, .. }),
        ) => on_cell(cell),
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
    SumdokuScene {
        digits: search.digits().to_vec(),
        spotlight: spotlight.into(),
        dead_end: matches!(step, Some(Event::Stuck { .. })),
        ..SumdokuScene::default()
    }
}
