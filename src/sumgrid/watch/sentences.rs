//! Each step in words.

use crate::number::{self, brief};
use crate::sumgrid::solver::exact::{Action, Step};
use crate::sumgrid::solver::optimiser::Phase;
use crate::sumgrid::solver::packing::Placed;
use crate::sumgrid::solver::swaps::Swap;
use crate::sumgrid::solver::sweep::Filled;
use crate::sumgrid::solver::{Event, Method, Solver};
use crate::text::counted;

impl Solver {
    pub(super) fn describe_start(&self) -> String {
        let plan = match self.method {
            Method::Optimiser(_) => {
                "The optimiser will improve it by swaps, then try to build a better one"
            }
            Method::Annealing(_) => {
                "Annealing will try random swaps, and make fewer bad ones as it cools"
            }
            Method::HillClimbing(_) => "Hill climbing will make only swaps that lower it",
        };
        format!(
            "Filled at random, the sums miss the target by {} in all: that is the error. {plan}.",
            self.best()
        )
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
            Event::Passed { slot, .. } => format!(
                "No swap of {} lowers the error. Every cell has now been tried in vain, so this \
                 grid is a local minimum.",
                self.cell_name(*slot)
            ),
            Event::Chosen => self.describe_choice(),
            Event::Heated => format!(
                "The best grid is heated: for a while, swaps that raise the error by about {} \
                 are made too, so that it can settle in a new way.",
                brief(self.temperature().unwrap_or(0.0))
            ),
            Event::Cooled { slots } => format!(
                "Eight copies swap close numbers, the coldest now at temperature {}. The board \
                 shows the best copy: {} changed, and the error is {}.",
                brief(self.temperature().unwrap_or(0.0)),
                counted(slots.len(), "cell"),
                self.amount(self.current_error())
            ),
            Event::Bounded if self.bound() == 0.0 => {
                "Nothing in these numbers rules out a perfect grid, so the lower bound is 0.".into()
            }
            Event::Bounded => format!(
                "These numbers cannot make all sums equal. No grid has an error below {}: that is \
                 the lower bound.",
                brief(self.bound())
            ),
            Event::Rounded { .. } => format!(
                "The bound came from an easier puzzle, in which a cell may hold a blend of \
                 numbers. Its answer, rounded, is this new grid, with an error of {}.",
                self.amount(self.current_error())
            ),
            Event::Placed(placed) => self.describe_placing(placed),
            Event::Filled(filled) => self.describe_filling(filled),
            Event::Explored(step) => self.describe_exploring(step),
            Event::Paused => format!(
                "Trying every way pauses after {} guesses, so that the quicker methods get a turn.",
                self.exact_counts().0
            ),
            Event::Compared { is_best: true, .. } => {
                format!("The new grid is the best so far, with an error of {best}, so it is kept.")
            }
            Event::Compared { error: Some(error), .. } => format!(
                "The new grid reached {}, which does not beat {best}. Back to the best grid.",
                self.amount(*error)
            ),
            Event::Compared { error: None, .. } => format!(
                "The sweep gives up: none of its partly filled grids can still beat {best}. Back \
                 to the best grid."
            ),
            Event::Finished if matches!(&self.method, Method::Optimiser(it) if it.iterations == 0) =>
            {
                let ending = self.describe_ending();
                format!("{ending} Swaps were enough; only harder grids need the other methods.")
            }
            Event::Finished => self.describe_ending(),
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
        let value_out = self.value_text(swap.rank_out);
        let value_in = self.value_text(swap.rank_in);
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
        if self.is_in_exact_search() {
            let how = if self.exact_counts().0 == 0 {
                "Few cells are free, so the optimiser now tries every way"
            } else {
                "From where it paused, the optimiser goes on trying every way"
            };
            return format!("{how} to fill the grid that could beat {}.", self.best());
        }
        if let Some(temperature) = self.temperature() {
            return format!(
                "Eight copies of the best grid are heated, to temperatures from {} up, so that \
                 they can settle in a new way. Better copies tend to get the lower ones.",
                brief(temperature)
            );
        }
        if let Some(tournament) = &optimiser.tournament {
            let (_, place, count) = tournament.entrant();
            return format!(
                "The target depends on which numbers are used, so the optimiser tries several. \
                 The grid is emptied to aim for {}, number {} of {}.",
                brief(self.aim().unwrap_or(0.0)),
                place + 1,
                count
            );
        }
        let is_partial = matches!(&optimiser.phase, Phase::Sweep(sweep) if sweep.is_partial());
        let which = if is_partial { "The extreme numbers stay. The other" } else { "The free" };
        format!(
            "{which} cells are emptied. A sweep will refill them one row, column or box at a \
             time, and try to beat {}.",
            self.best()
        )
    }

    fn describe_exploring(&self, &Step { slot, rank, action }: &Step) -> String {
        let guess = format!("{} in {}", self.value_text(rank), self.cell_name(slot));
        let best = self.best();
        match action {
            Action::Placed => format!("The search guesses {guess}, the next number to try there."),
            Action::Pruned => format!(
                "Dead end: with {guess}, the numbers that are left cannot bring the error below \
                 {best}."
            ),
            Action::Filled { is_best: true } => {
                format!("The grid is full, and its error of {best} is the best so far.")
            }
            Action::Filled { .. } => format!(
                "Dead end: the grid is full, but its error of {} does not beat {best}.",
                self.amount(self.current_error())
            ),
            Action::TakenBack => {
                format!("Nothing is left to try with {guess}, so it is taken back.")
            }
        }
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
            beam_note(placed.kept)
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
        format!("The sweep fills {cells} {why}.{}", beam_note(filled.kept))
    }

    fn describe_ending(&self) -> String {
        let answer = self.answer();
        let error = brief(answer.error);
        let bound = brief(answer.bound);
        if answer.error == 0.0 {
            "Every row, column and box meets the target: the error is 0, which is optimal.".into()
        } else if !answer.optimal {
            let floor = if answer.bound > 0.0 {
                format!(", but none below {bound}")
            } else {
                String::new()
            };
            let why = if self.is_stuck() {
                "Stuck: no single swap lowers the error, and hill climbing never goes uphill"
            } else {
                "The budget of work is spent"
            };
            format!("{why}. It ends on an error of {error}. A better grid may exist{floor}.")
        } else if self.findings.is_exhausted {
            format!("Every other grid is ruled out, so the error of {error} is optimal.")
        } else {
            format!("The error of {error} meets the lower bound, so it is optimal.")
        }
    }

    fn best(&self) -> String {
        brief(self.best_score().error)
    }

    fn amount(&self, error: i64) -> String {
        brief(self.model.real(error as f64))
    }

    fn value_text(&self, rank: u32) -> String {
        number::exact(self.value(rank))
    }

    pub(super) fn value(&self, rank: u32) -> f64 {
        self.puzzle.list()[self.model.entry(rank)]
    }

    pub(super) fn cell_name(&self, slot: usize) -> String {
        self.model.shape.cell_name(self.model.cells[slot])
    }
}

/// Says why cells that were filled earlier may have changed too.
fn beam_note(kept: usize) -> String {
    match kept {
        1 => String::new(),
        _ => format!(" The board shows the most promising of {kept} partly filled grids."),
    }
}

/// "a", "a and b", "a, b and c".
fn listed(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
