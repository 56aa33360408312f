//! Every line of pseudo-code is lit by some run.

use crate::queens_solver_oracle::{random_board, solver};
use gridwright::internal::queens::{self, Strategy};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::Narrated;
use gridwright::internal::search::timeline::Cursor;
use gridwright::internal::sumdoku::solver::backtracking::Backtracker;
use gridwright::internal::sumdoku::solver::deduction::Deducer;
use gridwright::internal::sumdoku::{self, generate::generate};
use std::collections::BTreeMap;

/// Looks at the first `steps` of each search and at its last, until no line is left unlit.
pub fn assert_all_lit<S: Narrated>(searches: impl IntoIterator<Item = S>, steps: u64) {
    let mut unlit = BTreeMap::new();
    for search in searches {
        let mut cursor = Cursor::new(search);
        loop {
            let code = cursor.search.pseudo_code();
            assert!((5..=14).contains(&code.len()), "{code:?}");
            assert!(code.iter().all(|line| line.chars().count() <= 52), "{code:?}");
            let running = code[cursor.search.line(cursor.event.as_ref())];
            unlit.entry(code).or_insert_with(|| code.to_vec()).retain(|&line| line != running);
            if cursor.search.is_finished() {
                break;
            }
            let next = if cursor.counts.steps < steps { cursor.counts.steps + 1 } else { u64::MAX };
            cursor.run(u64::MAX, |counts| counts.steps >= next);
        }
        if unlit.values().all(Vec::is_empty) {
            return;
        }
    }
    panic!("never lit: {:?}", unlit.values());
}

#[test]
fn every_line_of_the_queens_strategies_is_lit() {
    let empty = |n| queens::Puzzle::empty(n).unwrap();
    let crowded =
        |n, density| (0..20).map(move |seed| random_board(n, 0, density, &mut Rng::new(seed)));
    let boards: [(Strategy, Vec<queens::Puzzle>); 4] = [
        (Strategy::Backtracking, vec![empty(3), empty(8), empty(5000)]),
        (Strategy::Repair, [3, 8, 10, 20].map(empty).into_iter().chain(crowded(5, 0.3)).collect()),
        (Strategy::Exact, [3, 8, 600].map(empty).into_iter().chain(crowded(38, 0.83)).collect()),
        (Strategy::Formula, [3, 8, 9].map(empty).into_iter().chain(crowded(8, 0.5)).collect()),
    ];
    for (strategy, puzzles) in boards {
        let steps = if strategy == Strategy::Backtracking { 300 } else { 50_000 };
        assert_all_lit(puzzles.iter().map(|puzzle| solver(puzzle, strategy)), steps);
    }
}

#[test]
fn every_line_of_the_sumdoku_strategies_is_lit() {
    let mut clashing = sumdoku::Puzzle::BLANK;
    clashing.digits[..8].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8]);
    clashing.digits[17] = 9;
    let puzzles = || (0..20).map(|seed| generate(&mut Rng::new(seed), false));
    let all = || std::iter::once(clashing.clone()).chain(puzzles());
    assert_all_lit(all().map(|puzzle| Deducer::new(&puzzle)), 5000);
    let spent = Backtracker::new(&sumdoku::Puzzle::BLANK).with_budget(20);
    let unlimited = all().map(|puzzle| Backtracker::new(&puzzle));
    assert_all_lit(std::iter::once(spent).chain(unlimited), 5000);
}
