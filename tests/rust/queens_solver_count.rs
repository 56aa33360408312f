//! Counting queens solutions, whole and in parts.

use crate::queens_solver_oracle::*;
use crate::support::{assert_resumable, data_text};
use gridwright::internal::queens::{Count, Puzzle, count, is_endless};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Search, Unwatched};
use std::sync::Mutex;

fn sum_of_parts(puzzle: &Puzzle, parts: usize) -> u64 {
    let count_part = |index| {
        let mut part = Count::part(puzzle, index, parts);
        part.finish();
        part.count()
    };
    (0..parts).map(count_part).sum()
}

fn count_all(puzzle: &Puzzle) -> u64 {
    count(puzzle, None, |_| {})
}

#[test]
fn empty_boards_have_the_known_counts() {
    // OEIS A000170.
    let known = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
    for (n, solutions) in (1..).zip(known) {
        assert_eq!(count_all(&Puzzle::empty(n).unwrap()), solutions, "size {n}");
    }
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn counts_in_parts_match_the_published_table() {
    let table = data_text("queens/counts.txt");
    for line in table.lines().skip(1).take(14) {
        let numbers: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(sum_of_parts(&Puzzle::empty(numbers[0] as u32).unwrap(), 3), numbers[1]);
    }
}

#[test]
fn small_boards_agree_with_brute_force_whole_and_in_parts() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let puzzle = small_board(&mut rng);
        let solutions = brute_force(&puzzle);
        assert_eq!(count_all(&puzzle), solutions, "{puzzle:?}");
        assert_eq!(sum_of_parts(&puzzle, 2 + rng.below(6)), solutions, "{puzzle:?}");
    }
}

#[test]
fn large_boards_with_few_free_rows_agree_with_brute_force() {
    for (n, free) in [(32, 12), (70, 0), (70, 12), (300, 9)] {
        let puzzle =
            Puzzle::new(n, random_solution(n, 1)[..n as usize - free].to_vec(), Vec::new())
                .unwrap();
        let solutions = brute_force(&puzzle);
        assert_eq!((count_all(&puzzle), sum_of_parts(&puzzle, 5)), (solutions, solutions));
    }
}

#[test]
fn lanes_too_long_for_the_endgame_are_counted() {
    let mut rng = Rng::new(2);
    let puzzle = blocked_where(18, |row, _| row < 15 && rng.unit() < 0.65);
    let solutions = brute_force(&puzzle);
    assert!(solutions > 0);
    assert_eq!((count_all(&puzzle), sum_of_parts(&puzzle, 3)), (solutions, solutions));
}

#[test]
fn bitboards_and_the_exact_search_agree() {
    let puzzle = Puzzle::new(21, random_solution(21, 3)[7..14].to_vec(), Vec::new()).unwrap();
    // Blocking squares that a queen attacks changes nothing, but calls in the exact search.
    let queen = puzzle.queens()[0];
    let beside = (0..21).flat_map(|place| [at(queen.row, place), at(place, queen.column)]);
    let blocked = beside.filter(|&square| square != queen).collect();
    let fenced = Puzzle::new(21, puzzle.queens().to_vec(), blocked).unwrap();
    assert_eq!(count_all(&puzzle), count_all(&fenced));
}

#[test]
fn counting_is_resumable() {
    for puzzle in [Puzzle::empty(9).unwrap(), random_board(12, 1, 0.3, &mut Rng::new(3))] {
        assert_resumable(&Count::part(&puzzle, 1, 3), Count::count);
    }
}

#[test]
fn progress_rises_to_one() {
    for puzzle in [Puzzle::empty(14).unwrap(), random_board(16, 0, 0.25, &mut Rng::new(4))] {
        let heard = Mutex::new(Vec::new());
        count(&puzzle, None, |share| heard.lock().unwrap().push(share));
        let heard = heard.into_inner().unwrap();
        assert!(heard.is_sorted() && heard.last() == Some(&1.0), "{heard:?}");
        assert!(heard.iter().any(|share| (0.1..0.9).contains(share)), "{heard:?}");
    }
}

#[test]
fn a_cap_ends_a_hopeless_count() {
    for n in [20, 100, 1000, 100_000] {
        assert_eq!(count(&Puzzle::empty(n).unwrap(), Some(1000), |_| {}), 1000);
    }
    assert_eq!(count(&Puzzle::empty(8).unwrap(), Some(1000), |_| {}), 92);
    let closed = Puzzle::new(1000, Vec::new(), (0..1000).map(|row| at(row, 9)).collect()).unwrap();
    assert_eq!(count_all(&closed), 0);
}

#[test]
fn a_hopeless_count_keeps_to_its_budget() {
    for n in [32, 300, 100_000] {
        let mut hopeless = Count::part(&Puzzle::empty(n).unwrap(), 1, 2);
        hopeless.advance(3_000_000, &mut Unwatched);
        assert!(!hopeless.is_finished() && hopeless.work() < 3_500_000);
    }
}

#[test]
fn forced_moves_come_before_the_refusal_of_an_endless_count() {
    let dead_row = blocked_where(30, |row, _| row == 0);
    let dead_column = blocked_where(30, |_, column| column == 29);
    let two_rows_one_column = blocked_where(600, |row, column| row >= 598 && column > 0);
    for puzzle in [dead_row, dead_column, two_rows_one_column] {
        assert!(!is_endless(&puzzle));
        assert_eq!(count_all(&puzzle), 0);
    }
    assert!(is_endless(&Puzzle::empty(22).unwrap()));
    assert!(!is_endless(&blocked_where(22, |row, column| row == 5 && column != 9)));
    assert!(is_endless(&blocked_where(23, |row, column| row == 5 && column != 9)));
}
