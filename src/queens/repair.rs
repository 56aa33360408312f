//! Min-conflicts repair: place all queens greedily, then move those in conflict.
//!
//! *Settled* queens never attack each other, so each line has at most one owner. A queen in
//! conflict waits on its square until its turn; it then settles where it attacks the fewest, and
//! those that it attacks wait in its stead.

use super::Square;
use super::attacks::{line_count, lines_through};
use super::board::{Board, Held, PIECE};
use super::event::Event;
use super::outcome::{Ending, Lane, Proof};
use crate::rng::Rng;
use std::sync::Arc;

/// How many vacant columns a queen tries before it accepts a conflict.
const TRIES: usize = 64;
/// One move in this many goes to any open square, which breaks cycles.
const NOISE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Repair {
    board: Arc<Board>,
    rng: Rng,
    /// The lines of the user's queens and of the settled ones.
    held: Held,
    /// For each column and diagonal that a settled queen holds, that queen.
    owners: Vec<u32>,
    /// The column of each queen so far; queen `i` lives in the `i`th free row.
    columns: Vec<u32>,
    /// The columns without a settled queen.
    vacant: Vec<u32>,
    waiting: Vec<u32>,
    scan: Option<Scan>,
    pub moves: u64,
}

/// A walk once round a queen's row, in search of its least attacked open square.
#[derive(Clone, Copy, Debug)]
struct Scan {
    queen: usize,
    place: usize,
    stride: usize,
    left: usize,
    /// A square with at most this many attackers ends the walk.
    good_enough: u8,
    best: Option<(u8, u32)>,
}

impl Repair {
    pub fn new(board: Arc<Board>, seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            held: board.held.clone(),
            owners: vec![0; line_count(board.n) - board.n as usize],
            columns: Vec::with_capacity(board.rows.len()),
            vacant: Vec::with_capacity(board.rows.len()),
            waiting: Vec::new(),
            scan: None,
            moves: 0,
            board,
        }
    }

    #[inline]
    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        let free = self.board.rows.len();
        if let Some(scan) = self.scan.take() {
            self.walk(scan, work)
        } else if self.columns.is_empty() && self.vacant.len() < free {
            let piece = self.board.columns[self.vacant.len()..].iter().take(PIECE);
            *work += piece.len() as u64;
            self.vacant.extend(piece);
            None
        } else if self.columns.len() < free {
            self.find_square(self.columns.len(), work)
        } else if self.waiting.is_empty() {
            Some(Event::Ended(Ending::Solved))
        } else {
            let queen = self.waiting[self.rng.below(self.waiting.len())];
            self.find_square(queen as usize, work)
        }
    }

    /// Only a vacant column can be free of conflict, so those come first.
    #[inline]
    fn find_square(&mut self, queen: usize, work: &mut u64) -> Option<Event> {
        let (row, vacancies) = (self.board.rows[queen], self.vacant.len());
        for tried in 0..vacancies.min(TRIES) {
            let place = if vacancies > TRIES { self.rng.below(vacancies) } else { tried };
            let place = if vacancies > TRIES { place } else { self.draw_vacant(place) };
            let square = Square { row, column: self.vacant[place] };
            *work += 1;
            if self.held.attackers(square) == 0 && !self.board.is_blocked(square) {
                self.vacant.swap_remove(place);
                return Some(self.settle(queen, square, 0));
            }
        }
        let free = self.board.columns.len();
        let scan = Scan {
            queen,
            place: self.rng.below(free),
            stride: self.draw_stride(free),
            left: free,
            good_enough: if self.rng.below(NOISE) == 0 { 3 } else { 1 },
            best: None,
        };
        self.walk(scan, work)
    }

    /// Brings a random one of the untried vacant columns to `place`.
    fn draw_vacant(&mut self, place: usize) -> usize {
        let drawn = place + self.rng.below(self.vacant.len() - place);
        self.vacant.swap(place, drawn);
        place
    }

    /// A random stride that visits all of `0..length` before it repeats.
    fn draw_stride(&mut self, length: usize) -> usize {
        loop {
            let stride = 1 + self.rng.below(length);
            let (mut divisor, mut rest) = (length, stride);
            while rest > 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            if divisor == 1 {
                return stride;
            }
        }
    }

    fn walk(&mut self, mut scan: Scan, work: &mut u64) -> Option<Event> {
        let (row, free) = (self.board.rows[scan.queen], self.board.columns.len());
        let current = self.columns.get(scan.queen).copied();
        for _ in 0..scan.left.min(PIECE / 4) {
            let square = Square { row, column: self.board.columns[scan.place] };
            scan.place += scan.stride;
            scan.place -= if scan.place >= free { free } else { 0 };
            scan.left -= 1;
            *work += 1;
            // Staying put would only hand the conflict back, so it is the last resort.
            let cost = if current == Some(square.column) { 4 } else { self.held.attackers(square) };
            if scan.best.is_none_or(|(least, _)| cost < least) && self.board.is_open(square) {
                scan.best = Some((cost, square.column));
                if cost <= scan.good_enough {
                    scan.left = 0;
                    break;
                }
            }
        }
        if scan.left > 0 {
            self.scan = Some(scan);
            return None;
        }
        Some(match scan.best {
            Some((_, column)) => self.displace(scan.queen, Square { row, column }),
            None => Event::Ended(Ending::NoSolution(Proof::Closed(Lane::Row(row)))),
        })
    }

    /// Settles `queen` on `square`, and makes the queens that it attacks there wait.
    fn displace(&mut self, queen: usize, square: Square) -> Event {
        let attacked = self.held.attackers(square);
        for line in self.owned_lines(square) {
            if self.held.has(line + self.board.n as usize) {
                let other = self.owners[line];
                let column = self.columns[other as usize];
                self.held.toggle(Square { row: self.board.rows[other as usize], column });
                self.vacant.push(column);
                self.waiting.push(other);
            }
        }
        let place = self.vacant.iter().rposition(|&column| column == square.column);
        self.vacant.swap_remove(place.expect("the column has no settled queen"));
        self.settle(queen, square, attacked)
    }

    #[inline]
    fn settle(&mut self, queen: usize, to: Square, attacked: u8) -> Event {
        self.held.toggle(to);
        for line in self.owned_lines(to) {
            self.owners[line] = queen as u32;
        }
        if queen == self.columns.len() {
            self.columns.push(to.column);
            return Event::Scattered { to, safe: attacked == 0 };
        }
        let place = self.waiting.iter().position(|&other| other as usize == queen);
        self.waiting.swap_remove(place.expect("only a waiting queen moves"));
        let column = std::mem::replace(&mut self.columns[queen], to.column);
        self.moves += 1;
        Event::Moved { from: Square { column, ..to }, to, attacked }
    }

    /// The places in `owners` of a square's column and diagonals.
    #[inline]
    fn owned_lines(&self, square: Square) -> [usize; 3] {
        let [_, lines @ ..] = lines_through(self.board.n, square);
        lines.map(|line| line - self.board.n as usize)
    }

    pub fn conflicts(&self) -> usize {
        self.waiting.len()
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
