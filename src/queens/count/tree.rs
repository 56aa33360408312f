//! Counting by walking a search tree, and sharing the tree out.
//!
//! Each node owns a span of the numbers below [`LENGTH`], and a guess among k squares takes the
//! first k-th of its node's span. The start of the present span is the progress. The numbers are
//! cut into stripes that are dealt to the parts in turn, and a solution belongs to the part whose
//! stripe it starts in.

use crate::queens::solver::backtracking::Backtracking;
use crate::queens::solver::board::Board;
use crate::queens::solver::exact::Exact;
use crate::queens::{Ending, Event, GiveUpReason};
use std::sync::Arc;

const LENGTH: u64 = 1 << 62;
const STRIPES_PER_PART: u64 = 64;

#[derive(Clone, Debug)]
enum Walker {
    Exact(Exact),
    /// For boards too large for the exact search; it needs only linear memory.
    Plain(Backtracking),
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    board: Arc<Board>,
    walker: Walker,
    index: u64,
    parts: u64,
    start: u64,
    end: u64,
    /// The end of the span before each guess.
    outer_ends: Vec<u64>,
}

impl Tree {
    pub fn new(board: Arc<Board>, index: u64, parts: u64) -> Self {
        let walker = Walker::Exact(Exact::exhaustive(board.clone()));
        Self { board, walker, index, parts, start: 0, end: LENGTH, outer_ends: Vec::new() }
    }

    /// Returns the solutions found in one chunk of work, or `None` at the end.
    #[inline]
    pub fn step(&mut self, work: &mut u64) -> Option<u64> {
        let event = match &mut self.walker {
            Walker::Exact(exact) => exact.step(work),
            Walker::Plain(plain) => plain.step(work),
        };
        match event {
            Some(Event::Guessed { choices, .. }) => self.enter(choices),
            Some(Event::Tried(square)) => self.enter(self.board.n - square.column + 1),
            Some(Event::Refuted { .. } | Event::Retreated(_)) => {
                self.start = self.end;
                self.end = self.outer_ends.pop()?;
            }
            Some(Event::Ended(Ending::Solved)) => {
                self.abandon();
                return Some(u64::from(self.owns_any(self.start, self.start)));
            }
            Some(Event::Ended(Ending::GaveUp(GiveUpReason::TooLarge))) => {
                self.walker = Walker::Plain(Backtracking::new(self.board.clone()));
                return Some(0);
            }
            Some(Event::Ended(_)) => return None,
            _ => return Some(0),
        }
        if !self.owns_any(self.start, self.start.max(self.end.saturating_sub(1))) {
            self.abandon();
        }
        Some(0)
    }

    pub fn progress(&self) -> f64 {
        self.start as f64 / LENGTH as f64
    }

    fn enter(&mut self, choices: u32) {
        self.outer_ends.push(self.end);
        self.end = self.start + (self.end - self.start) / u64::from(choices);
    }

    fn abandon(&mut self) {
        match &mut self.walker {
            Walker::Exact(exact) => exact.abandon(),
            Walker::Plain(plain) => plain.abandon(),
        }
    }

    /// Whether a point from `first` to `last` lies in one of this part's stripes.
    #[inline]
    fn owns_any(&self, first: u64, last: u64) -> bool {
        if self.parts == 1 {
            return true;
        }
        let width = (LENGTH / STRIPES_PER_PART / self.parts).max(1);
        let first = first / width;
        let last = last / width;
        first + (self.index + self.parts - first % self.parts) % self.parts <= last
    }
}
