//! The sum-grid optimiser and its bound on uneven values and long lists.

use crate::sumgrid_solver::{after, puzzle_of, sample};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::Search;
use gridwright::internal::sumgrid::{Family, Settings, Solver, generate};

#[test]
fn uneven_values_leave_a_fraction_of_annealings_error() {
    for family in [Family::HeavyTail, Family::ThreeClusters] {
        // Without givens, since a large one can force the same error on every method.
        let drawn = generate(family, None, &mut Rng::stream(0, 0));
        let values = drawn.givens().iter().filter(|&&given| given != 0.0).chain(drawn.list());
        let puzzle = puzzle_of(&[0.0; 81], values.copied().collect());
        let mut annealer = Solver::annealing(&puzzle, 0, 3_000_000);
        annealer.finish();
        let ours = after(&puzzle, &Settings::default(), 8_000_000);
        let annealed = annealer.answer();
        assert!(ours.error < 0.3 * annealed.error, "{family:?}: {} {}", ours.error, annealed.error);
    }
}

#[test]
fn a_longer_list_does_not_make_the_answer_worse() {
    let up_to = |last: u32| puzzle_of(sample().givens(), (1..=last).map(f64::from).collect());
    let short = after(&up_to(16), &Settings::default(), u64::MAX);
    assert_eq!((short.error, short.optimal), (3.5, true));
    for last in [100, 10_000] {
        let error = after(&up_to(last), &Settings::default(), 6_000_000).error;
        assert!(error <= 3.5, "1:{last} gives {error}");
    }
}

#[test]
fn a_long_list_comes_close_to_the_bound() {
    for seed in 0..3 {
        let puzzle = generate(Family::LongList, None, &mut Rng::new(seed));
        let answer = after(&puzzle, &Settings::default(), 300_000);
        assert!(answer.error < 1.005 * answer.bound, "{} {}", answer.error, answer.bound);
    }
}

#[test]
fn one_value_that_dwarfs_the_rest_raises_the_bound() {
    // Wherever it stands, its three units are 8,000 over, and the other 24 are 1,000 under.
    for sign in [1.0, -1.0] {
        let list = (0..81).map(|index| if index == 0 { 9000.0 } else { f64::from(index) / 1e4 });
        let puzzle = puzzle_of(&[0.0; 81], list.map(|value| sign * value).collect());
        let answer = after(&puzzle, &Settings::default(), 300_000);
        assert!((47_999.0..48_001.0).contains(&answer.bound), "{}", answer.bound);
    }
}

#[test]
fn values_that_look_even_are_levelled_where_sweeps_fail() {
    let mut options = gridwright::GenerateOptions::default();
    options.family = Some("skewed".into());
    options.count = Some(24);
    options.seed = 77;
    let input = gridwright::generate(gridwright::Kind::Sumgrid, &options).unwrap();
    let puzzle: gridwright::Sumgrid = input.lines().last().unwrap().parse().unwrap();
    // Plain annealing reaches 1.1.
    assert!(puzzle.solve().error < 0.5);
}
