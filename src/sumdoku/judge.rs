//! The verdict on a contestant's grid.

use super::check::faults;
use super::puzzle::{Grid, Puzzle, SHAPE};
use crate::outcome::{Ruling, Verdict};

/// `any` accepts any valid grid; otherwise it must be `smallest`.
pub fn judge(puzzle: &Puzzle, grid: &Grid, smallest: Option<&Grid>, any: bool) -> Verdict {
    if let Some(fault) = faults(puzzle, grid).first() {
        return Verdict::wrong(fault.to_string(), SHAPE.pairs(fault.cells()));
    }
    let Some(smallest) = (if any { Some(grid) } else { smallest }) else {
        return Verdict::new(Ruling::Undecided, "valid, but our search did not find the smallest");
    };
    let Some(cell) = (0..grid.len()).find(|&cell| grid[cell] != smallest[cell]) else {
        return Verdict::new(Ruling::Accepted, "");
    };
    let name = SHAPE.cell_name(cell);
    let theirs = grid[cell];
    let least = smallest[cell];
    let sentence = format!(
        "valid, but not the smallest: first differs at {name}, which holds {theirs} but can be {least}; \
         the original contest takes any solution"
    );
    Verdict::wrong(sentence, SHAPE.pairs(&[cell]))
}

/// Whether `text`, whose first answer reads as `first`, is an output, even a broken one.
pub fn looks_like_output(text: &str, first: Option<&Grid>, is_read_whole: bool) -> bool {
    /// A grid with a row missing.
    const FEWEST_DIGITS: usize = 72;
    match first {
        Some(grid) => is_read_whole || !grid.contains(&0),
        None => {
            text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
                && text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS
        }
    }
}
