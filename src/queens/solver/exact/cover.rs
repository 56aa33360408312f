//! The board as a covering problem: choose open squares so that each free row and column is
//! covered once, and each diagonal at most once.

use crate::queens::attacks::lines_through;
use crate::queens::solver::board::{Board, CHUNK};
use crate::queens::{Square, Unit};
use std::collections::HashMap;
use std::sync::Arc;

/// Keeps one pass over the squares near a millisecond.
const MOST_SQUARES: usize = 1 << 18;

/// Lines are numbered without gaps: the free rows, the free columns, then the diagonals that have
/// an open square. The first two kinds are the *units*.
#[derive(Clone, Debug)]
pub(super) struct Cover {
    board: Arc<Board>,
    /// The row, column, rising and falling diagonal of each open square, in reading order.
    pub squares: Vec<[u32; 4]>,
    pub line_count: usize,
}

impl Cover {
    pub fn row_count(&self) -> usize {
        self.board.rows.len()
    }

    pub fn unit_count(&self) -> usize {
        2 * self.row_count()
    }

    #[inline]
    pub fn lines(&self, square: u32) -> [usize; 4] {
        self.squares[square as usize].map(|line| line as usize)
    }

    pub fn square(&self, square: u32) -> Square {
        let [row, column, ..] = self.lines(square);
        Square { row: self.board.rows[row], column: self.board.columns[column - self.row_count()] }
    }

    pub fn unit(&self, unit: usize) -> Unit {
        match unit.checked_sub(self.row_count()) {
            None => Unit::Row(self.board.rows[unit]),
            Some(column) => Unit::Column(self.board.columns[column]),
        }
    }
}

/// Builds a [`Cover`] a chunk at a time: first the squares, then the numbers of their diagonals.
#[derive(Clone, Debug)]
pub(super) struct Listing {
    cover: Cover,
    row: usize,
    column: usize,
    /// The cover's number for each of the board's diagonals. It is never iterated, so its order
    /// cannot affect the search.
    diagonals: HashMap<u32, u32>,
    numbered: usize,
}

pub(super) struct TooLarge;

impl Listing {
    pub fn new(board: Arc<Board>) -> Self {
        let cover = Cover { board, squares: Vec::new(), line_count: 0 };
        Self { cover, row: 0, column: 0, diagonals: HashMap::new(), numbered: 0 }
    }

    /// Does one chunk, and hands the cover over after the last.
    pub fn step(&mut self, work: &mut u64) -> Result<Option<Cover>, TooLarge> {
        if self.row < self.cover.row_count() {
            self.list_squares(work)?;
        } else if self.numbered < self.cover.squares.len() {
            self.number_diagonals(work);
        } else {
            let line_count = self.cover.unit_count() + self.diagonals.len();
            let squares = std::mem::take(&mut self.cover.squares);
            return Ok(Some(Cover { board: self.cover.board.clone(), squares, line_count }));
        }
        Ok(None)
    }

    fn list_squares(&mut self, work: &mut u64) -> Result<(), TooLarge> {
        let Cover { board, squares, .. } = &mut self.cover;
        let free = board.rows.len();
        let end = free.min(self.column + CHUNK);
        *work += (end - self.column) as u64;
        for column in self.column..end {
            let square = Square { row: board.rows[self.row], column: board.columns[column] };
            if board.is_open_at_start(square) {
                let [_, _, rising, falling] = lines_through(board.n, square);
                squares.push([self.row, free + column, rising, falling].map(|line| line as u32));
            }
        }
        if end == free {
            self.row += 1;
            self.column = 0;
        } else {
            self.column = end;
        }
        if squares.len() > MOST_SQUARES { Err(TooLarge) } else { Ok(()) }
    }

    fn number_diagonals(&mut self, work: &mut u64) {
        let units = self.cover.unit_count();
        let total = self.cover.squares.len();
        if self.numbered == 0 {
            // Rehashing later would make one step take too long.
            self.diagonals.reserve((2 * total).min(4 * self.cover.board.n as usize));
        }
        let piece = self.numbered..total.min(self.numbered + CHUNK / 4);
        *work += 8 * piece.len() as u64;
        self.numbered = piece.end;
        for line in self.cover.squares[piece].iter_mut().flat_map(|lines| &mut lines[2..]) {
            let next = (units + self.diagonals.len()) as u32;
            *line = *self.diagonals.entry(*line).or_insert(next);
        }
    }
}
