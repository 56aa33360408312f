//! Cuts a spreadsheet's text into cells: CSV with commas or semicolons, tabs, a Markdown table,
//! or numbers between spaces, with decimal points or decimal commas.

use super::LIST_NAMES;
use crate::text::{Context, Cursor, ParseError, Word, quoted};

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Empty,
    Number { at: usize, value: f64 },
    Label(Word<'a>),
}

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub at: usize,
    /// None at all on a blank line.
    pub cells: Vec<Cell<'a>>,
}

impl Line<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = (usize, f64)> {
        self.cells.iter().filter_map(|cell| match *cell {
            Cell::Number { at, value } => Some((at, value)),
            _ => None,
        })
    }

    /// The columns that hold numbers.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| matches!(self.cells[column], Cell::Number { .. }))
    }

    pub fn has_numbers(&self) -> bool {
        self.numbers().next().is_some()
    }

    pub fn label(&self) -> Option<Word<'_>> {
        self.cells
            .iter()
            .find_map(|cell| if let Cell::Label(word) = cell { Some(*word) } else { None })
    }
}

pub fn names_list(label: Word) -> bool {
    Word { text: label.text.trim_end_matches([':', '=', ' ']), ..label }.is_any(LIST_NAMES)
}

pub fn lines<'a>(text: &'a str, context: &mut Context) -> Result<Vec<Line<'a>>, ParseError> {
    let usual = delimiter(text);
    let mut cursor = Cursor::new(text);
    let (mut split, mut has_started) = (Vec::new(), false);
    while !cursor.is_at_end() {
        let line = cursor.take_line();
        cursor.eat("\n");
        if is_remark(line.text) {
            continue;
        }
        let delimiter = delimiter_of_line(line, usual);
        let mut fields = fields(line, delimiter);
        if is_title(&fields, delimiter.is_some(), has_started) {
            context.note(line.at, format!("skipped the line {}", quoted(line.text.trim_ascii())));
            fields = vec![Word { at: line.at, text: "title" }];
        } else if delimiter.is_none()
            && fields.len() > 1
            && fields[0].text.ends_with(':')
            && !names_list(fields[0])
        {
            fields.remove(0);
        }
        has_started |= fields.iter().any(|field| looks_numeric(field.text));
        split.push((line.at, fields));
    }
    let mark = decimal_mark(split.iter().flat_map(|(_, fields)| fields), context)?;
    let line = |(at, fields): (usize, Vec<Word<'a>>)| {
        let cells = fields.into_iter().map(|field| cell(field, mark));
        let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
        // A label may head a row, but not stand among its numbers.
        for cell in cells.iter().skip_while(|cell| !matches!(cell, Cell::Number { .. })) {
            if let Cell::Label(word) = cell {
                return Err(word.error("a number"));
            }
        }
        Ok(Line { at, cells })
    };
    split.into_iter().map(line).collect()
}

/// A comment, or a rule such as Markdown draws under a table's heading.
fn is_remark(line: &str) -> bool {
    let line = line.trim_ascii_start();
    let is_rule = line.contains("--") && line.bytes().all(|byte| b"|-:+ ".contains(&byte));
    line.starts_with(['%', '#']) && !is_spreadsheet_error(line) || is_rule
}

fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#DIV", "#NAME", "#NUM", "#REF", "#VALUE"].iter().any(|error| text.starts_with(error))
}

/// Whether a line is words with a number or a date among them, as in "Puzzle 1".
fn is_title(fields: &[Word], is_delimited: bool, has_started: bool) -> bool {
    let numeric = fields.iter().filter(|field| looks_numeric(field.text));
    let is_word = |field: &Word| field.text.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_date =
        |field: &Word| field.text.matches(['-', '/', ':']).count() > 1 && !field.text.contains('e');
    match (numeric.clone().count(), is_delimited) {
        (0 | 3.., _) => false,
        (_, true) => !has_started && numeric.clone().all(|field| is_word(field) || is_date(field)),
        (_, false) => {
            fields.iter().any(is_word)
                && !names_list(fields[0])
                && (!has_started || is_word(&fields[0]))
        }
    }
}

/// What divides the cells of the lines that hold numbers; `None` for runs of white space.
fn delimiter(text: &str) -> Option<u8> {
    let is_data = |line: &&str| {
        let count = |test: fn(&u8) -> bool| line.bytes().filter(test).count();
        count(u8::is_ascii_digit) > count(u8::is_ascii_alphabetic) / 4 && !is_remark(line)
    };
    let lines = text.lines().filter(is_data);
    let divides = |delimiter: u8| {
        let holding = lines.clone().filter(|line| line.contains(char::from(delimiter)));
        let cut = holding.map(|line| fields(Word { at: 0, text: line }, Some(delimiter)));
        let (mut has_cut, mut has_unsplit_field) = (false, false);
        for fields in cut {
            has_cut |= fields.len() > 2;
            has_unsplit_field |= fields.iter().any(|field| has_several_numbers(field.text));
        }
        has_cut && !has_unsplit_field
    };
    b"\t;|,".iter().copied().find(|&delimiter| divides(delimiter))
}

/// A list may be divided in another way than its grid.
fn delimiter_of_line(line: Word, usual: Option<u8>) -> Option<u8> {
    if usual.is_none_or(|usual| line.text.contains(char::from(usual))) {
        return usual;
    }
    let own = delimiter(line.text);
    if fields(line, own).len() > 3 { own } else { usual }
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

/// The cells of a line, trimmed and without their quotes.
fn fields(line: Word<'_>, delimiter: Option<u8>) -> Vec<Word<'_>> {
    if line.text.bytes().all(|byte| byte == b' ') {
        return Vec::new();
    }
    let divides = |byte: u8| delimiter.map_or(byte.is_ascii_whitespace(), |known| known == byte);
    let (mut fields, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for end in 0..=line.text.len() {
        let byte = line.text.as_bytes().get(end).copied();
        is_quoted ^= byte == Some(b'"');
        if byte.is_none_or(|byte| divides(byte) && !is_quoted) {
            let is_padding = |c| " \t\"'".contains(c);
            let rest = line.text[start..end].trim_start_matches(is_padding);
            let mut text = rest.trim_end_matches(is_padding);
            if delimiter.is_none() {
                text = text.trim_end_matches([',', ';']);
            }
            if delimiter.is_some() || !text.is_empty() {
                fields.push(Word { at: line.at + end - rest.len(), text });
            }
            start = end + 1;
        }
    }
    fields
}

fn looks_numeric(text: &str) -> bool {
    text.trim_start_matches(['-', '+', '.', ',', '(', '$', '€', '£'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `mark` could be grouping thousands in `text`, as in "1,234" or "12.345.678,9".
fn could_group(text: &str, mark: char) -> bool {
    let whole = text.trim_start_matches(['-', '+']).split(['.', ',']).collect::<Vec<_>>();
    let groups = text.matches(mark).count();
    let is_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    whole.iter().all(is_digits)
        && (1..=3).contains(&whole[0].len())
        && !whole[0].starts_with('0')
        && whole[1..=groups].iter().all(|group| group.len() == 3)
        && text.split(['.', ',']).count() - groups <= 2
        && text.rfind(mark) < text.find(other_mark(mark)).or(Some(text.len()))
}

fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// The decimal mark of the whole table, from the numbers in which it cannot be grouping thousands.
fn decimal_mark<'w, 'a: 'w>(
    fields: impl Iterator<Item = &'w Word<'a>> + Clone,
    context: &mut Context,
) -> Result<char, ParseError> {
    let numbers = fields.filter(|field| looks_numeric(field.text));
    let holding = |mark: char| numbers.clone().filter(move |field| field.text.contains(mark));
    let proof = |mark: char| holding(mark).find(|field| !could_group(field.text, mark));
    let mark = match (proof('.'), proof(','), holding(',').next()) {
        (Some(point), Some(comma), _) => {
            let (first, second) = if point.at < comma.at { (point, comma) } else { (comma, point) };
            return Err(
                second.error(format!("a number with the decimal mark of {:.20}", first.text))
            );
        }
        (None, Some(_), _) => ',',
        (None, None, Some(comma)) => {
            let expected = "a number that cannot be read two ways: use a decimal point, and no \
                            comma for thousands";
            return Err(comma.error(expected));
        }
        _ => '.',
    };
    if let Some(grouped) = holding(other_mark(mark)).chain(holding(' ')).next() {
        context.note(grouped.at, format!("read {:.20} as grouped in thousands", grouped.text));
    }
    Ok(mark)
}

fn cell(field: Word<'_>, mark: char) -> Result<Cell<'_>, ParseError> {
    if matches!(field.text, "" | "." | "-" | "_") {
        return Ok(Cell::Empty);
    }
    let is_not_finite = field.text.parse::<f64>().is_ok() || is_spreadsheet_error(field.text);
    if !looks_numeric(field.text) && !is_not_finite {
        return Ok(Cell::Label(field));
    }
    let plain = field.text.replace([' ', other_mark(mark)], "").replace(mark, ".");
    let value =
        Word { at: field.at, text: &plain }.real().map_err(|error| field.error(error.expected))?;
    Ok(Cell::Number { at: field.at, value })
}
