//! What a watcher is shown of a solver: its steps, in words and figures.

use super::anneal::Swap;
use super::beam::Filled;
use super::{Method, Solver};
use crate::number;
use crate::search::Narrated;
use crate::sumgrid::score::Score;

/// One step of a [`Solver`]. Only the solver that reported it can make sense of its fields.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Plain annealing made a swap.
    Swapped(Swap),
    /// A stretch of the optimiser's annealing changed these slots.
    Cooled {
        slots: Vec<usize>,
        temperature: f64,
    },
    Bounded,
    Filled(Filled),
    /// A sweep ended.
    Swept {
        improved: bool,
    },
    /// The exact search found a better grid, or took a break.
    Explored {
        nodes: u64,
        improved: bool,
    },
    Finished,
}

impl Solver {
    /// The name of the stage under way.
    pub fn stage(&self) -> &'static str {
        match &self.method {
            _ if self.is_finished => "Finished",
            Method::Optimiser(optimiser) => optimiser.stage(),
            Method::Annealing(_) => "Annealing",
        }
    }

    /// The cells that `event`, the latest step, is about.
    pub fn moved(&self, event: &Event) -> Vec<usize> {
        let cells = |slots: &[usize]| slots.iter().map(|&slot| self.model.cells[slot]).collect();
        match event {
            Event::Swapped(Swap { slot, partner: Some(partner), .. }) => cells(&[*slot, *partner]),
            Event::Swapped(swap) => cells(&[swap.slot]),
            Event::Cooled { slots, .. } | Event::Filled(Filled { slots, .. }) => cells(slots),
            _ => Vec::new(),
        }
    }

    fn score_of(&self, ranks: &[u32]) -> Score {
        Score::of(self.puzzle.shape(), &self.puzzle.filled(&self.model.placement(ranks)))
    }

    fn cell_name(&self, slot: usize) -> String {
        self.model.shape.cell_name(self.model.cells[slot])
    }

    fn describe_swap(&self, swap: Swap) -> String {
        let value = |rank| number::exact(self.puzzle.list()[self.model.entry(rank)]);
        let (cell, value_out) = (self.cell_name(swap.slot), value(swap.rank_out));
        let value_in = value(self.current_ranks()[swap.slot]);
        let other = match swap.partner {
            Some(partner) => format!("{value_in} in {}", self.cell_name(partner)),
            None => format!("the spare {value_in}"),
        };
        let change = brief(self.model.real(swap.error_change.abs() as f64));
        let effect = match swap.error_change {
            ..0 => format!("which lowers the error by {change}"),
            0 => "which leaves the error as it was".to_owned(),
            _ => format!(
                "although the error rises by {change}: heat lets the search out of dead ends"
            ),
        };
        format!("Swapped {value_out} in {cell} with {other}, {effect}.")
    }

    fn describe_filling(&self, filled: &Filled) -> String {
        let cells = listed(filled.slots.iter().map(|&slot| self.cell_name(slot)).collect());
        let units =
            self.model.shape.units().enumerate().filter(|(index, _)| filled.units.contains(index));
        let why = if filled.units.is_empty() {
            "with the number that leaves the rest easiest to balance".to_owned()
        } else {
            format!(
                "to bring {} close to the target",
                listed(units.map(|(_, unit)| unit.to_string()).collect())
            )
        };
        match filled.kept {
            1 => format!("Filled {cells} {why}. Only this way is still in the running."),
            kept => format!(
                "Filled {cells} {why}. This is the most promising of {kept} grids kept in the running."
            ),
        }
    }

    fn describe_outcome(&self) -> String {
        let answer = self.answer();
        let (error, bound) = (brief(answer.error), brief(answer.bound));
        if answer.error == 0.0 {
            "Every row, column and box meets the target: the error is 0, which is optimal."
                .to_owned()
        } else if !answer.optimal {
            format!(
                "Finished with an error of {error}. A better grid may exist, but none below {bound}."
            )
        } else if self.findings.is_exhausted {
            format!("Every other arrangement is ruled out, so the error of {error} is optimal.")
        } else {
            format!("The error of {error} meets the lower bound, so it is optimal.")
        }
    }
}

impl Narrated for Solver {
    // A sweep holds a few hundred kilobytes.
    const MAX_CHECKPOINTS: usize = 48;

    fn describe(&self, event: Option<&Event>) -> String {
        let best = || brief(self.score_of(&self.findings.best.ranks).error);
        let Some(event) = event else {
            let plan = match self.method {
                Method::Optimiser(_) => {
                    "The optimiser will swap close values, then level one unit after another"
                }
                Method::Annealing(_) => {
                    "Annealing will try random swaps, taking fewer bad ones as it cools"
                }
            };
            return format!("The grid starts full, with an error of {}. {plan}.", best());
        };
        match event {
            Event::Swapped(swap) => self.describe_swap(*swap),
            Event::Cooled { slots, temperature } => format!(
                "Swaps of close values changed {} of the cells, and the error is {}. One that costs about {} can still pass.",
                slots.len(),
                brief(self.score_of(&self.current_ranks()).error),
                brief(self.model.real(*temperature)),
            ),
            Event::Bounded if self.bound() == 0.0 => {
                "Looked for a reason why the units cannot all be even, and found none: the bound is 0.".to_owned()
            }
            Event::Bounded => format!(
                "These numbers cannot make all units even: no arrangement has an error below {}.",
                brief(self.bound())
            ),
            Event::Filled(filled) => self.describe_filling(filled),
            Event::Swept { improved: true } => format!("The sweep rebuilt the grid with an error of {}, the best so far.", best()),
            Event::Swept { .. } => format!("No grid of this sweep could beat {}, so the best one stays.", best()),
            Event::Explored { improved: true, .. } => format!("The exhaustive search found a better grid, with an error of {}.", best()),
            Event::Explored { nodes, .. } => format!(
                "The exhaustive search has tried {nodes} partial grids, dropping each that cannot beat {}.",
                best()
            ),
            Event::Finished => self.describe_outcome(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        let mut counters = self.chart();
        match &self.method {
            Method::Optimiser(optimiser) => counters.push(("Sweeps", optimiser.sweeps().into())),
            Method::Annealing(annealer) => counters.extend([
                ("Temperature", self.model.real(annealer.temperature)),
                ("Swaps made", annealer.swaps as f64),
            ]),
        }
        counters
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        let real = |error: i64| self.model.real(error as f64);
        let best = real(self.findings.best.error);
        let is_met = self.is_bound_met() && self.model.is_complete;
        vec![
            ("Current error", real(self.model.arrangement(self.current_ranks()).error)),
            ("Best error", best),
            ("Bound", if is_met { best } else { self.bound() }),
        ]
    }

    fn work_unit(&self) -> &'static str {
        "moves weighed"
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
