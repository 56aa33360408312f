//! One execution of a program, and the verdict on it.

use crate::batch::{Cases, Options, Submission, Timing};
use crate::error::Error;
use crate::outcome::Ruling;
use crate::puzzle::Judging;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::ControlFlow;

/// About ten times the longest right answer.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// Runs the program on an input, for at most that many seconds. An error means it cannot be run.
pub type Program<'a> = &'a mut dyn FnMut(&str, f64) -> Result<Execution, Error>;

/// How the program's process ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Success,
    /// With the exit code or the signal, in words.
    Crash(String),
    OutOfTime,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    TooMuchOutput,
}

impl Ending {
    /// Whether the program had to be killed.
    pub(super) fn was_stopped(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::TooMuchOutput)
    }
}

/// What was seen of the program on one input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Execution {
    pub ending: Ending,
    pub seconds: f64,
    pub processor_seconds: f64,
    pub peak_bytes: u64,
    /// The end of its standard error.
    pub stderr: String,
    #[serde(skip)]
    pub output: Vec<u8>,
}

impl Execution {
    pub fn timing(&self) -> Timing {
        Timing { seconds: self.seconds, cores: self.cores() }
    }

    /// How many cores it kept busy.
    fn cores(&self) -> usize {
        // Both allow for the inaccuracy of the clocks.
        const SPARE_SECONDS: f64 = 0.01;
        const SPARE_CORES: f64 = 0.1;
        let busy = self.processor_seconds / (self.seconds + SPARE_SECONDS);
        (busy - SPARE_CORES).ceil().max(1.0) as usize
    }
}

/// Whether a test was passed, and if not, how it was failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestStatus {
    Accepted,
    WrongAnswer,
    Unreadable,
    TimeLimit,
    Crashed,
}

impl TestStatus {
    /// One mistake can read as a wrong answer in one input and be unreadable in another.
    pub(super) fn is_like(self, other: Self) -> bool {
        let is_bad_output = |status| matches!(status, Self::WrongAnswer | Self::Unreadable);
        self == other || is_bad_output(self) && is_bad_output(other)
    }
}

impl fmt::Display for TestStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable",
            Self::TimeLimit => "time limit",
            Self::Crashed => "crashed",
        })
    }
}

/// An execution with its input and its verdict.
pub(super) struct Trial {
    pub cases: Vec<String>,
    pub batch: Cases,
    pub execution: Execution,
    pub status: TestStatus,
    /// The first case with a bad answer, if the program ended well.
    pub failing_case: Option<usize>,
    pub reason: String,
}

impl Trial {
    /// Whether its answers are valid, and only the contest's own limit on time was broken.
    pub fn is_disqualified(&self) -> bool {
        self.status == TestStatus::TimeLimit && self.execution.ending == Ending::Success
    }

    pub fn submission(&self) -> Submission {
        Submission::read(&self.batch, &String::from_utf8_lossy(&self.execution.output), true)
    }
}

/// A program, and the rules that it is held to.
pub(super) struct Judge<'a> {
    pub program: Program<'a>,
    pub judging: &'static Judging,
    pub options: &'a Options,
    pub seconds: f64,
}

impl Judge<'_> {
    pub fn try_on(&mut self, cases: Vec<String>) -> Result<Trial, Error> {
        let input = self.judging.input(&cases);
        let (batch, _) = Cases::read(&input, &Options { strict: true, ..self.options.clone() })?;
        let execution = (self.program)(&input, self.seconds)?;
        let (status, reason) = match &execution.ending {
            Ending::Success => (TestStatus::Accepted, String::new()),
            Ending::Crash(how) => (TestStatus::Crashed, format!("it ended with {how}")),
            Ending::OutOfTime => {
                let limit = self.seconds;
                let busy = execution.processor_seconds;
                let reason = format!("it had not ended after {limit} s");
                (TestStatus::TimeLimit, format!("{reason}, and used {busy:.2} s of processor time"))
            }
            Ending::TooMuchOutput => {
                let reason = format!("it printed more than {} MB", MAX_OUTPUT_BYTES >> 20);
                (TestStatus::Unreadable, reason)
            }
        };
        let mut trial = Trial { cases, batch, execution, status, failing_case: None, reason };
        if status == TestStatus::Accepted {
            self.check(&mut trial)?;
        }
        // A longer limit lets a slow entry finish, but the contest would not have ranked it.
        let is_late = trial.batch.is_scored() && trial.execution.timing().is_over_limit();
        if is_late && trial.status == TestStatus::Accepted {
            trial.status = TestStatus::TimeLimit;
            trial.reason = "it took so long that the contest would disqualify it".to_owned();
        }
        Ok(trial)
    }

    fn check(&self, trial: &mut Trial) -> Result<(), Error> {
        let submission = trial.submission();
        let any = self.options.any;
        let mut failure = None;
        if trial.batch.is_scored() {
            // Any valid answer passes, so our own slow search is not needed.
            failure = (0..trial.cases.len())
                .map(|index| (index, submission.verdict_by_rules(index, any)))
                .find(|(_, verdict)| !verdict.is_accepted());
        } else {
            submission.check(self.options, &mut |part| {
                failure = (part.first..).zip(part.results).find(|(_, it)| !it.is_accepted());
                if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
        }
        let Some((index, verdict)) = failure else { return Ok(()) };
        let (status, reason) = match verdict.ruling {
            Ruling::Unreadable if trial.execution.output.trim_ascii().is_empty() => {
                (TestStatus::Unreadable, "it printed nothing".to_owned())
            }
            Ruling::Unreadable => (TestStatus::Unreadable, verdict.reason),
            // Every case of a test has a solution.
            Ruling::Undecided => (TestStatus::WrongAnswer, "it gives no solution".to_owned()),
            _ => (TestStatus::WrongAnswer, verdict.reason),
        };
        trial.status = status;
        trial.reason = reason;
        trial.failing_case = Some(index);
        Ok(())
    }
}
