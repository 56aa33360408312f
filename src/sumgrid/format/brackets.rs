//! Numbers between brackets: MATLAB's rows, Python's lists and tuples, and NumPy's prints. What the
//! languages would read differently is refused.

use super::comment;
use super::dialect::Dialect;
use super::element::push_element;
use super::matrix::Matrix;
use crate::text::{Context, Cursor, LOOK_AHEAD, ParseError};

/// NumPy shortens a long print to this many numbers on each side of `...`.
const NUMPY_EDGE: usize = 3;
/// NumPy wraps no line that is shorter than this.
const NUMPY_LINE: usize = 50;

/// Reads from the `[` or `(` under the cursor to its partner.
pub fn read(
    cursor: &mut Cursor,
    dialect: Dialect,
    context: &mut Context,
) -> Result<Matrix, ParseError> {
    let mut brackets = Brackets {
        matrix: Matrix::new(cursor.at),
        outer: open(cursor),
        inner: None,
        last: Token::Start,
        row: RowDividers::default(),
        comma_between_rows: None,
        is_matlab: false,
        has_row_marks: false,
        has_lost_breaks: false,
        numpy_dots: None,
    };
    while !brackets.read_token(cursor, dialect, context)? {}
    brackets.finish()
}

/// Steps over an opening bracket, and returns its partner.
fn open(cursor: &mut Cursor) -> u8 {
    let close = if cursor.peek() == Some(b'[') { b']' } else { b')' };
    cursor.at += 1;
    close
}

struct Brackets {
    matrix: Matrix,
    /// The bracket that closes the matrix.
    outer: u8,
    /// The bracket that closes the current row, if that has its own.
    inner: Option<u8>,
    last: Token,
    row: RowDividers,
    /// The first comma between rows. It sets them under each other in Python, but side by side in
    /// MATLAB.
    comma_between_rows: Option<usize>,
    /// Whether it has a `;`, or numbers with no comma between them.
    is_matlab: bool,
    /// Whether anything but a line break ends a row.
    has_row_marks: bool,
    /// Whether the line breaks after its `...` were lost, so that the dots hide nothing.
    has_lost_breaks: bool,
    /// A `...` where NumPy would put it, and how many numbers follow it on its line.
    numpy_dots: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Start,
    Number,
    Comma,
    InnerRow,
    CommaAfterRow,
}

/// How the current row is divided. A comma between two digits may be a decimal mark if spaces
/// alone divide other numbers.
#[derive(Default)]
struct RowDividers {
    tight_comma: Option<usize>,
    has_plain_gap: bool,
}

impl Brackets {
    /// Says whether the token was the closing bracket.
    #[inline]
    fn read_token(
        &mut self,
        cursor: &mut Cursor,
        dialect: Dialect,
        context: &mut Context,
    ) -> Result<bool, ParseError> {
        let before = cursor.at;
        cursor.skip_spaces();
        let is_spaced = cursor.at > before || self.last != Token::Number;
        match cursor.peek() {
            Some(b'.') if cursor.rest().starts_with("...") => self.read_dots(cursor, dialect)?,
            Some(b',') => self.read_comma(cursor, is_spaced)?,
            Some(b'\n') => self.read_line_break(cursor, dialect)?,
            Some(b'%' | b'#') => {
                comment::require_no_cell(*cursor)?;
                comment::skip(cursor)?;
            }
            Some(b';') if self.inner.is_none() && self.outer == b']' => {
                cursor.at += 1;
                self.is_matlab = true;
                self.has_row_marks = true;
                self.end_row(Token::Start)?;
            }
            Some(b'[' | b'(') if self.inner.is_none() && !self.matrix.has_open_row() => {
                if self.last == Token::InnerRow {
                    let found = "neither, which in MATLAB makes one row of both";
                    return Err(ParseError::new(cursor.at, "a ; or a comma between rows", found));
                }
                self.inner = Some(open(cursor));
                self.has_row_marks = true;
                self.last = Token::Start;
            }
            Some(byte) if byte == self.inner.unwrap_or(self.outer) => {
                cursor.at += 1;
                self.end_row(Token::InnerRow)?;
                return Ok(self.inner.take().is_none());
            }
            Some(_) => self.read_number(cursor, is_spaced, context)?,
            None => {
                let expected = format!("a {} to close this bracket", char::from(self.outer));
                return Err(ParseError::new(self.matrix.at, expected, "the end of the text"));
            }
        }
        Ok(false)
    }

    #[inline]
    fn read_number(
        &mut self,
        cursor: &mut Cursor,
        is_spaced: bool,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        match self.last {
            Token::InnerRow | Token::CommaAfterRow => return Err(cursor.error("a row in brackets")),
            Token::Number if !is_spaced => {
                return Err(cursor.error("a space or a comma after the number"));
            }
            // To MATLAB, (1 -2) is a difference.
            Token::Number if self.inner.unwrap_or(self.outer) == b')' => {
                return Err(cursor.error("a comma or )"));
            }
            Token::Number => self.row.has_plain_gap = true,
            Token::Start | Token::Comma => {}
        }
        self.last = Token::Number;
        push_element(cursor, &mut self.matrix, context)
    }

    #[inline]
    fn read_comma(&mut self, cursor: &mut Cursor, is_spaced: bool) -> Result<(), ParseError> {
        let start = *cursor;
        cursor.at += 1;
        self.last = match self.last {
            Token::Comma | Token::CommaAfterRow => {
                return Err(start.error("a number between two commas"));
            }
            Token::InnerRow => {
                self.comma_between_rows.get_or_insert(start.at);
                Token::CommaAfterRow
            }
            Token::Start | Token::Number => Token::Comma,
        };
        if !is_spaced && cursor.sees(|byte| byte.is_ascii_digit()) {
            self.row.tight_comma.get_or_insert(start.at);
        }
        Ok(())
    }

    fn read_line_break(&mut self, cursor: &mut Cursor, dialect: Dialect) -> Result<(), ParseError> {
        cursor.at += 1;
        skip_prompt(cursor, dialect);
        // A row that has its own brackets may wrap.
        if self.inner.is_none() && self.outer == b']' {
            return self.end_row(Token::Start);
        }
        cursor.skip_spaces();
        // One space is left, for the next token to see.
        cursor.at -= usize::from(cursor.before().ends_with(' '));
        if self.last == Token::Number && !cursor.sees(|byte| b" ,])".contains(&byte)) {
            self.row.has_plain_gap = true;
            self.last = Token::Start;
        }
        Ok(())
    }

    /// To MATLAB, the rest of the line after `...` is a comment. To NumPy and to people, the dots
    /// stand for numbers that were left out.
    #[cold]
    fn read_dots(&mut self, cursor: &mut Cursor, dialect: Dialect) -> Result<(), ParseError> {
        let at = cursor.at;
        cursor.at += 3;
        if self.has_lost_breaks {
            return Ok(());
        }
        let mut end = *cursor;
        let numbers = end.take(|byte| byte.is_ascii_digit() || b" \t.,;+-eE".contains(&byte)).text;
        let is_closed = end.sees(|byte| b"])".contains(&byte));
        let has_next_statement = end.within(LOOK_AHEAD).take_line().text.contains('=');
        self.has_lost_breaks =
            is_closed && numbers.contains("...") && (dialect.is_one_line || has_next_statement);
        if numbers.trim_ascii_start().starts_with(',') || is_closed && !self.has_lost_breaks {
            return Err(shortened(at));
        } else if self.has_lost_breaks {
            return Ok(());
        }
        if self.matrix.values().len() == NUMPY_EDGE && end.at - self.matrix.at > NUMPY_LINE {
            self.numpy_dots = Some((at, numbers.split_ascii_whitespace().count()));
        }
        cursor.take_line();
        cursor.eat("\n");
        skip_prompt(cursor, dialect);
        if self.last == Token::Number {
            self.row.has_plain_gap |=
                !cursor.rest().trim_ascii_start().starts_with([',', ';', ']']);
            self.last = Token::Start;
        }
        Ok(())
    }

    fn end_row(&mut self, last: Token) -> Result<(), ParseError> {
        let row = std::mem::take(&mut self.row);
        if let RowDividers { tight_comma: Some(at), has_plain_gap: true } = row {
            let expected = "a decimal point, or a space after the comma";
            return Err(ParseError::new(at, expected, "a comma that may be either"));
        }
        self.is_matlab |= row.has_plain_gap;
        self.last = last;
        self.matrix.end_row();
        Ok(())
    }

    fn finish(mut self) -> Result<Matrix, ParseError> {
        let count = self.matrix.values().len();
        if let Some(at) = self.comma_between_rows.filter(|_| self.is_matlab) {
            let found = "a comma, which in MATLAB makes one row of both";
            return Err(ParseError::new(at, "a ; between rows", found));
        } else if let Some((at, hidden)) = self.numpy_dots
            && count + hidden == 2 * NUMPY_EDGE
        {
            return Err(shortened(at));
        }
        self.matrix.may_be_wrapped = !self.has_row_marks;
        self.matrix.is_matlab = self.is_matlab;
        Ok(self.matrix)
    }
}

/// Steps over the prompt with which Octave or Python asks for a further line.
fn skip_prompt(cursor: &mut Cursor, dialect: Dialect) {
    let mut ahead = *cursor;
    ahead.skip_spaces();
    if dialect.is_python_session && ahead.eat_any(&["...:", "... "]) {
        *cursor = ahead;
    }
    cursor.eat(">");
}

fn shortened(at: usize) -> ParseError {
    let expected = "all the numbers, as print(list.tolist()) or mat2str(list, 17) shows them";
    ParseError::new(at, expected, "\"...\", where the list may have been shortened in print")
}
