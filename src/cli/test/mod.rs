//! `gridwright test`.

mod process_group;
mod saving;
mod supervisor;

pub use supervisor::supervise;

use crate::args::Test;
use crate::console::{Failure, write_output};
use crate::files::{self, cannot_write};
use gridwright::Options;
use gridwright::internal::batch::Generator;
use gridwright::internal::batch::testing::{TestStatus, Tester, test_files};
use gridwright::internal::slicing::finish;
use std::fs;
use std::path::Path;

pub fn run(args: &Test) -> Result<u8, Failure> {
    let mut options = Options::default();
    options.puzzle = Some(args.puzzle);
    options.any = args.any;
    options.seconds = args.our_time;
    if let Some(name) = &args.print {
        write_output(&finish(Generator::of_test(args.puzzle, name)?.text()))?;
        Ok(0)
    } else if let Some(folder) = &args.write {
        write_tests(folder, &test_files(args.puzzle, &options)?)?;
        Ok(0)
    } else {
        test_program(args, options)
    }
}

fn write_tests(folder: &Path, tests: &[(String, Vec<u8>)]) -> Result<(), String> {
    let new_files: Vec<_> =
        tests.iter().map(|(name, contents)| (folder.join(name), contents.as_slice())).collect();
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

fn test_program(args: &Test, options: Options) -> Result<u8, Failure> {
    let Test { puzzle: kind, time_limit, weights, .. } = *args;
    saving::validate(args)?;
    let mut program = |input: &str, seconds| supervisor::run(&args.command, input, seconds);
    let conclusion = Tester { kind, options, time_limit, weights }.run(&mut program, say)?;
    if let Some((input, output)) = &conclusion.failure {
        let saved = saving::save(args, input.as_bytes(), output);
        say(&saved.unwrap_or_else(|message| format!("error: {message}")));
    }
    say(&conclusion.last_line);
    Ok(u8::from(conclusion.status != TestStatus::Accepted))
}

/// The exit code is the verdict, so a closed pipe must not cut the testing short.
fn say(line: &str) {
    _ = write_output(&format!("{line}\n"));
}
