//! Playing N-Queens by hand: heat, hints, finishing and watching, against brute force.

use crate::support::{assert_resumable, seeded};
use gridwright::internal::queens::logic::survey::is_countable;
use gridwright::internal::queens::play::Move;
use gridwright::internal::queens::play::page::{self, QueensFinish};
use gridwright::internal::queens::{
    Finish, Finisher, Hint, Hinter, Proof, Puzzle, Settings, Square, Strategy, Unit,
};
use gridwright::internal::search::Search;
use gridwright::internal::slicing;
use proptest::prelude::*;

const STRATEGIES: [(&str, Strategy); 5] = [
    ("auto", Strategy::Auto),
    ("formula", Strategy::Formula),
    ("repair", Strategy::Repair),
    ("backtracking", Strategy::Backtracking),
    ("exact", Strategy::Exact),
];

pub fn at(row: u32, column: u32) -> Square {
    Square { row, column }
}

pub fn attack(a: Square, b: Square) -> bool {
    let down = a.row.abs_diff(b.row);
    let across = a.column.abs_diff(b.column);
    a != b && (down == 0 || across == 0 || down == across)
}

/// Every solution of `puzzle` that also holds `moves`.
pub fn solutions(puzzle: &Puzzle, moves: &[Square]) -> Vec<Vec<u32>> {
    let mut boards: Vec<Vec<Square>> = vec![Vec::new()];
    for row in 0..puzzle.n() {
        let extend = |board: &Vec<Square>| {
            (0..puzzle.n())
                .map(|column| at(row, column))
                .filter(|square| !puzzle.blocked().contains(square))
                .filter(|&square| !board.iter().any(|&other| attack(square, other)))
                .map(|square| [board.clone(), vec![square]].concat())
                .collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    boards.retain(|board| puzzle.queens().iter().chain(moves).all(|queen| board.contains(queen)));
    boards.iter().map(|board| board.iter().map(|queen| queen.column).collect()).collect()
}

pub fn hint(puzzle: &Puzzle, moves: &[Square], crosses: &[Square]) -> Hint {
    let mut hinter = Hinter::new(puzzle.clone(), moves.to_vec()).with_crosses(crosses.to_vec());
    hinter.finish();
    hinter.hint()
}

fn finish(puzzle: &Puzzle, strategy: Strategy, seen: &[Vec<u32>]) -> Finish {
    let settings = Settings { strategy, ..Settings::default() };
    let mut finisher = Finisher::new(puzzle.clone(), settings, seen.to_vec());
    finisher.finish();
    finisher.result()
}

fn less(queens: &[Square], lifted: &[Square]) -> Vec<Square> {
    queens.iter().copied().filter(|queen| !lifted.contains(queen)).collect()
}

/// A small puzzle, and distinct moves on it that may well break the rules.
fn positions() -> impl proptest::strategy::Strategy<Value = (Puzzle, Vec<Square>)> {
    use proptest::strategy::Strategy as _;
    (1..=8u32).prop_flat_map(|n| {
        let squares =
            |most| prop::collection::vec((0..n, 0..n).prop_map(|(r, c)| at(r, c)), 0..most);
        (squares(2), squares(5), squares(6)).prop_map(move |(given, blocked, tries)| {
            let mut moves = Vec::new();
            for square in less(&tries, &given) {
                if !moves.contains(&square) {
                    moves.push(square);
                }
            }
            (Puzzle::new(n, given, blocked).unwrap(), moves)
        })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_survey_counts_attackers_and_finds_faults((puzzle, moves) in positions()) {
        let n = puzzle.n();
        let queens = [puzzle.queens(), &moves].concat();
        let board = Puzzle::new(n, queens.clone(), puzzle.blocked().to_vec()).unwrap();
        let survey = page::survey(&board);
        let square = |number: u32| at(number / n, number % n);
        let attackers = |square| queens.iter().filter(|&&queen| attack(queen, square)).count();
        for (number, &heat) in (0..).zip(&survey.threats.heat) {
            prop_assert_eq!(usize::from(heat), attackers(square(number)));
        }
        let pairs: Vec<_> = survey.threats.attacks.iter().map(|&(a, b)| [square(a), square(b)]).collect();
        prop_assert!(pairs.iter().all(|&[a, b]| attack(a, b)));
        for queen in &queens {
            prop_assert_eq!(pairs.as_flattened().contains(queen), attackers(*queen) > 0);
        }
        let on_blocked = queens.iter().filter(|queen| board.blocked().contains(queen)).count();
        prop_assert_eq!(survey.on_blocked.len(), on_blocked);
        prop_assert_eq!(survey.fault.is_some(), on_blocked + pairs.len() > 0);
        let is_solved = queens.len() == n as usize && !solutions(&board, &[]).is_empty();
        prop_assert_eq!(survey.solved, is_solved);
    }

    #[test]
    fn following_hints_solves_whatever_can_be_solved(
        (puzzle, mut moves) in positions(),
        crosses in prop::collection::vec((0..8u32, 0..8u32), 0..12),
    ) {
        let n = puzzle.n();
        let mut crosses: Vec<_> = crosses.iter().map(|&(row, column)| at(row % n, column % n)).collect();
        let all = solutions(&puzzle, &[]);
        let has = |columns: &[u32], square: &Square| columns[square.row as usize] == square.column;
        let ways = |moves: &[Square], crosses: &[Square]| {
            let crosses = less(&less(crosses, moves), puzzle.queens());
            let holds_moves = all.iter().filter(|way| moves.iter().all(|queen| has(way, queen)));
            holds_moves.filter(|way| !crosses.iter().any(|cross| has(way, cross))).count()
        };
        loop {
            let hint = hint(&puzzle, &moves, &crosses);
            let before = ways(&moves, &crosses);
            match hint.explain(n).advised {
                Some(Move::Place(square)) => {
                    prop_assert!(!moves.contains(&square) && !crosses.contains(&square));
                    moves.push(square);
                }
                Some(Move::Cross(squares)) => {
                    prop_assert!(squares.iter().all(|square| !crosses.contains(square)));
                    crosses.extend(squares);
                }
                Some(Move::EraseCrosses(squares)) => crosses = less(&crosses, &squares),
                Some(Move::Lift(_)) | None => {}
            }
            match hint {
                Hint::Deduced { .. } => prop_assert!(before > 0 && ways(&moves, &crosses) == before),
                Hint::Try { choices, .. } => prop_assert!(choices > 1 && ways(&moves, &crosses) > 0),
                Hint::EraseCrosses(_) => prop_assert!(before == 0 && ways(&moves, &crosses) > 0),
                Hint::Lift { queens, proof, .. } => {
                    let is_alive = |moves: &[Square]| ways(moves, &[]) > 0;
                    prop_assert!(proof.is_some() && !is_alive(&moves));
                    let one_is_enough = moves.iter().any(|&queen| is_alive(&less(&moves, &[queen])));
                    prop_assert_eq!(queens.len() == 1, one_is_enough);
                    moves = less(&moves, &queens);
                    prop_assert!(is_alive(&moves));
                    for queen in queens {
                        prop_assert!(!is_alive(&[moves.clone(), vec![queen]].concat()), "lifted in vain");
                    }
                }
                Hint::Complete => {
                    prop_assert_eq!((before, moves.len() + puzzle.queens().len()), (1, n as usize));
                    break;
                }
                Hint::Hopeless(_) => {
                    prop_assert!(all.is_empty());
                    break;
                }
                Hint::Unknown => prop_assert!(false, "a small board was left undecided"),
            }
        }
    }
}

#[test]
fn asking_again_gives_every_solution_once() {
    let started = Puzzle::new(8, vec![at(0, 3)], vec![at(1, 1), at(7, 4)]).unwrap();
    for (puzzle, strategies) in [
        (Puzzle::empty(7).unwrap(), &STRATEGIES[..]),
        (Puzzle::empty(1).unwrap(), &STRATEGIES[..]),
        (started, &STRATEGIES[2..]),
    ] {
        for &(name, strategy) in strategies {
            let mut seen = Vec::new();
            while let Finish::Found(columns) = finish(&puzzle, strategy, &seen) {
                assert!(!seen.contains(&columns), "{name} repeated itself");
                seen.push(columns);
            }
            assert_eq!(finish(&puzzle, strategy, &seen), Finish::AllSeen, "{name}");
            seen.sort();
            assert_eq!(seen, solutions(&puzzle, &[]), "{name}");
        }
    }
}

#[test]
fn no_comes_with_a_reason_and_a_stopped_search_is_not_a_no() {
    let closed = Puzzle::new(4, vec![at(0, 0), at(1, 2)], Vec::new()).unwrap();
    let proof = Proof::Closed(Unit::Row(2));
    assert_eq!(finish(&closed, Strategy::Repair, &[]), Finish::Impossible(proof));

    let mut finisher = page::finisher(page::board(4, &[0], &[]).unwrap(), 0, &[]);
    assert!(matches!(page::finish(&finisher, 4), QueensFinish::Unknown { .. }));
    finisher.finish();
    assert!(matches!(page::finish(&finisher, 4), QueensFinish::Impossible { .. }));
}

#[test]
fn a_hint_lifts_the_newest_queen_that_will_do() {
    let steps = hint(&Puzzle::empty(8).unwrap(), &[at(2, 3), at(5, 3)], &[]).explain(8).steps;
    assert_eq!(
        steps[0].text,
        "This board cannot be finished: queens in rows 3 and 6 share a column."
    );
    assert_eq!(steps[1].text, "Lift the queen in row 6, column 4, and it can be finished.");
    assert_eq!(steps[1].lit, [at(5, 3)]);
}

#[test]
fn a_hint_says_when_it_goes_by_the_crosses() {
    let opening = |puzzle: &Puzzle, crosses: &[Square]| {
        hint(puzzle, &[], crosses).explain(5).steps.remove(0).text
    };
    let closed = [at(0, 1), at(0, 2), at(0, 3), at(0, 4)];
    let blocked = Puzzle::new(5, Vec::new(), closed.to_vec()).unwrap();
    assert!(opening(&blocked, &closed).starts_with("Look at row 1."));
    assert!(
        opening(&Puzzle::empty(5).unwrap(), &closed)
            .starts_with("Going by the crosses, look at row 1.")
    );
}

#[test]
fn a_count_is_offered_only_where_it_can_end() {
    let is_offered =
        |n, queens: Vec<Square>| is_countable(&Puzzle::new(n, queens, Vec::new()).unwrap());
    let staircase = |count| (0..count).map(|row| at(row, 2 * row % 299)).collect();
    assert!(is_offered(18, Vec::new()) && !is_offered(19, Vec::new()));
    assert!(is_offered(299, staircase(285)) && !is_offered(299, staircase(90)));
    assert!(is_offered(300, vec![at(0, 0), at(1, 1)]));
}

#[test]
fn a_hint_rescues_a_large_dead_board() {
    let n = 100;
    // The leftmost safe square of each row, as a player who does not look ahead would choose.
    let mut moves: Vec<Square> = Vec::new();
    for row in 0..n {
        let is_safe = |&square: &Square| !moves.iter().any(|&queen| attack(queen, square));
        moves.extend((0..n).map(|column| at(row, column)).find(is_safe));
    }
    let Hint::Lift { queens, .. } = hint(&Puzzle::empty(n).unwrap(), &moves, &[]) else { panic!() };
    let kept = less(&moves, &queens);
    assert!(kept.len() > moves.len() / 3, "kept only {} of {}", kept.len(), moves.len());
    assert!(matches!(
        hint(&Puzzle::empty(n).unwrap(), &kept, &[]),
        Hint::Try { .. } | Hint::Deduced { .. }
    ));
}

#[test]
fn hinting_and_finishing_are_resumable() {
    let puzzle = Puzzle::empty(8).unwrap();
    let moves = vec![at(0, 0), at(1, 2), at(2, 4), at(3, 1), at(4, 3)];
    assert_resumable(&Hinter::new(puzzle, moves), Hinter::hint);
    let puzzle = Puzzle::empty(6).unwrap();
    let seen = solutions(&puzzle, &[])[..3].to_vec();
    assert_resumable(&Finisher::new(puzzle, Settings::default(), seen), Finisher::result);
}

#[test]
fn what_the_page_cannot_draw_is_refused() {
    assert!(page::board(0, &[1], &[]).is_err());
    assert!(page::board(301, &[], &[]).is_err());
    assert!(page::board(8, &[], &[64]).is_err());
    assert!(page::hinter(Puzzle::empty(8).unwrap(), &[64], &[]).is_err());
    assert!(page::hinter(Puzzle::empty(8).unwrap(), &[], &[64]).is_err());
    assert!(
        slicing::finish(page::challenge(3, 0)).is_err()
            && slicing::finish(page::challenge(301, 0)).is_err()
    );
}
