//! A user's text, beside the part of it that a reader sees.

use super::clean::{clean, original_offset};
use super::frame::{Side, unframe};
use super::{Context, MAX_BYTES, ParseError};
use std::borrow::Cow;

pub struct Source<'a> {
    original: &'a str,
    data: Cow<'a, str>,
}

impl<'a> Source<'a> {
    /// Finds the input or the output in `original`, which may hold both under headings.
    pub fn new(original: &'a str, side: Side, context: &mut Context) -> Self {
        let data = if original.len() > MAX_BYTES { Cow::Borrowed("") } else { clean(original) };
        Self { original, data: unframe(data, side, context) }
    }

    pub fn data(&self) -> Result<&str, ParseError> {
        if self.original.len() > MAX_BYTES {
            return Err(ParseError::new(
                0,
                format!("at most {} MB of text", MAX_BYTES >> 20),
                "more",
            ));
        }
        // The start of a ZIP archive, as .xlsx and .ods files are, and of a MAT-file.
        if ["PK\x03\x04", "MATLAB 5.0 MAT", "MATLAB 7.3 MAT"]
            .iter()
            .any(|m| self.original.starts_with(m))
        {
            return Err(ParseError::new(0, "text, such as CSV", "a binary file"));
        }
        Ok(&self.data)
    }

    /// The line and the column, counted in characters from 1, at which the user sees offset `at`.
    pub fn place(&self, at: usize) -> (usize, usize) {
        let offset = if at == 0 { 0 } else { original_offset(self.original, at) };
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for (_, character) in self.original.char_indices().take_while(|&(start, _)| start < offset)
        {
            match (previous, character) {
                ('\r', '\n') | (_, '\u{feff}') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = character;
        }
        (line, column)
    }
}
