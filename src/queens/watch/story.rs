//! What a learner is told about a run.

use super::sentences::opening;
use crate::queens::solver::Engine;
use crate::queens::{Ending, Event, Outcome, Solver, Strategy};
use crate::search::{self, Axis, Narrated, StepKind};

impl Solver {
    /// The queens on the board, those that wait for a move, and the moves or backtracks so far.
    fn tally(&self) -> [f64; 3] {
        let (placed, waiting, revisions) = match &self.engine {
            Engine::Setup(_) => (0, 0, 0),
            Engine::Formula(formula) => (formula.queen_count(), 0, 0),
            Engine::Repair(repair) => (repair.queen_count(), repair.conflicts(), repair.moves),
            Engine::Backtracking(search) => (search.queen_count(), 0, search.retreats),
            Engine::Exact(search) => (search.queen_count(), 0, search.retreats()),
        };
        [(placed + self.puzzle.queens().len()) as f64, waiting as f64, revisions as f64]
    }
}

impl Narrated for Solver {
    fn max_checkpoints(&self) -> usize {
        // The exact search holds about 24 bytes for each square; this keeps it to 64 MB in all.
        let clones = (64 << 20) / (24 * u64::from(self.puzzle.n()).pow(2));
        match self.settings.strategy {
            Strategy::Exact | Strategy::Auto => clones.clamp(32, 512) as usize,
            _ => 512,
        }
    }

    fn describe(&self, event: Option<&Event>) -> String {
        event.map_or_else(
            || opening(self.settings.strategy).to_owned(),
            |&event| self.sentence(event),
        )
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        self.code()
    }

    fn line(&self, event: Option<&Event>) -> usize {
        event.map_or(0, |&event| self.line_of(event))
    }

    #[inline]
    fn kind(&self, event: &Event) -> StepKind {
        match event {
            Event::Tried(_) | Event::Guessed { .. } => StepKind::Guess,
            Event::Stuck { has_tried: false, .. } | Event::DeadEnd(_) => StepKind::DeadEnd,
            Event::Retreated(_) | Event::Refuted { .. } => StepKind::Backtrack,
            Event::Restarted => StepKind::Restart,
            Event::Moved { attacked: 0, .. } => StepKind::Improvement,
            Event::Ended(Ending::Solved) => StepKind::Solution,
            _ => StepKind::Plain,
        }
    }

    fn branches(&self) -> bool {
        matches!(self.active_strategy(), Strategy::Backtracking | Strategy::Exact)
    }

    fn guess_label(&self, event: &Event) -> String {
        event.square().map(|at| format!("R{}C{}", at.row + 1, at.column + 1)).unwrap_or_default()
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        let [placed, waiting, revisions] = self.tally();
        let placed = ("Queens placed", placed);
        let waiting = ("Waiting to move", waiting);
        match self.settings.strategy {
            Strategy::Formula => vec![placed],
            Strategy::Repair => vec![placed, waiting, ("Moves", revisions)],
            Strategy::Backtracking | Strategy::Exact => vec![placed, ("Backtracks", revisions)],
            Strategy::Auto => vec![placed, waiting, ("Moves or backtracks", revisions)],
        }
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        let [placed, waiting, _] = self.tally();
        let unsolved = f64::from(self.puzzle.n()) - placed + waiting;
        let mut series = vec![("Unsolved rows", unsolved)];
        if matches!(self.settings.strategy, Strategy::Repair | Strategy::Auto) {
            let fewest = match &self.engine {
                Engine::Repair(repair) => unsolved - repair.setback() as f64,
                Engine::Setup(_) => unsolved,
                _ => f64::NAN,
            };
            series.push(("Fewest so far", fewest));
        }
        series
    }

    fn axis(&self) -> Axis {
        // Beside the hundreds of rows at the start, the last few would not show.
        Axis { label: "Unsolved rows", log: self.puzzle.n() > 40 }
    }

    fn work_unit(&self) -> &'static str {
        "squares examined"
    }

    fn outcome_for_race(&self) -> search::Outcome {
        match self.outcome() {
            Outcome::GaveUp(_) => search::Outcome::GaveUp,
            Outcome::Solved(_) | Outcome::NoSolution(_) => search::Outcome::Answered,
        }
    }
}
