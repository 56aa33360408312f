//! The sum-grid optimiser beside plain tempering at equal time, on grids with many givens.

use crate::measure::{data_path, duration, print_header, print_row};
use crate::sumgrid::timed;
use crate::sumgrid_tempering::temper;
use gridwright::internal::rng::Rng;
use gridwright::internal::sumgrid::{Family, Puzzle, Settings, Solver, format, generate};

/// An error counts as lower if it is below this share of the other.
const CLEARLY_LOWER: f64 = 0.999;

struct Measurement {
    seconds: f64,
    error: f64,
    bound: f64,
    tempered: f64,
}

pub fn run() {
    print_header(
        "Sum-grid: crowded grids, one thread",
        &["grids", "time", "error", "bound", "tempering, same time", "we win", "tempering wins"],
    );
    let text = std::fs::read_to_string(data_path("sumgrid/crowded.jsonl"));
    let cases = format::read(&text.expect("the data is there")).expect("the suite is valid");
    compare("`crowded.jsonl`", cases.into_iter().map(|case| case.puzzle));
    compare("generated", (0..40).map(|seed| generate(Family::Crowded, None, &mut Rng::new(seed))));
}

fn compare(name: &str, puzzles: impl Iterator<Item = Puzzle>) {
    let measure = |puzzle: Puzzle| {
        let (answer, seconds, _) = timed(|| Solver::new(&puzzle, &Settings::default()));
        Measurement {
            seconds,
            error: answer.error,
            bound: answer.bound,
            tempered: temper(&puzzle, seconds),
        }
    };
    let runs: Vec<Measurement> = puzzles.map(measure).collect();
    let mean =
        |figure: fn(&Measurement) -> f64| runs.iter().map(figure).sum::<f64>() / runs.len() as f64;
    let tally = |passes: fn(&&Measurement) -> bool| {
        format!("{} of {}", runs.iter().filter(passes).count(), runs.len())
    };
    print_row(&[
        name,
        &duration(mean(|run| run.seconds)),
        &format!("{:.2}", mean(|run| run.error)),
        &format!("{:.2}", mean(|run| run.bound)),
        &format!("{:.2}", mean(|run| run.tempered)),
        &tally(|run| run.error < CLEARLY_LOWER * run.tempered),
        &tally(|run| run.tempered < CLEARLY_LOWER * run.error),
    ]);
}
