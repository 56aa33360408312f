//! When the exact search starts afresh.
//!
//! One bad early guess can leave a vast subtree without a solution, so short *dives* find
//! solutions much sooner than one long run. They are poor at proving that there is none, so a
//! board that is small enough to exhaust gets a few dives and then one run to the end.

use super::endgame::MOST_ROWS;
use crate::search::luby;

/// A dive chooses its guesses by belief propagation until this many rows are left.
const DIVE_ENDGAME_ROWS: usize = 36;
/// The least work that a dive may spend after its first dead end.
const LEAST_ALLOWANCE: u64 = 50_000;
/// A search for prices visits about this many squares with each kind of pass, within these limits
/// on its rounds, unless the failed dives earn it more rounds.
const PRICING_SQUARES: u64 = 200_000;
const FEWEST_PRICING_ROUNDS: u64 = 24;
const MOST_PRICING_ROUNDS: u64 = 400;
const PRICING_ROUNDS_PER_DIVE: u64 = 64;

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
        Self { dives_left: dives_for(rows), ..Self::without_restarts() }
    }

    pub fn without_restarts() -> Self {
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
        let rounds = PRICING_SQUARES / squares as u64;
        let rounds = rounds.clamp(FEWEST_PRICING_ROUNDS, MOST_PRICING_ROUNDS);
        rounds.max(PRICING_ROUNDS_PER_DIVE * self.dives_done)
    }

    /// To be asked at each dead end.
    #[inline]
    pub fn restart_is_due(&mut self, work: u64) -> bool {
        let allowance =
            || LEAST_ALLOWANCE.max((work - self.started) / 2) * luby(self.dives_done + 1);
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
