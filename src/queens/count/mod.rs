//! Counts solutions and completions.

mod bitboards;
mod tree;

use super::solver::board::Setup;
use super::solver::forcing::Forcing;
use super::{Answer, Event, Puzzle, Settings, Solver};
use crate::parallel;
use crate::rng::Rng;
use crate::search::{Observer, Search, Unwatched};
use bitboards::Bitboards;
use std::sync::{Arc, Mutex};
use tree::Tree;

/// The work between two reports of progress: a few milliseconds.
const WORK_PER_REPORT: u64 = 1 << 21;
/// From this many free rows on, walking the tree may take for ever to reach a first solution.
const HUGE_ROWS: usize = 512;
/// The rows that are left free in a sample of a huge board.
const SAMPLE_ROWS: usize = 100;
const PARTS_PER_THREAD: usize = 4;
/// The largest empty board to count without a cap. It takes hours, and each size eight times more.
const LARGEST_EMPTY_BOARD: u64 = 21;
/// The most free rows to count without a cap, on a started board without blocked squares.
const MOST_FREE_ROWS: u64 = 64;

#[derive(Clone, Debug)]
enum Stage {
    Setup(Setup),
    Forcing(Forcing),
    Bitboards(Bitboards),
    Tree(Tree),
    Done,
}

#[derive(Clone, Debug)]
pub struct Count {
    puzzle: Arc<Puzzle>,
    stage: Stage,
    index: u64,
    parts: u64,
    count: u64,
    work: u64,
}

impl Count {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::part(puzzle, 0, 1)
    }

    /// Share `index`, counted from 0, of `parts` disjoint shares whose counts add up to the whole.
    pub fn part(puzzle: &Puzzle, index: usize, parts: usize) -> Self {
        let stage = if index < parts { Stage::Setup(Setup::new(puzzle)) } else { Stage::Done };
        let index = index as u64;
        let parts = parts as u64;
        Self { puzzle: Arc::new(puzzle.clone()), stage, index, parts, count: 0, work: 0 }
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Returns the solutions found in one chunk of work, or `None` at the end.
    #[inline]
    fn step(&mut self) -> Option<u64> {
        match &mut self.stage {
            Stage::Bitboards(bitboards) => bitboards.step(&mut self.work),
            Stage::Tree(tree) => tree.step(&mut self.work),
            Stage::Setup(setup) => {
                if let Some(board) = setup.step(&self.puzzle, &mut self.work).ok()? {
                    self.stage = Stage::Forcing(Forcing::new(&board));
                }
                Some(0)
            }
            Stage::Forcing(forcing) if forcing.is_over() => {
                let board = forcing.take_board();
                let index = self.index;
                let parts = self.parts;
                self.stage = if Bitboards::suits(&self.puzzle) {
                    Stage::Bitboards(Bitboards::new(&self.puzzle, board, index, parts))
                } else {
                    Stage::Tree(Tree::new(board, index, parts))
                };
                Some(0)
            }
            Stage::Forcing(forcing) => match forcing.step(&mut self.work) {
                None | Some(Event::Forced { .. }) => Some(0),
                Some(_) => None,
            },
            Stage::Done => None,
        }
    }

    fn share_done(&self) -> f64 {
        match &self.stage {
            Stage::Setup(_) | Stage::Forcing(_) => 0.0,
            Stage::Bitboards(bitboards) => bitboards.progress(),
            Stage::Tree(tree) => tree.progress(),
            Stage::Done => 1.0,
        }
    }
}

impl Search for Count {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        let stop = self.work.saturating_add(budget);
        while self.work < stop {
            let Some(found) = self.step() else {
                self.stage = Stage::Done;
                return;
            };
            self.count += found;
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn progress(&self) -> Option<f64> {
        Some(self.share_done())
    }
}

/// Whether counting every solution would take days, even after the forced moves.
pub fn is_endless(puzzle: &Puzzle) -> bool {
    let n = u64::from(puzzle.n());
    let is_too_many = |placed: usize| {
        let free_rows = n.saturating_sub(placed as u64);
        free_rows > if free_rows * 4 > n * 3 { LARGEST_EMPTY_BOARD } else { MOST_FREE_ROWS }
    };
    let is_mostly_open = (puzzle.blocked().len() as u64) < n * n / 4;
    if !is_mostly_open || !is_too_many(puzzle.queens().len()) {
        return false;
    }
    let mut count = Count::new(puzzle);
    while count.step().is_some() {
        if let Stage::Forcing(forcing) = &count.stage
            && forcing.is_over()
        {
            return is_too_many(puzzle.queens().len() + forcing.queens().len());
        }
    }
    false
}

/// The number of solutions, or `cap` if there are at least that many, counted on all threads.
/// `on_progress` is given the share that is done, which never falls.
pub fn count(puzzle: &Puzzle, cap: Option<u64>, on_progress: impl Fn(f64) + Sync) -> u64 {
    let cap = cap.unwrap_or(u64::MAX);
    // Most counts are over before a thread pool would have started.
    let mut whole = Count::new(puzzle);
    whole.advance(WORK_PER_REPORT, &mut Unwatched);
    let settled = (whole.is_finished() || whole.count >= cap).then_some(whole.count.min(cap));
    drop(whole);
    let total = settled
        .or_else(|| count_huge_board(puzzle, cap))
        .unwrap_or_else(|| count_in_parts(puzzle, cap, &on_progress));
    on_progress(1.0);
    total
}

/// The count of a huge board, if it has no solution, or `cap` of them that differ only in a few
/// rows.
fn count_huge_board(puzzle: &Puzzle, cap: u64) -> Option<u64> {
    if puzzle.n() as usize <= puzzle.queens().len() + HUGE_ROWS {
        return None;
    }
    let mut solver = Solver::new(puzzle, &Settings::default());
    solver.finish();
    match solver.answer() {
        Answer::NoSolution(_) => Some(0),
        Answer::Solved(_) if cap < u64::MAX => {
            let mut queens = solver.placed();
            Rng::new(0).shuffle(&mut queens[puzzle.queens().len()..]);
            queens.truncate(queens.len() - SAMPLE_ROWS);
            let sample = Puzzle::new(puzzle.n(), queens, puzzle.blocked().to_vec()).ok()?;
            (count_in_parts(&sample, cap, &|_| {}) == cap).then_some(cap)
        }
        _ => None,
    }
}

fn count_in_parts(puzzle: &Puzzle, cap: u64, on_progress: &(dyn Fn(f64) + Sync)) -> u64 {
    let threads = parallel::threads();
    let parts = if threads == 1 { 1 } else { threads * PARTS_PER_THREAD };
    let tally = Mutex::new((0u64, 0.0));
    parallel::map((0..parts).collect(), |index| {
        let mut part = Count::part(puzzle, index, parts);
        while !part.is_finished() && tally.lock().expect("no part panics").0 < cap {
            let count_before = part.count;
            let share_before = part.share_done();
            part.advance(WORK_PER_REPORT, &mut Unwatched);
            let (found, done) = &mut *tally.lock().expect("no part panics");
            *found += part.count - count_before;
            *done += (part.share_done() - share_before) / parts as f64;
            on_progress(f64::min(*done, 1.0));
        }
    });
    tally.into_inner().expect("no part panics").0.min(cap)
}
