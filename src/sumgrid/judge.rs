//! The verdict on a contestant's grid.

use super::check::placement;
use super::format::Case;
use super::puzzle::Puzzle;
use super::score::{Answer, Score};
use crate::number::brief;
use crate::outcome::{Ruling, Verdict};

/// `ours` is only for comparison: any valid grid is accepted.
pub fn judge(puzzle: &Puzzle, cells: &[f64], ours: Option<&Answer>) -> Verdict {
    if let Err(fault) = placement(puzzle, cells) {
        return Verdict::wrong(fault.sentence, puzzle.shape().pairs(&fault.cells));
    }
    let error = Score::of(puzzle.shape(), cells).error;
    let mut verdict = Verdict::new(Ruling::Accepted, format!("error {}", brief(error)));
    verdict.scores.error = Some(error);
    if let Some(ours) = ours {
        let best = brief(ours.error);
        let bound = brief(ours.bound);
        let optimal = if ours.optimal { " (optimal)" } else { "" };
        verdict.reason += &format!("; ours is {best}{optimal}, and the bound is {bound}");
    }
    verdict
}

/// Whether `first` is an answer, and not a puzzle pasted again. A puzzle's grid has a 0 in each
/// empty cell; an answer has only those of the list.
pub fn looks_like_output(cases: &[Case], first: &[f64], is_read_whole: bool) -> bool {
    let zeros = |values: &[f64]| values.iter().filter(|&&value| value == 0.0).count();
    zeros(first) <= zeros(cases[0].puzzle.list()) && (is_read_whole || cases.len() > 1)
}
