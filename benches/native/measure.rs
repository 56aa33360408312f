//! Timing closures and whole processes, and printing the results.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridwright");

pub fn data_path(relative: &str) -> PathBuf {
    let Some(folder) = std::env::var_os("GRIDWRIGHT_DATA") else {
        eprintln!("Set GRIDWRIGHT_DATA to the folder that holds the benchmark data.");
        std::process::exit(2);
    };
    PathBuf::from(folder).join(relative)
}

/// Writes `text` to a scratch file, as input for a whole-process run.
pub fn scratch_file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).expect("the scratch folder is writable");
    path
}

/// The median of `runs` timings of `work`, in seconds.
pub fn median_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time_once = |_| {
        let started = Instant::now();
        std::hint::black_box(work());
        started.elapsed().as_secs_f64()
    };
    let mut timings: Vec<f64> = (0..runs).map(time_once).collect();
    timings.sort_by(f64::total_cmp);
    timings[runs / 2]
}

/// The median time of `gridwright ARGS INPUT`, from start to exit, with its output read from a pipe.
pub fn process_seconds(runs: usize, args: &[&str], input: &Path) -> f64 {
    median_seconds(runs, || {
        let output = Command::new(PROGRAM).args(args).arg(input).output().expect("gridwright runs");
        assert!(matches!(output.status.code(), Some(0 | 1)), "gridwright {args:?} failed");
    })
}

/// The peak resident memory of `gridwright ARGS INPUT`, where GNU time is there to measure it.
pub fn process_memory(args: &[&str], input: &Path) -> String {
    let mut command = Command::new("time");
    command.args(["-f", "%M", PROGRAM]).args(args).arg(input).stdout(Stdio::null());
    let kilobytes = command.output().ok().and_then(|output| {
        String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok()
    });
    kilobytes
        .map_or("needs GNU time".to_owned(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn print_header(title: &str, columns: &[&str]) {
    println!("\n### {title}\n");
    print_row(columns);
    print_row(&vec!["---"; columns.len()]);
}

pub fn print_row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
