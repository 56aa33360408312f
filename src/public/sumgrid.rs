//! The public sum-grid type.

use super::typed::{self, Check, Hint, Level};
use crate::error::Error;
use crate::number::exact;
use crate::options::{Effort, GenerateOptions};
use crate::puzzle::Puzzle as _;
use crate::sumgrid::Puzzle;
use crate::sumgrid::contest::{SumgridResult, result_of, rows_of, settings};
use crate::sumgrid::format::{Case, print_json};
use crate::sumgrid::play::{Move, Position};
use crate::sumgrid::solver::{self, Strategy};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The grid's rows, with `None` in each cell that has yet to be filled.
type Partial = Vec<Vec<Option<f64>>>;

/// A grid to fill from a list of real numbers, so that all rows, columns and boxes sum evenly.
///
/// It parses from MATLAB text, JSON or a table, and displays as a line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Data", into = "Data")]
pub struct Sumgrid(pub(crate) Case);

/// A sum-grid, as its JSON input has it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Sumgrid"))]
struct Data {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The grid's rows; 0 is an empty cell.
    puzzle: Vec<Vec<f64>>,
    /// The numbers to choose from, at least one for each empty cell.
    list: Vec<f64>,
}

impl Sumgrid {
    /// `puzzle` has 4, 9, 16 or 25 rows, in which 0 is an empty cell.
    pub fn new(puzzle: &[impl AsRef<[f64]>], list: &[f64]) -> Result<Self, Error> {
        let rows: Vec<_> = puzzle.iter().map(|row| row.as_ref().to_vec()).collect();
        let puzzle = Puzzle::new(&rows, list.to_vec()).map_err(invalid)?;
        Ok(Self(Case { name: None, puzzle }))
    }

    /// Every puzzle of a suite.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        Ok(typed::read::<Puzzle>(text)?.into_iter().map(Self).collect())
    }

    /// A puzzle for people, with whole numbers and one grid whose error is 0.
    pub fn generate(level: Level, seed: u64) -> Result<Self, Error> {
        Self::generate_with(&level.options(seed))
    }

    /// The first case that [`generate`](crate::generate) makes from `options`, without its name.
    pub fn generate_with(options: &GenerateOptions) -> Result<Self, Error> {
        Ok(Self(Case { name: None, puzzle: typed::generate(options)? }))
    }

    /// The name that the input gave it.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The grid's rows; 0 is an empty cell.
    pub fn rows(&self) -> Vec<Vec<f64>> {
        rows_of(self.0.puzzle.givens())
    }

    /// The numbers to choose from.
    pub fn list(&self) -> &[f64] {
        self.0.puzzle.list()
    }

    /// Finds the least error that a fixed amount of work can.
    pub fn solve(&self) -> SumgridResult {
        self.search(&Effort::default())
    }

    /// Solves by a chosen strategy and seed, or for a time.
    pub fn solve_with(&self, effort: Effort<Strategy>) -> Result<SumgridResult, Error> {
        Ok(self.search(&effort.validated()?))
    }

    fn search(&self, effort: &Effort<Strategy>) -> SumgridResult {
        let found = solver::solve(&self.0.puzzle, &settings(effort), effort.seconds);
        result_of(self.0.name.clone(), &found)
    }

    /// Accepts any grid that keeps the givens and takes the rest from the list, and scores it.
    pub fn check(&self, solution: &[impl AsRef<[f64]>]) -> Check {
        match self.cells_of(solution) {
            Ok(cells) if cells.iter().all(|value| value.is_finite()) => {
                Check::of(self.0.puzzle.judge(&cells, None, false))
            }
            Ok(_) => Check::wrong("expected only finite numbers"),
            Err(error) => Check::wrong(error.to_string()),
        }
    }

    /// The next move in `position`, or at the start. A cell yet to be filled holds `None`, or 0 if
    /// the list has no 0. There is no hint for a full grid that no single swap improves.
    pub fn hint(
        &self,
        position: Option<&[Vec<Option<f64>>]>,
    ) -> Result<Option<Hint<Partial>>, Error> {
        let (puzzle, shape) = (&self.0.puzzle, self.0.puzzle.shape());
        let mut now = Position::start(puzzle.clone());
        let cells = position.map(|rows| self.cells_of(rows)).transpose()?.unwrap_or_default();
        for (cell, (value, &given)) in cells.into_iter().zip(puzzle.givens()).enumerate() {
            let Some(value) = value.filter(|&value| value != 0.0 || puzzle.list().contains(&0.0))
            else {
                continue;
            };
            if given == 0.0 {
                now = now.after(Move::Put { value, cell }).map_err(invalid)?;
            } else if value != given {
                let (name, given) = (shape.cell_name(cell), exact(given));
                return Err(Error::Invalid(format!("{name} is given as {given}")));
            }
        }
        let Some(hint) = now.hint_with_search() else { return Ok(None) };
        let next = now.after(hint.step).map_err(invalid)?;
        let mut cells: Vec<_> = puzzle.filled(next.placement()).into_iter().map(Some).collect();
        next.holes().for_each(|cell| cells[cell] = None);
        Ok(Some(Hint {
            reason: format!("{} {}.", hint.reason, hint.title),
            cells: shape.pairs(&hint.cells),
            position: cells.chunks(shape.side()).map(<[_]>::to_vec).collect(),
        }))
    }

    fn cells_of<T: Copy>(&self, rows: &[impl AsRef<[T]>]) -> Result<Vec<T>, Error> {
        let side = self.0.puzzle.shape().side();
        if rows.len() != side || rows.iter().any(|row| row.as_ref().len() != side) {
            return Err(Error::Invalid(format!("expected {side} rows of {side} numbers")));
        }
        Ok(rows.iter().flat_map(|row| row.as_ref().iter().copied()).collect())
    }
}

fn invalid(reason: impl ToString) -> Error {
    Error::Invalid(reason.to_string())
}

impl FromStr for Sumgrid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        typed::only(Self::parse_all(text)?)
    }
}

impl fmt::Display for Sumgrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&print_json(&self.0))
    }
}

impl TryFrom<Data> for Sumgrid {
    type Error = Error;

    fn try_from(data: Data) -> Result<Self, Error> {
        Ok(Self(Case { name: data.name, ..Self::new(&data.puzzle, &data.list)?.0 }))
    }
}

impl From<Sumgrid> for Data {
    fn from(puzzle: Sumgrid) -> Self {
        Self { puzzle: puzzle.rows(), list: puzzle.list().to_vec(), name: puzzle.0.name }
    }
}
