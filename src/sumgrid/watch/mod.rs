//! The strategies that can be watched, and what the board shows of them.

mod highlights;
mod program;
mod pseudo_code;
mod sentences;
mod story;

use super::data::SumgridData;
use super::options::STRATEGIES;
use super::play::page::{SumgridScore, placed};
use super::{Puzzle, Settings, Solver, Strategy};
use crate::options::guide_of;
use crate::search::Narrated;
use crate::search::guide::{Guide, Highlight, StrategyGuide, WatchSettings, Watchable};
use crate::search::replay::{Replay, replay_of};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridScene {
    pub placed: Vec<i32>,
    /// The cells that the latest step changed.
    pub moved: Vec<usize>,
    /// The cells that it thought of changing, and left.
    pub refused: Vec<usize>,
    /// The cells in which a program has a number that cannot stand there, each with that number.
    pub strays: Vec<(usize, f64)>,
    pub stage: String,
    pub score: SumgridScore,
}

const MOVED: Highlight = Highlight { swatch: "sumgrid-moved", label: "Changed in this step" };
const REFUSED: Highlight = Highlight { swatch: "sumgrid-refused", label: "Weighed, left as it is" };
const DEAD_END: Highlight = Highlight { label: "Dead end", ..REFUSED };

/// A 4×4 grid is solved long before ten million moves have cooled it at all, so it is watched on
/// coolings that start this short.
const SMALL_COOLING: u64 = 200;

fn work_note(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Optimiser => "A move weighed counts 1, and other work as moves of equal cost.",
        Strategy::Annealing => "Each swap that is weighed counts 1, whether or not it is made.",
        Strategy::HillClimbing => "A step weighs one cell against the list: 1 for each number.",
    }
}

fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.shape().side() <= 4
}

/// A grid with empty cells has no target of its own, so the board shows the solver's.
fn aim_for(score: &mut SumgridScore, target: f64) {
    let rise = target - std::mem::replace(&mut score.target, target);
    score.deviations.iter_mut().for_each(|deviation| *deviation -= rise);
    score.needs.iter_mut().flatten().for_each(|need| *need += rise);
}

impl Watchable for SumgridData {
    type Scene = SumgridScene;

    fn guide(&self) -> Result<Guide, String> {
        let guide = |strategy, key: &[Highlight]| StrategyGuide {
            key: key.to_vec(),
            work_note: work_note(strategy),
            ..guide_of(STRATEGIES, strategy)
        };
        let settings = Settings { strategy: Strategy::Annealing, ..Settings::default() };
        let puzzle = self.validate()?;
        let temperature = Solver::new(&puzzle, &settings).temperature();
        let has_tree = Solver::new(&puzzle, &Settings::default()).branches();
        let optimiser_key: &[_] = if has_tree { &[MOVED, DEAD_END] } else { &[MOVED] };
        let mut strategies = vec![
            guide(Strategy::Optimiser, optimiser_key),
            StrategyGuide { temperature, ..guide(Strategy::Annealing, &[MOVED, REFUSED]) },
            guide(Strategy::HillClimbing, &[MOVED, REFUSED]),
        ];
        // The optimiser can be done with a 4×4 grid in two steps, which shows nothing.
        if is_small(&puzzle) {
            strategies.swap(0, 1);
        }
        Ok(Guide { strategies, growth: None })
    }

    fn watch<Scene: From<SumgridScene> + 'static>(
        &self,
        strategy: &str,
        WatchSettings { seed, temperature }: WatchSettings,
    ) -> Result<Box<dyn Replay<Scene>>, String> {
        let strategy = strategy.parse::<Strategy>().map_err(|error| error.to_string())?;
        let puzzle = self.validate()?;
        let settings = Settings { strategy, seed: seed.into(), temperature, ..Settings::default() };
        let mut solver = Solver::new(&puzzle, &settings);
        if is_small(&puzzle) {
            solver = solver.cooled_over(SMALL_COOLING);
        }
        Ok(replay_of(solver, move |solver, event| {
            let placement = solver.current();
            let mut score = SumgridScore::of_placement(&puzzle, &placement);
            if let Some(aim) = solver.aim().filter(|_| score.holes > 0) {
                aim_for(&mut score, aim);
            }
            SumgridScene {
                placed: placed(&placement),
                moved: event.map(|event| solver.moved(event)).unwrap_or_default(),
                refused: event.map(|event| solver.refused(event)).unwrap_or_default(),
                strays: Vec::new(),
                stage: solver.stage().to_owned(),
                score,
            }
        }))
    }
}
