//! Tells which puzzle a text holds. It need not be well formed: the point is to choose the reader
//! whose message will help.

use crate::registry::Kind;
use crate::sumgrid::format::{GRID_NAMES, LIST_NAMES, has_assignment};
use crate::text::{Context, ParseError, tree};
use crate::{queens, sumgrid};

pub fn recognise(text: &str) -> Result<Kind, ParseError> {
    if text.trim_ascii_start().is_empty() {
        Err(ParseError::new(0, "the input of Sumdoku, sum-grid or N-Queens", "nothing"))
    } else if tree::holds_records(text) {
        by_fields(&tree::first_record(text)?)
    } else if is_mostly_glyphs(text) {
        Ok(Kind::Sumdoku)
    } else if queens::format::is_param(text) {
        Ok(Kind::Queens)
    } else if has_assignment(text) {
        Ok(Kind::Sumgrid)
    } else if text.contains(['<', '>']) && !text.contains(char::is_alphabetic) {
        Ok(Kind::Sumdoku)
    } else {
        table_or_sizes(text)
    }
}

fn by_fields(record: &tree::Node) -> Result<Kind, ParseError> {
    let (fields, others) =
        record.fields([GRID_NAMES, LIST_NAMES, &["n"], &["queens"], &["blocked"]])?;
    let expected = r#"the fields "puzzle" and "list", or "n""#;
    match (fields.iter().position(Option::is_some), others.iter().find(|name| !name.is("name"))) {
        (Some(0 | 1), _) => Ok(Kind::Sumgrid),
        (Some(_), _) => Ok(Kind::Queens),
        (None, Some(other)) => Err(other.error(expected)),
        (None, None) => Err(ParseError::new(record.at, expected, "neither")),
    }
}

/// Whether the opening of `text`, comments aside, has more glyphs in runs than it has digits.
fn is_mostly_glyphs(text: &str) -> bool {
    let (mut glyphs, mut digits, mut run, mut is_comment) = (0, 0, 0, false);
    for byte in text.trim_ascii_start().bytes().take(2048) {
        is_comment = byte != b'\n' && (is_comment || b"%#$".contains(&byte));
        match byte {
            _ if is_comment => {}
            b'<' | b'=' | b'>' | b'.' => {
                run += 1;
                glyphs += if run == 4 { 4 } else { usize::from(run > 4) };
            }
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' => {}
            _ => (digits, run) = (digits + usize::from(byte.is_ascii_digit()), 0),
        }
    }
    // Underlined titles have only "=", and a table may have only dots for its empty cells.
    let has_angles = text.bytes().take(1 << 16).any(|byte| matches!(byte, b'<' | b'>'));
    glyphs > digits
        && (has_angles || glyphs >= 108 && !has_assignment(text) && !reads_as_table(text))
}

fn reads_as_table(text: &str) -> bool {
    sumgrid::format::read_cases(text, &mut Context::default()).is_ok()
}

/// Both are plain numbers, but a table has several to a line from its first line on.
fn table_or_sizes(text: &str) -> Result<Kind, ParseError> {
    let fields = |line: &str| {
        let delimiters = line.bytes().filter(|byte| b"\t,;|".contains(byte)).count();
        line.split_ascii_whitespace().count().max(delimiters + 1)
    };
    let is_row = |line: &&str| fields(line) > 2;
    if text.lines().filter(is_row).nth(2).is_none() {
        return Ok(Kind::Queens);
    }
    let sizes = queens::format::read(text);
    let mut numbered = text
        .lines()
        .filter(|line| line.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit()));
    let opens_with_count = numbered.next().is_some_and(|line| !is_row(&line));
    match (sizes, reads_as_table(text)) {
        (Ok(_), true) => {
            let found = "numbers that are both a sum-grid table and a list of board sizes";
            Err(ParseError::new(0, "to be told which puzzle this is", found))
        }
        (Ok(_), false) => Ok(Kind::Queens),
        (Err(_), false) if opens_with_count && !text.contains('.') => Ok(Kind::Queens),
        (Err(_), _) => Ok(Kind::Sumgrid),
    }
}
