//! Every watchable strategy, through the interface that the page drives.

use gridwright::Options;
use gridwright::internal::registry::AnyPuzzle;
use gridwright::internal::registry::{Scene, watch};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::run::{Frame, Run};
use gridwright::internal::{queens, sumdoku, sumgrid};

const SEED: u64 = 4;

fn frame_at(run: &mut dyn Run<Scene>, step: u64, playing: bool) -> Frame<Scene> {
    loop {
        let report = run.update(step, playing, 0.001);
        if report.arrived {
            return report.frame.unwrap();
        }
    }
}

/// Checks seeking against stepping, and returns the last scene and the unwatched solution.
fn watch_through(puzzle: AnyPuzzle, input: &str, strategy: &str) -> (Scene, Vec<f64>) {
    let mut stepping = watch(&puzzle, strategy, SEED).unwrap();
    let mut seeking = watch(&puzzle, strategy, SEED).unwrap();
    let last = frame_at(&mut *seeking, u64::MAX / 2, false);
    assert!(last.step >= 5, "{strategy} shows only {} steps", last.step);

    let mut rng = Rng::new(1);
    let mut steps: Vec<u64> = (0..12).map(|_| rng.below(last.step as usize) as u64).collect();
    steps.extend([0, 1, 2, last.step - 1, last.step]);
    steps.sort_unstable();
    let stepped: Vec<Frame<Scene>> =
        steps.iter().map(|&step| frame_at(&mut *stepping, step, true)).collect();
    for frame in stepped.iter().rev() {
        assert_eq!(&frame_at(&mut *seeking, frame.step, false), frame, "{strategy}");
        assert!(frame.sentence.len() > 10 && !frame.counters.is_empty(), "{strategy}: {frame:?}");
    }

    let mut options = Options::default();
    (options.strategy, options.seed, options.json) = (Some(strategy.to_owned()), SEED, true);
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
fn watched_sum_grid_ends_on_the_unwatched_answer() {
    let puzzle = sumgrid::generate(sumgrid::Family::Uniform, None, &mut Rng::new(2));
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
fn watched_queens_end_on_the_unwatched_answer() {
    let puzzle = queens::Puzzle::empty(14).unwrap();
    for strategy in ["auto", "formula", "repair", "backtracking", "exact"] {
        let (scene, solution) = watch_through(AnyPuzzle::Queens((&puzzle).into()), "14", strategy);
        let Scene::Queens(mut scene) = scene else { panic!("{scene:?}") };
        scene.queens.sort_unstable();
        assert_eq!(
            scene.queens.iter().map(|square| f64::from(square % 14)).collect::<Vec<_>>(),
            solution
        );
    }
}
