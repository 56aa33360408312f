//! Undoes what web pages, editors and input methods do to plain characters.

use super::Cursor;
use quick_xml::escape::unescape;
use std::borrow::Cow;

const LINE_TAGS: [&str; 9] = ["br", "pre", "div", "p", "h1", "h2", "h3", "h4", "h5"];
const INLINE_TAGS: [&str; 6] = ["code", "span", "samp", "tt", "strong", "b"];
const LONGEST_TAG: usize = 200;
const LONGEST_ENTITY: usize = 24;
const REMEMBERED_ENTITIES: usize = 8;

/// `text` with `\n` for every line break, and ASCII for whatever only looks like it.
pub fn clean(text: &str) -> Cow<'_, str> {
    // A fold, unlike `any`, vectorises.
    let (has_return, needs_scan) =
        text.bytes().fold((false, false), |(has_return, needs_scan), byte| {
            let is_return = byte == b'\r';
            (
                has_return | is_return,
                needs_scan | may_need_change(byte) & !is_return | is_ascii_letter(byte),
            )
        });
    if !needs_scan && !has_return {
        return Cow::Borrowed(text);
    }
    if !needs_scan && let Some(cleaned) = without_crlf(text) {
        return Cow::Owned(cleaned);
    }
    let mut cleaned = String::new();
    let mut copied = 0;
    for change in changes(text) {
        cleaned.reserve(text.len() - copied);
        cleaned += &text[copied..change.at];
        cleaned += change.replacement.as_str(&mut [0; 4]);
        copied = change.at + change.length;
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(cleaned + &text[copied..]) }
}

/// The fast path for contest text saved on Windows. `None` if a CR stands anywhere but before an
/// LF.
fn without_crlf(text: &str) -> Option<String> {
    let pairs = text.as_bytes().iter().zip(&text.as_bytes()[1..]);
    let has_lone_return =
        pairs.fold(false, |any, (&byte, &next)| any | (byte == b'\r') & (next != b'\n'));
    if has_lone_return || text.ends_with('\r') {
        return None;
    }
    let mut bytes = vec![0; text.len()];
    let mut kept = 0;
    for byte in text.bytes() {
        bytes[kept] = byte;
        kept += usize::from(byte != b'\r');
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).ok()
}

/// The offset in `text` of what stands at `at` once it is cleaned.
pub fn original_offset(text: &str, at: usize) -> usize {
    // The end of the last change, as an offset into each text.
    let mut original = 0;
    let mut cleaned = 0;
    for change in changes(text) {
        let start = cleaned + change.at - original;
        let end = start + change.replacement.as_str(&mut [0; 4]).len();
        if at < start {
            break;
        } else if at < end {
            return change.at;
        }
        original = change.at + change.length;
        cleaned = end;
    }
    original + at - cleaned
}

fn may_need_change(byte: u8) -> bool {
    let is_control = (byte < b' ') & (byte != b'\n') & (byte != b'\t');
    is_control | (byte > 127) | (byte == b'&') | (byte == b'\\')
}

/// Letters show that a text may have tags, which `<` cannot, since a Sumdoku is full of it.
fn is_ascii_letter(byte: u8) -> bool {
    (byte | 0x20).wrapping_sub(b'a') < 26
}

/// The `length` bytes at `at` are to be read as `replacement`.
struct Change {
    at: usize,
    length: usize,
    replacement: Replacement,
}

#[derive(Clone, Copy)]
enum Replacement {
    Text(&'static str),
    Character(char),
}

impl Replacement {
    fn as_str(self, buffer: &mut [u8; 4]) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Character(character) => character.encode_utf8(buffer),
        }
    }
}

fn changes(text: &str) -> impl Iterator<Item = Change> {
    let is_one_line = !text.trim_ascii().contains('\n') && !text.trim_ascii().contains('\r');
    let has_tags = text.contains('<');
    let mut cursor = Cursor::new(text);
    let fixed = |(length, replacement)| (length, Replacement::Text(replacement));
    let mut entities = Vec::new();
    std::iter::from_fn(move || {
        loop {
            // Among glyphs, only a `<` before a letter or a slash is worth a look.
            let start = cursor.at;
            let may_be_tag = |byte| has_tags & (is_ascii_letter(byte) | (byte == b'/'));
            cursor.take_long(|byte| !(may_need_change(byte) | may_be_tag(byte) | (byte == b':')));
            if cursor.at > start
                && text.as_bytes()[cursor.at - 1] == b'<'
                && cursor.sees(may_be_tag)
            {
                cursor.at -= 1;
            }
            let at = cursor.at;
            let rest = cursor.rest();
            let next = rest.chars().next()?;
            let change = match next {
                '<' => tag(rest).map(fixed),
                '&' => entity(rest, &mut entities),
                '\\' => escape(rest, is_one_line).map(fixed),
                '\r' => Some(fixed((carriage_return(rest), "\n"))),
                '\x1b' => colour_code(rest).map(|length| fixed((length, ""))),
                ':' => {
                    cursor.at += quoted_value(rest).unwrap_or(1);
                    continue;
                }
                _ => plain(next).map(|replacement| (next.len_utf8(), replacement)),
            };
            if let Some((length, replacement)) = change {
                cursor.at += length;
                return Some(Change { at, length, replacement });
            }
            cursor.at += next.len_utf8();
        }
    })
}

/// What to read in place of `character`, if not itself.
fn plain(character: char) -> Option<Replacement> {
    Some(Replacement::Text(match character {
        '\t' => "\t",
        '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
        '\r' | '\0' | '\u{1a}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => "",
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => "",
        '\u{fe00}'..='\u{fe0f}' => "",
        '\u{2800}' | '\u{3164}' => " ",
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => "-",
        '‹' | '˂' | '﹤' | '⟨' | '\u{2329}' | '\u{3008}' => "<",
        '›' | '˃' | '﹥' | '⟩' | '\u{232a}' | '\u{3009}' => ">",
        '﹦' => "=",
        '«' | '≪' => "<<",
        '»' | '≫' => ">>",
        '≤' => "<=",
        '≥' => ">=",
        '…' => "...",
        '‘' | '’' | '′' => "'",
        '“' | '”' | '„' => "\"",
        '、' => ",",
        '！'..='～' => {
            return Some(Replacement::Character(char::from((u32::from(character) - 0xfee0) as u8)));
        }
        _ if character.is_whitespace() => " ",
        _ => return None,
    }))
}

/// The length of the line break that opens `text`. Converting CRLF once more gives CR CR LF.
fn carriage_return(text: &str) -> usize {
    ["\r\n", "\r\r\n", "\r\0\n"]
        .iter()
        .find(|end| text.starts_with(*end))
        .map_or(1, |end| end.len())
}

/// The length and meaning of the entity that opens `text`, even if it was escaped twice, as in
/// `&amp;lt;`. The first few are kept in `seen`, since a page's Sumdoku repeats two by the
/// thousand.
fn entity<'a>(
    text: &'a str,
    seen: &mut Vec<(&'a str, Replacement)>,
) -> Option<(usize, Replacement)> {
    if let Some(&(entity, replacement)) = seen.iter().find(|(entity, _)| text.starts_with(entity)) {
        return Some((entity.len(), replacement));
    }
    let body = text[1..].strip_prefix("amp;").unwrap_or(&text[1..]);
    let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'#';
    let end = body.bytes().take(LONGEST_ENTITY).position(|byte| !is_in_name(byte))?;
    let length = text.len() - body.len() + end + 1;
    let character: char = unescape(&format!("&{}", body.get(..=end)?)).ok()?.parse().ok()?;
    let replacement = match plain(character) {
        Some(replacement) => replacement,
        None if character.is_ascii() || body.starts_with('#') => Replacement::Character(character),
        // No puzzle is written with this character, and `a&sum;` may be code.
        None => return None,
    };
    if seen.len() < REMEMBERED_ENTITIES {
        seen.push((&text[..length], replacement));
    }
    Some((length, replacement))
}

/// The length and meaning of the tag that opens `text`. Only known tags count, so that
/// a stray letter among glyphs is reported as one.
fn tag(text: &str) -> Option<(usize, &'static str)> {
    let inside = &text[1..text.bytes().take(LONGEST_TAG).position(|byte| byte == b'>')?];
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    let length = inside.len() + 2;
    if is_among(&LINE_TAGS) {
        Some((length, if text[length..].starts_with(['\n', '\r']) { "" } else { "\n" }))
    } else {
        is_among(&INLINE_TAGS).then_some((length, ""))
    }
}

/// The length and meaning of a backslash in Markdown, or in a string literal that is the whole
/// text.
fn escape(text: &str, is_one_line: bool) -> Option<(usize, &'static str)> {
    match text.as_bytes().get(1)? {
        b'<' | b'>' | b'=' | b'[' | b']' | b'.' | b'-' => Some((1, "")),
        b'n' if is_one_line => Some((2, "\n")),
        b't' if is_one_line => Some((2, "\t")),
        b'r' if is_one_line => Some((2, "")),
        _ => None,
    }
}

/// The length of a terminal's colour code.
fn colour_code(text: &str) -> Option<usize> {
    let codes = text.strip_prefix("\x1b[")?;
    let rest = codes.trim_start_matches(|code: char| code.is_ascii_digit() || code == ';');
    rest.starts_with(['m', 'K']).then(|| text.len() - rest.len() + 1)
}

/// The length of `: "…"`. Such a JSON string is a case's name, and is not cleaned.
fn quoted_value(text: &str) -> Option<usize> {
    let value = text[1..].trim_start_matches(' ').strip_prefix('"')?;
    let mut is_escaped = false;
    let end = value.bytes().position(|byte| {
        let ends = matches!(byte, b'\n' | b'\r') || byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })?;
    value[end..].starts_with('"').then(|| text.len() - value.len() + end + 1)
}
