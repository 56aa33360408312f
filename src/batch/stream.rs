//! Works through a whole batch on all threads, and hands the results over in order as they come.

use crate::parallel;
use crate::slicing::Stopwatch;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Light cases go in chunks of about this many microseconds.
const CHUNK_MICROSECONDS: usize = 512;
/// Starting the threads costs more than they save on work that is shorter than this.
const SOLO_SECONDS: f64 = 0.000_5;

/// Consecutive cases of a batch that are done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part<T> {
    /// The index of the first, from 0.
    pub first: usize,
    /// The lines that the `gridwright` command prints for them.
    pub text: String,
    /// One for each case.
    pub results: Vec<T>,
}

impl<T> Part<T> {
    /// The index after the last, which is how many cases are done.
    pub fn end(&self) -> usize {
        self.first + self.results.len()
    }
}

/// Takes each part in order, and says whether more are wanted.
pub type Deliver<'a, T> = &'a mut (dyn FnMut(Part<T>) -> ControlFlow<()> + Send);

/// Runs `work` on chunks of `0..count`. `light_cost` gives the microseconds of a quick case.
pub fn in_order<T: Send>(
    count: usize,
    light_cost: &dyn Fn(usize) -> Option<usize>,
    work: &(dyn Fn(Range<usize>) -> Part<T> + Sync),
    deliver: Deliver<T>,
) {
    let chunks = chunks(count, light_cost);
    let stopwatch = Stopwatch::start();
    let mut done = 0;
    while let Some(chunk) = chunks.get(done)
        && (done + 1 == chunks.len()
            || is_short(chunk, light_cost) && stopwatch.seconds() < SOLO_SECONDS)
    {
        if deliver(work(chunk.clone())).is_break() {
            return;
        }
        done += 1;
    }
    if done == chunks.len() {
        return;
    }
    let next = AtomicUsize::new(done);
    let outlet = Mutex::new((done, BTreeMap::new(), deliver));
    let take_chunks = |_| {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(chunk) = chunks.get(index)
        {
            let result = work(chunk.clone());
            // Delivering under the lock holds every thread back when the reader is slow.
            let (due, waiting, deliver) = &mut *outlet.lock().expect("no thread panicked");
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(due) {
                if deliver(result).is_break() {
                    return next.store(chunks.len(), Relaxed);
                }
                *due += 1;
            }
        }
    };
    parallel::map((0..parallel::threads().min(chunks.len() - done)).collect(), take_chunks);
}

fn is_short(chunk: &Range<usize>, light_cost: &dyn Fn(usize) -> Option<usize>) -> bool {
    light_cost(chunk.start).is_some_and(|cost| cost <= CHUNK_MICROSECONDS)
}

fn chunks(count: usize, light_cost: &dyn Fn(usize) -> Option<usize>) -> Vec<Range<usize>> {
    // A small batch is cut finer, in case its cases are not so light after all.
    let most_cases = (count / 16).max(8);
    let mut chunks = Vec::new();
    let mut start = 0;
    let mut cost = 0;
    for end in 1..=count {
        cost += light_cost(end - 1).unwrap_or(CHUNK_MICROSECONDS);
        if cost >= CHUNK_MICROSECONDS || end - start == most_cases || end == count {
            chunks.push(start..end);
            start = end;
            cost = 0;
        }
    }
    chunks
}
