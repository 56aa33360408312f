//! What a learner is told about backtracking.

use super::{AXIS, FILLED, FIRST_SOLUTION, WORK_UNIT, filled, guess_label};
use crate::search::{Axis, Narrated, SearchResult, StepKind};
use crate::sumdoku::SHAPE;
use crate::sumdoku::logic::sum_text;
use crate::sumdoku::solver::backtracking::{Backtracker, Event, Obstacle};

const CODE: &[&str] = &[
    "start at the first empty cell, then repeat:",
    "  write the smallest digit that fits, move on",
    "  if no digit fits: dead end",
    "    erase the digit in the cell before",
    "    write the next larger digit that fits there",
    "    if there is none: go back another cell",
    "    if there is no cell before: no solution",
    "  if the budget is spent: give up",
    "until every cell is filled: solved",
];

impl Narrated for Backtracker {
    fn describe(&self, event: Option<&Event>) -> String {
        let Some(step) = event else {
            return "Backtracking fills the cells row by row with the smallest digit that fits so \
                    far. It never looks ahead."
                .into();
        };
        let is_whole_reason =
            matches!(*step, Event::Placed { digit, before, .. } if digit == before + 2);
        let lead = if is_whole_reason { "" } else { "for example, " };
        let reason = match self.obstacle(step) {
            Some((digit, Obstacle::Unit(unit))) => format!(" ({lead}{digit} is already in {unit})"),
            Some((digit, Obstacle::Edge(edge))) => {
                format!(
                    " ({lead}{digit} would break {})",
                    sum_text(edge, self.position().glyphs[edge])
                )
            }
            None => String::new(),
        };
        let name = |cell| SHAPE.cell_name(cell);
        match *step {
            Event::Placed { cell, digit, before: 0 } => {
                format!("{} takes {digit}, the smallest digit that fits{reason}.", name(cell))
            }
            Event::Placed { cell, digit, before } => {
                format!(
                    "{} tries {digit}, the next digit after {before} that fits{reason}.",
                    name(cell)
                )
            }
            Event::Stuck { cell, before: 0 } => {
                format!(
                    "Dead end: every digit from 1 to 9 breaks a rule in {}{reason}.",
                    name(cell)
                )
            }
            Event::Stuck { cell, .. } => format!(
                "Every digit that fits {} has been tried and failed, so the mistake lies earlier.",
                name(cell)
            ),
            Event::TakenBack { cell, digit } => {
                format!("The {digit} in {} leads nowhere, so it is erased.", name(cell))
            }
            Event::Solved => format!("Solved. {FIRST_SOLUTION}"),
            Event::Unsolvable => "Every choice has failed, so there is no solution.".into(),
            Event::GaveUp => {
                "Gave up: the budget of work is spent. A solution may still exist.".into()
            }
        }
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        CODE
    }

    fn line(&self, event: Option<&Event>) -> usize {
        match event {
            None => 0,
            Some(Event::Placed { before: 0, .. }) => 1,
            Some(Event::Stuck { before: 0, .. }) => 2,
            Some(Event::TakenBack { .. }) => 3,
            Some(Event::Placed { .. }) => 4,
            Some(Event::Stuck { .. }) => 5,
            Some(Event::Unsolvable) => 6,
            Some(Event::GaveUp) => 7,
            Some(Event::Solved) => 8,
        }
    }

    fn kind(&self, step: &Event) -> StepKind {
        match step {
            Event::Placed { .. } => StepKind::Guess,
            Event::Stuck { before: 0, .. } => StepKind::DeadEnd,
            Event::TakenBack { .. } => StepKind::Backtrack,
            Event::Solved => StepKind::Solution,
            Event::Stuck { .. } | Event::Unsolvable | Event::GaveUp => StepKind::Plain,
        }
    }

    fn branches(&self) -> bool {
        true
    }

    fn guess_label(&self, step: &Event) -> String {
        match *step {
            Event::Placed { cell, digit, .. } => guess_label(cell, digit),
            _ => String::new(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![(FILLED, filled(self.digits())), ("Backtracks", self.backtracks as f64)]
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![(FILLED, filled(self.digits()))]
    }

    fn axis(&self) -> Axis {
        AXIS
    }

    fn work_unit(&self) -> &'static str {
        WORK_UNIT
    }

    fn result(&self) -> SearchResult {
        if self.is_out_of_budget() { SearchResult::GaveUp } else { SearchResult::Answered }
    }
}
