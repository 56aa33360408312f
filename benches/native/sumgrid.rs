//! The sum-grid optimiser beside plain annealing at equal time, on one thread.

use crate::measure::{data_path, duration, print_header, print_row};
use gridwright::internal::search::Search;
use gridwright::internal::sumgrid::{Answer, Family, Puzzle, Settings, Solver, format};
use std::time::Instant;

/// The moves of plain annealing behind the reference figures.
pub const REFERENCE_MOVES: u64 = 10_000_000;
/// The families of even values, whose figures are also given together.
const POOLED: [Family; 5] =
    [Family::Uniform, Family::Open, Family::NoSpares, Family::Signed, Family::Skewed];

/// One puzzle's line of `suite-reference.tsv`.
struct Reference {
    annealed: f64,
    best_known: f64,
    lp_bound: f64,
    optimum: Option<f64>,
}

struct Measurement {
    family: Family,
    reference: Reference,
    answer: Answer,
    seconds: f64,
    work: u64,
    /// Annealing's error in the optimiser's time, and after the reference's number of moves.
    annealed_as_long: f64,
    annealed_in_full: f64,
}

pub fn run() {
    let read = |name| std::fs::read_to_string(data_path(name)).expect("the sum-grid data is there");
    let cases = format::read(&read("sumgrid/suite.jsonl")).expect("the suite is valid");
    let references = read("sumgrid/suite-reference.tsv");
    let measure_case = |case: &format::Case| {
        let name = case.name.as_deref().expect("the suite's puzzles have names");
        let family_name = name.rsplit_once('-').map(|(family, _)| family);
        let family = Family::ALL.into_iter().find(|family| Some(family.name()) == family_name);
        measure(
            &case.puzzle,
            family.expect("names start with a family"),
            reference(&references, name),
        )
    };
    let runs: Vec<Measurement> = cases.iter().map(measure_case).collect();
    print_families(&runs);
    print_totals(&runs);
}

fn reference(table: &str, name: &str) -> Reference {
    let line = table.lines().find(|line| line.split('\t').next() == Some(name));
    let field = |index| line?.split('\t').nth(index)?.trim().parse().ok();
    let needed = |index| field(index).expect("every puzzle has its reference figures");
    Reference { annealed: needed(1), best_known: needed(2), lp_bound: needed(3), optimum: field(4) }
}

pub fn timed(build: impl FnOnce() -> Solver) -> (Answer, f64, u64) {
    let started = Instant::now();
    let mut solver = build();
    solver.finish();
    (solver.answer(), started.elapsed().as_secs_f64(), solver.work())
}

fn measure(puzzle: &Puzzle, family: Family, reference: Reference) -> Measurement {
    let (answer, seconds, work) = timed(|| Solver::new(puzzle, &Settings::default()));
    let (in_full, full_seconds, moves) = timed(|| Solver::annealing(puzzle, 0, REFERENCE_MOVES));
    // The annealer gets a whole cooling that fits the time, not the hot start of a longer one.
    let moves = (moves as f64 * seconds / full_seconds) as u64;
    let (as_long, ..) = timed(|| Solver::annealing(puzzle, 0, moves));
    Measurement {
        family,
        reference,
        answer,
        seconds,
        work,
        annealed_as_long: as_long.error,
        annealed_in_full: in_full.error,
    }
}

/// The geometric mean of the ratios. Two errors of 0 are a tie.
pub fn mean_ratio(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
    let logs: Vec<f64> = pairs.map(|(a, b)| if a == b { 0.0 } else { (a / b).ln() }).collect();
    (logs.iter().sum::<f64>() / logs.len() as f64).exp()
}

fn of<'a>(
    runs: &'a [Measurement],
    families: &'a [Family],
) -> impl Iterator<Item = &'a Measurement> + Clone {
    runs.iter().filter(|run| families.contains(&run.family))
}

/// The optimiser's error as a share of annealing's in the same time.
fn share(runs: &[Measurement], families: &[Family]) -> f64 {
    mean_ratio(of(runs, families).map(|run| (run.answer.error, run.annealed_as_long)))
}

pub fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

fn print_families(runs: &[Measurement]) {
    print_header(
        "Sum-grid: the suite, one thread",
        &[
            "family",
            "time",
            "error",
            "annealing, same time",
            "share",
            "worst share",
            "share of best known",
            "proved",
        ],
    );
    for family in runs.chunk_by(|a, b| a.family == b.family).map(|runs| runs[0].family) {
        let families = [family];
        let own = of(runs, &families);
        let count = own.clone().count();
        let mean =
            |figure: fn(&Measurement) -> f64| own.clone().map(figure).sum::<f64>() / count as f64;
        let alone = |run: &Measurement| share(std::slice::from_ref(run), &families);
        let of_best =
            mean_ratio(own.clone().map(|run| (run.answer.error, run.reference.best_known)));
        print_row(&[
            family.name(),
            &duration(mean(|run| run.seconds)),
            &format!("{:.3}", mean(|run| run.answer.error)),
            &format!("{:.3}", mean(|run| run.annealed_as_long)),
            &format!("{:.3}", share(runs, &families)),
            &format!("{:.3}", largest(own.clone().map(alone))),
            &format!("{of_best:.3}"),
            &format!("{} of {count}", own.clone().filter(|run| run.answer.optimal).count()),
        ]);
    }
}

fn print_totals(runs: &[Measurement]) {
    let tally = |families: &[Family], passes: fn(&Measurement) -> bool| {
        format!(
            "{} of {}",
            of(runs, families).filter(|run| passes(run)).count(),
            of(runs, families).count()
        )
    };
    print_header("Sum-grid: over all families", &["figure", "measured"]);
    print_row(&[
        "share on uniform, open, no-spares, signed and skewed",
        &format!("{:.3}", share(runs, &POOLED)),
    ]);
    let worst = largest(runs.iter().map(|run| share(runs, &[run.family])));
    print_row(&["largest share of any family", &format!("{worst:.3}")]);
    let even = tally(&[Family::Integers, Family::Classic], |run| run.answer.error == 0.0);
    print_row(&["integers and classic with error 0", &even]);
    let is_optimum =
        |run: &Measurement| run.answer.optimal && Some(run.answer.error) == run.reference.optimum;
    print_row(&["order-2 with the optimum proved", &tally(&[Family::Order2], is_optimum)]);
    let slowest = largest(of(runs, &[Family::Order2]).map(|run| run.seconds));
    print_row(&["order-2, the slowest", &duration(slowest)]);
    let miss = |run: &Measurement| 1.0 - run.answer.bound / run.reference.lp_bound;
    let miss = 100.0 * largest(of(runs, &[Family::Crowded]).map(miss));
    print_row(&["crowded, the bound's distance below the LP's", &format!("{miss:.4}%")]);

    let uneven = runs.iter().filter(|run| run.reference.best_known > 0.0);
    let ratio = mean_ratio(uneven.map(|run| (run.annealed_in_full, run.reference.annealed)));
    print_row(&[
        "our annealer's error over the reference's, 10 million moves",
        &format!("{ratio:.3}"),
    ]);
    let work: u64 = of(runs, &POOLED).map(|run| run.work).sum();
    let seconds: f64 = of(runs, &POOLED).map(|run| run.seconds).sum();
    print_row(&[
        "the optimiser's work rate",
        &format!("{:.1} million a second", work as f64 / seconds / 1e6),
    ]);
    assert!((0.8..1.2).contains(&ratio), "the baseline no longer matches the reference annealer");
}
