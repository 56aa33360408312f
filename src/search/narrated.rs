//! What a search tells a learner about itself.

use super::Search;
use serde::Serialize;

/// How many clones a timeline keeps, unless its search asks for fewer.
pub const MAX_CHECKPOINTS: usize = 512;

/// What a step means to the search tree and to the jumps along the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StepKind {
    Plain,
    /// A choice that may be taken back: a new node below the current one.
    Guess,
    /// The search is stuck. In a tree, the current node is marked.
    DeadEnd,
    /// The latest guess is taken back.
    Backtrack,
    /// All guesses are taken back.
    Restart,
    /// The search came closer to its goal.
    Improvement,
    /// The last step of a search that found a solution.
    Solution,
}

/// How a finished search did, for judging a race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SearchResult {
    /// It found a solution, or proved that there is none.
    Answered,
    /// It minimised an error down to this.
    Error(f64),
    GaveUp,
}

/// The chart's vertical axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Axis {
    pub label: &'static str,
    pub log: bool,
}

/// A search that can explain itself to a learner. Its last event states the result.
///
/// A method that takes an event is called with the search paused right after that event, and
/// `None` stands for the start.
pub trait Narrated: Search {
    /// Whether a guess deeper than any before it counts as an improvement.
    const IS_DEPTH_PROGRESS: bool = true;

    /// How many clones a timeline may keep. A search with a large state asks for fewer.
    fn max_checkpoints(&self) -> usize {
        MAX_CHECKPOINTS
    }

    /// One sentence on what just happened and why.
    fn describe(&self, event: Option<&Self::Event>) -> String;

    /// About ten lines of at most 52 characters, indented by two spaces a level. Some event must
    /// light each of them.
    fn pseudo_code(&self) -> &'static [&'static str];

    /// The running line of [`Narrated::pseudo_code`], counted from 0.
    fn line(&self, event: Option<&Self::Event>) -> usize;

    /// Called at every step, so it must be cheap.
    fn kind(&self, event: &Self::Event) -> StepKind;

    /// All that a step does, in order. A program's step can take back guesses and make another.
    #[inline]
    fn kinds(&self, event: &Self::Event) -> impl Iterator<Item = StepKind> {
        std::iter::once(self.kind(event))
    }

    /// How many values the step put on the board or, at the start, the search has put there. A race
    /// with a program compares these, and not work.
    fn placements(&self, event: Option<&Self::Event>) -> u64 {
        event.is_some_and(|event| self.kind(event) == StepKind::Guess).into()
    }

    /// For a program, which has no pseudo-code: the line of its source, counted from 1.
    fn source_line(&self, _event: &Self::Event) -> Option<u32> {
        None
    }

    /// Whether its guesses and backtracks make a tree.
    fn branches(&self) -> bool {
        false
    }

    /// A guess in a few characters, such as "R2C5=4". The event may lie far in the past.
    fn guess_label(&self, _event: &Self::Event) -> String {
        String::new()
    }

    /// Labelled live figures, the same labels at every step.
    fn counters(&self) -> Vec<(&'static str, f64)>;

    /// The labelled figures to chart on one axis, the same labels at every step. A race charts
    /// only the first, which must therefore mean the same for all strategies of a puzzle. NaN
    /// stands for a figure that does not apply just now.
    fn chart(&self) -> Vec<(&'static str, f64)>;

    fn axis(&self) -> Axis;

    /// What a unit of [`Search::work`] is, in the plural: "squares examined". Races compare
    /// work, so a unit must cost about the same in all strategies of a puzzle.
    fn work_unit(&self) -> &'static str;

    /// Asked only once the search is finished.
    fn result(&self) -> SearchResult {
        SearchResult::Answered
    }
}
