//! `gridwright test`.

mod family;
mod supervisor;

pub use supervisor::supervise;

use crate::args::Test;
use crate::console::{Failure, write_output};
use gridwright::Options;
use gridwright::internal::batch::Generator;
use gridwright::internal::batch::testing::{Outcome, Session, test_files};
use gridwright::internal::job::finish;
use gridwright::internal::registry::KINDS;
use std::fs;
use std::path::{Path, PathBuf};

pub fn run(args: &Test) -> Result<u8, Failure> {
    let mut options = Options::default();
    (options.puzzle, options.any, options.seconds) = (Some(args.puzzle), args.any, args.our_time);
    if let Some(name) = &args.print {
        write_output(&finish(Generator::of_test(args.puzzle, name)?.text()))?;
        Ok(0)
    } else if let Some(folder) = &args.write {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
        for (name, contents) in test_files(args.puzzle, &options)? {
            let path = folder.join(name);
            write(&path, &contents)?;
            say(&path.display().to_string());
        }
        Ok(0)
    } else {
        test_program(args, options)
    }
}

fn test_program(args: &Test, options: Options) -> Result<u8, Failure> {
    let Test { puzzle: kind, time_limit, weights, .. } = *args;
    let name = KINDS.iter().find(|named| named.1 == kind).map_or("", |named| named.0);
    let path = args.save.clone().unwrap_or_else(|| format!("{name}-failure.in").into());
    if path.is_dir() || !Path::new(".").join(&path).parent().is_some_and(Path::is_dir) {
        return Err(cannot_write(&path, &"expected a file in a folder that exists").into());
    }
    let mut program = |input: &str, seconds| supervisor::run(&args.command, input, seconds);
    let finding = Session { kind, options, time_limit, weights }.run(&mut program, &mut say)?;
    if let Some((input, output)) = &finding.failure {
        say(&save(&path, input, output).unwrap_or_else(|message| format!("error: {message}")));
    }
    say(&finding.last_line);
    Ok(u8::from(finding.outcome != Outcome::Accepted))
}

/// Saves the input with the program's output beside it, and says how to see them.
fn save(path: &Path, input: &str, output: &[u8]) -> Result<String, String> {
    write(path, input.as_bytes())?;
    let saved = format!("The input is saved as {}", path.display());
    // A device has no "beside".
    if !path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        return Ok(format!("{saved}. To see it on the board, paste it on the Gridwright page."));
    }
    let mut beside = path.as_os_str().to_owned();
    beside.push(".out");
    let beside = PathBuf::from(beside);
    write(&beside, output)?;
    Ok(format!(
        "{saved}, and the program's output as {}.\n\
         To see them on the board, drop both files on the Gridwright page.",
        beside.display()
    ))
}

/// The exit code is the verdict, so a closed pipe must not cut the testing short.
fn say(line: &str) {
    _ = write_output(&format!("{line}\n"));
}

fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    fs::write(path, contents).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, reason: &dyn std::fmt::Display) -> String {
    format!("cannot write {}: {reason}", path.display())
}
