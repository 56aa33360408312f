//! Each strategy's pseudo-code, and the line that each step runs.
//!
//! Every listing ends with the same three lines: no solution, giving up, and solved.

use crate::queens::solver::Method;
use crate::queens::{Ending, Event, Solver, Strategy};

const BACKTRACKING: &[&str] = &[
    "start in the top row, then repeat:",
    "  put a queen on the row's first safe square",
    "  if the row has no safe square: dead end",
    "    take back the queen in the row above",
    "    put her on that row's next safe square",
    "    if there is none: go back another row",
    "    if there is no row above: no solution",
    "  if the budget is spent: give up",
    "until every row has a queen: solved",
];

const REPAIR: &[&str] = &[
    "for each row, from the top:",
    "  put a queen on a random safe square",
    "  if none turns up: accept a conflict",
    "repeat: move a queen in conflict to a safe square",
    "  if there is none: take one that displaces few",
    "  now and then: give an empty column a queen",
    "  if the board cannot be filled: no solution",
    "  if the budget is spent: give up",
    "until no queen is in conflict: solved",
];

const EXACT: &[&str] = &[
    "list every open square, then repeat:",
    "  if a row or column has one left: take it",
    "  else guess a square where few are left",
    "  if a row or column has none left: dead end",
    "    undo the last guess, and rule its square out",
    "    after many dead ends: undo all, start afresh",
    "    if there is no guess to undo: no solution",
    "  if the board is too much work: give up",
    "until every row has a queen: solved",
];

const FORMULA: &[&str] = &[
    "evens = 2, 4, 6, … and odds = 1, 3, 5, … up to N",
    "if N mod 6 = 2: odds = 3, 1, 7, 9, 11, …, 5",
    "if N mod 6 = 3: evens = 4, 6, 8, …, 2",
    "if N mod 6 = 3: odds = 5, 7, 9, …, 1, 3",
    "row by row, take the next column of the evens",
    "  and, once they are used up, of the odds",
    "  if the board cannot be filled: no solution",
    "  if a given queen or block is in the way: give up",
    "until every row has a queen: solved",
];

impl Solver {
    /// The strategy at work, which for `Auto` changes during the run.
    pub(super) fn active_strategy(&self) -> Strategy {
        match (self.settings.strategy, &self.method) {
            (Strategy::Auto, Method::Exact(_)) => Strategy::Exact,
            (Strategy::Auto, _) => Strategy::Repair,
            (strategy, _) => strategy,
        }
    }

    pub(super) fn code(&self) -> &'static [&'static str] {
        match self.active_strategy() {
            Strategy::Backtracking => BACKTRACKING,
            Strategy::Repair | Strategy::Auto => REPAIR,
            Strategy::Exact => EXACT,
            Strategy::Formula => FORMULA,
        }
    }

    pub(super) fn line_of(&self, event: Event) -> usize {
        let last = self.code().len() - 1;
        match event {
            Event::RepairStalled | Event::RepairResumed => 0,

            Event::Tried(to) if self.is_retry(to) => 4,
            Event::Tried(_) => 1,
            Event::Stuck { has_tried: false, .. } => 2,
            Event::Retreated(_) => 3,
            Event::Stuck { .. } => 5,

            Event::Scattered { safe: true, .. } => 1,
            Event::Scattered { .. } => 2,
            Event::Moved { attacked: 0, .. } => 3,
            Event::Moved { .. } => 4,
            Event::Drawn { .. } => 5,

            Event::Forced { .. } => 1,
            Event::Guessed { .. } => 2,
            Event::DeadEnd(_) => 3,
            Event::Refuted { .. } => 4,
            Event::Restarted => 5,

            Event::Computed(to) => match (self.puzzle.n() % 6, to.column + 1) {
                (2, 1 | 3 | 5) => 1,
                (3, 2) => 2,
                (3, 1 | 3) => 3,
                (_, column) => 4 + column as usize % 2,
            },

            Event::Ended(Ending::NoSolution(_)) => last - 2,
            Event::Ended(Ending::GaveUp(_)) => last - 1,
            Event::Ended(Ending::Solved) => last,
        }
    }
}
