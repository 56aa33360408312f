//! Every watchable strategy, through the interface that the page drives.

use crate::support::assert_resumable;
use gridwright::Options;
use gridwright::internal::registry::{AnyPuzzle, Cases, KINDS, PuzzleInfo, Scene};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::guide::WatchSettings;
use gridwright::internal::search::playback::{Goal, Moment, Playback, Shown};
use gridwright::internal::search::timeline::Measure;
use gridwright::internal::search::{Narrated, Search, SearchResult, StepKind};
use gridwright::internal::sumdoku::solver::backtracking::Backtracker;
use gridwright::internal::{queens, sumdoku, sumgrid};

const SEED: u32 = 4;
pub const SETTINGS: WatchSettings = WatchSettings { seed: SEED, temperature: None };
pub const END: Goal = Goal::Work(u64::MAX);

pub fn start(puzzle: &AnyPuzzle, strategies: &[&str]) -> Playback<Scene> {
    let strategies: Vec<String> = strategies.iter().map(|&id| id.to_owned()).collect();
    puzzle.watch(&strategies, SETTINGS).unwrap()
}

/// Goes there in the shortest slices there are.
pub fn show(playback: &mut Playback<Scene>, goal: Goal) -> Shown<Scene> {
    playback.go(goal);
    std::iter::repeat_with(|| playback.update(0.000_1)).find_map(|report| report.shown).unwrap()
}

pub fn step(step: u64) -> Goal {
    Goal::Moment(Moment { side: 0, step })
}

pub fn empty_board(n: u32) -> AnyPuzzle {
    AnyPuzzle::Queens((&queens::Puzzle::empty(n).unwrap()).into())
}

pub fn sum_grid() -> sumgrid::Puzzle {
    sumgrid::generate(sumgrid::Family::Uniform, None, &mut Rng::new(2))
}

/// Checks seeking against going forward, and returns the last scene and the unwatched solution.
fn watch_through(puzzle: AnyPuzzle, input: &str, strategy: &str) -> (Scene, Vec<f64>) {
    let mut forward = start(&puzzle, &[strategy]);
    let mut seeking = start(&puzzle, &[strategy]);
    let last = show(&mut seeking, END).frames.remove(0);
    let length = last.counts.steps;
    assert!(length >= 5, "{strategy} shows only {length} steps");

    let mut rng = Rng::new(1);
    let mut steps: Vec<u64> = (0..12).map(|_| rng.below(length as usize) as u64).collect();
    steps.extend([0, 1, 2, length - 1, length]);
    steps.sort_unstable();
    let frame_at = |playback: &mut _, at| {
        let mut frame = show(playback, step(at)).frames.remove(0);
        // The room that a tree keeps free depends on how far the run is explored.
        frame.tree = None;
        frame
    };
    let passed: Vec<_> = steps.iter().map(|&at| frame_at(&mut forward, at)).collect();
    for frame in passed.iter().rev() {
        // As text, because a figure that does not apply is NaN.
        let sought = frame_at(&mut seeking, frame.counts.steps);
        assert_eq!(format!("{sought:?}"), format!("{frame:?}"), "{strategy}");
        assert!(frame.sentence.len() > 10 && !frame.counters.is_empty(), "{strategy}: {frame:?}");
    }

    let mut options = Options::default();
    options.strategy = Some(strategy.to_owned());
    options.seed = SEED.into();
    options.json = true;
    let printed = gridwright::solve(input, &options).unwrap().output;
    let solution = &serde_json::from_str::<serde_json::Value>(&printed).unwrap()["solution"];
    let numbers = solution.to_string().replace(['[', ']'], "");
    (last.scene, numbers.split(',').map(|number| number.parse().unwrap()).collect())
}

#[test]
fn watched_sumdoku_ends_on_the_unwatched_answer() {
    let input = include_str!("../fixtures/samples/sumdoku.in");
    let glyphs: Vec<_> = input.bytes().filter_map(sumdoku::Glyph::from_symbol).collect();
    let puzzle = sumdoku::Puzzle { glyphs: glyphs.try_into().unwrap(), ..sumdoku::Puzzle::BLANK };
    for strategy in ["deduction", "backtracking"] {
        let (scene, solution) =
            watch_through(AnyPuzzle::Sumdoku((&puzzle).into()), input, strategy);
        let Scene::Sumdoku(scene) = scene else { panic!("{scene:?}") };
        assert_eq!(
            scene.digits.iter().map(|&digit| f64::from(digit)).collect::<Vec<_>>(),
            solution
        );
    }
}

#[test]
fn sumdoku_backtracking_gives_up_when_its_budget_is_spent() {
    let mut search = Backtracker::new(&sumdoku::Puzzle::BLANK).with_budget(100);
    assert_resumable(&search, Backtracker::solution);
    search.finish();
    let ending = (search.work(), search.solution(), search.result());
    assert_eq!(ending, (100, None, SearchResult::GaveUp));
}

#[test]
fn watched_sum_grid_ends_on_the_unwatched_answer() {
    let puzzle = sum_grid();
    let rows: Vec<_> = puzzle.givens().chunks(9).collect();
    let input = serde_json::json!({ "puzzle": rows, "list": puzzle.list() }).to_string();
    for strategy in ["optimiser", "annealing"] {
        let (scene, solution) =
            watch_through(AnyPuzzle::Sumgrid((&puzzle).into()), &input, strategy);
        let Scene::Sumgrid(scene) = scene else { panic!("{scene:?}") };
        let placement: Vec<_> =
            scene.placed.iter().map(|&entry| usize::try_from(entry).ok()).collect();
        assert_eq!(puzzle.filled(&placement), solution);
    }
}

#[test]
fn annealing_on_a_small_grid_cools_within_a_few_hundred_steps() {
    let puzzle = sumgrid::generate(sumgrid::Family::Order2, None, &mut Rng::new(2));
    let mut playback = start(&AnyPuzzle::Sumgrid((&puzzle).into()), &["annealing"]);
    let [hot, cool] = [1, 150].map(|at| show(&mut playback, step(at)).frames[0].charted[3]);
    assert!(cool < hot / 20.0, "{hot} and {cool}");
}

#[test]
fn watch_offers_every_strategy_but_sumdokus_fast_one() {
    for (_, kind) in KINDS {
        let input = gridwright::generate(*kind, &Default::default()).unwrap();
        let (cases, _) = Cases::read(&input, &Options::default()).unwrap();
        let offered = cases.puzzle(0).guide().unwrap().strategies;
        for strategy in PuzzleInfo::of(*kind).strategies {
            let is_offered = offered.iter().any(|guide| guide.id == strategy.id);
            assert_eq!(is_offered, strategy.id != "fast", "{}", strategy.id);
        }
    }
}

#[test]
fn watched_queens_end_on_the_unwatched_answer() {
    let puzzle = queens::Puzzle::empty(14).unwrap();
    for strategy in queens::options::STRATEGIES.iter().map(|row| row.id) {
        let (scene, solution) = watch_through(AnyPuzzle::Queens((&puzzle).into()), "14", strategy);
        let Scene::Queens(mut scene) = scene else { panic!("{scene:?}") };
        scene.queens.sort_unstable();
        assert_eq!(
            scene.queens.iter().map(|square| f64::from(square % 14)).collect::<Vec<_>>(),
            solution
        );
    }
}

#[test]
fn queens_open_on_backtracking_when_small_and_on_repair_when_large() {
    let first = |n| empty_board(n).guide().unwrap().strategies[0].id;
    assert_eq!(
        [4, 8, 15, 16, 300].map(first),
        ["backtracking", "backtracking", "backtracking", "repair", "repair"]
    );
    assert!(empty_board(301).guide().unwrap_err().contains("up to 300×300"));
}

#[test]
fn a_strategy_of_another_puzzle_or_without_steps_is_refused() {
    let sumdoku = AnyPuzzle::Sumdoku((&sumdoku::Puzzle::BLANK).into());
    let grid = AnyPuzzle::Sumgrid((&sum_grid()).into());
    for (puzzle, strategy) in [(empty_board(8), "annealing"), (grid, "repair"), (sumdoku, "fast")] {
        let refusal = puzzle.watch(&[strategy.to_owned()], SETTINGS).err().unwrap();
        assert!(refusal.contains(strategy), "{refusal}");
    }
}

#[test]
fn a_strategy_is_called_seeded_exactly_if_the_seed_changes_its_run() {
    for puzzle in [empty_board(16), empty_board(20)] {
        for strategy in puzzle.guide().unwrap().strategies {
            let after_ten_steps = |seed| {
                let settings = WatchSettings { seed, temperature: None };
                let mut playback = puzzle.watch(&[strategy.id.to_owned()], settings).unwrap();
                show(&mut playback, step(10)).frames.remove(0).scene
            };
            let varies = (1..6).any(|seed| after_ten_steps(seed) != after_ten_steps(0));
            assert_eq!(varies, strategy.seeded, "{}", strategy.id);
        }
    }
}

#[test]
fn jumps_land_on_each_guess_and_dead_end_and_skip_none() {
    let mut playback = start(&empty_board(8), &["backtracking"]);
    let length = show(&mut playback, END).moment.step;
    let kinds: Vec<_> =
        (0..=length).map(|at| show(&mut playback, step(at)).frames[0].kind).collect();
    for (measure, kind) in
        [(Measure::Guesses, StepKind::Guess), (Measure::DeadEnds, StepKind::DeadEnd)]
    {
        let mut expected: Vec<u64> =
            (0..=length).filter(|&at| kinds[at as usize] == kind).collect();
        // Past the last one, a jump goes to the end.
        expected.push(length);
        let jump = |count| show(&mut playback, Goal::Count { side: 0, measure, count }).moment.step;
        assert_eq!((1..=expected.len() as u64).map(jump).collect::<Vec<_>>(), expected);
    }
    // An improvement is a row reached for the first time.
    for count in 1..=8 {
        let goal = Goal::Count { side: 0, measure: Measure::Improvements, count };
        assert_eq!(show(&mut playback, goal).frames[0].charted, [(8 - count) as f64]);
    }
}

#[test]
fn repair_charts_its_unsolved_rows_and_the_fewest_so_far() {
    let mut playback = start(&empty_board(6), &["repair"]);
    let mut fewest = f64::INFINITY;
    let mut setbacks = 0;
    for at in 0..=show(&mut playback, END).moment.step {
        let charted = show(&mut playback, step(at)).frames.remove(0).charted;
        fewest = fewest.min(charted[0]);
        assert_eq!(charted[1], fewest);
        setbacks += usize::from(charted[0] > fewest);
    }
    assert!(fewest == 0.0 && setbacks > 0);
}

#[test]
fn the_growth_plot_holds_the_work_of_the_runs_that_its_points_open() {
    let puzzle = empty_board(8);
    let plan = puzzle.guide().unwrap().growth.unwrap();
    assert!(plan.sizes.iter().copied().eq(4..=300));
    for &strategy in &plan.strategies {
        let sizes = (4..16).rev().chain([30]).collect();
        let mut growth = puzzle.clone().growth(strategy.to_owned(), sizes, SETTINGS).unwrap();
        while !growth.advance(100_000) {}
        let points = growth.points();
        for point in &points[..12] {
            let mut run = start(&puzzle.at_size(point.size).unwrap(), &[strategy]);
            assert_eq!(show(&mut run, END).frames[0].counts.work, point.work, "{strategy}");
        }
        let thirty = points[12];
        assert_eq!((thirty.size, thirty.is_solved), (30, strategy != "backtracking"));
        assert!(thirty.is_solved || thirty.work == plan.budget);
    }
}
