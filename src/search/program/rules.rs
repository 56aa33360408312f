//! What a puzzle tells the reader and the player of a program's steps.

use crate::search::guide::{Highlight, Watchable};
use crate::search::{Axis, SearchResult};
use std::rc::Rc;

pub const FAULTY: Highlight = Highlight { swatch: "faulty", label: "Breaks a rule" };

/// The value in each place of an answer: a row of N-Queens, or a cell.
pub type Position = [Option<f64>];

/// What one step did to one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub place: usize,
    pub from: Option<f64>,
    pub to: Option<f64>,
}

impl Change {
    /// The change as a sentence, for a place that is a cell. `written` prints a value.
    pub fn in_cell(self, cell: &str, written: impl Fn(f64) -> String) -> String {
        match (self.from.map(&written), self.to.map(&written)) {
            (Some(from), Some(to)) => format!("{cell} changes from {from} to {to}."),
            (None, Some(to)) => format!("{cell} takes {to}."),
            (from, None) => format!("The {} in {cell} is erased.", from.unwrap_or_default()),
        }
    }
}

/// One case, as far as a program's steps need it.
pub trait Rules {
    /// The position before the first step, which holds what the puzzle gives.
    fn start(&self) -> Vec<Option<f64>>;

    /// What a place is: "row" or "cell".
    fn place_noun(&self) -> &'static str;

    /// What is counted when a place gets a value: "queens placed".
    fn placement_unit(&self) -> &'static str;

    /// Reads any word but `.`. The error completes "expected …".
    fn value(&self, word: &str) -> Result<Option<f64>, String>;

    /// How far from the goal a position is, or `None` if it cannot be compared with others. It is
    /// asked at every step.
    fn distance(&self, position: &Position) -> Option<f64>;

    /// The first broken rule, as a sentence without capital or full stop.
    fn fault(&self, position: &Position) -> Option<String>;

    /// Whether the goal is a low error, and not a solution. Only a position that breaks no rule
    /// can then be the best.
    fn is_scored(&self) -> bool {
        false
    }

    /// How a program did whose best position is full and breaks no rule.
    fn result(&self, _best: &Position) -> SearchResult {
        SearchResult::Answered
    }

    fn describe(&self, change: Change) -> String;

    /// A value in its place in a few characters, for the search tree.
    fn label(&self, place: usize, value: f64) -> String;

    /// As [`Narrated::chart`](crate::search::Narrated::chart).
    fn chart(&self, position: &Position, best: Option<&Position>) -> Vec<(&'static str, f64)>;

    fn axis(&self) -> Axis;

    fn key(&self) -> Vec<Highlight>;
}

/// Rules that also draw a position, and the changes that led to it.
pub trait Drawn<Scene>: Rules {
    fn scene(&self, position: &Position, changes: &[Change]) -> Scene;
}

/// A puzzle on which a program can be watched.
pub trait Showable: Watchable {
    fn rules<Scene: From<Self::Scene>>(&self) -> Result<Rc<dyn Drawn<Scene>>, String>;

    /// The puzzle whose answer has this many places, if that alone tells which it is.
    fn with_places(&self, _count: usize) -> Option<Self> {
        None
    }
}
