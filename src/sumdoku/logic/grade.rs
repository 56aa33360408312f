//! How hard a puzzle is: the hardest technique that it cannot be solved without.

use super::chain::Trial;
use super::{Board, Reasoner, Technique};
use crate::options::Level;
use crate::sumdoku::Puzzle;

/// More trials than this make a puzzle a chore.
const MOST_TRIALS: usize = 3;

/// The easiest level that solves `puzzle`; `None` if it needs a guess or has no solution.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    Level::ALL.iter().copied().find(|&level| is_solvable_at(level, puzzle))
}

/// Whether the techniques of `level` fill the grid, which also proves the solution unique.
pub fn is_solvable_at(level: Level, puzzle: &Puzzle) -> bool {
    let (hardest, mut trials_left) = match level {
        // Singles, sums with a placed digit, and where 9, 5 and 1 cannot go.
        Level::Easy => (Technique::BarredDigit, 0),
        // Also sums of two open cells.
        Level::Medium => (Technique::Sum, 0),
        // Also locked and needed digits, crowded neighbours, and naked and hidden sets.
        Level::Hard => (Technique::HARDEST, 0),
        Level::Expert => (Technique::HARDEST, MOST_TRIALS),
    };
    let mut reasoner = Reasoner::new(Board::new(puzzle), hardest);
    while reasoner.settle() {
        if reasoner.board().open().is_empty() {
            return true;
        }
        if trials_left == 0 {
            break;
        }
        let Some(trial) = Trial::find(reasoner.board()) else { break };
        trials_left -= 1;
        reasoner.apply(trial.removal);
    }
    false
}
