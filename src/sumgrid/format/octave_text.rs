//! A file from Octave's `save -text`. Each value has a header of `# key: value` lines, and the
//! values within a struct or a cell array follow their container's.

use super::matrix::Matrix;
use super::number::Number;
use super::value::{Element, MAX_DEPTH, Value, Variable, not_real, too_deep};
use super::{console, element};
use crate::text::{Context, Cursor, ParseError, Word, counted, opening};

const NAME: &str = "# name: ";
const TYPE: &str = "\n# type: ";

pub fn is_saved(text: &str) -> bool {
    next_header(&mut Cursor::new(opening(text))).is_some()
}

/// Steps into the next header, and returns the value's name and type.
fn next_header<'a>(cursor: &mut Cursor<'a>) -> Option<(Word<'a>, &'a str)> {
    loop {
        cursor.take_long(|byte| byte != b'#');
        cursor.peek()?;
        let is_name = cursor.eat(NAME);
        let name = cursor.take_line();
        if is_name && cursor.eat(TYPE) {
            let kind = cursor.take_line().text.trim_ascii();
            let name = Word { text: name.text.trim_ascii(), ..name };
            return Some((name, kind.strip_prefix("global ").unwrap_or(kind)));
        }
    }
}

pub fn variables<'a>(
    text: &'a str,
    context: &mut Context,
) -> Result<Vec<Variable<'a>>, ParseError> {
    let mut reader = Reader { cursor: Cursor::new(text), context };
    let mut variables = Vec::new();
    reader.require_header()?;
    while let Some((name, kind)) = next_header(&mut reader.cursor) {
        variables.push(Variable::new(name, reader.value(name, kind, 0)?));
    }
    Ok(variables)
}

struct Reader<'a, 'c> {
    cursor: Cursor<'a>,
    context: &'c mut Context,
}

impl<'a> Reader<'a, '_> {
    /// Reads the value whose `name` and `kind` were read last.
    fn value(&mut self, name: Word<'a>, kind: &str, depth: usize) -> Result<Value<'a>, ParseError> {
        if depth == MAX_DEPTH {
            return Err(too_deep(name.at));
        }
        self.context.count_values(name.at, 1)?;
        let size = Size::read(&mut self.cursor);
        match kind {
            "cell" => {
                let parts = self.parts(name, size.count(), depth)?.into_iter();
                let element = |part: Variable<'a>| Element { at: part.name.at, value: part.value };
                Ok(Value::list(parts.map(element).collect()))
            }
            "struct" => self.parts(name, size.length, depth).map(struct_array),
            "scalar struct" | "class" => self.parts(name, size.length, depth).map(Value::Struct),
            _ if kind.ends_with("string") => {
                self.cursor.eat("\n");
                let text = (size.length > 0).then(|| self.cursor.take_line().text.to_owned());
                Ok(text.map_or_else(|| Value::not_real(name.at, "text"), Value::Text))
            }
            _ => self.pages(name, kind, &size),
        }
    }

    /// The next `count` values, which lie within `container`.
    fn parts(
        &mut self,
        container: Word,
        count: usize,
        depth: usize,
    ) -> Result<Vec<Variable<'a>>, ParseError> {
        let mut parts = Vec::new();
        while parts.len() < count {
            let Some((name, kind)) = next_header(&mut self.cursor) else {
                let left = counted(count - parts.len(), "value");
                return Err(self.cursor.error(format!("{left} more in {:.40}", container.text)));
            };
            parts.push(Variable::new(name, self.value(name, kind, depth + 1)?));
        }
        Ok(parts)
    }

    fn pages(&mut self, name: Word, kind: &str, size: &Size) -> Result<Value<'a>, ParseError> {
        let mut pages = Vec::new();
        while pages.len() < size.pages().max(1) {
            let page = read_page(&mut self.cursor, name, kind, size, self.context);
            if page.is_err() {
                return Ok(Value::of(page));
            }
            self.context.count_values(name.at, usize::from(!pages.is_empty()))?;
            pages.push(Element { at: name.at, value: Value::of(page) });
        }
        self.require_header()?;
        Ok(if pages.len() == 1 { pages.remove(0).value } else { Value::list(pages) })
    }

    /// Refuses anything but comments before the next header, such as a statement that was added.
    fn require_header(&self) -> Result<(), ParseError> {
        let mut cursor = self.cursor;
        loop {
            cursor.skip_white_space();
            if cursor.is_at_end() || cursor.eat(NAME) {
                return Ok(());
            } else if !cursor.eat_any(&["#", "%"]) {
                return Err(cursor.error("nothing but what Octave's save wrote"));
            }
            cursor.take_line();
        }
    }
}

/// Octave saves a struct array as one cell array for each field.
fn struct_array(fields: Vec<Variable>) -> Value {
    let mut structs: Vec<Element> = Vec::new();
    for field in fields {
        let Value::Array(values) = field.value else { continue };
        for (index, Element { at, value }) in values.into_values().enumerate() {
            if index == structs.len() {
                structs.push(Element { at, value: Value::Struct(Vec::new()) });
            }
            if let Value::Struct(fields) = &mut structs[index].value {
                fields.push(Variable::new(Word { at, ..field.name }, value));
            }
        }
    }
    Value::list(structs)
}

#[derive(Default)]
struct Size {
    dimensions: Vec<usize>,
    /// Whether the numbers run down the columns, one to a line.
    is_by_columns: bool,
    /// Of a struct: how many fields.
    length: usize,
}

impl Size {
    fn read(cursor: &mut Cursor) -> Self {
        let mut size = Self::default();
        loop {
            let mut ahead = *cursor;
            if !ahead.eat("\n# ") || ahead.eat("name: ") {
                return size;
            }
            let line = ahead.take_line().text;
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            let value = value.trim_ascii().parse().unwrap_or(0);
            match key {
                "rows" | "columns" => size.dimensions.push(value),
                "length" => size.length = value,
                "ndims" if ahead.eat("\n") => {
                    let numbers = ahead.take_line().text.split_ascii_whitespace().take(32);
                    size.dimensions = numbers.map(|number| number.parse().unwrap_or(0)).collect();
                    size.is_by_columns = true;
                }
                _ => {}
            }
            *cursor = ahead;
        }
    }

    fn count(&self) -> usize {
        self.dimensions.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    fn page_size(&self) -> usize {
        self.dimensions.iter().take(2).fold(1, |count, &size| count.saturating_mul(size))
    }

    fn pages(&self) -> usize {
        self.count().checked_div(self.page_size()).unwrap_or(0)
    }
}

/// The matrix under the cursor, which may be one page of an array with more dimensions.
fn read_page(
    cursor: &mut Cursor,
    name: Word,
    kind: &str,
    size: &Size,
    context: &mut Context,
) -> Result<Matrix, ParseError> {
    let is_plain = kind.ends_with("matrix") || kind.ends_with("scalar") || kind == "bool";
    let is_special =
        ["complex", "sparse", "diagonal", "permutation"].iter().any(|word| kind.contains(word));
    if kind.ends_with("range") {
        let mut range = Matrix::new(name.at);
        let ends = console::rows(cursor, 0, |_, _| false)?;
        let &[first, last, step] = ends.values() else {
            return Err(not_real(name.at, "a broken range"));
        };
        element::push_range(name.at, [first, step, last], &mut range, context)?;
        range.end_row();
        return Ok(range);
    } else if !is_plain || is_special {
        return Err(not_real(name.at, &format!("a {}", kind.escape_debug())));
    }
    let [rows, columns, ..] = size.dimensions[..] else {
        return console::rows(cursor, 0, |_, _| false);
    };
    let count = size.page_size();
    let mut page =
        console::rows(cursor, 0, |page, _| size.pages() > 1 && page.values().len() >= count)?;
    if page.values().len() != count {
        let expected = counted(count, "number");
        let found = page.values().len().to_string();
        return Err(ParseError::new(name.at, format!("{expected}, as announced here"), found));
    }
    let is_single = kind.starts_with("float");
    page.convert(|number| if is_single { number.to_single() } else { Number::exact(number.value) });
    page.at = name.at;
    page.reshape(if size.is_by_columns { rows } else { columns });
    if size.is_by_columns { page.transposed() } else { Ok(page) }
}
