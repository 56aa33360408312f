//! The searches behind hints. They are resumable, since a puzzle made by hand can make them long.

use super::{Hint, HintKind, Position, mistake};
use crate::search::{Search, Unwatched};
use crate::sumdoku::Puzzle;
use crate::sumdoku::logic::{Cells, Digits};
use crate::sumdoku::solver::engine::{Count, TrueCandidates};

impl Position {
    /// The next thing to learn. Applying hints again and again solves any puzzle that can be solved.
    pub fn hint(&self) -> Hint {
        let mut search = HintSearch::new(self.clone());
        loop {
            if let Some(hint) = search.advance(u64::MAX) {
                return hint;
            }
        }
    }
}

/// Works out [`Position::hint`] a piece at a time.
pub struct HintSearch {
    position: Position,
    stage: Stage,
}

enum Stage {
    /// Finding what the solutions with the player's digits have in each cell.
    WithDigits(TrueCandidates),
    /// There were none, so the same without those digits.
    WithoutDigits(TrueCandidates),
    /// Each digit is in some solution. They are added in turn, and those that leave none are wrong.
    /// `count` asks whether the first of `untried` does.
    OneByOne { untried: Cells, wrong: Cells, count: Box<Count> },
}

impl HintSearch {
    pub fn new(position: Position) -> Self {
        Self { stage: Stage::WithDigits(TrueCandidates::new(&position.filled())), position }
    }

    /// Does up to `budget` units of work, and returns the hint once it is known.
    pub fn advance(&mut self, budget: u64) -> Option<Hint> {
        let position = &self.position;
        let (untried, wrong) = match &mut self.stage {
            Stage::WithDigits(search) => {
                let possible = finished(search, budget)?.masks().map(Digits);
                if !possible[0].is_empty() {
                    return Some(position.next_move(&possible));
                }
                self.stage = Stage::WithoutDigits(TrueCandidates::new(&position.puzzle));
                return None;
            }
            Stage::WithoutDigits(search) => {
                let possible = finished(search, budget)?.masks().map(Digits);
                if possible[0].is_empty() {
                    let look = "This puzzle has no solution: its clues clash. Edit shows which.";
                    return Some(Hint::new(HintKind::Unsolvable, "No solution", look.into()));
                }
                let is_wrong = |&cell: &usize| !possible[cell].has(position.entered[cell]);
                let wrong: Cells = position.entered_cells().iter().filter(is_wrong).collect();
                if !wrong.is_empty() {
                    return Some(mistake::in_digits(position, wrong));
                }
                (position.entered_cells(), Cells::NONE)
            }
            Stage::OneByOne { untried, wrong, count } => {
                let fits = finished(count.as_mut(), budget)?.count() > 0;
                let tried = first_of(*untried);
                (*untried - tried, if fits { *wrong } else { *wrong | tried })
            }
        };
        if untried.is_empty() {
            return Some(mistake::in_combination(position, wrong));
        }
        let kept = position.without(wrong | (untried - first_of(untried)));
        self.stage = Stage::OneByOne { untried, wrong, count: Box::new(Count::new(&kept, 1)) };
        None
    }
}

/// Finds the last of a game's positions that still has a solution.
pub struct Rewind {
    /// The positions not yet found to have none.
    positions: Vec<Puzzle>,
    count: Option<Count>,
}

impl Rewind {
    pub fn new(positions: Vec<Puzzle>) -> Self {
        Self { positions, count: None }
    }

    /// Does up to `budget` units of work, and says whether [`Rewind::index`] is final.
    pub fn advance(&mut self, budget: u64) -> bool {
        let Some(last) = self.positions.last() else { return true };
        let count = self.count.get_or_insert_with(|| Count::new(last, 1));
        match finished(count, budget).map(Count::count) {
            Some(0) => {
                self.positions.pop();
                self.count = None;
                false
            }
            found => found.is_some(),
        }
    }

    /// `None` if no position has a solution.
    pub fn index(&self) -> Option<usize> {
        self.positions.len().checked_sub(1)
    }
}

/// Advances `search`, and returns it if it is finished.
fn finished<S: Search>(search: &mut S, budget: u64) -> Option<&S> {
    search.advance(budget, &mut Unwatched);
    search.is_finished().then_some(search)
}

fn first_of(cells: Cells) -> Cells {
    cells.iter().take(1).collect()
}
