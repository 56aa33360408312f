//! Tells which puzzle a text holds, and reads it. For a broken text, it reports the error of the
//! likeliest reader, and names the other puzzles that the text may have been meant for.

use crate::queens;
use crate::registry::{Cases, Kind};
use crate::sumdoku::EDGE_COUNT;
use crate::sumdoku::format::plain;
use crate::sumgrid::format::{GRID_NAMES, LIST_NAMES, is_script, is_wrapper};
use crate::text::{
    Context, Cursor, ParseError, is_letter, loose_json, opening, quoted, skip_titles,
};

const WHAT_IS_READ: &str = "a Sumdoku (lines of <, = and >, or a plain sudoku), a sum-grid (a grid \
    and a list in MATLAB, Python, JSON or a table) or N-Queens (board sizes, JSON or a .param file)";

/// Reads `text` as whichever puzzle it holds.
pub fn read_any(text: &str, context: &mut Context) -> Result<Cases, ParseError> {
    let kinds = candidates(text)?;
    if context.strict && kinds.len() > 1 {
        // The puzzle is chosen leniently, so that a text is ambiguous whether or not it is strict.
        let kind = read_any(text, &mut Context::default())?.kind();
        return Cases::read_as(kind, text, context);
    }
    let mut read = Vec::new();
    let mut errors = Vec::new();
    for &kind in kinds {
        let mut own = context.clone();
        match Cases::read_as(kind, text, &mut own) {
            Ok(cases) => read.push((cases, own)),
            Err(error) => errors.push((kind, error)),
        }
    }
    if read.len() > 1 {
        read.retain(|(cases, _)| !is_grid_and_list(cases));
    }
    match read.as_slice() {
        [] => Err(combined_error(text, errors)),
        [_] => {
            let (cases, own) = read.remove(0);
            *context = own;
            Ok(cases)
        }
        [(first, _), (second, _), ..] => {
            let found = format!(
                "numbers that are both {} and {}",
                plain_numbers_as(first.kind()),
                plain_numbers_as(second.kind())
            );
            Err(ParseError::new(0, "to be told which puzzle this is, as by --puzzle", found))
        }
    }
}

/// Whether two sudokus are rather a grid and its list: the second is full, but no solution of the
/// first.
fn is_grid_and_list(cases: &Cases) -> bool {
    let Cases::Sumdoku(sets) = cases else { return false };
    let first = sets.puzzle(0).digits;
    let last = sets.puzzle(sets.count() - 1).digits;
    !last.contains(&0) && first.iter().zip(last).any(|(&given, digit)| given != 0 && given != digit)
}

/// What plain numbers are, for each puzzle.
fn plain_numbers_as(kind: Kind) -> &'static str {
    match kind {
        Kind::Sumdoku => "plain sudoku",
        Kind::Sumgrid => "a sum-grid table",
        Kind::Queens => "a list of board sizes for N-Queens",
    }
}

/// The first reader's error, followed by what the others expected.
fn combined_error(text: &str, errors: Vec<(Kind, ParseError)>) -> ParseError {
    let mut errors = errors.into_iter();
    let Some((kind, mut error)) = errors.next() else { return unrecognised(text) };
    let mut additions = Vec::new();
    if errors.len() > 0 {
        additions.push(format!(", if this is {}", plain_numbers_as(kind)));
    } else if kind == Kind::Sumgrid && is_script(text) && !mentions_sumgrid(text) {
        additions.push(format!(", if this is a sum-grid. What is read is {WHAT_IS_READ}"));
    }
    for (kind, other) in errors {
        let fault = match other.go_on_with {
            Some(count) => format!("the first number should count the {count} that follow"),
            None => format!("expected {}, found {}", other.expected, other.found),
        };
        additions.push(format!("; as {}, {fault}", plain_numbers_as(kind)));
    }
    if !additions.is_empty() {
        error.found = format!("{}{}", error.found, additions.concat()).into();
    }
    error
}

fn reads_as(kind: Kind, text: &str) -> bool {
    Cases::read_as(kind, text, &mut Context::default()).is_ok()
}

/// The puzzles that `text` may be meant for, the likeliest first.
fn candidates(text: &str) -> Result<&'static [Kind], ParseError> {
    let head = opening(text.trim_ascii_start());
    Ok(if head.is_empty() {
        return Err(ParseError::new(0, WHAT_IS_READ, "nothing"));
    } else if loose_json::holds_records(text) {
        candidates_by_fields(&loose_json::first_record(text)?)?
    } else if is_mostly_glyphs(text) {
        &[Kind::Sumdoku]
    } else if queens::format::is_param(text) {
        &[Kind::Queens]
    } else if head.contains("[,1]") {
        // R heads the columns of a printed matrix so.
        return Err(other_language());
    } else if plain::is_likely(text) && !(assigns_sumgrid(head) && is_script(text)) {
        sudoku_or_table(head)
    } else if is_script(text) && text.contains(|c: char| c.is_ascii_digit()) {
        &[Kind::Sumgrid]
    } else if head.contains(['<', '>']) && !head.contains(char::is_alphabetic) {
        &[Kind::Sumdoku]
    } else if is_other_language(head) {
        return Err(other_language());
    } else if assigns_sumgrid(head) && head.contains("struct(") {
        &[Kind::Sumgrid]
    } else {
        table_or_sizes(text)
    })
}

fn mentions_sumgrid(text: &str) -> bool {
    let mut words = opening(text).split(|c: char| !c.is_ascii_alphanumeric());
    words
        .any(|word| GRID_NAMES.iter().chain(LIST_NAMES).any(|name| name.eq_ignore_ascii_case(word)))
}

fn assigns_sumgrid(text: &str) -> bool {
    let assigns_list =
        |line: &str| line.split_once('=').is_some_and(|it| LIST_NAMES.contains(&it.0.trim()));
    text.contains('=') && GRID_NAMES.iter().any(|name| text.contains(name))
        || text.lines().any(assigns_list)
}

fn other_language() -> ParseError {
    let found = "code in another language; print its numbers as a table or as JSON";
    ParseError::new(0, WHAT_IS_READ, found)
}

/// Whether `text` writes its arrays as C, Java, Rust or R do.
fn is_other_language(text: &str) -> bool {
    ["= {", "={", "<-", "= new ", "vec!["].iter().any(|mark| text.contains(mark))
}

fn candidates_by_fields(record: &loose_json::Record) -> Result<&'static [Kind], ParseError> {
    let mut names = record.all_fields.iter().map(|&(name, _)| name);
    let has = |wanted: &[&str]| names.clone().any(|name| name.is_any(wanted));
    let has_squares = has(&["queens", "blocked", "blocks"]);
    if has(GRID_NAMES) || has(LIST_NAMES) || !has_squares && is_wrapper(record) {
        return Ok(&[Kind::Sumgrid]);
    } else if has_squares || has(&["n"]) {
        return Ok(&[Kind::Queens]);
    }
    let expected = r#"the fields "puzzle" and "list" of a sum-grid, or "n" of N-Queens"#;
    Err(match names.find(|name| !name.is("name")) {
        Some(other) => other.error(expected),
        None => ParseError::new(record.at, expected, "neither"),
    })
}

/// Whether the start of `text`, comments aside, has more glyphs in runs than it has digits.
fn is_mostly_glyphs(text: &str) -> bool {
    const SAMPLE_BYTES: usize = 2048;
    /// Shorter runs also occur in code, as `>=` and `...` do.
    const SHORTEST_RUN: usize = 4;
    let mut glyphs = 0;
    let mut digits = 0;
    let mut run = 0;
    let mut is_comment = false;
    for byte in text.trim_ascii_start().bytes().take(SAMPLE_BYTES) {
        is_comment = byte != b'\n' && (is_comment || b"%#$".contains(&byte));
        match byte {
            _ if is_comment => {}
            b'<' | b'=' | b'>' | b'.' => {
                run += 1;
                glyphs += if run == SHORTEST_RUN { run } else { usize::from(run > SHORTEST_RUN) };
            }
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' => {}
            _ => {
                digits += usize::from(byte.is_ascii_digit());
                run = 0;
            }
        }
    }
    // Underlined titles have only "=", and a table may have only dots for its empty cells.
    let has_angles = opening(text).bytes().any(|byte| matches!(byte, b'<' | b'>'));
    let is_whole_set =
        || glyphs >= EDGE_COUNT && !is_script(text) && !reads_as(Kind::Sumgrid, text);
    glyphs > digits && (has_angles || is_whole_set())
}

/// The candidates for what looks like a plain sudoku. Digits that stand apart may be numbers too.
fn sudoku_or_table(head: &str) -> &'static [Kind] {
    let has_long_run =
        head.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() > 8);
    let first_line = head.lines().next().unwrap_or_default();
    if has_long_run && plain::comes_first(first_line) {
        &[Kind::Sumdoku]
    } else if head.contains(['0', '.']) {
        &[Kind::Sumdoku, Kind::Sumgrid]
    } else {
        &[Kind::Sumdoku, Kind::Sumgrid, Kind::Queens]
    }
}

/// The candidates for plain numbers. Unlike board sizes, a table has several on every line.
fn table_or_sizes(text: &str) -> &'static [Kind] {
    let mut cursor = Cursor::new(text);
    skip_titles(&mut cursor, &mut Context::default());
    let head = opening(cursor.rest());
    let count = |test: fn(char) -> bool| head.matches(test).count();
    let is_numbers = count(|c| c.is_ascii_digit()) * 2 >= count(is_letter).max(1);
    let fields = |line: &str| {
        let delimiters = line.bytes().filter(|byte| b"\t,;|".contains(byte)).count();
        line.split_ascii_whitespace().count().max(delimiters + 1)
    };
    let is_row = |line: &&str| fields(line) > 2;
    let has_rows = opening(text).lines().filter(is_row).nth(2).is_some();
    let has_decimals = count(|c| c == '.') > 1;
    let mut numbered = head
        .lines()
        .filter(|line| line.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit()));
    let opens_with_count = numbered.next().is_some_and(|line| !is_row(&line));
    match (is_numbers, has_rows) {
        // A count, and then a sudoku.
        (true, false) if head.lines().filter(|line| line.trim().len() == 9).count() > 8 => &[],
        (true, false) if !has_decimals => &[Kind::Queens],
        (_, false) if reads_as(Kind::Queens, text) => &[Kind::Queens],
        (_, false) => &[],
        (false, true) if !reads_as(Kind::Queens, text) && !reads_as(Kind::Sumgrid, text) => &[],
        _ if opens_with_count && !has_decimals => &[Kind::Queens, Kind::Sumgrid],
        // No board has the size 0, or a fraction.
        _ if has_zero_or_fraction(head) => &[Kind::Sumgrid],
        _ => &[Kind::Sumgrid, Kind::Queens],
    }
}

fn has_zero_or_fraction(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers.filter_map(|word| word.parse::<f64>().ok()).any(|it| it == 0.0 || it.fract() != 0.0)
}

fn unrecognised(text: &str) -> ParseError {
    let mut cursor = Cursor::new(text);
    cursor.skip_white_space();
    let line = cursor.take_line();
    ParseError::new(
        line.at,
        WHAT_IS_READ,
        format!("{}, which is none of these", quoted(line.text.trim_ascii())),
    )
}
