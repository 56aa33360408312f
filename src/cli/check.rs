//! `gridwright check`, as testlib and Kattis call a checker.

use crate::args::Check;
use crate::console::{
    Failure, Output, is_standard_input, read_batch, read_bytes, tell, tell_notes,
};
use crate::progress::Progress;
use gridwright::Ruling;
use gridwright::internal::batch::{Batch, Submission, Summary, Timing, decode};
use std::ops::ControlFlow;
use std::path::Path;

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const UNREADABLE: u8 = 2;
pub const FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

pub fn run(args: &Check) -> Result<u8, Failure> {
    let output_path = if args.kattis { Path::new("-") } else { &args.output };
    if is_standard_input(&args.input) && is_standard_input(output_path) {
        return Err("the input and the output cannot both be standard input".to_owned().into());
    }
    let mut options = args.reading.options();
    (options.seed, options.seconds) = (args.effort.seed, args.effort.time);
    options.any = args.any || args.kattis;
    let batch = read_batch(&args.input, &options)?;
    if args.entry_time.is_some() && !batch.is_scored() {
        return Err("--entry-time and --weights are only for sum-grid".to_owned().into());
    }
    let submission = match read_bytes(output_path) {
        Ok(bytes) => Submission::read(&batch, &decode(&bytes)),
        Err(message) => return conclude(args, Ruling::Unreadable, &message),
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
    match first_failure {
        Some((ruling, line)) => {
            conclude(args, ruling, &format!("{tally}; the first failure is {}", line.trim_end()))
        }
        None => conclude(args, Ruling::Accepted, &tally),
    }
}

fn conclude(args: &Check, ruling: Ruling, message: &str) -> Result<u8, Failure> {
    tell(message);
    if let Some(folder) = args.third.as_ref().filter(|_| args.kattis) {
        let path = folder.join("judgemessage.txt");
        std::fs::write(&path, format!("{message}\n"))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(match (ruling, args.kattis) {
        (Ruling::Accepted, false) => ACCEPTED,
        (Ruling::WrongAnswer, false) => WRONG_ANSWER,
        (Ruling::Unreadable, false) => UNREADABLE,
        (Ruling::Accepted, true) => KATTIS_ACCEPTED,
        (Ruling::WrongAnswer | Ruling::Unreadable, true) => KATTIS_REJECTED,
        _ => FAILED,
    })
}
