//! Sumdoku as batches see it.

use super::format::{self, Label, Sets};
use super::puzzle::{EDGES, Grid, Puzzle, SHAPE, rows_of};
use super::solver::{Solver, Strategy, engine};
use super::{judge, judging, options};
use crate::options::{Effort, StrategyInfo};
use crate::outcome::{Answer, Status, Verdict};
use crate::puzzle::Judging;
use crate::search::Search;
use crate::text::{Context, ParseError, Reply, push_json_line};
use std::borrow::Cow;
use std::ops::Range;

/// Where counting gives up, unless the user sets a cap. A blank grid has 6.7 × 10²¹ solutions.
pub const DEFAULT_CAP: u64 = 10_000_000;

/// The answer of a search that ran to its end.
pub fn answer_of(solution: Option<Grid>) -> Answer<Grid> {
    match solution {
        Some(grid) => Answer::found(Status::Solved, grid),
        None => Answer::missing(Status::NoSolution, None),
    }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &str = options::NAME;
    const STRATEGIES: &[StrategyInfo<Strategy>] = options::STRATEGIES;
    const JUDGING: Judging = judging::JUDGING;
    const WANTS_SMALLEST: bool = true;

    type Cases = Sets;
    type Strategy = Strategy;
    type Solver = Solver;
    type Solution = Grid;
    type Attempt = Grid;
    type Recipe = options::Recipe;

    fn read(text: &str, context: &mut Context) -> Result<Sets, ParseError> {
        format::read_sets(text, context)
    }

    fn print(&self) -> String {
        let mut text = String::new();
        format::print_set(&mut text, None, self);
        text
    }

    fn print_for_program(sets: &Sets, index: usize) -> Result<String, &'static str> {
        let puzzle = sets.puzzle(index);
        if puzzle.digits != Self::BLANK.digits {
            return Err("given digits");
        }
        let label = sets.label(index).unwrap_or(Label::new(index as u64 + 1));
        let mut text = String::new();
        format::print_set(&mut text, Some(label), &puzzle);
        Ok(text)
    }

    fn into_cases(self) -> Sets {
        Sets::of(&self)
    }

    fn case_count(sets: &Sets) -> usize {
        sets.count()
    }

    fn case(sets: &Sets, index: usize) -> Cow<'_, Self> {
        Cow::Owned(sets.puzzle(index))
    }

    fn title(sets: &Sets, index: usize) -> Option<String> {
        sets.label(index).map(|label| format!("set {label}"))
    }

    fn title_in_message(sets: &Sets, index: usize) -> Option<String> {
        let label = sets.label(index)?;
        (label.to_string() != (index + 1).to_string()).then(|| format!("set {label}"))
    }

    fn named_case(sets: &Sets, answer: &str, open: usize) -> Option<(usize, Sets)> {
        let index = format::named_set(answer, sets, open)?;
        Some((index, format::numbered_alone(sets, index)))
    }

    fn solver(&self, effort: &Effort<Strategy>) -> Solver {
        let solver = Solver::new(self, effort.strategy);
        if effort.seconds.is_some() { solver.with_budget(u64::MAX) } else { solver }
    }

    fn answer(solver: &Solver) -> Answer<Grid> {
        if solver.is_decided() {
            return answer_of(solver.solution());
        }
        let ending = if solver.is_finished() { "used up its budget" } else { "was stopped" };
        let reason = format!("the search {ending} before it found a solution or ruled one out");
        Answer::missing(Status::GaveUp, Some(reason))
    }

    fn solve_range(
        sets: &Sets,
        range: Range<usize>,
        effort: &Effort<Strategy>,
    ) -> Vec<Answer<Grid>> {
        let puzzles: Vec<_> = range.map(|index| sets.puzzle(index)).collect();
        if effort.strategy == Strategy::Fast && effort.seconds.is_none() {
            engine::smallest_of_each(&puzzles).into_iter().map(answer_of).collect()
        } else {
            puzzles.iter().map(|puzzle| puzzle.solve(effort)).collect()
        }
    }

    fn light_cost(sets: &Sets, index: usize, strategy: Strategy) -> Option<usize> {
        // A set with glyphs missing can take a hundred thousand times as long as one without.
        (strategy == Strategy::Fast && sets.has_every_glyph(index)).then_some(1)
    }

    fn explain(&self) -> Option<String> {
        let mut clash = engine::Clash::new(self);
        clash.finish();
        let clues = clash.clues()?;
        let glyphs = clues.edges.iter().map(|&edge| {
            let [a, b] = EDGES[edge].map(|cell| SHAPE.cell_name(cell));
            format!("{a} + {b} {} 10", self.glyphs[edge].symbol())
        });
        let digit = |&cell: &usize| format!("{} = {}", SHAPE.cell_name(cell), self.digits[cell]);
        let clues: Vec<String> = glyphs.chain(clues.cells.iter().map(digit)).collect();
        Some(format!("these clues cannot all hold: {}", clues.join(", ")))
    }

    fn print_answer(sets: &Sets, index: usize, answer: &Answer<Grid>, out: &mut Vec<u8>) {
        format::print_answer(out, sets.label(index), answer.or_words());
    }

    /// Serde would take half as long to print a grid as the solver takes to find it.
    fn print_json(_: &Sets, _: usize, answer: &Answer<Grid>, out: &mut Vec<u8>) {
        let Some(grid) = &answer.solution else { return push_json_line(out, &answer.map(rows_of)) };
        out.extend_from_slice(br#"{"status":"solved","solution":["#);
        for row in grid.as_chunks::<9>().0 {
            let mut text = *b"[0,0,0,0,0,0,0,0,0],";
            row.iter().enumerate().for_each(|(column, digit)| text[1 + 2 * column] += digit);
            out.extend_from_slice(&text);
        }
        out.pop();
        out.extend_from_slice(b"]}\n");
    }

    fn values(grid: &Grid) -> Vec<f64> {
        grid.map(f64::from).to_vec()
    }

    fn read_replies(
        text: &str,
        sets: &Sets,
        replies: &mut Vec<Reply<Grid>>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        format::read_replies(text, sets, replies, context)
    }

    fn judge(&self, grid: &Grid, ours: Option<&Grid>, any: bool) -> Verdict {
        judge::judge(self, grid, ours, any)
    }

    fn attempt_values(grid: &Grid) -> Vec<f64> {
        Self::values(grid)
    }

    fn looks_like_output(_: &Sets, text: &str, first: Option<&Grid>, is_read_whole: bool) -> bool {
        judge::looks_like_output(text, first, is_read_whole)
    }

    fn count(&self, cap: Option<u64>, _: &(dyn Fn(f64) + Sync)) -> Option<u64> {
        let count = engine::count(self, cap.unwrap_or(DEFAULT_CAP + 1));
        (cap.is_some() || count <= DEFAULT_CAP).then_some(count)
    }
}
