//! From bytes to text, whatever saved them.

use std::borrow::Cow;

/// The largest file: room for a million Sumdoku sets in UTF-16.
pub const MAX_BYTES: usize = 512 << 20;

/// The words of Baekjoon's headings as Korean Windows saves them, in code page 949.
const KOREAN_WORDS: [(&[u8], &str); 4] = [
    (b"\xbf\xb9\xc1\xa6", "예제"),
    (b"\xc0\xd4\xb7\xc2", "입력"),
    (b"\xc3\xe2\xb7\xc2", "출력"),
    (b"\xba\xb9\xbb\xe7", "복사"),
];

/// Decodes UTF-8, or UTF-16 or UTF-32 with or without a byte-order mark. Bytes that are none of
/// these are read as Windows-1252, so that a reader can point at them.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = match wide_encoding(bytes) {
        Some((width, is_big_endian)) => decode_wide(bytes, width, is_big_endian),
        None => match str::from_utf8(bytes) {
            Ok(text) => return Cow::Borrowed(text.strip_prefix('\u{feff}').unwrap_or(text)),
            Err(_) => decode_legacy(bytes),
        },
    };
    Cow::Owned(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// The bytes to a code unit and whether the high one comes first, where there are several.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, _, _, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        _ => {
            // Without a mark, UTF-16 shows by the zero half of every digit and line break.
            let head = &bytes[..bytes.len().min(512)];
            let zeros = |half| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
            let (first, second) = (zeros(0), zeros(1));
            let is_wide = bytes.len().is_multiple_of(2) && first.abs_diff(second) * 20 > head.len();
            (is_wide && head[..head.len() - 2].contains(&0) || matches!(bytes, [_, 0] | [0, _]))
                .then_some((2, first > second))
        }
    }
}

fn decode_wide(bytes: &[u8], width: usize, is_big_endian: bool) -> String {
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = bytes.chunks(width).map(|unit| match is_big_endian {
        true => unit.iter().fold(0, append),
        false => unit.iter().rev().fold(0, append),
    });
    if width == 4 {
        return units.map(|unit| char::from_u32(unit).unwrap_or('\u{fffd}')).collect();
    }
    let characters = char::decode_utf16(units.map(|unit| unit as u16));
    characters.map(|character| character.unwrap_or('\u{fffd}')).collect()
}

fn decode_legacy(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    while let Some(&byte) = bytes.first() {
        if let Some((code, word)) = KOREAN_WORDS.iter().find(|(code, _)| bytes.starts_with(code)) {
            text += word;
            bytes = &bytes[code.len()..];
            continue;
        }
        let head = bytes[..bytes.len().min(4)].utf8_chunks().next();
        let valid = head.and_then(|chunk| chunk.valid().chars().next());
        text.push(valid.unwrap_or(match byte {
            0x85 => '…',
            0x91 | 0x92 => '’',
            0x93 | 0x94 => '”',
            0x96 | 0x97 => '–',
            _ => char::from(byte),
        }));
        bytes = &bytes[valid.map_or(1, char::len_utf8)..];
    }
    text
}
