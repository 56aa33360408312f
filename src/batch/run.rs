//! One worker's part in solving or checking a batch, a slice of time at a call. The caller deals out
//! the cases and keeps the clock, and the [`Schedule`] picks among the cases that it was dealt.

use super::checking::Replies;
use super::options::Options;
use super::piece::Piece;
use super::schedule::{CaseAnswer, Schedule, TotalTime, Waiting};
use crate::error::Error;
use crate::outcome::{Ruling, SharedBest, Verdict};
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::slicing::Stopwatch;
use serde::Deserialize;
use std::sync::Arc;

/// The whole of which a run is one part.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RunSize {
    /// How many cases are to be done.
    pub cases: usize,
    pub workers: usize,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct RunRequest {
    /// The run may start the cases from `from` up to `to`, in order.
    pub from: usize,
    pub to: usize,
    /// How many other cases no worker has been given.
    pub others: usize,
    /// What remains of the total time, if there is one.
    pub seconds_left: Option<f64>,
    pub with_unfinished: bool,
    /// The best that any worker has found, if they all search one case.
    pub best: Option<SharedBest>,
}

#[derive(Default)]
pub struct RunReport {
    /// How many of the cases on offer it started. It does not keep the others.
    pub started: usize,
    /// The cases that have ended. Each is reported once.
    pub finished: Vec<Piece>,
    /// If asked for, the best answers so far to the cases that it is still working on.
    pub unfinished: Vec<Piece>,
    /// The share that is done of the case under way.
    pub progress: f64,
    /// Whether every case that it started has ended.
    pub is_idle: bool,
    /// For a lone scored case, its best when the slice began.
    pub best: Option<SharedBest>,
}

pub trait Run {
    /// Works for about `seconds`, or until it needs more cases.
    fn advance(&mut self, seconds: f64, request: RunRequest) -> RunReport;
}

impl Cases {
    /// A run that checks `output`, or without one solves.
    pub fn run(
        &self,
        options: &Options,
        output: Option<&str>,
        size: RunSize,
    ) -> Result<Box<dyn Run>, Error> {
        let total_time = options.total_time()?.map(|seconds| TotalTime {
            seconds,
            cases: size.cases,
            threads: size.workers,
            schedules: size.workers,
        });
        with_cases!(self, P, cases => Ok(Box::new(PuzzleRun::<P> {
            schedule: Schedule::new(cases.clone(), options.effort::<P>()?, total_time),
            replies: output.map(|text| Replies::read(cases, text, false).0),
            cases: cases.clone(),
            any: options.any,
        })))
    }
}

struct PuzzleRun<P: Puzzle> {
    cases: Arc<P::Cases>,
    schedule: Schedule<P>,
    replies: Option<Replies<P>>,
    any: bool,
}

impl<P: Puzzle> Run for PuzzleRun<P> {
    fn advance(&mut self, seconds: f64, request: RunRequest) -> RunReport {
        let stopwatch = Stopwatch::start();
        let seconds_left = request.seconds_left.unwrap_or(f64::INFINITY);
        let offered = request.from..request.to.min(P::case_count(&self.cases));
        let mut waiting = Waiting { offered, others: request.others };
        let best = self.schedule.share_best(request.best.as_ref());
        let mut report = RunReport { best, ..RunReport::default() };
        let mut spent = 0.0;
        loop {
            if let Some(verdict) = self.verdict_without_search(&waiting) {
                let piece = Piece::for_case(&mut report.finished, waiting.offered.start);
                piece.push_verdict::<P>(verdict, None, 0.0);
                waiting.offered.start += 1;
            } else if let Some(mut turn) =
                self.schedule.take(&mut waiting, seconds_left - spent, seconds - spent)
            {
                turn.run();
                let ended = self.schedule.give_back(turn);
                self.add(&mut report.finished, &ended);
            } else {
                break;
            }
            spent = stopwatch.seconds();
            if spent >= seconds {
                break;
            }
        }
        if spent >= seconds_left {
            let ended = self.schedule.end();
            self.add(&mut report.finished, &ended);
        }
        if request.with_unfinished {
            self.add(&mut report.unfinished, &self.schedule.unfinished());
        }
        report.started = waiting.offered.start - request.from;
        report.progress = self.schedule.progress();
        report.is_idle = !self.schedule.has_open_search();
        report
    }
}

impl<P: Puzzle> PuzzleRun<P> {
    /// The verdict on the next case, if the ruling does not need our own answer.
    fn verdict_without_search(&self, waiting: &Waiting) -> Option<Verdict> {
        let replies = self.replies.as_ref()?;
        let index = waiting.offered.clone().next().filter(|_| !self.schedule.has_open_search())?;
        let verdict = replies.verdict(index, None, self.any);
        let breaks_a_rule = verdict.ruling == Ruling::WrongAnswer;
        (breaks_a_rule || !replies.needs_ours(index, self.any)).then_some(verdict)
    }

    fn add(&self, pieces: &mut Vec<Piece>, answers: &[CaseAnswer<P>]) {
        for CaseAnswer { index, answer, seconds } in answers {
            let piece = Piece::for_case(pieces, *index);
            match &self.replies {
                Some(replies) => {
                    let verdict = replies.verdict(*index, Some(answer), self.any);
                    piece.push_verdict::<P>(verdict, answer.solution.as_ref(), *seconds);
                }
                None => piece.push_answer::<P>(&self.cases, answer, *seconds),
            }
        }
    }
}
