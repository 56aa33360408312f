//! Reading a contestant's output. To a judge only the order of its numbers matters; lines are
//! looked at only to explain an output that a judge would reject.

use super::notation;
use crate::queens::Puzzle;
use crate::text::{
    Claim, Context, Cursor, Form, ParseError, Reply, counted, loose_json, no_more_after,
};

/// Reads a reply to each of `boards` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    boards: &[Puzzle],
    replies: &mut Vec<Reply<Vec<i64>>>,
    context: &mut Context,
) -> Result<(), ParseError> {
    if !context.strict && loose_json::holds_records(text) {
        return Reply::read_json(text, boards.len(), replies, context, |index, node| {
            let n = boards[index].n() as usize;
            let mut columns = Vec::new();
            node.each_of(n, &counted(n, "column"), |_, item| {
                item.whole().map(|column| columns.push(column))
            })?;
            Ok(Claim::Solution(columns).into())
        });
    }
    let mut cursor = Cursor::new(text);
    for (index, board) in boards.iter().enumerate() {
        cursor.skip_white_space();
        let n = board.n();
        let start = cursor;
        let mut columns = Vec::new();
        let next_n = boards.get(index + 1).map(Puzzle::n);
        let plain = read_plain(&mut cursor, n, next_n, &mut columns);
        if !plain.as_ref().is_ok_and(|reply| is_ordinary(reply, n))
            && let Some((reply, end)) = notation::read(start, n)
        {
            cursor = end;
            replies.push(Reply { at: start.at, ..reply });
            continue;
        }
        if plain.is_err() && !columns.is_empty() {
            replies.push(Reply::cut_short(start.at, columns));
        }
        replies.push(Reply { at: start.at, ..plain? });
    }
    cursor.require_end(no_more_after(boards.len()))
}

/// Reads N and what follows it. On an error, `columns` keeps those that were given.
fn read_plain(
    cursor: &mut Cursor,
    n: u32,
    next_n: Option<u32>,
    columns: &mut Vec<i64>,
) -> Result<Reply<Vec<i64>>, ParseError> {
    let (word, size) = cursor.next_whole(|| format!("the board's size, {n}"))?;
    let objection = (size != i64::from(n))
        .then(|| format!("the board's size is {n}, but the output has {size}"));
    let start = *cursor;
    if let Some(claim) = Claim::in_words(cursor) {
        return Ok(Reply { objection, ..claim.into() });
    }
    columns.reserve_exact(cursor.rest().len().min(n as usize));
    let mut is_padded = word.has_leading_zero();
    for row in 1..=n {
        let (word, column) = cursor.next_whole(|| format!("a column for row {row} of {n}"))?;
        is_padded |= word.has_leading_zero();
        columns.push(column);
    }
    let next = { *cursor }.next_word(|byte| byte.is_ascii_whitespace());
    if let Some((next, next_n)) = next.zip(next_n)
        && next.text.parse() != Ok(next_n)
        && let Some((found, error)) = line_of_wrong_length(start, n, next_n)
    {
        columns.truncate(found);
        return Err(error);
    }
    let form = Form::with_faults([(is_padded, "the leading zeros")]);
    Ok(Reply { objection, form, ..Claim::Solution(std::mem::take(columns)).into() })
}

/// Whether nothing hints at another notation: a board of 0s and 1s, or counting from 1.
fn is_ordinary(reply: &Reply<Vec<i64>>, n: u32) -> bool {
    let Claim::Solution(columns) = &reply.claim else { return true };
    let largest = columns.iter().copied().max().unwrap_or_default();
    reply.objection.is_none() && largest < n.into() && (largest > 1 || n < 3)
}

/// How many columns the next line has, and the error for it, if that is not `n` and the next
/// board's size stands alone on the line after it.
#[cold]
fn line_of_wrong_length(start: Cursor, n: u32, next_n: u32) -> Option<(usize, ParseError)> {
    // Room for one line of widely spaced columns. The whole output may be on that line.
    let mut cursor = start.within(100 + 20 * n as usize);
    cursor.skip_white_space();
    let line = cursor.take_line();
    cursor.skip_white_space();
    if cursor.take_line().text.trim_ascii().parse() != Ok(next_n) {
        return None;
    }
    let found = line.text.split_ascii_whitespace().count();
    let error = ParseError::new(line.at, counted(n as usize, "column"), found.to_string());
    (found != n as usize).then_some((found, error))
}
