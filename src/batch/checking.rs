//! Judges a contestant's output. A solution is checked against the rules alone; our own answer
//! only settles which solution is smallest, whether there is none, and how good an error is.

use super::case_search::default_answer;
use super::options::Options;
use super::stream::{Deliver, Part, in_order};
use crate::error::{Error, ReadError, locate, locate_notes};
use crate::outcome::{Answer, Ruling, Scores, Status, Verdict};
use crate::puzzle::Puzzle;
use crate::registry::{Cases, with_cases};
use crate::text::{Claim, Context, Form, Reply, Side, Source, json};
use serde::Serialize;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

/// A contestant's output for one batch, as far as it could be read.
pub struct Submission {
    cases: Cases,
    replies: Box<dyn AnyReplies>,
    /// Where reading stopped: within a case, or at text that follows the last.
    pub error: Option<ReadError>,
    /// What was assumed or skipped in reading, each with its line.
    pub notes: Vec<String>,
}

impl Submission {
    /// With `strict`, nothing is mended or skipped, as on a judge.
    pub fn read(cases: &Cases, text: &str, strict: bool) -> Self {
        with_cases!(cases, P, typed => {
            let (replies, notes) = Replies::<P>::read(typed, text, strict);
            let error = replies.error.clone();
            Self { cases: cases.clone(), error, notes, replies: Box::new(replies) }
        })
    }

    /// How many cases it was read for.
    pub fn case_count(&self) -> usize {
        self.cases.count()
    }

    /// Whether `text`, which it was read from, has the shape of an output, even of a broken one.
    pub fn looks_like_output(&self, text: &str) -> bool {
        self.replies.looks_like_output(text)
    }

    /// The line, counted from 1, on which their answer to case `index` starts.
    pub fn line(&self, index: usize) -> Option<usize> {
        self.replies.line(index)
    }

    /// Their cells row by row, or for queens their columns, if they gave any for case `index`. A
    /// grid that was cut short is filled up with 0; columns are as many as were given, and may lie
    /// off the board.
    pub fn values(&self, index: usize) -> Option<Vec<f64>> {
        self.replies.values(index)
    }

    /// Judges case `index` with no search, so it is undecided where our answer is needed.
    pub fn verdict_by_rules(&self, index: usize, any: bool) -> Verdict {
        self.replies.verdict_by_rules(index, any)
    }

    /// Judges case `index` with our own answer, and pauses at the end of each slice.
    pub async fn verdict_by_search(&self, index: usize, any: bool) -> Verdict {
        self.replies.verdict_by_search(index, any).await
    }

    /// Judges every case, unless `deliver` breaks off.
    pub fn check(&self, options: &Options, deliver: Deliver<Verdict>) -> Result<(), Error> {
        self.replies.check(&self.cases, options, deliver)
    }
}

type PendingVerdict<'a> = Pin<Box<dyn Future<Output = Verdict> + 'a>>;

/// [`Replies`] for any puzzle.
trait AnyReplies: Send + Sync {
    fn line(&self, index: usize) -> Option<usize>;
    fn values(&self, index: usize) -> Option<Vec<f64>>;
    fn verdict_by_rules(&self, index: usize, any: bool) -> Verdict;
    fn verdict_by_search(&self, index: usize, any: bool) -> PendingVerdict<'_>;
    fn looks_like_output(&self, text: &str) -> bool;
    fn check(
        &self,
        batch: &Cases,
        options: &Options,
        deliver: Deliver<Verdict>,
    ) -> Result<(), Error>;
}

/// What an output says of each case, with the cases that it was read for.
pub(super) struct Replies<P: Puzzle> {
    cases: Arc<P::Cases>,
    replies: Vec<Reply<P::Attempt>>,
    /// The line on which each reply starts.
    lines: Vec<u32>,
    error: Option<ReadError>,
}

impl<P: Puzzle> Replies<P> {
    /// Reads as far as it can, and returns the notes as well.
    pub fn read(cases: &Arc<P::Cases>, text: &str, strict: bool) -> (Self, Vec<String>) {
        let mut replies = Vec::new();
        let mut context = Context { strict, ..Context::default() };
        let source = Source::new(text, Side::Output, &mut context);
        let read =
            source.data().and_then(|data| P::read_replies(data, cases, &mut replies, &mut context));
        let error = read.err().map(|error| locate(&source, error));
        if let Some(what) = &context.rejected {
            replies.iter_mut().for_each(|reply| reply.form.reject(what));
        }
        let lines = source.lines(replies.iter().map(|reply| reply.at));
        (Self { cases: cases.clone(), replies, lines, error }, locate_notes(&source, context))
    }

    /// Whether the ruling on case `index` needs our own answer.
    pub fn needs_ours(&self, index: usize, any: bool) -> bool {
        let compares = P::WANTS_SMALLEST && !any;
        let reply = self.replies.get(index);
        reply.is_some_and(|reply| compares || matches!(reply.claim, Claim::NoSolution))
    }

    /// Text after the last answer makes the last case unreadable, unless that is wrong anyway.
    pub fn verdict(&self, index: usize, ours: Option<&Answer<P::Solution>>, any: bool) -> Verdict {
        let puzzle = P::case(&self.cases, index);
        let last_whole = self.replies.iter().rposition(|reply| reply.form != Form::CutShort);
        let whole = &self.replies[..last_whole.map_or(0, |last| last + 1)];
        let verdict = whole.get(index).map(|reply| judge_reply(&*puzzle, reply, ours, any));
        let is_last = index + 1 == P::case_count(&self.cases);
        let mut verdict = match (verdict, &self.error) {
            (Some(verdict), None) => verdict,
            (Some(verdict), _) if !is_last || verdict.ruling != Ruling::Accepted => verdict,
            (_, Some(error)) if index <= whole.len() => {
                Verdict::new(Ruling::Unreadable, error.to_string())
            }
            _ => Verdict::new(Ruling::Unreadable, "the output could not be read this far"),
        };
        if let Some(solution) = ours.and_then(|ours| ours.solution.as_ref()) {
            let Scores { error, bound, .. } = P::scores(solution);
            verdict.scores.ours = error;
            verdict.scores.bound = bound;
        }
        verdict
    }
}

impl<P: Puzzle> AnyReplies for Replies<P> {
    fn line(&self, index: usize) -> Option<usize> {
        self.lines.get(index).map(|&line| line as usize)
    }

    fn values(&self, index: usize) -> Option<Vec<f64>> {
        match &self.replies.get(index)?.claim {
            Claim::Solution(attempt) => Some(P::attempt_values(attempt)),
            _ => None,
        }
    }

    fn verdict_by_rules(&self, index: usize, any: bool) -> Verdict {
        self.verdict(index, None, any)
    }

    fn verdict_by_search(&self, index: usize, any: bool) -> PendingVerdict<'_> {
        Box::pin(async move {
            let ours = default_answer(&*P::case(&self.cases, index)).await;
            self.verdict(index, Some(&ours), any)
        })
    }

    fn looks_like_output(&self, text: &str) -> bool {
        let first = self.replies.first().filter(|reply| reply.form != Form::CutShort);
        let attempt = match first.map(|reply| &reply.claim) {
            Some(Claim::NoSolution) => return true,
            Some(Claim::Solution(attempt)) => Some(attempt),
            Some(Claim::GaveUp) | None => None,
        };
        P::looks_like_output(&self.cases, text, attempt, self.error.is_none())
    }

    fn check(
        &self,
        batch: &Cases,
        options: &Options,
        deliver: Deliver<Verdict>,
    ) -> Result<(), Error> {
        let cases = &*self.cases;
        let effort = options.effort::<P>()?;
        let any = options.any;
        let print = if options.json { json_line } else { plain_line };
        let work = |range: Range<usize>| {
            // A chunk of several cases is light, and quickest to solve as a whole.
            let has_scores = P::IS_SCORED && range.start < self.replies.len();
            let needs_ours = has_scores || range.clone().any(|index| self.needs_ours(index, any));
            let ours =
                if needs_ours { P::solve_range(cases, range.clone(), &effort) } else { Vec::new() };
            let verdict = |index| self.verdict(index, ours.get(index - range.start), any);
            let results: Vec<_> = range.clone().map(verdict).collect();
            let lines = range.clone().zip(&results).map(|(index, it)| print(batch, index, it));
            Part { first: range.start, text: lines.collect(), results }
        };
        let light_cost = |index| P::light_cost(cases, index, effort.strategy);
        in_order(P::case_count(cases), &light_cost, &work, deliver);
        Ok(())
    }
}

/// Judges a claim. Without `ours`, the ruling is undecided wherever our answer is needed.
pub fn judge<P: Puzzle>(
    puzzle: &P,
    claim: &Claim<P::Attempt>,
    ours: Option<&Answer<P::Solution>>,
    any: bool,
) -> Verdict {
    let (ruling, reason) = match (claim, ours.map(|ours| ours.status)) {
        (Claim::Solution(attempt), _) => {
            return puzzle.judge(attempt, ours.and_then(|ours| ours.solution.as_ref()), any);
        }
        (Claim::GaveUp, _) => (Ruling::WrongAnswer, "the output gives up"),
        (_, Some(Status::NoSolution)) => (Ruling::Accepted, "there is no solution"),
        // A scored case always has a solution.
        (_, None | Some(Status::GaveUp)) if !P::IS_SCORED => {
            (Ruling::Undecided, "our search could not settle whether there is a solution")
        }
        _ => (Ruling::WrongAnswer, "the output says \"no solution\", but there is one"),
    };
    Verdict::new(ruling, reason)
}

/// Judges the claim, and then how it was written.
fn judge_reply<P: Puzzle>(
    puzzle: &P,
    reply: &Reply<P::Attempt>,
    ours: Option<&Answer<P::Solution>>,
    any: bool,
) -> Verdict {
    let judge_claim = |any| match &reply.objection {
        Some(objection) => Verdict::wrong(objection, Vec::new()),
        None => judge(puzzle, &reply.claim, ours, any),
    };
    let mut verdict = judge_claim(any);
    match &reply.form {
        Form::Rounded if verdict.is_accepted() => {
            verdict.reason += "; rounded numbers were taken for the puzzle's own";
        }
        Form::OtherNotation(rejected) => {
            let itself = if verdict.is_accepted() {
                "valid".to_owned()
            } else if judge_claim(true).is_accepted() {
                // It keeps the rules, and the reason says why that is not enough.
                verdict.reason
            } else {
                format!("wrong too: {}", verdict.reason)
            };
            verdict.reason =
                format!("a judge would reject {rejected}; the answer itself is {itself}");
            verdict.ruling = Ruling::Unreadable;
        }
        _ => {}
    }
    verdict
}

fn plain_line(cases: &Cases, index: usize, verdict: &Verdict) -> String {
    format!("{}: {verdict}\n", cases.name(index))
}

fn json_line(cases: &Cases, index: usize, verdict: &Verdict) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        case: usize,
        ruling: Ruling,
        reason: &'a str,
        cells: &'a [(u32, u32)],
        #[serde(flatten)]
        scores: Option<Scores>,
    }
    let Verdict { ruling, reason, cells, scores } = verdict;
    let scores = cases.is_scored().then_some(*scores);
    json(&Line { case: index + 1, ruling: *ruling, reason, cells, scores }) + "\n"
}
