//! Runs the exact search. Its steps are so short that it has a loop of its own, and reports to the
//! observer directly.

use super::{Optimiser, Phase};
use crate::search::Observer;
use crate::sumgrid::solver::model::Model;
use crate::sumgrid::solver::{Event, Findings};

impl Optimiser {
    /// Whether [`Optimiser::prove`] is what comes next.
    pub fn is_proving(&self) -> bool {
        matches!(self.phase, Phase::Prove(until) if self.proving_work < until)
    }

    /// Runs the exact search to the end of its stretch, and says whether `observer` paused it.
    pub fn prove(
        &mut self,
        model: &Model,
        found: &mut Findings,
        observer: &mut impl Observer<Event>,
    ) -> bool {
        let exact =
            self.exact.as_mut().expect("proving starts only once the exact search is set up");
        loop {
            let step = exact.step(model, &mut found.best);
            // Work is counted by whole stretches, so that a pause cannot move the end of an
            // iteration.
            let stretch = exact.end_stretch(step);
            if let Some(work) = stretch {
                found.work += work;
                self.proving_work += work;
                if exact.is_exhausted() {
                    found.bound = found.best.error;
                    found.is_exhausted = true;
                }
            }
            let is_paused =
                step.is_some_and(|step| observer.wants_pause_after(|| Event::Explored(step)));
            if is_paused || stretch.is_some() {
                return is_paused;
            }
        }
    }
}
