//! Cuts a table's lines into fields: at commas, semicolons, tabs or bars, or at runs of spaces.

use super::LIST_NAMES;
use super::comment::is_spreadsheet_error;
use crate::text::{Cursor, Word, has_digit, is_digits, is_letter, opening};

/// The delimiter is chosen from this many lines, and this many fields of each.
const SAMPLE_SIZE: usize = 200;

/// The lines of a table, without its comments and rules.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    cursor: Cursor<'a>,
    /// What divides most lines; `None` for runs of white space.
    delimiter: Option<u8>,
    has_seen_numbers: bool,
}

pub enum Split<'a> {
    Fields(Fields<'a>),
    /// Words with a number or a date among them, as in "Puzzle 1".
    Title,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), delimiter: delimiter(text), has_seen_numbers: false }
    }

    /// Whether the table is divided as in countries where a point groups thousands.
    pub fn may_group_with_points(&self) -> bool {
        matches!(self.delimiter, Some(b';' | b'\t'))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Word<'a>, Split<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let line = loop {
            self.cursor.peek()?;
            let line = self.cursor.take_line();
            self.cursor.eat("\n");
            if !is_comment_or_rule(line.text) {
                break line;
            }
        };
        let delimiter = delimiter_of_line(line, self.delimiter);
        let fields = Fields::new(line, delimiter);
        if self.has_seen_numbers && (delimiter.is_some() || opens_with_number(line.text)) {
            return Some((line, Split::Fields(fields)));
        } else if is_title(fields, self.has_seen_numbers) {
            return Some((line, Split::Title));
        }
        self.has_seen_numbers |= { fields }.any(|field| looks_numeric(field.text));
        Some((line, Split::Fields(fields)))
    }
}

/// Whether `line` opens with a number, which no title and no label such as "3:" does.
#[inline]
fn opens_with_number(line: &str) -> bool {
    let word = line.trim_ascii_start().bytes().take_while(|byte| !byte.is_ascii_whitespace());
    word.fold(true, |all, byte| all & (byte <= b'9'))
}

/// Whether `label` is "list:", "Numbers to place" or the like.
pub fn names_list(label: Word) -> bool {
    let mut words = label.text.split([' ', ':', '=']).map(|text| Word { text, ..label });
    words.any(|word| word.is_any(LIST_NAMES) || word.is_any(&["numbers", "entries", "values"]))
}

/// Whether `field` may be a title or a label, unlike what stands in place of a missing number.
pub fn is_word(field: Word) -> bool {
    const MISSING: &[&str] =
        &["na", "n/a", "n.a.", "nan", "inf", "infinity", "null", "none", "nil", "true", "false"];
    let text = field.text.trim_start_matches(['*', '[', '(']);
    text.starts_with(is_letter) && !field.is_any(MISSING) && !text.starts_with("Err:")
}

#[inline]
pub fn looks_numeric(text: &str) -> bool {
    let starts_with_digit = |text: &str| text.as_bytes().first().is_some_and(u8::is_ascii_digit);
    // U+FFFD may have been a minus sign, in a file that is not UTF-8.
    let signs = ['-', '+', '.', ',', '(', '$', '€', '£', char::REPLACEMENT_CHARACTER];
    starts_with_digit(text) || starts_with_digit(text.trim_start_matches(signs))
}

/// A rule is a drawn line, such as Markdown has under a table's heading.
#[inline]
fn is_comment_or_rule(line: &str) -> bool {
    let line = line.trim_ascii_start();
    match line.as_bytes().first() {
        Some(b'%') => true,
        Some(b'#') => !is_spreadsheet_error(line),
        _ => {
            line.bytes().all(|byte| matches!(byte, b'|' | b'-' | b':' | b'+' | b' ' | b'=' | b'*'))
                && ["--", "==", "**"].iter().any(|stroke| line.contains(stroke))
        }
    }
}

/// Whether `fields` are a title with one or two numbers in it. Above the grid those are too few for
/// a row. Below it they could be the list, so a title must have several words, and not be a label
/// followed by numbers.
fn is_title(fields: Fields, has_seen_numbers: bool) -> bool {
    let mut numeric = fields.filter(|field| looks_numeric(field.text));
    let has_word = |field: &Word| field.text.chars().filter(|&c| is_letter(c)).nth(1).is_some();
    let is_date =
        |field: Word| field.text.matches(['-', '/', ':']).count() > 1 && !field.text.contains('e');
    let labels_number = |field: Word| names_list(field) || field.text.ends_with(':');
    match numeric.clone().take(3).count() {
        0 | 3 => false,
        _ if fields.delimiter.is_some() => numeric.all(|field| has_word(&field) || is_date(field)),
        _ if !has_seen_numbers => {
            { fields }.any(|field| has_word(&field)) && !{ fields }.next().is_some_and(names_list)
        }
        count => {
            let label = fields.take_while(|field| !looks_numeric(field.text));
            let ends_in_numbers = label.clone().count() + count == fields.count();
            let is_labelled = label.clone().any(labels_number);
            let is_data =
                if ends_in_numbers { count > 1 || is_labelled } else { count > 1 && is_labelled };
            label.count() > 0 && fields.filter(has_word).nth(1).is_some() && !is_data
        }
    }
}

/// What divides the fields of the lines that hold numbers; `None` for runs of white space.
fn delimiter(text: &str) -> Option<u8> {
    let is_data = |line: &&str| {
        let count = |test: fn(&u8) -> bool| line.bytes().filter(test).count();
        count(u8::is_ascii_digit) > count(u8::is_ascii_alphabetic) / 4 && !is_comment_or_rule(line)
    };
    let text = opening(text);
    let divides = |delimiter: u8| {
        let holding =
            text.lines().take(SAMPLE_SIZE).filter(|line| line.contains(char::from(delimiter)));
        let mut cut =
            holding.filter(is_data).map(|text| Fields::new(Word { at: 0, text }, Some(delimiter)));
        cut.clone().any(|mut fields| fields.nth(2).is_some())
            && !cut
                .any(|fields| fields.take(SAMPLE_SIZE).any(|field| has_several_numbers(field.text)))
    };
    b"\t;|,".iter().copied().find(|&delimiter| divides(delimiter))
}

/// The delimiter of one line, since a list may be divided in another way than its grid.
#[inline]
fn delimiter_of_line(line: Word, usual: Option<u8>) -> Option<u8> {
    let bytes = line.text.as_bytes();
    let is_divider = |byte: &u8| matches!(byte, b' ' | b'\t' | b';' | b'|' | b',');
    if usual.is_none_or(|usual| bytes.contains(&usual)) || !bytes.iter().any(is_divider) {
        return usual;
    }
    let text = line.text.trim_ascii();
    let own = delimiter(text);
    let has_words = text.contains(' ') && has_digit(text);
    let is_divided =
        Fields::new(line, own).nth(3).is_some() || has_words && !is_grouped_by_spaces(text);
    if is_divided { own } else { usual }
}

/// Whether `text` is like "12 345,6".
pub fn is_grouped_by_spaces(text: &str) -> bool {
    is_grouped(text.trim_start_matches(['-', '+']), ' ', &['.', ','])
}

/// Whether `digits` has thousands set apart by `grouping`, and perhaps decimals after one of
/// `marks`.
pub fn is_grouped(digits: &str, grouping: char, marks: &[char]) -> bool {
    let (whole, fraction) = digits.split_once(marks).unwrap_or((digits, ""));
    let mut groups = whole.split(grouping);
    groups.next().is_some_and(|first| is_digits(first) && (1..=3).contains(&first.len()))
        && groups.all(|group| group.len() == 3 && is_digits(group))
        && is_digits(fraction)
}

/// Whether `field` is several numbers with white space between, not one with grouped thousands.
fn has_several_numbers(field: &str) -> bool {
    let mut parts = field.split_ascii_whitespace();
    let starts_number = |part: &str| {
        part.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
    };
    let is_group = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 3;
    parts.next().is_some_and(starts_number)
        && parts.any(|part| starts_number(part) && !is_group(part))
}

/// The fields of a line, trimmed and without their quotes. A blank line has none.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    line: Word<'a>,
    delimiter: Option<u8>,
    /// Where the next field starts.
    start: usize,
}

impl<'a> Fields<'a> {
    #[inline]
    fn new(line: Word<'a>, delimiter: Option<u8>) -> Self {
        let is_blank = line.text.bytes().all(|byte| byte == b' ');
        // Markdown frames each row with bars.
        let is_framed = delimiter == Some(b'|') && line.text.starts_with("| ");
        Self { line, delimiter, start: if is_blank { usize::MAX } else { usize::from(is_framed) } }
    }

    /// Whether semicolons, tabs or bars divide this line, so that a space divides nothing.
    pub fn has_cells_apart(&self) -> bool {
        self.delimiter.is_some_and(|it| it != b',' && self.line.text.as_bytes().contains(&it))
    }

    /// Whether runs of white space divide them, so that they lie in no columns of their own.
    pub fn is_spaced(&self) -> bool {
        self.delimiter.is_none()
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let bytes = self.line.text.as_bytes();
        let is_spaced = self.delimiter.is_none();
        let divides =
            |byte: u8| self.delimiter.map_or(byte.is_ascii_whitespace(), |known| known == byte);
        let is_padding = |byte: u8| matches!(byte, b' ' | b'\t' | b'"' | b'\'');
        while self.start <= bytes.len() {
            let mut start = self.start;
            let mut end = self.start;
            let mut is_quoted = false;
            while end < bytes.len() && (is_quoted || !divides(bytes[end])) {
                is_quoted ^= bytes[end] == b'"';
                end += 1;
            }
            self.start = end + 1;
            while start < end && is_padding(bytes[start]) {
                start += 1;
            }
            while start < end
                && (is_padding(bytes[end - 1])
                    || is_spaced && matches!(bytes[end - 1], b',' | b';'))
            {
                end -= 1;
            }
            // Among spaces, a bar only draws the edge of a box.
            if !is_spaced || start < end && bytes[start..end] != *b"|" {
                return Some(Word { at: self.line.at + start, text: &self.line.text[start..end] });
            }
        }
        None
    }
}
