//! Solving a whole batch on all threads.

use super::options::Options;
use super::stream::{Deliver, Part, in_order};
use super::total_time::solve_within;
use crate::error::Error;
use crate::outcome::{Answer, Scores};
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use std::ops::Range;
use std::sync::Arc;

/// Room for a small case's output, since those come by the thousand.
const CASE_BYTES: usize = 216;

impl Cases {
    /// Solves every case, unless `deliver` breaks off.
    pub fn solve(&self, options: &Options, deliver: Deliver<Answer<Scores>>) -> Result<(), Error> {
        with_cases!(self, P, cases => solve::<P>(cases, options, deliver))
    }
}

fn solve<P: Puzzle>(
    cases: &Arc<P::Cases>,
    options: &Options,
    deliver: Deliver<Answer<Scores>>,
) -> Result<(), Error> {
    let effort = options.effort::<P>()?;
    if let Some(seconds) = options.total_time()? {
        let print = |range, answers: &[_]| print::<P>(cases, range, answers, options.json);
        solve_within::<P, _>(cases, effort, seconds, &print, deliver);
        return Ok(());
    }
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
) -> Part<Answer<Scores>> {
    let mut text = Vec::with_capacity(range.len() * CASE_BYTES);
    for (index, answer) in range.clone().zip(answers) {
        if as_json {
            P::print_json(cases, index, answer, &mut text);
        } else {
            P::print_answer(cases, index, answer, &mut text);
        }
    }
    let text = String::from_utf8(text).expect("answers are printed as UTF-8");
    let results = answers.iter().map(|answer| answer.map(P::scores)).collect();
    Part { first: range.start, text, results }
}
