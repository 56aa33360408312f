//! `gridwright solve`.

use crate::args::Solve;
use crate::console::{Failure, Output, is_standard_input, name_of, read_batch};
use crate::progress::Progress;
use gridwright::internal::batch::{Cases, Summary, Timing};
use gridwright::internal::parallel;
use gridwright::internal::slicing::Stopwatch;
use gridwright::internal::sumgrid::format::Case;
use gridwright::{Batch, Options, Status};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// Reasons past this many would bury everything else, unless they were asked for.
const MOST_REASONS: usize = 10;

pub fn run(args: &Solve) -> Result<u8, Failure> {
    let stopwatch = Stopwatch::start();
    let mut options = args.reading.options();
    options.seed = args.effort.seed;
    options.seconds = args.effort.time;
    options.strategy = args.strategy.clone();
    options.json = args.json;
    if args.files.iter().filter(|path| is_standard_input(path)).count() > 1 {
        return Err("standard input can be read only once".into());
    }
    // All are read first, so that bad input prints no answers.
    let batches = args.files.iter().map(|path| read_batch(path, &options));
    let mut batches = batches.collect::<Result<Vec<_>, _>>()?;
    if let Some(suite) = as_one_suite(&args.files, &batches) {
        batches = vec![suite];
    }
    if args.weights.is_some() && batches.iter().any(|batch| !batch.cases.is_scored()) {
        return Err("--weights is only for sum-grid".into());
    }
    let mut unsolved = 0;
    let mut cases_left = batches.iter().map(Batch::case_count).sum::<usize>();
    for (path, batch) in args.files.iter().zip(&batches) {
        let prefix = if batches.len() > 1 { name_of(path) + ", " } else { String::new() };
        // Each file gets its cases' share of what is left.
        let share = batch.case_count() as f64 / cases_left as f64;
        options.total_seconds =
            args.total_time.map(|total| share * (total - stopwatch.seconds()).max(0.0));
        cases_left -= batch.case_count();
        unsolved += solve(batch, &prefix, &options, args)?;
    }
    Ok(u8::from(unsolved > 0))
}

/// Several files of sum-grids as one suite, in which a case without a name takes its file's.
fn as_one_suite(files: &[PathBuf], batches: &[Batch]) -> Option<Batch> {
    let [first, _, ..] = batches else { return None };
    let mut suite = Vec::new();
    for (path, batch) in files.iter().zip(batches) {
        let Cases::Sumgrid(cases) = &batch.cases else { return None };
        suite.extend(cases.iter().map(|case| Case {
            name: case.name.clone().or_else(|| Some(name_of(path))),
            ..case.clone()
        }));
    }
    let mut whole = first.clone();
    whole.cases = Cases::Sumgrid(suite.into());
    Some(whole)
}

/// Returns how many cases have no solution in the output. `prefix` opens each message.
fn solve(batch: &Batch, prefix: &str, options: &Options, args: &Solve) -> Result<usize, Failure> {
    let may_not_end = options.strategy.is_some() && options.seconds.is_none();
    let progress = match options.total_seconds {
        Some(seconds) => Progress::timed(batch.case_count(), seconds),
        None => Progress::new(batch.case_count(), may_not_end.then_some("--time sets a limit")),
    };
    let mut output = Output::new(&progress);
    let stopwatch = Stopwatch::start();
    let mut scores = Vec::new();
    let mut unsolved = 0;
    let is_scored = batch.cases.is_scored();
    batch.solve(options, |part| {
        output.write(part.text.as_bytes())?;
        progress.set_done(part.end());
        for (index, result) in (part.first..).zip(part.results) {
            scores.extend(result.solution.filter(|_| is_scored));
            if result.status.has_solution() {
                continue;
            }
            unsolved += 1;
            let wants_clues = args.explain && result.status == Status::NoSolution;
            let reason =
                wants_clues.then(|| batch.cases.explain(index)).flatten().or(result.reason);
            if let Some(reason) = reason.filter(|_| args.explain || unsolved <= MOST_REASONS) {
                progress.tell(&format!("{prefix}{}: {reason}", batch.name(index)));
            }
        }
        ControlFlow::Continue(())
    })?;
    output.finish()?;
    if scores.len() > 1 || args.weights.is_some() {
        let timing = Timing { seconds: stopwatch.seconds(), cores: cores_used(batch, options) };
        let summary = Summary::new(&scores, Some(timing), args.weights);
        progress.tell(&format!("{prefix}{}", summary.sentence));
    }
    Ok(unsolved)
}

/// Fixed work takes one thread a case; a timed search takes them all.
fn cores_used(batch: &Batch, options: &Options) -> usize {
    let cores = std::thread::available_parallelism().map_or(usize::MAX, usize::from);
    let threads = parallel::threads().min(cores);
    if options.seconds.or(options.total_seconds).is_some() {
        threads
    } else {
        threads.min(batch.case_count())
    }
}
