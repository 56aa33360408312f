//! Pairs each row with a column of its own, diagonals aside. Where that fails, some rows have
//! fewer columns between them than they need (Hall's theorem), and there is no solution.

use super::Feasibility;
use super::cover::Cover;
use super::opening::Opening;
use crate::queens::Proof;

const NONE: usize = usize::MAX;

#[derive(Clone, Debug)]
pub(super) struct Matching {
    /// The unit that each unit is paired with.
    partners: Vec<usize>,
    next_row: usize,
}

impl Matching {
    pub fn new(cover: &Cover) -> Self {
        Self { partners: vec![NONE; cover.unit_count()], next_row: 0 }
    }

    /// Pairs one more row, by a breadth-first search for an augmenting path.
    pub fn step(
        &mut self,
        cover: &Cover,
        opening: &Opening,
        work: &mut u64,
    ) -> Option<Feasibility> {
        let Some(root) = (self.next_row..cover.row_count()).find(|&row| !opening.held[row]) else {
            return Some(Feasibility::Inconclusive);
        };
        self.next_row = root + 1;
        let mut rows = vec![root];
        let mut reached_from = vec![NONE; cover.unit_count()];
        let mut visited = 0;
        while let Some(&row) = rows.get(visited) {
            visited += 1;
            let first = opening.open.partition_point(|&square| cover.lines(square)[0] < row);
            for &square in &opening.open[first..][..opening.counts[row] as usize] {
                let column = cover.lines(square)[1];
                *work += 1;
                if reached_from[column] == NONE {
                    reached_from[column] = row;
                    if self.partners[column] == NONE {
                        self.augment(column, &reached_from);
                        return None;
                    }
                    rows.push(self.partners[column]);
                }
            }
        }
        Some(Feasibility::Impossible(Proof::Confined { rows: rows.len() as u32 }))
    }

    fn augment(&mut self, mut column: usize, reached_from: &[usize]) {
        while column != NONE {
            let row = reached_from[column];
            self.partners[column] = row;
            column = std::mem::replace(&mut self.partners[row], column);
        }
    }
}
