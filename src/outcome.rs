//! How a case ends: our answer to it, or the verdict on somebody else's.

use crate::text::{GAVE_UP, NO_SOLUTION};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How a case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// What a search found. It serialises as a line of `gridwright solve --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answer<S> {
    /// How the search ended.
    pub status: Status,
    /// The solution, if one was found.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "S | null"))]
    pub solution: Option<S>,
    /// Why there is no solution, where more is known than the status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl<S> Answer<S> {
    pub(crate) fn found(status: Status, solution: S) -> Self {
        Self { status, solution: Some(solution), reason: None }
    }

    pub(crate) fn missing(status: Status, reason: Option<String>) -> Self {
        Self { status, solution: None, reason }
    }

    pub(crate) fn map<T>(&self, change: impl FnOnce(&S) -> T) -> Answer<T> {
        let solution = self.solution.as_ref().map(change);
        Answer { status: self.status, solution, reason: self.reason.clone() }
    }

    /// The solution, or the words that stand for it in the contest's output.
    pub(crate) fn or_words(&self) -> Result<&S, &'static str> {
        let words = if self.status == Status::GaveUp { GAVE_UP } else { NO_SOLUTION };
        self.solution.as_ref().ok_or(words)
    }
}

/// What a checker says of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ruling {
    /// The answer is right. For sum-grid: it is valid, whatever its error.
    Accepted,
    /// The answer breaks a rule.
    WrongAnswer,
    /// The output ends, or cannot be read, before this case's answer is complete.
    Unreadable,
    /// Judging needs our own answer, and our search gave up.
    Undecided,
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable",
            Self::Undecided => "undecided",
        })
    }
}

/// The figures of one case in a contest that is ranked by error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scores {
    /// The error of the answer in question, if that is valid.
    pub error: Option<f64>,
    /// Our own error, where the answer in question is somebody else's.
    pub ours: Option<f64>,
    /// No answer has a smaller error.
    pub bound: Option<f64>,
}

/// The best that a search of a scored case has found, as workers pass it to each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SharedBest {
    /// In the solver's own measure, which serves to tell the better of two.
    pub error: f64,
    pub arrangement: Vec<u32>,
}

/// Whether an answer is right, and if not, why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// What the checker says.
    pub ruling: Ruling,
    /// In words, without capital or full stop. Empty where the ruling says it all.
    pub reason: String,
    /// The `[row, column]` cells that break a rule, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// Only a sum-grid has any.
    pub scores: Scores,
}

impl Verdict {
    /// For sum-grid: whether the answer is valid, whatever its error.
    pub fn is_accepted(&self) -> bool {
        self.ruling == Ruling::Accepted
    }

    pub(crate) fn new(ruling: Ruling, reason: impl Into<String>) -> Self {
        Self { ruling, reason: reason.into(), cells: Vec::new(), scores: Scores::default() }
    }

    pub(crate) fn wrong(reason: impl Into<String>, cells: Vec<(u32, u32)>) -> Self {
        Self { cells, ..Self::new(Ruling::WrongAnswer, reason) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.reason.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", self.ruling, self.reason)
    }
}
