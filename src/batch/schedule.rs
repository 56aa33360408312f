//! One budget of time for many cases: which case works next, and for how long.
//!
//! Every case first gets a short run. Where answers have an error, time then goes to the case
//! whose error is likely to fall fastest, which lowers the average most. Otherwise the unfinished
//! cases take turns. A finished case gets no more.

use super::stepping::{Solving, light_group};
use crate::options::Effort;
use crate::outcome::{Answer, Status};
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::slicing::Stopwatch;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

/// The share of the time that is split evenly, or more if not all searches can be kept.
const EVEN_SHARE: f64 = 0.25;
/// The most searches that are kept in memory. Beyond that, the one of least priority ends.
const MOST_OPEN: usize = 128;
/// The share of its gap to the bound that a search is expected to gain when its time is doubled,
/// on top of what the last doubling gained.
const EXPECTED_GAIN: f64 = 0.02;
const SHORTEST_TURN: f64 = 0.002;

/// Our answer to a case, and the time that has gone into it.
pub struct Entry<P: Puzzle> {
    pub answer: Answer<P::Solution>,
    pub seconds: f64,
}

/// A search that is not finished.
struct Open<P: Puzzle> {
    index: usize,
    seed: u64,
    /// `None` before its first turn.
    solving: Option<Solving<P>>,
    /// The time that it gets whatever its priority.
    allowance: f64,
    /// Its errors over the last half of its time, each with the time at which it was reached.
    history: VecDeque<(f64, f64)>,
    priority: f64,
}

/// Work that one thread has taken from a [`Schedule`], and must give back.
pub struct Turn<P: Puzzle> {
    cases: Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    /// Light cases that are solved together, or the one case of `search`.
    range: Range<usize>,
    search: Option<Open<P>>,
    seconds: f64,
    answers: Vec<Answer<P::Solution>>,
    is_finished: bool,
}

pub struct Schedule<P: Puzzle> {
    pub cases: Arc<P::Cases>,
    /// For each case, the best answer so far, once it has had a turn.
    pub entries: Vec<Option<Entry<P>>>,
    effort: Effort<P::Strategy>,
    threads: usize,
    /// The cases that have not had a turn, and their number.
    waiting: VecDeque<Range<usize>>,
    waiting_count: usize,
    /// The time for the first run of each.
    allowance: f64,
    idle: Vec<Open<P>>,
    /// The cases that threads are working on, with their priority.
    busy: Vec<(usize, f64)>,
    extra_searches: u64,
}

impl<P: Puzzle> Schedule<P> {
    /// A schedule of the cases in `ranges`, for `threads` that take turns from it for `seconds`.
    pub fn new(
        cases: Arc<P::Cases>,
        effort: Effort<P::Strategy>,
        ranges: VecDeque<Range<usize>>,
        threads: usize,
        seconds: f64,
    ) -> Self {
        let count: usize = ranges.iter().map(Range::len).sum();
        let never_kept = 1.0 - MOST_OPEN as f64 / count as f64;
        Self {
            entries: (0..P::case_count(&cases)).map(|_| None).collect(),
            cases,
            effort,
            threads,
            waiting: ranges,
            waiting_count: count,
            allowance: never_kept.max(EVEN_SHARE) * seconds * threads as f64 / count as f64,
            idle: Vec::new(),
            busy: Vec::new(),
            extra_searches: 0,
        }
    }

    /// The next turn, of at most `longest` seconds, or `None` if this thread has no more to do.
    /// Every case gets one, even when no time is left, so that each has an answer.
    pub fn take(&mut self, seconds_left: f64, longest: f64) -> Option<Turn<P>> {
        let has_time = seconds_left > 0.0;
        let is_owed = |open: &Open<P>| has_time && open.seconds() < open.allowance;
        let search = if let Some(place) = self.idle.iter().position(is_owed) {
            self.idle.swap_remove(place)
        } else if let Some(range) = self.waiting.front().cloned() {
            let light = light_group::<P>(&self.cases, range.clone(), self.effort.strategy);
            let even = seconds_left * self.threads as f64 / self.waiting_count as f64;
            self.stop_waiting(light.len().max(1));
            if !light.is_empty() {
                return Some(self.turn(light, None, 0.0));
            }
            Open::new(range.start, self.effort.seed, self.allowance.min(even))
        } else if !has_time {
            return None;
        } else if let Some(place) = most(self.idle.iter().map(|open| open.priority)) {
            self.idle.swap_remove(place)
        } else {
            // With more threads than searches, a case with an error is searched from more seeds.
            let place = most(self.busy.iter().map(|busy| busy.1)).filter(|_| P::IS_SCORED)?;
            self.extra_searches += 1;
            let seed = Rng::stream(self.effort.seed, self.extra_searches).bits();
            Open::new(self.busy[place].0, seed, 0.0)
        };
        let owed = search.allowance - search.seconds();
        let wanted = if owed > 0.0 { owed } else { (search.seconds() / 8.0).max(SHORTEST_TURN) };
        self.busy.push((search.index, search.priority));
        let range = search.index..search.index + 1;
        Some(self.turn(range, Some(search), wanted.min(longest).min(seconds_left)))
    }

    pub fn give_back(&mut self, turn: Turn<P>) {
        let seconds = turn.seconds / turn.range.len() as f64;
        for (index, answer) in turn.range.zip(turn.answers) {
            match &mut self.entries[index] {
                Some(entry) => entry.update(answer, seconds),
                vacant => *vacant = Some(Entry { answer, seconds }),
            }
        }
        let Some(search) = turn.search else { return };
        let index = search.index;
        if let Some(place) = self.busy.iter().position(|busy| busy.0 == index) {
            self.busy.swap_remove(place);
        }
        if self.entries[index].as_ref().is_some_and(Entry::is_proved) {
            self.idle.retain(|open| open.index != index);
        } else if !turn.is_finished {
            self.idle.push(search);
        }
        if self.idle.len() > MOST_OPEN {
            let reason_to_end = |open: &Open<P>| {
                if open.seconds() < open.allowance { f64::MIN } else { -open.priority }
            };
            self.idle.swap_remove(most(self.idle.iter().map(reason_to_end)).unwrap_or(0));
        }
    }

    fn stop_waiting(&mut self, count: usize) {
        self.waiting_count -= count;
        self.waiting[0].start += count;
        if self.waiting[0].is_empty() {
            self.waiting.pop_front();
        }
    }

    fn turn(&self, range: Range<usize>, search: Option<Open<P>>, seconds: f64) -> Turn<P> {
        let cases = self.cases.clone();
        let effort = self.effort;
        Turn { cases, effort, range, search, seconds, answers: Vec::new(), is_finished: false }
    }
}

impl<P: Puzzle> Turn<P> {
    pub fn run(&mut self) {
        let stopwatch = Stopwatch::start();
        self.answers = match &mut self.search {
            None => {
                let effort = Effort { seconds: None, ..self.effort };
                P::solve_range(&self.cases, self.range.clone(), &effort)
            }
            Some(open) => {
                // A time limit lifts the solver's own budget. The schedule keeps the time.
                let effort = Effort { seed: open.seed, seconds: Some(f64::MAX), ..self.effort };
                let start = || Solving::new(&*P::case(&self.cases, open.index), &effort);
                let solving = open.solving.get_or_insert_with(start);
                self.is_finished = solving.advance(self.seconds - stopwatch.seconds());
                let answer = solving.answer();
                open.rate(&answer);
                vec![answer]
            }
        };
        self.seconds = stopwatch.seconds();
    }
}

impl<P: Puzzle> Entry<P> {
    fn is_proved(&self) -> bool {
        self.answer.status == Status::Optimal
    }

    /// Takes `answer`, unless another search of the case has done better.
    fn update(&mut self, answer: Answer<P::Solution>, seconds: f64) {
        let error =
            |answer: &Answer<_>| answer.solution.as_ref().and_then(|it| P::scores(it).error);
        let is_worse = P::IS_SCORED && error(&answer) > error(&self.answer);
        if !self.is_proved() && (!is_worse || answer.status == Status::Optimal) {
            self.answer = answer;
        }
        self.seconds += seconds;
    }
}

impl<P: Puzzle> Open<P> {
    fn new(index: usize, seed: u64, allowance: f64) -> Self {
        Self { index, seed, solving: None, allowance, history: VecDeque::new(), priority: 0.0 }
    }

    fn seconds(&self) -> f64 {
        self.solving.as_ref().map_or(0.0, |solving| solving.seconds)
    }

    /// Its priority is the gain to expect for each second. Without errors, all gains are alike.
    fn rate(&mut self, answer: &Answer<P::Solution>) {
        let seconds = self.seconds().max(1e-6);
        let scores = answer.solution.as_ref().map(P::scores).unwrap_or_default();
        let gain = scores.error.map_or(1.0, |error| {
            self.history.push_back((seconds, error));
            while self.history.get(1).is_some_and(|&(then, _)| then <= seconds / 2.0) {
                self.history.pop_front();
            }
            let gap = error - scores.bound.unwrap_or(0.0);
            let (then, earlier) = self.history[0];
            // Until its time has doubled once, all of the gap may be there to gain.
            let lately = if then <= seconds / 2.0 { earlier - error } else { gap };
            lately.min(gap) + EXPECTED_GAIN * gap
        });
        self.priority = gain / seconds;
    }
}

/// The place of the greatest of `values`.
fn most(values: impl Iterator<Item = f64>) -> Option<usize> {
    values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
