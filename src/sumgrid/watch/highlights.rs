//! What the board shows at each step: its stage, its target and the cells that it marks.

use crate::sumgrid::score::Score;
use crate::sumgrid::solver::exact::{Action, Step};
use crate::sumgrid::solver::optimiser::Phase;
use crate::sumgrid::solver::swaps::Swap;
use crate::sumgrid::solver::{Event, Method, Solver};

impl Solver {
    /// The name of the stage under way.
    pub fn stage(&self) -> &'static str {
        match &self.method {
            _ if self.is_finished => "Finished",
            Method::Annealing(_) => "Annealing",
            Method::HillClimbing(_) => "Hill climbing",
            Method::Optimiser(optimiser) => match optimiser.phase {
                Phase::Idle => "The best grid so far",
                Phase::Bound(_) => "Finding a bound",
                Phase::Pack(_) => "Packing, extreme numbers first",
                Phase::Sweep(_) => "Sweeping",
                Phase::Temper(_) => "Swapping close numbers",
                Phase::Prove(_) => "Trying every way",
            },
        }
    }

    /// The target that a packing or a sweep aims for. The exact search has none, and shows the best
    /// grid's.
    pub fn aim(&self) -> Option<f64> {
        let Method::Optimiser(optimiser) = &self.method else { return None };
        let total = match &optimiser.phase {
            _ if self.is_finished => return None,
            Phase::Pack(_) => optimiser.tournament.as_ref()?.entrant().0,
            Phase::Sweep(sweep) => sweep.total()?,
            Phase::Prove(_) => return Some(self.best_score().target),
            _ => return None,
        };
        // The model's totals are offset by the smallest number, so go by the difference from the
        // best grid's.
        let rise = total - self.model.total(&self.findings.best.ranks);
        Some(self.best_score().target + self.model.real(rise as f64))
    }

    /// The cells that `event`, the latest step, changed.
    pub fn moved(&self, event: &Event) -> Vec<usize> {
        match event {
            Event::Swapped { swap, .. } => self.cells_of_swap(swap),
            Event::Cooled { slots } | Event::Rounded { slots } => self.cells_of(slots),
            Event::Filled(filled) => self.cells_of(&filled.slots),
            Event::Placed(placed) => self.cells_of(placed.slot.as_slice()),
            Event::Explored(Step { slot, action: Action::Placed | Action::TakenBack, .. }) => {
                self.cells_of(&[*slot])
            }
            _ => Vec::new(),
        }
    }

    /// The cells that `event` thought of changing, and left as they were.
    pub fn refused(&self, event: &Event) -> Vec<usize> {
        match event {
            Event::Refused(swap) => self.cells_of_swap(swap),
            Event::Passed { slot, .. }
            | Event::Explored(Step { slot, action: Action::Pruned, .. }) => self.cells_of(&[*slot]),
            _ => Vec::new(),
        }
    }

    fn cells_of(&self, slots: &[usize]) -> Vec<usize> {
        slots.iter().map(|&slot| self.model.cells[slot]).collect()
    }

    fn cells_of_swap(&self, swap: &Swap) -> Vec<usize> {
        self.cells_of(&[&[swap.slot], swap.partner.as_slice()].concat())
    }

    pub(super) fn best_score(&self) -> Score {
        let placement = self.model.placement(self.findings.best.ranks.iter().copied());
        Score::of(self.puzzle.shape(), &self.puzzle.filled(&placement))
    }

    /// The error of the grid on show. One with empty cells has none, so the best grid's stands in.
    pub(super) fn current_error(&self) -> i64 {
        let ranks: Option<Vec<u32>> = self.current_ranks().into_iter().collect();
        ranks.map_or(self.findings.best.error, |ranks| self.model.arrangement(ranks).error)
    }
}
