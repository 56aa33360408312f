//! The files that a judge names after the input and the output: its own answer, and the report.
//!
//! A person may list several pairs of files by mistake, as in `check a.in a.out b.in b.out`. The
//! fourth then stands in the report's place, and must not be overwritten.

use crate::args::Check;
use crate::console::{is_standard_input, read_bytes, tell, text_of};
use crate::files::{self, cannot_write};
use gridwright::internal::batch::Submission;
use gridwright::{Batch, Options, Ruling};
use std::path::{Path, PathBuf};

const ONE_PAIR: &str = "check takes one input and one output";

/// Where the judge looks for the reason, if a judge is calling.
pub fn report_path(args: &Check) -> Option<PathBuf> {
    if args.kattis {
        args.more.first().map(|folder| folder.join("judgemessage.txt"))
    } else {
        args.more.get(1).cloned()
    }
}

/// Whether the flags show that a judge is calling. A judge may reuse its report file.
fn is_judge(args: &Check) -> bool {
    args.strict || args.appes || args.kattis
}

/// Refuses a report that would replace a file which was not meant for it.
pub fn validate_report(args: &Check) -> Result<(), String> {
    if !args.kattis && args.more.len() > 2 {
        return Err(format!("expected at most INPUT OUTPUT ANSWER REPORT; {ONE_PAIR}"));
    }
    let Some(report) = report_path(args) else { return Ok(()) };
    let named: Vec<&PathBuf> =
        [&args.input].into_iter().chain(&args.output).chain(args.more.first()).collect();
    let is_report = |path: &PathBuf| {
        if is_standard_input(path) {
            files::is_same_file(&report, Path::new("/dev/stdin"))
        } else {
            files::is_same_file(&report, path) || *path == report && !files::is_stream(path)
        }
    };
    let reason = if named.iter().copied().any(is_report) {
        "it is also named as the input, the output or the answer".to_owned()
    } else if !is_judge(args) && files::exists(&report) && !files::is_stream(&report) {
        format!("it exists, and {ONE_PAIR}. Only with --strict is a fourth file replaced")
    } else if holds_input(&report, None) {
        format!("it holds an input, and {ONE_PAIR}")
    } else if named.iter().any(|input| holds_output(&report, input)) {
        format!("it holds an output, and {ONE_PAIR}")
    } else {
        return Ok(());
    };
    Err(format!("cannot write the report to {}: {reason}", report.display()))
}

/// Refuses a second input in the place of the judges' answer. `batch` is the first, if it was read.
pub fn validate_answer(args: &Check, batch: Option<&Batch>) -> Result<(), String> {
    let Some(answer) = args.more.first().filter(|_| !args.kattis) else { return Ok(()) };
    // A judge's answer may hold anything, so it is only looked at when a file could be lost.
    if is_judge(args) && !report_path(args).is_some_and(|report| report.is_file()) {
        return Ok(());
    }
    let name = answer.display();
    if !files::is_same_file(answer, &args.input) && holds_input(answer, batch) {
        return Err(format!("expected the judges' answer in {name}, found an input; {ONE_PAIR}"));
    }
    if !is_judge(args) && answer.is_file() {
        tell(&format!("note: {name} is not checked, as a third file is the judges' answer"));
    }
    Ok(())
}

/// Whether `path` holds an input. A solved grid also reads as a puzzle, so an answer to `batch`
/// does not count. Without a batch, only input that keeps to a contest's statement counts.
fn holds_input(path: &Path, batch: Option<&Batch>) -> bool {
    let Some(text) = text_in(path) else { return false };
    let mut options = Options::default();
    options.strict = batch.is_none();
    !batch.is_some_and(|batch| is_answer(&text, batch)) && Batch::read(&text, &options).is_ok()
}

/// Whether `path` holds an output, right or wrong, for the input in `input`.
fn holds_output(path: &Path, input: &Path) -> bool {
    let Some(text) = text_in(path) else { return false };
    let batch = text_in(input).and_then(|input| Batch::read(&input, &Options::default()).ok());
    batch.is_some_and(|batch| Submission::read(&batch.cases, &text, true).error.is_none())
}

/// The text of a regular file. A stream is left alone, as it can be read only once.
fn text_in(path: &Path) -> Option<String> {
    if is_standard_input(path) || !path.is_file() {
        return None;
    }
    let bytes = read_bytes(path).ok()?;
    text_of(path, &bytes, false).ok().map(String::from)
}

fn is_answer(text: &str, batch: &Batch) -> bool {
    let answer = Submission::read(&batch.cases, text, false);
    answer.error.is_none() && answer.verdict_by_rules(0, true).ruling != Ruling::WrongAnswer
}

pub fn write_report(args: &Check, ruling: Ruling, message: &str) -> Result<(), String> {
    let Some(path) = report_path(args) else { return Ok(()) };
    let report = if args.appes { as_xml(ruling, message) } else { message.to_owned() } + "\n";
    if is_judge(args) || files::is_stream(&path) {
        files::replace(&path, report.as_bytes())
    } else {
        files::create(&path, report.as_bytes()).map_err(|error| cannot_write(&path, error))
    }
}

fn as_xml(ruling: Ruling, message: &str) -> String {
    let outcome = match ruling {
        Ruling::Accepted => "accepted",
        Ruling::WrongAnswer => "wrong-answer",
        Ruling::Unreadable => "presentation-error",
        _ => "fail",
    };
    let text = quick_xml::escape::partial_escape(message);
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?><result outcome = "{outcome}">{text}</result>"#
    )
}
