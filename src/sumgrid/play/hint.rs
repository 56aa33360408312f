//! A move worth making, and why.

use super::{Move, Position, written};
use crate::grid::Unit;
use crate::sumgrid::logic::{Deduction, MOST_WAYS, Need, WholeGrid};
use crate::sumgrid::{Settings, Solver};
use serde::Serialize;

/// A move and the reasons for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "SumgridHint"))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    #[serde(rename = "move")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SumgridMove"))]
    pub step: Move,
    /// The move in words.
    pub title: String,
    pub reason: String,
    /// The cells that the move changes.
    pub cells: Vec<usize>,
    /// The units that the reason names, counted through the rows, the columns and the boxes.
    pub units: Vec<usize>,
    /// Whether it undoes a mistake.
    pub is_correction: bool,
}

impl Position {
    /// The hint that needs no search: a deduction, the next number of `plan`, or the best swap.
    ///
    /// `plan` is a full grid, and is followed if it keeps the placed numbers. There is no hint for
    /// holes without such a plan, nor for a full grid that no single swap improves, even unlocked.
    pub fn hint(&self, plan: Option<&Position>) -> Option<Hint> {
        match self.deduced_solution() {
            Some(solution) => self.correction(&solution).or_else(|| self.deduction_hint()),
            None if self.is_full() => self.swap_hint().or_else(|| self.unlock_hint()),
            None => self.plan_hint(plan?),
        }
    }

    /// The puzzle's one grid with an error of 0, where reasoning alone finds it.
    pub fn deduced_solution(&self) -> Option<Position> {
        let steps = WholeGrid::start(&self.puzzle)?.solve()?;
        let start = Position::start(self.puzzle.clone());
        steps.iter().try_fold(start, |position, step| position.after(move_of(step)).ok())
    }

    /// The search for a plan, which keeps the placed numbers where they are.
    pub fn planner(&self) -> Solver {
        let filled = |&cell: &usize| self.placement[cell].is_some();
        let locked = self.puzzle.empty_cells().filter(filled).collect();
        let start = Some(self.placement.clone());
        Solver::new(&self.puzzle, &Settings { start, locked, ..Settings::default() })
    }

    /// The next number of the plan that `planner` has found.
    pub fn planned_hint(&self, planner: &Solver) -> Option<Hint> {
        self.plan_hint(&Position { placement: planner.answer().placement, ..self.clone() })
    }

    fn deduction_hint(&self) -> Option<Hint> {
        let deduction = WholeGrid::of(&self.puzzle, &self.placement)?.next_step()?;
        let Deduction { cell, value, need, crossing } = &deduction;
        let name = self.puzzle.shape().cell_name(*cell);
        let value = written(*value as f64);
        let reason = match crossing {
            None if need.holes.len() == 1 => {
                format!(
                    "{} needs {value} more, and {name} is its last empty cell.",
                    capitalised(need.unit)
                )
            }
            None => format!("{}.", ways_of(need)),
            Some(other) if other.ways.len() <= MOST_WAYS => {
                format!("{}. {}. Only {value} is in both.", ways_of(need), ways_of(other))
            }
            Some(other) => format!(
                "{}. Of these numbers, only {value} lets {} make its {}.",
                ways_of(need),
                other.unit,
                amount_of(other)
            ),
        };
        let units: Vec<_> = [need].into_iter().chain(crossing).map(|need| need.unit).collect();
        Some(self.hint_for(move_of(&deduction), reason, &units))
    }

    /// The way out of a mistake, in a puzzle with one solution.
    fn correction(&self, solution: &Position) -> Option<Hint> {
        let shape = self.puzzle.shape();
        let score = self.score();
        let is_wrong = |&cell: &usize| !self.agrees_in(cell, solution);
        let wrong: Vec<usize> = self.puzzle.empty_cells().filter(is_wrong).collect();
        // A finished unit with another sum than the target shows the mistake.
        let shows_mistake = |&unit: &Unit| {
            score.deviations[shape.index_of(unit)] != 0.0
                && !self.holes().any(|cell| shape.units_of(cell).contains(&unit))
        };
        let evidence = |cell| shape.units_of(cell).into_iter().find(shows_mistake);
        let &cell = wrong.iter().max_by_key(|&&cell| evidence(cell).is_some())?;
        let unit = evidence(cell);
        let name = shape.cell_name(cell);
        let value = self.value_in(cell)?;
        let sum = unit.map_or(String::new(), |unit| {
            let sum = written(score.sums[shape.index_of(unit)]);
            let target = written(score.target);
            format!("{} adds up to {sum}, not {target}. ", capitalised(unit))
        });
        let is_locked = self.locked.contains(&cell);
        let lock = if is_locked { " Your lock on it stands in the way." } else { "" };
        let reason =
            format!("{sum}With {} in {name}, the sums cannot all be equal.{lock}", written(value));
        let is_its_place =
            |&&to: &&usize| solution.value_in(to) == Some(value) && !self.locked.contains(&to);
        let step = match wrong.iter().find(is_its_place) {
            _ if is_locked => Move::ToggleLock { cell },
            Some(&to) if self.is_full() => Move::Swap { from: cell, to },
            _ => Move::TakeBack { cell },
        };
        Some(Hint { is_correction: true, ..self.hint_for(step, reason, unit.as_slice()) })
    }

    /// The best single swap in a full grid, with the unit that gains most by it.
    fn swap_hint(&self) -> Option<Hint> {
        let shape = self.puzzle.shape();
        let step = self.best_swap()?;
        let before = self.score();
        let after = self.after(step).ok()?.score();
        let deviations =
            |unit| [&before, &after].map(|score| score.deviations[shape.index_of(unit)]);
        let gain = |&unit: &Unit| deviations(unit)[0].abs() - deviations(unit)[1].abs();
        let unit = shape.units().max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
        let [from, to] = deviations(unit).map(signed);
        let limit = if self.locked.is_empty() { "" } else { " that keeps your locks" };
        let reason = format!(
            "This is the best single swap{limit}: {unit} goes from {from} to {to}, and the error falls to {}.",
            rounded(after.error, 4)
        );
        Some(self.hint_for(step, reason, &[unit]))
    }

    /// The lock to lift, when only swaps that move a locked number would help.
    fn unlock_hint(&self) -> Option<Hint> {
        let unlocked = Position { locked: Vec::new(), ..self.clone() };
        let swap = unlocked.swap_hint()?;
        let &cell = swap.cells.iter().find(|cell| self.locked.contains(cell))?;
        let reason = format!(
            "Your locks stand in the way. No swap that keeps them helps, but one that moves {} \
             lowers the error to {}.",
            self.puzzle.shape().cell_name(cell),
            rounded(unlocked.after(swap.step).ok()?.score().error, 4)
        );
        Some(self.hint_for(Move::ToggleLock { cell }, reason, &[]))
    }

    /// The next number of `plan`, for the unit that is nearest to being complete.
    fn plan_hint(&self, plan: &Position) -> Option<Hint> {
        let shape = self.puzzle.shape();
        if plan.puzzle != self.puzzle
            || !self.puzzle.empty_cells().all(|cell| self.agrees_in(cell, plan))
        {
            return None;
        }
        let mut holes_per_unit = vec![0; 3 * shape.side()];
        let holes = || self.holes().flat_map(|cell| shape.units_of(cell).map(|unit| (cell, unit)));
        holes().for_each(|(_, unit)| holes_per_unit[shape.index_of(unit)] += 1);
        let (cell, unit) = holes().min_by_key(|&(_, unit)| holes_per_unit[shape.index_of(unit)])?;
        let planned = plan.score();
        let distance = match planned.deviations[shape.index_of(unit)] {
            0.0 => "on target".to_owned(),
            deviation => format!("off by {}", rounded(deviation.abs(), 3)),
        };
        let reason = format!(
            "From there the solver can finish with an error of {}, and {unit} {distance}.",
            rounded(planned.error, 4)
        );
        Some(self.hint_for(Move::Put { value: plan.value_in(cell)?, cell }, reason, &[unit]))
    }

    fn hint_for(&self, step: Move, reason: String, units: &[Unit]) -> Hint {
        let cells = match step {
            Move::Put { cell, .. } | Move::TakeBack { cell } | Move::ToggleLock { cell } => {
                vec![cell]
            }
            Move::Swap { from, to } => vec![from, to],
            Move::Fill { .. } | Move::Clear => Vec::new(),
        };
        let units = units.iter().map(|&unit| self.puzzle.shape().index_of(unit)).collect();
        Hint { step, title: self.describe(step), reason, cells, units, is_correction: false }
    }
}

fn move_of(deduction: &Deduction) -> Move {
    Move::Put { value: deduction.value as f64, cell: deduction.cell }
}

/// "Row 2 needs 31 from 2 cells: 12+19 or 14+17".
fn ways_of(need: &Need) -> String {
    let sum = |way: &Vec<i64>| {
        way.iter().map(|&value| written(value as f64)).collect::<Vec<_>>().join("+")
    };
    let ways: Vec<_> = need.ways.iter().map(sum).collect();
    format!("{} needs {}: {}", capitalised(need.unit), amount_of(need), ways.join(" or "))
}

fn amount_of(need: &Need) -> String {
    format!("{} from {} cells", written(need.amount as f64), need.holes.len())
}

fn capitalised(unit: Unit) -> String {
    let name = unit.to_string();
    name[..1].to_uppercase() + &name[1..]
}

fn rounded(value: f64, digits: usize) -> String {
    written(format!("{value:.*e}", digits - 1).parse().unwrap_or(value))
}

fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, rounded(value, 3))
}
