//! Sum-grid scores, generated puzzles, and the solver on numbers of every size.

use crate::sumgrid_solver::{after, puzzle_of, sample};
use gridwright::internal::grid::Shape;
use gridwright::internal::rng::Rng;
use gridwright::internal::sumgrid::{Family, ORDERS, Puzzle, Score, Settings, generate};

const SMALL: Shape = Shape { order: 2 };

fn mapped(puzzle: &Puzzle, change: impl Fn(f64) -> f64) -> Puzzle {
    let givens: Vec<f64> =
        puzzle.givens().iter().map(|&x| if x == 0.0 { x } else { change(x) }).collect();
    puzzle_of(&givens, puzzle.list().iter().map(|&x| change(x)).collect())
}

#[test]
fn scores_are_free_of_noise_at_any_scale() {
    let tenths = [40, 12, 20, 30, 17, 30, 10, 41, 30, 20, 40, 10, 10, 40, 28, 20];
    for exponent in [-1, -201, 199, -7, 11] {
        let number = |digits: f64| format!("{digits}e{exponent}").parse::<f64>().unwrap();
        let score = Score::of(SMALL, &tenths.map(|tenths| number(tenths.into())));
        assert_eq!((score.target, score.error), (number(99.5), number(18.0)));
        assert_eq!(score.sums[..5], [102.0, 98.0, 100.0, 98.0, 97.0].map(number));
        assert_eq!(score.deviations[3..6], [-1.5, -2.5, 2.5].map(number));
    }
}

#[test]
fn an_even_grid_scores_exactly_zero() {
    let digits = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    for values in [[0.1, 0.2, 0.7, 1.3], [0.1, 0.2, -0.3, 0.0], [1e-300, 3e-300, 7e-301, 1e-299]] {
        let score = Score::of(SMALL, &digits.map(|digit| values[digit - 1]));
        assert_eq!((score.error, score.deviations), (0.0, vec![0.0; 12]));
    }
}

#[test]
fn small_differences_between_huge_integers_count() {
    let mut cells = [4e15; 16];
    cells[0] += 1.0;
    assert_eq!(Score::of(SMALL, &cells).error, 4.5);
}

#[test]
fn scaling_the_values_scales_the_error_and_keeps_the_grid() {
    for family in [Family::Uniform, Family::Integers, Family::Order2] {
        let puzzle = generate(family, None, &mut Rng::new(4));
        let plain = after(&puzzle, &Settings::default(), 400_000);
        for factor in [1e-200, 1e200, std::f64::consts::PI, 1.0 / 3.0] {
            let scaled = after(&mapped(&puzzle, |x| x * factor), &Settings::default(), 400_000);
            assert_eq!((&scaled.placement, scaled.optimal), (&plain.placement, plain.optimal));
            assert!((scaled.error / factor - plain.error).abs() < 1e-8);
        }
    }
}

#[test]
fn a_large_common_offset_changes_nothing() {
    let puzzle = mapped(&sample(), |x| (10.0 * x).round() + 1e15);
    let answer = after(&puzzle, &Settings::default(), u64::MAX);
    assert_eq!((answer.error, answer.optimal), (12.5, true));
}

#[test]
fn far_spares_do_not_swamp_the_rest() {
    let with = |extra: &[f64]| puzzle_of(sample().givens(), [sample().list(), extra].concat());
    let answer = after(&with(&[1e300, -1e30]), &Settings::default(), u64::MAX);
    assert_eq!((answer.error, answer.optimal), (1.25, true));

    // Four of them, one in each unit, are part of the best grid, so nothing may be claimed.
    let givens = [0., 2., 3., 4., 3., 4., 0., 2., 2., 0., 4., 3., 4., 3., 2., 0.];
    let puzzle = puzzle_of(&givens, vec![1., 2., 3., 4., 1e30, 1e30, 1e30, 1e30]);
    assert_eq!(after(&puzzle, &Settings::default(), u64::MAX).bound, 0.0);
}

#[test]
fn grids_that_leave_no_choice_are_optimal_at_once() {
    let full: Vec<f64> = (1..=16).map(|value| f64::from(value).sqrt()).collect();
    let mut one_empty = full.clone();
    one_empty[3] = 0.0;
    for puzzle in [
        puzzle_of(&full, vec![]),
        puzzle_of(&full, vec![7.0]),
        puzzle_of(&one_empty, vec![0.0, 0.0]),
        puzzle_of(&[0.0; 81], vec![0.0; 81]),
    ] {
        assert!(after(&puzzle, &Settings::default(), 0).optimal);
        assert!(after(&puzzle, &Settings::default(), u64::MAX).optimal);
    }
}

#[test]
fn every_family_comes_at_every_order() {
    for (family, order) in
        Family::ALL.into_iter().flat_map(|family| ORDERS.map(move |order| (family, order)))
    {
        let puzzle = generate(family, Some(order), &mut Rng::new(9));
        assert_eq!(puzzle, generate(family, Some(order), &mut Rng::new(9)));
        assert_ne!(puzzle, generate(family, Some(order), &mut Rng::new(10)));
        let cells = puzzle.givens().len();
        let empty = puzzle.empty_cells().count();
        assert!(cells == order.pow(4) && 0 < empty && empty < cells);
        assert_eq!(
            puzzle.list().len() == empty,
            matches!(family, Family::NoSpares | Family::Classic)
        );
    }
    let crowded = generate(Family::Crowded, None, &mut Rng::new(9));
    assert_eq!((crowded.empty_cells().count(), crowded.list().len()), (36, 46));
}
