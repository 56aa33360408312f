//! What a watcher sees of the sum-grid strategies.

use crate::sumgrid_solver::{plain_error, puzzle_of, sample};
use crate::watch_code::assert_all_lit;
use gridwright::internal::registry::AnyPuzzle;
use gridwright::internal::rng::Rng;
use gridwright::internal::search::guide::{WatchSettings, Watchable};
use gridwright::internal::search::timeline::Cursor;
use gridwright::internal::search::{Narrated, Search, StepKind};
use gridwright::internal::sumgrid::data::SumgridData;
use gridwright::internal::sumgrid::{
    Event, Family, Puzzle, Score, Settings, Solver, Strategy, generate,
};

fn solver(puzzle: &Puzzle, strategy: Strategy) -> Solver {
    Solver::new(puzzle, &Settings { strategy, ..Settings::default() })
}

/// A small grid on which the optimiser uses every method before it has a proof.
fn open_grid() -> Puzzle {
    let mut rng = Rng::new(3);
    puzzle_of(&[0.0; 16], (0..22).map(|_| (1e3 * libm::pow(30.0, rng.unit())).round()).collect())
}

/// Grids of eight free cells, most of which the exact search has to finish.
pub fn small_grids() -> impl Iterator<Item = Puzzle> {
    (0..12).map(|seed| {
        let mut rng = Rng::new(seed);
        let mut value = || (1e2 * libm::pow(30.0, rng.unit())).round();
        let givens: Vec<f64> =
            (0..16).map(|cell| if cell % 2 == 0 { value() } else { 0.0 }).collect();
        puzzle_of(&givens, (0..8 + seed % 3).map(|_| value()).collect())
    })
}

/// Calls `visit` after each of the first `steps`.
fn watch(solver: Solver, steps: u64, mut visit: impl FnMut(&Solver, &Event)) -> Solver {
    let mut cursor = Cursor::new(solver);
    while !cursor.search.is_finished() && cursor.counts.steps < steps {
        let next = cursor.counts.steps + 1;
        cursor.run(u64::MAX, |counts| counts.steps >= next);
        visit(&cursor.search, cursor.event.as_ref().unwrap());
    }
    cursor.search
}

#[test]
fn every_line_of_the_sum_grid_strategies_is_lit() {
    let mut rng = Rng::new(1);
    let uneven = (0..90).map(|_| (1e3 * libm::pow(1000.0, rng.unit())).round()).collect();
    let grids = [puzzle_of(&[0.0; 81], uneven), open_grid()].into_iter().chain(small_grids());
    assert_all_lit(grids.map(|it| solver(&it, Strategy::Optimiser)), 100_000);
    assert_all_lit([solver(&sample(), Strategy::Annealing).cooled_over(500)], 2000);
    assert_all_lit([solver(&sample(), Strategy::HillClimbing)], 2000);
}

#[test]
fn every_step_shows_what_it_says() {
    let sample = sample();
    let open = open_grid();
    let repeats = puzzle_of(&[0.0; 16], (0..18).map(|i| f64::from(1 + i % 5).powi(3)).collect());
    for (puzzle, start) in [
        (&sample, solver(&sample, Strategy::Optimiser)),
        (&open, solver(&open, Strategy::Optimiser)),
        (&repeats, solver(&repeats, Strategy::Optimiser)),
        (&sample, solver(&sample, Strategy::Annealing).cooled_over(500)),
        (&sample, solver(&sample, Strategy::HillClimbing)),
    ] {
        let labels = |it: &Solver| it.counters().iter().map(|it| it.0).collect::<Vec<_>>();
        let first_labels = labels(&start);
        let mut before = start.current();
        watch(start, 2500, |solver, event| {
            let current = solver.current();
            let chart = solver.chart();
            let answer = solver.answer();
            let [best, shown, bound] = [0, 1, 2].map(|series| chart[series].1);
            assert!(bound <= best && (best - answer.error).abs() < 1e-6, "{event:?}");
            assert_eq!(labels(solver), first_labels);
            let value = |entry: Option<usize>| entry.map(|entry| puzzle.list()[entry]);
            let changed: Vec<usize> =
                (0..16).filter(|&it| value(before[it]) != value(current[it])).collect();
            let mut moved = solver.moved(event);
            moved.sort();
            match event {
                _ if puzzle.empty_cells().any(|cell| current[cell].is_none()) => {
                    let is_emptied = solver.kind(event) == StepKind::Backtrack;
                    assert!(moved.iter().all(|&cell| current[cell].is_none() == is_emptied));
                }
                _ => assert!(
                    (shown - plain_error(&puzzle.filled(&current))).abs() < 1e-6,
                    "{event:?}"
                ),
            }
            match event {
                Event::Swapped { .. } | Event::Explored(_) | Event::Rounded { .. } => {
                    assert_eq!(changed, moved);
                }
                Event::Cooled { .. } => {
                    assert_eq!(changed, moved);
                    assert!(chart[3].1 > 0.0);
                }
                Event::Heated => assert!(chart[3].1 > 0.0),
                Event::Bounded => assert!(changed.is_empty()),
                Event::Refused(_) | Event::Passed { .. } => {
                    assert!(changed.is_empty() && !solver.refused(event).is_empty());
                }
                Event::Finished => {
                    assert!(solver.describe(Some(event)).contains(&answer.error.to_string()));
                }
                _ => assert!(solver.describe(Some(event)).ends_with('.')),
            }
            before = current;
        });
    }
}

#[test]
fn a_sweep_levels_its_units_at_the_target_on_show() {
    let puzzle = generate(Family::Uniform, None, &mut Rng::new(6));
    let mut levelled = 0;
    watch(solver(&puzzle, Strategy::Optimiser), 120, |solver, event| {
        let Event::Filled(filled) = event else { return };
        let score = Score::of(puzzle.shape(), &puzzle.filled(&solver.current()));
        for &unit in &filled.units {
            assert!((score.sums[unit] - solver.aim().unwrap()).abs() < 1.1 * solver.answer().error);
            levelled += 1;
        }
    });
    assert!(levelled > 27);
}

#[test]
fn hill_climbing_only_goes_down_and_ends_where_no_swap_helps() {
    let puzzle = generate(Family::Uniform, None, &mut Rng::new(6));
    let mut error = f64::INFINITY;
    let mut dead_ends = 0;
    let climber = watch(solver(&puzzle, Strategy::HillClimbing), u64::MAX, |solver, event| {
        let now = plain_error(&puzzle.filled(&solver.current()));
        assert!(now <= error);
        error = now;
        dead_ends += usize::from(solver.kind(event) == StepKind::DeadEnd);
    });
    assert_eq!(dead_ends, 1);
    assert!(climber.describe(Some(&Event::Finished)).starts_with("Stuck: no single swap"));
    let placement = climber.answer().placement;
    for (cell, entry) in
        puzzle.empty_cells().flat_map(|it| (0..puzzle.list().len()).map(move |entry| (it, entry)))
    {
        let mut swapped = placement.clone();
        match placement.iter().position(|&held| held == Some(entry)) {
            Some(other) => swapped.swap(cell, other),
            None => swapped[cell] = Some(entry),
        }
        assert!(plain_error(&puzzle.filled(&swapped)) > error - 1e-9);
    }
}

#[test]
fn the_starting_temperature_decides_how_many_swaps_are_refused() {
    let refusals = |temperature| {
        let settings =
            Settings { strategy: Strategy::Annealing, temperature, ..Settings::default() };
        let solver = Solver::new(&open_grid(), &settings);
        let mut count = 0;
        assert!(
            temperature.is_none_or(|it| (solver.temperature().unwrap() / it - 1.0).abs() < 1e-9)
        );
        watch(solver, 400, |_, event| count += usize::from(matches!(event, Event::Refused(_))));
        count
    };
    let [hot, usual, cold] = [Some(1e12), None, Some(1e-9)].map(refusals);
    assert!(hot == 0 && hot < usual && usual < cold, "{hot} {usual} {cold}");

    let puzzle = SumgridData::from(&sample());
    let strategies = puzzle.guide().unwrap().strategies;
    let settable = strategies.iter().filter(|it| it.temperature.is_some());
    assert!(settable.map(|it| it.id).eq(["annealing"]));
    let puzzle = AnyPuzzle::Sumgrid(puzzle);
    for temperature in [0.0, -1.0, f64::NAN, f64::INFINITY].map(Some) {
        let settings = WatchSettings { seed: 0, temperature };
        assert!(puzzle.watch(&["annealing".to_owned()], settings).is_err());
    }
}
