//! Sumdoku: the engine beside two baselines, and the command line as a whole process.

use crate::measure::{data_path, duration, median_seconds, print_header, print_row};
use crate::measure::{process_memory, process_seconds, scratch_file};
use crate::sumdoku_baselines::Baselines;
use gridwright::internal::rng::Rng;
use gridwright::internal::sumdoku::generate::generate;
use gridwright::internal::sumdoku::solver::engine;
use gridwright::internal::sumdoku::{Grid, Puzzle, format};
use std::path::Path;

const ONE_THREAD: &[&str] = &["solve", "--threads", "1"];
/// Backtracking is timed on the first sets alone, as it needs about a minute for all.
const BACKTRACKING_SETS: usize = 300;

pub fn run() {
    let baselines = Baselines::new();
    compare("random.in", &baselines, BACKTRACKING_SETS);
    compare("hard.in", &baselines, 0);
    scale();
}

fn compare(name: &str, baselines: &Baselines, backtracking_sets: usize) {
    let path = data_path(&format!("sumdoku/{name}"));
    let puzzles = format::read(&std::fs::read_to_string(&path).expect("the data is there"))
        .expect("the data is contest input");
    let answers = engine::smallest_of_each(&puzzles);
    let time = |runs, sets: usize, solve: &dyn Fn(&Puzzle) -> Option<Grid>| {
        let solve_all = || {
            let found = puzzles[..sets].iter().map(solve);
            assert!(found.eq(answers[..sets].iter().copied()), "the methods disagree");
        };
        median_seconds(runs, solve_all) / sets as f64
    };

    let sets = puzzles.len();
    let scalar = time(5, sets, &|puzzle| baselines.cells(puzzle));
    let title = format!("Sumdoku: {name}, {sets} sets");
    print_header(&title, &["method", "time a set", "speed against the scalar method"]);
    let row = |method: &str, seconds: f64| {
        let speed = scalar / seconds;
        let decimals = if speed < 0.1 { 4 } else { 1 };
        print_row(&[method, &duration(seconds), &format!("{speed:.decimals$}×")]);
    };
    if backtracking_sets > 0 {
        let seconds = time(1, backtracking_sets, &|puzzle| baselines.backtracking(puzzle));
        row(&format!("plain backtracking, solving only, first {backtracking_sets} sets"), seconds);
    }
    row("scalar cells method, solving only", scalar);
    row("engine, solving only, one set at a time", time(5, sets, &engine::smallest));
    let batch = median_seconds(21, || engine::smallest_of_each(&puzzles));
    row("engine, solving only, as a batch", batch / sets as f64);
    row("whole process, one thread", process_seconds(21, ONE_THREAD, &path) / sets as f64);
    row("whole process, all threads", process_seconds(21, &["solve"], &path) / sets as f64);
}

fn scale() {
    print_header("Sumdoku: whole process, one thread", &["input", "time", "peak memory"]);
    let row = |name: &str, path: &Path| {
        let seconds = process_seconds(11, ONE_THREAD, path);
        print_row(&[name, &duration(seconds), &process_memory(ONE_THREAD, path)]);
    };
    row("the sample", &data_path("sumdoku/sample.in"));
    let mut rng = Rng::new(1);
    let puzzles: Vec<Puzzle> = (0..100_000).map(|_| generate(&mut rng, false)).collect();
    for sets in [10_000, 100_000] {
        let input = format::print_input(&puzzles[..sets]);
        row(&format!("{sets} generated sets"), &scratch_file("sumdoku.in", &input));
    }
}
