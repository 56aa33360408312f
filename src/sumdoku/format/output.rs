//! Reading a contestant's output. Only the order of its numbers matters; lines are looked at only
//! to explain an output that has gone out of step.

use super::{Label, Sets};
use crate::sumdoku::{CELL_COUNT, Grid, SHAPE};
use crate::text::tree::{self, Node};
use crate::text::{Claim, Cursor, ParseError, Reply, no_more_after};

/// Reads a reply to each of `sets` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    sets: &Sets,
    replies: &mut Vec<Reply<Grid>>,
) -> Result<(), ParseError> {
    if tree::holds_records(text) {
        return Reply::read_json(text, sets.count(), replies, |_, rows| from_json(rows));
    }
    let mut cursor = Cursor::new(text);
    for index in 0..sets.count() {
        let mislabel = sets.label(index).map(|label| read_label(&mut cursor, label)).transpose()?;
        let start = cursor;
        let mut reply = match Claim::in_words(&mut cursor) {
            Some(claim) => claim.into(),
            None => read_grid(&mut cursor).map_err(|error| odd_row(start).unwrap_or(error))?,
        };
        let next = { cursor }.next_word(|byte| byte.is_ascii_whitespace());
        let is_in_step = match sets.label(index + 1) {
            Some(label) => next.is_none_or(|word| word.text.parse() == Ok(label.value)),
            None => next.is_none() || index + 1 < sets.count(),
        };
        if !is_in_step && let Some(error) = odd_row(start) {
            return Err(error);
        }
        reply.objection = mislabel.flatten().or(reply.objection);
        replies.push(reply);
    }
    cursor.require_end(no_more_after(sets.count()))
}

/// Reads K, and returns the objection if it is not `label`.
fn read_label(cursor: &mut Cursor, label: Label) -> Result<Option<String>, ParseError> {
    cursor.skip_white_space();
    let start = *cursor;
    let (word, _) = cursor.next_whole(|| format!("the set's number, {label}"))?;
    if word.text.parse() == Ok(label.value) {
        Ok(None)
    } else if digits_in({ start }.take_line().text) == 9 {
        *cursor = start;
        Ok(Some(format!("the set's number, {label}, is missing before the grid")))
    } else {
        Ok(Some(format!("the set's number is {label}, but the output has {:.20}", word.text)))
    }
}

fn digits_in(line: &str) -> usize {
    line.bytes().filter(u8::is_ascii_digit).count()
}

fn read_grid(cursor: &mut Cursor) -> Result<Reply<Grid>, ParseError> {
    let mut filling = Filling::new();
    while filling.cell < CELL_COUNT {
        let cell = filling.cell;
        let (word, value) =
            cursor.next_whole(|| format!("a digit for {}", SHAPE.cell_name(cell)))?;
        let is_whole_rows =
            cell.is_multiple_of(9) && word.text.len().is_multiple_of(9) && value >= 0;
        if is_whole_rows && cell + word.text.len() <= CELL_COUNT {
            word.text.bytes().for_each(|digit| filling.push(i64::from(digit - b'0')));
        } else {
            filling.push(value);
        }
    }
    Ok(filling.reply())
}

/// The first of the next nine lines that lacks nine digits, where the others are rows.
#[cold]
fn odd_row(mut cursor: Cursor) -> Option<ParseError> {
    let lines: Vec<_> = std::iter::from_fn(|| cursor.next_word(|byte| byte == b'\n'))
        .filter(|line| !line.text.trim_ascii().is_empty())
        .take(9)
        .collect();
    let is_row = |line: &str| digits_in(line) == 9;
    let row = lines.iter().position(|line| !is_row(line.text))?;
    let (expected, found) = (format!("9 digits in row {}", row + 1), digits_in(lines[row].text));
    let is_numbers = !lines[row].text.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace());
    (is_numbers && lines.iter().filter(|line| is_row(line.text)).count() > 5)
        .then(|| ParseError::new(lines[row].at, expected, found.to_string()))
}

fn from_json(rows: &Node) -> Result<Reply<Grid>, ParseError> {
    let mut filling = Filling::new();
    for row in rows.list_of(9, "9 rows")? {
        for digit in row.list_of(9, "9 digits")? {
            filling.push(digit.whole()?);
        }
    }
    Ok(filling.reply())
}

/// A grid that is being read. A number that is no digit leaves its cell empty.
struct Filling {
    grid: Grid,
    cell: usize,
    objection: Option<String>,
}

impl Filling {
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

    fn reply(self) -> Reply<Grid> {
        Reply { claim: Claim::Solution(self.grid), objection: self.objection }
    }
}
