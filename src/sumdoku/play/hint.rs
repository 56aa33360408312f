//! Hints that teach: where to look, why, and then the move.

use crate::sumdoku::logic::{Cells, Digits, Reason};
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
}

impl Hint {
    pub(super) fn new(kind: HintKind, title: &'static str, look: String) -> Self {
        Self {
            kind,
            title,
            look,
            region: Cells::NONE,
            reasons: Vec::new(),
            action: String::new(),
            digits: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// With one reason, which shows `digits` as the candidates of `cell`.
    pub(super) fn about(self, cell: usize, sentence: String, digits: Digits) -> Self {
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
