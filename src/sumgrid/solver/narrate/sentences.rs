//! Each step in a sentence that a student can follow.

use crate::number;
use crate::sumgrid::score::Score;
use crate::sumgrid::solver::event::Event;
use crate::sumgrid::solver::optimiser::Task;
use crate::sumgrid::solver::packing::Placed;
use crate::sumgrid::solver::swaps::Swap;
use crate::sumgrid::solver::sweep::Filled;
use crate::sumgrid::solver::{Method, Solver};

impl Solver {
    pub(super) fn describe_start(&self) -> String {
        let plan = match self.method {
            Method::Optimiser(_) => "The optimiser will build many new grids, and keep the best",
            Method::Annealing(_) => {
                "Annealing will try random swaps, and make fewer bad ones as it cools"
            }
            Method::HillClimbing(_) => "Hill climbing will make only swaps that lower it",
        };
        format!("The grid starts filled at random, with an error of {}. {plan}.", self.best())
    }

    pub(super) fn describe_step(&self, event: &Event) -> String {
        let best = self.best();
        match event {
            Event::Swapped { swap, is_best } => self.describe_swap(swap, *is_best),
            Event::Refused(swap) => format!(
                "Refused to swap {}: the error would rise by {}, and {}.",
                self.swap_text(swap),
                self.amount(swap.error_change),
                self.chance_text(swap)
            ),
            Event::Passed { slot, is_stuck: false } => {
                format!("No swap of {} lowers the error, so it stays.", self.cell_name(*slot))
            }
            Event::Passed { .. } => format!(
                "Stuck at an error of {best}: no single swap lowers it. Any better grid lies \
                 beyond worse ones, where hill climbing never goes."
            ),
            Event::Chosen => self.describe_choice(),
            Event::Heated => format!(
                "The best grid is heated: for a while, swaps that raise the error by about {} \
                 are made too, so that it can settle in a new way.",
                brief(self.temperature().unwrap_or(0.0))
            ),
            Event::Cooled { slots } => self.describe_cooling(slots.len()),
            Event::Bounded if self.bound() == 0.0 => {
                "Nothing in these numbers rules out a perfect grid, so the lower bound is 0.".into()
            }
            Event::Bounded => format!(
                "These numbers cannot make all units even: no grid has an error below {}.",
                brief(self.bound())
            ),
            Event::Placed(placed) => self.describe_placing(placed),
            Event::Filled(filled) => self.describe_filling(filled),
            Event::Explored { is_best: true, .. } => {
                format!("Trying every way has found a better grid, with an error of {best}.")
            }
            Event::Explored { nodes, .. } => format!(
                "Trying every way: {nodes} partly filled grids so far, each dropped as soon as it \
                 cannot beat {best}."
            ),
            Event::Compared { is_best: true, .. } => {
                format!("The new grid is the best so far, with an error of {best}, so it is kept.")
            }
            Event::Compared { error: Some(error), .. } => format!(
                "The new grid reached {}, which does not beat {best}. Back to the best grid.",
                self.amount(*error)
            ),
            Event::Compared { error: None, .. } => format!(
                "Every grid of this sweep was worse than {best} before it was full. Back to the \
                 best grid."
            ),
            Event::Finished => self.describe_outcome(),
        }
    }

    fn describe_swap(&self, swap: &Swap, is_best: bool) -> String {
        let change = self.amount(swap.error_change.abs());
        let effect = match swap.error_change {
            ..0 if is_best => {
                format!("The error falls by {change} to {}, the best yet", self.best())
            }
            ..0 => format!("The error falls by {change}"),
            0 => "The error stays the same".to_owned(),
            _ => format!("The error rises by {change}, but {}", self.chance_text(swap)),
        };
        format!("Swapped {}. {effect}.", self.swap_text(swap))
    }

    fn swap_text(&self, swap: &Swap) -> String {
        let (value_out, value_in) = (self.value_text(swap.rank_out), self.value_text(swap.rank_in));
        let other = match swap.partner {
            Some(partner) => format!("{value_in} in {}", self.cell_name(partner)),
            None => format!("the spare {value_in}"),
        };
        format!("{value_out} in {} with {other}", self.cell_name(swap.slot))
    }

    /// How often annealing accepts a rise like that of `swap`.
    fn chance_text(&self, swap: &Swap) -> String {
        let temperature = self.temperature().unwrap_or(0.0);
        let chance = libm::exp(-self.model.real(swap.error_change as f64) / temperature);
        let often = match (100.0 * chance).round() as u32 {
            0 => "hardly ever accepted".to_owned(),
            100 => "nearly always accepted".to_owned(),
            percent => format!("accepted {percent}% of the time"),
        };
        format!("at temperature {} such a rise is {often}", brief(temperature))
    }

    fn describe_choice(&self) -> String {
        let Method::Optimiser(optimiser) = &self.method else { return String::new() };
        if let Some(race) = optimiser.race() {
            let (_, place, count) = race.entrant();
            return format!(
                "The grid is emptied, to be packed for a target of {}. It is target {} of the {} \
                 still in the running.",
                brief(self.aim().unwrap_or(0.0)),
                place + 1,
                count
            );
        }
        let is_partial = matches!(&optimiser.task, Task::Sweep(sweep) if sweep.is_partial());
        let which = if is_partial { "The extreme numbers stay. The other" } else { "The free" };
        format!("{which} cells are emptied, for a sweep that tries to beat {}.", self.best())
    }

    fn describe_cooling(&self, changed: usize) -> String {
        let error = self.amount(self.current_error());
        let change = match changed {
            0 => format!("Cooling changed no cell, and the error is still {error}"),
            1 => format!("Swaps changed 1 cell, and the error is {error}"),
            _ => format!("Swaps changed {changed} cells, and the error is {error}"),
        };
        format!(
            "{change}. The temperature is down to {}: a swap that adds much more than that to \
             the error is refused.",
            brief(self.temperature().unwrap_or(0.0))
        )
    }

    fn describe_placing(&self, placed: &Placed) -> String {
        let value = self.value_text(placed.rank);
        let choice = match placed.slot {
            Some(slot) => format!("goes to {}", self.cell_name(slot)),
            None => "stays spare".to_owned(),
        };
        format!(
            "{value}, the most extreme number left, {choice}: that gives the rest the best chance \
             to meet the target.{}",
            rivals(placed.kept)
        )
    }

    fn describe_filling(&self, filled: &Filled) -> String {
        let cells = listed(filled.slots.iter().map(|&slot| self.cell_name(slot)).collect());
        let units = self.model.shape.units().enumerate();
        let full = units.filter(|(index, _)| filled.units.contains(index));
        let why = match listed(full.map(|(_, unit)| unit.to_string()).collect()) {
            units if units.is_empty() => "so that the rest is easiest to balance".to_owned(),
            units => format!("to finish {units} as near the target as it can"),
        };
        format!("The sweep fills {cells} {why}.{}", rivals(filled.kept))
    }

    fn describe_outcome(&self) -> String {
        let answer = self.answer();
        let (error, bound) = (brief(answer.error), brief(answer.bound));
        if answer.error == 0.0 {
            "Every row, column and box meets the target: the error is 0, which is optimal.".into()
        } else if !answer.optimal {
            let floor = if answer.bound > 0.0 {
                format!(", but none below {bound}")
            } else {
                String::new()
            };
            format!("Finished with an error of {error}. A better grid may exist{floor}.")
        } else if self.findings.is_exhausted {
            format!("Every other grid is ruled out, so the error of {error} is optimal.")
        } else {
            format!("The error of {error} meets the lower bound, so it is optimal.")
        }
    }

    pub(super) fn best_score(&self) -> Score {
        let placement = self.model.placement(self.findings.best.ranks.iter().copied());
        Score::of(self.puzzle.shape(), &self.puzzle.filled(&placement))
    }

    fn best(&self) -> String {
        brief(self.best_score().error)
    }

    fn amount(&self, error: i64) -> String {
        brief(self.model.real(error as f64))
    }

    fn value_text(&self, rank: u32) -> String {
        number::exact(self.puzzle.list()[self.model.entry(rank)])
    }

    fn cell_name(&self, slot: usize) -> String {
        self.model.shape.cell_name(self.model.cells[slot])
    }
}

/// Says why cells that were filled earlier may have changed too.
fn rivals(kept: usize) -> String {
    match kept {
        1 => String::new(),
        _ => format!(" The board shows the most promising of {kept} partly filled grids."),
    }
}

/// `value` to four digits, enough for a sentence.
fn brief(value: f64) -> String {
    number::exact(format!("{value:.3e}").parse().unwrap_or(value))
}

/// "a", "a and b", "a, b and c".
fn listed(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
