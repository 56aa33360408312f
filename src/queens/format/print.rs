//! Printing boards and their solutions.

use crate::queens::{Puzzle, Square};
use crate::text::push_whole;

/// A board as one line of JSON.
pub fn print_board(puzzle: &Puzzle) -> String {
    let pairs = |squares: &[Square]| {
        let pairs = squares.iter().map(|square| format!("[{},{}]", square.row, square.column));
        pairs.collect::<Vec<_>>().join(",")
    };
    let (queens, blocked) = (pairs(puzzle.queens()), pairs(puzzle.blocked()));
    format!("{{\"n\":{},\"queens\":[{queens}],\"blocked\":[{blocked}]}}\n", puzzle.n())
}

/// Contest output for one board, as ASCII: N, then the columns or the words that replace them.
pub fn print_answer(out: &mut Vec<u8>, n: u32, columns: Result<&[u32], &str>) {
    push_whole(out, n.into(), 1);
    out.push(b'\n');
    match columns {
        Ok(columns) => print_columns(out, columns, b' '),
        Err(words) => out.extend_from_slice(words.as_bytes()),
    }
    out.push(b'\n');
}

pub fn print_columns(out: &mut Vec<u8>, columns: &[u32], separator: u8) {
    for (row, &column) in columns.iter().enumerate() {
        if row > 0 {
            out.push(separator);
        }
        push_whole(out, column.into(), 1);
    }
}
