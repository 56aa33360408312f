//! What a move would do to the error, and the best swap.

use super::{Move, Position, Tray};
use crate::grid::Shape;

impl Position {
    /// By how much each move would change the error. `None` stands for a move that is not
    /// allowed, or is neither a `Put` nor a `Swap`.
    pub fn effects(&self, moves: &[Move]) -> Vec<Option<f64>> {
        let (balance, unused) = (Balance::of(self), self.unused_entries());
        let effect = |step: &Move| {
            let error = match *step {
                Move::Put { value, cell } => {
                    self.check_free(cell).and(self.find_unused(&unused, value)).ok()?;
                    balance.error_after(value, cell, None)
                }
                Move::Swap { from, to } => {
                    self.check_free(to).ok()?;
                    balance.error_after(self.movable_value(from).ok()?, to, Some(from))
                }
                _ => return None,
            };
            let change = error - balance.error;
            Some(if change.abs() <= balance.noise { 0.0 } else { change })
        };
        moves.iter().map(effect).collect()
    }

    /// The exchange of two cells, or of a cell and the tray, that lowers a full grid's error most.
    pub(super) fn best_swap(&self) -> Option<Move> {
        let (balance, list) = (Balance::of(self), self.puzzle.list());
        let spares: Vec<f64> = self.unused_entries().iter().map(|&entry| list[entry]).collect();
        let movable = |cell| Some((cell, self.movable_value(cell).ok()?));
        let free: Vec<_> = self.puzzle.empty_cells().filter_map(movable).collect();
        let mut best = (balance.error, None);
        let mut consider = |step: Move, error: f64| {
            if error < best.0 {
                best = (error, Some(step));
            }
        };
        for (index, &(cell, own)) in free.iter().enumerate() {
            for &(from, value) in &free[..index] {
                let error = balance.error_after(value, cell, Some(from));
                consider(Move::Swap { from, to: cell }, error);
            }
            // The error is convex in a cell's value, so the best spare lies next to its lowest point.
            let turn = spares.partition_point(|&value| balance.falls(cell, value - own));
            for &value in spares.iter().take(turn + 1).skip(turn.saturating_sub(1)) {
                consider(Move::Put { value, cell }, balance.error_after(value, cell, None));
            }
        }
        best.1.filter(|_| self.compare(best.0, balance.error).is_lt())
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

    /// The error once `value` has gone to `cell`, from another cell or else from the tray. What
    /// was in `cell` goes the other way.
    fn error_after(&self, value: f64, cell: usize, from: Option<usize>) -> f64 {
        let displaced = self.position.value_in(cell);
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
