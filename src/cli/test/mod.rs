//! `gridwright test`.

mod command;
mod folder;
mod json;
mod memory;
mod process_group;
mod saving;
mod supervisor;

pub use supervisor::supervise;

use crate::args::Test;
use crate::console::{Failure, tell, write_output};
use crate::files::{self, cannot_write};
use gridwright::Options;
use gridwright::internal::batch::testing::{
    Remedy, Report, Session, Settings, SuiteScore, TestStatus, test_files,
};
use gridwright::internal::options::choose;
use gridwright::internal::puzzle::Judging;
use gridwright::internal::registry::{PuzzleInfo, judging_for};
use std::fs;
use std::path::Path;

/// How long the search for a smaller failing input may take.
const SHRINK_SECONDS: f64 = 60.0;

pub fn run(args: &Test) -> Result<u8, Failure> {
    let judging = judging_for(args.puzzle, args.kattis)?;
    let mut options = Options::default();
    options.puzzle = Some(args.puzzle);
    options.seconds = args.our_time;
    if let Some(name) = &args.print {
        print_test(judging, name)?;
        Ok(0)
    } else if let Some(folder) = &args.write {
        write_tests(folder, &test_files(judging, &options)?)?;
        Ok(0)
    } else {
        test_program(args, judging, &options)
    }
}

/// Of a test of several runs, it prints the first run's input.
fn print_test(judging: &Judging, name: &str) -> Result<(), Failure> {
    let tests: Vec<_> = judging.tests.iter().map(|test| (test.name, test)).collect();
    let cases = choose(name, &tests, "a test")?.cases();
    write_output(&judging.input(judging.runs(&cases).next().unwrap_or_default()))
}

fn write_tests(folder: &Path, tests: &[(String, String)]) -> Result<(), String> {
    let new_files: Vec<_> =
        tests.iter().map(|(name, contents)| (folder.join(name), contents.as_bytes())).collect();
    if let Some(path) = files::first_taken(&new_files) {
        let reason = "it exists and differs, so no test was written; name another folder";
        return Err(cannot_write(path, reason));
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    files::create_all(&new_files)?;
    for (path, _) in &new_files {
        say(&path.display().to_string());
    }
    Ok(())
}

fn test_program(args: &Test, judging: &'static Judging, options: &Options) -> Result<u8, Failure> {
    let info = PuzzleInfo::of(args.puzzle);
    if !info.is_scored && (args.weights.is_some() || args.our_time.is_some()) {
        return Err(format!("{} has no score", info.name).into());
    }
    command::validate(&args.command)?;
    saving::validate(args)?;
    let settings = Settings {
        kind: args.puzzle,
        kattis: args.kattis,
        any: args.any,
        seconds: args.time_limit,
        megabytes: args.memory_limit,
        shrink_seconds: SHRINK_SECONDS,
    };
    let mut report = Report::new(judging);
    let conclusion = Session::new(&settings, None)?.finish(
        |order| supervisor::run(&args.command, order),
        |event| print(&if args.json { json::event(judging, &event) } else { report.event(event) }),
    )?;
    let score = SuiteScore::of(&conclusion, options, args.weights)?;
    let advice = conclusion.remedy.map(advice);
    let failure = conclusion.failure.as_ref();
    let saved = failure.map(|it| saving::save(args, it.input.as_bytes(), &it.output)).transpose();
    let saved = saved.map_err(|message| format!("error: {message}"));
    if args.json {
        let saved = saved.inspect_err(|message| tell(message)).unwrap_or_default();
        print(&json::conclusion(&conclusion, score.as_ref(), advice, saved.as_ref()));
    } else {
        print(&report.conclusion(&conclusion, score.as_ref()));
        advice.into_iter().for_each(say);
        match saved {
            Ok(Some(saved)) => say(&saved.sentences()),
            Ok(None) => {}
            Err(message) => say(&message),
        }
        say(&conclusion.summary);
    }
    Ok(u8::from(conclusion.status != TestStatus::Accepted))
}

fn advice(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::LongerTime => {
            "Judges give slow languages more time; --time-limit SECONDS does that here."
        }
        Remedy::MoreMemory => {
            "Judges give some languages more memory; --memory-limit MB does that here."
        }
        Remedy::KattisForm => "To test that form, add --kattis.",
        Remedy::ContestForm => "To test that form, leave out --kattis.",
        Remedy::OnlineJudge => "To define that macro as judges do, compile with -DONLINE_JUDGE.",
    }
}

fn say(line: &str) {
    print(&format!("{line}\n"));
}

/// The exit code is the verdict, so a closed pipe must not cut the testing short.
fn print(lines: &str) {
    _ = write_output(lines);
}
