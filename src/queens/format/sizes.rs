//! The contest's input: a count, then that many sizes.

use super::QueenTotal;
use crate::queens::Puzzle;
use crate::text::{Context, Cursor, MAX_CASES, ParseError, Word, counted, is_digits, skip_titles};
use std::ops::RangeInclusive;

/// The sizes that the statement allows.
const CONTEST_SIZES: RangeInclusive<i64> = 4..=300;

pub fn read(
    text: &str,
    total: &mut QueenTotal,
    context: &mut Context,
) -> Result<Vec<Puzzle>, ParseError> {
    let mut cursor = Cursor::new(text);
    skip_titles(&mut cursor, context);
    cursor.eat_any(&["n = ", "n=", "n: "]);
    let first = next_number(&mut cursor)?.ok_or_else(|| cursor.error("a count or a board size"))?;
    let mut board = |word| Ok(Puzzle::empty(total.add(word)?).expect("the size was checked"));
    if next_number(&mut { cursor })?.is_none() {
        return Ok(vec![board(first)?]);
    }
    let announced = first.whole().and_then(|count| u64::try_from(count).ok());
    let announced = announced.ok_or_else(|| first.error("the count of boards"))?;
    if announced > MAX_CASES as u64 {
        return Err(first.error(format!("at most {MAX_CASES} cases")));
    }
    let announced = announced as usize;
    let mut boards = Vec::with_capacity(announced.min(text.len() / 2));
    while let Some(word) = next_number(&mut cursor)? {
        if boards.len() == MAX_CASES {
            return Err(ParseError::too_many_cases(word.at));
        }
        boards.push(board(word)?);
        if context.output_follows && boards.len() == announced {
            break;
        }
    }
    context.match_count(first.at, announced, boards.len(), "board")?;
    Ok(boards)
}

/// Reads only what the statement allows.
pub fn read_strictly(text: &str) -> Result<Vec<Puzzle>, ParseError> {
    let mut cursor = Cursor::new(text);
    let count = cursor.next_within(1..=MAX_CASES as i64, "the count of boards")?;
    let board = |_| {
        let n = cursor.next_within(CONTEST_SIZES, "a board size")?;
        Ok(Puzzle::empty(n as u32).expect("the size was checked"))
    };
    let boards = (0..count).map(board).collect::<Result<_, _>>()?;
    cursor.require_end(format!("no more after {}", counted(count as usize, "board")))?;
    Ok(boards)
}

fn next_number<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Word<'a>>, ParseError> {
    let is_gap =
        |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b';' | b'"' | b'\'' | b'|');
    let gap = cursor.take(|byte| is_gap(byte) || byte == b',');
    let word = cursor.take(|byte| !is_gap(byte) && byte != b',');
    if gap.text != "," && cursor.peek() == Some(b',') {
        // "1,200" is one board of 1200, or a count and a board of 200.
        let word = cursor.moved_to(word.at).take(|byte| !is_gap(byte));
        if let Some((head, tail)) = word.text.split_once(',')
            && head.len() <= 3
            && tail.split(',').all(|group| group.len() == 3 && is_digits(group))
        {
            return Err(word.error("one number without commas, or several with spaces between"));
        }
    }
    Ok(Some(word).filter(|word| !word.text.is_empty()))
}
