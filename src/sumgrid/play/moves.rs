//! Moves, what each does to the error, and the best of them.

use super::{Position, Tray};
use crate::grid::Shape;
use std::cmp::Ordering;

/// Puts a list entry in a cell. Whatever was there goes to where the entry came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub entry: usize,
    pub cell: usize,
}

impl Position {
    /// The position after `step`, unless that would move a given or a locked number.
    pub fn after(&self, step: Move) -> Option<Self> {
        let from = self.origin(step)?;
        let mut next = self.clone();
        let displaced = next.placement[step.cell].replace(step.entry);
        from.inspect(|&from| next.placement[from] = displaced);
        Some(next)
    }

    /// By how much each move would change the error; `None` for one that is not allowed.
    pub fn effects(&self, moves: &[Move]) -> Vec<Option<f64>> {
        let balance = Balance::of(self);
        let effect = |&step: &Move| {
            let change = balance.error_after(step, self.origin(step)?) - balance.error;
            Some(if change.abs() <= balance.noise { 0.0 } else { change })
        };
        moves.iter().map(effect).collect()
    }

    /// The exchange of two cells, or of a cell and a spare, that lowers a full grid's error most.
    pub(super) fn best_swap(&self) -> Option<Move> {
        let (balance, spares, list) = (Balance::of(self), self.spares(), self.puzzle.list());
        let free: Vec<Move> = (self.placement.iter().enumerate())
            .filter(|(cell, _)| !self.locked.contains(cell))
            .filter_map(|(cell, &entry)| Some(Move { entry: entry?, cell }))
            .collect();
        let mut best = (balance.error, None);
        let mut consider = |step: Move, from: Option<usize>| {
            let error = balance.error_after(step, from);
            if error < best.0 {
                best = (error, Some(step));
            }
        };
        for (index, &Move { entry: own, cell }) in free.iter().enumerate() {
            for other in &free[..index] {
                consider(Move { entry: other.entry, cell }, Some(other.cell));
            }
            // The error is convex in a cell's value, so the best spare lies next to its lowest point.
            let turn =
                spares.partition_point(|&entry| balance.falls(cell, list[entry] - list[own]));
            for &entry in spares.iter().take(turn + 1).skip(turn.saturating_sub(1)) {
                consider(Move { entry, cell }, None);
            }
        }
        best.1.filter(|_| self.compare(best.0, balance.error) == Ordering::Less)
    }

    /// For a move that is allowed, the cell that its entry leaves, if it leaves one.
    fn origin(&self, Move { entry, cell }: Move) -> Option<Option<usize>> {
        let is_free =
            |cell| self.puzzle.givens().get(cell) == Some(&0.0) && !self.locked.contains(&cell);
        let from = self.cell_of(entry);
        (entry < self.puzzle.list().len() && is_free(cell) && from.is_none_or(is_free))
            .then_some(from)
    }
}

/// A position's deviations, from which the error after a move follows without adding up the grid.
struct Balance<'a> {
    position: &'a Position,
    shape: Shape,
    deviations: Vec<f64>,
    holes_per_unit: Vec<f64>,
    holes: f64,
    tray: Tray,
    error: f64,
    noise: f64,
}

impl<'a> Balance<'a> {
    fn of(position: &'a Position) -> Self {
        let (shape, deviations) = (position.puzzle.shape(), position.score().deviations);
        let mut holes_per_unit = vec![0.0; deviations.len()];
        let units = position.holes().flat_map(|cell| units_of(shape, cell));
        units.for_each(|unit| holes_per_unit[unit] += 1.0);
        let error = deviations.iter().map(|deviation| deviation.abs()).sum();
        let (holes, tray) = (position.holes().count() as f64, position.tray());
        let noise = position.noise(error);
        Self { position, shape, deviations, holes_per_unit, holes, tray, error, noise }
    }

    fn error_after(&self, Move { entry, cell }: Move, from: Option<usize>) -> f64 {
        let (value, displaced) = (self.position.puzzle.list()[entry], self.position.value_in(cell));
        let tray = match from {
            Some(_) => self.tray,
            None => Tray {
                sum: self.tray.sum - value + displaced.unwrap_or(0.0),
                count: self.tray.count - usize::from(displaced.is_none()),
            },
        };
        // Every hole follows the tray's average; the two cells then change from there.
        let drift = tray.average() - self.tray.average();
        let gain = value - displaced.unwrap_or(tray.average());
        let (gainers, losers) =
            (units_of(self.shape, cell), from.map(|at| units_of(self.shape, at)));
        let total = if from.is_some() { 0.0 } else { gain + drift * self.holes };
        let target_shift = total / self.shape.side() as f64;
        let mut error = 0.0;
        for (unit, (deviation, holes)) in
            self.deviations.iter().zip(&self.holes_per_unit).enumerate()
        {
            let loses = losers.is_some_and(|losers| losers.contains(&unit));
            let share = f64::from(i8::from(gainers.contains(&unit)) - i8::from(loses));
            error += (deviation + (share * gain + drift * holes - target_shift)).abs();
        }
        error
    }

    /// Whether the error of a full grid is still falling once `cell` has grown by `gain`.
    fn falls(&self, cell: usize, gain: f64) -> bool {
        let (own, side) = (units_of(self.shape, cell), self.shape.side() as i32);
        let slopes = self.deviations.iter().enumerate().map(|(unit, deviation)| {
            let pull = if own.contains(&unit) { side - 1 } else { -1 };
            if deviation + gain / f64::from(side) * f64::from(pull) < 0.0 { -pull } else { pull }
        });
        slopes.sum::<i32>() < 0
    }
}

fn units_of(shape: Shape, cell: usize) -> [usize; 3] {
    shape.units_of(cell).map(|unit| shape.index_of(unit))
}
