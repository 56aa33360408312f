//! How hard a puzzle is: the hardest technique that it cannot be solved without.

use super::chain::Trial;
use super::{Board, Reasoner, Technique};
use crate::sumdoku::Puzzle;
use serde::{Deserialize, Serialize};

/// More trials than this make a puzzle a chore.
const MOST_TRIALS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "SumdokuLevel"))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Singles, sums with a placed digit, and where 9, 5 and 1 cannot go.
    Easy,
    /// Also sums of two open cells.
    Medium,
    /// Also locked and needed digits, crowded neighbours, and naked and hidden sets.
    Hard,
    /// Also a few short trials.
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The easiest level that solves `puzzle`; `None` if it needs a guess or has no solution.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.solves(puzzle))
    }

    /// Whether this level's techniques fill the grid, which also proves the solution unique.
    pub fn solves(self, puzzle: &Puzzle) -> bool {
        let (hardest, mut trials_left) = match self {
            Self::Easy => (Technique::BarredDigit, 0),
            Self::Medium => (Technique::Sum, 0),
            Self::Hard => (Technique::HARDEST, 0),
            Self::Expert => (Technique::HARDEST, MOST_TRIALS),
        };
        let mut reasoner = Reasoner::new(Board::new(puzzle), hardest);
        while reasoner.settle() {
            if reasoner.board().open().is_empty() {
                return true;
            }
            let Some(trial) = (trials_left > 0).then(|| Trial::find(reasoner.board())).flatten()
            else {
                break;
            };
            trials_left -= 1;
            reasoner.apply(trial.removal);
        }
        false
    }
}
