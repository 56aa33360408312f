//! Printing whole numbers and JSON.

use crate::number::exact;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};

/// Appends `value` in decimal, with zeros in front up to `width` digits.
#[inline]
pub fn push_whole(out: &mut Vec<u8>, value: u64, width: usize) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(value).as_bytes();
    if width > digits.len() {
        out.resize(out.len() + width - digits.len(), b'0');
    }
    out.extend_from_slice(digits);
}

/// Appends `value` as one line of JSON.
pub fn push_json_line(out: &mut Vec<u8>, value: &impl Serialize) {
    let mut serializer = Serializer::with_formatter(&mut *out, OneLine);
    value.serialize(&mut serializer).expect("plain data can be written to memory");
    out.push(b'\n');
}

/// `value` as JSON, with no line break after it.
pub fn json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    push_json_line(&mut bytes, value);
    bytes.pop();
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Prints numbers as the MATLAB output does, and escapes whatever a terminal would obey or a
/// reader could take for a line break.
struct OneLine;

impl Formatter for OneLine {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        out.write_all(exact(value).as_bytes())
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| {
            if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
                write!(out, "\\u{:04x}", u32::from(character))
            } else {
                out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())
            }
        })
    }
}
