//! What a move would do to the error, and the best swap.

use super::{Move, Position, Tray, rounding_of};
use crate::grid::Shape;
use crate::sumgrid::Score;

/// A score keeps 13 figures of a recurring decimal, so a change is exact only to about this share
/// of the amount that was moved.
const PRECISION: f64 = 1e-11;

impl Position {
    /// By how much each move would change the error. `None` stands for a move that is not
    /// allowed, or is neither a `Put` nor a `Swap`.
    pub fn effects(&self, moves: &[Move]) -> Vec<Option<f64>> {
        let balance = Balance::of(self);
        let unused = self.unused_entries();
        let effect = |step: &Move| match *step {
            Move::Put { value, cell } => {
                self.check_free(cell).and(self.find_unused(&unused, value)).ok()?;
                Some(balance.change(value, cell, None))
            }
            Move::Swap { from, to } => {
                self.check_free(to).ok()?;
                Some(balance.change(self.movable_value(from).ok()?, to, Some(from)))
            }
            _ => None,
        };
        moves.iter().map(effect).collect()
    }

    /// The exchange of two cells, or of a cell and the tray, that lowers a full grid's error most.
    pub(super) fn best_swap(&self) -> Option<Move> {
        let balance = Balance::of(self);
        let list = self.puzzle.list();
        let spares: Vec<f64> = self.unused_entries().iter().map(|&entry| list[entry]).collect();
        let movable = |cell| Some((cell, self.movable_value(cell).ok()?));
        let free: Vec<_> = self.puzzle.empty_cells().filter_map(movable).collect();
        let mut best_change = 0.0;
        let mut best = None;
        let mut consider = |step: Move, change: f64| {
            if change < best_change {
                best_change = change;
                best = Some(step);
            }
        };
        for (index, &(cell, own)) in free.iter().enumerate() {
            for &(from, value) in &free[..index] {
                consider(Move::Swap { from, to: cell }, balance.change(value, cell, Some(from)));
            }
            // The error is convex in a cell's value, so the best spare lies next to its lowest point.
            let lowest = spares.partition_point(|&value| balance.falls(cell, value - own));
            for &value in spares.iter().take(lowest + 1).skip(lowest.saturating_sub(1)) {
                consider(Move::Put { value, cell }, balance.change(value, cell, None));
            }
        }
        best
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
    /// How far off the deviations may be, together.
    noise: f64,
}

impl<'a> Balance<'a> {
    fn of(position: &'a Position) -> Self {
        let shape = position.puzzle.shape();
        let deviations = position.score().deviations;
        let mut holes_per_unit = vec![0.0; deviations.len()];
        let units = position.holes().flat_map(|cell| units_of(shape, cell));
        units.for_each(|unit| holes_per_unit[unit] += 1.0);
        let holes = position.holes().count() as f64;
        let tray = position.tray();
        let noise = Score::noise(&position.expected_cells());
        Self { position, shape, deviations, holes_per_unit, holes, tray, noise }
    }

    /// By how much the error changes when `value` goes to `cell`, from another cell or else from
    /// the tray. What was in `cell` goes the other way. A change that may be mere rounding is 0.
    fn change(&self, value: f64, cell: usize, from: Option<usize>) -> f64 {
        let displaced = self.position.value_in(cell);
        let old = displaced.unwrap_or(self.tray.average);
        let gain = value - old;
        let change = match from {
            Some(from) => self.change_by_swap(gain, cell, from),
            None => self.change_by_put(gain, cell, displaced.is_none()),
        };
        // Each number is off by at most half its rounding, in at most six sums.
        let rounding = 3.0 * (rounding_of(value) + rounding_of(old));
        if change.abs() <= self.noise + rounding + PRECISION * gain.abs() { 0.0 } else { change }
    }

    fn change_by_swap(&self, gain: f64, cell: usize, from: usize) -> f64 {
        let pairs = units_of(self.shape, cell).into_iter().zip(units_of(self.shape, from));
        let apart = pairs.filter(|(gainer, loser)| gainer != loser);
        apart.map(|(gainer, loser)| self.growth(gainer, gain) + self.growth(loser, -gain)).sum()
    }

    fn change_by_put(&self, gain: f64, cell: usize, fills_hole: bool) -> f64 {
        // Every hole follows the tray's average; `cell` then changes from there.
        let left = self.tray.count - usize::from(fills_hole);
        let drift = if left == 0 { 0.0 } else { -gain / left as f64 };
        let gain = if fills_hole { gain - drift } else { gain };
        let target_shift = (gain + drift * self.holes) / self.shape.side() as f64;
        let gainers = units_of(self.shape, cell);
        let growth = |(unit, holes): (usize, &f64)| {
            let own_gain = if gainers.contains(&unit) { gain } else { 0.0 };
            self.growth(unit, own_gain + drift * holes - target_shift)
        };
        self.holes_per_unit.iter().enumerate().map(growth).sum()
    }

    /// How much farther from the target `unit` gets by `shift`. Subtracting the two distances
    /// would lose a small shift beside a huge deviation.
    fn growth(&self, unit: usize, shift: f64) -> f64 {
        let deviation = self.deviations[unit];
        let outwards = if deviation < 0.0 { -shift } else { shift };
        outwards.max(-outwards - 2.0 * deviation.abs())
    }

    /// Whether the error of a full grid is still falling once `cell` has grown by `gain`.
    fn falls(&self, cell: usize, gain: f64) -> bool {
        let own = units_of(self.shape, cell);
        let side = self.shape.side() as i32;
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
