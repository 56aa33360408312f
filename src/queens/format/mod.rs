//! N-Queens as text: the contest's sizes, boards in JSON, and CSPLib's `.param` files.

mod board;
mod notation;
mod output;
mod print;
mod sizes;

pub use board::is_param;
pub use output::read_replies;
pub use print::{print_answer, print_board};

use super::{MAX_N, Puzzle};
use crate::text::{Context, ParseError, Word, loose_json};

/// The most queens on all boards of one input, which keeps the output under a gigabyte.
pub const MAX_TOTAL_QUEENS: u64 = 100_000_000;

/// The boards of a clean text.
pub fn read(text: &str) -> Result<Vec<Puzzle>, ParseError> {
    read_boards(text, &mut Context::default())
}

pub fn read_boards(text: &str, context: &mut Context) -> Result<Vec<Puzzle>, ParseError> {
    let mut total = QueenTotal::default();
    if context.strict {
        sizes::read_strictly(text)
    } else if loose_json::holds_records(text) {
        board::read_json(text, &mut total)
    } else if is_param(text) {
        board::read_param(text, &mut total)
    } else {
        sizes::read(text, &mut total, context)
    }
}

/// The queens asked for so far.
#[derive(Default)]
struct QueenTotal(u64);

impl QueenTotal {
    /// Reads a board's size and adds it.
    fn add(&mut self, word: Word) -> Result<u32, ParseError> {
        let n = word.whole().filter(|n| (1..=MAX_N.into()).contains(n));
        let n = n.ok_or_else(|| word.error(format!("a board size from 1 to {MAX_N}")))? as u32;
        self.0 += u64::from(n);
        if self.0 > MAX_TOTAL_QUEENS {
            let expected = format!("at most {MAX_TOTAL_QUEENS} queens on all boards together");
            return Err(ParseError::new(word.at, expected, format!("{} up to here", self.0)));
        }
        Ok(n)
    }
}
