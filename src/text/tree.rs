//! JSON, with the place of every value. It also takes what JavaScript and Python print: single
//! quotes, bare field names, tuples, comments and a comma before the closing bracket.

use super::{Cursor, MAX_CASES, ParseError, Word, quoted};

/// Far deeper than any puzzle, and far too shallow to exhaust the stack.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub at: usize,
    pub value: Value<'a>,
}

#[derive(Clone, Debug)]
pub enum Value<'a> {
    /// A number, `null`, or any other word without quotes.
    Bare(&'a str),
    /// What stands between the quotes, escapes and all.
    Text(&'a str),
    List(Vec<Node<'a>>),
    Object(Vec<(Word<'a>, Node<'a>)>),
}

/// Whether `text` opens with an object, or with an array of objects.
pub fn holds_records(text: &str) -> bool {
    into_records(text).0.eat("{")
}

/// Converts each object of `text`: alone, in an array, or one after another.
pub fn records<'a, T>(
    text: &'a str,
    mut convert: impl FnMut(&Node<'a>) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    let (mut cursor, in_array) = into_records(text);
    let mut records = Vec::new();
    loop {
        skip_gap(&mut cursor);
        if records.len() == MAX_CASES && cursor.peek() == Some(b'{') {
            return Err(ParseError::too_many_cases(cursor.at, "more"));
        } else if cursor.peek() == Some(b'{') {
            records.push(convert(&Node::read(&mut cursor)?)?);
            skip_gap(&mut cursor);
            cursor.eat_any(&[",", ";"]);
        } else if in_array && !cursor.eat("]") {
            return Err(cursor.error("{ or ]"));
        } else {
            cursor.eat(";");
            skip_gap(&mut cursor);
            return if cursor.is_at_end() {
                Ok(records)
            } else {
                Err(cursor.error("{ or no more"))
            };
        }
    }
}

/// The first object of a text that [`holds_records`].
pub fn first_record(text: &str) -> Result<Node<'_>, ParseError> {
    Node::read(&mut into_records(text).0)
}

/// A cursor on the first record, and whether an array was opened on the way.
fn into_records(text: &str) -> (Cursor<'_>, bool) {
    let mut cursor = Cursor::new(text);
    skip_gap(&mut cursor);
    let in_array = cursor.eat("[");
    skip_gap(&mut cursor);
    (cursor, in_array)
}

fn skip_gap(cursor: &mut Cursor) {
    cursor.skip_white_space();
    while cursor.eat_any(&["//", "#", "$"]) {
        cursor.take_line();
        cursor.skip_white_space();
    }
}

impl<'a> Node<'a> {
    pub fn read(cursor: &mut Cursor<'a>) -> Result<Self, ParseError> {
        Self::read_nested(cursor, 0)
    }

    fn read_nested(cursor: &mut Cursor<'a>, depth: usize) -> Result<Self, ParseError> {
        skip_gap(cursor);
        let at = cursor.at;
        let value = match cursor.peek() {
            Some(b'[' | b'(' | b'{') if depth == MAX_DEPTH => {
                return Err(ParseError::new(
                    at,
                    format!("at most {MAX_DEPTH} open brackets"),
                    "more",
                ));
            }
            Some(open @ (b'[' | b'(')) => {
                let close = if open == b'[' { "]" } else { ")" };
                Value::List(items(cursor, close, |cursor| Self::read_nested(cursor, depth + 1))?)
            }
            Some(b'{') => Value::Object(items(cursor, "}", |cursor| {
                let name = if cursor.sees(is_quote) { string(cursor)? } else { cursor.take_name() };
                if name.at == cursor.at {
                    return Err(cursor.error("a field's name or }"));
                }
                skip_gap(cursor);
                if !cursor.eat(":") {
                    return Err(cursor.error("a colon"));
                }
                Ok((name, Self::read_nested(cursor, depth + 1)?))
            })?),
            Some(b'"' | b'\'') => Value::Text(string(cursor)?.text),
            _ => match cursor.take(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte)) {
                Word { text: "", .. } => return Err(cursor.error("a value")),
                word => Value::Bare(word.text),
            },
        };
        Ok(Self { at, value })
    }

    #[cold]
    pub fn error(&self, expected: impl Into<String>) -> ParseError {
        let found = match &self.value {
            Value::Bare(text) => quoted(text),
            Value::Text(text) => format!("the text {}", quoted(text)),
            Value::List(items) => format!("an array of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
        };
        ParseError::new(self.at, expected, found)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Bare("null" | "None"))
    }

    /// The value as a word, with or without quotes.
    pub fn word(&self) -> Option<Word<'a>> {
        match self.value {
            Value::Bare(text) | Value::Text(text) => Some(Word { at: self.at, text }),
            _ => None,
        }
    }

    pub fn real(&self) -> Result<f64, ParseError> {
        self.word().ok_or_else(|| self.error("a number"))?.real()
    }

    pub fn list(&self, expected: &str) -> Result<&[Self], ParseError> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.error(expected)),
        }
    }

    pub fn list_of(&self, length: usize, expected: &str) -> Result<&[Self], ParseError> {
        Some(self.list(expected)?)
            .filter(|items| items.len() == length)
            .ok_or_else(|| self.error(expected))
    }

    pub fn whole(&self) -> Result<i64, ParseError> {
        self.word().and_then(|word| word.whole()).ok_or_else(|| self.error("a whole number"))
    }

    /// The value as text, with its escapes resolved.
    pub fn text(&self) -> Result<String, ParseError> {
        let raw = self.word().ok_or_else(|| self.error("text in quotes"))?.text;
        Ok(serde_json::from_str(&format!("\"{raw}\"")).unwrap_or_else(|_| raw.to_owned()))
    }

    /// The fields that go by each group of `names`, and the names of all others. A field that is
    /// `null` counts as left out.
    pub fn fields<const N: usize>(
        &self,
        names: [&[&str]; N],
    ) -> Result<Fields<'_, 'a, N>, ParseError> {
        let Value::Object(fields) = &self.value else { return Err(self.error("an object")) };
        let (mut known, mut others) = ([None; N], Vec::new());
        for (name, node) in fields {
            match names.iter().position(|names| name.is_any(names)) {
                Some(index) if known[index].is_some() => {
                    return Err(ParseError::new(
                        name.at,
                        format!("one {}", quoted(name.text)),
                        "two",
                    ));
                }
                Some(index) => known[index] = Some(node).filter(|node| !node.is_null()),
                None => others.push(*name),
            }
        }
        Ok((known, others))
    }
}

pub type Fields<'n, 'a, const N: usize> = ([Option<&'n Node<'a>>; N], Vec<Word<'a>>);

/// The items between the bracket under the cursor and `close`.
fn items<'a, T>(
    cursor: &mut Cursor<'a>,
    close: &str,
    item: impl Fn(&mut Cursor<'a>) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    let mut items = Vec::new();
    cursor.at += 1;
    loop {
        skip_gap(cursor);
        if cursor.eat(close) {
            return Ok(items);
        }
        items.push(item(cursor)?);
        skip_gap(cursor);
        // Essence closes a matrix with its index domain: [1, 2; int(1..2)].
        if cursor.eat_any(&["; int(", ";int("]) {
            cursor.take(|byte| !b")]".contains(&byte));
            cursor.eat(")");
            skip_gap(cursor);
        }
        if !cursor.eat(",") && !cursor.rest().starts_with(close) {
            return Err(cursor.error(format!("a comma or {close}")));
        }
    }
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// What stands between the quote under the cursor and its partner, placed at the quote.
fn string<'a>(cursor: &mut Cursor<'a>) -> Result<Word<'a>, ParseError> {
    let (at, rest) = (cursor.at, cursor.rest());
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
