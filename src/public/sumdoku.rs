//! The public Sumdoku type.

use super::typed::{self, Check, Hint, Level};
use crate::error::Error;
use crate::options::{Effort, GenerateOptions};
use crate::outcome::Answer;
use crate::puzzle::Puzzle as _;
use crate::sumdoku::contest::rows_of;
use crate::sumdoku::logic::Difficulty;
use crate::sumdoku::play::{HintKind, Position};
use crate::sumdoku::solver::Strategy;
use crate::sumdoku::wire::SumdokuPuzzle;
use crate::sumdoku::{Grid, Puzzle, SHAPE};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

type Rows = [[u8; 9]; 9];

/// A sudoku whose clues compare the sum of two neighbours with 10.
///
/// It parses from and displays as the contest's text. Grids are nine rows of nine digits, in which
/// 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Data", into = "Data")]
pub struct Sumdoku(pub(crate) Puzzle);

/// A Sumdoku.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Sumdoku"))]
#[serde(deny_unknown_fields)]
struct Data {
    /// 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    glyphs: String,
    /// The given digits, as nine rows; 0 is an empty cell.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    digits: Rows,
}

impl Sumdoku {
    /// `glyphs` holds 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    pub fn new(glyphs: &str, digits: &Rows) -> Result<Self, Error> {
        let wire = SumdokuPuzzle { glyphs: glyphs.to_owned(), digits: digits.concat() };
        wire.validate().map(Self).map_err(Error::Invalid)
    }

    /// Every set of a contest input.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        typed::read_all(text, Self)
    }

    /// A puzzle for people, with one solution.
    pub fn generate(level: Level, seed: u64) -> Result<Self, Error> {
        Self::generate_with(&level.options(seed))
    }

    /// The first case that [`generate`](crate::generate) makes from `options`.
    pub fn generate_with(options: &GenerateOptions) -> Result<Self, Error> {
        typed::generate(options).map(Self)
    }

    /// The glyphs, as [`Sumdoku::new`] takes them.
    pub fn glyphs(&self) -> String {
        SumdokuPuzzle::from(&self.0).glyphs
    }

    /// The given digits.
    pub fn digits(&self) -> Rows {
        rows_of(&self.0.digits)
    }

    /// Finds the solution that is smallest when read row by row.
    pub fn solve(&self) -> Answer<Rows> {
        typed::solve(&self.0).map(rows_of)
    }

    /// Solves by a chosen strategy, or within a time.
    pub fn solve_with(&self, effort: Effort<Strategy>) -> Result<Answer<Rows>, Error> {
        Ok(self.0.solve(&effort.validated()?).map(rows_of))
    }

    /// The number of solutions, or `cap` if there are more.
    pub fn count(&self, cap: u64) -> u64 {
        typed::count(&self.0, cap)
    }

    /// Accepts only the smallest solution, as [`check`](crate::check) does.
    pub fn check(&self, solution: &Rows) -> Check {
        self.judge(Some(solution), false)
    }

    /// Accepts any solution, as the original contest did.
    pub fn check_any(&self, solution: &Rows) -> Check {
        self.judge(Some(solution), true)
    }

    /// Without a solution, judges the claim that there is none.
    pub(crate) fn judge(&self, solution: Option<&Rows>, any: bool) -> Check {
        let Some(grid) = solution.map(cells_of) else { return typed::check_none(&self.0) };
        if let Some(cell) = grid.iter().position(|digit| !(1..=9).contains(digit)) {
            let reason = format!("{} holds no digit from 1 to 9", SHAPE.cell_name(cell));
            return Check { cells: SHAPE.pairs(&[cell]), ..Check::wrong(reason) };
        }
        let smallest = if any { None } else { typed::solve(&self.0).solution };
        Check::of(self.0.judge(&grid, smallest.as_ref(), any))
    }

    /// The easiest level whose reasoning solves it. `None` if it takes a guess, as any puzzle
    /// with several solutions does, or has no solution.
    pub fn grade(&self) -> Option<Level> {
        Difficulty::of(&self.0).map(|difficulty| match difficulty {
            Difficulty::Easy => Level::Easy,
            Difficulty::Medium => Level::Medium,
            Difficulty::Hard => Level::Hard,
            Difficulty::Expert => Level::Expert,
        })
    }

    /// The next digit to write or to erase in `position`, or at the start. `None` once the puzzle
    /// is solved; a puzzle without a solution is an error.
    pub fn hint(&self, position: Option<&Rows>) -> Result<Option<Hint<Rows>>, Error> {
        let entered = Self::new(&self.glyphs(), position.unwrap_or(&Rows::default()))?.0.digits;
        let mut position = Position { entered, ..Position::new(self.0.clone()) };
        let mut sentences = Vec::new();
        // Hints that only change pencil marks are told as part of the next digit's.
        loop {
            let hint = position.hint();
            match hint.kind {
                HintKind::Solved => return Ok(None),
                HintKind::Unsolvable => {
                    return Err(Error::Invalid("the puzzle has no solution".into()));
                }
                _ => position.apply(&hint),
            }
            sentences.extend(hint.reasons.into_iter().map(|reason| reason.sentence));
            if !hint.digits.is_empty() {
                let cells: Vec<usize> = hint.digits.iter().map(|&(cell, _)| cell).collect();
                sentences.push(hint.action + ".");
                let (reason, position) = (sentences.join(" "), rows_of(&position.filled().digits));
                return Ok(Some(Hint { reason, cells: SHAPE.pairs(&cells), position }));
            }
        }
    }
}

fn cells_of(rows: &Rows) -> Grid {
    std::array::from_fn(|cell| rows[cell / 9][cell % 9])
}

impl FromStr for Sumdoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        typed::only(Self::parse_all(text)?)
    }
}

impl fmt::Display for Sumdoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.print())
    }
}

impl TryFrom<Data> for Sumdoku {
    type Error = Error;

    fn try_from(data: Data) -> Result<Self, Error> {
        Self::new(&data.glyphs, &data.digits)
    }
}

impl From<Sumdoku> for Data {
    fn from(puzzle: Sumdoku) -> Self {
        Self { glyphs: puzzle.glyphs(), digits: puzzle.digits() }
    }
}
