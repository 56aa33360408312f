//! Sum-grid's Easy, Medium and Hard: one solution, which hints reach from anywhere.

use crate::support::seeded;
use gridwright::Level;
use gridwright::internal::rng::Rng;
use gridwright::internal::slicing::finish;
use gridwright::internal::sumgrid::play::page::Improvement;
use gridwright::internal::sumgrid::play::{Move, Position};
use gridwright::internal::sumgrid::{LEVELS, Puzzle, generate_level};
use proptest::prelude::*;

/// Every grid with equal sums, by trying each number in each cell.
fn plain_solutions(puzzle: &Puzzle) -> Vec<Vec<f64>> {
    fn extend(puzzle: &Puzzle, grid: &mut [f64], tray: &[f64], found: &mut Vec<Vec<f64>>) {
        let shape = puzzle.shape();
        let target = puzzle.givens().iter().chain(puzzle.list()).sum::<f64>() / shape.side() as f64;
        let mut fewest: Option<Vec<usize>> = None;
        for unit in shape.units() {
            let sum: f64 = shape.cells(unit).map(|cell| grid[cell]).sum();
            let holes: Vec<_> = shape.cells(unit).filter(|&cell| grid[cell] == 0.0).collect();
            if sum > target || (holes.is_empty() && sum != target) {
                return;
            }
            if !holes.is_empty() && fewest.as_ref().is_none_or(|other| holes.len() < other.len()) {
                fewest = Some(holes);
            }
        }
        let Some(holes) = fewest else { return found.push(grid.to_vec()) };
        for index in (0..tray.len()).filter(|&index| !tray[..index].contains(&tray[index])) {
            grid[holes[0]] = tray[index];
            extend(puzzle, grid, &[&tray[..index], &tray[index + 1..]].concat(), found);
        }
        grid[holes[0]] = 0.0;
    }
    let mut found = Vec::new();
    extend(puzzle, &mut puzzle.givens().to_vec(), puzzle.list(), &mut found);
    found
}

fn cells(position: &Position) -> Vec<f64> {
    position.puzzle().filled(position.placement())
}

/// Follows hints to their end, and returns their reasons. None may disturb a right number.
fn follow_hints(mut position: Position, solution: &[f64]) -> Vec<String> {
    let mut reasons = Vec::new();
    while let Some(hint) = position.hint(None) {
        let next = position.after(hint.step).unwrap();
        for ((before, after), right) in cells(&position).iter().zip(cells(&next)).zip(solution) {
            assert!(before != right || after == *right, "{hint:?}");
            assert!(hint.is_correction || after == *before || after == *right, "{hint:?}");
        }
        assert!(hint.reason.len() <= 160 && reasons.len() < 200, "{hint:?}");
        reasons.push(hint.reason);
        position = next;
    }
    assert_eq!((&cells(&position)[..], position.score().error), (solution, 0.0));
    reasons
}

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn every_level_has_one_solution_which_hints_reach(seed: u64, level in 0..3usize) {
        let level = LEVELS[level];
        let mut rng = Rng::new(seed);
        let puzzle = finish(generate_level(level, &mut rng));
        let is_friendly = |value: &f64| value.fract() == 0.0 && (1.0..=30.0).contains(value);
        prop_assert!(puzzle.list().iter().all(is_friendly));
        let solutions = plain_solutions(&puzzle);
        prop_assert_eq!(solutions.len(), 1);

        let start = Position::start(puzzle.clone());
        prop_assert_eq!(start.score().target.fract(), 0.0);
        let reasons = follow_hints(start.clone(), &solutions[0]);
        prop_assert_eq!(reasons.len(), puzzle.list().len());
        let hard_steps = reasons.iter().filter(|reason| !reason.contains("last empty cell")).count();
        prop_assert_eq!(hard_steps == 0, level == Level::Easy);

        let mut spoilt = start.after(Move::Fill { seed: seed as u32 }).unwrap();
        let search = Improvement::new((&spoilt).into(), None, 0, false).unwrap();
        prop_assert_eq!((search.report().error, search.report().optimal), (0.0, true));
        follow_hints(spoilt.clone(), &solutions[0]);
        for cell in puzzle.empty_cells() {
            let step = [Move::TakeBack { cell }, Move::ToggleLock { cell }][rng.below(2)];
            spoilt = spoilt.after(step).unwrap();
        }
        follow_hints(spoilt, &solutions[0]);
    }
}
