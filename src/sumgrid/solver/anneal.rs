//! Plain simulated annealing: random swaps, accepted by the Metropolis rule.

use super::Event;
use super::model::{Arrangement, Model};
use super::swaps::Swapper;
use crate::rng::Rng;
use crate::search::Observer;
use fearless_simd::{Level, dispatch};
use std::sync::LazyLock;

/// The moves tried at each temperature.
const MOVES_PER_TEMPERATURE: u64 = 512;
/// A short cooling tries fewer moves at each, so that it passes through this many temperatures.
const FEWEST_TEMPERATURES: u64 = 64;
/// The last temperature, as a share of the first.
const COOLING_FACTOR: f64 = 0.01;

/// Quantiles of the exponential distribution: how far uphill, in temperatures, a move may go.
static TOLERANCES: LazyLock<[f64; 1024]> =
    LazyLock::new(|| std::array::from_fn(|i| -libm::log((i as f64 + 0.5) / 1024.0)));

#[derive(Clone, Debug)]
pub struct Annealer {
    pub grid: Swapper,
    /// The best grid of this run.
    pub best: Arrangement,
    pub temperature: f64,
    pub moves: u64,
    /// The moves of this cooling, over which the temperature falls geometrically.
    pub length: u64,
    start_temperature: f64,
    /// The move at which the temperature next falls.
    next_cooling: u64,
    rng: Rng,
}

impl Annealer {
    pub fn new(
        model: &Model,
        start: Arrangement,
        start_temperature: f64,
        length: u64,
        rng: Rng,
    ) -> Self {
        Self {
            grid: Swapper::new(model, start.clone()),
            best: start,
            temperature: start_temperature,
            moves: 0,
            length,
            start_temperature,
            next_cooling: 0,
            rng,
        }
    }

    /// Starts a new cooling of `length` moves, from `start`.
    pub fn reheat(&mut self, model: &Model, start: Arrangement, length: u64) {
        let swaps = self.grid.swaps;
        *self = Self::new(model, start, self.start_temperature, length, self.rng.clone());
        self.grid.swaps = swaps;
    }

    pub fn is_cold(&self) -> bool {
        self.moves >= self.length
    }

    /// Tries the remaining moves at this temperature. Stops early at an error of `enough`, or
    /// once `observer` wants a pause. Returns whether it paused.
    pub fn run_at_temperature(
        &mut self,
        model: &Model,
        enough: i64,
        observer: &mut impl Observer<Event>,
    ) -> bool {
        if self.moves == self.next_cooling {
            let moves = (self.length / FEWEST_TEMPERATURES).clamp(1, MOVES_PER_TEMPERATURE);
            self.next_cooling = self.length.min(self.moves + moves);
            self.temperature = self.start_temperature
                * libm::pow(COOLING_FACTOR, self.moves as f64 / self.length as f64);
        }
        // The compiler vectorises the loops over all units, for the instruction set picked here.
        dispatch!(Level::new(), _ => self.try_moves(model, enough, observer))
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        model: &Model,
        enough: i64,
        observer: &mut impl Observer<Event>,
    ) -> bool {
        let tolerances = &*TOLERANCES;
        while self.moves < self.next_cooling && self.best.error > enough {
            self.moves += 1;
            // One draw picks the slot, the partner and the tolerance, each from bits of its own.
            let bits = self.rng.bits();
            let slot = ((bits >> 44) * model.slot_count() as u64) >> 20;
            let rank_in = (u64::from((bits >> 10) as u32) * model.values.len() as u64) >> 32;
            let tolerance = self.temperature * tolerances[bits as usize % tolerances.len()];
            let swap = self.grid.weigh(model, slot as usize, rank_in as u32);
            if swap.rise(model) == 0 {
                continue;
            }
            let is_paused = if swap.error_change as f64 > tolerance {
                observer.wants_pause_after(|| Event::Refused(swap))
            } else {
                self.grid.apply(model, swap);
                let is_best = self.best.keep_if_better(&self.grid.current);
                observer.wants_pause_after(|| Event::Swapped { swap, is_best })
            };
            if is_paused {
                return true;
            }
        }
        false
    }
}
