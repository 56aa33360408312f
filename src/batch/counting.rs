//! Counts the solutions of each case, and refuses counts that would never end.

use super::stream::{Deliver, Part, in_order};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::text::{GAVE_UP, push_whole};
use std::ops::Range;

/// About how long a count takes for a case with few solutions.
const COUNT_MICROSECONDS: usize = 2;

impl Cases {
    /// Counts up to `cap`. `on_progress` hears the share of one long count that is done.
    pub fn count_solutions(
        &self,
        cap: Option<u64>,
        on_progress: &(dyn Fn(f64) + Sync),
        deliver: Deliver<Option<u64>>,
    ) -> Result<(), Error> {
        if cap == Some(0) {
            return Err(Error::Invalid("expected a cap of 1 or more, found 0".to_owned()));
        }
        with_cases!(self, P, cases => {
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
    deliver: Deliver<Option<u64>>,
) {
    let count = |index| P::case(cases, index).count(cap, on_progress);
    let work = |range: Range<usize>| {
        let first = range.start;
        let results = Vec::from_iter(range.map(count));
        let mut text = Vec::new();
        for count in &results {
            match *count {
                Some(count) => push_whole(&mut text, count, 1),
                None => text.extend(GAVE_UP.bytes()),
            }
            text.push(b'\n');
        }
        Part { first, text: String::from_utf8(text).expect("counts are ASCII"), results }
    };
    if P::COUNTS_IN_PARALLEL {
        _ = (0..P::case_count(cases)).try_for_each(|index| deliver(work(index..index + 1)));
    } else {
        in_order(P::case_count(cases), &|_| Some(COUNT_MICROSECONDS), &work, deliver);
    }
}
