//! Forced moves and closed units, on boards of any size.
//!
//! Each unit remembers its first two open squares. Squares only ever close, so the search for them
//! never goes back, and memory stays linear in the board's side.

use super::board::{Board, CHUNK};
use crate::queens::{Ending, Event, Proof, Square, Unit};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Forcing {
    /// Its lists of free rows and columns are brought up to date only at the end.
    board: Board,
    /// For each unit so far, the earliest places along it at which its first and its second open
    /// square can be.
    places: Vec<[u32; 2]>,
    /// The unit being looked at: the free rows come first, then the free columns.
    unit: usize,
    /// How many more units must pass without a forced move before there is none left.
    unchecked: usize,
    is_stuck: bool,
}

impl Forcing {
    pub fn new(board: &Board) -> Self {
        // A queen closes at most two squares of a free unit, along her diagonals.
        let free = board.rows.len();
        let most_closed = 2 * (board.n as usize - free) + board.blocked_count();
        let unchecked = if free >= most_closed + 2 { 0 } else { 2 * free };
        Self { board: board.clone(), places: Vec::new(), unit: 0, unchecked, is_stuck: false }
    }

    /// Whether every unit without a queen has two open squares or more.
    pub fn is_over(&self) -> bool {
        self.unchecked == 0
    }

    /// The queens placed so far.
    pub fn queens(&self) -> &[Square] {
        &self.board.forced
    }

    /// Hands over the board with the forced queens on it.
    pub fn take_board(&mut self) -> Arc<Board> {
        let mut board = std::mem::take(&mut self.board);
        let n = board.n as usize;
        let held = &board.held;
        if !board.forced.is_empty() {
            board.rows.retain(|&row| !held.has(row as usize));
            board.columns.retain(|&column| !held.has(n + column as usize));
        }
        Arc::new(board)
    }

    /// Does one chunk of work.
    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        if self.is_stuck {
            return Some(Event::Ended(Ending::NoSolution(Proof::Exhausted)));
        }
        let free = self.board.rows.len();
        let end = *work + CHUNK as u64;
        while !self.is_over() && *work < end {
            *work += 1;
            if self.unit == self.places.len() {
                self.places.push([0, 1]);
            }
            let [first, second] = self.places[self.unit];
            let (unit, line) = self.unit_and_line();
            if self.board.held.has(line) {
                self.next_unit();
            } else if first as usize >= free {
                return Some(self.dead_end(unit));
            } else if !self.is_open(unit, first) {
                self.places[self.unit] = [second, second + 1];
            } else if second as usize >= free {
                let to = self.square(unit, first);
                self.board.held.toggle(to);
                self.board.forced.push(to);
                self.unchecked = 2 * free;
                return Some(Event::Forced { to, unit });
            } else if !self.is_open(unit, second) {
                self.places[self.unit][1] += 1;
            } else {
                self.next_unit();
            }
        }
        None
    }

    fn dead_end(&mut self, unit: Unit) -> Event {
        self.is_stuck = true;
        match self.queens() {
            [] => Event::Ended(Ending::NoSolution(Proof::Closed(unit))),
            _ => Event::DeadEnd(unit),
        }
    }

    fn next_unit(&mut self) {
        self.unit = (self.unit + 1) % (2 * self.board.rows.len());
        self.unchecked -= 1;
    }

    /// The unit being looked at, and its number among the board's lines.
    fn unit_and_line(&self) -> (Unit, usize) {
        let Board { n, rows, columns, .. } = &self.board;
        match self.unit.checked_sub(rows.len()) {
            None => (Unit::Row(rows[self.unit]), rows[self.unit] as usize),
            Some(place) => (Unit::Column(columns[place]), (n + columns[place]) as usize),
        }
    }

    fn square(&self, unit: Unit, place: u32) -> Square {
        match unit {
            Unit::Row(row) => Square { row, column: self.board.columns[place as usize] },
            Unit::Column(column) => Square { row: self.board.rows[place as usize], column },
        }
    }

    fn is_open(&self, unit: Unit, place: u32) -> bool {
        let square = self.square(unit, place);
        !self.board.held.has(square.row as usize) && self.board.is_open_at_start(square)
    }
}
