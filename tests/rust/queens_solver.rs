//! The queens strategies, against brute force and published verdicts.

use crate::support::{assert_resumable, data_text};
use Strategy::{Auto, Backtracking, Exact, Formula, Repair};
use gridwright::internal::queens::options::STRATEGIES;
use gridwright::internal::queens::*;
use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Search, Unwatched};
use gridwright::internal::slicing::finish;

use crate::queens_solver_oracle::*;

#[test]
fn the_formula_solves_every_size() {
    for n in (1..=3000).filter(|n| !matches!(n, 2 | 3)) {
        let puzzle = Puzzle::empty(n).unwrap();
        assert_solves(&puzzle, &solve(&puzzle, Auto));
    }
}

#[test]
fn small_boards_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for _ in 0..600 {
        let puzzle = small_board(&mut rng);
        let solutions = brute_force(&puzzle);
        for strategy in [Auto, Backtracking, Exact] {
            let answer = solve(&puzzle, strategy);
            if solutions > 0 {
                assert_solves(&puzzle, &answer);
            } else {
                assert!(matches!(answer, Answer::NoSolution(_)), "{strategy:?} {puzzle:?}");
            }
        }
        if solutions > 0 {
            assert_solves(&puzzle, &solve(&puzzle, Repair));
        }
    }
}

#[test]
fn every_strategy_is_resumable() {
    let started = random_board(12, 2, 0.1, &mut Rng::new(4));
    for puzzle in [Puzzle::empty(10).unwrap(), started] {
        for strategy in STRATEGIES.iter().map(|row| row.strategy) {
            assert_resumable(&solver(&puzzle, strategy), Solver::answer);
        }
    }
}

#[test]
fn restarts_and_handovers_are_resumable() {
    let restarts = |puzzle: &Puzzle| {
        let mut events = Vec::new();
        solver(puzzle, Auto).advance(u64::MAX, &mut events);
        events.contains(&Event::RepairStalled) && events.contains(&Event::Restarted)
    };
    let mut boards = (0..20).map(|seed| random_board(38, 0, 0.83, &mut Rng::new(seed)));
    let puzzle = boards.find(restarts).expect("some board needs a restart");
    assert_resumable(&solver(&puzzle, Auto), Solver::answer);
}

#[test]
fn attacks_are_found_and_named() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let queens = (0..rng.below(6)).map(|_| at(rng.below(8) as u32, rng.below(8) as u32));
        let puzzle = Puzzle::new(8, queens.collect(), Vec::new()).unwrap();
        let queens = puzzle.queens();
        let found = attacks(8, puzzle.queens());
        assert!(
            found.iter().all(|pair| pair.first < pair.second && clash(pair.first, pair.second))
        );
        for &queen in queens {
            let attacked = queens.iter().any(|&other| other != queen && clash(queen, other));
            assert_eq!(
                found.iter().any(|pair| [pair.first, pair.second].contains(&queen)),
                attacked
            );
        }
    }
    let name = |queens: [Square; 2]| attacks(20, &queens)[0].to_string();
    assert_eq!(name([at(2, 1), at(16, 15)]), "queens in rows 3 and 17 share a diagonal");
    assert_eq!(name([at(2, 1), at(16, 1)]), "queens in rows 3 and 17 share a column");
    assert_eq!(name([at(2, 1), at(2, 5)]), "queens in columns 2 and 6 share row 3");
    let diagonal: Vec<_> = (0..1000).map(|row| at(row, row)).collect();
    assert_eq!(attacks(1000, &diagonal).len(), 999);
}

fn proof(puzzle: &Puzzle, strategy: Strategy) -> Proof {
    match solve(puzzle, strategy) {
        Answer::NoSolution(proof) => proof,
        answer => panic!("{strategy:?}: {answer:?}"),
    }
}

#[test]
fn every_strategy_names_queens_that_break_the_rules() {
    let attacking = Puzzle::new(8, vec![at(0, 0), at(1, 5), at(4, 2)], Vec::new()).unwrap();
    let on_blocked = Puzzle::new(8, vec![at(1, 2)], vec![at(1, 2)]).unwrap();
    for strategy in STRATEGIES.iter().map(|row| row.strategy) {
        let reason = |puzzle| proof(puzzle, strategy).to_string();
        assert_eq!(reason(&attacking), "queens in rows 2 and 5 share a diagonal");
        assert_eq!(reason(&on_blocked), "the queen in row 2, column 3 stands on a blocked square");
        proof(&Puzzle::empty(2).unwrap(), strategy);
        proof(&Puzzle::empty(3).unwrap(), strategy);
    }
}

#[test]
fn the_formula_takes_only_started_boards_that_it_fits() {
    let fitting = Puzzle::new(6, vec![at(1, 3)], vec![at(0, 0)]).unwrap();
    assert_solves(&fitting, &solve(&fitting, Formula));
    for (queens, blocked) in [(vec![at(0, 4)], vec![]), (vec![], vec![at(0, 1)])] {
        let answer = solve(&Puzzle::new(6, queens, blocked).unwrap(), Formula);
        assert_eq!(answer, Answer::GaveUp(GiveUpReason::FormulaBlocked(at(0, 1))));
    }
}

#[test]
fn repair_solves_every_size_and_each_seed_its_own_way() {
    for n in (1..=300).filter(|n| !matches!(n, 2 | 3)) {
        for seed in 0..if n < 12 { 200 } else { 2 } {
            random_solution(n, seed);
        }
    }
    assert_eq!(random_solution(50, 1), random_solution(50, 1));
    assert_ne!(random_solution(50, 1), random_solution(50, 2));
}

#[test]
fn backtracking_finds_the_smallest_solution() {
    let answer = solve(&Puzzle::empty(8).unwrap(), Backtracking);
    assert_eq!(answer, Answer::Solved(vec![0, 4, 7, 5, 2, 6, 1, 3]));
    // Rows longer than a word.
    let solution = random_solution(200, 1);
    let puzzle = Puzzle::new(200, solution[12..].to_vec(), Vec::new()).unwrap();
    assert_solves(&puzzle, &solve(&puzzle, Backtracking));
}

#[test]
fn only_a_limited_search_gives_up() {
    let puzzle = Puzzle::new(4, Vec::new(), vec![at(0, 1), at(0, 2)]).unwrap();
    let mut limited = solver(&puzzle, Repair);
    limited.finish();
    assert_eq!(limited.answer(), Answer::GaveUp(GiveUpReason::Budget));
    let mut endless =
        Solver::new(&puzzle, &Settings { strategy: Repair, seed: 0, unlimited: true });
    endless.advance(2 * limited.work(), &mut Unwatched);
    assert!(!endless.is_finished());
    assert_eq!(endless.answer(), Answer::GaveUp(GiveUpReason::Stopped));
    assert_eq!(solve(&Puzzle::empty(600).unwrap(), Exact), Answer::GaveUp(GiveUpReason::TooLarge));
}

#[test]
fn any_part_of_a_solution_is_completed() {
    let mut rng = Rng::new(3);
    for (n, free_rows) in [(300, &[0, 1, 10, 25, 40, 60, 270][..]), (50_000, &[30, 300, 49_000])] {
        let mut solution = random_solution(n, 1);
        for &free in free_rows {
            rng.shuffle(&mut solution);
            let puzzle = Puzzle::new(n, solution[free..].to_vec(), Vec::new()).unwrap();
            assert_solves(&puzzle, &solve(&puzzle, Auto));
        }
    }
}

#[test]
fn boards_with_few_open_squares_are_solved() {
    let puzzle = random_board(200, 0, 0.945, &mut Rng::new(1));
    assert_solves(&puzzle, &solve(&puzzle, Auto));
}

#[test]
fn large_boards_with_narrow_units_are_decided() {
    let n = 20_000;
    let board = |blocked: Vec<Square>| Puzzle::new(n, Vec::new(), blocked).unwrap();
    let narrow = board((1..n).flat_map(|place| [at(place, 70), at(90, place)]).collect());
    assert_solves(&narrow, &solve(&narrow, Auto));
    let closed_row = board((0..n).map(|column| at(7, column)).collect());
    assert_eq!(proof(&closed_row, Auto), Proof::Closed(Unit::Row(7)));
    let closed_column = board((0..n).map(|row| at(row, 7)).collect());
    assert_eq!(proof(&closed_column, Auto), Proof::Closed(Unit::Column(7)));
}

#[test]
fn forced_moves_come_before_the_size_limit() {
    let two_rows_one_column = blocked_where(600, |row, column| row < 2 && column > 0);
    let two_columns_one_row = blocked_where(600, |row, column| column >= 598 && row != 7);
    for strategy in [Auto, Exact] {
        assert_eq!(proof(&two_rows_one_column, strategy), Proof::Exhausted);
        assert_eq!(proof(&two_columns_one_row, strategy), Proof::Exhausted);
    }
    let closed_row = blocked_where(600, |row, _| row == 599);
    assert_eq!(proof(&closed_row, Exact), Proof::Closed(Unit::Row(599)));

    // Each of the first 100 rows is forced only by the one below it. Too many squares stay open
    // for the exact search, so repair has to keep those queens.
    let chain = blocked_where(1000, |row, column| {
        row < 100 && (column % 2 == 1 || !(2 * row..200).contains(&column))
    });
    assert_solves(&chain, &solve(&chain, Auto));
}

#[test]
fn shortages_of_lines_are_proved_by_counting() {
    let confined = blocked_where(60, |row, column| row <= 20 && column >= 20);
    let reason = proof(&confined, Auto).to_string();
    assert_eq!(reason, "21 rows have open squares in only 20 columns between them");
    // Sixty queens on the 59 rising diagonals of one colour, and on 49 falling ones.
    let one_colour = blocked_where(60, |row, column| (row + column) % 2 == 0);
    let band = blocked_where(60, |row, column| row.abs_diff(column) > 24);
    assert_eq!([proof(&one_colour, Auto), proof(&band, Auto)], [Proof::Overcrowded; 2]);
}

/// Boards on which a planted solution has not one diagonal to spare are the nearest that a true
/// board comes to a proof by counting.
#[test]
fn no_proof_rules_out_a_planted_solution() {
    let mut rng = Rng::new(4);
    for seed in 0..80 {
        let n = 17 + rng.below(16) as u32;
        let solution = random_solution(n, seed);
        let density = rng.unit();
        let puzzle = blocked_where(n, |row, column| {
            let rising = solution.iter().any(|queen| queen.row + queen.column == row + column);
            let falling = solution.iter().any(|queen| queen.row + column == row + queen.column);
            !solution.contains(&at(row, column)) && (!rising || !falling || rng.unit() < density)
        });
        assert_solves(&puzzle, &solve(&puzzle, Exact));
    }
}

#[test]
fn restarting_changes_no_verdict() {
    let mut rng = Rng::new(5);
    let mut solved = 0;
    for _ in 0..20 {
        let puzzle = random_board(38, 0, 0.825, &mut rng);
        if count(&puzzle, Some(1), |_| {}) == 1 {
            assert_solves(&puzzle, &solve(&puzzle, Auto));
            solved += 1;
        } else {
            proof(&puzzle, Auto);
        }
    }
    assert!((3..=17).contains(&solved), "{solved} of 20 is no mix of verdicts");
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn blocked_boards_get_their_published_verdicts() {
    let verdicts = data_text("queens/blocked/verdicts.tsv");
    // The benchmark checks all eighty; these are the ones that are quick without optimisation.
    let rows = verdicts.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    for row in rows.filter(|row| row[2].parse::<f64>().unwrap() < 1.0) {
        let text = data_text(&format!("queens/blocked/{}", row[0]));
        let puzzle = &format::read(&text).unwrap()[0];
        if row[1] == "solved" {
            assert_solves(puzzle, &solve(puzzle, Auto));
        } else {
            proof(puzzle, Auto);
        }
    }
}

#[test]
fn generated_boards_have_the_queens_asked_for() {
    let mut rng = Rng::new(6);
    for (n, asked, placed) in [(1, 1, 1), (3, 3, 2), (6, 9, 6), (300, 240, 240), (300, 299, 299)] {
        let puzzle = finish(generate_started(n, asked, &mut rng));
        assert_eq!(puzzle.queens().len(), placed);
        assert_eq!(attacks(n, puzzle.queens()), []);
    }
}
