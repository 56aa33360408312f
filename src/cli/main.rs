//! The command line.

mod args;
mod cases;
mod check;
mod compare;
mod console;
mod count;
mod files;
mod generate;
mod judge_files;
mod judge_flags;
mod list;
mod progress;
mod solve;
mod test;

use args::{Cli, Command};
use clap::{Parser, Subcommand};
use console::Failure;
use std::process::ExitCode;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let is_checking = std::env::args_os()
        .find(|word| word.to_str().is_some_and(Command::has_subcommand))
        .is_some_and(|command| command == "check");
    // A judge reads exit code 2 as the contestant's unreadable output, so `check` has another.
    let failure_code = if is_checking { check::FAILED } else { BAD_USAGE };
    let parsed =
        if is_checking { judge_flags::parse(std::env::args_os()) } else { Cli::try_parse() };
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { failure_code } else { 0 });
        }
    };
    ExitCode::from(match run(cli) {
        Ok(code) => code,
        Err(Failure::ClosedPipe) => 0,
        Err(Failure::Message(message)) => {
            console::tell(&format!("error: {message}"));
            failure_code
        }
    })
}

fn run(cli: Cli) -> Result<u8, Failure> {
    if let Some(threads) = cli.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        // One thread needs no other, and starts none.
        let pool = if threads == 1 { pool.use_current_thread() } else { pool };
        pool.build_global().map_err(|error| format!("cannot start {threads} threads: {error}"))?;
    }
    match cli.command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::List(args) => list::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Generate(args) => generate::run(args),
        Command::Test(args) => test::run(&args),
        Command::Supervise(args) => test::supervise(&args),
        Command::Cases(args) => cases::run(&args),
    }
}
