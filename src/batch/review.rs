//! A first look at an output, which the page shows before any case is solved.

use super::checking::Submission;
use crate::error::ReadError;
use crate::outcome::Ruling;
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::text::{Context, Side, Source, has_sample_input};
use serde::Serialize;

/// What can be said of a text as output for a batch, before any case is solved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestReview"))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Whether it has the shape of an output for this input, even of a broken one.
    pub looks_like_output: bool,
    /// Whether it is a problem's statement, whose sample output is nobody's answer.
    pub is_statement: bool,
    /// The case that it is for, if it is a single answer and the input has several cases.
    pub lone_case: Option<usize>,
    pub error: Option<ReadError>,
    pub notes: Vec<String>,
    /// The first case that fails, where the rules alone settle that.
    pub first_failure: Option<usize>,
}

impl Review {
    /// Reads `text` as output for `cases`, or else as a single answer: to the case that it names,
    /// or to case `open`.
    pub fn of(cases: &Cases, text: &str, open: usize, any: bool) -> (Self, Submission) {
        let mut submission = Submission::read(cases, text, false);
        let mut lone_case = None;
        if submission.error.is_some()
            && cases.count() > 1
            && let Some((index, lone)) = read_lone(cases, text, open)
        {
            submission = lone;
            lone_case = Some(index);
        }
        let is_statement = has_sample_input(text);
        let review = Self {
            is_statement,
            looks_like_output: !is_statement && submission.looks_like_output(text),
            lone_case,
            error: submission.error.clone(),
            notes: submission.notes.clone(),
            first_failure: first_failure(&submission, any).map(|at| lone_case.unwrap_or(at)),
        };
        (review, submission)
    }
}

impl Cases {
    /// Case `index` alone, for checking a single `answer`. It keeps its number if `answer` has one.
    pub fn alone_for(&self, answer: &str, index: usize) -> Self {
        named_case(self, answer, index).map_or_else(|| self.alone(index), |(_, alone)| alone)
    }
}

/// Reads `text` as the answer to one case, and returns that case's index.
fn read_lone(cases: &Cases, text: &str, open: usize) -> Option<(usize, Submission)> {
    let named = named_case(cases, text, open);
    // A broken answer to the first case may as well be the start of a whole output.
    let may_be_broken = named.as_ref().is_some_and(|(index, _)| *index > 0);
    let (index, alone) = named.unwrap_or_else(|| (open, cases.alone(open)));
    let submission = Submission::read(&alone, text, false);
    (may_be_broken || submission.error.is_none()).then_some((index, submission))
}

/// The index of the case that `answer` names, and that case alone.
fn named_case(cases: &Cases, answer: &str, open: usize) -> Option<(usize, Cases)> {
    let source = Source::new(answer, Side::Output, &mut Context::default());
    let answer = source.data().ok()?;
    let mut alone = cases.clone();
    let index = with_cases!(&mut alone, P, typed => {
        let (index, named) = P::named_case(typed, answer, open)?;
        *typed = named.into();
        index
    });
    Some((index, alone))
}

fn first_failure(submission: &Submission, any: bool) -> Option<usize> {
    let rulings =
        (0..submission.case_count()).map(|at| submission.verdict_by_rules(at, any).ruling);
    let (index, ruling) = rulings.enumerate().find(|(_, ruling)| *ruling != Ruling::Accepted)?;
    (ruling != Ruling::Undecided).then_some(index)
}
