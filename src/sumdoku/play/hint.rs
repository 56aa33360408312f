//! Hints that teach: where to look, why, and then the move.

use super::{HintSearch, lesson, mistake};
use crate::sumdoku::logic::{Board, Cells, Digits, Effect, Reason, digit_list};
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle, SHAPE};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub puzzle: Puzzle,
    /// The player's digits. One in a given cell is ignored.
    pub entered: Grid,
    /// The candidates that the player has pencilled in; an empty set says nothing.
    pub marks: [Digits; CELL_COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// Something that the player wrote is in no solution.
    Mistake,
    Deduction,
    /// Several solutions remain, and they agree on no empty cell.
    Choice,
    /// A digit that the solver can prove but no short argument does.
    Reveal,
    Solved,
    Unsolvable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    pub title: &'static str,
    /// Where to look, in words that give little away.
    pub look: String,
    pub region: Cells,
    pub reasons: Vec<Reason>,
    /// The move, as a command: "Put 5 in R1C1".
    pub action: String,
    /// The digits to write, where 0 erases.
    pub digits: Vec<(usize, u8)>,
    /// The pencil marks to replace.
    pub marks: Vec<(usize, Digits)>,
}

impl Position {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, entered: [0; CELL_COUNT], marks: [Digits::NONE; CELL_COUNT] }
    }

    /// The puzzle with the player's digits as givens.
    pub fn filled(&self) -> Puzzle {
        let digit = |cell| match self.puzzle.digits[cell] {
            0 => self.entered[cell],
            given => given,
        };
        Puzzle { digits: std::array::from_fn(digit), ..self.puzzle }
    }

    /// The cells that show a digit of the player's.
    pub(super) fn entered_cells(&self) -> Cells {
        let is_entered = |&cell: &usize| self.puzzle.digits[cell] == 0 && self.entered[cell] != 0;
        Cells::ALL.iter().filter(is_entered).collect()
    }

    /// Like [`Position::filled`], but with the player's digits in `cells` left out.
    pub(super) fn without(&self, cells: Cells) -> Puzzle {
        let mut puzzle = self.filled();
        cells.iter().for_each(|cell| puzzle.digits[cell] = 0);
        puzzle
    }

    pub fn apply(&mut self, hint: &Hint) {
        hint.digits.iter().for_each(|&(cell, digit)| self.entered[cell] = digit);
        hint.marks.iter().for_each(|&(cell, digits)| self.marks[cell] = digits);
    }

    /// The next thing to learn. Applying hints again and again solves any puzzle that can be solved.
    pub fn hint(&self) -> Hint {
        let mut search = HintSearch::new(self.clone());
        loop {
            if let Some(hint) = search.advance(u64::MAX) {
                return hint;
            }
        }
    }

    /// The hint when no digit is wrong. `truth` has the digits that some solution has in each cell.
    pub(super) fn next_move(&self, truth: &[Digits; CELL_COUNT]) -> Hint {
        let unmarked = Board::new(&self.filled());
        if let Some(hint) = mistake::in_marks(self, &unmarked, truth) {
            return hint;
        }
        let mut marked = unmarked.clone();
        // Marks that favour one solution over another are the player's choice, not a premise.
        for cell in marked.open().iter().filter(|&cell| !self.marks[cell].is_empty()) {
            let digits = Digits::ALL - self.marks[cell] - truth[cell];
            marked.apply(Effect::Remove { cells: Cells::only(cell), digits });
        }
        let fewest = |&cell: &usize| (truth[cell].len(), marked.candidates(cell).len());
        let Some(cell) = marked.open().iter().min_by_key(fewest) else {
            return Hint::new(HintKind::Solved, "Solved", "The puzzle is solved.".into());
        };
        if truth[cell].len() > 1 {
            return self.choice(cell, truth[cell]);
        }
        lesson::easiest(&unmarked, &marked, &self.marks)
            .unwrap_or_else(|| reveal(cell, truth[cell]))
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

impl Hint {
    pub(super) fn new(kind: HintKind, title: &'static str, look: String) -> Self {
        let (reasons, digits, marks) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            kind,
            title,
            look,
            region: Cells::NONE,
            reasons,
            action: String::new(),
            digits,
            marks,
        }
    }

    fn about(self, cell: usize, sentence: String, digits: Digits) -> Self {
        let region = Cells::only(cell);
        let reason =
            Reason { candidates: vec![(cell, digits, digits)], ..Reason::new(sentence, region) };
        Self { region, reasons: vec![reason], ..self }
    }

    pub(super) fn placing(self, cell: usize, digit: u8) -> Self {
        let action = format!("Put {digit} in {}", SHAPE.cell_name(cell));
        Self { action, digits: vec![(cell, digit)], ..self }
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
