//! The classic: row by row, leftmost safe square first, back one row when there is none.

use super::answer::{Ending, Proof};
use super::board::{Board, CHUNK, Held};
use super::event::Event;
use crate::queens::Square;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Backtracking {
    board: Arc<Board>,
    held: Held,
    /// The columns of the queens in the first free rows.
    columns: Vec<u32>,
    /// Where the search goes on in the next free row.
    next_column: u32,
    /// Whether a queen was lifted from that row.
    has_tried: bool,
    is_stuck: bool,
    pub retreats: u64,
}

impl Backtracking {
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            held: board.held.clone(),
            board,
            columns: Vec::new(),
            next_column: 0,
            has_tried: false,
            is_stuck: false,
            retreats: 0,
        }
    }

    /// Steps on until the work reaches `stop`. Returns early with a step that ends the search, or
    /// after which `pauses_after` wants a pause. A step takes nanoseconds, so it has a loop of its
    /// own.
    #[inline(never)]
    pub fn run(
        &mut self,
        work: &mut u64,
        stop: u64,
        mut pauses_after: impl FnMut(Event) -> bool,
    ) -> Option<Event> {
        while *work < stop {
            match self.step(work) {
                Some(event) if matches!(event, Event::Ended(_)) || pauses_after(event) => {
                    return Some(event);
                }
                _ => {}
            }
        }
        None
    }

    #[inline(always)]
    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        if self.is_stuck {
            return self.retreat().map(Event::Retreated);
        }
        let row = match self.board.rows.get(self.columns.len()) {
            Some(&row) => row,
            None if self.next_column == 0 => return Some(Event::Ended(Ending::Solved)),
            // An abandoned solution is a dead end in the row past the last.
            None => self.board.n,
        };
        for _ in 0..CHUNK {
            let from = self.next_column;
            let Some(column) = self.held.next_unattacked(Square { row, column: from }) else {
                *work += u64::from(self.board.n - from);
                if self.columns.is_empty() {
                    return Some(Event::Ended(Ending::NoSolution(Proof::Exhausted)));
                }
                self.is_stuck = true;
                return Some(Event::Stuck { row, has_tried: self.has_tried });
            };
            *work += u64::from(column + 1 - from);
            let square = Square { row, column };
            if !self.board.is_blocked(square) {
                self.held.toggle(square);
                self.columns.push(column);
                self.next_column = 0;
                self.has_tried = false;
                return Some(Event::Tried(square));
            }
            self.next_column = column + 1;
        }
        None
    }

    /// Treats the present position as a dead end. Counting does this to go on from a solution.
    pub fn abandon(&mut self) {
        self.next_column = self.board.n;
    }

    /// Lifts the latest queen, so that the search goes on to its right.
    #[inline(always)]
    fn retreat(&mut self) -> Option<Square> {
        let column = self.columns.pop()?;
        let square = Square { row: self.board.rows[self.columns.len()], column };
        self.held.toggle(square);
        self.next_column = column + 1;
        self.has_tried = true;
        self.is_stuck = false;
        self.retreats += 1;
        Some(square)
    }

    /// The squares that were tried and taken back, under the queens that stand now.
    pub fn tried(&self) -> Vec<Square> {
        let mut held = self.board.held.clone();
        let mut tried = Vec::new();
        let ends = self.columns.iter().chain([&self.next_column]);
        for (&row, &end) in self.board.rows.iter().zip(ends) {
            let passed = (0..end).map(|column| Square { row, column });
            tried
                .extend(passed.filter(|&at| held.attackers(at) == 0 && !self.board.is_blocked(at)));
            if end < self.board.n {
                held.toggle(Square { row, column: end });
            }
        }
        tried
    }

    pub fn queen_count(&self) -> usize {
        self.columns.len()
    }

    pub fn for_each_queen(&self, visit: &mut dyn FnMut(Square)) {
        for (&row, &column) in self.board.rows.iter().zip(&self.columns) {
            visit(Square { row, column });
        }
    }
}
