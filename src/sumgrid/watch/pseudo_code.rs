//! Each strategy's pseudo-code, and the line that each step runs.

use crate::sumgrid::solver::exact::Action;
use crate::sumgrid::solver::optimiser::Phase;
use crate::sumgrid::solver::swaps::Swap;
use crate::sumgrid::solver::{Event, Method, Solver};

const OPTIMISER: &[&str] = &[
    "fill the grid at random, and cool it briefly",
    "find a lower bound, and round it to a new grid",
    "repeat: make a new grid in one of four ways",
    "    pack: place the numbers, extreme ones first",
    "    sweep: fill rows, columns and boxes one by one",
    "    reheat: shake up the best grid",
    "    if few cells are free: try every way",
    "  then cool 8 copies, swapping close numbers",
    "  and keep the best if it is the best so far",
    "stop at the bound, or when the work is spent",
];

const EXACT: &[&str] = &[
    "try every way; for as long as this turn lasts:",
    "  guess: put an untried number in the next cell",
    "  if no way on can beat the best grid: dead end",
    "  if the grid is full: keep it if it is the best",
    "  take back a guess that has nothing left to try",
    "stop at the bound, or when guesses or work run out",
];

const ANNEALING: &[&str] = &[
    "fill at random; then, cooling, weigh random swaps:",
    "  if it gives the best grid yet: make it, save it",
    "  else if it lowers the error: make it",
    "  else if the error stays the same: make it",
    "  else, by chance exp(−rise / temperature): make it",
    "  else: refuse it",
    "  if it is cold: reheat the saved grid, cool slower",
    "return the saved grid",
];

const HILL_CLIMBING: &[&str] = &[
    "fill at random; then take each cell in turn:",
    "  if its best swap lowers the error: make it",
    "  else: leave the cell as it is",
    "  if no cell has such a swap: stuck",
    "return the grid",
];

impl Solver {
    pub(super) fn is_in_exact_search(&self) -> bool {
        matches!(&self.method, Method::Optimiser(it) if matches!(it.phase, Phase::Prove(_)))
    }

    pub(super) fn code(&self) -> &'static [&'static str] {
        match &self.method {
            Method::Optimiser(_) if self.is_in_exact_search() => EXACT,
            Method::Optimiser(_) => OPTIMISER,
            Method::Annealing(_) => ANNEALING,
            Method::HillClimbing(_) => HILL_CLIMBING,
        }
    }

    pub(super) fn line_of(&self, event: &Event) -> usize {
        let is_first = matches!(&self.method, Method::Optimiser(it) if it.iterations == 0);
        match event {
            Event::Finished => self.code().len() - 1,
            Event::Cooled { .. } if is_first => 0,
            Event::Chosen if self.is_in_exact_search() => 0,
            Event::Chosen if self.temperature().is_some() => 5,
            Event::Chosen => 2,
            Event::Bounded | Event::Rounded { .. } => 1,
            Event::Placed(_) => 3,
            Event::Filled(_) => 4,
            Event::Heated | Event::Paused => 6,
            Event::Cooled { .. } => 7,
            Event::Compared { .. } => 8,
            Event::Explored(step) => match step.action {
                Action::Placed => 1,
                Action::Pruned => 2,
                Action::Filled { .. } => 3,
                Action::TakenBack => 4,
            },
            Event::Swapped { is_best: true, .. } => 1,
            Event::Swapped { swap: Swap { error_change: ..0, .. }, .. } => 2,
            Event::Swapped { swap: Swap { error_change: 0, .. }, .. } => 3,
            Event::Swapped { .. } => 4,
            Event::Refused(_) => 5,
            Event::Passed { is_stuck, .. } => 2 + usize::from(*is_stuck),
        }
    }
}
