//! Measures how long a search takes when nobody watches.

use super::Search;
use super::clock::run_for;
use crate::slicing::Stopwatch;

/// Browsers round their clock, so a quick search is repeated for this long and averaged.
const ROUND_SECONDS: f64 = 0.02;
/// The first rounds run on code that the browser has not optimised yet, so the best one counts.
const ENOUGH_SECONDS: f64 = 0.2;
const GIVE_UP_SECONDS: f64 = 30.0;

pub struct Timer<S> {
    pub fresh: S,
    pub running: S,
    /// The seconds that one search took in the best round.
    pub best: Option<f64>,
    pub spent: f64,
    round_started_at: f64,
    runs_in_round: u32,
}

impl<S: Search> Timer<S> {
    pub fn new(fresh: S) -> Self {
        let running = fresh.clone();
        Self { fresh, running, best: None, spent: 0.0, round_started_at: 0.0, runs_in_round: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.spent >= if self.best.is_some() { ENOUGH_SECONDS } else { GIVE_UP_SECONDS }
    }

    pub fn advance(&mut self, seconds: f64) {
        let stopwatch = Stopwatch::start();
        let before = self.spent;
        while !self.is_done() && self.spent - before < seconds {
            let has_finished = run_for(&mut self.running, seconds);
            self.spent = before + stopwatch.seconds();
            if has_finished {
                self.running = self.fresh.clone();
                self.count_run();
            }
        }
    }

    fn count_run(&mut self) {
        self.runs_in_round += 1;
        let round = self.spent - self.round_started_at;
        if round >= ROUND_SECONDS {
            let each = round / f64::from(self.runs_in_round);
            self.best = Some(self.best.map_or(each, |best| best.min(each)));
            self.round_started_at = self.spent;
            self.runs_in_round = 0;
        }
    }
}
