//! The frame that is copied along with data: headings, the other half of a sample, code fences,
//! buttons and quoting marks. It is overwritten with spaces, so that offsets stay as they are.

use super::{Context, Cursor, Word, is_letter, opening_lines, quoted};
use std::borrow::Cow;
use std::ops::Range;

/// Which half of a sample is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Input,
    Output,
}

const INPUT: &[&str] = &["input", "stdin", "입력", "入力", "输入", "Входные данные"];
const OUTPUT: &[&str] = &["output", "stdout", "출력", "出力", "输出", "Выходные данные"];
const SAMPLE: &[&str] = &["sample", "example", "예제", "예시", "예", "样例", "例"];
const QUALIFIERS: &[&str] = &["standard", "expected", "my", "your", "test"];
const BUTTONS: &[&str] = &["copy code", "copy", "복사", "コピー", "复制", "plaintext", "text"];
/// What follows the samples on a problem's page.
const CLOSINGS: &[&str] = &["hint", "note", "explanation", "source", "힌트", "노트", "출처"];

struct Heading {
    span: Range<usize>,
    /// `None` for a heading that only ends the section before it.
    side: Option<Side>,
    is_sample: bool,
    /// Heads the input and then the output, as a table of two columns is copied.
    is_double: bool,
}

/// `text` with everything blanked but the data of `side`.
pub fn unframe<'a>(mut text: Cow<'a, str>, side: Side, context: &mut Context) -> Cow<'a, str> {
    if is_quoted(&text) {
        let unquoted = text.split_inclusive('\n').map(|line| line.replacen('>', " ", 1));
        text = Cow::Owned(unquoted.collect());
    }
    // Contest text has no frame. Its digits and glyphs come before letters and fences in ASCII.
    if text.bytes().fold(0, u8::max) < b'A' {
        return text;
    }
    let section = section(&text, side, context);
    let has_headings = section.len() < text.len();
    if has_headings && side == Side::Output {
        context.reject("the heading");
    }
    let body = Cursor::new(&text[..section.end]).moved_to(section.start);
    let mut blanks = outside_fences(body, context);
    blanks.push(0..section.start);
    for line in lines_with(body, |byte| may_be_word(byte) | has_headings & (byte == b'-')) {
        let content = line.text.trim_ascii();
        let is_button = BUTTONS.iter().any(|button| button.eq_ignore_ascii_case(content));
        let is_rule = has_headings && content.len() > 2 && content.bytes().all(|byte| byte == b'-');
        let is_command = side == Side::Output && content.starts_with("$ ");
        if is_button || is_rule || is_command {
            blanks.push(line.span());
        } else if content.starts_with('`') || content.ends_with('`') {
            // Inline code. The limit keeps a long run of backticks cheap.
            const MOST_TICKS: usize = 12;
            let ticks =
                line.text.match_indices('`').take(MOST_TICKS).map(|(index, _)| line.at + index);
            blanks.extend(ticks.map(|at| at..at + 1));
        }
    }
    if !has_headings && blanks.iter().all(Range::is_empty) {
        return text;
    }
    let mut bytes = text.into_owned().into_bytes();
    bytes.truncate(section.end);
    for blank in blanks {
        bytes[blank].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    Cow::Owned(String::from_utf8(bytes).expect("only whole characters were blanked"))
}

/// Whether `text` has a heading such as "Sample Input", as a problem's statement does.
pub fn has_sample_input(text: &str) -> bool {
    let headings = headings(&super::clean::clean(text));
    headings.iter().any(|heading| heading.is_sample && heading.side == Some(Side::Input))
}

/// Letters and fences, but not the `e` that a number may have on every line.
fn may_be_word(byte: u8) -> bool {
    (byte >= b'A') & (byte | 0x20 != b'e')
}

/// The lines from `cursor` on that hold a byte which passes `test`.
fn lines_with(mut cursor: Cursor<'_>, test: impl Fn(u8) -> bool) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        let passed = cursor.take_long(|byte| !test(byte));
        cursor.peek()?;
        cursor.at = passed.at + passed.text.rfind('\n').map_or(0, |index| index + 1);
        Some(cursor.take_line())
    })
}

/// Whether every line opens with the `>` of a quoted message, a line of digits among them.
fn is_quoted(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim_ascii().is_empty());
    lines.clone().all(|line| line.starts_with("> ") || line == ">")
        && lines.any(|line| line[1..].trim_ascii().starts_with(|c: char| c.is_ascii_digit()))
}

/// The part of `text` under the best heading for `side`, or else before the first heading.
fn section(text: &str, side: Side, context: &mut Context) -> Range<usize> {
    let headings = headings(text);
    let start_of = |index: usize| headings.get(index).map_or(text.len(), |next| next.span.start);
    let sections = headings.iter().enumerate().filter(|(_, heading)| heading.side == Some(side));
    let sections =
        sections.map(|(index, heading)| (heading, heading.span.end..start_of(index + 1)));
    let sections: Vec<_> = sections.filter(|(_, body)| has_data(&text[body.clone()])).collect();
    // A page describes its input under a plain heading before it shows any.
    let sample = sections.iter().find(|(heading, _)| heading.is_sample);
    let Some((heading, body)) = sample.or(sections.last()) else {
        if has_data(&text[start_of(0)..]) {
            context.note(start_of(0), "skipped what stands under this heading");
        }
        return 0..start_of(0);
    };
    let is_first = std::ptr::eq(*heading, &headings[0]);
    if sections.len() > 1 || is_first && has_data(&text[..heading.span.start]) {
        context.note(heading.span.start, "read only what stands under this heading");
    }
    context.output_follows = heading.is_double;
    body.clone()
}

fn has_data(text: &str) -> bool {
    text.bytes().any(is_data)
}

fn is_data(byte: u8) -> bool {
    byte.is_ascii_digit() || b"<=>".contains(&byte)
}

fn is_assignment(line: &str) -> bool {
    let mut cursor = Cursor::new(line);
    let has_name = !cursor.take_name().text.is_empty();
    cursor.skip_spaces();
    has_name && cursor.eat("=")
}

fn headings(text: &str) -> Vec<Heading> {
    // Where line breaks were lost a heading may start at any word, but never inside a name.
    let trimmed = text.trim_ascii();
    let is_one_line = ['\n', '"', '\'', '%'].iter().all(|&mark| !trimmed.contains(mark));
    let ends_place = |byte: u8| (byte == b'\n') | is_one_line & (byte == b' ');
    // In Python or Octave, "# Output" is a comment.
    let is_code = opening_lines(text).any(is_assignment);
    let mut headings = Vec::new();
    let mut cursor = Cursor::new(text);
    loop {
        let passed = cursor.take_long(|byte| !may_be_word(byte));
        if cursor.is_at_end() {
            return headings;
        }
        cursor.at = passed.at + passed.text.bytes().rposition(ends_place).map_or(0, |end| end + 1);
        cursor.skip_white_space();
        let start = cursor.at;
        cursor.take(|byte| b" \t#*_-[(".contains(&byte));
        if cursor.sees(|byte| byte.is_ascii_alphabetic() || byte > 127)
            && let Some(heading) = heading(start, cursor)
            && (heading.side.is_some() || !headings.is_empty())
            && (heading.is_sample || !is_code || !text[start..].starts_with("# "))
        {
            cursor.at = heading.span.end;
            headings.push(heading);
        }
        cursor.take_long(|byte| !ends_place(byte));
    }
}

/// Reads "Sample Input", "입력 예시" and the like, and says whether it names a sample.
fn phrase(cursor: &mut Cursor) -> Option<(Side, bool)> {
    let mut eat = |words| {
        let is_next = cursor.eat_any(words);
        cursor.take(|byte| is_next && byte == b' ');
        is_next
    };
    let is_sample = eat(SAMPLE);
    eat(QUALIFIERS);
    let side = if eat(INPUT) { Side::Input } else { eat(OUTPUT).then_some(Side::Output)? };
    Some((side, eat(SAMPLE) || is_sample))
}

/// Reads the number, colon and button that may end a heading. Returns whether there was a colon or
/// a button.
fn label(cursor: &mut Cursor) -> bool {
    cursor.take(|byte| b" #".contains(&byte));
    let mut ahead = *cursor;
    let number = ahead.take(|byte| byte.is_ascii_digit());
    ahead.take(|byte| b" \t*_])".contains(&byte));
    let has_colon = ahead.eat(":");
    let has_button = ahead.eat_any(BUTTONS);
    let is_closed = has_colon || has_button;
    // With data on the same line, the number may be the count of cases. A 1 is taken for the
    // heading's all the same, since one case reads as well without its count.
    if is_closed || ahead.is_at_line_end() || number.text == "1" || phrase(&mut { ahead }).is_some()
    {
        ahead.take(|byte| b" *_".contains(&byte));
        *cursor = ahead;
    }
    is_closed
}

/// The heading whose words are under the cursor, and whose decoration begins at `start`.
fn heading(start: usize, mut cursor: Cursor) -> Option<Heading> {
    let mut closing = cursor;
    if closing.eat_any(CLOSINGS) {
        closing.take(|byte| b"s*: \t".contains(&byte));
        let heading =
            Heading { span: start..closing.at, side: None, is_sample: false, is_double: false };
        return closing.is_at_line_end().then_some(heading);
    }
    let (side, is_sample) = phrase(&mut cursor)?;
    let is_closed = label(&mut cursor);
    let mut second = cursor;
    second.skip_spaces();
    let is_double = side == Side::Input && phrase(&mut second).is_some();
    if is_double {
        cursor = second;
        label(&mut cursor);
    }
    let mut end = cursor;
    end.take(|byte| b" \t#*_-".contains(&byte));
    if end.is_at_line_end() {
        cursor = end;
        skip_underline(&mut cursor);
    }
    let data_follows = (is_closed || is_sample) && !cursor.rest().starts_with("= ");
    (cursor.is_at_line_end() || data_follows).then_some(Heading {
        span: start..cursor.at,
        side: Some(side),
        is_sample,
        is_double,
    })
}

/// Steps over a line of `=` under a heading, unless it could be a Sumdoku's first line, or all of
/// its lines joined.
fn skip_underline(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    ahead.eat("\n");
    let length = ahead.take(|byte| byte == b'=').text.len();
    let could_be_glyphs = length == 6 || length >= 100;
    if ahead.is_at_line_end() && length >= 3 && !could_be_glyphs {
        *cursor = ahead;
    }
}

/// The code fences in `body` and, where they pair up, what stands outside them.
fn outside_fences(body: Cursor, context: &mut Context) -> Vec<Range<usize>> {
    let is_fence = |line: &Word| {
        let line = line.text.trim_ascii();
        let language = line.trim_start_matches(['`', '~']).trim_ascii();
        (line.starts_with("```") || line.starts_with("~~~"))
            && (language.is_empty() || language.starts_with(|c: char| c.is_ascii_alphabetic()))
            && !language.contains(['`', '='])
    };
    let fences = lines_with(body, |byte| (byte == b'`') | (byte == b'~')).filter(is_fence);
    let mut blanks: Vec<_> = fences.map(|line| line.span()).collect();
    if blanks.len() < 2 {
        return blanks;
    }
    let ends = blanks.iter().flat_map(|fence| [fence.start, fence.end]);
    let edges: Vec<_> =
        [body.at].into_iter().chain(ends).chain([body.at + body.rest().len()]).collect();
    for outside in edges.chunks(2).step_by(2) {
        let bytes = body.moved_to(outside[0]).rest().bytes();
        if let Some(index) = bytes.take(outside[1] - outside[0]).position(is_data) {
            context.note(outside[0] + index, "read only what stands between the code fences");
        }
        blanks.push(outside[0]..outside[1]);
    }
    blanks
}

/// Whether `line` is a label and then data, such as "sizes: 8 9" or "size = 8".
fn labels_numbers(line: &str) -> bool {
    let mut words = line.rsplit([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_comment = line.starts_with(['#', '%', '$', '/']);
    let ends_with_number = words.next().is_some_and(is_number);
    !is_comment
        && ends_with_number
        && words.next().is_some_and(|word| is_number(word) || word.ends_with(['=', ':']))
}

/// Whether `line` is words, such as a title or a command, and does not open as data does.
pub fn is_title(line: &str) -> bool {
    if !line.bytes().fold(false, |any, byte| any | (byte >= b'A')) {
        return false;
    }
    let words = line.trim_start_matches(|c| "#$%/*[(\"' ".contains(c));
    // A run of x is no word, since x stands for an empty cell.
    let is_word = |word: &str| word.len() > 2 && word.contains(|c| c != 'x' && c != 'X');
    let has_glyphs = words.bytes().filter(|byte| b"<=>".contains(byte)).count() > 2;
    // U+FFFD before a number may have been a no-break space.
    let first = words.trim_start_matches(char::REPLACEMENT_CHARACTER);
    words.split(|c| !is_letter(c)).any(is_word)
        && !has_glyphs
        && !first.starts_with(|c: char| c.is_ascii_digit())
}

/// Steps over the titles before the data, for a format that has no words of its own.
pub fn skip_titles(cursor: &mut Cursor<'_>, context: &mut Context) {
    let end = cursor.at + cursor.rest().trim_ascii_end().len();
    loop {
        cursor.skip_white_space();
        let line = { *cursor }.take_line().text.trim_ascii();
        let is_last = cursor.at + line.len() >= end;
        if is_last || context.strict || !is_title(line) || labels_numbers(line) {
            return;
        }
        context.note(cursor.at, format!("skipped the title {}", quoted(line)));
        cursor.take_line();
    }
}
