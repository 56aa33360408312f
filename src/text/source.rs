//! A user's text, beside the part of it that a reader sees.

use super::clean::{clean, original_offset};
use super::frame::{Side, unframe};
use super::{Context, Cursor, Found, ParseError};
use std::borrow::Cow;

/// The largest file: room for a million Sumdoku sets in UTF-16.
pub const MAX_BYTES: usize = 512 << 20;
/// How many bytes are searched for the control characters that show a binary file.
const BINARY_SEARCH: usize = 4096;
const LONGEST_UNDERLINE: usize = 80;

pub struct Source<'a> {
    original: &'a str,
    data: Result<Cow<'a, str>, ParseError>,
    /// Whether cleaning moved nothing, so that offsets into both texts agree.
    was_clean: bool,
}

impl<'a> Source<'a> {
    /// Finds the input or the output in `original`, which may hold both under headings.
    pub fn new(original: &'a str, side: Side, context: &mut Context) -> Self {
        if original.len() > MAX_BYTES {
            let error = ParseError::too_many(0, MAX_BYTES >> 20, "MB of text");
            return Self { original, data: Err(error), was_clean: true };
        }
        let cleaned = clean(original);
        let was_clean = matches!(cleaned, Cow::Borrowed(_));
        if side == Side::Output
            && !was_clean
            && let Some(what) = printed_controls(original)
        {
            context.reject(what);
        }
        let data = unframe(cleaned, side, context);
        if context.strict
            && let Some(error) = first_mended(original, &data, side)
        {
            context.notes.clear();
            return Self { original, data: Err(error), was_clean };
        }
        Self { original, data: Ok(data), was_clean }
    }

    pub fn data(&self) -> Result<&str, ParseError> {
        self.data.as_deref().map_err(Clone::clone)
    }

    /// Replaces `error` if its real cause is a binary file or another encoding.
    pub fn explain(&self, error: ParseError) -> ParseError {
        if self.original.bytes().take(BINARY_SEARCH).any(|byte| matches!(byte, 0..=6 | 14..=25)) {
            ParseError::new(0, "text", "a binary file; save it as UTF-8 text, such as CSV")
        } else if error.found.to_string().contains(char::REPLACEMENT_CHARACTER) {
            ParseError::new(error.at, "text", "bytes of another encoding; save the file as UTF-8")
        } else {
            error
        }
    }

    /// The line and the column, counted in characters from 1, at which the user sees offset `at`.
    pub fn place(&self, at: usize) -> (usize, usize) {
        let before = self.split_at(at).0;
        let start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let lone_returns =
            before.match_indices('\r').filter(|(at, _)| !before[at + 1..].starts_with('\n'));
        let line = 1 + line_feeds(before) + lone_returns.count();
        (line, 1 + before[start..].chars().filter(|&c| c != '\u{feff}').count())
    }

    /// How many characters of the user's text `error` points at.
    pub fn length_of(&self, error: &ParseError) -> usize {
        let rest = self.split_at(error.at).1;
        let length = match &error.found {
            Found::Excerpt(text) if rest.starts_with(text) => text.chars().count(),
            _ => {
                let is_in_word = |&c: &char| !c.is_whitespace() && !",;".contains(c);
                rest.chars().take(LONGEST_UNDERLINE).take_while(is_in_word).count()
            }
        };
        length.max(1)
    }

    /// The lines, counted from 1, of `offsets`.
    pub fn lines(&self, offsets: impl Iterator<Item = usize>) -> Vec<u32> {
        let data = self.data().unwrap_or_default();
        let mut places: Vec<_> = offsets.zip(0..).collect();
        places.sort_unstable();
        let mut lines = vec![0; places.len()];
        let mut passed = 0;
        let mut line = 1;
        for (at, index) in places {
            line += data.get(passed..at).map_or(0, line_feeds);
            lines[index] = line as u32;
            passed = at;
        }
        lines
    }

    /// The user's text before and after what a reader sees at `at`.
    fn split_at(&self, at: usize) -> (&str, &str) {
        let offset =
            if at == 0 || self.was_clean { at } else { original_offset(self.original, at) };
        self.original.split_at_checked(offset).unwrap_or((self.original, ""))
    }
}

/// Names the control characters in `text` that a program must have printed. Cleaning drops them,
/// but a judge would not.
fn printed_controls(text: &str) -> Option<&'static str> {
    // UTF-16 without its mark has a zero beside every character.
    let has_stray_zeros = text.contains('\0') && text.matches('\0').count() < text.len() / 3;
    if text.contains('\x1b') {
        Some("the colour codes")
    } else {
        has_stray_zeros.then_some("the null characters")
    }
}

fn line_feeds(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The first place where `data` differs from `original` in more than white space.
fn first_mended(original: &str, data: &str, side: Side) -> Option<ParseError> {
    if original == data {
        return None;
    }
    let mut kept = data.chars().filter(|c| !c.is_ascii_whitespace());
    let mut given = original.char_indices().filter(|(_, c)| !c.is_ascii_whitespace());
    let (at, _) = given.find(|&(_, character)| kept.next() != Some(character))?;
    let expected = match side {
        Side::Input => "nothing but the input, in plain characters",
        Side::Output => "nothing but the answers, in plain characters",
    };
    let error = Cursor::new(original).moved_to(at).error(expected);
    Some(ParseError { at: clean(&original[..at]).len(), ..error })
}
