//! Plain hill climbing: only swaps that lower the error, until there is none.

use super::Event;
use super::model::{Arrangement, Model};
use super::swaps::Swapper;

#[derive(Clone, Debug)]
pub struct Climber {
    pub grid: Swapper,
    /// The slot to try next.
    slot: usize,
    /// How many slots in a row had no swap that helps.
    passed: usize,
}

impl Climber {
    pub fn new(model: &Model, start: Arrangement) -> Self {
        Self { grid: Swapper::new(model, start), slot: 0, passed: 0 }
    }

    /// Whether no single swap lowers the error.
    pub fn is_stuck(&self) -> bool {
        self.passed == self.grid.current.ranks.len()
    }

    /// Makes the best swap of the next slot, if it helps. It weighs one swap for each value.
    pub fn step(&mut self, model: &Model) -> Event {
        let slot = self.slot;
        self.slot = (slot + 1) % model.slot_count();
        let swaps = (0..model.values.len() as u32).map(|rank| self.grid.weigh(model, slot, rank));
        match swaps.min_by_key(|swap| swap.error_change).filter(|swap| swap.error_change < 0) {
            Some(swap) => {
                self.grid.apply(model, swap);
                self.passed = 0;
                Event::Swapped { swap, is_best: true }
            }
            None => {
                self.passed += 1;
                Event::Passed { slot, is_stuck: self.is_stuck() }
            }
        }
    }
}
