//! The driver that all solvers share: a search that stops after any amount of work and resumes.
//!
//! A solver needs only this file and `clock`. The other modules serve Watch.

pub mod clock;
pub mod growth;
pub mod guide;
mod narrated;
pub mod playback;
pub mod program;
pub mod race;
pub mod replay;
pub mod timeline;
mod timer;
pub mod tree;

pub use narrated::{Axis, MAX_CHECKPOINTS, Narrated, SearchResult, StepKind};

/// A resumable, deterministic computation.
///
/// However the work is cut into budgets, and whether or not anybody watches, a search goes through
/// the same states and reports the same events, natively and in wasm. A clone is a checkpoint.
pub trait Search: Clone {
    /// One step that a person could be shown.
    type Event: Clone;

    /// Works until it is finished, `budget` more units of work are spent, or `observer` asks for a
    /// pause. Any budget above 0 makes headway. It may overrun the budget to end an indivisible
    /// piece of work, which must stay near a millisecond so that pause and cancel feel instant.
    fn advance<O: Observer<Self::Event>>(&mut self, budget: u64, observer: &mut O);

    fn is_finished(&self) -> bool;

    /// The work done so far, in this search's own unit.
    fn work(&self) -> u64;

    /// The share of the whole that is done, from 0 to 1, where that can be known.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Runs to the end, unwatched.
    fn finish(&mut self) {
        while !self.is_finished() {
            self.advance(u64::MAX, &mut Unwatched);
        }
    }
}

/// Listens to a search's steps.
pub trait Observer<E> {
    /// Called once the search's state shows the step. On `true` the search must return from
    /// `advance` before it changes anything else.
    #[must_use]
    fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool;
}

/// The observer that compiles away.
pub struct Unwatched;

impl<E> Observer<E> for Unwatched {
    #[inline(always)]
    fn wants_pause_after(&mut self, _: impl FnOnce() -> E) -> bool {
        false
    }
}

/// Records every event and never pauses.
impl<E> Observer<E> for Vec<E> {
    fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool {
        self.push(event());
        false
    }
}

/// Term `index`, from 1, of the Luby sequence 1, 1, 2, 1, 1, 2, 4, 1, …, which spaces a search's
/// restarts. It is unbounded, so that some attempt always gets to its end.
pub fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
