//! Turns a MAT-file of version 6 or 7 into MATLAB text, one assignment a line, which the other
//! readers take. A file is a header and a row of elements, each a type, a size and its bytes. A
//! matrix is itself a row of elements: flags, dimensions, name and contents.
//!
//! The `matrw` crate would panic on a damaged file and unpack without a limit.

use super::matrix::is_side;
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{MAX_BYTES, json};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

const HEADER_LENGTH: usize = 128;
const MAX_DEPTH: usize = 8;
const SAVE_AGAIN: &str = "in MATLAB or Octave, save a copy with '-v7'";

// Types of element.
const INT8: u32 = 1;
const UINT8: u32 = 2;
const INT16: u32 = 3;
const UINT16: u32 = 4;
const INT32: u32 = 5;
const UINT32: u32 = 6;
const SINGLE: u32 = 7;
const DOUBLE: u32 = 9;
const INT64: u32 = 12;
const UINT64: u32 = 13;
const MATRIX: u32 = 14;
const COMPRESSED: u32 = 15;
const UTF8: u32 = 16;

// Classes of matrix. From `DOUBLE_CLASS` to `UINT64_CLASS` they hold numbers.
const CELL_CLASS: u32 = 1;
const STRUCT_CLASS: u32 = 2;
const CHAR_CLASS: u32 = 4;
const SPARSE_CLASS: u32 = 5;
const DOUBLE_CLASS: u32 = 6;
const SINGLE_CLASS: u32 = 7;
const UINT64_CLASS: u32 = 15;
const COMPLEX_FLAG: u32 = 0x800;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatError {
    #[error("version 4 is not read; {SAVE_AGAIN}")]
    Version4,
    #[error("HDF5 (version 7.3) is not read; {SAVE_AGAIN}")]
    Hdf5,
    #[error("Octave's -binary is not read; {SAVE_AGAIN}")]
    OctaveBinary,
    #[error("this MAT-file holds only sparse or complex data; convert it with full() or real()")]
    SparseOrComplex,
    #[error("this MAT-file is damaged or cut short; save it again")]
    Damaged,
    #[error("this MAT-file unpacks to more than {} MB; save only the variables needed", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this MAT-file holds no numbers")]
    NoNumbers,
}

/// Whether a file that starts with `bytes` was saved by MATLAB or Octave in binary. The first 128
/// are enough to tell.
pub fn is_mat_file(bytes: &[u8]) -> bool {
    byte_order(bytes).is_some()
}

/// Whether the file is big-endian, or why it is not read. `None` if it is no MAT-file.
fn byte_order(bytes: &[u8]) -> Option<Result<bool, MatError>> {
    let has_title = bytes.starts_with(b"MATLAB ")
        && bytes.get(10..).is_some_and(|rest| rest.starts_with(b" MAT-file"));
    // The title is free text, so the version bytes come first.
    Some(match bytes.get(HEADER_LENGTH - 4..HEADER_LENGTH) {
        Some(b"\x00\x01IM") => Ok(false),
        Some(b"\x01\x00MI") => Ok(true),
        Some(b"\x00\x02IM" | b"\x02\x00MI") => Err(MatError::Hdf5),
        _ if bytes.starts_with(b"\x89HDF\r\n") => Err(MatError::Hdf5),
        _ if has_title && bytes.starts_with(b"MATLAB 7.3") => Err(MatError::Hdf5),
        _ if has_title => Err(MatError::Damaged),
        _ if bytes.starts_with(b"Octave-1-") => Err(MatError::OctaveBinary),
        _ if is_version_4(bytes) => Err(MatError::Version4),
        _ => return None,
    })
}

/// Version 4 has no header. A matrix starts with five words: its type as four decimal digits, its
/// rows, its columns, whether it is complex, and the length of its name, which follows.
fn is_version_4(bytes: &[u8]) -> bool {
    let Some((words, name)) = bytes.split_first_chunk::<20>() else { return false };
    [u32::from_le_bytes, u32::from_be_bytes].into_iter().any(|from_bytes| {
        let word = |index: usize| from_bytes(words.as_chunks().0[index]);
        let is_type = word(0) % 1000 <= 52 && word(0) < 5000 && word(0) % 10 <= 2;
        let is_named = name.first().is_some_and(u8::is_ascii_alphabetic);
        is_type && word(3) <= 1 && (2..=64).contains(&word(4)) && is_named
    })
}

/// A value that can hold no puzzle is described in angle brackets, as in `<text>`.
pub fn to_text(bytes: &[u8]) -> Result<String, MatError> {
    let is_big_endian = byte_order(bytes).unwrap_or(Err(MatError::Damaged))?;
    let mut file = Elements { bytes: &bytes[HEADER_LENGTH..], is_big_endian };
    let mut script =
        Script { text: String::from("% The variables of a MAT-file\n"), ..Script::default() };
    let mut room = MAX_BYTES;
    while !file.bytes.is_empty() {
        let unpacked;
        let variable = match file.next()? {
            (COMPRESSED, packed) => {
                unpacked = unpack(packed, &mut room)?;
                Elements { bytes: &unpacked, is_big_endian }.next()?
            }
            plain => plain,
        };
        write_matrix(variable, None, 0, &mut script)?;
    }
    if script.has_numbers {
        Ok(script.text)
    } else if script.has_sparse_or_complex {
        Err(MatError::SparseOrComplex)
    } else {
        Err(MatError::NoNumbers)
    }
}

/// The element within a compressed one. Its first bytes give its size, so one that is larger than
/// `room` is refused before it is unpacked.
fn unpack(packed: Elements<'_>, room: &mut usize) -> Result<Vec<u8>, MatError> {
    let mut state = InflateState::new_boxed(DataFormat::Zlib);
    let mut chunk = vec![0; 1 << 15];
    let mut taken = 0;
    let mut unpacked = Vec::new();
    loop {
        let step = inflate(&mut state, &packed.bytes[taken..], &mut chunk, MZFlush::None);
        taken += step.bytes_consumed;
        unpacked.extend_from_slice(&chunk[..step.bytes_written]);
        // The tag and the padding take up to 8 bytes each.
        let size = unpacked.get(4..8).map_or(0, |size| packed.unsigned(size)) + 16;
        match step.status {
            _ if size > *room as u64 => return Err(MatError::TooLarge),
            Ok(MZStatus::Ok) if unpacked.len() as u64 <= size => {}
            Ok(MZStatus::StreamEnd) if unpacked.len() as u64 <= size => {
                *room -= size as usize;
                return Ok(unpacked);
            }
            _ => return Err(MatError::Damaged),
        }
    }
}

#[derive(Clone, Copy)]
struct Elements<'a> {
    bytes: &'a [u8],
    is_big_endian: bool,
}

/// An element's type and its bytes.
type Element<'a> = (u32, Elements<'a>);

impl<'a> Elements<'a> {
    fn unsigned(self, bytes: &[u8]) -> u64 {
        let append = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
        if self.is_big_endian {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rfold(0, append)
        }
    }

    fn next(&mut self) -> Result<Element<'a>, MatError> {
        let (tag, rest) = self.bytes.split_at_checked(8).ok_or(MatError::Damaged)?;
        let kind = self.unsigned(&tag[..4]) as u32;
        let size = self.unsigned(&tag[4..]) as usize;
        let (kind, bytes, length) = match kind >> 16 {
            0 if kind == COMPRESSED => (kind, rest.get(..size), size),
            0 => (kind, rest.get(..size), size.saturating_add(7) / 8 * 8),
            // Up to four bytes lie within the tag, whose first word also holds their count.
            size => (kind & 0xffff, tag[4..].get(..size as usize), 0),
        };
        self.bytes = rest.get(length..).unwrap_or_default();
        Ok((kind, Self { bytes: bytes.ok_or(MatError::Damaged)?, ..*self }))
    }

    /// Reads an element of 32-bit words.
    fn next_words(&mut self) -> Result<Vec<usize>, MatError> {
        let words = self.next()?.1.bytes.chunks_exact(4).take(32);
        Ok(words.map(|word| self.unsigned(word) as usize).collect())
    }
}

/// Writes the assignments of a matrix that lies at `path`, or of a variable under its own name.
fn write_matrix(
    (kind, mut parts): Element<'_>,
    path: Option<&str>,
    depth: usize,
    script: &mut Script,
) -> Result<(), MatError> {
    if kind != MATRIX {
        return Err(MatError::Damaged);
    } else if parts.bytes.is_empty() {
        return path.map_or(Ok(()), |path| script.assign(path, "[]"));
    }
    let flags = *parts.next_words()?.first().ok_or(MatError::Damaged)? as u32;
    let class = flags & 0xff;
    if class > UINT64_CLASS {
        // A function, or an object such as a string or a table, which has no dimensions.
        return path.map_or(Ok(()), |path| script.assign(path, "<an object>"));
    }
    let dimensions = parts.next_words()?;
    let [rows, columns, ..] = dimensions[..] else { return Err(MatError::Damaged) };
    let count = dimensions.iter().fold(1usize, |count, &size| count.saturating_mul(size));
    let name = identifier(parts.next()?.1.bytes);
    let path = path.unwrap_or(&name);
    match class {
        // MATLAB keeps the insides of objects in a variable without a name.
        _ if path.is_empty() => Ok(()),
        CELL_CLASS if depth < MAX_DEPTH => {
            for index in 1..=count {
                let path = format!("{path}{{{index}}}");
                write_matrix(parts.next()?, Some(&path), depth + 1, script)?;
            }
            Ok(())
        }
        STRUCT_CLASS if depth < MAX_DEPTH => {
            let width = *parts.next_words()?.first().ok_or(MatError::Damaged)?;
            let fields = parts.next()?.1.bytes.chunks(width.max(1));
            // Without fields there is nothing to read, however large the count.
            let count = if fields.len() == 0 { 0 } else { count };
            for index in 1..=count {
                for field in fields.clone() {
                    let path = format!("{path}({index}).{}", identifier(field));
                    write_matrix(parts.next()?, Some(&path), depth + 1, script)?;
                }
            }
            Ok(())
        }
        CHAR_CLASS if path.ends_with(".name") && rows == 1 => {
            script.assign(path, &json(&characters(parts.next()?)))
        }
        CHAR_CLASS => script.assign(path, "<text>"),
        SPARSE_CLASS => {
            script.has_sparse_or_complex = true;
            script.assign(path, "<a sparse matrix>")
        }
        DOUBLE_CLASS.. if flags & COMPLEX_FLAG != 0 => {
            script.has_sparse_or_complex = true;
            script.assign(path, "<complex numbers>")
        }
        DOUBLE_CLASS.. if count == 0 => script.assign(path, "[]"),
        DOUBLE_CLASS.. if count > MAX_LIST_LENGTH && !(rows == columns && is_side(rows)) => {
            script.assign(path, &format!("<{count} numbers>"))
        }
        DOUBLE_CLASS.. => {
            let numbers = Numbers::new(parts.next()?, count)?;
            script.has_numbers = true;
            let pages = count / (rows * columns);
            (0..pages).try_for_each(|page| {
                let matrix = numbers.page(page, rows, columns, class == SINGLE_CLASS);
                let index = if pages == 1 { String::new() } else { format!("{{{}}}", page + 1) };
                script.assign(&format!("{path}{index}"), &matrix)
            })
        }
        _ => script.assign(path, "<an object>"),
    }
}

/// The MATLAB text, and what kinds of value it has.
#[derive(Default)]
struct Script {
    text: String,
    has_numbers: bool,
    has_sparse_or_complex: bool,
}

impl Script {
    fn assign(&mut self, path: &str, value: &str) -> Result<(), MatError> {
        self.text.extend([path, " = ", value, ";\n"]);
        if self.text.len() > MAX_BYTES { Err(MatError::TooLarge) } else { Ok(()) }
    }
}

/// A name up to its closing zero, with nothing in it that could be read as more than a name.
fn identifier(bytes: &[u8]) -> String {
    let name = bytes.iter().take(63).take_while(|&&byte| byte != 0).enumerate();
    let is_allowed =
        |index, byte: u8| byte.is_ascii_alphabetic() || index > 0 && byte.is_ascii_digit();
    name.map(|(index, &byte)| if is_allowed(index, byte) { char::from(byte) } else { '_' })
        .collect()
}

fn characters((kind, data): Element) -> String {
    if matches!(kind, INT8 | UINT8 | UTF8) {
        return String::from_utf8_lossy(data.bytes).into_owned();
    }
    let units: Vec<u16> =
        data.bytes.chunks_exact(2).map(|unit| data.unsigned(unit) as u16).collect();
    String::from_utf16_lossy(&units)
}

/// A matrix's numbers, column by column. MATLAB stores them in the smallest type that holds them.
struct Numbers<'a> {
    data: Elements<'a>,
    width: usize,
    convert: fn(u64) -> f64,
}

impl<'a> Numbers<'a> {
    fn new((kind, data): Element<'a>, count: usize) -> Result<Self, MatError> {
        let (width, convert): (usize, fn(u64) -> f64) = match kind {
            INT8 => (1, |bits| f64::from(bits as i8)),
            UINT8 => (1, |bits| bits as f64),
            INT16 => (2, |bits| f64::from(bits as i16)),
            UINT16 => (2, |bits| bits as f64),
            INT32 => (4, |bits| f64::from(bits as i32)),
            UINT32 => (4, |bits| bits as f64),
            SINGLE => (4, |bits| f64::from(f32::from_bits(bits as u32))),
            DOUBLE => (8, f64::from_bits),
            INT64 => (8, |bits| bits as i64 as f64),
            UINT64 => (8, |bits| bits as f64),
            _ => return Err(MatError::Damaged),
        };
        if count.checked_mul(width) != Some(data.bytes.len()) {
            return Err(MatError::Damaged);
        }
        Ok(Self { data, width, convert })
    }

    /// One page as a literal.
    fn page(&self, page: usize, rows: usize, columns: usize, is_single: bool) -> String {
        let mut text = Vec::from(if is_single { "single([" } else { "double([" });
        for row in 0..rows {
            for column in 0..columns {
                let at = ((page * columns + column) * rows + row) * self.width;
                let bits = self.data.unsigned(&self.data.bytes[at..at + self.width]);
                push_number((self.convert)(bits), &mut text);
                let after = if column + 1 < columns {
                    " "
                } else if row + 1 < rows {
                    "; "
                } else {
                    "])"
                };
                text.extend(after.bytes());
            }
        }
        String::from_utf8(text).expect("numbers are ASCII")
    }
}

/// Appends digits that read back as exactly `value`. These libraries are several times as fast as
/// `format!`.
fn push_number(value: f64, text: &mut Vec<u8>) {
    if value == value as i32 as f64 {
        text.extend_from_slice(itoa::Buffer::new().format(value as i32).as_bytes());
    } else if value.is_finite() {
        serde_json::to_writer(text, &value).expect("a number can be written to memory");
    } else {
        text.extend_from_slice(if value.is_nan() { b"NaN" } else { b"Inf" });
    }
}
