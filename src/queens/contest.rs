//! N-Queens as batches see it.

use super::puzzle::Puzzle;
use super::solver::{Settings, Solver, Strategy};
use super::{count, format, judge, judging, options};
use crate::options::{Effort, StrategyInfo};
use crate::outcome::{Answer, Status, Verdict};
use crate::puzzle::Judging;
use crate::text::{Context, ParseError, Reply, push_json_line};
use std::borrow::Cow;

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &str = options::NAME;
    const STRATEGIES: &[StrategyInfo<Strategy>] = options::STRATEGIES;
    const JUDGING: Judging = judging::JUDGING;
    const COUNTS_IN_PARALLEL: bool = true;

    type Cases = Vec<Self>;
    type Strategy = Strategy;
    type Solver = Solver;
    /// The column of each row's queen.
    type Solution = Vec<u32>;
    type Attempt = Vec<i64>;
    type Recipe = options::Recipe;

    fn read(text: &str, context: &mut Context) -> Result<Vec<Self>, ParseError> {
        format::read_boards(text, context)
    }

    fn print(&self) -> String {
        if self.is_empty() { format!("1\n{}\n", self.n()) } else { format::print_board(self) }
    }

    fn print_for_program(boards: &Vec<Self>, index: usize) -> Result<String, &'static str> {
        let board = &boards[index];
        board.is_empty().then(|| format!("{}\n", board.n())).ok_or("queens or blocked squares")
    }

    fn into_cases(self) -> Vec<Self> {
        vec![self]
    }

    fn case_count(boards: &Vec<Self>) -> usize {
        boards.len()
    }

    fn case(boards: &Vec<Self>, index: usize) -> Cow<'_, Self> {
        Cow::Borrowed(&boards[index])
    }

    fn title(boards: &Vec<Self>, index: usize) -> Option<String> {
        Some(format!("N = {}", boards[index].n()))
    }

    fn named_case(boards: &Vec<Self>, answer: &str, open: usize) -> Option<(usize, Vec<Self>)> {
        let mut words = answer.split_ascii_whitespace();
        let n: u32 = words.next()?.parse().ok()?;
        let index = std::iter::once(open).chain(0..boards.len()).find(|&at| boards[at].n() == n)?;
        (words.count() == n as usize).then(|| (index, vec![boards[index].clone()]))
    }

    fn solver(&self, effort: &Effort<Strategy>) -> Solver {
        let Effort { strategy, seed, seconds } = *effort;
        Solver::new(self, &Settings { strategy, seed, unlimited: seconds.is_some() })
    }

    fn answer(solver: &Solver) -> Answer<Vec<u32>> {
        match solver.answer() {
            super::Answer::Solved(columns) => Answer::found(Status::Solved, columns),
            super::Answer::NoSolution(proof) => {
                Answer::missing(Status::NoSolution, Some(proof.to_string()))
            }
            super::Answer::GaveUp(reason) => {
                Answer::missing(Status::GaveUp, Some(reason.to_string()))
            }
        }
    }

    fn light_cost(boards: &Vec<Self>, index: usize, strategy: Strategy) -> Option<usize> {
        let board = &boards[index];
        let is_formula = matches!(strategy, Strategy::Auto | Strategy::Formula) && board.is_empty();
        is_formula.then(|| 1 + board.n() as usize / 100)
    }

    fn print_answer(
        boards: &Vec<Self>,
        index: usize,
        answer: &Answer<Vec<u32>>,
        out: &mut Vec<u8>,
    ) {
        format::print_answer(out, boards[index].n(), answer.or_words().map(Vec::as_slice));
    }

    fn print_json(_: &Vec<Self>, _: usize, answer: &Answer<Vec<u32>>, out: &mut Vec<u8>) {
        push_json_line(out, answer);
    }

    fn values(columns: &Vec<u32>) -> Vec<f64> {
        columns.iter().copied().map(f64::from).collect()
    }

    fn read_replies(
        text: &str,
        boards: &Vec<Self>,
        replies: &mut Vec<Reply<Vec<i64>>>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        format::read_replies(text, boards, replies, context)
    }

    fn judge(&self, columns: &Vec<i64>, _: Option<&Vec<u32>>, _: bool) -> Verdict {
        judge::judge(self, columns)
    }

    fn attempt_values(columns: &Vec<i64>) -> Vec<f64> {
        columns.iter().map(|&column| column as f64).collect()
    }

    fn looks_like_output(_: &Vec<Self>, _: &str, first: Option<&Vec<i64>>, _: bool) -> bool {
        first.is_some_and(|columns| judge::looks_like_output(columns))
    }

    fn refuse_count(&self, name: &dyn Fn() -> String, cap: Option<u64>) -> Option<String> {
        (cap.is_none() && count::is_endless(self))
            .then(|| format!("counting {} would take days at least; set a cap", name()))
    }

    fn count(&self, cap: Option<u64>, on_progress: &(dyn Fn(f64) + Sync)) -> Option<u64> {
        Some(count::count(self, cap, on_progress))
    }
}
