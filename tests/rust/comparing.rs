//! Comparing entries on the same cases.

use gridwright::internal::batch::compare::{CaseResult, Change, Entry, Scoreboard};

const INVALID: f64 = f64::NAN;

fn scored(errors: &[f64]) -> Entry {
    let result = |&error: &f64| {
        Some(if error.is_nan() { CaseResult::default() } else { CaseResult::scored(error) })
    };
    Entry { cases: errors.iter().map(result).collect(), seconds: None }
}

fn timed(cases: &[Option<(bool, f64)>]) -> Entry {
    let result = |(passed, seconds)| CaseResult { passed, error: None, seconds: Some(seconds) };
    Entry { cases: cases.iter().map(|case| case.map(result)).collect(), seconds: None }
}

#[test]
fn one_huge_case_decides_the_average_but_not_the_relative_score() {
    let board =
        Scoreboard::new(vec![scored(&[1100.0, 2.0, 4.0])], Some(scored(&[1000.0, 0.1, 0.1])));
    let standing = board.standing(0);
    assert!((standing.average.unwrap() - 1106.0 / 3.0).abs() < 1e-9);
    assert!((standing.relative.unwrap() - (1000.0 / 11.0 + 5.0 + 2.5) / 3.0).abs() < 1e-9);
    assert_eq!(board.standing(1).relative, Some(100.0));
    let comparison = board.compare(0, 1, &[]);
    assert_eq!(comparison.median_ratio, Some(20.0));
    let order: Vec<_> = comparison.cases.iter().map(|case| case.index).collect();
    assert_eq!(order, [2, 1, 0], "most to gain first");
    assert_eq!(comparison.cases[2].difference, Some(100.0));
}

#[test]
fn errors_of_zero_and_invalid_answers_give_finite_scores() {
    let mine = scored(&[0.0, 3.0, INVALID, INVALID, 1e308]);
    let board = Scoreboard::new(vec![mine], Some(scored(&[0.0, 0.0, 5.0, INVALID, 1e308])));
    let relatives: Vec<_> = (0..5).map(|index| board.relative(0, index).unwrap()).collect();
    assert_eq!(relatives, [100.0, 0.0, 0.0, 0.0, 100.0]);
    assert_eq!(board.standing(0).passed, 3);
    assert!(board.standing(0).average.unwrap().is_finite());
    let comparison = board.compare(0, 1, &[]);
    assert_eq!((comparison.better, comparison.equal, comparison.worse), (0, 3, 2));
    assert_eq!(comparison.cases[0].index, 2, "an invalid answer has most to gain");
    let over_zero = Scoreboard::new(vec![scored(&[3.0]), scored(&[0.0])], None);
    assert_eq!(over_zero.compare(0, 1, &[]).median_ratio, None);
}

#[test]
fn swapping_two_entries_swaps_better_and_worse() {
    let first = scored(&[1.0, 2.0, 0.1 + 0.2, INVALID]);
    let board = Scoreboard::new(vec![first, scored(&[2.0, 3.0, 0.3, 9.0])], None);
    let tally = |entry, other| {
        let comparison = board.compare(entry, other, &[]);
        (comparison.better, comparison.equal, comparison.worse)
    };
    assert_eq!(tally(0, 1), (2, 1, 1));
    assert_eq!(tally(1, 0), (1, 1, 2));
}

#[test]
fn the_best_entry_has_most_valid_answers_before_least_error_and_is_never_ours() {
    let entries = [[0.1, INVALID], [5.0, 5.0], [4.0, 4.0]].map(|errors| scored(&errors));
    let board = Scoreboard::new(entries.to_vec(), Some(scored(&[0.0, 0.0])));
    assert_eq!(board.best_other_than(0), Some(2));
    assert_eq!(board.best_other_than(2), Some(1));
    assert_eq!(Scoreboard::new(vec![scored(&[1.0])], None).best_other_than(0), None);
}

#[test]
fn families_are_totalled_with_the_weakest_first() {
    let titles = ["even-1", "even-2", "no-spares-1", "no-spares-10"].map(String::from);
    let board = Scoreboard::new(vec![scored(&[1.0, 1.0, 2.0, 4.0])], Some(scored(&[1.0; 4])));
    let families = board.compare(0, 1, &titles).families;
    let totals: Vec<_> =
        families.iter().map(|it| (it.name.as_str(), it.worse, it.standing.relative)).collect();
    assert_eq!(totals, [("no-spares", 2, Some(37.5)), ("even", 0, Some(100.0))]);
    assert_eq!(families[0].standing.average, Some(3.0));
    assert!(board.compare(0, 1, &[]).families.is_empty());
}

#[test]
fn without_errors_verdicts_come_first_and_then_times_beyond_their_noise() {
    let mine = timed(&[
        Some((true, 1.0)),
        Some((true, 0.002)),
        Some((true, 0.2)),
        Some((false, 0.1)),
        None,
    ]);
    let other = timed(&[1.05, 0.006, 0.9, 1.9, 1.0].map(|seconds| Some((true, seconds))));
    let board = Scoreboard::new(vec![mine, other], None);
    let mut cases = board.compare(0, 1, &[]).cases;
    cases.sort_by_key(|case| case.index);
    let changes: Vec<_> = cases.iter().map(|case| case.change).collect();
    assert_eq!(changes, [Change::Equal, Change::Equal, Change::Better, Change::Worse]);
    assert_eq!(board.standing(0).relative, None);
}
