//! The commands and their options, with the help that explains them.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use gridwright::internal::batch::Weights;
use gridwright::internal::options::{Control, choose};
use gridwright::internal::registry::{KINDS, PuzzleInfo};
use gridwright::{Kind, Options};
use std::ffi::OsString;
use std::path::PathBuf;

/// Solves, checks and generates three contest puzzles: Sumdoku, sum-grid and N-Queens.
#[derive(Parser)]
#[command(
    name = "gridwright",
    version,
    after_help = "\
Examples:
  gridwright solve contest.in
  echo 8 | gridwright solve
  gridwright check contest.in mine.out
  gridwright compare suite.jsonl old.txt new.txt
  gridwright generate sumdoku --count 100 --seed 1 | gridwright count

The puzzle is recognised from the text. See `gridwright COMMAND --help` for more."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the contest's output for every case
    #[command(after_help = "\
Examples:
  gridwright solve contest.in
  gridwright solve suite.jsonl --total-time 170 --weights 1,0.1,0.05
  echo 1000 | gridwright solve --strategy repair --seed 7 --json

Exits with 0 when every case has an answer, 1 when some case has none or was given up,
and 2 on bad input or usage.")]
    Solve(Solve),
    /// Print how many solutions each Sumdoku or board of queens has
    #[command(after_help = "\
Examples:
  echo 12 | gridwright count
  gridwright count contest.in --cap 2

Without --cap, a Sumdoku is given up past ten million solutions (exit code 1), and a board
that would take days is refused (exit code 2).")]
    Count(Count),
    /// Print each Sumdoku's solutions, smallest first
    #[command(after_help = "\
Examples:
  gridwright list contest.in
  gridwright list sparse.txt --cap 5 --json")]
    List(List),
    /// Judge a program's output, case by case
    #[command(after_help = "\
Examples:
  gridwright check contest.in mine.out
  ./mine < contest.in | gridwright check contest.in - --any
  gridwright check suite.jsonl mine.txt --entry-time 42 --weights 1,0.1,0.05
  gridwright check --kattis contest.in contest.ans feedback/ < mine.out

Exits as testlib does, by the first case that fails: 0 accepted, 1 wrong answer or an
entry over 180 s, 2 unreadable output, 3 bad input or usage, or a case that could not be decided.")]
    Check(Check),
    /// Compare outputs for one input with each other, and with ours
    #[command(after_help = "\
Examples:
  gridwright compare suite.jsonl first.txt second.txt third.txt
  gridwright compare suite.jsonl runs/*.txt --against best
  ./mine < suite.jsonl | gridwright compare suite.jsonl last-week.txt - --json

Give the oldest output first. The last is compared with the one before, the best of the others,
and ours. A case's relative score is 100% for the least error found, and 50% for twice that.

Exits with 0, or with 2 on bad usage or a file that cannot be read.")]
    Compare(Compare),
    /// Print seeded random input
    #[command(after_help = "\
Examples:
  gridwright generate sumdoku --count 10000 --seed 1 --unique
  gridwright generate sumdoku --difficulty hard
  gridwright generate sumgrid --family crowded --order 4 --count 20
  gridwright generate queens --sizes 8..30 --count 50
  gridwright generate queens --sizes 300 --placed 150")]
    Generate(Generate),
    /// Run your program on our tests, and shrink an input that it fails on
    #[command(after_help = "\
Examples:
  gridwright test sumdoku -- ./mine
  gridwright test queens --time-limit 5 --save case.in -- python3 mine.py
  gridwright test sumdoku --kattis --memory-limit 1024 -- java Mine
  gridwright test sumdoku --write tests/

The program reads a test on standard input and prints to standard output, as in the contest.
For sum-grid it reads a puzzle a line, as {\"puzzle\": [[…], …], \"list\": […]}, and prints
the numbers of each finished grid, row by row.

Exits with 0 when all tests pass, 1 when one fails, and 2 on bad usage or a command that cannot
start. The last line names the verdict.")]
    Test(Test),
    /// Run a program once, for `test`
    #[command(hide = true)]
    Supervise(Supervise),
    /// Print each case as an input of its own, for runcontest.m
    #[command(hide = true)]
    Cases(Input),
}

#[derive(Args)]
pub struct ReadingArgs {
    /// Which puzzle the input holds [default: recognised from the text]
    #[arg(long, value_parser = kind(), display_order = 90)]
    puzzle: Option<Kind>,
    /// Take the cases that are there when the input announces another count
    #[arg(long, display_order = 91)]
    go_on: bool,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.puzzle = self.puzzle;
        options.go_on = self.go_on;
        options
    }
}

#[derive(Args)]
pub struct Input {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args)]
pub struct EffortArgs {
    /// Without --time, a seed gives one answer everywhere
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The time to spend on each case [default: a fixed amount of work]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub time: Option<f64>,
}

#[derive(Args)]
pub struct Solve {
    /// The inputs, solved in turn; sum-grids make one suite. - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// One budget of wall time for the whole input; it goes to the cases with most to gain
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(conflicts_with = "time")]
    pub total_time: Option<f64>,
    #[arg(long, value_name = "NAME", help = strategy_help())]
    pub strategy: Option<String>,
    /// Sumdoku: name the clues that clash in a set without a solution
    #[arg(long)]
    pub explain: bool,
    /// Sum-grid: score the suite as k1·average + k2·exp(k3·seconds)
    #[arg(long, value_name = "K1,K2,K3", value_parser = weights, allow_hyphen_values = true)]
    pub weights: Option<Weights>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub input: Input,
    /// Stop each count at N
    #[arg(long, value_name = "N")]
    pub cap: Option<u64>,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub input: Input,
    /// Print at most N solutions of each set
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub cap: u64,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    /// The contest's input; - is standard input
    pub input: PathBuf,
    /// The output to judge; - is standard input
    #[arg(required_unless_present = "strict_input")]
    pub output: Option<PathBuf>,
    /// What a judge passes besides. testlib: the judges' answer, which is not needed, and a file
    /// for the report, which must be new without --strict or -appes. With --kattis: the feedback
    /// folder, and the problem's validator flags
    #[arg(value_name = "MORE", allow_negative_numbers = true)]
    pub more: Vec<PathBuf>,
    /// Accept any valid Sumdoku, not only the smallest
    #[arg(long)]
    pub any: bool,
    /// Require the smallest Sumdoku, even with --kattis
    #[arg(long, conflicts_with = "any")]
    pub smallest: bool,
    /// Read the output as a judge does, mending nothing
    #[arg(long)]
    pub strict: bool,
    /// Refuse an input that leaves the form or the limits of the contest's statement
    #[arg(long)]
    pub strict_input: bool,
    /// Be a Kattis or DOMjudge output validator: take INPUT ANSWER FEEDBACK_DIR, judge standard
    /// input as with --strict and --any, write judgemessage.txt, and exit with 42 or 43
    #[arg(long, requires = "more")]
    pub kattis: bool,
    /// testlib: write the report as XML; also spelt -appes
    #[arg(long, conflicts_with = "kattis")]
    pub appes: bool,
    /// testlib passes these, which change nothing
    #[arg(long, value_name = "NAME", hide = true)]
    pub testset: Option<String>,
    #[arg(long, value_name = "NAME", hide = true)]
    pub group: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print only the cases that fail, and the summary
    #[arg(long, short)]
    pub quiet: bool,
    /// Sum-grid: how long the entry took on the whole suite; over 180 s disqualifies it
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub entry_time: Option<f64>,
    /// Sum-grid: how many cores the entry used
    #[arg(long, value_name = "N", default_value_t = 1, requires = "entry_time")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub entry_cores: u16,
    /// Sum-grid: score the entry as k1·average + k2·exp(k3·seconds)
    #[arg(long, value_name = "K1,K2,K3", value_parser = weights, allow_hyphen_values = true)]
    #[arg(requires = "entry_time")]
    pub weights: Option<Weights>,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args)]
pub struct Compare {
    /// The contest's input; - is standard input
    pub input: PathBuf,
    /// The outputs, oldest first; - is standard input
    #[arg(required = true, value_name = "OUTPUT")]
    pub outputs: Vec<PathBuf>,
    /// Which comparison to show case by case [default: before; for one output, ours]
    #[arg(long, value_name = "WHICH", conflicts_with = "json")]
    pub against: Option<Baseline>,
    /// Accept any valid Sumdoku, not only the smallest
    #[arg(long)]
    pub any: bool,
    /// Print one JSON object, with every digit and all three comparisons
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

/// What the last output is compared with.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Baseline {
    Before,
    Best,
    Ours,
}

#[derive(Args)]
pub struct Generate {
    #[arg(value_parser = kind())]
    pub puzzle: Kind,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// A seed gives the same cases everywhere
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Sumdoku: only sets with one solution
    #[arg(long)]
    pub unique: bool,
    #[arg(long, value_name = "NAME")]
    #[arg(help = choice_help("difficulty", "Puzzles for people, each with one solution"))]
    pub difficulty: Option<String>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = choice_help("family", "The kind of values; the first is the default"))]
    pub family: Option<String>,
    /// Sum-grid: from 2 to 5 [default: the family's own]
    #[arg(long, value_name = "N")]
    pub order: Option<usize>,
    /// N-Queens: one size, or the smallest and the largest [default: 4..300]
    #[arg(long, alias = "size", value_name = "N|MIN..MAX", value_parser = sizes)]
    pub sizes: Option<(u32, u32)>,
    /// N-Queens: start each board with N queens, and print it as JSON
    #[arg(long, value_name = "N")]
    pub placed: Option<usize>,
}

#[derive(Args)]
pub struct Test {
    #[arg(value_parser = kind())]
    pub puzzle: Kind,
    /// Your program and its arguments
    #[arg(last = true, required_unless_present_any = ["write", "print"])]
    pub command: Vec<OsString>,
    /// The wall time for each test [default: the contest's]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    pub time_limit: Option<f64>,
    /// The memory for each test, stack included [default: the contest's]
    #[arg(long, value_name = "MB", value_parser = memory_limit, allow_negative_numbers = true)]
    pub memory_limit: Option<u32>,
    /// Accept any valid Sumdoku, not only the smallest
    #[arg(long)]
    pub any: bool,
    /// Sumdoku as Kattis sets it: one puzzle a run, no count, no set number, any valid grid
    #[arg(long)]
    pub kattis: bool,
    /// Print one JSON object a line: each test's result, and then the verdict
    #[arg(long, conflicts_with_all = ["write", "print"])]
    pub json: bool,
    /// Where the shrunk failing input goes [default: PUZZLE-failure.in, or a free name like it]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Sum-grid: score the entry as k1·average + k2·exp(k3·seconds)
    #[arg(long, value_name = "K1,K2,K3", value_parser = weights, allow_hyphen_values = true)]
    pub weights: Option<Weights>,
    /// Sum-grid: the time for our own search on each case [default: a fixed amount of work]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub our_time: Option<f64>,
    /// Run nothing, but write the tests to FOLDER as .in and .ans files, replacing none
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["command", "print"])]
    pub write: Option<PathBuf>,
    /// Run nothing, but print the input of the test NAME
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub print: Option<String>,
}

#[derive(Args)]
pub struct Supervise {
    #[arg(value_parser = time_limit)]
    pub seconds: f64,
    pub input_bytes: u64,
    pub megabytes: Option<u32>,
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    let names = PossibleValuesParser::new(KINDS.iter().map(|&(name, _)| name));
    names.try_map(|name| choose(&name, KINDS, "a puzzle"))
}

/// `heading`, then a line for each puzzle that has any `names`.
fn help_by_puzzle(
    heading: &str,
    names: impl Fn(&PuzzleInfo) -> Option<Vec<&'static str>>,
) -> String {
    let puzzles = KINDS.iter().map(|&(_, kind)| PuzzleInfo::of(kind));
    let lines =
        puzzles.filter_map(|info| Some(format!("\n  {}: {}", info.name, names(&info)?.join(", "))));
    heading.to_owned() + &lines.collect::<String>()
}

fn strategy_help() -> String {
    let ids =
        |info: &PuzzleInfo| Some(info.strategies.iter().map(|strategy| strategy.id).collect());
    help_by_puzzle("How to solve; the first is the default", ids)
}

fn choice_help(option: &str, heading: &str) -> String {
    help_by_puzzle(heading, |info| {
        match &info.generate.iter().find(|field| field.name == option)?.control {
            Control::Choice { choices, .. } => Some(choices.clone()),
            _ => None,
        }
    })
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|time: &f64| time.is_finite() && *time >= 0.0);
    seconds.ok_or("expected a time of 0 s or more")
}

fn time_limit(text: &str) -> Result<f64, &'static str> {
    let limit = seconds(text).ok().filter(|&time| time > 0.0 && time <= 86_400.0);
    limit.ok_or("expected a time above 0 s, and of at most 86400 s")
}

fn memory_limit(text: &str) -> Result<u32, &'static str> {
    let limit = text.parse().ok().filter(|megabytes| (1..=1 << 20).contains(megabytes));
    limit.ok_or("expected a whole number of megabytes, from 1 to 1048576")
}

fn weights(text: &str) -> Result<Weights, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|value: &f64| value.is_finite());
    match text.split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(k1), Some(k2), Some(k3)] => Ok(Weights { k1, k2, k3 }),
        _ => Err("expected three numbers with commas between, such as 1,0.1,0.05"),
    }
}

fn sizes(text: &str) -> Result<(u32, u32), &'static str> {
    let (smallest, largest) = text.split_once("..").unwrap_or((text, text));
    smallest.parse().ok().zip(largest.parse().ok()).ok_or("expected a size, or two as in 4..300")
}
