//! Changing the puzzle under a position, which keeps as much as it can.

use super::Position;
use crate::sumgrid::{Invalid, Placement, Puzzle, rows_of};

impl Position {
    /// Makes `value` the given of `cells`; 0 empties them. Where the list would then be too short,
    /// emptied givens join it.
    pub fn with_given(&self, cells: &[usize], value: f64) -> Result<Self, Invalid> {
        let mut givens = self.puzzle.givens().to_vec();
        let mut list = self.puzzle.list().to_vec();
        let mut placement = self.placement.clone();
        let mut removed = Vec::new();
        for &cell in cells.iter().filter(|&&cell| cell < self.placement.len()) {
            let old = std::mem::replace(&mut givens[cell], value);
            removed.extend(Some(old).filter(|&old| old != 0.0));
            placement[cell] = placement[cell].filter(|_| value == 0.0);
        }
        let empty = givens.iter().filter(|&&given| given == 0.0).count();
        list.extend(removed.into_iter().take(empty.saturating_sub(list.len())));
        self.rebuilt(&givens, list, placement)
    }

    /// Replaces the list. A placed number stays for as long as the new list has its value, and
    /// locked ones have the first claim.
    pub fn with_list(&self, list: Vec<f64>) -> Result<Self, Invalid> {
        let mut placement = vec![None; self.placement.len()];
        let mut is_taken = vec![false; list.len()];
        let unlocked = (0..placement.len()).filter(|cell| !self.locked.contains(cell));
        for cell in self.locked.iter().copied().chain(unlocked) {
            let (Some(value), None) = (self.value_in(cell), placement[cell]) else { continue };
            placement[cell] =
                (0..list.len()).find(|&entry| list[entry] == value && !is_taken[entry]);
            if let Some(entry) = placement[cell] {
                is_taken[entry] = true;
            }
        }
        self.rebuilt(self.puzzle.givens(), list, placement)
    }

    fn rebuilt(
        &self,
        givens: &[f64],
        list: Vec<f64>,
        placement: Placement,
    ) -> Result<Self, Invalid> {
        let locked =
            self.locked.iter().copied().filter(|&cell| placement[cell].is_some()).collect();
        Ok(Self { puzzle: Puzzle::new(&rows_of(givens), list)?, placement, locked })
    }
}
