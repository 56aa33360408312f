//! Our answer to one case, and the forms in which it leaves: contest text, JSON, and plain data.

use super::{Batch, Cases};
use crate::number::exact;
use crate::queens::Outcome;
use crate::text::{Claim, GAVE_UP, NO_SOLUTION, json_numbers, json_rows, json_text};
use crate::{queens, sumdoku, sumgrid};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Sumdoku(Claim<sumdoku::Grid>),
    Sumgrid(Box<sumgrid::Answer>),
    Queens(Outcome),
}

/// How a case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// A Sumdoku or a board of queens has the solution printed.
    Solved,
    /// No arrangement of a sum-grid has a smaller error.
    Optimal,
    /// A sum-grid's arrangement is the best that was found.
    BestFound,
    /// It is proved that there is no solution.
    NoSolution,
    /// The search ended with neither a solution nor a proof that there is none.
    GaveUp,
}

impl Status {
    /// Whether the case has a solution in the output.
    pub fn has_solution(self) -> bool {
        !matches!(self, Self::NoSolution | Self::GaveUp)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Optimal => "optimal",
            Self::BestFound => "best-found",
            Self::NoSolution => "no-solution",
            Self::GaveUp => "gave-up",
        }
    }
}

/// How good a sum-grid's arrangement is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quality {
    pub error: f64,
    pub bound: f64,
    pub target: f64,
    pub unused: Vec<f64>,
}

/// An [`Answer`] as plain data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseResult {
    pub status: Status,
    /// The cells row by row; for queens, the column of each row.
    pub solution: Option<Vec<f64>>,
    /// Why there is no solution, where more can be said than the status.
    pub reason: Option<String>,
    pub quality: Option<Quality>,
}

impl Answer {
    pub fn status(&self) -> Status {
        match self {
            Self::Sumdoku(Claim::Solution(_)) | Self::Queens(Outcome::Solved(_)) => Status::Solved,
            Self::Sumgrid(answer) if answer.optimal => Status::Optimal,
            Self::Sumgrid(_) => Status::BestFound,
            Self::Sumdoku(Claim::NoSolution) | Self::Queens(Outcome::NoSolution(_)) => {
                Status::NoSolution
            }
            Self::Sumdoku(Claim::GaveUp) | Self::Queens(Outcome::GaveUp(_)) => Status::GaveUp,
        }
    }

    pub fn reason(&self) -> Option<String> {
        match self {
            Self::Sumdoku(Claim::GaveUp) => Some(queens::GiveUpReason::Stopped.to_string()),
            Self::Queens(Outcome::NoSolution(proof)) => Some(proof.to_string()),
            Self::Queens(Outcome::GaveUp(reason)) => Some(reason.to_string()),
            _ => None,
        }
    }

    /// A sum-grid's error.
    pub fn error(&self) -> Option<f64> {
        if let Self::Sumgrid(answer) = self { Some(answer.error) } else { None }
    }

    pub fn result(&self) -> CaseResult {
        let (solution, quality) = match self {
            Self::Sumdoku(Claim::Solution(grid)) => (Some(grid.map(f64::from).to_vec()), None),
            Self::Queens(Outcome::Solved(columns)) => {
                (Some(columns.iter().copied().map(f64::from).collect()), None)
            }
            Self::Sumgrid(answer) => {
                let sumgrid::Answer { cells, error, bound, target, unused, .. } = *answer.clone();
                (Some(cells), Some(Quality { error, bound, target, unused }))
            }
            _ => (None, None),
        };
        CaseResult { status: self.status(), solution, reason: self.reason(), quality }
    }
}

impl Batch {
    /// Appends the contest's output for case `index`, as UTF-8.
    pub fn print(&self, index: usize, answer: &Answer, out: &mut Vec<u8>) {
        let words = if answer.status() == Status::GaveUp { GAVE_UP } else { NO_SOLUTION };
        match (&self.cases, answer) {
            (Cases::Sumdoku(sets), Answer::Sumdoku(claim)) => {
                let grid = if let Claim::Solution(grid) = claim { Ok(grid) } else { Err(words) };
                sumdoku::format::print_answer(out, sets.label(index), grid);
            }
            (Cases::Sumgrid(cases), Answer::Sumgrid(answer)) => {
                let number = (cases.len() > 1).then_some(index + 1);
                out.extend(sumgrid::format::print_answer(&cases[index], number, answer).bytes());
            }
            (Cases::Queens(boards), Answer::Queens(outcome)) => {
                let columns = match outcome {
                    Outcome::Solved(columns) => Ok(columns.as_slice()),
                    _ => Err(words),
                };
                queens::format::print_answer(out, boards[index].n(), columns);
            }
            _ => panic!("the answer is to another puzzle"),
        }
    }

    /// Appends the JSON line for case `index`, as UTF-8.
    pub fn print_json(&self, index: usize, answer: &Answer, out: &mut Vec<u8>) {
        let field = |out: &mut Vec<u8>, name: &str, json: &str| {
            [",\"", name, "\":", json]
                .iter()
                .for_each(|part| out.extend_from_slice(part.as_bytes()));
        };
        ["{\"status\":\"", answer.status().name(), "\""]
            .iter()
            .for_each(|part| out.extend_from_slice(part.as_bytes()));
        if let Cases::Sumgrid(cases) = &self.cases
            && let Some(name) = &cases[index].name
        {
            field(out, "name", &json_text(name));
        }
        field(out, "solution", "");
        match answer {
            Answer::Sumdoku(Claim::Solution(grid)) => sumdoku::format::print_rows(out, grid),
            Answer::Queens(Outcome::Solved(columns)) => {
                out.push(b'[');
                queens::format::print_columns(out, columns, b',');
                out.push(b']');
            }
            Answer::Sumgrid(answer) => {
                out.extend(json_rows(&answer.cells, answer.cells.len().isqrt()).bytes());
                field(out, "error", &exact(answer.error));
                field(out, "bound", &exact(answer.bound));
                field(out, "target", &exact(answer.target));
                field(out, "unused", &json_numbers(&answer.unused));
            }
            _ => out.extend_from_slice(b"null"),
        }
        if let Some(reason) = answer.reason() {
            field(out, "reason", &json_text(&reason));
        }
        out.extend_from_slice(b"}\n");
    }
}
