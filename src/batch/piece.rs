//! Results in columns of many cases, because an object for each case would cost JavaScript more
//! than solving it does.

use crate::outcome::{Answer, Ruling, Scores, Status, Verdict};
use crate::puzzle::Puzzle;
use serde::Serialize;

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

/// The results of consecutive cases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    /// The index of the first case.
    pub from: usize,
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
}

impl Piece {
    /// The piece that case `index` goes at the end of: the last of `pieces`, or a new one.
    pub(super) fn for_case(pieces: &mut Vec<Self>, index: usize) -> &mut Self {
        if pieces.last().is_none_or(|last| last.next_index() != index) {
            pieces.push(Self { from: index, ..Self::default() });
        }
        pieces.last_mut().expect("there is a piece")
    }

    pub(super) fn push_verdict<P: Puzzle>(
        &mut self,
        verdict: Verdict,
        ours: Option<&P::Solution>,
        seconds: f64,
    ) {
        let Verdict { ruling, reason, cells, scores, .. } = verdict;
        self.push_outcome(Outcome::Theirs(ruling), reason, cells);
        self.end_case::<P>(scores, ours, seconds);
    }

    pub(super) fn push_answer<P: Puzzle>(
        &mut self,
        cases: &P::Cases,
        answer: &Answer<P::Solution>,
        seconds: f64,
    ) {
        let mut printed = Vec::new();
        P::print_answer(cases, self.next_index(), answer, &mut printed);
        let text = str::from_utf8(&printed).expect("answers are printed as UTF-8");
        let length = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        self.output_ends.push(self.output_ends.last().unwrap_or(&0) + length as u32);
        self.output += text;

        let reason = answer.reason.clone().unwrap_or_default();
        self.push_outcome(Outcome::Ours(answer.status), reason, Vec::new());
        let solution = answer.solution.as_ref();
        self.end_case::<P>(solution.map(P::scores).unwrap_or_default(), solution, seconds);
    }

    fn next_index(&self) -> usize {
        self.from + self.count
    }

    fn push_outcome(&mut self, outcome: Outcome, reason: String, cells: Vec<(u32, u32)>) {
        match self.outcomes.last_mut() {
            Some((last, length)) if *last == outcome => *length += 1,
            _ => self.outcomes.push((outcome, 1)),
        }
        if !reason.is_empty() {
            self.remarks.push(Remark { index: self.next_index(), reason, cells });
        }
    }

    fn end_case<P: Puzzle>(&mut self, scores: Scores, ours: Option<&P::Solution>, seconds: f64) {
        self.scores.extend(P::IS_SCORED.then_some(scores));
        let values = ours.map(P::values).unwrap_or_default();
        if values.len() <= LONGEST_DRAWN {
            self.values.extend(values);
        }
        self.value_ends.push(self.values.len() as u32);
        self.seconds.push(seconds);
        self.count += 1;
    }
}
