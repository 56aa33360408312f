//! All tests in turn, and the report.

use super::shrink::shrink;
use super::trial::{Judge, Program, TestStatus, Trial};
use crate::batch::{Options, Summary, Weights};
use crate::error::Error;
use crate::puzzle::Test;
use crate::registry::{Kind, PuzzleInfo, judging_of};
use crate::text::counted;
use std::ops::ControlFlow;

const MEGABYTE: f64 = (1 << 20) as f64;
/// The report shows an input, or the end of standard error, up to this many lines.
const INPUT_LINES: usize = 33;
const STDERR_LINES: usize = 10;

/// The settings for testing one program.
pub struct Tester {
    pub kind: Kind,
    /// For reading and checking.
    pub options: Options,
    /// Replaces the contest's limit.
    pub time_limit: Option<f64>,
    pub weights: Option<Weights>,
}

pub struct Conclusion {
    pub status: TestStatus,
    /// The smallest input that fails, and what the program printed for it.
    pub failure: Option<(String, Vec<u8>)>,
    /// The report's last line, which the caller says once it has saved the failure.
    pub last_line: String,
}

impl Tester {
    /// Runs the tests, and gives the report to `say`, a line or a paragraph at a time.
    pub fn run(&self, program: Program, mut say: impl FnMut(&str)) -> Result<Conclusion, Error> {
        let judging = judging_of(self.kind);
        let info = PuzzleInfo::of(self.kind);
        if !info.is_scored && (self.weights.is_some() || self.options.seconds.is_some()) {
            return Err(Error::Invalid(format!("{} has no score", info.name)));
        }
        let seconds = self.time_limit.unwrap_or(judging.seconds);
        let mut judge = Judge { program, judging, options: &self.options, seconds };
        let tests = counted(judging.tests.len(), "test");
        let mut trials = Vec::new();
        let mut was_stopped = false;
        for test in judging.tests {
            if was_stopped {
                say(&format!("{:18} not run", test.name));
                continue;
            }
            let trial = judge.try_on(test.cases())?;
            // This waits for the first run, so that a command that cannot start prints nothing.
            if trials.is_empty() {
                say(&format!("{}\n{tests}, with {seconds} s for each:\n", judging.task));
            }
            say(&row(test, &trial, judging.megabytes));
            // Later tests are harder, and each would cost the whole limit again.
            was_stopped = trial.execution.ending.was_stopped();
            trials.push(trial);
        }
        say("");

        let passed = trials.iter().filter(|trial| trial.status == TestStatus::Accepted).count();
        let Some(first) = trials.iter().position(|trial| trial.status != TestStatus::Accepted)
        else {
            if let Some(suite) = trials.last().filter(|_| info.is_scored) {
                say(&self.score(suite)?);
            }
            let last_line = format!("accepted: {passed} of {tests} passed");
            return Ok(Conclusion { status: TestStatus::Accepted, failure: None, last_line });
        };
        let name = judging.tests[first].name;
        let failed = trials.swap_remove(first);
        let status = failed.status;
        let last_line = format!("{status}: first on the test {name}; {passed} of {tests} passed");
        if failed.is_disqualified() {
            // No case is at fault, so there is nothing to shrink.
            say(&self.score(&failed)?);
            return Ok(Conclusion { status, failure: None, last_line });
        }
        say(&format!("Shrinking the test {name}, of {}…", counted(failed.cases.len(), "case")));
        let (smallest, sentences) = shrink(&mut judge, failed)?;
        let input = judging.input(&smallest.cases);
        say(&explain(&smallest, &input, &sentences));
        Ok(Conclusion { status, failure: Some((input, smallest.execution.output)), last_line })
    }

    /// Each error beside ours, then the summary.
    fn score(&self, suite: &Trial) -> Result<String, Error> {
        let mut text = String::new();
        let mut scores = Vec::new();
        suite.submission().check(&self.options, &mut |part| {
            for (index, verdict) in (part.first..).zip(part.results) {
                text += &format!("{}: {}\n", suite.batch.name(index), verdict.reason);
                scores.push(verdict.scores);
            }
            ControlFlow::Continue(())
        })?;
        Ok(text + &Summary::new(&scores, Some(suite.execution.timing()), self.weights).sentence)
    }
}

fn row(test: &Test, trial: &Trial, memory_limit: Option<u64>) -> String {
    let seconds = trial.execution.seconds;
    let megabytes = trial.execution.peak_bytes as f64 / MEGABYTE;
    let Test { name, about, count, .. } = test;
    let figures = format!("{seconds:7.3} s {megabytes:7.1} MB");
    let row = format!("{name:18} {:12} {figures}  {about} ({count})", trial.status);
    match memory_limit.filter(|&limit| megabytes > limit as f64) {
        Some(limit) => format!("{row}\n  warning: the contest allows only {limit} MB"),
        None => row,
    }
}

fn explain(trial: &Trial, input: &str, sentences: &[String]) -> String {
    let count = trial.cases.len();
    let name = |index| trial.batch.name(index);
    let mut lines = vec![match count {
        1 => format!("It fails on one case: {}.", trial.batch.title(0).unwrap_or_else(|| name(0))),
        _ => format!("It fails on {count} cases."),
    }];
    if input.lines().count() <= INPUT_LINES {
        lines.extend(input.lines().map(indented));
    }
    lines.push(match trial.failing_case.filter(|_| count > 1) {
        Some(index) => format!("Reason, for {}: {}", name(index), trial.reason),
        None => format!("Reason: {}", trial.reason),
    });
    let stderr: Vec<&str> = trial.execution.stderr.trim_end().lines().collect();
    if !stderr.is_empty() {
        lines.push("Its standard error ends with:".to_owned());
        let last = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
        lines.extend(last.iter().copied().map(indented));
    }
    lines.extend_from_slice(sentences);
    lines.join("\n")
}

/// Indents `line`, and blanks the control characters that a terminal would obey.
fn indented(line: &str) -> String {
    format!("    {}", line.replace(char::is_control, " "))
}
