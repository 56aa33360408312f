//! Solving a batch on all threads, within a total time.

use super::case_search::Solving;
use super::schedule::{CaseAnswer, Schedule, TotalTime, Waiting};
use super::stream::{Deliver, Part, in_order};
use crate::options::Effort;
use crate::outcome::{Answer, Status};
use crate::parallel;
use crate::puzzle::Puzzle;
use crate::slicing::Stopwatch;
use std::ops::Range;
use std::sync::{Arc, Mutex};

/// Keeps the schedule's choices up to date.
const LONGEST_TURN: f64 = 0.05;
/// About how long printing a scored answer takes. That time is kept back.
const PRINTING_SECONDS: f64 = 30e-6;
/// With more scored cases than this, a schedule would split nearly all of the time evenly anyway.
const MOST_SCHEDULED: usize = 1024;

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
/// no time is left gets any valid grid.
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
            let case = P::case(cases, index);
            if limit == 0.0 {
                return case.first_answer(&effort);
            }
            let mut solving = Solving::new(&*case, &effort);
            solving.advance(limit);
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
    let threads = parallel::threads();
    let total_time = TotalTime { seconds, cases: count, threads, schedules: 1 };
    let shared = Mutex::new(Shared::<P> {
        schedule: Schedule::new(cases.clone(), effort, Some(total_time)),
        waiting: Waiting { offered: 0..count, others: 0 },
        best: (0..count).map(|_| None).collect(),
    });
    let locked = || shared.lock().expect("no thread panicked");
    parallel::map((0..threads).collect(), |_| {
        let take = || {
            let Shared { schedule, waiting, .. } = &mut *locked();
            schedule.take(waiting, seconds - stopwatch.seconds(), LONGEST_TURN)
        };
        while let Some(mut turn) = take() {
            turn.run();
            let mut shared = locked();
            let ended = shared.schedule.give_back(turn);
            shared.keep_best(ended);
        }
    });
    let mut shared = shared.into_inner().expect("no thread panicked");
    let ended = shared.schedule.end();
    shared.keep_best(ended);
    shared.best.into_iter().flatten().collect()
}

/// What the threads of [`follow_schedule`] share.
struct Shared<P: Puzzle> {
    schedule: Schedule<P>,
    waiting: Waiting,
    /// For each case, the best answer of its searches that have ended.
    best: Vec<Option<Answer<P::Solution>>>,
}

impl<P: Puzzle> Shared<P> {
    fn keep_best(&mut self, ended: Vec<CaseAnswer<P>>) {
        // Smaller is better: a proof first, and then the error.
        let rank = |answer: &Answer<P::Solution>| {
            let error = answer.solution.as_ref().and_then(|solution| P::scores(solution).error);
            (answer.status != Status::Optimal, error)
        };
        for CaseAnswer { index, answer, .. } in ended {
            if self.best[index].as_ref().is_none_or(|best| rank(&answer) < rank(best)) {
                self.best[index] = Some(answer);
            }
        }
    }
}
