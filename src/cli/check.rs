//! `gridwright check`, as testlib and Kattis call a checker.

use crate::args::Check;
use crate::console::{
    Failure, Output, is_standard_input, read_batch, read_bytes, tell, tell_notes, text_of,
};
use crate::judge_files::{report_path, validate_answer, validate_report, write_report};
use crate::progress::Progress;
use gridwright::internal::batch::{Summary, Timing};
use gridwright::{Batch, Options, Ruling};
use std::ops::ControlFlow;
use std::path::Path;

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const UNREADABLE: u8 = 2;
pub const FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

const DISQUALIFIED: &str = "disqualified: every answer is valid, but the entry took too long";

pub fn run(args: &Check) -> Result<u8, Failure> {
    if is_standard_input(&args.input) && output_path(args).is_some_and(is_standard_input) {
        return Err("the input and the output cannot both be standard input".into());
    }
    // Files in the wrong places get no report, which could replace one of them.
    validate_report(args)?;
    let options = input_options(args);
    let batch = read_batch(&args.input, &options);
    validate_answer(args, batch.as_ref().ok())?;

    let judged = batch.and_then(|batch| judge(args, &batch, options));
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

fn output_path(args: &Check) -> Option<&Path> {
    if args.kattis { Some(Path::new("-")) } else { args.output.as_deref() }
}

fn input_options(args: &Check) -> Options {
    let wants_smallest =
        args.smallest || args.more.iter().skip(1).any(|flag| flag.as_os_str() == "smallest");
    let mut options = args.reading.options();
    options.seed = args.effort.seed;
    options.seconds = args.effort.time;
    options.any = args.any || args.kattis && !wants_smallest;
    options.json = args.json;
    options.strict = args.strict_input;
    options
}

fn read_output(args: &Check, path: &Path, is_strict: bool) -> Result<String, String> {
    let bytes = read_bytes(path)?;
    let text = text_of(path, &bytes, is_strict)?;
    // testlib skips one byte-order mark. To Kattis it is part of the first word.
    let unmarked = text.strip_prefix('\u{feff}').filter(|_| !args.kattis);
    Ok(unmarked.unwrap_or(&text).to_owned())
}

/// Prints each case's verdict, and returns the ruling on the whole with its reason.
fn judge(args: &Check, batch: &Batch, mut options: Options) -> Result<(Ruling, String), Failure> {
    let Some(output_path) = output_path(args) else {
        return Ok((Ruling::Accepted, "the input keeps to the statement".to_owned()));
    };
    let is_scored = batch.cases.is_scored();
    if args.entry_time.is_some() && !is_scored {
        return Err("--entry-time and --weights are only for sum-grid".into());
    }
    options.strict = args.strict || report_path(args).is_some();
    let theirs = match read_output(args, output_path, options.strict) {
        Ok(theirs) => theirs,
        Err(message) => return Ok((Ruling::Unreadable, message)),
    };

    let progress = Progress::new(batch.case_count(), None);
    let mut output = Output::new(&progress);
    let mut accepted = 0;
    let mut first_failure = None;
    let mut scores = Vec::new();
    let notes = batch.check(&theirs, &options, |part| {
        let mut text = String::new();
        let lines = part.text.split_inclusive('\n');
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
    let timing = args.entry_time.map(|seconds| Timing { seconds, cores: args.entry_cores.into() });
    if is_scored {
        tell(&Summary::new(&scores, timing, args.weights).sentence);
    }
    let tally = format!("{accepted} of {} accepted", batch.case_count());
    Ok(match first_failure {
        Some((index, verdict)) => {
            let name = batch.name(index);
            (verdict.ruling, format!("{tally}; the first failure is {name}: {verdict}"))
        }
        // testlib has no code for time, and every judge takes this one for a rejection.
        None if timing.is_some_and(Timing::is_over_limit) => {
            (Ruling::WrongAnswer, DISQUALIFIED.to_owned())
        }
        None => (Ruling::Accepted, tally),
    })
}
