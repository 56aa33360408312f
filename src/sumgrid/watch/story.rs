//! What a learner is told about a search.

use crate::number::brief;
use crate::search::{Axis, Narrated, SearchResult, StepKind};
use crate::sumgrid::solver::exact::{self, Action, Step};
use crate::sumgrid::solver::{Event, Method, Solver};

const BEST: &str = "Best error";
const BOUND: &str = "Lower bound";
const TEMPERATURE: &str = "Temperature";

impl Narrated for Solver {
    const IS_DEPTH_PROGRESS: bool = false;

    // A sweep or a packing holds up to a few megabytes.
    fn max_checkpoints(&self) -> usize {
        48
    }

    fn describe(&self, event: Option<&Event>) -> String {
        event.map_or_else(|| self.describe_start(), |event| self.describe_step(event))
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        self.code()
    }

    fn line(&self, event: Option<&Event>) -> usize {
        event.map_or(0, |event| self.line_of(event))
    }

    fn kind(&self, event: &Event) -> StepKind {
        match event {
            Event::Explored(step) => match step.action {
                Action::Placed => StepKind::Guess,
                Action::Filled { is_best: true } => StepKind::Improvement,
                Action::Pruned | Action::Filled { .. } => StepKind::DeadEnd,
                Action::TakenBack => StepKind::Backtrack,
            },
            Event::Swapped { is_best: true, .. } | Event::Compared { is_best: true, .. } => {
                StepKind::Improvement
            }
            Event::Passed { is_stuck: true, .. } => StepKind::DeadEnd,
            // A sweep that fails is no part of the exact search's tree.
            Event::Compared { error: None, .. } if !self.branches() => StepKind::DeadEnd,
            _ => StepKind::Plain,
        }
    }

    fn placements(&self, event: Option<&Event>) -> u64 {
        match event {
            Some(Event::Explored(Step { action: Action::TakenBack, .. })) => 0,
            Some(event) => self.moved(event).len() as u64,
            None => self.model.slot_count() as u64,
        }
    }

    fn branches(&self) -> bool {
        matches!(self.method, Method::Optimiser(_)) && self.model.slot_count() <= exact::MOST_SLOTS
    }

    fn guess_label(&self, event: &Event) -> String {
        let Event::Explored(Step { slot, rank, .. }) = *event else { return String::new() };
        format!("{}={}", self.cell_name(slot), brief(self.value(rank)))
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        // The current error is left out, since the page shows it under the board.
        let (limit, effort) = match &self.method {
            Method::Optimiser(it) => (BOUND, ("Grids tried", it.iterations.into())),
            Method::Annealing(it) => (TEMPERATURE, ("Swaps made", it.grid.swaps as f64)),
            Method::HillClimbing(it) => (BOUND, ("Swaps made", it.grid.swaps as f64)),
        };
        let charted = self.chart().into_iter().filter(|&(name, _)| name == BEST || name == limit);
        charted.chain([effort]).collect()
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        let real = |error: i64| self.model.real(error as f64);
        let best = real(self.findings.best.error);
        let is_met = self.is_bound_met() && self.model.is_complete;
        let mut series = vec![
            (BEST, best),
            ("Current error", real(self.current_error())),
            (BOUND, if is_met { best } else { self.bound() }),
        ];
        match self.method {
            Method::Annealing(_) | Method::Optimiser(_) => {
                series.push((TEMPERATURE, self.temperature().unwrap_or(f64::NAN)));
            }
            Method::HillClimbing(_) => {}
        }
        series
    }

    fn axis(&self) -> Axis {
        Axis { label: "Error", log: true }
    }

    fn work_unit(&self) -> &'static str {
        "moves weighed"
    }

    fn result(&self) -> SearchResult {
        SearchResult::Error(self.answer().error)
    }
}
