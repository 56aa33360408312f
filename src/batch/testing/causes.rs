//! The ordinary causes of a failure that no case is to blame for.

use super::events::{Remedy, TestStatus};
use super::execution::{Ending, Execution, megabytes};
use super::judge::Judge;
use super::trial::Trial;
use crate::error::Error;
use crate::number::brief;
use crate::registry::judging_of;

/// A run that measures start-up may take this many times the limit.
const START_UP_FACTOR: f64 = 3.0;

/// How Python, Java, Node, Rust and Go say that a program could not open a file.
const MISSING_FILE_SIGNS: [&str; 6] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
    ": no such file or directory",
];

const USE_STREAMS: &str = "A judge gives the input on standard input, and reads standard output. \
    In C or C++, put freopen under #ifndef ONLINE_JUDGE.";

pub(super) struct Cause {
    pub sentences: Vec<String>,
    pub remedy: Option<Remedy>,
}

impl Cause {
    fn new(sentence: impl Into<String>, remedy: Remedy) -> Self {
        Self { sentences: vec![sentence.into()], remedy: Some(remedy) }
    }
}

/// Whether the program answers the sample in the problem's other form.
pub(super) async fn other_form(judge: &mut Judge) -> Result<Option<Cause>, Error> {
    let contest = judging_of(judge.kind);
    let Some(kattis) = contest.kattis else { return Ok(None) };
    let (form, sentence, remedy) = if judge.judging.has_one_case_a_run {
        let sentence = "It answers the sample in the contest's form, with a count and set numbers.";
        (contest, sentence, Remedy::ContestForm)
    } else {
        let sentence =
            "It answers the sample in Kattis's form: one puzzle, with no count and no set number.";
        (kattis, sentence, Remedy::KattisForm)
    };
    let seconds = judge.seconds.min(judge.seconds_left() / 2.0);
    let trial = judge.try_in_form(form, form.tests[0].cases(), seconds).await?;
    Ok((trial.status == TestStatus::Accepted).then(|| Cause::new(sentence, remedy)))
}

pub(super) fn use_of_files(failed: &Trial) -> Option<Cause> {
    let execution = &failed.execution;
    let lacks_file = MISSING_FILE_SIGNS.iter().any(|sign| execution.stderr.contains(sign));
    let has_bad_output = failed.failing_case.is_some();
    let sentence = match &execution.written_file {
        Some(name) if has_bad_output && execution.printed_nothing() => {
            format!("It seems to use files: it printed nothing, but wrote {name}.")
        }
        _ if lacks_file && !failed.status.is_over_limit() => {
            "It seems to use files: its standard error speaks of one that is missing.".to_owned()
        }
        _ if has_bad_output && execution.ignored_input => {
            "It did not read its standard input, so it may be using files.".to_owned()
        }
        _ => return None,
    };
    Some(Cause {
        sentences: vec![sentence, USE_STREAMS.to_owned()],
        remedy: Some(Remedy::OnlineJudge),
    })
}

/// Whether the program fails as in `smallest` with no case to solve.
pub(super) async fn start_up(judge: &mut Judge, smallest: &Trial) -> Option<Cause> {
    let seconds = (START_UP_FACTOR * judge.seconds).min(judge.seconds_left());
    if smallest.status.is_bad_output() || judge.judging.has_one_case_a_run || seconds <= 0.0 {
        return None;
    }
    let idle = judge.run(judge.judging.input(&[]), seconds).await;
    match smallest.status {
        TestStatus::TimeLimit => slow_start(&idle, seconds, judge.seconds),
        TestStatus::MemoryLimit => large_start(&idle, judge.megabytes),
        _ => same_crash(&idle, &smallest.execution),
    }
}

/// `idle` was given `seconds`.
fn slow_start(idle: &Execution, seconds: f64, limit: f64) -> Option<Cause> {
    let finding = match idle.ending {
        Ending::OutOfTime => format!(
            "with no case to solve, it had not ended after {} s. Look for an endless loop, or for \
             slow work before the first case",
            brief(seconds)
        ),
        _ => format!("its start-up alone, with no case to solve, takes {:.2} s", idle.seconds),
    };
    let sentence = format!("Its time does not depend on the input: {finding}.");
    (idle.seconds >= limit).then(|| Cause::new(sentence, Remedy::LongerTime))
}

fn large_start(idle: &Execution, limit: Option<u32>) -> Option<Cause> {
    let peak = megabytes(idle.peak_bytes);
    let is_measured = limit.is_some_and(|limit| peak > f64::from(limit)) && !idle.had_segfault;
    let amount = if is_measured { format!("{peak:.0} MB") } else { "too much".to_owned() };
    let sentence = format!(
        "Its memory does not depend on the input: it takes {amount} with no case to solve."
    );
    (idle.ending == Ending::OutOfMemory).then(|| Cause::new(sentence, Remedy::MoreMemory))
}

fn same_crash(idle: &Execution, failed: &Execution) -> Option<Cause> {
    let sentence = "It crashes in the same way with no case to solve, so look at what it does \
        before the first case or after the last.";
    let is_same = idle.ending == failed.ending && idle.stderr == failed.stderr;
    is_same.then(|| Cause { sentences: vec![sentence.to_owned()], remedy: None })
}
