//! A position in cleaned text, and the words and numbers found there.

use super::{Found, ParseError};
use std::ops::{Range, RangeInclusive};

/// How many bytes a reader looks ahead on one line. A whole text may be one line, and looking to
/// its end again and again would take quadratic time.
pub const LOOK_AHEAD: usize = 200;

/// To look ahead, a reader steps on with a copy: `{ cursor }.take_line()` leaves `cursor` as it is.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
}

/// A piece of text and the byte offset at which it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub at: usize,
    pub text: &'a str,
}

/// The first 64 KB of `text`, which is enough to tell how it is laid out.
pub fn opening(text: &str) -> &str {
    Cursor::new(text).within(1 << 16).rest()
}

/// The first hundred lines of the [`opening`].
pub fn opening_lines(text: &str) -> impl Iterator<Item = &str> {
    opening(text).lines().take(100)
}

/// U+FFFD counts, since it is what an accented letter becomes in a file that is not UTF-8.
#[inline]
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Whether `text` has nothing but digits. An empty text does.
#[inline]
pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[inline]
pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn at_end(text: &'a str) -> Self {
        Self { text, at: text.len() }
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// A cursor whose text ends about `length` bytes from here.
    pub fn within(self, length: usize) -> Self {
        let end = self.text.len().min(self.at.saturating_add(length));
        let text = (self.at..=end).rev().find_map(|end| self.text.get(..end));
        Self { text: text.unwrap_or(self.text), ..self }
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text that was stepped over.
    pub fn before(&self) -> &'a str {
        &self.text[..self.at]
    }

    pub fn is_first_on_line(&self) -> bool {
        let before = self.before().trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    #[inline]
    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    #[inline]
    pub fn sees(&self, test: impl Fn(u8) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some(b'\n'))
    }

    /// Steps over `expected`, in either case, if it comes next.
    #[inline]
    pub fn eat(&mut self, expected: &str) -> bool {
        let next = self.text.as_bytes().get(self.at..self.at + expected.len());
        let is_next = next.is_some_and(|next| next.eq_ignore_ascii_case(expected.as_bytes()));
        if is_next {
            self.at += expected.len();
        }
        is_next
    }

    #[inline]
    pub fn eat_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|choice| self.eat(choice))
    }

    /// Steps over the bytes that pass `test`, which must treat all bytes beyond ASCII alike.
    #[inline]
    pub fn skip(&mut self, test: impl Fn(u8) -> bool) {
        while self.sees(&test) {
            self.at += 1;
        }
    }

    /// As [`Cursor::skip`], and returns what was stepped over.
    #[inline]
    pub fn take(&mut self, test: impl Fn(u8) -> bool) -> Word<'a> {
        let at = self.at;
        self.at += self.text.as_bytes()[at..].iter().take_while(|&&byte| test(byte)).count();
        Word { at, text: &self.text[at..self.at] }
    }

    /// As [`Cursor::take`], but faster on long runs if `test` is plain enough to vectorise.
    #[inline]
    pub fn take_long(&mut self, test: impl Fn(u8) -> bool) -> Word<'a> {
        let at = self.at;
        let chunks = self.text.as_bytes()[at..].as_chunks::<32>().0.iter();
        let passes = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & test(byte));
        self.at += 32 * chunks.take_while(passes).count();
        self.at += self.text.as_bytes()[self.at..].iter().take_while(|&&byte| test(byte)).count();
        Word { at, text: &self.text[at..self.at] }
    }

    /// Steps to the end of the line, but not over it.
    #[inline]
    pub fn take_line(&mut self) -> Word<'a> {
        self.take_long(|byte| byte != b'\n')
    }

    /// Letters of any script, digits and underscores, unless a digit comes first.
    pub fn take_name(&mut self) -> Word<'a> {
        let is_number = self.sees(|byte| byte.is_ascii_digit());
        self.take(|byte| !is_number && (byte.is_ascii_alphanumeric() || byte == b'_' || byte > 127))
    }

    #[inline]
    pub fn skip_spaces(&mut self) {
        self.skip(|byte| matches!(byte, b' ' | b'\t' | b'\r'));
    }

    #[inline]
    pub fn skip_white_space(&mut self) {
        self.skip(|byte| byte.is_ascii_whitespace());
    }

    /// The next run of bytes between separators.
    #[inline]
    pub fn next_word(&mut self, is_separator: impl Fn(u8) -> bool) -> Option<Word<'a>> {
        self.skip(&is_separator);
        Some(self.take(|byte| !is_separator(byte))).filter(|word| !word.text.is_empty())
    }

    /// The next run of bytes between white space, which must be a whole number.
    #[inline]
    pub fn next_whole(
        &mut self,
        expected: impl Fn() -> String,
    ) -> Result<(Word<'a>, i64), ParseError> {
        let word = self.next_word(|byte| byte.is_ascii_whitespace());
        let word = word.ok_or_else(|| self.error(expected()))?;
        let digits = word.text.strip_prefix('-').unwrap_or(word.text);
        let append = |value: i64, byte: u8| {
            let digit = byte.is_ascii_digit().then(|| i64::from(byte - b'0'))?;
            Some(value.saturating_mul(10).saturating_add(digit))
        };
        let value = digits.bytes().try_fold(0, append).filter(|_| !digits.is_empty());
        let value = value.ok_or_else(|| word.error(expected()))?;
        Ok((word, if digits.len() < word.text.len() { -value } else { value }))
    }

    /// As [`Cursor::next_whole`], for a number that must lie in `range`.
    pub fn next_within(
        &mut self,
        range: RangeInclusive<i64>,
        noun: &str,
    ) -> Result<i64, ParseError> {
        let expected = || format!("{noun} from {} to {}", range.start(), range.end());
        let (word, value) = self.next_whole(expected)?;
        if range.contains(&value) { Ok(value) } else { Err(word.error(expected())) }
    }

    /// Refuses anything but white space from here on.
    pub fn require_end(mut self, expected: String) -> Result<(), ParseError> {
        self.skip_white_space();
        if self.is_at_end() { Ok(()) } else { Err(self.error(expected)) }
    }

    /// Steps over what should be a number, which ends at white space, at punctuation or at `...`.
    #[inline]
    pub fn take_number(&mut self) -> Result<Word<'a>, ParseError> {
        let at = self.at;
        let bytes = self.text.as_bytes();
        while let Some(&byte) = bytes.get(self.at)
            && (byte.is_ascii_digit()
                || byte == b'.' && !bytes[self.at..].starts_with(b"...")
                || matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'+' | b'-' | b'_'))
        {
            self.at += 1;
        }
        if self.at == at {
            return Err(self.error("a number"));
        }
        Ok(Word { at, text: &self.text[at..self.at] })
    }

    pub fn real(&mut self) -> Result<f64, ParseError> {
        self.take_number()?.real()
    }

    /// Says that `expected` should come next, and what does.
    #[cold]
    pub fn error(&self, expected: impl Into<String>) -> ParseError {
        // Only as much as is shown, since readers try and discard many errors on one long line.
        let word: String =
            self.rest().chars().take(40).take_while(|c| !c.is_ascii_whitespace()).collect();
        let found = match word.as_str() {
            "" if self.rest().trim_ascii_start().is_empty() => {
                return ParseError::new(
                    self.text.trim_ascii_end().len(),
                    expected,
                    "the end of the text",
                );
            }
            "" if self.is_at_line_end() => "the end of the line".into(),
            "" => "a space".into(),
            word => Found::excerpt(word),
        };
        ParseError::new(self.at, expected, found)
    }
}

impl Word<'_> {
    #[cold]
    pub fn error(&self, expected: impl Into<String>) -> ParseError {
        ParseError::new(self.at, expected, Found::excerpt(self.text))
    }

    pub fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// Whether it is a whole number that is padded, as 07 is, or is -0.
    #[inline]
    pub fn has_leading_zero(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0', _, ..] | [b'-', b'0', ..])
    }

    pub fn is(&self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    /// Whether it is one of `names` with an s added.
    pub fn is_plural_of(&self, names: &[&str]) -> bool {
        self.text.strip_suffix('s').is_some_and(|text| Word { text, ..*self }.is_any(names))
    }

    #[inline]
    pub fn real(&self) -> Result<f64, ParseError> {
        match self.text.parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(value),
            Ok(_) => Err(self.error("a finite number")),
            Err(_) => Err(self.error("a number")),
        }
    }

    /// A whole number, also as a spreadsheet writes it (`8.0`, `1e6`). Huge ones saturate.
    #[inline]
    pub fn whole(&self) -> Option<i64> {
        self.text.parse().ok().or_else(|| {
            // "1.000" is a thousand in much of the world.
            let is_grouped = self.text.split_once('.').is_some_and(|(_, rest)| rest == "000");
            let value = self.text.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
            (!is_grouped).then_some(value as i64)
        })
    }
}
