//! One execution of a program, with its input and its verdict.

use super::events::{Failure, TestStatus, Transcript};
use super::execution::{Ending, Execution};
use crate::batch::Cases;
use crate::puzzle::Judging;

/// How much of a flood of output is kept for the user to look at.
const FLOOD_BYTES: usize = 64 << 10;

pub(super) struct Trial {
    pub cases: Vec<String>,
    pub batch: Cases,
    pub execution: Execution,
    /// Which of the session's runs it was.
    pub run: usize,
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

    /// What the input calls a case, or else its place.
    pub fn title(&self, index: usize) -> String {
        self.batch.title(index).unwrap_or_else(|| self.batch.name(index))
    }

    pub fn transcript(&self, judging: &Judging) -> Option<Transcript> {
        let timing = self.execution.timing();
        (self.execution.ending == Ending::Success).then(|| Transcript {
            input: judging.input(&self.cases),
            output: String::from_utf8_lossy(&self.execution.output).into_owned(),
            seconds: timing.seconds,
            cores: timing.cores,
        })
    }

    /// A sentence that introduces its input.
    pub fn heading(&self) -> String {
        match (self.cases.len(), self.batch.title(0)) {
            (1, Some(title)) => format!("The failing input has one case: {title}."),
            (1, None) => "The failing input has one case.".to_owned(),
            (count, _) => format!("The failing input has {count} cases."),
        }
    }

    pub fn into_failure(self, judging: &Judging, heading: String) -> Failure {
        let Execution { ending, mut output, stderr, .. } = self.execution;
        if ending == Ending::TooMuchOutput {
            output.truncate(FLOOD_BYTES);
        }
        let reason = match self.failing_case.filter(|_| self.cases.len() > 1) {
            Some(index) => format!("{}: {}", self.batch.name(index), self.reason),
            None => self.reason,
        };
        Failure {
            heading,
            input: judging.input(&self.cases),
            output,
            stderr,
            reason,
            cases: self.cases.len(),
            failing_case: self.failing_case,
            run: self.run,
        }
    }
}
