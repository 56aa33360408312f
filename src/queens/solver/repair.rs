//! Min-conflicts repair (Minton and others): place all queens greedily, then move those in
//! conflict.
//!
//! *Settled* queens never attack each other, so each line has at most one owner. A queen in
//! conflict waits on its square until it is picked; it then settles where it attacks the fewest,
//! and those that it attacks wait instead. Vacant columns are picked too: such a column takes the
//! queen that fits it best, since waiting queens rarely choose a column with few open squares.

use super::board::{Board, CHUNK, Held};
use crate::queens::attacks::{line_count, lines_through};
use crate::queens::{Ending, Event, Proof, Square, Unit};
use crate::rng::Rng;
use std::sync::Arc;

/// How many vacant columns a queen tries before it accepts a conflict.
const TRIES: usize = 64;
/// One move in this many goes to any open square, which breaks cycles.
const NOISE: usize = 64;
/// One move in this many fills a vacant column.
const MOVES_PER_COLUMN_MOVE: usize = 4;
/// The most queens that a square can make give way: one in its column and one in each diagonal.
const MOST_ATTACKERS: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Repair {
    board: Arc<Board>,
    rng: Rng,
    /// The lines of the user's queens and of the settled ones.
    held: Held,
    /// For each column and diagonal that a settled queen holds, that queen.
    owners: Vec<u32>,
    /// The column of each queen so far; queen `i` lives in the `i`th free row.
    columns: Vec<u32>,
    /// The columns without a settled queen, shuffled.
    vacant: Vec<u32>,
    /// The place in `vacant` that was tried last. Trying them in order is cache-friendly.
    cursor: usize,
    waiting: Vec<u32>,
    scan: Option<Scan>,
    pub moves: u64,
    /// The most queens that were settled when some had to give way.
    peak: usize,
}

/// What a move is made for: a queen that needs a square, or a column that needs a queen.
#[derive(Clone, Copy, Debug)]
enum Subject {
    Queen(usize),
    Column(u32),
}

/// A walk once round a row or a column, in search of its least attacked open square.
#[derive(Clone, Copy, Debug)]
struct Scan {
    subject: Subject,
    place: usize,
    stride: usize,
    left: usize,
    /// A square that costs no more than this ends the walk.
    good_enough: u8,
    /// The least cost so far, with its queen and square.
    best: Option<(u8, usize, Square)>,
}

impl Repair {
    pub fn new(board: Arc<Board>, rng: Rng) -> Self {
        Self {
            rng,
            held: board.held.clone(),
            owners: Vec::with_capacity(owned_line_count(board.n)),
            columns: Vec::with_capacity(board.rows.len()),
            vacant: Vec::with_capacity(board.rows.len()),
            cursor: 0,
            waiting: Vec::new(),
            scan: None,
            moves: 0,
            peak: 0,
            board,
        }
    }

    #[inline]
    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        let free = self.board.rows.len();
        if let Some(scan) = self.scan.take() {
            self.walk(scan, work)
        } else if self.columns.is_empty() && self.prepare(work) {
            None
        } else if self.columns.len() < free {
            self.find_square(self.columns.len(), work)
        } else if self.waiting.is_empty() {
            Some(Event::Ended(Ending::Solved))
        } else if self.rng.below(MOVES_PER_COLUMN_MOVE) == 0 {
            let column = self.vacant[self.rng.below(self.vacant.len())];
            self.start_scan(Subject::Column(column), work)
        } else {
            let queen = self.waiting[self.rng.below(self.waiting.len())];
            self.find_square(queen as usize, work)
        }
    }

    /// Does a chunk of the setting up, and says whether there was any left to do.
    fn prepare(&mut self, work: &mut u64) -> bool {
        let before = self.owners.len() / 8 + self.vacant.len();
        let unready = owned_line_count(self.board.n) - self.owners.len();
        self.owners.resize(self.owners.len() + unready.min(8 * CHUNK), 0);
        for place in self.vacant.len()..self.board.columns.len().min(self.vacant.len() + CHUNK) {
            self.vacant.push(self.board.columns[place]);
            self.vacant.swap(place, self.rng.below(place + 1));
        }
        let done = self.owners.len() / 8 + self.vacant.len() - before;
        *work += done as u64;
        done > 0
    }

    /// Only a vacant column can be free of conflict, so those come first.
    #[inline]
    fn find_square(&mut self, queen: usize, work: &mut u64) -> Option<Event> {
        let row = self.board.rows[queen];
        let vacancies = self.vacant.len();
        for _ in 0..vacancies.min(TRIES) {
            self.cursor = if self.cursor + 1 < vacancies { self.cursor + 1 } else { 0 };
            let square = Square { row, column: self.vacant[self.cursor] };
            *work += 1;
            if self.held.attackers(square) == 0 && !self.board.is_blocked(square) {
                self.vacant.swap_remove(self.cursor);
                return Some(self.settle(queen, square, 0));
            }
        }
        self.start_scan(Subject::Queen(queen), work)
    }

    fn start_scan(&mut self, subject: Subject, work: &mut u64) -> Option<Event> {
        let free = self.board.rows.len();
        // Only a stride without a common factor reaches every square.
        let mut stride = 1 + self.rng.below(free);
        while greatest_common_divisor(free, stride) > 1 {
            stride -= 1;
        }
        let good_enough = if self.rng.below(NOISE) == 0 { MOST_ATTACKERS } else { 1 };
        let place = self.rng.below(free);
        *work += 8;
        self.walk(Scan { subject, place, stride, left: free, good_enough, best: None }, work)
    }

    fn walk(&mut self, mut scan: Scan, work: &mut u64) -> Option<Event> {
        let free = self.board.rows.len();
        for _ in 0..scan.left.min(CHUNK / 4) {
            let (queen, column) = match scan.subject {
                Subject::Queen(queen) => (queen, self.board.columns[scan.place]),
                Subject::Column(column) => (scan.place, column),
            };
            scan.place += scan.stride;
            scan.place -= if scan.place >= free { free } else { 0 };
            scan.left -= 1;
            *work += 1;
            let square = Square { row: self.board.rows[queen], column };
            let cost = self.cost(scan.subject, queen, square);
            if scan.best.is_none_or(|(least, ..)| cost < least)
                && self.board.is_open_at_start(square)
            {
                scan.best = Some((cost, queen, square));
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
        let closed = match (scan.best, scan.subject) {
            (Some((_, queen, square)), _) => {
                return Some(self.displace(scan.subject, queen, square));
            }
            (None, Subject::Queen(queen)) => Unit::Row(self.board.rows[queen]),
            (None, Subject::Column(column)) => Unit::Column(column),
        };
        Some(Event::Ended(Ending::NoSolution(Proof::Closed(closed))))
    }

    /// How many settled queens must leave their squares for `queen` to take `square`.
    #[inline]
    fn cost(&self, subject: Subject, queen: usize, square: Square) -> u8 {
        match subject {
            // Staying put would only hand the conflict back, so it is the last resort.
            Subject::Queen(_) if self.columns.get(queen) == Some(&square.column) => {
                MOST_ATTACKERS + 1
            }
            _ => self.held.attackers(square) + u8::from(self.held.has(square.row as usize)),
        }
    }

    /// Settles `queen` on `square`, and makes the queens that it attacks there wait.
    fn displace(&mut self, subject: Subject, queen: usize, square: Square) -> Event {
        self.peak = self.peak.max(self.settled());
        let was_settled = self.held.has(square.row as usize);
        if was_settled {
            self.unsettle(queen as u32);
        }
        let attacked = self.held.attackers(square);
        for line in self.owned_lines(square) {
            if self.held.has(line + self.board.n as usize) {
                self.unsettle(self.owners[line]);
            }
        }
        let place = self.vacant.iter().rposition(|&column| column == square.column);
        self.vacant.swap_remove(place.expect("the column has no settled queen"));
        let drawn = matches!(subject, Subject::Column(_)) && (was_settled || attacked > 0);
        match self.settle(queen, square, attacked) {
            Event::Moved { from, to, attacked } if drawn => Event::Drawn { from, to, attacked },
            event => event,
        }
    }

    fn unsettle(&mut self, queen: u32) {
        let column = self.columns[queen as usize];
        self.held.toggle(Square { row: self.board.rows[queen as usize], column });
        self.vacant.push(column);
        self.waiting.push(queen);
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
        let place = self.waiting.iter().rposition(|&other| other as usize == queen);
        self.waiting.swap_remove(place.expect("a queen waits before it moves"));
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

    /// The queens that wait for a move.
    pub fn conflicts(&self) -> usize {
        self.waiting.len()
    }

    fn settled(&self) -> usize {
        self.columns.len() - self.waiting.len()
    }

    /// How many fewer queens are settled now than at the best moment so far.
    pub fn setback(&self) -> usize {
        self.peak.saturating_sub(self.settled())
    }

    pub fn queen_count(&self) -> usize {
        self.board.forced.len() + self.columns.len()
    }

    pub fn for_each_queen(&self, visit: &mut dyn FnMut(Square)) {
        self.board.forced.iter().copied().for_each(&mut *visit);
        for (&row, &column) in self.board.rows.iter().zip(&self.columns) {
            visit(Square { row, column });
        }
    }
}

fn owned_line_count(n: u32) -> usize {
    line_count(n) - n as usize
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
