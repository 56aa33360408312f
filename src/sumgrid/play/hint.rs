//! A move worth making, and the unit that shows why.

use super::{Move, Position};
use crate::grid::Unit;
use crate::sumgrid::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub step: Move,
    pub unit: Unit,
    /// That unit's deviation once the hint, or the plan that it is part of, is carried out.
    pub deviation: f64,
    /// The error then.
    pub error: f64,
}

impl Position {
    /// The best single swap in a full grid, with the unit that gains most by it.
    pub fn swap_hint(&self) -> Option<Hint> {
        let step = self.holes().next().is_none().then(|| self.best_swap())??;
        let (shape, before, after) = (self.puzzle.shape(), self.score(), self.after(step)?.score());
        let gain = |&unit: &Unit| {
            let index = shape.index_of(unit);
            before.deviations[index].abs() - after.deviations[index].abs()
        };
        let unit = shape.units().max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
        Some(self.hint(step, unit, &after))
    }

    /// The next number of `plan`, a full grid, for the unit that is nearest to being complete.
    /// `None` if the plan does not keep the numbers that are placed.
    pub fn plan_hint(&self, plan: &Position) -> Option<Hint> {
        let shape = self.puzzle.shape();
        let keeps =
            |cell| self.value_in(cell).is_none_or(|value| plan.value_in(cell) == Some(value));
        if plan.puzzle != self.puzzle || !(0..shape.cell_count()).all(keeps) {
            return None;
        }
        let mut holes_per_unit = vec![0; 3 * shape.side()];
        let holes = || self.holes().flat_map(|cell| shape.units_of(cell).map(|unit| (cell, unit)));
        holes().for_each(|(_, unit)| holes_per_unit[shape.index_of(unit)] += 1);
        let (cell, unit) = holes().min_by_key(|&(_, unit)| holes_per_unit[shape.index_of(unit)])?;
        let value = plan.value_in(cell)?;
        let entry = self.spares().into_iter().find(|&entry| self.puzzle.list()[entry] == value)?;
        Some(self.hint(Move { entry, cell }, unit, &plan.score()))
    }

    fn hint(&self, step: Move, unit: Unit, outcome: &Score) -> Hint {
        let deviation = outcome.deviations[self.puzzle.shape().index_of(unit)];
        Hint { step, unit, deviation, error: outcome.error }
    }
}
