//! Solving a range of cases in slices, on one thread.

use super::plan::Job;
use super::{Answer, Batch, Plan};
use crate::search::clock::Stopwatch;
use crate::search::{Observer, Search, Unwatched};
use std::ops::Range;
use std::sync::Arc;

/// A resumable run over a range of cases. Drive it with
/// [`clock::run_for`](crate::search::clock::run_for), and collect with [`Solving::take`].
#[derive(Clone)]
pub struct Solving {
    batch: Arc<Batch>,
    plan: Plan,
    range: Range<usize>,
    /// The first case without an answer, and its search once that has started.
    next: usize,
    job: Option<Job>,
    /// Spent on `job`, not counting the time between slices. Kept only under a time limit.
    seconds: f64,
    answers: Vec<(usize, Answer)>,
    work: u64,
}

impl Solving {
    /// The part of `range` beyond the batch is ignored.
    pub fn new(batch: Arc<Batch>, plan: Plan, range: Range<usize>) -> Self {
        let end = range.end.min(batch.count());
        let next = range.start.min(end);
        let answers = Vec::new();
        Self { batch, plan, range: next..end, next, job: None, seconds: 0.0, answers, work: 0 }
    }

    /// The answers since the last call, in order, each with its case's index in the batch.
    pub fn take(&mut self) -> Vec<(usize, Answer)> {
        std::mem::take(&mut self.answers)
    }

    /// Ends the run. A sum-grid that is under way keeps the best arrangement so far.
    pub fn cancel(&mut self) {
        if matches!(self.job, Some(Job::Sumgrid(_))) {
            self.end_case();
        }
        (self.job, self.next) = (None, self.range.end);
    }

    fn end_case(&mut self) {
        self.answers.extend(self.job.take().map(|job| (self.next, job.into_answer())));
        (self.next, self.seconds) = (self.next + 1, 0.0);
    }
}

impl Search for Solving {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        /// Under a time limit, the most work between two looks at the clock.
        const STRIDE: u64 = 1 << 12;
        /// What starting and ending a case counts as.
        const OVERHEAD: u64 = 4;
        let stop = self.work.saturating_add(budget);
        while self.work < stop && !self.is_finished() {
            let stopwatch = self.plan.seconds.map(|_| Stopwatch::start());
            let job = self.job.get_or_insert_with(|| self.plan.start(&self.batch, self.next));
            let (before, left) = (job.work(), stop - self.work);
            job.advance(if stopwatch.is_some() { left.min(STRIDE) } else { left }, &mut Unwatched);
            self.work += job.work() - before;
            self.seconds += stopwatch.map_or(0.0, |stopwatch| stopwatch.seconds());
            if job.is_finished() || self.plan.seconds.is_some_and(|limit| self.seconds >= limit) {
                self.work += OVERHEAD;
                self.end_case();
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.next == self.range.end
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn progress(&self) -> Option<f64> {
        let of_case = match self.plan.seconds {
            _ if self.is_finished() => return Some(1.0),
            Some(limit) if limit > 0.0 => self.seconds / limit,
            _ => self.job.as_ref().and_then(Job::progress).unwrap_or_default(),
        };
        Some(((self.next - self.range.start) as f64 + of_case) / self.range.len() as f64)
    }
}
