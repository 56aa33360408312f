//! Chooses the hint for a position in which no digit is wrong.

use super::hint::{Hint, HintKind, Position};
use super::{lesson, mistake};
use crate::sumdoku::logic::{Board, Cells, Digits, Effect, digit_list};
use crate::sumdoku::{CELL_COUNT, SHAPE};

impl Position {
    /// The hint when no digit is wrong. `possible` has the digits that some solution has in each cell.
    pub(super) fn next_move(&self, possible: &[Digits; CELL_COUNT]) -> Hint {
        let unmarked = Board::new(&self.filled());
        if let Some(hint) = mistake::in_marks(self, &unmarked, possible) {
            return hint;
        }
        let mut marked = unmarked.clone();
        // Marks rule out only digits that no solution has, so that a hint never rests on a guess.
        for cell in marked.open().iter().filter(|&cell| !self.marks[cell].is_empty()) {
            let digits = Digits::ALL - self.marks[cell] - possible[cell];
            marked.apply(Effect::Remove { cells: Cells::only(cell), digits });
        }
        let fewest = |&cell: &usize| (possible[cell].len(), marked.candidates(cell).len());
        let Some(cell) = marked.open().iter().min_by_key(fewest) else {
            return Hint::new(HintKind::Solved, "Solved", "The puzzle is solved.".into());
        };
        if possible[cell].len() > 1 {
            return self.choice(cell, possible[cell]);
        }
        lesson::easiest(&unmarked, &marked, &self.marks)
            .unwrap_or_else(|| reveal(cell, possible[cell]))
    }

    fn choice(&self, cell: usize, options: Digits) -> Hint {
        let digit = (options & self.marks[cell]).lowest().or(options.lowest()).unwrap_or(0);
        let name = SHAPE.cell_name(cell);
        let look = format!(
            "From here there are several solutions, and logic cannot choose between them. Any of \
             them wins. Look at {name}."
        );
        let why = format!(
            "{name} can be {}: each leads to a solution, so take your pick.",
            digit_list(options, "or")
        );
        Hint::new(HintKind::Choice, "Your choice", look)
            .about(cell, why, options)
            .placing(cell, digit)
    }
}

fn reveal(cell: usize, digit: Digits) -> Hint {
    let name = SHAPE.cell_name(cell);
    let look =
        format!("No short argument gives a digit here. Try the candidates of {name} in turn.");
    let why = format!(
        "A full search shows that only {} in {name} leads to a solution.",
        digit_list(digit, "or")
    );
    let hint = Hint::new(HintKind::Reveal, "Search", look).about(cell, why, digit);
    hint.placing(cell, digit.lowest().unwrap_or(0))
}
