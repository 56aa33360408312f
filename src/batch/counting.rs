//! Counts the solutions of each case, and turns down counts that would never end.

use super::{Batch, Cases, Error, stream};
use crate::{queens, sumdoku};
use std::ops::{ControlFlow, Range};

/// Where counting a Sumdoku gives up, unless the user sets a cap. A blank grid has 6.7 × 10²¹.
pub const DEFAULT_CAP: u64 = 10_000_000;
/// The largest empty board to count without a cap. It takes hours, and each size eight times more.
const LARGEST_EMPTY_BOARD: u32 = 21;
/// The most open rows to count without a cap, on a started board without blocked squares.
const MOST_OPEN_ROWS: u32 = 64;

pub struct Counter<'a> {
    batch: &'a Batch,
    cap: Option<u64>,
}

impl<'a> Counter<'a> {
    pub fn new(batch: &'a Batch, cap: Option<u64>) -> Result<Self, Error> {
        let is_endless = |board: &queens::Puzzle| {
            let open_rows = board.n().saturating_sub(board.queens().len() as u32);
            let most =
                if open_rows * 4 > board.n() * 3 { LARGEST_EMPTY_BOARD } else { MOST_OPEN_ROWS };
            let is_mostly_open = (board.blocked().len() as u64) < u64::from(board.n()).pow(2) / 4;
            open_rows > most
                && is_mostly_open
                && queens::attacks(board.n(), board.queens()).is_empty()
        };
        let refusal = match (&batch.cases, cap) {
            (Cases::Sumgrid(_), _) => {
                Some("a sum-grid has no solutions to count; solve it".to_owned())
            }
            (_, Some(0)) => Some("expected a cap of 1 or more, found 0".to_owned()),
            (Cases::Queens(boards), None) => boards.iter().position(is_endless).map(|index| {
                format!("counting {} would take days at least; set a cap", batch.name(index))
            }),
            _ => None,
        };
        refusal.map_or(Ok(Self { batch, cap }), |refusal| Err(Error::Invalid(refusal)))
    }

    /// Delivers the counts in order, with the index of the first; `None` stands for more than
    /// [`DEFAULT_CAP`]. `on_progress` hears the share of one long count that is done.
    pub fn run(
        &self,
        on_progress: &(dyn Fn(f64) + Sync),
        deliver: &mut (dyn FnMut((usize, Vec<Option<u64>>)) -> ControlFlow<()> + Send),
    ) {
        match &self.batch.cases {
            Cases::Sumdoku(sets) => {
                let count = |index| {
                    let count = sumdoku::solver::engine::count(
                        &sets.puzzle(index),
                        self.cap.unwrap_or(DEFAULT_CAP + 1),
                    );
                    (self.cap.is_some() || count <= DEFAULT_CAP).then_some(count)
                };
                let work = |range: Range<usize>| (range.start, range.map(count).collect());
                stream::in_order(sets.count(), &|_| Some(2), &work, deliver);
            }
            // One board's count already uses every thread.
            Cases::Queens(boards) => {
                _ = boards.iter().enumerate().try_for_each(|(index, board)| {
                    deliver((index, vec![Some(queens::count(board, self.cap, on_progress))]))
                });
            }
            Cases::Sumgrid(_) => {}
        }
    }
}
