//! Counts the solutions of each case, and turns down counts that would never end.

use super::cases::Batch;
use super::stream::{Deliver, in_order};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::registry::with_cases;
use std::ops::Range;

/// Consecutive counts, after the index of the first. `None` is a count that was given up.
pub type Counts = (usize, Vec<Option<u64>>);

impl Batch {
    /// Counts up to `cap`. `on_progress` hears the share of one long count that is done.
    pub fn count_solutions(
        &self,
        cap: Option<u64>,
        on_progress: &(dyn Fn(f64) + Sync),
        deliver: Deliver<Counts>,
    ) -> Result<(), Error> {
        if cap == Some(0) {
            return Err(Error::Invalid("expected a cap of 1 or more, found 0".to_owned()));
        }
        with_cases!(&self.cases, P, cases => {
            let refusal = |index| P::case(cases, index).refuse_count(&|| self.name(index), cap);
            if let Some(refusal) = (0..self.count()).find_map(refusal) {
                return Err(Error::Invalid(refusal));
            }
            count::<P>(cases, cap, on_progress, deliver);
        });
        Ok(())
    }
}

fn count<P: Puzzle>(
    cases: &P::Cases,
    cap: Option<u64>,
    on_progress: &(dyn Fn(f64) + Sync),
    deliver: Deliver<Counts>,
) {
    let count = |index| P::case(cases, index).count(cap, on_progress);
    let work = |range: Range<usize>| (range.start, range.map(count).collect());
    if P::COUNTS_IN_PARALLEL {
        _ = (0..P::case_count(cases)).try_for_each(|index| deliver(work(index..index + 1)));
    } else {
        in_order(P::case_count(cases), &|_| Some(2), &work, deliver);
    }
}
