//! Counts solutions and completions.

use super::Puzzle;
use super::backtracking::Backtracking;
use super::board::Setup;
use super::event::Event;
use super::outcome::Ending;
use crate::search::{Observer, Search, Unwatched};
use std::sync::Arc;

#[derive(Clone, Debug)]
enum Stage {
    Setup(Setup),
    Walk(Backtracking),
    Done,
}

#[derive(Clone, Debug)]
pub struct Count {
    puzzle: Arc<Puzzle>,
    stage: Stage,
    index: u32,
    parts: u32,
    count: u64,
    work: u64,
    progress: f64,
}

impl Count {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::part(puzzle, 0, 1)
    }

    /// Share `index` of `parts` disjoint shares whose counts add up to the whole.
    pub fn part(puzzle: &Puzzle, index: usize, parts: usize) -> Self {
        let (stage, puzzle) = (Stage::Setup(Setup::new(puzzle)), Arc::new(puzzle.clone()));
        let (index, parts) = (index as u32, parts as u32);
        Self { puzzle, stage, index, parts, count: 0, work: 0, progress: 0.0 }
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }
}

impl Search for Count {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        let stop = self.work.saturating_add(budget);
        while self.work < stop {
            match &mut self.stage {
                Stage::Setup(setup) => match setup.step(&self.puzzle, &mut self.work) {
                    Ok(Some(board)) => self.stage = Stage::Walk(Backtracking::new(board)),
                    Ok(None) => {}
                    Err(_) => self.stage = Stage::Done,
                },
                Stage::Walk(walk) => match walk.step(&mut self.work) {
                    Some(Event::Tried(square)) if walk.queen_count() == 1 => {
                        self.progress = f64::from(square.column) / f64::from(self.puzzle.n());
                        if square.column % self.parts != self.index {
                            walk.retreat();
                        }
                    }
                    Some(Event::Ended(Ending::Solved)) => {
                        self.count += u64::from(walk.queen_count() > 0 || self.index == 0);
                        if walk.retreat().is_none() {
                            self.stage = Stage::Done;
                        }
                    }
                    Some(Event::Ended(_)) => self.stage = Stage::Done,
                    _ => {}
                },
                Stage::Done => return,
            }
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn progress(&self) -> Option<f64> {
        Some(if self.is_finished() { 1.0 } else { self.progress })
    }
}

/// The number of solutions, or `cap` if there are at least that many.
pub fn count(puzzle: &Puzzle, cap: Option<u64>, on_progress: impl Fn(f64) + Sync) -> u64 {
    let (mut search, cap) = (Count::new(puzzle), cap.unwrap_or(u64::MAX));
    while !search.is_finished() && search.count() < cap {
        search.advance(1 << 20, &mut Unwatched);
        on_progress(search.progress().unwrap_or(0.0));
    }
    search.count().min(cap)
}
