//! The solver as the rest of the crate sees it.

use super::puzzle::{Placement, Puzzle};
use super::score::{Score, unused};
use crate::rng::Rng;
use crate::search::{Narrated, Observer, Search, clock};
use std::sync::Arc;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    #[default]
    Optimiser,
    /// Plain annealing by random swaps, to compare with.
    Annealing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub strategy: Strategy,
    pub seed: u64,
    /// Go on past the fixed work, until the answer is proved optimal.
    pub unlimited: bool,
    /// An arrangement to start from, which may be partial.
    pub start: Option<Placement>,
    /// Cells that keep their entry of `start`.
    pub locked: Vec<usize>,
}

/// A filled grid and how good it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub placement: Placement,
    /// The grid row by row.
    pub cells: Vec<f64>,
    pub error: f64,
    /// No arrangement that keeps the locked cells has a smaller error.
    pub bound: f64,
    pub target: f64,
    pub unused: Vec<f64>,
    pub optimal: bool,
}

/// One step of a [`Solver`].
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Swapped(usize, usize),
    Finished,
}

const MOVES: u64 = 200_000;

/// A resumable search for the arrangement with the least error.
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Arc<Puzzle>,
    free: Vec<usize>,
    /// The entry of each cell, then the spares.
    slots: Placement,
    best: Placement,
    error: f64,
    best_error: f64,
    heat: f64,
    rng: Rng,
    moves: u64,
    unlimited: bool,
    finished: bool,
}

impl Solver {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let cells = puzzle.shape().cell_count();
        let mut is_used = vec![false; puzzle.list().len()];
        let mut slots = vec![None; cells];
        let mut free = Vec::new();
        for cell in puzzle.empty_cells() {
            let entry = settings.start.as_ref().and_then(|start| *start.get(cell)?);
            slots[cell] = entry.filter(|&entry| is_used.get(entry) == Some(&false));
            slots[cell].inspect(|&entry| is_used[entry] = true);
            if slots[cell].is_none() || !settings.locked.contains(&cell) {
                free.push(cell);
            }
        }
        let mut spares = (0..is_used.len()).filter(|&entry| !is_used[entry]);
        free.iter().for_each(|&cell| slots[cell] = slots[cell].or_else(|| spares.next()));
        let best = slots.clone();
        slots.extend(spares.map(Some));
        let error = error_of(puzzle, &best);
        let (rng, unlimited) = (Rng::new(settings.seed), settings.unlimited);
        let (puzzle, heat) = (Arc::new(puzzle.clone()), error / cells as f64);
        Self {
            puzzle,
            free,
            slots,
            best,
            error,
            best_error: error,
            heat,
            rng,
            moves: 0,
            unlimited,
            finished: false,
        }
    }

    /// The best arrangement so far.
    pub fn answer(&self) -> Answer {
        let (placement, cells) = (self.best.clone(), self.puzzle.filled(&self.best));
        let Score { error, target, .. } = Score::of(self.puzzle.shape(), &cells);
        let optimal = error == 0.0 || self.free.is_empty();
        let (bound, unused) = (if optimal { error } else { 0.0 }, unused(&self.puzzle, &placement));
        Answer { placement, cells, error, bound, target, unused, optimal }
    }

    /// The arrangement being worked on.
    pub fn current(&self) -> Placement {
        self.slots[..self.best.len()].to_vec()
    }

    /// The name of the stage under way.
    pub fn stage(&self) -> &'static str {
        if self.finished { "Finished" } else { "Annealing" }
    }

    /// The cells that `event`, the latest step, changed.
    pub fn moved(&self, event: &Event) -> Vec<usize> {
        match *event {
            Event::Swapped(a, b) => {
                [a, b].into_iter().filter(|&slot| slot < self.best.len()).collect()
            }
            Event::Finished => Vec::new(),
        }
    }

    fn temperature(&self) -> f64 {
        self.heat * libm::pow(0.01, (self.moves % MOVES) as f64 / MOVES as f64)
    }
}

fn error_of(puzzle: &Puzzle, slots: &[Option<usize>]) -> f64 {
    let (shape, cells) = (puzzle.shape(), puzzle.filled(slots));
    let target = cells.iter().sum::<f64>() / shape.side() as f64;
    shape
        .units()
        .map(|unit| (shape.cells(unit).map(|cell| cells[cell]).sum::<f64>() - target).abs())
        .sum()
}

impl Search for Solver {
    type Event = Event;

    fn advance<O: Observer<Event>>(&mut self, budget: u64, observer: &mut O) {
        let (cells, free) = (self.best.len(), self.free.len());
        for _ in 0..budget {
            if self.finished {
                return;
            }
            if free == 0 || self.best_error == 0.0 || (self.moves >= MOVES && !self.unlimited) {
                self.finished = true;
                (self.slots, self.error) = (self.best.clone(), self.best_error);
                let _ = observer.wants_pause_after(|| Event::Finished);
                return;
            }
            self.moves += 1;
            let a = self.free[self.rng.below(free)];
            let b = self.rng.below(free + self.slots.len() - cells);
            let b = if b < free { self.free[b] } else { cells + b - free };
            self.slots.swap(a, b);
            let error = error_of(&self.puzzle, &self.slots);
            if a == b || error - self.error > -self.temperature() * libm::log(self.rng.unit()) {
                self.slots.swap(a, b);
                continue;
            }
            self.error = error;
            if error < self.best_error {
                (self.best, self.best_error) = (self.current(), error);
            }
            if observer.wants_pause_after(|| Event::Swapped(a, b)) {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.finished
    }

    fn work(&self) -> u64 {
        self.moves
    }
}

impl Narrated for Solver {
    fn describe(&self, event: Option<&Event>) -> String {
        match event {
            None => "Every empty cell starts with a number from the list.".to_owned(),
            Some(Event::Swapped(..)) => "Swapped two numbers.".to_owned(),
            Some(Event::Finished) => format!("The best error is {}.", self.answer().error),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![("Moves tried", self.moves as f64), ("Temperature", self.temperature())]
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![("Current error", self.error), ("Best error", self.best_error), ("Bound", 0.0)]
    }

    fn work_unit(&self) -> &'static str {
        "moves tried"
    }
}

/// Solves `puzzle` with the fixed work, or for `seconds`.
pub fn solve(puzzle: &Puzzle, settings: &Settings, seconds: Option<f64>) -> Answer {
    let mut solver =
        Solver::new(puzzle, &Settings { unlimited: seconds.is_some(), ..settings.clone() });
    match seconds {
        Some(seconds) => _ = clock::run_for(&mut solver, seconds),
        None => solver.finish(),
    }
    solver.answer()
}
