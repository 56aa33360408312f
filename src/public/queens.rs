//! The public N-Queens type.

use super::hint::Hint;
use super::typed::{self, NextHint, Typed, shared_methods, wrong};
use crate::error::Error;
use crate::options::Level;
use crate::outcome::{Answer, Verdict};
use crate::puzzle::Puzzle as _;
use crate::queens::data::QueensData;
use crate::queens::play::{self, Hinter, Move};
use crate::queens::solver::Strategy;
use crate::queens::{Puzzle, Square, grade, pairs};
use crate::search::clock;
use crate::slicing::finish;
use crate::text::counted;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A hint looks at every square, so hints stop at the contest's largest board.
const LARGEST_HINTED: u32 = 300;

/// The column of each row's queen, or `None` for a row that has none yet.
type Partial = Vec<Option<u32>>;

/// An N×N board, perhaps with queens already placed or squares blocked.
///
/// It parses from a size, JSON or a CSPLib file, and displays as the contest's input or as JSON.
/// Squares are `(row, column)`, and a solution is the column of each row, all counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "QueensData", into = "QueensData")]
pub struct Queens(Puzzle);

shared_methods!(Queens, Puzzle, Strategy, Answer<Vec<u32>>);

impl Queens {
    /// The squares must lie on the board. Queens that attack each other only make it unsolvable.
    pub fn new(n: u32, queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> Result<Self, Error> {
        let squares = |pairs: &[(u32, u32)]| {
            pairs.iter().map(|&(row, column)| Square { row, column }).collect()
        };
        QueensData { n, queens: squares(queens), blocked: squares(blocked) }.try_into()
    }

    /// The board's side.
    pub fn n(&self) -> u32 {
        self.0.n()
    }

    /// The queens already placed.
    pub fn queens(&self) -> Vec<(u32, u32)> {
        pairs(self.0.queens())
    }

    /// The squares on which no queen may stand.
    pub fn blocked(&self) -> Vec<(u32, u32)> {
        pairs(self.0.blocked())
    }

    /// The number of solutions, or `cap` if there are more.
    pub fn count(&self, cap: u64) -> u64 {
        typed::count(&self.0, cap)
    }

    /// Accepts any solution.
    pub fn check(&self, columns: &[u32]) -> Verdict {
        let columns = columns.iter().map(|&column| Some(column.into())).collect();
        finish(typed::check(&self.0, Some(&columns), true))
    }

    /// The easiest level whose reasoning solves it. `None` if it takes a guess, as any board with
    /// several solutions does, has no solution, or is larger than 32×32.
    pub fn grade(&self) -> Option<Level> {
        grade(&self.0)
    }

    /// The next queen to place, or those to take back, in `position` or at the start. `None` once
    /// the board is solved; one without a solution, or larger than 300×300, is an error.
    pub fn hint(&self, position: Option<&[Option<u32>]>) -> Result<Option<Hint<Partial>>, Error> {
        let widen = |columns: &[Option<u32>]| columns.iter().map(|at| at.map(i64::from)).collect();
        finish(self.0.next_hint(position.map(widen).as_ref()))
    }
}

impl Typed for Puzzle {
    type Public = Queens;
    type Solved = Answer<Vec<u32>>;
    type Entries = Vec<Option<i64>>;
    type Position = Partial;

    #[cfg(target_arch = "wasm32")]
    const FORM: &str = "an array of whole numbers, the column of each row's queen";

    fn wrap(boards: &Vec<Self>, index: usize) -> Queens {
        Queens(boards[index].clone())
    }

    fn puzzle(public: &Queens) -> &Self {
        &public.0
    }

    fn solved(_: &Queens, answer: Answer<Vec<u32>>) -> Answer<Vec<u32>> {
        answer
    }

    fn attempt(&self, columns: &Self::Entries) -> Result<Vec<i64>, Verdict> {
        one_for_each_row(self, columns).map_err(wrong)?;
        let no_queen = |row: usize| wrong(format!("row {} has no queen", row + 1));
        columns.iter().enumerate().map(|(row, at)| at.ok_or_else(|| no_queen(row))).collect()
    }

    async fn next_hint(&self, columns: Option<&Self::Entries>) -> NextHint<Partial> {
        let n = self.n();
        if n > LARGEST_HINTED {
            let expected = format!("a board size up to {LARGEST_HINTED} for a hint");
            return Err(Error::Invalid(format!("expected {expected}, found {n}")));
        }
        let mut moves = columns.map(|at| moves_in(self, at)).transpose()?.unwrap_or_default();
        let mut crosses = Vec::new();
        let mut sentences = Vec::new();
        let changed = loop {
            let mut hinter = Hinter::new(self.clone(), moves.clone()).with_crosses(crosses.clone());
            clock::run(&mut hinter).await;
            let hint = hinter.hint();
            let explanation = hint.explain(n);
            sentences.extend(explanation.steps.into_iter().map(|step| step.text));
            match explanation.advised {
                // Hints that only cross out squares are told as part of the next queen's.
                Some(Move::Cross(squares)) => crosses.extend(squares),
                Some(Move::Place(square)) => {
                    moves.push(square);
                    break vec![square];
                }
                Some(Move::Lift(squares)) => {
                    moves.retain(|queen| !squares.contains(queen));
                    break squares;
                }
                _ if hint == play::Hint::Complete => return Ok(None),
                _ => return Err(Error::Invalid(sentences.join(" "))),
            }
        };
        let mut position = vec![None; n as usize];
        for queen in self.queens().iter().chain(&moves) {
            position[queen.row as usize] = Some(queen.column);
        }
        Ok(Some(Hint { reason: sentences.join(" "), cells: pairs(&changed), position }))
    }
}

/// The queens of a position that are not the puzzle's own.
fn moves_in(puzzle: &Puzzle, columns: &[Option<i64>]) -> Result<Vec<Square>, Error> {
    one_for_each_row(puzzle, columns)?;
    let mut moves = Vec::new();
    for (row, column) in (0..).zip(columns).filter_map(|(row, &at)| Some((row, at?))) {
        if !(0..puzzle.n().into()).contains(&column) {
            let expected = format!("a column from 0 to {} in row {}", puzzle.n() - 1, row + 1);
            return Err(Error::Invalid(format!("expected {expected}, found {column}")));
        }
        moves.push(Square { row, column: column as u32 });
    }
    moves.retain(|queen| !puzzle.queens().contains(queen));
    Ok(moves)
}

fn one_for_each_row(puzzle: &Puzzle, columns: &[Option<i64>]) -> Result<(), Error> {
    let expected = puzzle.n() as usize;
    let found = columns.len();
    if found == expected {
        return Ok(());
    }
    Err(Error::Invalid(format!("expected {}, found {found}", counted(expected, "column"))))
}

impl fmt::Display for Queens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.print())
    }
}

impl TryFrom<QueensData> for Queens {
    type Error = Error;

    fn try_from(data: QueensData) -> Result<Self, Error> {
        data.validate().map(Self).map_err(Error::Invalid)
    }
}

impl From<Queens> for QueensData {
    fn from(board: Queens) -> Self {
        Self::from(&board.0)
    }
}
