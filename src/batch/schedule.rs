//! Which case of a batch is worked on next, and for how long.
//!
//! Each case first gets its allowance of time. Without a total time the allowance has no end, so the
//! cases are finished one after another. With one, the allowance is short, and the rest of the time
//! goes to the case whose error is likely to fall fastest, which lowers the average most. Cases that
//! have no error take turns.

use super::case_search::Solving;
use crate::options::Effort;
use crate::outcome::{Answer, SharedBest, Status};
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::slicing::Stopwatch;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

/// The share of a total time that is split evenly, or more if not all searches can be kept.
const EVEN_SHARE: f64 = 0.25;
/// The most searches that are kept in memory. Beyond that, the one of least priority ends.
const MOST_OPEN: usize = 128;
/// The share of its gap to the bound that a search is expected to gain when its time is doubled,
/// on top of what the last doubling gained.
const EXPECTED_GAIN: f64 = 0.02;
const SHORTEST_TURN: f64 = 0.002;
/// Light cases are solved together, in groups of at most this many microseconds.
const GROUP_MICROSECONDS: usize = 256;

/// A total time, and what shares it.
#[derive(Clone, Copy)]
pub struct TotalTime {
    pub seconds: f64,
    pub cases: usize,
    /// The threads or workers, in all.
    pub threads: usize,
    /// The schedules that those take their turns from: one for all threads, or one a worker.
    pub schedules: usize,
}

/// Cases that have not been started.
pub struct Waiting {
    /// Those that this schedule may start.
    pub offered: Range<usize>,
    /// How many more there are.
    pub others: usize,
}

/// Our answer to a case, and the time that went into it.
pub struct CaseAnswer<P: Puzzle> {
    pub index: usize,
    pub answer: Answer<P::Solution>,
    pub seconds: f64,
}

/// A search that is not finished.
struct OpenSearch<P: Puzzle> {
    index: usize,
    seed: u64,
    /// `None` before its first turn.
    solving: Option<Solving<P>>,
    /// The time that it gets whatever its priority.
    allowance: f64,
    /// Its errors over the last half of its time, each with the time at which it was reached.
    history: VecDeque<(f64, f64)>,
    /// The fall in error to expect for each second.
    priority: f64,
}

/// Work that one thread has taken from a [`Schedule`], and must give back.
pub struct Turn<P: Puzzle> {
    cases: Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    /// Light cases that are solved together, or the one case of `search`.
    range: Range<usize>,
    search: Option<OpenSearch<P>>,
    seconds: f64,
    finished: Vec<CaseAnswer<P>>,
}

pub struct Schedule<P: Puzzle> {
    cases: Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    total_time: Option<TotalTime>,
    idle: Vec<OpenSearch<P>>,
    /// The cases that threads are working on, with their priority.
    busy: Vec<(usize, f64)>,
    extra_searches: u64,
}

impl<P: Puzzle> Schedule<P> {
    pub fn new(
        cases: Arc<P::Cases>,
        effort: Effort<P::Strategy>,
        total_time: Option<TotalTime>,
    ) -> Self {
        Self { cases, effort, total_time, idle: Vec::new(), busy: Vec::new(), extra_searches: 0 }
    }

    /// The next turn, of at most `longest` seconds, or `None` if this thread has nothing to do.
    /// Every case gets one, even when no time is left, so that each has an answer.
    pub fn take(
        &mut self,
        waiting: &mut Waiting,
        seconds_left: f64,
        longest: f64,
    ) -> Option<Turn<P>> {
        let has_time = seconds_left > 0.0;
        let owed = self.idle.iter().position(|open| has_time && open.seconds_owed() > 0.0);
        let search = if let Some(place) = owed {
            self.idle.swap_remove(place)
        } else if !waiting.offered.is_empty() {
            let light = self.light_group(waiting.offered.clone());
            let allowance = self.allowance(waiting, seconds_left);
            waiting.offered.start += light.len().max(1);
            if !light.is_empty() {
                return Some(self.turn(light, None, 0.0));
            }
            OpenSearch::new(light.start, self.effort.seed, allowance)
        } else if !has_time || waiting.others > 0 {
            // Every case gets its allowance before any gets more.
            return None;
        } else if let Some(place) = place_of_max(self.idle.iter().map(|open| open.priority)) {
            self.idle.swap_remove(place)
        } else {
            self.extra_search()?
        };
        let owed = search.seconds_owed();
        let wanted = if owed > 0.0 { owed } else { (search.seconds() / 8.0).max(SHORTEST_TURN) };
        self.busy.push((search.index, search.priority));
        let range = search.index..search.index + 1;
        Some(self.turn(range, Some(search), wanted.min(longest).min(seconds_left)))
    }

    /// Returns the answers of the searches that have finished, or were ended to make room.
    pub fn give_back(&mut self, turn: Turn<P>) -> Vec<CaseAnswer<P>> {
        let mut ended = turn.finished;
        let Some(search) = turn.search else { return ended };
        let index = search.index;
        // Its case is missing if another search has proved an answer meanwhile.
        let Some(place) = self.busy.iter().position(|busy| busy.0 == index) else { return ended };
        self.busy.swap_remove(place);
        if ended.is_empty() {
            self.idle.push(search);
        } else if ended[0].answer.status == Status::Optimal {
            self.idle.retain(|open| open.index != index);
            self.busy.retain(|busy| busy.0 != index);
        }
        if self.idle.len() > MOST_OPEN {
            let reason_to_end = |open: &OpenSearch<P>| {
                if open.seconds_owed() > 0.0 { f64::MIN } else { -open.priority }
            };
            let place = place_of_max(self.idle.iter().map(reason_to_end)).unwrap_or(0);
            ended.extend(self.idle.swap_remove(place).answer());
        }
        ended
    }

    /// The best answer so far of each search that is not finished, in the order of the cases.
    pub fn unfinished(&self) -> Vec<CaseAnswer<P>> {
        let mut answers: Vec<_> = self.idle.iter().filter_map(OpenSearch::answer).collect();
        answers.sort_by_key(|answer| answer.index);
        answers
    }

    /// Ends the searches that are not finished, and returns their answers.
    pub fn end(&mut self) -> Vec<CaseAnswer<P>> {
        let answers = self.unfinished();
        self.idle.clear();
        answers
    }

    /// Lets the search of a lone case learn from another worker's, and returns its best.
    pub fn share_best(&mut self, other: Option<&SharedBest>) -> Option<SharedBest> {
        let open = self.idle.first_mut().filter(|_| P::case_count(&self.cases) == 1)?;
        open.solving.as_mut()?.share_best(other)
    }

    pub fn has_open_search(&self) -> bool {
        !self.idle.is_empty()
    }

    /// The share that is done of the first search that is not finished.
    pub fn progress(&self) -> f64 {
        self.idle.iter().flat_map(|open| &open.solving).next().map_or(0.0, Solving::progress)
    }

    /// The time for the first run of the next case.
    fn allowance(&self, waiting: &Waiting, seconds_left: f64) -> f64 {
        let Some(total) = self.total_time else { return f64::INFINITY };
        let never_kept = 1.0 - (MOST_OPEN * total.schedules) as f64 / total.cases as f64;
        let planned = never_kept.max(EVEN_SHARE) * total.seconds / total.cases as f64;
        let affordable = seconds_left / (waiting.offered.len() + waiting.others) as f64;
        planned.min(affordable) * total.threads as f64
    }

    /// The first cases of `range` that are quick enough to solve together, if any are.
    fn light_group(&self, range: Range<usize>) -> Range<usize> {
        let first = range.start;
        let mut microseconds = 0;
        let is_light = |&index: &usize| {
            let cost = P::light_cost(&self.cases, index, self.effort.strategy);
            microseconds += cost.unwrap_or(GROUP_MICROSECONDS + 1);
            // A time for each case needs a search for each.
            microseconds <= GROUP_MICROSECONDS && self.effort.seconds.is_none()
        };
        first..first + range.take_while(is_light).count()
    }

    /// With more threads than searches, a case with an error is searched from more seeds.
    fn extra_search(&mut self) -> Option<OpenSearch<P>> {
        let place = place_of_max(self.busy.iter().map(|busy| busy.1)).filter(|_| P::IS_SCORED)?;
        self.extra_searches += 1;
        let seed = Rng::stream(self.effort.seed, self.extra_searches).bits();
        Some(OpenSearch::new(self.busy[place].0, seed, 0.0))
    }

    fn turn(&self, range: Range<usize>, search: Option<OpenSearch<P>>, seconds: f64) -> Turn<P> {
        let mut effort = self.effort;
        if search.is_some() && self.total_time.is_some() {
            // Any time limit lifts the solver's own limit on work. The schedule keeps the time.
            effort.seconds = Some(f64::MAX);
        }
        Turn { cases: self.cases.clone(), effort, range, search, seconds, finished: Vec::new() }
    }
}

impl<P: Puzzle> Turn<P> {
    pub fn run(&mut self) {
        let stopwatch = Stopwatch::start();
        let Some(open) = &mut self.search else {
            let answers = P::solve_range(&self.cases, self.range.clone(), &self.effort);
            let seconds = stopwatch.seconds() / answers.len() as f64;
            let numbered = self.range.clone().zip(answers);
            self.finished.extend(numbered.map(|(index, answer)| CaseAnswer {
                index,
                answer,
                seconds,
            }));
            return;
        };
        let effort = Effort { seed: open.seed, ..self.effort };
        let start = || Solving::new(&*P::case(&self.cases, open.index), &effort);
        let solving = open.solving.get_or_insert_with(start);
        if solving.advance(self.seconds - stopwatch.seconds()) {
            self.finished.extend(open.answer());
        } else if open.allowance.is_finite() {
            open.update_priority();
        }
    }
}

impl<P: Puzzle> OpenSearch<P> {
    fn new(index: usize, seed: u64, allowance: f64) -> Self {
        Self { index, seed, solving: None, allowance, history: VecDeque::new(), priority: 0.0 }
    }

    fn seconds(&self) -> f64 {
        self.solving.as_ref().map_or(0.0, |solving| solving.seconds)
    }

    fn seconds_owed(&self) -> f64 {
        self.allowance - self.seconds()
    }

    fn answer(&self) -> Option<CaseAnswer<P>> {
        let solving = self.solving.as_ref()?;
        Some(CaseAnswer { index: self.index, answer: solving.answer(), seconds: solving.seconds })
    }

    fn update_priority(&mut self) {
        let seconds = self.seconds().max(1e-6);
        let solution = self.answer().and_then(|found| found.answer.solution);
        let scores = solution.as_ref().map(P::scores).unwrap_or_default();
        // Without errors, all gains are alike.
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

fn place_of_max(values: impl Iterator<Item = f64>) -> Option<usize> {
    values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
