//! What a learner is told about a search.

use super::sentences::introduction;
use crate::queens::solver::Method;
use crate::queens::{Answer, Ending, Event, Solver, Square, Strategy};
use crate::search::{Axis, MAX_CHECKPOINTS, Narrated, SearchResult, StepKind};

impl Solver {
    /// The queens on the board, those that wait for a move, and the moves or backtracks so far.
    fn tally(&self) -> [f64; 3] {
        let (placed, waiting, revisions) = match &self.method {
            Method::Setup(_) => (0, 0, 0),
            Method::Formula(formula) => (formula.queen_count(), 0, 0),
            Method::Repair(repair) => (repair.queen_count(), repair.conflicts(), repair.moves),
            Method::Backtracking(search) => (search.queen_count(), 0, search.retreats),
            Method::Exact(search) => (search.queen_count(), 0, search.retreats()),
        };
        [(placed + self.puzzle.queens().len()) as f64, waiting as f64, revisions as f64]
    }
}

pub(super) fn square_label(square: Square) -> String {
    format!("R{}C{}", square.row + 1, square.column + 1)
}

pub(super) fn axis(n: u32) -> Axis {
    // On a larger board, the last few rows would not show beside the many at the start.
    const LARGEST_LINEAR: u32 = 40;
    Axis { label: "Unsolved rows", log: n > LARGEST_LINEAR }
}

impl Narrated for Solver {
    fn max_checkpoints(&self) -> usize {
        const MOST_BYTES: u64 = 64 << 20;
        const EXACT_BYTES_PER_SQUARE: u64 = 24;
        const FEWEST_CHECKPOINTS: u64 = 32;
        let clones = MOST_BYTES / (EXACT_BYTES_PER_SQUARE * u64::from(self.puzzle.n()).pow(2));
        match self.settings.strategy {
            Strategy::Exact | Strategy::Auto => {
                clones.clamp(FEWEST_CHECKPOINTS, MAX_CHECKPOINTS as u64) as usize
            }
            Strategy::Formula | Strategy::Repair | Strategy::Backtracking => MAX_CHECKPOINTS,
        }
    }

    fn describe(&self, event: Option<&Event>) -> String {
        event.map_or_else(
            || introduction(self.settings.strategy).to_owned(),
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

    fn placements(&self, event: Option<&Event>) -> u64 {
        match event {
            Some(Event::Moved { from, to, .. } | Event::Drawn { from, to, .. }) => {
                (from != to).into()
            }
            Some(Event::Retreated(_) | Event::Refuted { .. }) => 0,
            Some(event) => event.square().is_some().into(),
            None => self.placed().len().saturating_sub(self.puzzle.queens().len()) as u64,
        }
    }

    fn branches(&self) -> bool {
        match self.active_strategy() {
            Strategy::Backtracking | Strategy::Exact => true,
            Strategy::Auto | Strategy::Formula | Strategy::Repair => false,
        }
    }

    fn guess_label(&self, event: &Event) -> String {
        event.square().map(square_label).unwrap_or_default()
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
            let fewest = match &self.method {
                Method::Repair(repair) => unsolved - repair.setback() as f64,
                Method::Setup(_) => unsolved,
                _ => f64::NAN,
            };
            series.push(("Fewest so far", fewest));
        }
        series
    }

    fn axis(&self) -> Axis {
        axis(self.puzzle.n())
    }

    fn work_unit(&self) -> &'static str {
        match self.settings.strategy {
            Strategy::Backtracking | Strategy::Formula => "squares examined",
            Strategy::Repair | Strategy::Exact | Strategy::Auto => "units of work",
        }
    }

    fn result(&self) -> SearchResult {
        match self.answer() {
            Answer::GaveUp(_) => SearchResult::GaveUp,
            Answer::Solved(_) | Answer::NoSolution(_) => SearchResult::Answered,
        }
    }
}
