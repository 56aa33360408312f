//! The puzzle as the searches see it: free cells, sorted integer values, and exact errors.
//!
//! A deviation here is `side` × the unit's sum − the grid's total, which keeps it whole. Errors
//! are in the same measure.

use super::scale::{Scale, extremes};
use crate::grid::Shape;
use crate::sumgrid::puzzle::{Placement, Puzzle};

/// An entry is left out if its distance from the others is over this many times their range, since
/// they would lose too much precision on a common scale.
const FAR: f64 = (1 << 20) as f64;

#[derive(Debug)]
pub struct Model {
    pub shape: Shape,
    /// The grid's cells that the search fills. Elsewhere, a "slot" is an index into this.
    pub cells: Vec<usize>,
    /// The row, column and box of each slot, as places in [`Shape::units`].
    pub units: Vec<[usize; 3]>,
    /// The values on offer, ascending. Elsewhere, a "rank" is an index into this.
    pub values: Vec<i64>,
    /// Each unit's sum of givens and locked entries.
    pub fixed_sums: Vec<i64>,
    /// The first rank of each run of equal values, and last the number of values.
    pub run_starts: Vec<u32>,
    /// The run of each rank.
    pub runs: Vec<u32>,
    pub scale: Scale,
    /// Whether the entries left out as too far away are sure to be of no use.
    pub is_complete: bool,
    entries: Vec<usize>,
    locked: Placement,
}

/// A rank for every slot.
#[derive(Clone, Debug)]
pub struct Arrangement {
    pub ranks: Vec<u32>,
    pub error: i64,
}

impl Arrangement {
    /// Becomes `other` if that has a smaller error, and says whether it did.
    #[inline(always)]
    pub fn keep_if_better(&mut self, other: &Arrangement) -> bool {
        let is_better = other.error < self.error;
        if is_better {
            self.ranks.copy_from_slice(&other.ranks);
            self.error = other.error;
        }
        is_better
    }
}

impl Model {
    /// `locked` holds the entries that stay where they are.
    pub fn new(puzzle: &Puzzle, locked: Placement) -> Self {
        let shape = puzzle.shape();
        let list = puzzle.list();
        let is_free = |&cell: &usize| puzzle.givens()[cell] == 0.0 && locked[cell].is_none();
        let (cells, fixed_cells): (Vec<_>, Vec<_>) = (0..shape.cell_count()).partition(is_free);
        let grid = puzzle.filled(&locked);
        let mut numbers: Vec<f64> = fixed_cells.iter().map(|&cell| grid[cell]).collect();

        let mut is_locked = vec![false; list.len()];
        locked.iter().flatten().for_each(|&entry| is_locked[entry] = true);
        let mut entries: Vec<usize> = (0..list.len()).filter(|&entry| !is_locked[entry]).collect();
        entries.sort_by(|&a, &b| list[a].total_cmp(&list[b]));
        let sorted: Vec<f64> = entries.iter().map(|&entry| list[entry]).collect();
        let (near, is_complete) = within_reach(&sorted, &numbers, cells.len(), shape.side());
        numbers.extend(&sorted[near.clone()]);

        // No error exceeds 6 × side³ × the largest value.
        let bits = (61 - (6 * shape.side().pow(3)).ilog2() as i32).min(52);
        let (scale, mut fixed_values) = Scale::fit(&numbers, bits);
        let values = fixed_values.split_off(fixed_cells.len());
        let units_of = |&cell: &usize| shape.units_of(cell).map(|unit| shape.index_of(unit));
        let mut fixed_sums = vec![0; 3 * shape.side()];
        for (cell, value) in fixed_cells.iter().zip(fixed_values) {
            units_of(cell).into_iter().for_each(|unit| fixed_sums[unit] += value);
        }
        let (run_starts, runs) = runs_of(&values);
        let units = cells.iter().map(units_of).collect();
        let entries = entries[near].to_vec();
        Self {
            shape,
            cells,
            units,
            values,
            fixed_sums,
            run_starts,
            runs,
            scale,
            is_complete,
            entries,
            locked,
        }
    }

    /// The smaller problem of filling `slots` from their values in `ranks` and from `spares`, with
    /// all other slots as they are, and `ranks` as an arrangement of it. Its cells are this
    /// model's slots, and its entries this model's ranks.
    pub fn part(&self, ranks: &[u32], slots: Vec<usize>, spares: &[u32]) -> (Self, Arrangement) {
        let own = slots.iter().map(|&slot| ranks[slot]);
        let mut entries: Vec<usize> =
            own.clone().chain(spares.iter().copied()).map(|rank| rank as usize).collect();
        entries.sort();
        let inner = own
            .map(|rank| entries.partition_point(|&entry| entry < rank as usize) as u32)
            .collect();
        let mut pinned: Vec<i64> = ranks.iter().map(|&rank| self.value(rank)).collect();
        slots.iter().for_each(|&slot| pinned[slot] = 0);
        let mut fixed_sums = self.fixed_sums.clone();
        for (units, value) in self.units.iter().zip(pinned) {
            units.iter().for_each(|&unit| fixed_sums[unit] += value);
        }
        let values: Vec<i64> = entries.iter().map(|&rank| self.values[rank]).collect();
        let (run_starts, runs) = runs_of(&values);
        let units = slots.iter().map(|&slot| self.units[slot]).collect();
        let part = Self {
            cells: slots,
            units,
            values,
            fixed_sums,
            run_starts,
            runs,
            entries,
            locked: Vec::new(),
            ..*self
        };
        let arrangement = part.arrangement(inner);
        (part, arrangement)
    }

    #[inline]
    pub fn side(&self) -> i64 {
        self.shape.side() as i64
    }

    #[inline]
    pub fn slot_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn spare_count(&self) -> usize {
        self.values.len() - self.cells.len()
    }

    pub fn fixed_total(&self) -> i64 {
        self.fixed_sums[..self.shape.side()].iter().sum()
    }

    #[inline]
    pub fn value(&self, rank: u32) -> i64 {
        self.values[rank as usize]
    }

    /// The list's entry of `rank`.
    pub fn entry(&self, rank: u32) -> usize {
        self.entries[rank as usize]
    }

    /// The ranks of a part as ranks of the model that it was cut from.
    pub fn entries_of(&self, ranks: impl IntoIterator<Item = u32>) -> Vec<u32> {
        ranks.into_iter().map(|rank| self.entry(rank) as u32).collect()
    }

    /// The slots that hold another value. Another entry of the same value is no change.
    pub fn changed_slots(&self, before: &[u32], after: &[u32]) -> Vec<usize> {
        let is_changed = |&slot: &usize| self.value(before[slot]) != self.value(after[slot]);
        (0..before.len()).filter(is_changed).collect()
    }

    pub fn total(&self, ranks: &[u32]) -> i64 {
        self.fixed_total() + ranks.iter().map(|&rank| self.value(rank)).sum::<i64>()
    }

    /// The ranks that `ranks` leaves over, ascending.
    pub fn spares(&self, ranks: &[u32]) -> Vec<u32> {
        let mut is_used = vec![false; self.values.len()];
        ranks.iter().for_each(|&rank| is_used[rank as usize] = true);
        (0..is_used.len() as u32).filter(|&rank| !is_used[rank as usize]).collect()
    }

    /// How many slots each unit has.
    pub fn slots_per_unit(&self) -> Vec<usize> {
        let mut counts = vec![0; self.fixed_sums.len()];
        self.units.iter().flatten().for_each(|&unit| counts[unit] += 1);
        counts
    }

    pub fn deviations(&self, ranks: &[u32]) -> Vec<i64> {
        let mut sums = self.fixed_sums.clone();
        for (units, &rank) in self.units.iter().zip(ranks) {
            units.iter().for_each(|&unit| sums[unit] += self.value(rank));
        }
        let total = self.total(ranks);
        sums.into_iter().map(|sum| self.side() * sum - total).collect()
    }

    pub fn arrangement(&self, ranks: Vec<u32>) -> Arrangement {
        let error = self.deviations(&ranks).into_iter().map(i64::abs).sum();
        Arrangement { ranks, error }
    }

    /// The arrangement that follows `start` where it can, and takes `fillers` in turn elsewhere.
    pub fn complete(&self, start: &Placement, fillers: impl Iterator<Item = u32>) -> Arrangement {
        let mut slots: Vec<(usize, usize)> = (0..self.slot_count())
            .filter_map(|slot| Some((start[self.cells[slot]]?, slot)))
            .collect();
        slots.sort();
        let mut ranks = vec![None; self.slot_count()];
        let mut is_used = vec![false; self.values.len()];
        for (rank, entry) in self.entries.iter().enumerate() {
            if let Ok(found) = slots.binary_search_by_key(entry, |&(entry, _)| entry) {
                ranks[slots[found].1] = Some(rank as u32);
                is_used[rank] = true;
            }
        }
        let mut fillers = fillers.filter(|&rank| !is_used[rank as usize]);
        self.arrangement(
            ranks.into_iter().filter_map(|rank| rank.or_else(|| fillers.next())).collect(),
        )
    }

    pub fn placement(&self, ranks: impl IntoIterator<Item = impl Into<Option<u32>>>) -> Placement {
        let mut placement = self.locked.clone();
        for (&cell, rank) in self.cells.iter().zip(ranks) {
            placement[cell] = rank.into().map(|rank| self.entry(rank));
        }
        placement
    }

    /// An error or a deviation in the puzzle's own measure.
    pub fn real(&self, error: f64) -> f64 {
        self.scale.real(error / self.side() as f64)
    }

    /// The most by which rounding the values to steps can have changed an error.
    pub fn rounding(&self) -> i64 {
        if self.scale.is_exact { 0 } else { 3 * self.side().pow(3) }
    }
}

fn runs_of(values: &[i64]) -> (Vec<u32>, Vec<u32>) {
    let mut run_starts = vec![0];
    let mut runs = Vec::new();
    for (index, run) in values.chunk_by(i64::eq).enumerate() {
        runs.extend(run.iter().map(|_| index as u32));
        run_starts.push(runs.len() as u32);
    }
    (run_starts, runs)
}

/// The mean and the standard deviation of `values`.
pub fn mean_and_std_dev(values: impl Iterator<Item = i64> + Clone) -> (f64, f64) {
    let count = values.clone().count().max(1) as f64;
    let mean = values.clone().map(|value| value as f64).sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value as f64 - mean) * (value as f64 - mean)).sum();
    (mean, (squares / count).sqrt())
}

/// The part of `sorted` that is not [`FAR`] from the tightest way to fill the grid, and whether the
/// rest is sure to be of no use.
fn within_reach(
    sorted: &[f64],
    fixed: &[f64],
    slots: usize,
    side: usize,
) -> (std::ops::Range<usize>, bool) {
    if slots == 0 {
        return (0..0, true);
    }
    let (least, most) = extremes(fixed.iter().copied());
    let hull = |run: &[f64]| (run[0].min(least), run[run.len() - 1].max(most));
    let hulls = sorted.windows(slots).map(hull);
    let (low, high) = hulls.min_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0))).unwrap_or_default();
    let reach = FAR * (high - low);
    let from = sorted.partition_point(|&value| value < low - reach);
    let to = sorted.partition_point(|&value| value <= high + reach);

    // Far entries cancel out only four at a time with both signs, or with one in every row.
    // Fewer leave some unit so far off that any grid of near entries does better.
    let below = &sorted[..from];
    let above = &sorted[to..];
    let too_few = if below.is_empty() || above.is_empty() { side } else { 4 };
    let (low, high) = hull(&sorted[from..to]);
    let gap = FAR / 8.0 * (high - low);
    let is_apart = below.iter().chain(above).all(|&value| value < low - gap || value > high + gap);
    (from..to, below.len() + above.len() < too_few && is_apart)
}
