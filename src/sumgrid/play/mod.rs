//! Playing by hand: a position, its score while cells are still empty, moves, hints and edits.

mod edit;
mod effects;
mod hint;
mod moves;
pub mod page;

pub use hint::Hint;
pub use moves::{Move, Refusal};

use super::{Placement, Puzzle, Score, unused};
use std::cmp::Ordering;

/// A puzzle with some of its entries placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    puzzle: Puzzle,
    placement: Placement,
    locked: Vec<usize>,
}

impl Position {
    /// Refuses an entry that is not in the list, is used twice or lies on a given, and a lock on
    /// a cell that holds no entry.
    pub fn new(puzzle: Puzzle, placement: Placement, locked: Vec<usize>) -> Result<Self, String> {
        let mut is_used = vec![false; puzzle.list().len()];
        let mut takes = |entry: usize| {
            is_used.get_mut(entry).is_some_and(|used| !std::mem::replace(used, true))
        };
        let mut cells = placement.iter().zip(puzzle.givens());
        let fits = placement.len() == puzzle.givens().len()
            && cells.all(|(entry, &given)| entry.is_none_or(|entry| given == 0.0 && takes(entry)))
            && locked.iter().all(|&cell| placement.get(cell).is_some_and(Option::is_some));
        if !fits {
            return Err("the placed numbers do not fit the puzzle".to_owned());
        }
        Ok(Self { puzzle, placement, locked })
    }

    /// The position before any move.
    pub fn start(puzzle: Puzzle) -> Self {
        Self { placement: vec![None; puzzle.givens().len()], puzzle, locked: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    pub fn locked(&self) -> &[usize] {
        &self.locked
    }

    /// The cells that have yet to be filled.
    pub fn holes(&self) -> impl Iterator<Item = usize> + '_ {
        self.puzzle.empty_cells().filter(|&cell| self.placement[cell].is_none())
    }

    pub fn is_full(&self) -> bool {
        self.holes().next().is_none()
    }

    /// The score. While there are holes it is an estimate: each hole counts as the average of
    /// the unused numbers, which is what filling it at random would bring.
    pub fn score(&self) -> Score {
        let mut score = Score::of(self.puzzle.shape(), &self.expected_cells());
        if self.is_full() {
            return score;
        }
        // The average is rounded, which must not show as a distance from the target.
        let noise = 2.0 * self.puzzle.shape().side() as f64 * self.tray().rounding;
        for deviation in score.deviations.iter_mut().filter(|deviation| deviation.abs() <= noise) {
            *deviation = 0.0;
        }
        if score.deviations.iter().all(|&deviation| deviation == 0.0) {
            score.error = 0.0;
        }
        if (score.target - score.target.round()).abs() <= noise && noise < score.target.abs() {
            score.target = score.target.round();
        }
        score
    }

    /// How two errors of this puzzle's full grids compare. Scores are exact in decimal, so there
    /// is a tolerance only for numbers such as 1/3, and none for an error of 0.
    pub fn compare(&self, error: f64, other: f64) -> Ordering {
        let is_close = (error - other).abs() <= Score::noise(&self.expected_cells());
        if is_close && error.min(other) > 0.0 { Ordering::Equal } else { error.total_cmp(&other) }
    }

    fn expected_cells(&self) -> Vec<f64> {
        let mut cells = self.puzzle.filled(&self.placement);
        let average = self.tray().average;
        self.holes().for_each(|cell| cells[cell] = average);
        cells
    }

    fn tray(&self) -> Tray {
        Tray::of(&unused(&self.puzzle, &self.placement))
    }

    fn value_in(&self, cell: usize) -> Option<f64> {
        self.placement[cell].map(|entry| self.puzzle.list()[entry])
    }

    /// Whether `other` has this position's number in `cell`, if there is one.
    fn agrees_in(&self, cell: usize, other: &Position) -> bool {
        self.value_in(cell).is_none_or(|value| other.value_in(cell) == Some(value))
    }

    /// The unused entries, smallest value first.
    fn unused_entries(&self) -> Vec<usize> {
        let list = self.puzzle.list();
        let mut entries: Vec<_> = (0..list.len()).map(Some).collect();
        self.placement.iter().flatten().for_each(|&entry| entries[entry] = None);
        let mut unused: Vec<usize> = entries.into_iter().flatten().collect();
        unused.sort_by(|&a, &b| list[a].total_cmp(&list[b]));
        unused
    }
}

/// The unused numbers, as far as the estimated score depends on them.
#[derive(Clone, Copy)]
struct Tray {
    average: f64,
    count: usize,
    /// How far off the average may be.
    rounding: f64,
}

impl Tray {
    fn of(numbers: &[f64]) -> Self {
        // A plain sum of large numbers would round away the digits in which they differ.
        let origin = numbers.first().copied().unwrap_or(0.0);
        let excess: f64 = numbers.iter().map(|number| number - origin).sum();
        let average = origin + excess / numbers.len().max(1) as f64;
        let rounding =
            numbers.iter().copied().map(rounding_of).fold(rounding_of(average), f64::max);
        Self { average, count: numbers.len(), rounding }
    }
}

/// How far `value` may lie from the decimal that it stands for.
fn rounding_of(value: f64) -> f64 {
    let is_exact = value.fract() == 0.0 && value.abs() <= (1u64 << 53) as f64;
    if is_exact { 0.0 } else { value.abs() * f64::EPSILON }
}

/// A number in a sentence, with a true minus sign.
fn written(value: f64) -> String {
    crate::number::exact(value).replacen('-', "−", usize::from(value < 0.0))
}
