//! `gridwright check`, as testlib and Kattis call a checker.

use crate::args::Check;
use crate::console::{
    Failure, Output, is_standard_input, read_batch, read_bytes, tell, tell_notes, text_of,
};
use crate::progress::Progress;
use gridwright::internal::batch::{Summary, Timing};
use gridwright::{Kind, Ruling};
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
    (options.json, options.strict) = (args.json, args.strict_input);
    let batch = read_batch(&args.input, &options)?;
    let Some(output_path) = output_path else {
        return Ok((Ruling::Accepted, "the input keeps to the statement".to_owned()));
    };
    let is_scored = batch.kind() == Kind::Sumgrid;
    if args.entry_time.is_some() && !is_scored {
        return Err("--entry-time and --weights are only for sum-grid".to_owned().into());
    }
    options.strict = args.strict || report_path(args).is_some();
    let theirs = read_bytes(output_path)
        .and_then(|bytes| Ok(text_of(output_path, &bytes, options.strict)?.into_owned()));
    let theirs = match theirs {
        Ok(theirs) => theirs,
        Err(message) => return Ok((Ruling::Unreadable, message)),
    };

    let progress = Progress::new(batch.case_count(), None);
    let mut output = Output::new(&progress);
    let (mut accepted, mut first_failure, mut scores) = (0, None, Vec::new());
    let notes = batch.check(&theirs, &options, |part| {
        let (mut text, lines) = (String::new(), part.text.split_inclusive('\n'));
        for ((index, verdict), line) in (part.first..).zip(&part.results).zip(lines) {
            accepted += usize::from(verdict.is_accepted());
            scores.extend(is_scored.then_some(verdict.scores));
            if !verdict.is_accepted() {
                first_failure.get_or_insert_with(|| (index, verdict.clone()));
            }
            if !verdict.is_accepted() || !args.quiet {
                text += line;
            }
        }
        progress.set_done(part.end());
        // The exit code is the verdict, so a closed pipe must not cut the judging short.
        _ = output.write(text.as_bytes());
        ControlFlow::Continue(())
    })?;
    if let Err(failure @ Failure::Message(_)) = output.finish() {
        return Err(failure);
    }
    drop(progress);
    tell_notes(output_path, &notes);
    if is_scored {
        let timing =
            args.entry_time.map(|seconds| Timing { seconds, cores: args.entry_cores.into() });
        tell(&Summary::new(&scores, timing, args.weights).sentence);
    }
    let tally = format!("{accepted} of {} accepted", batch.case_count());
    Ok(match first_failure {
        Some((index, verdict)) => {
            let name = batch.name(index);
            (verdict.ruling, format!("{tally}; the first failure is {name}: {verdict}"))
        }
        None => (Ruling::Accepted, tally),
    })
}
