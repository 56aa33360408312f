//! One worker's share of solving or checking a batch, a slice of time at a call. Results leave in
//! columns of many cases, because an object for each case would cost more than solving it.

use super::checking::Replies;
use super::options::Options;
use super::stepping::{Solving, light_group};
use crate::error::Error;
use crate::options::Effort;
use crate::outcome::{Answer, Ruling, Scores, Status, Verdict};
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::slicing::Stopwatch;
use serde::Serialize;
use std::ops::Range;
use std::sync::Arc;

/// No board draws a solution of more numbers than this, so a longer one leaves as text only.
const LONGEST_DRAWN: usize = 50_000;

/// How a case ended: our answer's status, or the ruling on theirs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestOutcome"))]
#[serde(untagged)]
pub enum Outcome {
    Ours(Status),
    Theirs(Ruling),
}

/// The reason for a case's outcome.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestRemark"))]
pub struct Remark {
    /// The case's place in the input, from 0.
    pub index: usize,
    /// Without capital or full stop.
    pub reason: String,
    /// The `[row, column]` cells that break a rule, from 0.
    pub cells: Vec<(u32, u32)>,
}

/// Consecutive finished cases, from the first that was asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub count: usize,
    /// Each outcome, and how many cases in a row have it.
    pub outcomes: Vec<(Outcome, usize)>,
    /// Only for the cases that have a reason.
    pub remarks: Vec<Remark>,
    /// The time of our search. Cases that were solved together share theirs equally.
    pub seconds: Vec<f64>,
    /// Empty unless the puzzle is scored.
    pub scores: Vec<Scores>,
    /// Our output, and where each case ends in it, in UTF-16 units. Checking prints nothing.
    pub output: String,
    pub output_ends: Vec<u32>,
    /// Our solutions, where any were found, and where each case ends in them.
    pub values: Vec<f64>,
    pub value_ends: Vec<u32>,
    /// The share that is done of the case after these.
    pub share: f64,
}

pub trait SlicedRun {
    /// Works on `range` for about `seconds`. A case left unfinished goes on in the next call that
    /// starts with it.
    fn work(&mut self, range: Range<usize>, seconds: f64) -> Piece;

    /// The best solution so far of the unfinished case, if its search keeps one.
    fn best_so_far(&self) -> Option<Vec<f64>>;
}

impl Cases {
    /// A run that checks `output`, or without one solves.
    pub fn sliced(
        &self,
        options: &Options,
        output: Option<&str>,
    ) -> Result<Box<dyn SlicedRun>, Error> {
        with_cases!(self, P, cases => {
            let effort = options.effort::<P>()?;
            let replies = output.map(|text| Replies::read(cases, text, false).0);
            let cases = cases.clone();
            let any = options.any;
            Ok(Box::new(Run::<P> { cases, effort, any, replies, under_way: None }))
        })
    }
}

struct Run<P: Puzzle> {
    cases: Arc<P::Cases>,
    effort: Effort<P::Strategy>,
    any: bool,
    replies: Option<Replies<P>>,
    /// The case that the last slice left unfinished.
    under_way: Option<(usize, Solving<P>)>,
}

impl<P: Puzzle> SlicedRun for Run<P> {
    fn work(&mut self, range: Range<usize>, seconds: f64) -> Piece {
        let stopwatch = Stopwatch::start();
        let mut piece = Piece::default();
        let end = range.end.min(P::case_count(&self.cases));
        while let next = range.start + piece.count
            && let left = seconds - stopwatch.seconds()
            && next < end
            && (left > 0.0 || piece.count == 0)
        {
            if let Some(verdict) = self.verdict_without_search(next) {
                piece.push_verdict::<P>(next, verdict);
                piece.end_case(Vec::new(), 0.0);
                continue;
            }
            let (answers, spent) = self.solve_some(next..end, left);
            if answers.is_empty() {
                piece.share = self.under_way.as_ref().map_or(0.0, |(_, case)| case.progress());
                break;
            }
            for (index, answer) in (next..).zip(&answers) {
                match &self.replies {
                    Some(replies) => {
                        piece.push_verdict::<P>(
                            index,
                            replies.verdict(index, Some(answer), self.any),
                        );
                    }
                    None => piece.push_answer::<P>(&self.cases, index, answer),
                }
                let values = answer.solution.as_ref().map(P::values).unwrap_or_default();
                piece.end_case(values, spent / answers.len() as f64);
            }
        }
        piece
    }

    fn best_so_far(&self) -> Option<Vec<f64>> {
        self.under_way.as_ref()?.1.answer().solution.as_ref().map(P::values)
    }
}

impl<P: Puzzle> Run<P> {
    /// The verdict on case `index`, if our own answer would add nothing to it.
    fn verdict_without_search(&self, index: usize) -> Option<Verdict> {
        let replies = self.replies.as_ref()?;
        let verdict = replies.verdict(index, None, self.any);
        let breaks_a_rule = verdict.ruling == Ruling::WrongAnswer && !P::IS_SCORED;
        (breaks_a_rule || !replies.needs_ours(index, self.any)).then_some(verdict)
    }

    /// Answers the first cases of `range`: several that are light, or one, or none yet. Also
    /// returns the time that they took.
    fn solve_some(&mut self, range: Range<usize>, seconds: f64) -> (Vec<Answer<P::Solution>>, f64) {
        let first = range.start;
        let light = light_group::<P>(&self.cases, range, self.effort.strategy);
        if !light.is_empty() && self.effort.seconds.is_none() {
            let stopwatch = Stopwatch::start();
            return (P::solve_range(&self.cases, light, &self.effort), stopwatch.seconds());
        }
        let mut solving = match self.under_way.take() {
            Some((index, solving)) if index == first => solving,
            _ => Solving::new(&*P::case(&self.cases, first), &self.effort),
        };
        if solving.advance(seconds) {
            return (vec![solving.answer()], solving.seconds);
        }
        self.under_way = Some((first, solving));
        (Vec::new(), 0.0)
    }
}

impl Piece {
    fn push_outcome(&mut self, outcome: Outcome, remark: Remark) {
        match self.outcomes.last_mut() {
            Some((last, length)) if *last == outcome => *length += 1,
            _ => self.outcomes.push((outcome, 1)),
        }
        if !remark.reason.is_empty() {
            self.remarks.push(remark);
        }
    }

    fn push_verdict<P: Puzzle>(&mut self, index: usize, verdict: Verdict) {
        let Verdict { ruling, reason, cells, scores } = verdict;
        self.push_outcome(Outcome::Theirs(ruling), Remark { index, reason, cells });
        self.scores.extend(P::IS_SCORED.then_some(scores));
    }

    pub(super) fn push_answer<P: Puzzle>(
        &mut self,
        cases: &P::Cases,
        index: usize,
        answer: &Answer<P::Solution>,
    ) {
        let reason = answer.reason.clone().unwrap_or_default();
        self.push_outcome(
            Outcome::Ours(answer.status),
            Remark { index, reason, cells: Vec::new() },
        );
        let scores = answer.solution.as_ref().map(P::scores).unwrap_or_default();
        self.scores.extend(P::IS_SCORED.then_some(scores));
        let mut printed = Vec::new();
        P::print_answer(cases, index, answer, &mut printed);
        let text = str::from_utf8(&printed).expect("answers are printed as UTF-8");
        let length = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        self.output_ends.push(self.output_ends.last().unwrap_or(&0) + length as u32);
        self.output += text;
    }

    pub(super) fn end_case(&mut self, values: Vec<f64>, seconds: f64) {
        if values.len() <= LONGEST_DRAWN {
            self.values.extend(values);
        }
        self.value_ends.push(self.values.len() as u32);
        self.seconds.push(seconds);
        self.count += 1;
    }
}
