//! Judges a contestant's output. A solution is checked against the rules alone; our own answer
//! only settles which solution is smallest, whether there is none, and how good an error is.

use super::{Answer, Batch, Cases, ReadError, Status};
use crate::error::{locate, locate_notes};
use crate::grid::Shape;
use crate::number::exact;
use crate::text::{Claim, Context, ParseError, Reply, Side, Source};
use crate::{queens, sumdoku, sumgrid};
use serde::Serialize;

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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    pub ruling: Ruling,
    /// The reason, without capital or full stop. Empty where "accepted" says it all.
    pub sentence: String,
    /// The `[row, column]` cells that break the rule, counted from 0.
    pub cells: Vec<(u32, u32)>,
    /// For sum-grid: their error, ours, and the bound.
    pub errors: Option<(f64, f64, f64)>,
}

impl Verdict {
    fn new(ruling: Ruling, sentence: impl Into<String>) -> Self {
        Self { ruling, sentence: sentence.into(), cells: Vec::new(), errors: None }
    }

    fn wrong(sentence: impl Into<String>, shape: Shape, cells: &[usize]) -> Self {
        let pair = |&cell: &usize| (shape.row_of(cell) as u32, shape.column_of(cell) as u32);
        Self { cells: cells.iter().map(pair).collect(), ..Self::new(Ruling::WrongAnswer, sentence) }
    }

    /// The line that the command line prints for this verdict on case `index`.
    pub fn line(&self, batch: &Batch, index: usize) -> String {
        let ruling = match self.ruling {
            Ruling::Accepted => "accepted",
            Ruling::WrongAnswer => "wrong answer",
            Ruling::Unreadable => "unreadable",
            Ruling::Undecided => "undecided",
        };
        let colon = if self.sentence.is_empty() { "" } else { ": " };
        format!("{}: {ruling}{colon}{}\n", batch.name(index), self.sentence)
    }
}

#[derive(Clone, Debug)]
enum Replies {
    Sumdoku(Vec<Reply<sumdoku::Grid>>),
    Sumgrid(Vec<Reply<Vec<f64>>>),
    Queens(Vec<Reply<Vec<i64>>>),
}

/// A contestant's output for one batch, as far as it could be read.
#[derive(Clone, Debug)]
pub struct Submission {
    replies: Replies,
    /// Where reading stopped: within a case, or at text that follows the last.
    pub error: Option<ReadError>,
    /// What was assumed or skipped in reading, each with its line.
    pub notes: Vec<String>,
}

impl Submission {
    pub fn read(batch: &Batch, text: &str) -> Self {
        let mut context = Context::default();
        let source = Source::new(text, Side::Output, &mut context);
        let data = source.data();
        let (replies, read) = read_replies(batch, data.clone().unwrap_or_default(), &mut context);
        let error = data.and(read).err().map(|error| locate(&source, error));
        Self { replies, error, notes: locate_notes(&source, context) }
    }

    /// Their cells row by row, or for queens their columns, if they gave any for case `index`.
    pub fn values(&self, index: usize) -> Option<Vec<f64>> {
        fn solution<T>(replies: &[Reply<T>], index: usize) -> Option<&T> {
            if let Claim::Solution(solution) = &replies.get(index)?.claim {
                Some(solution)
            } else {
                None
            }
        }
        Some(match &self.replies {
            Replies::Sumdoku(replies) => solution(replies, index)?.map(f64::from).to_vec(),
            Replies::Sumgrid(replies) => solution(replies, index)?.clone(),
            Replies::Queens(replies) => {
                solution(replies, index)?.iter().map(|&at| at as f64).collect()
            }
        })
    }

    /// Whether [`Submission::verdict`] has a use for our answer to case `index`.
    pub fn needs_ours(&self, index: usize, any: bool) -> bool {
        fn needs<T>(reply: Option<&Reply<T>>, to_compare: bool) -> bool {
            reply.is_some_and(|reply| to_compare || matches!(reply.claim, Claim::NoSolution))
        }
        match &self.replies {
            Replies::Sumdoku(replies) => needs(replies.get(index), !any),
            Replies::Sumgrid(replies) => needs(replies.get(index), true),
            Replies::Queens(replies) => needs(replies.get(index), false),
        }
    }

    /// Judges case `index` of the batch that this was read for. `any` takes any valid Sumdoku.
    /// Text after the last answer makes the last case unreadable, unless that is wrong anyway.
    pub fn verdict(
        &self,
        batch: &Batch,
        index: usize,
        ours: Option<&Answer>,
        any: bool,
    ) -> Verdict {
        let (verdict, replies) = match (&batch.cases, &self.replies) {
            (Cases::Sumdoku(sets), Replies::Sumdoku(replies)) => {
                let check = |grid: &_| judge_sumdoku(&sets.puzzle(index), grid, ours, any);
                (judge(replies.get(index), ours, check), replies.len())
            }
            (Cases::Sumgrid(cases), Replies::Sumgrid(replies)) => {
                let check = |cells: &Vec<_>| judge_sumgrid(&cases[index].puzzle, cells, ours);
                (judge(replies.get(index), ours, check), replies.len())
            }
            (Cases::Queens(boards), Replies::Queens(replies)) => {
                let check = |columns: &Vec<_>| judge_queens(&boards[index], columns);
                (judge(replies.get(index), ours, check), replies.len())
            }
            _ => panic!("the output was read for another puzzle"),
        };
        let is_last = index + 1 == batch.count();
        match (verdict, &self.error) {
            (Some(verdict), None) => verdict,
            (Some(verdict), _) if !is_last || verdict.ruling != Ruling::Accepted => verdict,
            (_, Some(error)) if index <= replies => {
                Verdict::new(Ruling::Unreadable, error.to_string())
            }
            _ => Verdict::new(Ruling::Unreadable, "the output could not be read this far"),
        }
    }
}

fn read_replies(
    batch: &Batch,
    text: &str,
    context: &mut Context,
) -> (Replies, Result<(), ParseError>) {
    match &batch.cases {
        Cases::Sumdoku(sets) => {
            let mut replies = Vec::new();
            let read = sumdoku::format::read_replies(text, sets, &mut replies);
            (Replies::Sumdoku(replies), read)
        }
        Cases::Sumgrid(cases) => {
            let mut replies = Vec::new();
            let read = sumgrid::format::read_replies(text, cases, &mut replies, context);
            (Replies::Sumgrid(replies), read)
        }
        Cases::Queens(boards) => {
            let mut replies = Vec::new();
            let read = queens::format::read_replies(text, boards, &mut replies);
            (Replies::Queens(replies), read)
        }
    }
}

fn judge<T>(
    reply: Option<&Reply<T>>,
    ours: Option<&Answer>,
    check: impl FnOnce(&T) -> Verdict,
) -> Option<Verdict> {
    let Reply { claim, objection } = reply?;
    let (ruling, sentence) = match (objection, claim, ours.map(Answer::status)) {
        (Some(objection), ..) => (Ruling::WrongAnswer, objection.as_str()),
        (_, Claim::Solution(solution), _) => return Some(check(solution)),
        (_, Claim::GaveUp, _) => (Ruling::WrongAnswer, "the output gives up"),
        (.., Some(Status::NoSolution)) => (Ruling::Accepted, "there is no solution"),
        (.., None | Some(Status::GaveUp)) => {
            (Ruling::Undecided, "our search could not settle whether there is a solution")
        }
        _ => (Ruling::WrongAnswer, "the output says \"no solution\", but there is one"),
    };
    Some(Verdict::new(ruling, sentence))
}

fn judge_sumdoku(
    puzzle: &sumdoku::Puzzle,
    grid: &sumdoku::Grid,
    ours: Option<&Answer>,
    any: bool,
) -> Verdict {
    if let Some(fault) = sumdoku::check::faults(puzzle, grid).first() {
        return Verdict::wrong(fault.to_string(), sumdoku::SHAPE, fault.cells());
    }
    let smallest = match ours {
        _ if any => grid,
        Some(Answer::Sumdoku(Claim::Solution(smallest))) => smallest,
        _ => {
            return Verdict::new(
                Ruling::Undecided,
                "valid, but our search did not find the smallest",
            );
        }
    };
    let Some(cell) = (0..grid.len()).find(|&cell| grid[cell] != smallest[cell]) else {
        return Verdict::new(Ruling::Accepted, "");
    };
    let (name, theirs, least) = (sumdoku::SHAPE.cell_name(cell), grid[cell], smallest[cell]);
    let sentence = format!(
        "valid, but not the smallest: first differs at {name}, which holds {theirs} but can be {least}"
    );
    Verdict::wrong(sentence, sumdoku::SHAPE, &[cell])
}

fn judge_sumgrid(puzzle: &sumgrid::Puzzle, cells: &[f64], ours: Option<&Answer>) -> Verdict {
    let filled = match sumgrid::check::placement(puzzle, cells) {
        Ok(placement) => puzzle.filled(&placement),
        Err(fault) => return Verdict::wrong(fault.sentence, puzzle.shape(), &fault.cells),
    };
    let error = sumgrid::Score::of(puzzle.shape(), &filled).error;
    let mut verdict = Verdict::new(Ruling::Accepted, format!("error {}", exact(error)));
    if let Some(Answer::Sumgrid(ours)) = ours {
        let (best, bound) = (exact(ours.error), exact(ours.bound));
        let optimal = if ours.optimal { " (optimal)" } else { "" };
        verdict.sentence += &format!("; ours is {best}{optimal}, and the bound is {bound}");
        verdict.errors = Some((error, ours.error, ours.bound));
    }
    if filled != cells {
        verdict.sentence += "; rounded numbers were taken for the puzzle's own";
    }
    verdict
}

fn judge_queens(puzzle: &queens::Puzzle, columns: &[i64]) -> Verdict {
    let Some(fault) = queens::check::first_fault(puzzle, columns) else {
        return Verdict::new(Ruling::Accepted, "");
    };
    let cells = queens::wire::pairs(&fault.squares());
    Verdict { cells, ..Verdict::new(Ruling::WrongAnswer, fault.to_string()) }
}
