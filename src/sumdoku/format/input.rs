//! Reading sets. Line breaks may be lost, but one that is there must fall where the contest puts
//! one: a glyph missing from one line must never be made up from the next.

use super::{DIGITS_KEYWORD, LINE_LENGTHS, Label, Sets, plain, strict};
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, Grid};
use crate::text::{
    Context, Cursor, Found, MAX_CASES, ParseError, Word, counted, quoted, skip_titles,
};

const A_GLYPH: &str = "a glyph (<, =, > or .)";

/// `<`, `=`, `>` or `.`. It is not a `match`, so that a loop over it vectorises.
fn is_glyph(byte: u8) -> bool {
    (byte.wrapping_sub(b'<') < 3) | (byte == b'.')
}

/// White space, and what a spreadsheet or a string literal puts around a line.
fn is_gap(byte: u8) -> bool {
    matches!(byte, b'\n' | b' ' | b'\t' | b'\r' | b',' | b';' | b'"' | b'\'' | b'|')
}

pub fn read_sets(text: &str, context: &mut Context) -> Result<Sets, ParseError> {
    if context.strict {
        strict::require_statement(text)?;
    } else if plain::comes_first(text) {
        return plain::read(text, context);
    }
    let mut cursor = Cursor::new(text);
    skip_titles(&mut cursor, context);
    // The contest has the count and then the first set's number, but either may be missing.
    let first = number(&mut cursor);
    let second = number(&mut cursor);
    let announced = second.and(first).map(announced_count).transpose()?;
    let mut sets = Sets::default();
    let mut next_label = second.or(first);
    loop {
        sets.labels.extend(next_label.map(label).transpose()?);
        read_set(&mut cursor, &mut sets)?;
        if cursor.is_at_end() || context.output_follows && sets.count() == announced.unwrap_or(1) {
            break;
        }
        if sets.count() == MAX_CASES {
            return Err(ParseError::too_many_cases(cursor.at));
        }
        let before = cursor;
        next_label = number(&mut cursor);
        if sets.count() == 1 && next_label.is_none() && second.is_none() {
            // Sets without numbers: a lone number before them is their count.
            sets.labels.clear();
        }
        let is_numbered = !sets.labels.is_empty();
        if next_label.is_some() != is_numbered || !cursor.sees(is_glyph) {
            return Err(after_set(before, &sets, announced));
        }
    }
    match (first, announced) {
        (Some(first), Some(count)) => context.match_count(first.at, count, sets.count(), "set")?,
        (Some(first), None) => settle_lone_number(first, &mut sets, context)?,
        (None, _) => {}
    }
    Ok(sets)
}

/// The number that comes next, if one does, with the gaps on both sides of it.
fn number<'a>(cursor: &mut Cursor<'a>) -> Option<Word<'a>> {
    cursor.take(is_gap);
    let word = cursor.take(|byte| byte.is_ascii_digit());
    cursor.take(is_gap);
    (!word.text.is_empty()).then_some(word)
}

fn announced_count(word: Word) -> Result<usize, ParseError> {
    let count = word.text.parse().ok().filter(|&count| count <= MAX_CASES);
    count.ok_or_else(|| word.error(format!("at most {MAX_CASES} cases")))
}

fn label(word: Word) -> Result<Label, ParseError> {
    match word.text.parse() {
        Ok(value) if word.text.len() < 20 => Ok(Label { value, width: word.text.len() as u8 }),
        _ => Err(word.error("a set's number of at most 19 digits")),
    }
}

/// Decides what the only number before the first set is, where the contest has two.
fn settle_lone_number(
    word: Word,
    sets: &mut Sets,
    context: &mut Context,
) -> Result<(), ParseError> {
    let count = sets.count();
    let counts_up = |labels: &[Label]| labels.windows(2).all(|k| k[0].value + 1 == k[1].value);
    if sets.labels.is_empty() {
        context.match_count(word.at, announced_count(word)?, count, "set")?;
        context.note(word.at, "the sets have no numbers, so the output has none");
    } else if count > 1 && word.text == format!("{count}1") && sets.labels[1].value == 2 {
        sets.labels[0] = Label::new(1);
        context.note(word.at, format!("read {} as the count {count}, then set 1", word.text));
    } else if counts_up(&sets.labels) {
        context.note(word.at, format!("there is no count; read {} as a set's number", word.text));
    } else {
        let expected = "the count of sets and then the first set's number";
        return Err(ParseError::new(word.at, expected, format!("only {}", quoted(word.text))));
    }
    Ok(())
}

/// What is wrong with the text that follows a whole set.
#[cold]
fn after_set(cursor: Cursor, sets: &Sets, announced: Option<usize>) -> ParseError {
    let is_numbered = !sets.labels.is_empty();
    let mut ahead = cursor;
    if is_numbered && number(&mut ahead).is_some() && announced != Some(sets.count()) {
        return ahead.error(format!("6 glyphs on line 1 of set {}", sets.count() + 1));
    }
    cursor.error(match announced {
        Some(count) if count > sets.count() => format!("the number of set {}", sets.count() + 1),
        _ => format!("no more after the 15 lines of set {}", sets.count()),
    })
}

/// Reads a set's glyphs, its digits if it has any, and the gap after them.
fn read_set(cursor: &mut Cursor, sets: &mut Sets) -> Result<(), ParseError> {
    let mut symbols = [0; EDGE_COUNT];
    if !read_tidy_glyphs(cursor, &mut symbols) {
        read_glyphs(cursor, &mut symbols, sets.count() + 1)?;
    }
    sets.push(&symbols);
    cursor.take(is_gap);
    if cursor.eat(DIGITS_KEYWORD) {
        sets.give_digits_to_last(read_digits(cursor)?);
        cursor.take(is_gap);
    }
    Ok(())
}

/// The fast path: exactly the contest's 15 lines.
fn read_tidy_glyphs(cursor: &mut Cursor, symbols: &mut [u8; EDGE_COUNT]) -> bool {
    /// The bytes of five lines: 36 glyphs and 5 line breaks.
    const BAND: usize = 41;
    let Some(text) = cursor.rest().as_bytes().first_chunk::<{ 3 * BAND }>() else { return false };
    let mut is_tidy = true;
    for (band, symbols) in text.chunks_exact(BAND).zip(symbols.chunks_exact_mut(EDGE_COUNT / 3)) {
        symbols[..6].copy_from_slice(&band[..6]);
        symbols[6..15].copy_from_slice(&band[7..16]);
        symbols[15..21].copy_from_slice(&band[17..23]);
        symbols[21..30].copy_from_slice(&band[24..33]);
        symbols[30..].copy_from_slice(&band[34..40]);
        is_tidy &= [band[6], band[16], band[23], band[33], band[40]] == [b'\n'; 5];
    }
    is_tidy &= symbols.iter().fold(true, |all, &symbol| all & is_glyph(symbol));
    if is_tidy {
        cursor.at += text.len();
    }
    is_tidy
}

fn read_glyphs(
    cursor: &mut Cursor,
    symbols: &mut [u8; EDGE_COUNT],
    set: usize,
) -> Result<(), ParseError> {
    let mut filled = 0;
    while filled < EDGE_COUNT {
        cursor.take(is_gap);
        let start = *cursor;
        let filled_before = filled;
        loop {
            let run = cursor.take(is_glyph).text.as_bytes();
            if let Some(slots) = symbols.get_mut(filled..filled + run.len()) {
                slots.copy_from_slice(run);
            }
            filled += run.len();
            let gap = cursor.take(|byte| is_gap(byte) && byte != b'\n');
            // Where line breaks became spaces, the next set may share this line.
            let next_set_follows = filled == EDGE_COUNT && run.len() > 1 && !gap.text.is_empty();
            if !cursor.sees(is_glyph) || next_set_follows {
                break;
            }
        }
        let is_whole = filled == EDGE_COUNT || cursor.is_at_line_end() && line_at(filled).is_some();
        if filled == filled_before || !is_whole {
            return Err(bad_line(start, *cursor, filled_before, filled, set));
        }
    }
    Ok(())
}

/// The line of a set that starts after `glyphs` glyphs, if one does.
fn line_at(glyphs: usize) -> Option<usize> {
    (0..LINE_LENGTHS.len()).find(|&line| LINE_LENGTHS[..line].iter().sum::<usize>() == glyphs)
}

/// What is wrong with the glyphs from `start` to `end`, which took the set from `before` to
/// `after`.
#[cold]
fn bad_line(mut start: Cursor, end: Cursor, before: usize, after: usize, set: usize) -> ParseError {
    let mut line = line_at(before).unwrap_or_default();
    let expected =
        |line| format!("{} glyphs on line {} of set {set}", LINE_LENGTHS[line], line + 1);
    let mut found = after - before;
    if found == 0 && (end.is_at_end() || end.sees(|byte| byte.is_ascii_digit())) {
        return end.error(expected(line));
    }
    let next_number_follows = found > 9 && end.sees(|byte| byte.is_ascii_digit());
    if !end.is_at_line_end() && !next_number_follows {
        let stray: String = end.rest().chars().take(1).collect();
        return ParseError::new(end.at, A_GLYPH, Found::excerpt(&stray));
    }
    // Where line breaks became spaces, blame the first group of the wrong length.
    let mut ahead = start;
    while line + 1 < LINE_LENGTHS.len()
        && found > 10
        && ahead.take(is_glyph).text.len() == LINE_LENGTHS[line]
    {
        found -= LINE_LENGTHS[line];
        line += 1;
        ahead.take(is_gap);
        start = ahead;
    }
    if line > line_at(before).unwrap_or_default() {
        found = { start }.take(is_glyph).text.len();
    }
    ParseError::new(start.at, expected(line), counted(found, "glyph"))
}

fn read_digits(cursor: &mut Cursor) -> Result<Grid, ParseError> {
    let mut digits = [0; CELL_COUNT];
    cursor.eat(":");
    for (cell, digit) in digits.iter_mut().enumerate() {
        let gap = cursor.take(is_gap);
        if cell % 9 != 0 && gap.text.contains('\n') {
            let expected = format!("9 digits or dots in row {}", cell / 9 + 1);
            return Err(ParseError::new(gap.at, expected, (cell % 9).to_string()));
        }
        *digit = match cursor.peek() {
            Some(b'.') => 0,
            Some(symbol @ b'0'..=b'9') => symbol - b'0',
            _ => return Err(cursor.error("a digit, or . for an empty cell")),
        };
        cursor.at += 1;
    }
    if cursor.sees(|byte| !is_gap(byte)) {
        return Err(cursor.error("no more after 81 digits"));
    }
    Ok(digits)
}
