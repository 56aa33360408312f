//! The graded N-Queens boards and the reasons that their hints give, against brute force.

use crate::queens_play::{at, attack, hint, solutions};
use gridwright::Level;
use gridwright::internal::queens::logic::Deduction;
use gridwright::internal::queens::play::Move;
use gridwright::internal::queens::{
    Hint, LEVEL_SIZES, LEVELS, Puzzle, Square, Unit, count, generate_challenge, generate_level,
    grade, usual_size,
};
use gridwright::internal::rng::Rng;
use gridwright::internal::slicing::finish;

/// Checks a deduction as a player would, by looking at each square that it speaks of.
fn assert_follows(deduction: &Deduction, puzzle: &Puzzle, moves: &[Square], crosses: &[Square]) {
    let open = |unit: Unit, supposed: &[Square]| {
        let queens = [puzzle.queens(), moves, supposed].concat();
        let squares = (0..puzzle.n()).map(|place| match unit {
            Unit::Row(row) => at(row, place),
            Unit::Column(column) => at(place, column),
        });
        squares
            .filter(|square| !puzzle.blocked().contains(square) && !crosses.contains(square))
            .filter(|&square| !queens.iter().any(|&queen| attack(queen, square)))
            .collect::<Vec<_>>()
    };
    match deduction {
        Deduction::OnlySquare { unit, square } => assert_eq!(open(*unit, &[]), [*square]),
        Deduction::WouldEmpty { unit, targets, squares } => {
            assert_eq!(&open(*unit, &[]), targets);
            assert!(squares.iter().all(|&square| open(*unit, &[square]).is_empty()));
        }
        Deduction::LookAhead { unit, wrong, dead_end, square } => {
            assert_eq!(open(*unit, &[]), [*wrong.min(square), *wrong.max(square)]);
            let mut supposed = vec![*wrong];
            for &(unit, forced) in &dead_end.forced {
                assert_eq!(open(unit, &supposed), [forced]);
                supposed.push(forced);
            }
            assert_eq!(open(dead_end.emptied, &supposed), []);
        }
    }
}

/// Follows hints to the end, and returns the hardest reasoning that they used.
fn finish_by_hints(puzzle: &Puzzle, mut moves: Vec<Square>, solution: &[u32]) -> Level {
    let is_right = |square: &Square| solution[square.row as usize] == square.column;
    let mut crosses = Vec::new();
    let mut hardest = Level::Easy;
    while moves.len() + puzzle.queens().len() < solution.len() {
        let hint = hint(puzzle, &moves, &crosses);
        let Hint::Deduced { deduction, .. } = &hint else { panic!("{hint:?} on {puzzle:?}") };
        assert_follows(deduction, puzzle, &moves, &crosses);
        hardest = hardest.max(deduction.level());
        let explanation = hint.explain(puzzle.n());
        assert!(
            explanation.steps.iter().all(|step| step.text.len() <= 160 && !step.lit.is_empty())
        );
        match explanation.advised {
            Some(Move::Place(square)) if is_right(&square) => moves.push(square),
            Some(Move::Cross(squares)) if !squares.iter().any(is_right) => crosses.extend(squares),
            other => panic!("{other:?} on {puzzle:?}"),
        }
    }
    hardest
}

#[test]
fn every_board_has_one_solution_which_hints_reach_at_its_level() {
    for &level in LEVELS {
        for seed in 0..40 {
            let n = usual_size(level);
            let puzzle = finish(generate_level(n, level, &mut Rng::new(seed)));
            assert!(!puzzle.queens().is_empty() && !puzzle.blocked().is_empty());
            let [solution] = &solutions(&puzzle, &[])[..] else { panic!("{puzzle:?}") };
            assert_eq!(grade(&puzzle), Some(level));
            assert_eq!(finish_by_hints(&puzzle, Vec::new(), solution), level);

            // A player may find the queens in another order than the hints do.
            let row = seed as u32 % n;
            let found = Some(at(row, solution[row as usize]));
            let moves = found.into_iter().filter(|queen| !puzzle.queens().contains(queen));
            assert!(finish_by_hints(&puzzle, moves.collect(), solution) <= level);
        }
    }
}

#[test]
fn every_level_comes_in_every_size() {
    for &level in LEVELS {
        for n in LEVEL_SIZES {
            let puzzle = finish(generate_level(n, level, &mut Rng::new(n.into())));
            assert_eq!((grade(&puzzle), count(&puzzle, None, |_| {})), (Some(level), 1));
        }
    }
}

#[test]
fn only_a_board_with_one_solution_has_a_grade() {
    let clashing = Puzzle::new(2, vec![at(0, 0), at(1, 1)], Vec::new()).unwrap();
    for puzzle in [3, 4, 8, 32, 33].map(|n| Puzzle::empty(n).unwrap()).iter().chain([&clashing]) {
        assert_eq!(grade(puzzle), None);
    }
}

#[test]
fn a_challenge_can_be_finished() {
    for (n, given) in [(4, 1), (8, 2), (25, 8)] {
        let puzzle = finish(generate_challenge(n, &mut Rng::new(1)));
        assert_eq!((puzzle.queens().len(), count(&puzzle, Some(1), |_| {})), (given, 1));
    }
}
