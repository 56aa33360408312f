//! JSON, with the place of every value. It also takes what JavaScript and Python print: single
//! quotes, bare field names, tuples, comments and a comma before the closing bracket.
//!
//! No tree is built. A [`Node`] is a piece of the text whose brackets match, and its items are read
//! when they are asked for, so that a reader can stop at a limit.

use super::{Cursor, Found, MAX_CASES, ParseError, Word, quoted};

/// Far deeper than any puzzle, and far too shallow to exhaust the stack.
const MAX_DEPTH: usize = 16;
const MAX_FIELDS: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    start: Cursor<'a>,
    length: usize,
}

/// An object's fields, in the order given.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub at: usize,
    pub all_fields: Vec<(Word<'a>, Node<'a>)>,
}

/// Whether `text` opens with an object, or with an array of objects.
pub fn holds_records(text: &str) -> bool {
    Records::new(text).cursor.eat("{")
}

/// The objects of a text: alone, in an array, or one after another.
pub struct Records<'a> {
    cursor: Cursor<'a>,
    in_array: bool,
    count: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Cursor::new(text);
        skip_gap(&mut cursor);
        let in_array = cursor.eat("[");
        skip_gap(&mut cursor);
        Self { cursor, in_array, count: 0 }
    }

    pub fn read(&mut self) -> Result<Option<Record<'a>>, ParseError> {
        let cursor = &mut self.cursor;
        if self.count > 0 {
            skip_gap(cursor);
            cursor.eat_any(&[",", ";"]);
            skip_gap(cursor);
        }
        if self.count == MAX_CASES && cursor.peek() == Some(b'{') {
            Err(ParseError::too_many_cases(cursor.at))
        } else if cursor.peek() == Some(b'{') {
            self.count += 1;
            Record::read(cursor).map(Some)
        } else if self.in_array && !cursor.eat("]") {
            Err(cursor.error("{ or ]"))
        } else {
            cursor.eat(";");
            skip_gap(cursor);
            if cursor.is_at_end() { Ok(None) } else { Err(cursor.error("{ or no more")) }
        }
    }
}

/// The first object of a text that [`holds_records`].
pub fn first_record(text: &str) -> Result<Record<'_>, ParseError> {
    Record::read(&mut Records::new(text).cursor)
}

/// Most values have no gap before them, so only this test is inlined into the readers' loops.
#[inline]
fn skip_gap(cursor: &mut Cursor) {
    if cursor.sees(|byte| byte <= b'$' || byte == b'/') {
        skip_spaces_and_comments(cursor);
    }
}

#[inline(never)]
fn skip_spaces_and_comments(cursor: &mut Cursor) {
    cursor.skip_white_space();
    while cursor.sees(|byte| matches!(byte, b'#' | b'$')) || cursor.eat("//") {
        cursor.take_line();
        cursor.skip_white_space();
    }
}

impl<'a> Record<'a> {
    fn read(cursor: &mut Cursor<'a>) -> Result<Self, ParseError> {
        let at = cursor.at;
        let mut all_fields = Vec::new();
        let mut items = Items::new(*cursor);
        while let Some(cursor) = items.step()? {
            let name = if cursor.sees(is_quote) { string(cursor)? } else { cursor.take_name() };
            if name.at == cursor.at {
                return Err(cursor.error("a field's name or }"));
            } else if all_fields.len() == MAX_FIELDS {
                return Err(ParseError::too_many(name.at, MAX_FIELDS, "fields"));
            }
            skip_gap(cursor);
            if !cursor.eat(":") {
                return Err(cursor.error("a colon"));
            }
            all_fields.push((name, Node::read(cursor)?));
        }
        *cursor = items.cursor;
        Ok(Self { at, all_fields })
    }

    /// The fields that go by each group of `names`, and the names of all others. A field that is
    /// `null` counts as left out.
    pub fn fields<const N: usize>(&self, names: [&[&str]; N]) -> Result<Fields<'a, N>, ParseError> {
        let mut known = [None; N];
        let mut others = Vec::new();
        for &(name, node) in &self.all_fields {
            match names.iter().position(|names| name.is_any(names)) {
                Some(index) if known[index].is_some() => {
                    let expected = format!("one {}", quoted(name.text));
                    return Err(ParseError::new(name.at, expected, "two"));
                }
                Some(index) => known[index] = Some(node).filter(|node| !node.is_null()),
                None => others.push(name),
            }
        }
        Ok((known, others))
    }
}

/// The fields that were asked for, and the names of the others.
pub type Fields<'a, const N: usize> = ([Option<Node<'a>>; N], Vec<Word<'a>>);

impl<'a> Node<'a> {
    /// Steps over the next value.
    #[inline]
    pub fn read(cursor: &mut Cursor<'a>) -> Result<Self, ParseError> {
        skip_gap(cursor);
        let start = *cursor;
        match cursor.peek() {
            Some(b'[' | b'(' | b'{') => skip_brackets(cursor, 1)?,
            Some(b'"' | b'\'') => _ = string(cursor)?,
            _ => cursor
                .skip(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.')),
        }
        if cursor.at == start.at {
            return Err(cursor.error("a value"));
        }
        Ok(Self { start, length: cursor.at - start.at })
    }

    pub fn at(self) -> usize {
        self.start.at
    }

    #[cold]
    pub fn error(self, expected: impl Into<String>) -> ParseError {
        let found = match self.word() {
            Some(word) if self.is_text() => format!("the text {}", quoted(word.text)).into(),
            Some(word) => Found::excerpt(word.text),
            None if self.is_object() => "an object".into(),
            None => {
                let mut count = 0;
                let counted = self.each_item("", |_| {
                    count += 1;
                    Ok(())
                });
                if let Err(cause) = counted {
                    return cause;
                }
                format!("an array of {count}").into()
            }
        };
        ParseError::new(self.at(), expected, found)
    }

    pub fn is_list(self) -> bool {
        self.start.sees(|byte| matches!(byte, b'[' | b'('))
    }

    pub fn is_object(self) -> bool {
        self.start.peek() == Some(b'{')
    }

    pub fn is_text(self) -> bool {
        self.start.sees(is_quote)
    }

    pub fn is_null(self) -> bool {
        matches!(&self.start.rest()[..self.length], "null" | "None")
    }

    /// How many arrays open at once here, and whether an object comes first within them.
    pub fn nesting(self) -> (usize, bool) {
        let mut cursor = self.start;
        let mut arrays = 0;
        while cursor.eat_any(&["[", "("]) {
            arrays += 1;
            skip_gap(&mut cursor);
        }
        (arrays, cursor.eat("{"))
    }

    /// The value as a word, with or without quotes. Escapes stay as they are.
    #[inline]
    pub fn word(self) -> Option<Word<'a>> {
        let quote = usize::from(self.is_text());
        let text = &self.start.rest()[quote..self.length - quote];
        (!self.is_list() && !self.is_object()).then_some(Word { at: self.at(), text })
    }

    pub fn record(self) -> Result<Record<'a>, ParseError> {
        if self.is_object() {
            Record::read(&mut { self.start })
        } else {
            Err(self.error("an object"))
        }
    }

    /// Gives each item of an array to `visit`. `expected` names the array in an error.
    pub fn each_item(
        self,
        expected: &str,
        mut visit: impl FnMut(Self) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        if !self.is_list() {
            return Err(self.error(expected));
        }
        let mut items = Items::new(self.start);
        while let Some(item) = items.read()? {
            visit(item)?;
        }
        Ok(())
    }

    /// As [`Node::each_item`], for an array that must have `length` items. `visit` gets their
    /// indices.
    pub fn each_of(
        self,
        length: usize,
        expected: &str,
        mut visit: impl FnMut(usize, Self) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        let mut count = 0;
        self.each_item(expected, |item| {
            count += 1;
            if count > length { Err(self.error(expected)) } else { visit(count - 1, item) }
        })?;
        if count == length { Ok(()) } else { Err(self.error(expected)) }
    }

    pub fn whole(self) -> Result<i64, ParseError> {
        self.word().and_then(|word| word.whole()).ok_or_else(|| self.error("a whole number"))
    }

    /// The value as text, with its escapes resolved.
    pub fn text(self) -> Result<String, ParseError> {
        let raw = self.word().ok_or_else(|| self.error("text in quotes"))?.text;
        Ok(serde_json::from_str(&format!("\"{raw}\"")).unwrap_or_else(|_| raw.to_owned()))
    }
}

/// Steps over the bracket under the cursor, and returns the one that closes it.
fn open_bracket(cursor: &mut Cursor) -> u8 {
    let open = cursor.peek();
    cursor.at += 1;
    match open {
        Some(b'[') => b']',
        Some(b'(') => b')',
        _ => b'}',
    }
}

#[cold]
fn unclosed(cursor: &Cursor, close: u8) -> ParseError {
    cursor.error(format!("a comma or {}", char::from(close)))
}

/// Steps over the bracket under the cursor and all up to its partner, checking only the nesting.
fn skip_brackets(cursor: &mut Cursor, depth: usize) -> Result<(), ParseError> {
    if depth == MAX_DEPTH {
        return Err(ParseError::too_many(cursor.at, MAX_DEPTH, "open brackets"));
    }
    let close = open_bracket(cursor);
    loop {
        // White space, numbers and commas, tested in a way that vectorises.
        cursor.take_long(|byte| (byte <= b' ') | (byte.wrapping_sub(b'+') < 15) & (byte != b'/'));
        skip_gap(cursor);
        match cursor.peek() {
            Some(b'[' | b'(' | b'{') => skip_brackets(cursor, depth + 1)?,
            Some(b'"' | b'\'') => _ = string(cursor)?,
            Some(byte) if byte == close => {
                cursor.at += 1;
                return Ok(());
            }
            Some(b':') if close == b'}' => cursor.at += 1,
            None | Some(b']' | b')' | b'}' | b':') => return Err(unclosed(cursor, close)),
            Some(128..) => cursor.skip(|byte| byte > 127),
            Some(_) => cursor.at += 1,
        }
    }
}

/// What stands between a bracket and its partner.
struct Items<'a> {
    cursor: Cursor<'a>,
    close: u8,
    is_first: bool,
}

impl<'a> Items<'a> {
    fn new(mut cursor: Cursor<'a>) -> Self {
        Self { close: open_bracket(&mut cursor), cursor, is_first: true }
    }

    /// The next item of an array.
    #[inline]
    fn read(&mut self) -> Result<Option<Node<'a>>, ParseError> {
        self.step()?.map(Node::read).transpose()
    }

    /// Steps to the next item, which the caller must read, or else over the closing bracket.
    #[inline]
    fn step(&mut self) -> Result<Option<&mut Cursor<'a>>, ParseError> {
        let cursor = &mut self.cursor;
        let close = self.close;
        skip_gap(cursor);
        if !std::mem::take(&mut self.is_first) {
            // Essence closes a matrix with its index domain: [1, 2; int(1..2)].
            if cursor.peek() == Some(b';') && cursor.eat_any(&["; int(", ";int("]) {
                cursor.take(|byte| !b")]".contains(&byte));
                cursor.eat(")");
                skip_gap(cursor);
            }
            if !cursor.eat(",") && cursor.peek() != Some(close) {
                return Err(unclosed(cursor, close));
            }
            skip_gap(cursor);
        }
        let is_closed = cursor.peek() == Some(close);
        cursor.at += usize::from(is_closed);
        Ok((!is_closed).then_some(cursor))
    }
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// What stands between the quote under the cursor and its partner, placed at the quote.
fn string<'a>(cursor: &mut Cursor<'a>) -> Result<Word<'a>, ParseError> {
    let at = cursor.at;
    let rest = cursor.rest();
    let quote = rest.as_bytes()[0];
    let mut is_escaped = false;
    for (index, byte) in rest.bytes().enumerate().skip(1).take_while(|&(_, byte)| byte != b'\n') {
        if byte == quote && !is_escaped {
            cursor.at += index + 1;
            return Ok(Word { at, text: &rest[1..index] });
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Err(ParseError::new(at, "a closing quote for this one", "the end of the line"))
}
