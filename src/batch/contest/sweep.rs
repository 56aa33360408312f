//! One worker's share of solving or checking a batch. Results leave in pieces of many cases, as
//! a few strings, because an object for each case would cost more than solving it.

use crate::batch::{
    Answer, Batch, Error, Options, Plan, Ruling, Solving, Status, Submission, Verdict,
};
use crate::number::exact;
use crate::search::Search;
use crate::search::clock::{Stopwatch, run_for};
use serde::Serialize;
use std::ops::Range;
use std::sync::Arc;

/// How a case ended: our answer's status, or the ruling on theirs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum ContestStanding {
    Ours(Status),
    Theirs(Ruling),
}

/// Consecutive finished cases, from the first that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ContestPiece {
    pub count: usize,
    /// Each standing, and how many cases in a row have it.
    pub runs: Vec<(ContestStanding, usize)>,
    /// A line for each case: empty, or the JSON of a sentence and the cells that it is about.
    pub remarks: String,
    /// Our output, and where each case ends in it, in UTF-16 units. Checking has none.
    pub output: String,
    pub ends: Vec<usize>,
    /// Our error on each sum-grid.
    pub errors: Vec<f64>,
    /// The share that is done of the case after these.
    pub share: f64,
}

impl ContestPiece {
    fn push(&mut self, standing: ContestStanding, sentence: &str, cells: &[(u32, u32)]) {
        self.count += 1;
        match self.runs.last_mut() {
            Some((last, length)) if *last == standing => *length += 1,
            _ => self.runs.push((standing, 1)),
        }
        if !sentence.is_empty() {
            self.remarks +=
                &serde_json::to_string(&(sentence, cells)).expect("any text can be JSON");
        }
        self.remarks.push('\n');
    }

    fn push_verdict(&mut self, verdict: &Verdict) {
        self.push(ContestStanding::Theirs(verdict.ruling), &verdict.sentence, &verdict.cells);
    }

    fn push_answers(&mut self, batch: &Batch, answers: &[(usize, Answer)]) {
        let mut printed = Vec::new();
        for (index, answer) in answers {
            self.push(ContestStanding::Ours(answer.status()), &remark(answer), &[]);
            self.errors.extend(answer.error());
            printed.clear();
            batch.print(*index, answer, &mut printed);
            let text = str::from_utf8(&printed).expect("answers are printed as UTF-8");
            let length = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
            self.ends.push(self.ends.last().unwrap_or(&0) + length);
            self.output += text;
        }
    }
}

fn remark(answer: &Answer) -> String {
    match answer {
        Answer::Sumgrid(answer) if answer.optimal => format!("error {}", exact(answer.error)),
        Answer::Sumgrid(answer) => {
            format!("error {}; the bound is {}", exact(answer.error), exact(answer.bound))
        }
        Answer::Sumdoku(_) if answer.status() == Status::NoSolution => {
            "no grid fits all of its clues".into()
        }
        _ => answer.reason().unwrap_or_default(),
    }
}

pub struct Sweep {
    batch: Arc<Batch>,
    plan: Plan,
    any: bool,
    /// With one, cases are checked; without, they are solved.
    submission: Option<Submission>,
    /// The case that the last slice left unfinished.
    under_way: Option<(usize, Solving)>,
}

impl Sweep {
    pub fn new(input: &str, options: &Options, output: Option<&str>) -> Result<Self, Error> {
        let batch = Arc::new(Batch::read(input, options)?);
        let plan = Plan::new(batch.kind(), options)?;
        let submission = output.map(|text| Submission::read(&batch, text));
        Ok(Self { batch, plan, any: options.any, submission, under_way: None })
    }

    /// Works on `range` for about `seconds`. A case left unfinished goes on in the next call that
    /// starts with it.
    pub fn work(&mut self, range: Range<usize>, seconds: f64) -> ContestPiece {
        let (stopwatch, mut piece) = (Stopwatch::start(), ContestPiece::default());
        let (mut next, end) = (range.start, range.end.min(self.batch.count()));
        while next < end {
            let left = seconds - stopwatch.seconds();
            if left <= 0.0 && piece.count > 0 {
                break;
            }
            let answers = match self.verdict_by_rules(next) {
                Some(verdict) => {
                    piece.push_verdict(&verdict);
                    Vec::new()
                }
                None => self.solve_some(next..end, left),
            };
            match &self.submission {
                Some(submission) => answers.iter().for_each(|(index, ours)| {
                    piece.push_verdict(&submission.verdict(
                        &self.batch,
                        *index,
                        Some(ours),
                        self.any,
                    ));
                }),
                None => piece.push_answers(&self.batch, &answers),
            }
            if next == range.start + piece.count {
                piece.share = self.share_under_way();
                break;
            }
            next = range.start + piece.count;
        }
        piece
    }

    /// The best arrangement so far, if a sum-grid is under way.
    pub fn best_so_far(&self) -> Option<Vec<f64>> {
        let mut solving = self.under_way.as_ref()?.1.clone();
        solving.cancel();
        solving.take().pop()?.1.result().solution
    }

    /// The verdict on case `index`, if our own answer would add nothing to it.
    fn verdict_by_rules(&self, index: usize) -> Option<Verdict> {
        let submission = self.submission.as_ref()?;
        let verdict = submission.verdict(&self.batch, index, None, self.any);
        let is_settled =
            verdict.ruling == Ruling::WrongAnswer || !submission.needs_ours(index, self.any);
        is_settled.then_some(verdict)
    }

    /// Answers the first cases of `range`: several that are light, or one, or none yet.
    fn solve_some(&mut self, range: Range<usize>, seconds: f64) -> Vec<(usize, Answer)> {
        /// Light cases are solved together, in groups of at most this many microseconds.
        const GROUP_COST: usize = 256;
        let (first, mut cost) = (range.start, 0);
        let is_light = |index: &usize| {
            cost += self.plan.light_cost(&self.batch, *index).unwrap_or(GROUP_COST + 1);
            cost <= GROUP_COST && self.plan.seconds.is_none()
        };
        let light = first..first + range.take_while(is_light).count();
        if !light.is_empty() {
            return light.clone().zip(self.plan.solve(&self.batch, light)).collect();
        }
        let mut solving = match self.under_way.take() {
            Some((index, solving)) if index == first => solving,
            _ => Solving::new(self.batch.clone(), self.plan, first..first + 1),
        };
        if run_for(&mut solving, seconds) {
            return solving.take();
        }
        self.under_way = Some((first, solving));
        Vec::new()
    }

    fn share_under_way(&self) -> f64 {
        self.under_way.as_ref().and_then(|(_, solving)| solving.progress()).unwrap_or_default()
    }
}
