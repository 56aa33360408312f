//! The grammar of `show [@LINE] VALUE… [# remark]`, in a text that arrives in pieces.

use crate::text::{clean, quoted};
use std::borrow::Cow;

/// Room for the largest grid with every digit of its numbers. The rest of a line is dropped.
const MAX_LINE_BYTES: usize = 64 << 10;
const MAX_REMARK_CHARACTERS: usize = 200;

/// Cuts a text into lines, which end in LF, CR LF or CR.
#[derive(Default)]
pub struct Lines {
    /// The line under way.
    pub line: String,
    /// Whether its end was dropped.
    pub is_cut: bool,
    /// How many lines came before it.
    before: u64,
    has_ended: bool,
    follows_return: bool,
}

impl Lines {
    /// The number of the line under way, counted from 1.
    pub fn number(&self) -> u64 {
        self.before + 1
    }

    /// Takes from `text` up to the end of a line, and says whether it came to one.
    pub fn advance(&mut self, text: &mut &str) -> bool {
        if std::mem::take(&mut self.has_ended) {
            self.line.clear();
            self.is_cut = false;
            self.before += 1;
        }
        if self.follows_return && !text.is_empty() {
            *text = text.strip_prefix('\n').unwrap_or(text);
            self.follows_return = false;
        }
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (part, rest) = text.split_at(end.unwrap_or(text.len()));
        self.append(part);
        self.has_ended = end.is_some();
        self.follows_return |= rest.starts_with('\r');
        *text = rest.get(1..).unwrap_or_default();
        self.has_ended
    }

    fn append(&mut self, part: &str) {
        let room = if self.is_cut { 0 } else { MAX_LINE_BYTES - self.line.len() };
        let mut kept = part.len().min(room);
        while !part.is_char_boundary(kept) {
            kept -= 1;
        }
        self.line += &part[..kept];
        self.is_cut |= kept < part.len();
    }
}

pub struct ShowLine<'a> {
    /// The line of the program's source, counted from 1.
    pub source_line: Option<u32>,
    values: Cow<'a, str>,
    /// Where the values start, after `show` and the source line.
    start: usize,
    pub remark: Cow<'a, str>,
}

impl<'a> ShowLine<'a> {
    /// `None` for a line that is no step. The error completes "line 7: …".
    pub fn parse(line: &'a str, is_cut: bool) -> Result<Option<Self>, String> {
        let (head, remark) = line.split_once('#').unwrap_or((line, ""));
        let is_plain = head.is_ascii() && !head.contains('\x1b');
        let values = if is_plain { Cow::Borrowed(head) } else { clean(head) };
        let (first, mut rest) = first_word(&values);
        if first != "show" {
            return Ok(None);
        }
        if is_cut && head.len() == line.len() {
            return Err(format!("expected at most {} KB of values", MAX_LINE_BYTES >> 10));
        }
        let mut source_line = None;
        let (second, after) = first_word(rest);
        if let Some(digits) = second.strip_prefix('@') {
            let number = digits.parse().ok().filter(|&number| number > 0);
            let error = || format!("expected a line number such as @12, found {}", quoted(second));
            source_line = Some(number.ok_or_else(error)?);
            rest = after;
        }
        let start = values.len() - rest.len();
        Ok(Some(Self { source_line, values, start, remark: shortened(remark.trim()) }))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.values[self.start..].split_ascii_whitespace()
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii_start();
    text.split_at(text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len()))
}

fn shortened(remark: &str) -> Cow<'_, str> {
    match remark.char_indices().nth(MAX_REMARK_CHARACTERS) {
        Some((end, _)) => Cow::Owned(format!("{}…", &remark[..end])),
        None => Cow::Borrowed(remark),
    }
}
