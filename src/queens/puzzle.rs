//! An N-Queens board, with the queens already placed and the squares blocked.

pub const MAX_N: u32 = 10_000_000;

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: u32,
    pub column: u32,
}

/// Squares as `(row, column)` pairs.
pub fn pairs(squares: &[Square]) -> Vec<(u32, u32)> {
    squares.iter().map(|square| (square.row, square.column)).collect()
}

/// A board whose squares all lie on it. Its queens may attack each other or stand on blocked
/// squares: that is a board without a solution, not bad input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    n: u32,
    /// Boxed, so that a million empty boards stay small.
    start: Option<Box<Start>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Start {
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("expected a board size from 1 to {MAX_N}, found {found}")]
    Size { found: u32 },
    #[error("expected a square on the {n}×{n} board, found [{}, {}], counted from 0", square.row, square.column)]
    OffBoard { n: u32, square: Square },
}

impl Puzzle {
    pub fn new(n: u32, mut queens: Vec<Square>, mut blocked: Vec<Square>) -> Result<Self, Invalid> {
        if !(1..=MAX_N).contains(&n) {
            return Err(Invalid::Size { found: n });
        }
        for squares in [&mut queens, &mut blocked] {
            if let Some(&square) = squares.iter().find(|square| square.row.max(square.column) >= n)
            {
                return Err(Invalid::OffBoard { n, square });
            }
            squares.sort();
            squares.dedup();
        }
        let is_empty = queens.is_empty() && blocked.is_empty();
        Ok(Self { n, start: (!is_empty).then(|| Box::new(Start { queens, blocked })) })
    }

    pub fn empty(n: u32) -> Result<Self, Invalid> {
        Self::new(n, Vec::new(), Vec::new())
    }

    pub fn n(&self) -> u32 {
        self.n
    }

    /// Sorted, each square once.
    pub fn queens(&self) -> &[Square] {
        self.start.as_ref().map_or(&[], |start| &start.queens)
    }

    /// Sorted, each square once.
    pub fn blocked(&self) -> &[Square] {
        self.start.as_ref().map_or(&[], |start| &start.blocked)
    }

    /// Whether nothing is placed or blocked, as in contest input.
    pub fn is_empty(&self) -> bool {
        self.start.is_none()
    }
}
