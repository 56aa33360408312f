//! Plain sudoku, which is a Sumdoku with digits and no glyphs: 81 cells on one line or in nine
//! rows, perhaps with borders. Lines of words around the grids are titles and footers.

use super::cell::{cell, cell_count, not_a_cell};
use super::{Sets, list};
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, Grid};
use crate::text::{
    Context, Cursor, MAX_CASES, ParseError, Word, has_digit, is_title, opening, opening_lines,
    quoted,
};

/// Spaces, borders, and the punctuation of a program's array. Box drawing lies beyond ASCII.
fn is_border(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b'|' | b'!' | b'[' | b']' | b'{' | b'}' | b',' | b';' | b'"' | b'\'' | 128..
    )
}

/// The lines of a text that have cells or words, without comments and rules.
#[derive(Clone, Copy)]
struct Rows<'a> {
    cursor: Cursor<'a>,
    /// Whether dashes stand for empty cells, so that nine of them are a row and no rule.
    has_dashes: bool,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str) -> Self {
        let mut lines = opening_lines(text);
        let has_dashes = lines.any(|line| line.contains('-') && has_digit(line) && is_row(line));
        Self { cursor: Cursor::new(text), has_dashes }
    }

    fn is_rule(&self, text: &str) -> bool {
        let is_drawn = ["--", "==", "─", "━", "═"].iter().any(|stroke| text.contains(stroke));
        let is_bare = text.bytes().all(|byte| is_border(byte) || byte == b'+');
        let is_empty_row = self.has_dashes && is_row(text) && cell_count(text) == 9;
        (is_drawn || is_bare) && !is_empty_row
    }

    /// The next line that starts a grid, and the titles before it.
    fn next_grid(&mut self, context: &mut Context) -> Option<Word<'a>> {
        loop {
            let line = self.next()?;
            let ends_in_cells = || line.text.split_whitespace().rev().take(3).all(is_row);
            // As in "2 puzzles".
            let is_counted_word = || {
                let words = line.text.trim_start_matches(|c: char| c.is_ascii_digit());
                line.text.len() - words.len() < 7 && words.starts_with(' ') && is_title(words)
            };
            let is_words = is_title(line.text) || is_counted_word();
            if !is_words || list::has_puzzle(line) || ends_in_cells() {
                return Some(line);
            }
            context.note(line.at, format!("skipped the line {}", quoted(line.text.trim_ascii())));
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            self.cursor.skip_white_space();
            self.cursor.peek()?;
            let line = self.cursor.take_line();
            let text = line.text.split('#').next().unwrap_or_default();
            if has_digit(text) || !self.is_rule(text) {
                return Some(Word { text, ..line });
            }
        }
    }
}

/// Whether `text` has nothing but cells and borders.
fn is_row(text: &str) -> bool {
    text.bytes().all(|byte| is_border(byte) || cell(byte).is_some())
}

/// Whether `text` opens as a plain sudoku does, even a broken one.
pub fn comes_first(text: &str) -> bool {
    let text = opening(text);
    if text.contains('<') || text.contains('>') {
        return false;
    }
    let Some(row) = Rows::new(text).next_grid(&mut Context::default()) else { return false };
    // One row or a whole grid, give or take a few cells.
    let is_first_row = matches!(cell_count(row.text), 8..=10 | 70..=90) && is_row(row.text);
    (is_first_row || list::has_puzzle(row))
        && cell_count(&text[row.at..]) > CELL_COUNT / 2
        && has_digit(text)
}

/// Whether `text` is a plain sudoku, or a broken one that no table of numbers would resemble.
pub fn is_likely(text: &str) -> bool {
    if !comes_first(text) {
        return false;
    }
    let mut rows = Rows::new(opening(text));
    let Some(first) = rows.next_grid(&mut Context::default()) else { return false };
    // One run of cells, a puzzle in a list, or nine separate cells in at most nine rows.
    let runs = first.text.as_bytes().split(|&byte| is_border(byte)).filter(|run| !run.is_empty());
    let runs = runs.count();
    runs == 1
        || list::has_puzzle(first)
        || runs == 9 && rows.nth(8).is_none()
        || read(text, &mut Context::default()).is_ok()
}

pub fn read(text: &str, context: &mut Context) -> Result<Sets, ParseError> {
    let mut rows = Rows::new(text);
    let mut sets = Sets::default();
    while let Some(row) = rows.next_grid(context) {
        if sets.count() == MAX_CASES {
            return Err(ParseError::too_many_cases(row.at));
        }
        let grid = list::read_line(row, context)?.map_or_else(|| read_grid(row, &mut rows), Ok)?;
        sets.push(&[b'.'; EDGE_COUNT]);
        sets.give_digits_to_last(grid);
    }
    Ok(sets)
}

/// Reads the grid that starts with `row`.
fn read_grid<'a>(mut row: Word<'a>, rows: &mut Rows<'a>) -> Result<Grid, ParseError> {
    let mut grid = [0; CELL_COUNT];
    let mut filled = 0;
    loop {
        let before = filled;
        for (index, byte) in row.text.bytes().enumerate().filter(|&(_, byte)| !is_border(byte)) {
            let digit = cell(byte).ok_or_else(|| not_a_cell(row, index))?;
            if let Some(cell) = grid.get_mut(filled) {
                *cell = digit;
            }
            filled += 1;
        }
        let found = filled - before;
        let in_row = |row| format!("9 digits or dots in row {row}");
        if filled > CELL_COUNT || found % 9 != 0 {
            let is_one_line = before == 0 && found > 18;
            let expected =
                if is_one_line { "81 digits or dots".to_owned() } else { in_row(before / 9 + 1) };
            return Err(ParseError::new(row.at, expected, found.to_string()));
        } else if filled == CELL_COUNT {
            return Ok(grid);
        }
        row = rows.next().ok_or_else(|| rows.cursor.error(in_row(filled / 9 + 1)))?;
    }
}
