//! `gridwright check`, as testlib and Kattis call a checker.

use crate::args::Check;
use crate::console::{
    Failure, Output, is_standard_input, read_bytes, read_input, tell, tell_notes, text_of,
};
use crate::progress::Progress;
use gridwright::Ruling;
use gridwright::internal::batch::{Batch, Submission, Summary, Timing};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const UNREADABLE: u8 = 2;
pub const FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

pub fn run(args: &Check) -> Result<u8, Failure> {
    let judged = judge(args);
    let (ruling, message) = match &judged {
        Ok((ruling, message)) => (*ruling, message.as_str()),
        Err(Failure::Message(message)) => (Ruling::Undecided, message.as_str()),
        Err(Failure::ClosedPipe) => (Ruling::Undecided, ""),
    };
    if judged.is_ok() {
        tell(message);
    }
    let written = write_report(args, ruling, message);
    judged?;
    written?;
    Ok(match (ruling, args.kattis) {
        (Ruling::Accepted, false) => ACCEPTED,
        (Ruling::WrongAnswer, false) => WRONG_ANSWER,
        (Ruling::Unreadable, false) => UNREADABLE,
        (Ruling::Accepted, true) => KATTIS_ACCEPTED,
        (Ruling::WrongAnswer | Ruling::Unreadable, true) => KATTIS_REJECTED,
        _ => FAILED,
    })
}

/// Where the judge looks for the reason, if a judge is calling.
fn report_path(args: &Check) -> Option<PathBuf> {
    match args.kattis {
        true => args.more.first().map(|folder| folder.join("judgemessage.txt")),
        false => args.more.get(1).cloned(),
    }
}

fn write_report(args: &Check, ruling: Ruling, message: &str) -> Result<(), String> {
    let Some(path) = report_path(args) else { return Ok(()) };
    let outcome = match ruling {
        Ruling::Accepted => "accepted",
        Ruling::WrongAnswer => "wrong-answer",
        Ruling::Unreadable => "presentation-error",
        _ => "fail",
    };
    let report = if args.appes {
        let text = quick_xml::escape::partial_escape(message);
        format!(
            r#"<?xml version="1.0" encoding="utf-8"?><result outcome = "{outcome}">{text}</result>"#
        )
    } else {
        message.to_owned()
    };
    std::fs::write(&path, report + "\n")
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Prints each case's verdict, and returns the ruling on the whole with its reason.
fn judge(args: &Check) -> Result<(Ruling, String), Failure> {
    let output_path = if args.kattis { Some(Path::new("-")) } else { args.output.as_deref() };
    if is_standard_input(&args.input) && output_path.is_some_and(is_standard_input) {
        return Err("the input and the output cannot both be standard input".to_owned().into());
    } else if !args.kattis && args.more.len() > 2 {
        return Err("expected at most INPUT OUTPUT ANSWER REPORT".to_owned().into());
    }
    let mut options = args.reading.options();
    (options.seed, options.seconds) = (args.effort.seed, args.effort.time);
    let wants_smallest =
        args.smallest || args.more.iter().skip(1).any(|flag| flag.as_os_str() == "smallest");
    options.any = args.any || args.kattis && !wants_smallest;
    let batch = read_input(&args.input, &options, args.strict_input)?;
    let Some(output_path) = output_path else {
        return Ok((Ruling::Accepted, "the input keeps to the statement".to_owned()));
    };
    if args.entry_time.is_some() && !batch.is_scored() {
        return Err("--entry-time and --weights are only for sum-grid".to_owned().into());
    }
    let is_strict = args.strict || report_path(args).is_some();
    let read = if is_strict { Submission::read_strictly } else { Submission::read };
    let submission = read_bytes(output_path)
        .and_then(|bytes| Ok(read(&batch, &text_of(output_path, &bytes, is_strict)?)));
    let submission = match submission {
        Ok(submission) => submission,
        Err(message) => return Ok((Ruling::Unreadable, message)),
    };
    tell_notes(output_path, &submission.notes);

    let progress = Progress::new(batch.count(), None);
    let mut output = Output::new(&progress);
    let (mut accepted, mut first_failure, mut scores) = (0, None, Vec::new());
    submission.check(&options, &mut |(first, verdicts)| {
        let mut text = String::new();
        for (index, verdict) in (first..).zip(&verdicts) {
            let is_accepted = verdict.ruling == Ruling::Accepted;
            accepted += usize::from(is_accepted);
            scores.extend(batch.is_scored().then_some(verdict.scores));
            if !is_accepted {
                first_failure
                    .get_or_insert_with(|| (verdict.ruling, batch.verdict_line(index, verdict)));
            }
            if !is_accepted || !args.quiet {
                let line = if args.json { Batch::verdict_json } else { Batch::verdict_line };
                text += &line(&batch, index, verdict);
            }
        }
        progress.set_done(first + verdicts.len());
        // The exit code is the verdict, so a closed pipe must not cut the judging short.
        _ = output.write(text.as_bytes());
        ControlFlow::Continue(())
    })?;
    if let Err(failure @ Failure::Message(_)) = output.finish() {
        return Err(failure);
    }
    drop(progress);
    if batch.is_scored() {
        let timing =
            args.entry_time.map(|seconds| Timing { seconds, cores: args.entry_cores.into() });
        tell(&Summary::new(&scores, timing, args.weights).sentence);
    }
    let tally = format!("{accepted} of {} accepted", batch.count());
    Ok(match first_failure {
        Some((ruling, line)) => {
            (ruling, format!("{tally}; the first failure is {}", line.trim_end()))
        }
        None => (Ruling::Accepted, tally),
    })
}
