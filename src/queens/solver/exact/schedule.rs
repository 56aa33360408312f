//! When the exact search starts afresh.
//!
//! One bad early guess can leave a vast subtree without a solution, so short *dives* find
//! solutions much sooner than one long run. They are poor at proving that there is none, so a
//! board that is small enough to exhaust gets a few dives and then one run to the end.

use super::endgame::MOST_ROWS;

/// A dive chooses its guesses by belief propagation until this many rows are left.
const DIVE_ENDGAME_ROWS: usize = 36;
/// The least work that a dive may spend after its first dead end.
const LEAST_PATIENCE: u64 = 50_000;

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    dives_left: u64,
    dives_done: u64,
    started: u64,
    /// The work at which this dive is over; set at its first dead end.
    deadline: Option<u64>,
}

impl Schedule {
    pub fn new(rows: usize) -> Self {
        Self { dives_left: dives_for(rows), ..Self::one_run() }
    }

    pub fn one_run() -> Self {
        Self { dives_left: 0, dives_done: 0, started: 0, deadline: None }
    }

    pub fn endgame_rows(&self) -> usize {
        if self.dives_left > 0 { DIVE_ENDGAME_ROWS } else { MOST_ROWS }
    }

    /// Whether to check the whole board again before this dive.
    pub fn check_is_due(&self) -> bool {
        self.dives_done.is_power_of_two()
    }

    /// How long to look for a proof by prices. Each failed dive makes it likelier that one exists.
    pub fn pricing_rounds(&self, squares: usize) -> u64 {
        (200_000 / squares as u64).clamp(24, 400).max(64 * self.dives_done)
    }

    /// To be asked at each dead end.
    #[inline]
    pub fn restart_is_due(&mut self, work: u64) -> bool {
        let allowance =
            || LEAST_PATIENCE.max((work - self.started) / 2) * luby(self.dives_done + 1);
        self.dives_left > 0 && work >= *self.deadline.get_or_insert_with(|| work + allowance())
    }

    /// `rows` are those still free once all guesses are taken back.
    pub fn restart(&mut self, work: u64, rows: usize) {
        self.dives_left = dives_for(rows).min(self.dives_left - 1);
        self.dives_done += 1;
        self.started = work;
        self.deadline = None;
    }
}

/// A run to the end takes about twice as long for every four more rows, so the number of dives
/// before it doubles too.
fn dives_for(rows: usize) -> u64 {
    if rows <= DIVE_ENDGAME_ROWS {
        0
    } else if rows <= MOST_ROWS {
        1 << ((rows - DIVE_ENDGAME_ROWS) / 4)
    } else {
        u64::MAX
    }
}

/// Term `index`, from 1, of 1, 1, 2, 1, 1, 2, 4, 1, …: unbounded, so that some dive always ends.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
