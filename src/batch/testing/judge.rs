//! Has the program run on some cases, and gives the verdict.

use super::events::TestStatus;
use super::execution::{Ending, Execution, MAX_OUTPUT_BYTES, RunOrder, megabytes};
use super::mailbox::Mailbox;
use super::rules::Settings;
use super::trial::Trial;
use crate::batch::{Cases, Options, Submission};
use crate::error::Error;
use crate::number::brief;
use crate::outcome::Ruling;
use crate::puzzle::Judging;
use crate::registry::{Kind, judging_for};
use crate::slicing::{self, Stopwatch};
use std::rc::Rc;

/// A program, and the rules that it is held to.
pub(super) struct Judge {
    pub mailbox: Rc<Mailbox>,
    pub kind: Kind,
    pub judging: &'static Judging,
    /// The limits of one run.
    pub seconds: f64,
    pub megabytes: Option<u32>,
    any: bool,
    runs: usize,
    budget: Budget,
}

/// The time for explaining a failure.
struct Budget {
    seconds: f64,
    started: Stopwatch,
    /// How long the program has run since then.
    used: f64,
}

impl Budget {
    fn start(seconds: f64) -> Self {
        Self { seconds, started: Stopwatch::start(), used: 0.0 }
    }
}

impl Judge {
    pub fn new(settings: &Settings, mailbox: Rc<Mailbox>) -> Result<Self, Error> {
        let judging = judging_for(settings.kind, settings.kattis)?;
        let seconds = settings.seconds.unwrap_or(judging.seconds);
        if !(seconds.is_finite() && seconds > 0.0) {
            return Err(Error::Invalid(format!("expected a time above 0 s, found {seconds}")));
        }
        Ok(Self {
            mailbox,
            kind: settings.kind,
            judging,
            seconds,
            megabytes: settings.megabytes.or(judging.megabytes),
            any: settings.any,
            runs: 0,
            budget: Budget::start(settings.shrink_seconds),
        })
    }

    pub fn start_budget(&mut self) {
        self.budget = Budget::start(self.budget.seconds);
    }

    /// The share of the budget that is spent. Starting a run and checking it take time too.
    pub fn share_spent(&self) -> f64 {
        self.budget.used.max(self.budget.started.seconds()) / self.budget.seconds
    }

    pub fn seconds_left(&self) -> f64 {
        (1.0 - self.share_spent()) * self.budget.seconds
    }

    /// Runs the program without judging it.
    pub async fn run(&mut self, input: String, seconds: f64) -> Execution {
        let order =
            RunOrder { input, seconds, megabytes: self.megabytes, output_bytes: MAX_OUTPUT_BYTES };
        let execution = self.mailbox.run(order).await;
        self.runs += 1;
        self.budget.used += execution.seconds;
        execution
    }

    pub async fn try_on(&mut self, cases: Vec<String>, seconds: f64) -> Result<Trial, Error> {
        self.try_in_form(self.judging, cases, seconds).await
    }

    pub async fn try_in_form(
        &mut self,
        form: &Judging,
        cases: Vec<String>,
        seconds: f64,
    ) -> Result<Trial, Error> {
        let input = form.input(&cases);
        let (batch, _) = Cases::read(&input, &Options::for_puzzle(self.kind))?;
        let run = self.runs;
        let execution = self.run(input, seconds).await;
        let (status, reason) = self.verdict_on_ending(&execution, seconds);
        let mut trial = Trial { cases, batch, execution, run, status, failing_case: None, reason };
        if status == TestStatus::Accepted {
            check(&mut trial, self.any || form.takes_any_solution).await?;
        }
        // A longer limit lets a slow entry finish, but the contest would not have ranked it.
        let is_late = trial.batch.is_scored() && trial.execution.timing().is_over_limit();
        if is_late && trial.status == TestStatus::Accepted {
            trial.status = TestStatus::TimeLimit;
        }
        Ok(trial)
    }

    fn verdict_on_ending(&self, execution: &Execution, seconds: f64) -> (TestStatus, String) {
        match &execution.ending {
            Ending::Success => (TestStatus::Accepted, String::new()),
            Ending::Crash { how } => (TestStatus::Crashed, format!("it ended with {how}")),
            Ending::OutOfTime => {
                let mut reason = format!("it had not ended after {} s", brief(seconds));
                if let Some(busy) = execution.processor_seconds {
                    reason += &format!(", and used {busy:.2} s of processor time");
                }
                (TestStatus::TimeLimit, reason)
            }
            Ending::OutOfMemory => {
                let peak = megabytes(execution.peak_bytes);
                let reason = match self.megabytes {
                    Some(limit) if execution.had_segfault => format!(
                        "it crashed after using over {limit} MB of memory, as endless recursion does"
                    ),
                    Some(limit) if peak >= f64::from(limit) + 1.0 => {
                        format!("it used {peak:.0} MB of memory, and may use {limit} MB")
                    }
                    Some(limit) => format!("it needed more than {limit} MB of memory"),
                    None => "it ran out of memory".to_owned(),
                };
                (TestStatus::MemoryLimit, reason)
            }
            Ending::TooMuchOutput => {
                let reason = format!("it printed more than {} MB", MAX_OUTPUT_BYTES >> 20);
                (TestStatus::Unreadable, reason)
            }
        }
    }
}

/// Fails the trial at its first bad answer.
async fn check(trial: &mut Trial, any: bool) -> Result<(), Error> {
    let output = String::from_utf8_lossy(&trial.execution.output);
    let submission = Submission::read(&trial.batch, &output, true);
    for index in 0..trial.cases.len() {
        slicing::pause().await;
        let mut verdict = submission.verdict_by_rules(index, any);
        if verdict.ruling == Ruling::Undecided {
            verdict = submission.verdict_by_search(index, any).await;
        }
        (trial.status, trial.reason) = match verdict.ruling {
            Ruling::Accepted => continue,
            Ruling::WrongAnswer => (TestStatus::WrongAnswer, verdict.reason),
            Ruling::Unreadable if trial.execution.printed_nothing() => {
                (TestStatus::Unreadable, "it printed nothing".to_owned())
            }
            Ruling::Unreadable => (TestStatus::Unreadable, verdict.reason),
            Ruling::Undecided => {
                let name = trial.batch.name(index);
                return Err(Error::Invalid(format!("cannot judge {name}: {}", verdict.reason)));
            }
        };
        trial.failing_case = Some(index);
        break;
    }
    Ok(())
}
