//! The judge's events as text for a terminal.

use super::events::{Conclusion, Event, Failure, TestResult};
use super::execution::megabytes;
use super::rules::TestInfo;
use super::score::SuiteScore;
use crate::number::brief_seconds;
use crate::puzzle::Judging;
use crate::text::counted;

/// The report shows an input, or the end of standard error, up to this many lines.
const INPUT_LINES: usize = 33;
const STDERR_LINES: usize = 10;

pub struct Report {
    judging: &'static Judging,
    /// It waits for the first result, so that a command that cannot start prints nothing.
    heading: String,
    tests: Vec<TestInfo>,
    tested: usize,
    is_table_ended: bool,
}

impl Report {
    pub fn new(judging: &'static Judging) -> Self {
        Self {
            judging,
            heading: String::new(),
            tests: Vec::new(),
            tested: 0,
            is_table_ended: false,
        }
    }

    /// The whole lines to print for `event`.
    pub fn event(&mut self, event: Event) -> String {
        match event {
            Event::Started { tests, seconds, megabytes } => {
                let count = counted(tests.len(), "test");
                let memory = megabytes.map(|limit| format!(" and {limit} MB")).unwrap_or_default();
                let each = if self.judging.has_one_case_a_run { "each run" } else { "each" };
                let task = self.judging.task;
                self.heading = format!("{task}\n{count}, with {seconds} s{memory} for {each}:\n\n");
                self.tests = tests;
                String::new()
            }
            Event::Tested { index, result } => {
                self.tested += 1;
                std::mem::take(&mut self.heading) + &row(&self.tests[index], result)
            }
            Event::Shrinking { cases: 1, .. } => self.end_table(),
            Event::Shrinking { test, cases } => {
                self.end_table() + &format!("Shrinking the test {test}, of {cases} cases…\n")
            }
        }
    }

    /// The whole lines that come before the conclusion's summary.
    pub fn conclusion(&mut self, conclusion: &Conclusion, score: Option<&SuiteScore>) -> String {
        let mut lines = score.map(score_lines).unwrap_or_default();
        lines.extend(conclusion.failure.iter().flat_map(explain));
        lines.extend_from_slice(&conclusion.sentences);
        lines.iter().fold(self.end_table(), |text, line| text + line + "\n")
    }

    fn end_table(&mut self) -> String {
        let mut text = String::new();
        if std::mem::replace(&mut self.is_table_ended, true) {
            return text;
        }
        for test in &self.tests[self.tested..] {
            text += &format!("{:18} not run\n", test.name);
        }
        let has_marks = self.tests[..self.tested].iter().any(|test| test.is_beyond_judges);
        if let Some(data) = self.judging.judges_data.filter(|_| has_marks) {
            text += &format!("* {data}\n");
        }
        text + "\n"
    }
}

fn row(test: &TestInfo, result: TestResult) -> String {
    let TestInfo { name, about, count, is_beyond_judges } = test;
    let seconds = brief_seconds(result.seconds);
    let figures = format!("{seconds:>7} s {:7.1} MB", megabytes(result.peak_bytes));
    let mark = if *is_beyond_judges { " *" } else { "" };
    format!("{name:18} {:12} {figures}  {about} ({count}){mark}\n", result.status)
}

/// Each error beside ours, then the summary.
fn score_lines(score: &SuiteScore) -> Vec<String> {
    let lines = score.cases.iter().map(|(name, verdict)| format!("{name}: {}", verdict.reason));
    lines.chain([score.summary.sentence.clone()]).collect()
}

fn explain(failure: &Failure) -> Vec<String> {
    let mut lines = vec![failure.heading.clone()];
    if failure.input.lines().count() <= INPUT_LINES {
        lines.extend(failure.input.lines().map(indented));
    }
    lines.push(format!("Reason: {}", failure.reason));
    let stderr: Vec<&str> = failure.stderr.trim_end().lines().collect();
    if !stderr.is_empty() {
        lines.push("Its standard error ends with:".to_owned());
        let last = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
        lines.extend(last.iter().copied().map(indented));
    }
    lines
}

/// Indents `line`, and blanks the control characters that a terminal would obey.
fn indented(line: &str) -> String {
    format!("    {}", line.replace(char::is_control, " "))
}
