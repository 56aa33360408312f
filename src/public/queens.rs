//! The public N-Queens type.

use super::typed::{self, Check, Hint, Level};
use crate::error::Error;
use crate::options::{Effort, GenerateOptions};
use crate::outcome::Answer;
use crate::puzzle::Puzzle as _;
use crate::queens::play::{self, Difficulty, Hinter, Move};
use crate::queens::solver::Strategy;
use crate::queens::wire::{QueensPuzzle, pairs};
use crate::queens::{Puzzle, Square};
use crate::search::Search;
use crate::text::counted;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Reasoning as a person does looks at every square, so it stops at the contest's largest board.
const LARGEST_REASONED: u32 = 300;

/// The column of each row's queen, or `None` for a row that has none yet.
type Partial = Vec<Option<u32>>;

/// An N×N board, perhaps with queens already placed or squares blocked.
///
/// It parses from a size, JSON or a CSPLib file, and displays as the contest's input or as JSON.
/// Squares are `(row, column)`, and a solution is the column of each row, all counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Data", into = "Data")]
pub struct Queens(pub(crate) Puzzle);

/// A board of N-Queens, as its JSON input has it. Squares are `[row, column]`, counted from 0.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Queens"))]
#[serde(deny_unknown_fields)]
struct Data {
    n: u32,
    #[serde(default)]
    queens: Vec<(u32, u32)>,
    #[serde(default)]
    blocked: Vec<(u32, u32)>,
}

impl Queens {
    /// The squares must lie on the board. Queens that attack each other only make it unsolvable.
    pub fn new(n: u32, queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> Result<Self, Error> {
        let wire = QueensPuzzle { n, queens: queens.to_vec(), blocked: blocked.to_vec() };
        wire.validate().map(Self).map_err(Error::Invalid)
    }

    /// Every board of an input.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        typed::read_all(text, Self)
    }

    /// A board for people, with one solution.
    pub fn generate(level: Level, seed: u64) -> Result<Self, Error> {
        Self::generate_with(&level.options(seed))
    }

    /// The first case that [`generate`](crate::generate) makes from `options`.
    pub fn generate_with(options: &GenerateOptions) -> Result<Self, Error> {
        typed::generate(options).map(Self)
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

    /// Finds a solution, or proves that there is none.
    pub fn solve(&self) -> Answer<Vec<u32>> {
        typed::solve(&self.0)
    }

    /// Solves by a chosen strategy and seed, or within a time.
    pub fn solve_with(&self, effort: Effort<Strategy>) -> Result<Answer<Vec<u32>>, Error> {
        Ok(self.0.solve(&effort.validated()?))
    }

    /// The number of solutions, or `cap` if there are more.
    pub fn count(&self, cap: u64) -> u64 {
        typed::count(&self.0, cap)
    }

    /// Accepts any solution.
    pub fn check(&self, columns: &[u32]) -> Check {
        self.judge(Some(columns.iter().copied().map(i64::from).collect()))
    }

    /// Without columns, judges the claim that there is no solution.
    pub(crate) fn judge(&self, columns: Option<Vec<i64>>) -> Check {
        let Some(columns) = columns else { return typed::check_none(&self.0) };
        match self.one_for_each_row(columns.len()) {
            Ok(()) => Check::of(self.0.judge(&columns, None, false)),
            Err(error) => Check::wrong(error.to_string()),
        }
    }

    /// The easiest level whose reasoning solves it. `None` if it takes a guess, as any board with
    /// several solutions does, has no solution, or is larger than 300×300.
    pub fn grade(&self) -> Option<Level> {
        let difficulty = (self.n() <= LARGEST_REASONED).then(|| play::grade(&self.0))??;
        Some(match difficulty {
            Difficulty::Easy => Level::Easy,
            Difficulty::Medium => Level::Medium,
            Difficulty::Hard => Level::Hard,
        })
    }

    /// The next queen to place, or those to take back, in `position` or at the start. `None` once
    /// the board is solved; one without a solution, or larger than 300×300, is an error.
    pub fn hint(&self, position: Option<&[Option<u32>]>) -> Result<Option<Hint<Partial>>, Error> {
        let mut moves = self.moves_in(position)?;
        let (mut crosses, mut sentences) = (Vec::new(), Vec::new());
        // Hints that only cross out squares are told as part of the next queen's.
        let changed = loop {
            let mut hinter =
                Hinter::new(self.0.clone(), moves.clone()).with_crosses(crosses.clone());
            hinter.finish();
            let hint = hinter.hint();
            let explanation = hint.explain(self.n());
            sentences.extend(explanation.steps.into_iter().map(|step| step.text));
            match explanation.advised {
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
        let mut position = vec![None; self.n() as usize];
        for queen in self.0.queens().iter().chain(&moves) {
            position[queen.row as usize] = Some(queen.column);
        }
        Ok(Some(Hint { reason: sentences.join(" "), cells: pairs(&changed), position }))
    }

    /// The queens of `position` that are not the puzzle's own.
    fn moves_in(&self, position: Option<&[Option<u32>]>) -> Result<Vec<Square>, Error> {
        if self.n() > LARGEST_REASONED {
            let expected = format!("a board size up to {LARGEST_REASONED} for a hint");
            return Err(Error::Invalid(format!("expected {expected}, found {}", self.n())));
        }
        let Some(columns) = position else { return Ok(Vec::new()) };
        self.one_for_each_row(columns.len())?;
        let squares: Vec<_> =
            (0..).zip(columns).filter_map(|(row, &at)| Some((row, at?))).collect();
        let mut moves = Self::new(self.n(), &squares, &[])?.0.queens().to_vec();
        moves.retain(|queen| !self.0.queens().contains(queen));
        Ok(moves)
    }

    fn one_for_each_row(&self, found: usize) -> Result<(), Error> {
        let expected = self.n() as usize;
        if found == expected {
            return Ok(());
        }
        Err(Error::Invalid(format!("expected {}, found {found}", counted(expected, "column"))))
    }
}

impl FromStr for Queens {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        typed::only(Self::parse_all(text)?)
    }
}

impl fmt::Display for Queens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.print())
    }
}

impl TryFrom<Data> for Queens {
    type Error = Error;

    fn try_from(data: Data) -> Result<Self, Error> {
        Self::new(data.n, &data.queens, &data.blocked)
    }
}

impl From<Queens> for Data {
    fn from(board: Queens) -> Self {
        Self { n: board.n(), queens: board.queens(), blocked: board.blocked() }
    }
}
