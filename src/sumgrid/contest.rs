//! Sum-grid as batches see it.

use super::format::{self, Case};
use super::puzzle::{Puzzle, rows_of};
use super::solver::{self, Settings, Solver, Strategy};
use super::{judge, judging, options};
use crate::options::{Effort, StrategyInfo};
use crate::outcome::{Answer, Scores, SharedBest, Status, Verdict};
use crate::puzzle::Judging;
use crate::text::{Context, ParseError, Reply, push_json_line, quoted};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A filled sum-grid and how good it is. It serialises as a line of `gridwright solve --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SumgridResult {
    /// Whether the error is proved to be the least, or is only the best found.
    pub status: Status,
    /// The puzzle's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The grid's rows.
    pub solution: Vec<Vec<f64>>,
    /// The total distance of the rows, columns and boxes from the target.
    pub error: f64,
    /// No arrangement has a smaller error.
    pub bound: f64,
    /// What each row, column and box should sum to.
    pub target: f64,
    /// The list's entries that are left over.
    pub unused: Vec<f64>,
}

pub fn result_of(name: Option<String>, found: &solver::Answer) -> SumgridResult {
    SumgridResult {
        status: status_of(found),
        name,
        solution: rows_of(&found.cells),
        error: found.error,
        bound: found.bound,
        target: found.target,
        unused: found.unused.clone(),
    }
}

pub fn answer_of(found: solver::Answer) -> Answer<solver::Answer> {
    Answer::found(status_of(&found), found)
}

pub fn settings(effort: &Effort<Strategy>) -> Settings {
    let Effort { strategy, seed, seconds } = *effort;
    Settings { strategy, seed, unlimited: seconds.is_some(), ..Settings::default() }
}

fn status_of(found: &solver::Answer) -> Status {
    if found.optimal { Status::Optimal } else { Status::BestFound }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &str = options::NAME;
    const STRATEGIES: &[StrategyInfo<Strategy>] = options::STRATEGIES;
    const JUDGING: Judging = judging::JUDGING;
    const IS_SCORED: bool = true;

    type Cases = Vec<Case>;
    type Strategy = Strategy;
    type Solver = Solver;
    type Solution = solver::Answer;
    type Attempt = Vec<f64>;
    type Recipe = options::Recipe;

    fn read(text: &str, context: &mut Context) -> Result<Vec<Case>, ParseError> {
        format::read_cases(text, context)
    }

    fn print(&self) -> String {
        format::print_json(&Case::new(None, self.clone()))
    }

    fn print_for_program(cases: &Vec<Case>, index: usize) -> Result<String, &'static str> {
        Ok(format::print_json(&cases[index]))
    }

    fn into_cases(self) -> Vec<Case> {
        vec![Case::new(None, self)]
    }

    fn case_count(cases: &Vec<Case>) -> usize {
        cases.len()
    }

    fn case(cases: &Vec<Case>, index: usize) -> Cow<'_, Self> {
        Cow::Borrowed(&cases[index].puzzle)
    }

    fn title(cases: &Vec<Case>, index: usize) -> Option<String> {
        cases[index].name.clone()
    }

    fn title_in_message(cases: &Vec<Case>, index: usize) -> Option<String> {
        cases[index].name.as_deref().map(quoted)
    }

    fn named_case(cases: &Vec<Case>, answer: &str, _open: usize) -> Option<(usize, Vec<Case>)> {
        format::named_case(answer, cases).map(|(index, case)| (index, vec![case]))
    }

    fn solver(&self, effort: &Effort<Strategy>) -> Solver {
        Solver::new(self, &settings(effort))
    }

    fn answer(solver: &Solver) -> Answer<solver::Answer> {
        answer_of(solver.answer())
    }

    fn first_answer(&self, effort: &Effort<Strategy>) -> Answer<solver::Answer> {
        answer_of(solver::Answer::random(self, effort.seed))
    }

    fn share_best(solver: &mut Solver, other: Option<&SharedBest>) -> Option<SharedBest> {
        Some(solver.share_best(other))
    }

    fn solve(&self, effort: &Effort<Strategy>) -> Answer<solver::Answer> {
        answer_of(solver::solve(self, &settings(effort), effort.seconds))
    }

    fn print_answer(
        cases: &Vec<Case>,
        index: usize,
        answer: &Answer<solver::Answer>,
        out: &mut Vec<u8>,
    ) {
        let number = (cases.len() > 1).then_some(index + 1);
        if let Some(found) = &answer.solution {
            out.extend(format::print_answer(&cases[index], number, found).bytes());
        }
    }

    fn print_json(
        cases: &Vec<Case>,
        index: usize,
        answer: &Answer<solver::Answer>,
        out: &mut Vec<u8>,
    ) {
        if let Some(found) = &answer.solution {
            push_json_line(out, &result_of(cases[index].name.clone(), found));
        }
    }

    fn values(found: &solver::Answer) -> Vec<f64> {
        found.cells.clone()
    }

    fn scores(found: &solver::Answer) -> Scores {
        Scores { error: Some(found.error), ours: None, bound: Some(found.bound) }
    }

    fn read_replies(
        text: &str,
        cases: &Vec<Case>,
        replies: &mut Vec<Reply<Self::Attempt>>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        format::read_replies(text, cases, replies, context)
    }

    fn judge(&self, cells: &Self::Attempt, ours: Option<&solver::Answer>, _: bool) -> Verdict {
        judge::judge(self, cells, ours)
    }

    fn attempt_values(cells: &Self::Attempt) -> Vec<f64> {
        cells.clone()
    }

    fn looks_like_output(
        cases: &Vec<Case>,
        _: &str,
        first: Option<&Self::Attempt>,
        is_read_whole: bool,
    ) -> bool {
        first.is_some_and(|cells| judge::looks_like_output(cases, cells, is_read_whole))
    }

    fn refuse_count(&self, _: &dyn Fn() -> String, _: Option<u64>) -> Option<String> {
        Some("a sum-grid has no solutions to count; solve it".to_owned())
    }

    fn count(&self, _: Option<u64>, _: &(dyn Fn(f64) + Sync)) -> Option<u64> {
        None
    }
}
