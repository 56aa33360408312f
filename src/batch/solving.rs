//! Solving a whole batch on all threads, or one case in slices.

use super::cases::Batch;
use super::options::Options;
use super::stream::{Deliver, in_order};
use crate::error::Error;
use crate::options::Effort;
use crate::outcome::{Answer, Scores, Status};
use crate::puzzle::Puzzle;
use crate::registry::with_cases;
use crate::search::Search;
use crate::search::clock::{Stopwatch, run_for};
use crate::text::push_json_line;
use std::ops::Range;

/// Room for a small case's output, since those come by the thousand.
const CASE_BYTES: usize = 176;

/// Consecutive cases, solved and printed.
pub struct Printed {
    pub range: Range<usize>,
    /// UTF-8.
    pub text: Vec<u8>,
    pub results: Vec<CaseResult>,
}

/// Our answer to a case, without its solution.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub status: Status,
    pub reason: Option<String>,
    pub scores: Scores,
}

impl Batch {
    /// Solves every case, unless `deliver` breaks off.
    pub fn solve(&self, options: &Options, deliver: Deliver<Printed>) -> Result<(), Error> {
        with_cases!(&self.cases, P, cases => solve::<P>(cases, options, deliver))
    }
}

fn solve<P: Puzzle>(
    cases: &P::Cases,
    options: &Options,
    deliver: Deliver<Printed>,
) -> Result<(), Error> {
    let effort = options.effort::<P>()?;
    let work = |range: Range<usize>| {
        let answers = P::solve_range(cases, range.clone(), &effort);
        print::<P>(cases, range, &answers, options.json)
    };
    let light_cost = |index| P::light_cost(cases, index, effort.strategy);
    in_order(P::case_count(cases), &light_cost, &work, deliver);
    Ok(())
}

fn print<P: Puzzle>(
    cases: &P::Cases,
    range: Range<usize>,
    answers: &[Answer<P::Solution>],
    as_json: bool,
) -> Printed {
    let mut text = Vec::with_capacity(range.len() * CASE_BYTES);
    for (index, answer) in range.clone().zip(answers) {
        if as_json {
            push_json_line(&mut text, &P::json(cases, index, answer));
        } else {
            P::print_answer(cases, index, answer, &mut text);
        }
    }
    let result = |answer: &Answer<P::Solution>| CaseResult {
        status: answer.status,
        reason: answer.reason.clone(),
        scores: answer.solution.as_ref().map(P::scores).unwrap_or_default(),
    };
    Printed { range, text, results: answers.iter().map(result).collect() }
}

/// The search for one case's answer, on one thread and in slices of time.
pub struct Solving<P: Puzzle> {
    solver: P::Solver,
    limit: Option<f64>,
    /// Spent so far, not counting the time between slices.
    pub seconds: f64,
}

impl<P: Puzzle> Solving<P> {
    pub fn new(puzzle: &P, effort: &Effort<P::Strategy>) -> Self {
        let stopwatch = Stopwatch::start();
        Self { solver: puzzle.solver(effort), limit: effort.seconds, seconds: stopwatch.seconds() }
    }

    /// Works for about `seconds`, and says whether the search is finished or out of time.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let (stopwatch, limit) = (Stopwatch::start(), self.limit.unwrap_or(f64::INFINITY));
        let is_finished = run_for(&mut self.solver, seconds.min(limit - self.seconds));
        self.seconds += stopwatch.seconds();
        is_finished || self.seconds >= limit
    }

    /// The share that is done, from 0 to 1, or 0 where that cannot be known.
    pub fn progress(&self) -> f64 {
        match self.limit {
            Some(limit) => (self.seconds / limit).min(1.0),
            None => self.solver.progress().unwrap_or_default(),
        }
    }

    /// The answer, or the best that can be said before the search is finished.
    pub fn answer(&self) -> Answer<P::Solution> {
        P::answer(&self.solver)
    }
}
