//! Printing boards and their solutions.

use crate::queens::Puzzle;
use crate::queens::data::QueensData;
use crate::text::{json, push_whole};

/// A board as one line of JSON.
pub fn print_board(puzzle: &Puzzle) -> String {
    json(&QueensData::from(puzzle)) + "\n"
}

/// Contest output for one board, as ASCII: N, then the columns or the words that replace them.
pub fn print_answer(out: &mut Vec<u8>, n: u32, columns: Result<&[u32], &str>) {
    push_whole(out, n.into(), 1);
    out.push(b'\n');
    match columns {
        Ok(columns) => print_columns(out, columns),
        Err(words) => out.extend_from_slice(words.as_bytes()),
    }
    out.push(b'\n');
}

fn print_columns(out: &mut Vec<u8>, columns: &[u32]) {
    for (row, &column) in columns.iter().enumerate() {
        if row > 0 {
            out.push(b' ');
        }
        push_whole(out, column.into(), 1);
    }
}
