//! Printing sets and their solutions.

use super::{DIGITS_KEYWORD, LINE_LENGTHS, Label};
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle};
use crate::text::push_whole;

/// Contest input: the count, then the puzzles numbered from 1.
pub fn print_input(puzzles: &[Puzzle]) -> String {
    let mut text = format!("{}\n", puzzles.len());
    for (number, puzzle) in (1..).zip(puzzles) {
        print_set(&mut text, Some(Label::new(number)), puzzle);
    }
    text
}

pub fn print_set(out: &mut String, label: Option<Label>, puzzle: &Puzzle) {
    if let Some(label) = label {
        *out += &format!("{label}\n");
    }
    let mut symbols = puzzle.glyphs.iter().map(|glyph| glyph.symbol());
    for length in LINE_LENGTHS {
        out.extend(symbols.by_ref().take(length));
        out.push('\n');
    }
    if puzzle.digits != [0; CELL_COUNT] {
        *out += DIGITS_KEYWORD;
        out.push('\n');
        for row in puzzle.digits.chunks(9) {
            out.extend(row.iter().map(|&digit| b".123456789"[usize::from(digit)] as char));
            out.push('\n');
        }
    }
}

/// Contest output for one set, as ASCII: K, then the grid or the words that replace it.
pub fn print_answer(out: &mut Vec<u8>, label: Option<Label>, solution: Result<&Grid, &str>) {
    if let Some(label) = label {
        push_whole(out, label.value, label.width.into());
        out.push(b'\n');
    }
    let grid = match solution {
        Ok(grid) => grid,
        Err(words) => return out.extend(words.bytes().chain(*b"\n")),
    };
    // Each digit with the byte after it, made in one step so that the loop vectorises.
    let mut pairs = [[0; 2]; CELL_COUNT];
    for (pair, &digit) in pairs.iter_mut().zip(grid) {
        *pair = (u16::from(digit) | u16::from_le_bytes(*b"0 ")).to_le_bytes();
    }
    for row in 0..9 {
        pairs[row * 9 + 8][1] = b'\n';
    }
    out.extend_from_slice(pairs.as_flattened());
}
