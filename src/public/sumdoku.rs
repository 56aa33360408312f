//! The public Sumdoku type.

use super::hint::Hint;
use super::typed::{self, NextHint, Typed, shared_methods, wrong};
use crate::error::Error;
use crate::options::{Level, cells_of};
use crate::outcome::{Answer, Verdict};
use crate::puzzle::Puzzle as _;
use crate::search::clock;
use crate::slicing::finish;
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::format::Sets;
use crate::sumdoku::logic::grade;
use crate::sumdoku::play::{HintKind, HintSearch, Position};
use crate::sumdoku::solver::Strategy;
use crate::sumdoku::{Grid, Puzzle, SHAPE, rows_of};
use serde::{Deserialize, Serialize};
use std::fmt;

type Rows = [[u8; 9]; 9];

/// A sudoku whose clues compare the sum of two neighbours with 10.
///
/// It parses from and displays as the contest's text. Grids are nine rows of nine digits, in which
/// 0 is an empty cell. Solving finds the solution that is smallest when read row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SumdokuData", into = "SumdokuData")]
pub struct Sumdoku(Puzzle);

fn entries_of(rows: &Rows) -> Vec<Vec<u8>> {
    rows.map(Vec::from).into()
}

shared_methods!(Sumdoku, Puzzle, Strategy, Answer<Rows>);

impl Sumdoku {
    /// `glyphs` holds 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    pub fn new(glyphs: &str, digits: &Rows) -> Result<Self, Error> {
        SumdokuData { glyphs: glyphs.to_owned(), digits: entries_of(digits) }.try_into()
    }

    /// The glyphs, as [`Sumdoku::new`] takes them.
    pub fn glyphs(&self) -> String {
        SumdokuData::from(&self.0).glyphs
    }

    /// The given digits.
    pub fn digits(&self) -> Rows {
        rows_of(&self.0.digits)
    }

    /// The number of solutions, or `cap` if there are more.
    pub fn count(&self, cap: u64) -> u64 {
        typed::count(&self.0, cap)
    }

    /// Accepts only the smallest solution, as [`check`](crate::check) does.
    pub fn check(&self, solution: &Rows) -> Verdict {
        finish(typed::check(&self.0, Some(&entries_of(solution)), false))
    }

    /// Accepts any solution, as the original contest did.
    pub fn check_any(&self, solution: &Rows) -> Verdict {
        finish(typed::check(&self.0, Some(&entries_of(solution)), true))
    }

    /// The easiest level whose reasoning solves it. `None` if it takes a guess, as any puzzle
    /// with several solutions does, or has no solution.
    pub fn grade(&self) -> Option<Level> {
        grade(&self.0)
    }

    /// The next digit to write or to erase in `position`, or at the start. `None` once the puzzle
    /// is solved; a puzzle without a solution is an error.
    pub fn hint(&self, position: Option<&Rows>) -> Result<Option<Hint<Rows>>, Error> {
        finish(self.0.next_hint(position.map(entries_of).as_ref()))
    }
}

impl Typed for Puzzle {
    type Public = Sumdoku;
    type Solved = Answer<Rows>;
    type Entries = Vec<Vec<u8>>;
    type Position = Rows;

    #[cfg(target_arch = "wasm32")]
    const FORM: &str = "an array of rows of digits";

    fn wrap(sets: &Sets, index: usize) -> Sumdoku {
        Sumdoku(sets.puzzle(index))
    }

    fn puzzle(public: &Sumdoku) -> &Self {
        &public.0
    }

    fn solved(_: &Sumdoku, answer: Answer<Grid>) -> Answer<Rows> {
        answer.map(rows_of)
    }

    fn attempt(&self, rows: &Self::Entries) -> Result<Grid, Verdict> {
        let cells = cells_of(rows, 9).map_err(wrong)?;
        if let Some(cell) = cells.iter().position(|digit| !(1..=9).contains(digit)) {
            let reason = format!("{} holds no digit from 1 to 9", SHAPE.cell_name(cell));
            return Err(Verdict::wrong(reason, SHAPE.pairs(&[cell])));
        }
        Ok(std::array::from_fn(|cell| cells[cell]))
    }

    async fn next_hint(&self, rows: Option<&Self::Entries>) -> NextHint<Rows> {
        let mut position = Position::new(self.clone());
        let cells =
            rows.map_or(Ok(Vec::new()), |rows| cells_of(rows, 9)).map_err(Error::Invalid)?;
        for (cell, digit) in cells.into_iter().enumerate().filter(|&(_, digit)| digit != 0) {
            let fault = match self.digits[cell] {
                _ if digit > 9 => "holds no digit from 0 to 9".to_owned(),
                given if given != 0 && given != digit => format!("is given as {given}"),
                _ => {
                    position.entered[cell] = digit;
                    continue;
                }
            };
            return Err(Error::Invalid(format!("{} {fault}", SHAPE.cell_name(cell))));
        }
        let mut sentences = Vec::new();
        loop {
            let mut search = HintSearch::new(position.clone());
            let hint = clock::spend(|budget| search.advance(budget)).await;
            match hint.kind {
                HintKind::Solved => return Ok(None),
                HintKind::Unsolvable => {
                    return Err(Error::Invalid("the puzzle has no solution".into()));
                }
                _ => position.apply(&hint),
            }
            sentences.extend(hint.reasons.into_iter().map(|reason| reason.sentence));
            // Hints that only change pencil marks are told as part of the next digit's.
            if !hint.digits.is_empty() {
                let cells: Vec<usize> = hint.digits.iter().map(|&(cell, _)| cell).collect();
                sentences.push(hint.action + ".");
                let reason = sentences.join(" ");
                let position = rows_of(&position.filled().digits);
                return Ok(Some(Hint { reason, cells: SHAPE.pairs(&cells), position }));
            }
        }
    }
}

impl fmt::Display for Sumdoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.print())
    }
}

impl TryFrom<SumdokuData> for Sumdoku {
    type Error = Error;

    fn try_from(data: SumdokuData) -> Result<Self, Error> {
        data.validate().map(Self).map_err(Error::Invalid)
    }
}

impl From<Sumdoku> for SumdokuData {
    fn from(puzzle: Sumdoku) -> Self {
        Self::from(&puzzle.0)
    }
}
