//! Reasoning towards an error of 0, in steps that a person can check.
//!
//! It needs whole numbers and no spares, since only then is the target known from the start. A
//! step that holds in a position still holds once more of the solution is placed.

use super::{Placement, Puzzle, unused};
use crate::grid::{Shape, Unit};

/// A unit is reasoned about once it has no more empty cells than this.
const MOST_HOLES: usize = 3;
/// A reason lists no more ways to finish a unit than this.
pub const MOST_WAYS: usize = 3;
/// Larger puzzles are left to the solver.
const MOST_ENTRIES: usize = 81;
/// Keeps every sum far from overflowing.
const LARGEST_VALUE: f64 = 1e12;

/// What a unit lacks.
#[derive(Clone, Debug)]
pub struct Need {
    pub unit: Unit,
    pub amount: i64,
    pub holes: Vec<usize>,
    /// Every choice of numbers from the tray that finishes it, each in rising order.
    pub ways: Vec<Vec<i64>>,
}

/// A cell that only one number fits.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub cell: usize,
    pub value: i64,
    pub need: Need,
    /// The second unit through the cell, where the first leaves a choice.
    pub crossing: Option<Need>,
}

/// A position in whole numbers.
#[derive(Clone, Debug)]
pub struct WholeGrid {
    shape: Shape,
    target: i64,
    cells: Vec<Option<i64>>,
    /// In rising order.
    tray: Vec<i64>,
}

impl WholeGrid {
    /// The position before any move. `None` unless the puzzle is one to reason about.
    pub fn start(puzzle: &Puzzle) -> Option<Self> {
        Self::of(puzzle, &vec![None; puzzle.givens().len()])
    }

    /// As [`WholeGrid::start`], with the entries of `placement` placed.
    pub fn of(puzzle: &Puzzle, placement: &Placement) -> Option<Self> {
        let shape = puzzle.shape();
        let list = puzzle.list();
        let side = shape.side() as i64;
        let values = puzzle.givens().iter().chain(list);
        if list.len() > MOST_ENTRIES
            || list.len() != puzzle.empty_cells().count()
            || !values.clone().all(|value| value.fract() == 0.0 && value.abs() <= LARGEST_VALUE)
        {
            return None;
        }
        let total: i64 = values.map(|&value| value as i64).sum();
        let mut cells: Vec<_> =
            puzzle.filled(placement).iter().map(|&value| Some(value as i64)).collect();
        for hole in puzzle.empty_cells().filter(|&cell| placement[cell].is_none()) {
            cells[hole] = None;
        }
        let mut tray: Vec<_> =
            unused(puzzle, placement).iter().map(|&value| value as i64).collect();
        tray.sort_unstable();
        (total % side == 0).then_some(Self { shape, target: total / side, cells, tray })
    }

    /// The simplest step that there is.
    pub fn next_step(&self) -> Option<Deduction> {
        let needs: Vec<_> = self.shape.units().map(|unit| self.need_of(unit)).collect();
        let mut listable: Vec<&Need> =
            needs.iter().flatten().filter(|need| need.ways.len() <= MOST_WAYS).collect();
        listable.sort_by_key(|need| (need.holes.len(), need.ways.len()));
        let alone = |need: &&Need| {
            let value = only(need.ways.iter().flatten().copied())?;
            Some(Deduction { cell: need.holes[0], value, need: (*need).clone(), crossing: None })
        };
        let crossed = |need: &&Need| {
            let units = |&cell: &usize| self.shape.units_of(cell).map(|unit| (cell, unit));
            need.holes.iter().flat_map(units).find_map(|(cell, unit)| {
                let other = needs[self.shape.index_of(unit)].as_ref()?;
                let suits = |value: &i64| other.ways.iter().any(|way| way.contains(value));
                let value = only(need.ways.iter().flatten().copied().filter(suits))?;
                Some(Deduction {
                    cell,
                    value,
                    need: (*need).clone(),
                    crossing: Some(other.clone()),
                })
            })
        };
        listable.iter().find_map(alone).or_else(|| listable.iter().find_map(crossed))
    }

    /// The steps that fill the grid with equal sums, if reasoning gets that far.
    pub fn solve(mut self) -> Option<Vec<Deduction>> {
        let mut steps = Vec::new();
        while !self.tray.is_empty() {
            let step = self.next_step()?;
            self.cells[step.cell] = Some(step.value);
            self.tray.remove(self.tray.binary_search(&step.value).ok()?);
            steps.push(step);
        }
        self.shape.units().all(|unit| self.sum(unit) == self.target).then_some(steps)
    }

    fn sum(&self, unit: Unit) -> i64 {
        self.shape.cells(unit).filter_map(|cell| self.cells[cell]).sum()
    }

    fn need_of(&self, unit: Unit) -> Option<Need> {
        let holes: Vec<_> =
            self.shape.cells(unit).filter(|&cell| self.cells[cell].is_none()).collect();
        (1..=MOST_HOLES).contains(&holes.len()).then(|| {
            let amount = self.target - self.sum(unit);
            Need { unit, amount, ways: ways_to_make(amount, holes.len(), &self.tray), holes }
        })
    }
}

/// The different choices of `count` of the sorted `numbers` that add up to `amount`.
fn ways_to_make(amount: i64, count: usize, numbers: &[i64]) -> Vec<Vec<i64>> {
    if count == 1 {
        return numbers.binary_search(&amount).iter().map(|_| vec![amount]).collect();
    }
    let mut ways = Vec::new();
    for (index, &first) in numbers.iter().enumerate() {
        if index == 0 || numbers[index - 1] != first {
            let rests = ways_to_make(amount - first, count - 1, &numbers[index + 1..]);
            ways.extend(rests.iter().map(|rest| [&[first], &rest[..]].concat()));
        }
    }
    ways
}

/// The value, if there is one and all are the same.
fn only(mut values: impl Iterator<Item = i64>) -> Option<i64> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}
