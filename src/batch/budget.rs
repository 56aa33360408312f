//! Solving a batch within one budget of time: on all threads, or one worker's share in slices.

use super::options::Options;
use super::schedule::Schedule;
use super::sliced::Piece;
use super::stepping::Solving;
use super::stream::{Deliver, Part, in_order};
use crate::error::Error;
use crate::options::Effort;
use crate::outcome::Answer;
use crate::parallel;
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::slicing::Stopwatch;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex};

/// Keeps the schedule's choices up to date.
const LONGEST_TURN: f64 = 0.05;
/// About how long printing a scored answer takes. That time is kept back.
const PRINTING_SECONDS: f64 = 30e-6;
/// With more scored cases than this, a schedule would split nearly all of the time evenly anyway.
const MOST_SCHEDULED: usize = 1024;
/// A worker's share is dealt in about this many blocks, so that like cases spread over all workers.
const BLOCKS_PER_SHARE: usize = 128;

/// Prints the answers to a range of cases.
type Print<'a, P, T> =
    &'a (dyn Fn(Range<usize>, &[Answer<<P as Puzzle>::Solution>]) -> Part<T> + Sync);

/// Delivers an answer to every case within about `seconds`, or as soon after as it can.
pub(super) fn solve_within<P: Puzzle, T: Send>(
    cases: &Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    seconds: f64,
    print: Print<P, T>,
    deliver: Deliver<T>,
) {
    let count = P::case_count(cases);
    if P::IS_SCORED && count > MOST_SCHEDULED {
        split_evenly::<P, T>(cases, effort, seconds, print, deliver);
    } else {
        _ = deliver(print(0..count, &follow_schedule::<P>(cases, effort, seconds)));
    }
}

/// Gives each case an even share of the time that is left, and keeps no answer. A case for which
/// no time is left gets the grid that its search would start from.
fn split_evenly<P: Puzzle, T: Send>(
    cases: &P::Cases,
    effort: Effort<P::Strategy>,
    seconds: f64,
    print: Print<P, T>,
    deliver: Deliver<T>,
) {
    let stopwatch = Stopwatch::start();
    let count = P::case_count(cases);
    let threads = parallel::threads() as f64;
    let share = |first: usize| (seconds - stopwatch.seconds()) * threads / (count - first) as f64;
    // What the latest cases each took beyond their searches: to set up, score and print.
    let overhead = Mutex::new(PRINTING_SECONDS);
    let locked = || overhead.lock().expect("no thread panicked");
    let work = |range: Range<usize>| {
        let started = stopwatch.seconds();
        let limit = (share(range.start) - *locked()).max(0.0);
        let solve = |index| {
            let effort = Effort { seconds: Some(limit), ..effort };
            let mut solving = Solving::new(&*P::case(cases, index), &effort);
            if limit > 0.0 {
                solving.advance(limit);
            }
            solving.answer()
        };
        let part = print(range.clone(), &range.clone().map(solve).collect::<Vec<_>>());
        *locked() = ((stopwatch.seconds() - started) / range.len() as f64 - limit).max(0.0);
        part
    };
    let microseconds = (1e6 * share(0).clamp(PRINTING_SECONDS, 1.0)) as usize;
    in_order(count, &|_| Some(microseconds), &work, deliver);
}

fn follow_schedule<P: Puzzle>(
    cases: &Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    seconds: f64,
) -> Vec<Answer<P::Solution>> {
    let stopwatch = Stopwatch::start();
    let count = P::case_count(cases);
    if count == 1 {
        // Threads on a lone case can share what they find.
        return vec![P::case(cases, 0).solve(&Effort { seconds: Some(seconds), ..effort })];
    }
    let seconds = seconds - if P::IS_SCORED { count as f64 * PRINTING_SECONDS } else { 0.0 };
    let all = VecDeque::from_iter(std::iter::once(0..count));
    let threads = parallel::threads();
    let schedule = Mutex::new(Schedule::<P>::new(cases.clone(), effort, all, threads, seconds));
    let locked = || schedule.lock().expect("no thread panicked");
    parallel::map((0..threads).collect(), |_| {
        let take = || locked().take(seconds - stopwatch.seconds(), LONGEST_TURN);
        while let Some(mut turn) = take() {
            turn.run();
            locked().give_back(turn);
        }
    });
    let entries = std::mem::take(&mut locked().entries);
    entries.into_iter().flatten().map(|entry| entry.answer).collect()
}

/// One worker's share of a batch that has one budget of time.
pub trait BudgetedRun {
    /// Works for about `seconds`, when `seconds_left` remain of the budget. Says whether it is
    /// over: every case of the share has an answer, and is finished or out of time.
    fn work(&mut self, seconds: f64, seconds_left: f64) -> bool;

    /// The answers so far, in runs of consecutive cases, each with the index of its first.
    fn pieces(&self) -> Vec<(usize, Piece)>;
}

impl Cases {
    /// Share `part`, from 0, of `parts` shares that hold every case once. `options` must set
    /// `total_seconds`.
    pub fn budgeted(
        &self,
        options: &Options,
        part: usize,
        parts: usize,
    ) -> Result<Box<dyn BudgetedRun>, Error> {
        let no_budget = || Error::Invalid("expected a total time".to_owned());
        let seconds = options.total_time()?.ok_or_else(no_budget)?;
        let count = self.count();
        let parts = parts.max(1);
        let length = count.div_ceil(parts * BLOCKS_PER_SHARE);
        let starts = (part * length..count).step_by(parts * length);
        let ranges = starts.map(|start| start..count.min(start + length)).collect();
        with_cases!(self, P, cases => {
            Ok(Box::new(Schedule::<P>::new(cases.clone(), options.effort::<P>()?, ranges, 1, seconds)))
        })
    }
}

impl<P: Puzzle> BudgetedRun for Schedule<P> {
    fn work(&mut self, seconds: f64, seconds_left: f64) -> bool {
        let stopwatch = Stopwatch::start();
        let mut spent = 0.0;
        while let Some(mut turn) = self.take(seconds_left - spent, seconds - spent) {
            turn.run();
            self.give_back(turn);
            spent = stopwatch.seconds();
            if spent >= seconds {
                return false;
            }
        }
        true
    }

    fn pieces(&self) -> Vec<(usize, Piece)> {
        let mut pieces: Vec<(usize, Piece)> = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let Some(entry) = entry else { continue };
            if pieces.last().is_none_or(|(first, piece)| first + piece.count != index) {
                pieces.push((index, Piece::default()));
            }
            if let Some((_, piece)) = pieces.last_mut() {
                piece.push_answer::<P>(&self.cases, index, &entry.answer);
                let values = entry.answer.solution.as_ref().map(P::values);
                piece.end_case(values.unwrap_or_default(), entry.seconds);
            }
        }
        pieces
    }
}
