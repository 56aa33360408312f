//! Undoes what web pages, editors and input methods do to plain characters.

use std::borrow::Cow;

const ENTITIES: [(&str, char); 14] = [
    ("lt", '<'),
    ("gt", '>'),
    ("equals", '='),
    ("period", '.'),
    ("comma", ','),
    ("minus", '-'),
    ("ndash", '-'),
    ("hellip", '…'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("thinsp", ' '),
];
const LINE_TAGS: [&str; 9] = ["br", "pre", "div", "p", "h1", "h2", "h3", "h4", "h5"];
const INLINE_TAGS: [&str; 6] = ["code", "span", "samp", "tt", "strong", "b"];

/// `text` with `\n` for every line break, and ASCII for whatever only looks like it.
pub fn clean(text: &str) -> Cow<'_, str> {
    // A fold, unlike `any`, vectorises.
    let (has_return, has_more) =
        text.bytes().fold((false, false), |(has_return, has_more), byte| {
            let is_return = byte == b'\r';
            (has_return | is_return, has_more | may_start_dirt(byte) & !is_return | is_letter(byte))
        });
    if !has_more && !has_return {
        return Cow::Borrowed(text);
    }
    if !has_more && let Some(cleaned) = without_crlf(text) {
        return Cow::Owned(cleaned);
    }
    let mut cleaned = String::with_capacity(text.len());
    walk(text, &mut |_, piece| cleaned += piece);
    Cow::Owned(cleaned)
}

/// The fast path for contest text saved on Windows. `None` if a CR stands anywhere but before an LF.
fn without_crlf(text: &str) -> Option<String> {
    let pairs = text.as_bytes().iter().zip(&text.as_bytes()[1..]);
    let is_odd = pairs.fold(false, |any, (&byte, &next)| any | (byte == b'\r') & (next != b'\n'));
    if is_odd || text.ends_with('\r') {
        return None;
    }
    let (mut bytes, mut kept) = (vec![0; text.len()], 0);
    for byte in text.bytes() {
        bytes[kept] = byte;
        kept += usize::from(byte != b'\r');
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).ok()
}

/// The offset in `text` of what stands at `at` once it is cleaned.
pub fn original_offset(text: &str, at: usize) -> usize {
    let (mut passed, mut found) = (0, text.len());
    walk(text, &mut |origin, piece| {
        if (passed..passed + piece.len()).contains(&at) {
            found = origin + if text[origin..].starts_with(piece) { at - passed } else { 0 };
        }
        passed += piece.len();
    });
    found
}

fn may_start_dirt(byte: u8) -> bool {
    let is_control = (byte < b' ') & (byte != b'\n') & (byte != b'\t');
    is_control | (byte > 127) | (byte == b'&') | (byte == b'\\')
}

/// Tags are found by their letters, since most of a Sumdoku is `<` and `>`.
fn is_letter(byte: u8) -> bool {
    (byte | 0x20).wrapping_sub(b'a') < 26
}

/// Gives each piece of the cleaned text to `emit`, with its offset in `text`.
fn walk(text: &str, emit: &mut dyn FnMut(usize, &str)) {
    let bytes = text.as_bytes();
    let is_one_line = !text.trim_ascii().contains(['\n', '\r']);
    let (mut start, mut at) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        if !may_start_dirt(byte) && byte != b':' && byte != b'/' && !is_letter(byte) {
            at += 1;
            continue;
        }
        let is_tag = at > start && bytes[at - 1] == b'<' && tag(&text[at - 1..]).is_some();
        at -= usize::from(is_tag);
        let rest = &text[at..];
        let mut buffer = [0; 4];
        let change = match bytes[at] {
            b'<' => tag(rest),
            b'&' => entity(rest).map(|(length, character)| (length, plain(character, &mut buffer))),
            b'\\' => escape(rest, is_one_line),
            b'\r' => Some((carriage_return(rest), "\n")),
            0x1b => colour_code(rest).map(|length| (length, "")),
            b':' => {
                at += quoted_value(rest).unwrap_or(1);
                continue;
            }
            _ if !may_start_dirt(byte) => None,
            // A byte-order mark and a no-break space, decoded once too often.
            _ if rest.starts_with("ï»¿") => Some(("ï»¿".len(), "")),
            _ if rest.starts_with("Â\u{a0}") => Some(("Â".len(), "")),
            _ => rest.chars().next().map(|next| (next.len_utf8(), plain(next, &mut buffer))),
        };
        let Some((length, replacement)) = change else {
            at += 1;
            continue;
        };
        emit(start, &text[start..at]);
        emit(at, replacement);
        at += length;
        start = at;
    }
    emit(start, &text[start..]);
}

fn plain(character: char, buffer: &mut [u8; 4]) -> &str {
    match character {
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
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8).encode_utf8(buffer),
        _ if character.is_whitespace() => " ",
        _ => character.encode_utf8(buffer),
    }
}

/// The length of the line break that opens `text`. Converting CRLF once more gives CR CR LF.
fn carriage_return(text: &str) -> usize {
    ["\r\n", "\r\r\n"].iter().find(|end| text.starts_with(*end)).map_or(1, |end| end.len())
}

fn entity(text: &str) -> Option<(usize, char)> {
    let body = text[1..].strip_prefix("amp;").unwrap_or(&text[1..]);
    let name = &body[..body.bytes().take(10).position(|byte| byte == b';')?];
    let character = match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => number.parse().ok()?,
        })?,
        None => ENTITIES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1,
    };
    Some((text.len() - body.len() + name.len() + 1, character))
}

/// Only known tags, so that a stray letter among glyphs is reported as one.
fn tag(text: &str) -> Option<(usize, &'static str)> {
    let inside = &text[1..text.bytes().take(200).position(|byte| byte == b'>')?];
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    let length = inside.len() + 2;
    if is_among(&LINE_TAGS) {
        Some((length, if text[length..].starts_with(['\n', '\r']) { "" } else { "\n" }))
    } else {
        is_among(&INLINE_TAGS).then_some((length, ""))
    }
}

/// Markdown's backslashes, and those of a string literal that holds the whole text.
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

/// The length of `: "…"`. That is a name, which is the user's own and stays as it is.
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
