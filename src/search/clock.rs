//! Running a search for a time.

use super::{Search, Unwatched};
use crate::slicing::{self, Stopwatch};

/// Calls `spend` with budgets of work until it returns `true` or about `seconds` have passed, and
/// says whether it did return `true`. Budgets adapt so that the clock is read about twice a
/// millisecond, whatever a unit of work costs.
pub fn spend_for(seconds: f64, mut spend: impl FnMut(u64) -> bool) -> bool {
    const STRIDE_SECONDS: f64 = 0.000_5;
    const FIRST_BUDGET: u64 = 64;
    /// Guards against browsers whose clock ticks only every few milliseconds.
    const MOST_BUDGET: u64 = 1 << 18;
    let stopwatch = Stopwatch::start();
    let mut budget = FIRST_BUDGET;
    let mut before = 0.0;
    while !spend(budget) {
        let now = stopwatch.seconds();
        if now >= seconds {
            return false;
        }
        budget = if now - before < STRIDE_SECONDS { budget * 2 } else { budget / 2 };
        budget = budget.clamp(1, MOST_BUDGET);
        before = now;
    }
    true
}

/// Advances `search` for about `seconds`, and says whether it is finished.
pub fn run_for(search: &mut impl Search, seconds: f64) -> bool {
    search.is_finished()
        || spend_for(seconds, |budget| {
            search.advance(budget, &mut Unwatched);
            search.is_finished()
        })
}

/// Advances `search` to its end, as part of a [`Sliced`](slicing::Sliced).
pub async fn run(search: &mut impl Search) {
    while !run_for(search, slicing::seconds_left()) {
        slicing::report(search.progress().unwrap_or_default());
        slicing::pause().await;
    }
}

/// Calls `find` with budgets of work until it gives something, as part of a [`Sliced`](slicing::Sliced).
pub async fn spend<T>(mut find: impl FnMut(u64) -> Option<T>) -> T {
    loop {
        let mut found = None;
        spend_for(slicing::seconds_left(), |budget| {
            found = find(budget);
            found.is_some()
        });
        match found {
            Some(found) => return found,
            None => slicing::pause().await,
        }
    }
}
