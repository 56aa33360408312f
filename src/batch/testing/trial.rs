//! One run of a program, and the verdict on it.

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
pub type Program<'a> = &'a mut dyn FnMut(&str, f64) -> Result<Run, Error>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Success,
    /// With the exit code or the signal, in words.
    Crash(String),
    OutOfTime,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    Flood,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub seconds: f64,
    pub processor_seconds: f64,
    pub peak_bytes: u64,
    /// The end of its standard error.
    pub messages: String,
    #[serde(skip)]
    pub output: Vec<u8>,
}

impl Run {
    pub fn timing(&self) -> Timing {
        Timing { seconds: self.seconds, cores: self.cores() }
    }

    /// How many cores it kept busy. A little over a whole number is the clocks' inaccuracy.
    fn cores(&self) -> usize {
        (self.processor_seconds / (self.seconds + 0.01) - 0.1).ceil().max(1.0) as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    WrongAnswer,
    Unreadable,
    TimeLimit,
    Crashed,
}

impl Outcome {
    /// One mistake can read as a wrong answer in one input and be unreadable in another.
    pub(super) fn is_like(self, other: Self) -> bool {
        let is_bad_output = |outcome| matches!(outcome, Self::WrongAnswer | Self::Unreadable);
        self == other || is_bad_output(self) && is_bad_output(other)
    }
}

impl fmt::Display for Outcome {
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

/// A run with its input and its verdict.
pub(super) struct Trial {
    pub cases: Vec<String>,
    pub batch: Cases,
    pub run: Run,
    pub outcome: Outcome,
    /// The first case with a bad answer, if the program ended well.
    pub culprit: Option<usize>,
    pub reason: String,
}

impl Trial {
    /// Whether its answers are valid, and only the contest's own limit on time was broken.
    pub fn is_disqualified(&self) -> bool {
        self.outcome == Outcome::TimeLimit && self.run.ending == Ending::Success
    }

    pub fn submission(&self) -> Submission {
        Submission::read(&self.batch, &String::from_utf8_lossy(&self.run.output), true)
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
        let run = (self.program)(&input, self.seconds)?;
        let (outcome, reason) = match &run.ending {
            Ending::Success => (Outcome::Accepted, String::new()),
            Ending::Crash(how) => (Outcome::Crashed, format!("it ended with {how}")),
            Ending::OutOfTime => {
                let limit = self.seconds;
                let busy = run.processor_seconds;
                let reason = format!("it had not ended after {limit} s");
                (Outcome::TimeLimit, format!("{reason}, and used {busy:.2} s of processor time"))
            }
            Ending::Flood => {
                let reason = format!("it printed more than {} MB", MAX_OUTPUT_BYTES >> 20);
                (Outcome::Unreadable, reason)
            }
        };
        let mut trial = Trial { cases, batch, run, outcome, culprit: None, reason };
        if outcome == Outcome::Accepted {
            self.check(&mut trial)?;
        }
        // A longer limit lets a slow entry finish, but the contest would not have ranked it.
        let is_late = trial.batch.is_scored() && trial.run.timing().is_over_limit();
        if is_late && trial.outcome == Outcome::Accepted {
            trial.outcome = Outcome::TimeLimit;
            trial.reason = "it took so long that the contest would disqualify it".to_owned();
        }
        Ok(trial)
    }

    fn check(&self, trial: &mut Trial) -> Result<(), Error> {
        let submission = trial.submission();
        let any = self.options.any;
        let mut failure = None;
        if trial.batch.is_scored() {
            // Any valid answer passes, so our own search, which is slow, has no say.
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
        (trial.outcome, trial.reason) = match verdict.ruling {
            Ruling::Unreadable if trial.run.output.trim_ascii().is_empty() => {
                (Outcome::Unreadable, "it printed nothing".to_owned())
            }
            Ruling::Unreadable => (Outcome::Unreadable, verdict.reason),
            // Every case of a test has a solution.
            Ruling::Undecided => (Outcome::WrongAnswer, "it gives no solution".to_owned()),
            _ => (Outcome::WrongAnswer, verdict.reason),
        };
        trial.culprit = Some(index);
        Ok(())
    }
}
