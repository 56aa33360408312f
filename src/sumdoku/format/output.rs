//! Reading a contestant's output. To a judge only the order of its numbers matters; lines are
//! looked at only to explain an output that a judge would reject.

use super::{Label, Sets};
use crate::sumdoku::{CELL_COUNT, Grid, SHAPE};
use crate::text::loose_json::{self, Node};
use crate::text::{Claim, Context, Cursor, Form, ParseError, Reply, Word, no_more_after};

/// Reads a reply to each of `sets` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    sets: &Sets,
    replies: &mut Vec<Reply<Grid>>,
    context: &mut Context,
) -> Result<(), ParseError> {
    if !context.strict && loose_json::holds_records(text) {
        return Reply::read_json(text, sets.count(), replies, context, |_, rows| from_json(rows));
    }
    let mut cursor = Cursor::new(text);
    for index in 0..sets.count() {
        cursor.skip_white_space();
        let label = sets.label(index);
        let start = cursor;
        let mut partial = PartialGrid::new();
        let mut plain = read_plain(&mut cursor, label, &mut partial);
        let next = { cursor }.next_word(|byte| byte.is_ascii_whitespace());
        // Whether the next set's number follows, or the end of the text.
        let ends_in_place = match sets.label(index + 1) {
            Some(label) => next.is_none_or(|word| word.text.parse() == Ok(label.value)),
            None => next.is_none() || index + 1 < sets.count(),
        };
        if !ends_in_place || !plain.as_ref().is_ok_and(|reply| reply.objection.is_none()) {
            if let Some((reply, end)) = read_other_notation(start, label) {
                cursor = end;
                plain = Ok(reply);
            } else if (plain.is_err() || !ends_in_place)
                && let Some((given, error)) = row_of_wrong_length(start, label)
            {
                partial.grid = given;
                plain = Err(error);
            }
        }
        if plain.is_err() && partial.grid != [0; CELL_COUNT] {
            replies.push(Reply::cut_short(start.at, partial.grid));
        }
        replies.push(Reply { at: start.at, ..plain? });
    }
    cursor.require_end(no_more_after(sets.count()))
}

/// Reads K and what follows it. On an error, `partial` keeps the digits that were given.
fn read_plain(
    cursor: &mut Cursor,
    label: Option<Label>,
    partial: &mut PartialGrid,
) -> Result<Reply<Grid>, ParseError> {
    let mut is_padded = false;
    if let Some(label) = label {
        let (word, _) = cursor.next_whole(|| format!("the set's number, {label}"))?;
        is_padded = word.has_leading_zero() && word.text.len() != usize::from(label.width);
        if word.text.parse() != Ok(label.value) {
            let objection =
                format!("the set's number is {label}, but the output has {:.20}", word.text);
            partial.objection = Some(objection);
        }
    }
    if let Some(claim) = Claim::in_words(cursor) {
        return Ok(Reply { objection: partial.objection.take(), ..claim.into() });
    }
    let mut lacks_spaces = false;
    while partial.cell < CELL_COUNT {
        let cell = partial.cell;
        let (word, value) =
            cursor.next_whole(|| format!("a digit for {}", SHAPE.cell_name(cell)))?;
        let is_whole_rows =
            cell.is_multiple_of(9) && word.text.len().is_multiple_of(9) && value >= 0;
        if is_whole_rows && cell + word.text.len() <= CELL_COUNT {
            word.text.bytes().for_each(|digit| partial.push(i64::from(digit - b'0')));
            lacks_spaces = true;
        } else {
            is_padded |= word.has_leading_zero();
            partial.push(value);
        }
    }
    let form = Form::with_faults([
        (lacks_spaces, "the rows without spaces"),
        (is_padded, "the leading zeros"),
    ]);
    Ok(Reply { form, ..partial.reply() })
}

/// Reads rows of nine digits that have borders, brackets or commas, or that lack their K.
#[cold]
fn read_other_notation<'a>(
    start: Cursor<'a>,
    label: Option<Label>,
) -> Option<(Reply<Grid>, Cursor<'a>)> {
    let is_decoration =
        |byte: u8| byte.is_ascii_whitespace() || b"[](){}|+-=_,;\"'".contains(&byte) || byte > 127;
    let mut after_label = start;
    let has_label = label.is_some_and(|label| {
        after_label
            .next_whole(String::new)
            .is_ok_and(|(word, _)| word.text.parse() == Ok(label.value))
    });
    let read = |mut cursor: Cursor<'a>, lacks_label: bool| {
        let mut partial = PartialGrid::new();
        let mut decoration = None;
        loop {
            let gap = cursor.take(is_decoration).text;
            let mark = gap.bytes().find(|byte| !byte.is_ascii_whitespace());
            decoration = decoration.or(mark.filter(|_| partial.cell < CELL_COUNT));
            let ends_row = gap.contains(['\n', ']']) || cursor.is_at_end();
            if partial.cell == CELL_COUNT && ends_row {
                break;
            } else if partial.cell == CELL_COUNT || ends_row && !partial.cell.is_multiple_of(9) {
                return None;
            }
            // A minus sign is no border.
            let digit =
                cursor.peek().filter(|byte| byte.is_ascii_digit() && !gap.ends_with('-'))?;
            partial.push(i64::from(digit - b'0'));
            cursor.at += 1;
        }
        let is_list = decoration.is_some_and(|mark| b"[({,;\"'".contains(&mark));
        let form = Form::with_faults([
            (lacks_label, "the grid without the set's number before it"),
            (is_list, "the brackets and commas"),
            (decoration.is_some() && !is_list, "the borders"),
        ]);
        (decoration.is_some() || lacks_label).then(|| (Reply { form, ..partial.reply() }, cursor))
    };
    has_label.then(|| read(after_label, false)).flatten().or_else(|| read(start, label.is_some()))
}

/// If most of the nine lines after K have nine digits but one has not: all their digits, and the
/// error for the first such line.
#[cold]
fn row_of_wrong_length(start: Cursor, label: Option<Label>) -> Option<(Grid, ParseError)> {
    /// Room for one widely spaced grid. The whole output may be on one line.
    const GRID_BYTES: usize = 1000;
    const FEWEST_GOOD_ROWS: usize = 6;
    let mut cursor = start.within(GRID_BYTES);
    if label.is_some() {
        cursor.next_whole(String::new).ok()?;
    }
    let lines: Vec<_> = std::iter::from_fn(|| cursor.next_word(|byte| byte == b'\n'))
        .filter(|line| !line.text.trim_ascii().is_empty())
        .take(9)
        .collect();
    let is_row = |line: &Word| digits(line).count() == 9;
    let row = lines.iter().position(|line| !is_row(line))?;
    let is_numbers = !lines[row].text.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace());
    if !is_numbers || lines.iter().filter(|line| is_row(line)).count() < FEWEST_GOOD_ROWS {
        return None;
    }
    let mut given = [0; CELL_COUNT];
    for (cells, line) in given.chunks_mut(9).zip(&lines) {
        cells.iter_mut().zip(digits(line)).for_each(|(cell, digit)| *cell = digit);
    }
    let expected = format!("9 digits in row {}", row + 1);
    let found = digits(&lines[row]).count();
    Some((given, ParseError::new(lines[row].at, expected, found.to_string())))
}

fn digits(line: &Word) -> impl Iterator<Item = u8> {
    line.text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0')
}

fn from_json(rows: Node) -> Result<Reply<Grid>, ParseError> {
    let mut partial = PartialGrid::new();
    rows.each_of(9, "9 rows", |_, row| {
        row.each_of(9, "9 digits", |_, digit| digit.whole().map(|digit| partial.push(digit)))
    })?;
    Ok(partial.reply())
}

/// A grid that is being read. A number that is no digit leaves its cell empty.
struct PartialGrid {
    grid: Grid,
    cell: usize,
    objection: Option<String>,
}

impl PartialGrid {
    fn new() -> Self {
        Self { grid: [0; CELL_COUNT], cell: 0, objection: None }
    }

    fn push(&mut self, value: i64) {
        if (1..=9).contains(&value) {
            self.grid[self.cell] = value as u8;
        } else if self.objection.is_none() {
            let cell = SHAPE.cell_name(self.cell);
            self.objection = Some(format!("{cell} holds {value}, which is not from 1 to 9"));
        }
        self.cell += 1;
    }

    fn reply(&mut self) -> Reply<Grid> {
        Reply { objection: self.objection.take(), ..Claim::Solution(self.grid).into() }
    }
}
