//! Reading a contestant's output. Only the order of its numbers matters; lines are looked at only
//! to explain an output that has gone out of step.

use crate::queens::Puzzle;
use crate::text::{Claim, Cursor, ParseError, Reply, counted, no_more_after, tree};

/// Reads a reply to each of `boards` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    boards: &[Puzzle],
    replies: &mut Vec<Reply<Vec<i64>>>,
) -> Result<(), ParseError> {
    if tree::holds_records(text) {
        return Reply::read_json(text, boards.len(), replies, |index, columns| {
            let n = boards[index].n() as usize;
            let columns = columns.list_of(n, &counted(n, "column"))?.iter().map(tree::Node::whole);
            Ok(Claim::Solution(columns.collect::<Result<_, _>>()?).into())
        });
    }
    let mut cursor = Cursor::new(text);
    for (index, board) in boards.iter().enumerate() {
        let n = board.n();
        let objection = read_size(&mut cursor, n)?;
        let start = cursor;
        let claim = match Claim::in_words(&mut cursor) {
            Some(claim) => claim,
            None => Claim::Solution(read_columns(&mut cursor, n)?),
        };
        let next = { cursor }.next_word(|byte| byte.is_ascii_whitespace());
        if let (Some(next), Some(board), Claim::Solution(_)) = (next, boards.get(index + 1), &claim)
            && next.text.parse() != Ok(board.n())
            && let Some(error) = odd_line(start, n, board.n())
        {
            return Err(error);
        }
        replies.push(Reply { claim, objection });
    }
    cursor.require_end(no_more_after(boards.len()))
}

/// Reads N, and returns the objection if it is not `n`.
fn read_size(cursor: &mut Cursor, n: u32) -> Result<Option<String>, ParseError> {
    cursor.skip_white_space();
    let start = *cursor;
    let (_, size) = cursor.next_whole(|| format!("the board's size, {n}"))?;
    if size == i64::from(n) {
        Ok(None)
    } else if { start }.take_line().text.split_ascii_whitespace().count() == n as usize {
        *cursor = start;
        Ok(Some(format!("the board's size, {n}, is missing before the columns")))
    } else {
        Ok(Some(format!("the board's size is {n}, but the output has {size}")))
    }
}

fn read_columns(cursor: &mut Cursor, n: u32) -> Result<Vec<i64>, ParseError> {
    let column = |row| Ok(cursor.next_whole(|| format!("a column for row {row} of {n}"))?.1);
    (1..=n).map(column).collect()
}

/// The next line, if it lacks `n` columns and the size of the next board stands alone after it.
#[cold]
fn odd_line(mut cursor: Cursor, n: u32, next_n: u32) -> Option<ParseError> {
    cursor.skip_white_space();
    let line = cursor.take_line();
    cursor.skip_white_space();
    let found = line.text.split_ascii_whitespace().count();
    (found != n as usize && cursor.take_line().text.trim_ascii().parse() == Ok(next_n))
        .then(|| ParseError::new(line.at, counted(n as usize, "column"), found.to_string()))
}
