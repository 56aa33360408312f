//! What is left to solve once the user's queens stand: the free rows, columns and squares.

use super::answer::Proof;
use crate::queens::attacks::{line_count, lines_through};
use crate::queens::{Attack, Puzzle, Square};
use std::sync::Arc;

/// The most squares that one indivisible chunk of work may look at.
pub(crate) const CHUNK: usize = 1 << 14;

/// One bit for each row, column and diagonal: whether a queen holds it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Held {
    n: u32,
    bits: Vec<u64>,
}

impl Held {
    pub fn new(n: u32) -> Self {
        // The padding lets `next_unattacked` read 64 bits from any line on.
        Self { n, bits: vec![0; line_count(n) / 64 + 2] }
    }

    #[inline]
    pub fn has(&self, line: usize) -> bool {
        self.bits[line / 64] >> (line % 64) & 1 == 1
    }

    /// Puts a queen on a square that none attacks, or lifts it again.
    #[inline(always)]
    pub fn toggle(&mut self, square: Square) {
        for line in lines_through(self.n, square) {
            self.bits[line / 64] ^= 1 << (line % 64);
        }
    }

    /// How many queens attack `square` along its column and diagonals.
    #[inline]
    pub fn attackers(&self, square: Square) -> u8 {
        let [_, column, rising, falling] = lines_through(self.n, square);
        u8::from(self.has(column)) + u8::from(self.has(rising)) + u8::from(self.has(falling))
    }

    /// The first column at or right of `from` that is not attacked from another row.
    #[inline(always)]
    pub fn next_unattacked(&self, from: Square) -> Option<u32> {
        let window = |line: usize| {
            let pair = &self.bits[line / 64..line / 64 + 2];
            pair[0] >> (line % 64) | (pair[1] << 1) << (63 - line % 64)
        };
        let mut at = from;
        while at.column < self.n {
            let [_, column, rising, falling] = lines_through(self.n, at);
            let run = (window(column) | window(rising) | window(falling)).trailing_ones();
            at.column += run;
            if run < 64 {
                break;
            }
        }
        (at.column < self.n).then_some(at.column)
    }
}

/// A puzzle whose own queens keep the rules. Its size is linear in the puzzle's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    pub n: u32,
    /// The rows without a queen, ascending.
    pub rows: Vec<u32>,
    /// The columns without a queen, ascending.
    pub columns: Vec<u32>,
    pub held: Held,
    /// The queens that were placed by force. They count like the user's.
    pub forced: Vec<Square>,
    blocked_columns: Vec<u32>,
    /// Where each row's share of `blocked_columns` starts; empty when nothing is blocked.
    blocked_starts: Vec<u32>,
}

impl Board {
    pub fn blocked_count(&self) -> usize {
        self.blocked_columns.len()
    }

    /// The blocked columns of `row`, ascending.
    #[inline]
    pub fn blocked_in(&self, row: u32) -> &[u32] {
        match self.blocked_starts.get(row as usize..row as usize + 2) {
            Some(ends) => &self.blocked_columns[ends[0] as usize..ends[1] as usize],
            None => &[],
        }
    }

    #[inline(always)]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked_count() > 0
            && self.blocked_in(square.row).binary_search(&square.column).is_ok()
    }

    /// Whether a square of a free row is neither blocked nor attacked by the user's queens.
    #[inline]
    pub fn is_open_at_start(&self, square: Square) -> bool {
        self.held.attackers(square) == 0 && !self.is_blocked(square)
    }
}

/// Builds a [`Board`] a chunk at a time.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    board: Board,
    queens_done: usize,
    units_done: u32,
}

impl Setup {
    pub fn new(puzzle: &Puzzle) -> Self {
        let n = puzzle.n();
        let free = (n as usize).saturating_sub(puzzle.queens().len());
        let board = Board {
            n,
            rows: Vec::with_capacity(free),
            columns: Vec::with_capacity(free),
            held: Held::new(n),
            forced: Vec::new(),
            blocked_columns: Vec::with_capacity(puzzle.blocked().len()),
            blocked_starts: Vec::new(),
        };
        Self { board, queens_done: 0, units_done: 0 }
    }

    /// Does one chunk, and hands the board over after the last.
    pub fn step(&mut self, puzzle: &Puzzle, work: &mut u64) -> Result<Option<Arc<Board>>, Proof> {
        let n = puzzle.n();
        let queens = puzzle.queens();
        let blocked = puzzle.blocked();
        let board = &mut self.board;
        for _ in 0..CHUNK {
            if let Some(&queen) = queens.get(self.queens_done) {
                if blocked.binary_search(&queen).is_ok() {
                    return Err(Proof::OnBlocked(queen));
                }
                if lines_through(n, queen).into_iter().any(|line| board.held.has(line)) {
                    let attack = queens.iter().find_map(|&first| Attack::between(first, queen));
                    return Err(Proof::Attack(attack.expect("a held line has a queen")));
                }
                board.held.toggle(queen);
                self.queens_done += 1;
            } else if let Some(square) =
                blocked.get(board.blocked_columns.len()).filter(|at| at.row < self.units_done)
            {
                board.blocked_columns.push(square.column);
            } else {
                if !blocked.is_empty() {
                    board.blocked_starts.push(board.blocked_columns.len() as u32);
                }
                let unit = self.units_done;
                if unit == n {
                    return Ok(Some(Arc::new(std::mem::take(board))));
                }
                let [row, column, ..] = lines_through(n, Square { row: unit, column: unit });
                if !board.held.has(row) {
                    board.rows.push(unit);
                }
                if !board.held.has(column) {
                    board.columns.push(unit);
                }
                self.units_done += 1;
            }
            *work += 1;
        }
        Ok(None)
    }
}
