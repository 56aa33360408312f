//! The public sum-grid type.

use super::hint::Hint;
use super::typed::{self, NextHint, Typed, shared_methods, wrong};
use crate::error::Error;
use crate::number::exact;
use crate::options::{Level, cells_of};
use crate::outcome::{Answer, Verdict};
use crate::puzzle::Puzzle as _;
use crate::search::clock;
use crate::slicing::finish;
use crate::sumgrid::contest::{SumgridResult, result_of};
use crate::sumgrid::data::SumgridData;
use crate::sumgrid::format::{Case, print_json};
use crate::sumgrid::play::{self, Position};
use crate::sumgrid::solver::Strategy;
use crate::sumgrid::{Puzzle, rows_of};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The grid's rows, with `None` in each cell that has yet to be filled.
type Partial = Vec<Vec<Option<f64>>>;

/// A grid to fill from a list of real numbers, so that all rows, columns and boxes sum evenly.
///
/// It parses from MATLAB text, JSON or a table, and displays as a line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SumgridData", into = "SumgridData")]
pub struct Sumgrid(Case);

shared_methods!(Sumgrid, Puzzle, Strategy, SumgridResult);

impl Sumgrid {
    /// `puzzle` has 4, 9, 16 or 25 rows, in which 0 is an empty cell.
    pub fn new(puzzle: &[impl AsRef<[f64]>], list: &[f64]) -> Result<Self, Error> {
        let rows: Vec<_> = puzzle.iter().map(|row| row.as_ref().to_vec()).collect();
        let puzzle = Puzzle::new(&rows, list.to_vec()).map_err(invalid)?;
        Ok(Self(Case::new(None, puzzle)))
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

    /// Accepts any grid that keeps the givens and takes the rest from the list, and scores it.
    pub fn check(&self, solution: &[impl AsRef<[f64]>]) -> Verdict {
        let rows = solution.iter().map(|row| row.as_ref().iter().copied().map(Some).collect());
        finish(typed::check(&self.0.puzzle, Some(&rows.collect()), true))
    }

    /// The next move in `position`, or at the start. A cell yet to be filled holds `None`, or 0 if
    /// the list has no 0. There is no hint for a full grid that no single swap improves.
    pub fn hint(
        &self,
        position: Option<&[Vec<Option<f64>>]>,
    ) -> Result<Option<Hint<Partial>>, Error> {
        finish(self.0.puzzle.next_hint(position.map(<[_]>::to_vec).as_ref()))
    }
}

impl Typed for Puzzle {
    type Public = Sumgrid;
    type Solved = SumgridResult;
    type Entries = Partial;
    type Position = Partial;

    #[cfg(target_arch = "wasm32")]
    const FORM: &str = "an array of rows of numbers";

    fn wrap(cases: &Vec<Case>, index: usize) -> Sumgrid {
        Sumgrid(cases[index].clone())
    }

    fn puzzle(public: &Sumgrid) -> &Self {
        &public.0.puzzle
    }

    fn solved(public: &Sumgrid, answer: Answer<Self::Solution>) -> SumgridResult {
        result_of(public.0.name.clone(), &answer.solution.expect("a sum-grid is always filled"))
    }

    fn attempt(&self, rows: &Partial) -> Result<Vec<f64>, Verdict> {
        let shape = self.shape();
        let number = |(cell, value): (usize, Option<f64>)| {
            value.filter(|value| value.is_finite()).ok_or_else(|| {
                let reason = format!("{} holds no finite number", shape.cell_name(cell));
                Verdict::wrong(reason, shape.pairs(&[cell]))
            })
        };
        let cells = cells_of(rows, shape.side()).map_err(wrong)?;
        cells.into_iter().enumerate().map(number).collect()
    }

    async fn next_hint(&self, rows: Option<&Partial>) -> NextHint<Partial> {
        let now = position_of(self, rows)?;
        let hint = now.hint(None);
        if hint.is_some() || now.is_full() {
            return played(&now, hint);
        }
        let mut planner = now.planner();
        clock::run(&mut planner).await;
        played(&now, now.planned_hint(&planner))
    }
}

fn position_of(puzzle: &Puzzle, rows: Option<&Partial>) -> Result<Position, Error> {
    let shape = puzzle.shape();
    let cells =
        rows.map_or(Ok(Vec::new()), |rows| cells_of(rows, shape.side())).map_err(invalid)?;
    let lists_zero = puzzle.list().contains(&0.0);
    let mut placed = Vec::new();
    for (cell, (value, &given)) in cells.into_iter().zip(puzzle.givens()).enumerate() {
        let Some(value) = value.filter(|&value| value != 0.0 || lists_zero) else { continue };
        if given == 0.0 {
            placed.push((cell, value));
        } else if value != given {
            return Err(invalid(format!("{} is given as {}", shape.cell_name(cell), exact(given))));
        }
    }
    let position = Position::start(puzzle.clone()).with_values(&placed);
    position.map_err(|(cell, refusal)| invalid(format!("{}: {refusal}", shape.cell_name(cell))))
}

/// `hint`, with the position that follows from it.
fn played(now: &Position, hint: Option<play::Hint>) -> NextHint<Partial> {
    let Some(hint) = hint else { return Ok(None) };
    let next = now.after(hint.step).map_err(invalid)?;
    let shape = now.puzzle().shape();
    let mut cells: Vec<_> = now.puzzle().filled(next.placement()).into_iter().map(Some).collect();
    next.holes().for_each(|cell| cells[cell] = None);
    Ok(Some(Hint {
        reason: format!("{} {}.", hint.reason, hint.title),
        cells: shape.pairs(&hint.cells),
        position: cells.chunks(shape.side()).map(<[_]>::to_vec).collect(),
    }))
}

fn invalid(reason: impl ToString) -> Error {
    Error::Invalid(reason.to_string())
}

impl fmt::Display for Sumgrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&print_json(&self.0))
    }
}

impl TryFrom<SumgridData> for Sumgrid {
    type Error = Error;

    fn try_from(data: SumgridData) -> Result<Self, Error> {
        let puzzle = data.validate().map_err(Error::Invalid)?;
        Ok(Self(Case::new(data.name, puzzle)))
    }
}

impl From<Sumgrid> for SumgridData {
    fn from(Sumgrid(case): Sumgrid) -> Self {
        Self { name: case.name, ..Self::from(&case.puzzle) }
    }
}
