//! The strategies that can be watched, and what the board shows of them.

mod highlights;
mod program;
mod pseudo_code;
mod sentences;
mod story;

use super::data::QueensData;
use super::options::STRATEGIES;
use super::play::page::{MAX_DRAWN, QueensThreats, numbers, threats};
use super::{Event, Puzzle, Settings, Solver, Strategy};
use crate::options::guide_of;
use crate::search::guide::{GrowthPlan, Guide, Highlight, StrategyGuide, WatchSettings, Watchable};
use crate::search::replay::{Replay, replay_of};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueensScene {
    pub queens: Vec<u32>,
    pub threats: QueensThreats,
    /// The square that a queen has just taken or left.
    pub current: Option<u32>,
    /// The squares that the step is about.
    pub focus: Vec<u32>,
    /// Whether `focus` is a row or column with no square left.
    pub dead_end: bool,
    /// Squares that look safe, but were tried and failed.
    pub tried: Vec<u32>,
}

const CURRENT: Highlight = Highlight { swatch: "queens-current", label: "This step" };
const INVOLVED: Highlight = Highlight { swatch: "queens-focus", label: "Also involved" };
const ATTACKED: Highlight = Highlight { swatch: "queens-attacked", label: "Attackers" };
const TRIED: Highlight = Highlight { swatch: "queens-tried", label: "Tried, failed" };
const DEAD_END: Highlight = Highlight { swatch: "queens-dead-end", label: "No square left" };
const CONFLICT: Highlight = Highlight { swatch: "queens-conflict", label: "Conflict" };

/// With more free rows than this, backtracking can take longer than anyone would watch.
const MOST_ROWS_FOR_BACKTRACKING: usize = 15;
/// With no more free rows than this, the exact search never draws a random number.
const MOST_ROWS_WITHOUT_CHANCE: usize = 16;
/// The exact search needs about 85 million on the largest empty board that is drawn.
const GROWTH_BUDGET: u64 = 100_000_000;

fn drawn(puzzle: &QueensData) -> Result<Puzzle, String> {
    if puzzle.n > MAX_DRAWN {
        return Err(format!(
            "Watch needs a board, and boards go up to {MAX_DRAWN}×{MAX_DRAWN}. Contest gives this \
             answer as text."
        ));
    }
    puzzle.validate()
}

fn work_note(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtracking => "Each square that is tested for a queen counts 1.",
        Strategy::Formula => "Each row's one square counts 1.",
        Strategy::Repair => {
            "A square tested counts 1, starting to scan a row or column 8, and setting up about 2N."
        }
        Strategy::Exact => {
            "Listing the open squares first counts 9 for each; then a step counts the tallies it updates."
        }
        Strategy::Auto => "Work is counted as by the strategy that is running.",
    }
}

fn strategies(puzzle: &Puzzle) -> Vec<StrategyGuide> {
    let free_rows = (puzzle.n() as usize).saturating_sub(puzzle.queens().len());
    let guide = |strategy, key: &[Highlight]| StrategyGuide {
        key: key.to_vec(),
        work_note: work_note(strategy),
        ..guide_of(STRATEGIES, strategy)
    };
    let backtracking = guide(Strategy::Backtracking, &[CURRENT, ATTACKED, TRIED, DEAD_END]);
    let repair = guide(Strategy::Repair, &[CURRENT, INVOLVED, ATTACKED, CONFLICT]);
    let mut exact = guide(Strategy::Exact, &backtracking.key);
    exact.seeded = free_rows > MOST_ROWS_WITHOUT_CHANCE;
    let formula = guide(Strategy::Formula, &[CURRENT, ATTACKED]);
    // It only chooses among the others, so it has nothing of its own to show.
    let mut auto = guide(Strategy::Auto, &[CURRENT, INVOLVED, ATTACKED, CONFLICT, TRIED, DEAD_END]);
    auto.is_hidden = true;
    auto.seeded = !puzzle.is_empty();
    let mut all = vec![backtracking, repair, exact, formula, auto];
    if free_rows > MOST_ROWS_FOR_BACKTRACKING {
        all.swap(0, 1);
    }
    all
}

fn scene(solver: &Solver, event: Option<&Event>) -> QueensScene {
    let n = solver.puzzle.n();
    let queens = solver.placed();
    QueensScene {
        threats: threats(n, &queens),
        queens: numbers(n, queens),
        current: numbers(n, event.and_then(Event::square)).pop(),
        focus: numbers(n, event.map(|event| solver.focus(event)).unwrap_or_default()),
        dead_end: event.and_then(Event::closed_unit).is_some(),
        tried: numbers(n, solver.tried()),
    }
}

impl Watchable for QueensData {
    type Scene = QueensScene;

    fn guide(&self) -> Result<Guide, String> {
        let growth = GrowthPlan {
            size_label: "N",
            size: self.n,
            sizes: (4..=MAX_DRAWN).collect(),
            strategies: vec!["backtracking", "exact", "repair", "formula"],
            budget: GROWTH_BUDGET,
        };
        Ok(Guide { strategies: strategies(&drawn(self)?), growth: Some(growth) })
    }

    fn watch<Scene: From<QueensScene> + 'static>(
        &self,
        strategy: &str,
        settings: WatchSettings,
    ) -> Result<Box<dyn Replay<Scene>>, String> {
        let strategy = strategy.parse::<Strategy>().map_err(|error| error.to_string())?;
        let settings = Settings { strategy, seed: settings.seed.into(), ..Settings::default() };
        Ok(replay_of(Solver::new(&drawn(self)?, &settings).with_board_read(), scene))
    }

    fn at_size(&self, n: u32) -> Option<Self> {
        Some(Self { n, queens: Vec::new(), blocked: Vec::new() })
    }
}
