//! Judges an arrangement in linear time.

use super::{Attack, Puzzle, Square, attacks};

/// A broken rule. Sentences count rows from 1, but quote a column as the output has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the queen in row {} has column {column}, which is not from 0 to {}", row + 1, n - 1)]
    OffBoard { n: u32, row: u32, column: i64 },
    #[error("the queen that was placed in row {} has moved", .0.row + 1)]
    Moved(Square),
    #[error("the queen in row {} stands on a blocked square", .0.row + 1)]
    OnBlocked(Square),
    #[error("{0}")]
    Attack(Attack),
}

impl Fault {
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::OffBoard { .. } => Vec::new(),
            Self::Moved(square) | Self::OnBlocked(square) => vec![square],
            Self::Attack(attack) => vec![attack.first, attack.second],
        }
    }
}

/// The first rule that is broken by `columns`, which has one for each row of the board.
pub fn first_fault(puzzle: &Puzzle, columns: &[i64]) -> Option<Fault> {
    let n = puzzle.n();
    if let Some(row) = columns.iter().position(|column| !(0..n.into()).contains(column)) {
        return Some(Fault::OffBoard { n, row: row as u32, column: columns[row] });
    }
    let queens = (0..).zip(columns).map(|(row, &column)| Square { row, column: column as u32 });
    let queens: Vec<_> = queens.collect();
    let has_queen = |square: &Square| queens[square.row as usize] == *square;
    let moved = puzzle.queens().iter().copied().find(|square| !has_queen(square)).map(Fault::Moved);
    moved
        .or_else(|| puzzle.blocked().iter().copied().find(has_queen).map(Fault::OnBlocked))
        .or_else(|| attacks(n, &queens).first().copied().map(Fault::Attack))
}
