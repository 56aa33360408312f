//! An answer that a person can read but a judge cannot: a drawn board, a list in brackets, pairs
//! of row and column, columns counted from 1, or no size before it.

use crate::text::{Claim, Cursor, Form, Reply};

/// A reply, and a cursor after it.
type Read<'a> = (Reply<Vec<i64>>, Cursor<'a>);

const NO_SIZE: &str = "the missing line with the board's size";

/// The answer for a board of size `n` that starts at `start`, and a cursor after it.
#[cold]
pub fn read(start: Cursor<'_>, n: u32) -> Option<Read<'_>> {
    let mut after_size = start;
    let has_size = after_size.next_whole(String::new).is_ok_and(|(_, size)| size == i64::from(n));
    // Where the columns may start, and whether the size is then missing.
    let starts = has_size.then_some((after_size, false)).into_iter().chain([(start, true)]);
    let n = n as usize;
    let list = |(cursor, lacks_size), needs_permutation| {
        let pairs = Numbers::read(cursor, 2 * n).and_then(Numbers::without_rows);
        pairs.or_else(|| Numbers::read(cursor, n))?.reply(lacks_size, needs_permutation)
    };
    let clear = starts.clone().find_map(|start| list(start, true).or_else(|| board(start, n)));
    clear.or_else(|| starts.clone().find_map(|start| list(start, false)))
}

fn is_punctuation(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"[](){},;\"'".contains(&byte)
}

/// Steps over the punctuation that ends an answer, and says whether a line or a list ended in it.
fn close(cursor: &mut Cursor) -> bool {
    let gap = cursor.take(|byte| is_punctuation(byte) && !b"[({".contains(&byte));
    gap.text.contains(['\n', ']', '}']) || cursor.is_at_end()
}

/// Reads `n` rows of `n` squares, which may have borders.
fn board((mut cursor, lacks_size): (Cursor<'_>, bool), n: usize) -> Option<Read<'_>> {
    if cursor.rest().len() / n < n {
        return None;
    }
    let mut columns = Vec::new();
    let mut objection = None;
    let mut is_binary = true;
    for row in 1..=n {
        let mut queens = Vec::new();
        for column in 0..n {
            if skip_borders(&mut cursor).contains('\n') && column > 0 {
                return None;
            }
            let square = cursor.rest().chars().next()?;
            cursor.at += square.len_utf8();
            is_binary &= square.is_ascii_digit();
            match square {
                'Q' | 'q' | '1' | 'X' | 'x' | '*' | '♛' | '♕' => queens.push(column as i64),
                '.' | '0' | '_' | '-' | '·' => {}
                _ => return None,
            }
        }
        if queens.len() != 1 {
            objection.get_or_insert(format!("row {row} has {} queens", queens.len()));
        }
        columns.push(queens.first().copied().unwrap_or(-1));
    }
    let ends_line = skip_borders(&mut cursor).contains(['\n', ']']) || cursor.is_at_end();
    let drawing = if is_binary { "the board of 0s and 1s" } else { "the drawn board" };
    let form = Form::with_faults([(lacks_size, NO_SIZE), (true, drawing)]);
    ends_line.then_some((Reply { objection, form, ..Claim::Solution(columns).into() }, cursor))
}

/// Steps over punctuation, bars, and rules such as `+---+`.
fn skip_borders<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    loop {
        cursor.take(|byte| is_punctuation(byte) || byte == b'|');
        if cursor.take(|byte| byte == b'+').text.is_empty() {
            return &start.rest()[..cursor.at - start.at];
        }
        cursor.take(|byte| b"+-= ".contains(&byte));
    }
}

/// Whole numbers, and how they were written.
struct Numbers<'a> {
    values: Vec<i64>,
    end: Cursor<'a>,
    is_punctuated: bool,
    is_pairs: bool,
    /// Whether they stand on one line, or each on its own.
    is_regular: bool,
}

impl<'a> Numbers<'a> {
    /// Reads `count` numbers, after which a line or a list must end.
    fn read(mut cursor: Cursor<'a>, count: usize) -> Option<Self> {
        let mut values = Vec::new();
        let mut is_punctuated = false;
        let mut breaks = 0;
        while values.len() < count {
            let gap = cursor.take(is_punctuation).text;
            is_punctuated |= !gap.trim_ascii().is_empty();
            breaks += usize::from(gap.contains('\n') && !values.is_empty());
            values.push(cursor.take(|byte| !is_punctuation(byte)).text.parse().ok()?);
        }
        let is_regular = breaks == 0 || breaks + 1 == count;
        close(&mut cursor).then_some(Self {
            values,
            end: cursor,
            is_punctuated,
            is_pairs: false,
            is_regular,
        })
    }

    /// The columns, if these are pairs whose rows count up.
    fn without_rows(self) -> Option<Self> {
        let rows = self.values.iter().copied().step_by(2);
        let first = self.values[0];
        let counts_up =
            (0..=1).contains(&first) && rows.eq(first..first + self.values.len() as i64 / 2);
        let values = self.values.iter().copied().skip(1).step_by(2).collect();
        (counts_up && self.values.len() > 4).then_some(Self {
            values,
            is_pairs: true,
            is_regular: true,
            ..self
        })
    }

    /// These numbers as columns. With `needs_permutation` each column must be used once. Without
    /// it, the layout alone must show that they are an answer.
    fn reply(mut self, lacks_size: bool, needs_permutation: bool) -> Option<Read<'a>> {
        let n = self.values.len();
        let mut is_used = vec![false; n + 1];
        for column in self.values.iter().filter_map(|&column| usize::try_from(column).ok()) {
            if column <= n {
                is_used[column] = true;
            }
        }
        let runs_from = |first: usize| !is_used[first..first + n].contains(&false);
        let is_from_one = runs_from(1);
        let is_clear = if needs_permutation {
            (is_from_one || runs_from(0)) && (self.is_regular || self.is_punctuated || !lacks_size)
        } else {
            self.is_regular && (self.is_punctuated || self.is_pairs || lacks_size)
        };
        self.values.iter_mut().for_each(|column| *column -= i64::from(is_from_one));
        let form = Form::with_faults([
            (lacks_size, NO_SIZE),
            (self.is_pairs, "the pairs of row and column"),
            (self.is_punctuated && !self.is_pairs, "the brackets and commas"),
            (is_from_one, "the columns counted from 1, not from 0"),
        ]);
        let is_other = is_clear && form != Form::Plain;
        is_other.then(|| (Reply { form, ..Claim::Solution(self.values).into() }, self.end))
    }
}
