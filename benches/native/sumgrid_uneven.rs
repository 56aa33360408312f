//! The sum-grid optimiser on uneven values, from many seeds, and with one budget for a suite.

use crate::measure::{
    data_path, duration, print_header, print_row, process_memory, process_seconds, scratch_file,
};
use crate::sumgrid::{REFERENCE_MOVES, largest, mean_ratio, timed};
use gridwright::internal::parallel;
use gridwright::internal::rng::Rng;
use gridwright::internal::sumgrid::{Family, Puzzle, Settings, Solver, format, generate};
use gridwright::{Batch, GenerateOptions, Kind, Options};
use std::ops::ControlFlow;
use std::time::Instant;

const SEEDS: u64 = 8;
/// The uneven families that `uneven.jsonl` does not have.
const OTHER_FAMILIES: [Family; 3] = [Family::ThreeClusters, Family::Spikes, Family::SignedTails];
const TOTAL_SECONDS: f64 = 10.0;

struct Case {
    family: String,
    puzzle: Puzzle,
    /// Plain annealing's error after 10 million moves.
    annealed: f64,
    best_known: Option<f64>,
}

struct Measurement {
    error: f64,
    bound: f64,
    seconds: f64,
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(data_path(&format!("sumgrid/{name}"))).expect("the data is there")
}

fn cases_of(suite: &str) -> Vec<Case> {
    let table = text_of(&format!("{suite}-reference.tsv"));
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let case = |(case, row): (format::Case, &Vec<&str>)| {
        assert_eq!(case.name.as_deref(), Some(row[0]), "the table follows the suite");
        let figure = |title| row[rows[0].iter().position(|&it| it == title)?].parse().ok();
        Case {
            family: row[0].rsplit_once('-').map_or(row[0], |(family, _)| family).to_owned(),
            puzzle: case.puzzle,
            annealed: figure("annealed").expect("every puzzle has annealing's error"),
            best_known: figure("best_known"),
        }
    };
    let cases = format::read(&text_of(&format!("{suite}.jsonl"))).expect("the suite is valid");
    cases.into_iter().zip(&rows[1..]).map(case).collect()
}

fn generated(family: Family, seed: u64) -> Case {
    let puzzle = generate(family, None, &mut Rng::new(seed));
    let annealed = timed(|| Solver::annealing(&puzzle, 0, REFERENCE_MOVES)).0.error;
    Case { family: family.name().to_owned(), puzzle, annealed, best_known: None }
}

fn solve(case: &Case, seed: u64) -> Measurement {
    let settings = Settings { seed, ..Settings::default() };
    let (answer, seconds, _) = timed(|| Solver::new(&case.puzzle, &settings));
    Measurement { error: answer.error, bound: answer.bound, seconds }
}

pub fn run() {
    let mut cases = cases_of("uneven");
    let in_file = cases.len();
    cases.extend(OTHER_FAMILIES.into_iter().flat_map(|it| (0..4).map(move |n| generated(it, n))));
    let runs: Vec<(&Case, Measurement)> = cases.iter().map(|case| (case, solve(case, 0))).collect();
    print_header(
        "Sum-grid: uneven values, one thread",
        &["family", "slowest", "share of best known", "of annealing", "worst", "bound over error"],
    );
    let print = |name: &str, runs: &[(&Case, Measurement)]| {
        let known = runs.iter().map(|(case, run)| Some((run.error, case.best_known?)));
        let of_best = known.collect::<Option<Vec<_>>>().map(|pairs| mean_ratio(pairs.into_iter()));
        let annealed = runs.iter().map(|(case, run)| (run.error, case.annealed));
        let sum =
            |figure: fn(&Measurement) -> f64| runs.iter().map(|(_, run)| figure(run)).sum::<f64>();
        print_row(&[
            name,
            &duration(largest(runs.iter().map(|(_, run)| run.seconds))),
            &of_best.map_or(String::new(), |share| format!("{share:.3}")),
            &format!("{:.3}", mean_ratio(annealed.clone())),
            &format!("{:.3}", largest(annealed.map(|(ours, theirs)| ours / theirs))),
            &format!("{:.3}", sum(|run| run.bound) / sum(|run| run.error)),
        ]);
    };
    runs.chunk_by(|a, b| a.0.family == b.0.family).for_each(|runs| print(&runs[0].0.family, runs));
    print("all of `uneven.jsonl`", &runs[..in_file]);
}

/// Every puzzle of both suites from eight seeds, on all threads.
pub fn run_seeds() {
    let cases: Vec<Case> = ["uneven", "suite"].into_iter().flat_map(cases_of).collect();
    print_header(
        "Sum-grid: eight seeds",
        &[
            "family",
            "share of best known",
            "worst over annealing",
            "worst seed over best",
            "within 3×",
        ],
    );
    for family in cases.chunk_by(|a, b| a.family == b.family) {
        let errors = |case| (0..SEEDS).map(|seed| solve(case, seed).error).collect::<Vec<f64>>();
        let errors = parallel::map(family.iter().collect(), errors);
        let runs = || {
            family.iter().zip(&errors).flat_map(|(case, all)| all.iter().map(move |&it| (it, case)))
        };
        let spread = |errors: &Vec<f64>| {
            let least = errors.iter().copied().fold(f64::INFINITY, f64::min);
            mean_ratio([(largest(errors.iter().copied()), least)].into_iter())
        };
        let over_annealing =
            runs().map(|(error, case)| mean_ratio([(error, case.annealed)].into_iter()));
        print_row(&[
            &family[0].family,
            &format!(
                "{:.3}",
                mean_ratio(runs().filter_map(|(it, case)| Some((it, case.best_known?))))
            ),
            &format!("{:.3}", largest(over_annealing)),
            &format!("{:.2}", largest(errors.iter().map(spread))),
            &format!(
                "{} of {}",
                errors.iter().filter(|it| spread(it) <= 3.0).count(),
                family.len()
            ),
        ]);
    }
}

/// One budget for a suite, beside the same time split evenly, on all threads.
pub fn run_budget() {
    print_header(
        &format!("Sum-grid: {TOTAL_SECONDS} s for a suite"),
        &["suite", "time taken", "average error", "split evenly", "split evenly, time taken"],
    );
    for name in ["suite.jsonl", "uneven.jsonl"] {
        let batch = Batch::read(&text_of(name), &Options::default()).expect("the suite is valid");
        let solve = |seconds, total_seconds| {
            let mut options = Options::default();
            options.seconds = seconds;
            options.total_seconds = total_seconds;
            let started = Instant::now();
            let mut sum = 0.0;
            let solved = batch.solve(&options, |part| {
                sum += part.results.iter().filter_map(|it| it.solution?.error).sum::<f64>();
                ControlFlow::Continue(())
            });
            solved.expect("the options are valid");
            let average = format!("{:.3}", sum / batch.case_count() as f64);
            (average, duration(started.elapsed().as_secs_f64()))
        };
        let (shared_error, shared_time) = solve(None, Some(TOTAL_SECONDS));
        // Each thread works on a case of its own.
        let seconds_each = TOTAL_SECONDS * parallel::threads() as f64 / batch.case_count() as f64;
        let (even_error, even_time) = solve(Some(seconds_each), None);
        print_row(&[name, &shared_time, &shared_error, &even_error, &even_time]);
    }
}

/// How far a budget is overrun that is too short to search at all.
pub fn run_many() {
    print_header("Sum-grid: many 4×4 grids in 1 s", &["grids", "time taken", "peak memory"]);
    for count in [100_000, 1_000_000] {
        let mut options = GenerateOptions::default();
        options.family = Some("order-2".into());
        options.count = Some(count);
        let text = gridwright::generate(Kind::Sumgrid, &options).expect("the options are valid");
        let input = scratch_file("many-grids.jsonl", &text);
        let args = ["solve", "--total-time", "1"];
        let seconds = process_seconds(3, &args, &input);
        print_row(&[&count.to_string(), &duration(seconds), &process_memory(&args, &input)]);
    }
}
