//! Cases and grids in JSON, also as `jsonencode` nests them. Each object stands for itself: a grid
//! in one is never paired with a list in another.

use super::matrix::Matrix;
use super::number::Number;
use super::value::{Element, Value, Variable};
use super::{Case, GRID_NAMES, LIST_NAMES, suite};
use crate::text::loose_json::{self, Node, Record, Records};
use crate::text::{Context, Cursor, MAX_CASES, ParseError, Word, opening, quoted};

/// Whether `text` has objects, or arrays nested deeper than a matrix. Without commas, those are
/// NumPy's print instead.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let is_deep = [marks.next(), marks.next(), marks.next()] == [Some(b'['); 3];
    let has_commas = || opening(text).split(']').next().is_some_and(|row| row.contains(','));
    loose_json::holds_records(text) || is_deep && has_commas()
}

/// Whether an object with a name in quotes comes next, or an array of them.
pub fn opens_object(mut cursor: Cursor) -> bool {
    cursor.eat("[");
    cursor.skip_white_space();
    if !cursor.eat("{") {
        return false;
    }
    cursor.skip_white_space();
    let is_text = cursor.sees(|byte| b"'\"".contains(&byte)) && Node::read(&mut cursor).is_ok();
    cursor.skip_spaces();
    is_text && cursor.eat(":")
}

/// Whether `record` only wraps the cases, as `{"testsuite": […]}` does.
pub fn is_wrapper(record: &Record) -> bool {
    let is_grid = |node: Node| matches!(node.nesting(), (1 | 2, false));
    let has_grid =
        record.all_fields.iter().any(|&(name, node)| name.is_any(GRID_NAMES) && is_grid(node));
    let mut fields = record.all_fields.iter();
    fields.any(|&(name, node)| (!has_grid || name.is("testsuite")) && holds_matrices(node))
}

fn holds_matrices(node: Node) -> bool {
    matches!(node.nesting(), (3.., _) | (_, true))
}

/// The cases of a text that holds objects.
pub fn cases(text: &str, context: &mut Context) -> Result<Vec<Case>, ParseError> {
    let mut records = Records::new(text);
    let mut cases = Vec::new();
    while let Some(record) = records.read()? {
        let start = Cursor::new(text).moved_to(record.at);
        if is_wrapper(&record) {
            cases.extend(suite::cases(fields(&record, context)?, start, context)?);
        } else {
            cases.push(case(&record, context)?);
        }
        if cases.len() > MAX_CASES {
            return Err(ParseError::too_many_cases(record.at));
        }
    }
    Ok(cases)
}

fn case(record: &Record, context: &mut Context) -> Result<Case, ParseError> {
    let ([grid, list, name], others) = record.fields([GRID_NAMES, LIST_NAMES, &["name"]])?;
    let missing = |name: &str| match others.first() {
        Some(other) => other.error(format!("the field \"{name}\"")),
        None => ParseError::new(record.at, format!("a field \"{name}\" in this object"), "none"),
    };
    let grid = matrix(grid.ok_or_else(|| missing("puzzle"))?, true)?;
    let list = matrix(list.ok_or_else(|| missing("list"))?, false)?;
    for other in &others {
        context.note(other.at, format!("skipped the field {}", quoted(other.text)));
    }
    // `jsonencode` writes a name that was never set as [].
    let name = name.filter(|name| !name.is_list()).map(Node::text).transpose()?;
    Ok(Case::new(name, grid.with_list(list)?))
}

/// An array of rows, or one row. Only the puzzle's grid may have `null`, for an empty cell.
pub fn matrix(node: Node, is_puzzle: bool) -> Result<Matrix, ParseError> {
    let mut matrix = Matrix::new(node.at());
    let push = |matrix: &mut Matrix, at, item: Node| match item.word() {
        _ if is_puzzle && item.is_null() => matrix.push(at, Number::exact(0.0)),
        Some(word) => matrix.push(at, Number::parse(word)?),
        None => Err(item.error("a number")),
    };
    let mut read_row = |row: Node, expected| {
        row.each_item(expected, |item| push(&mut matrix, row.at(), item))?;
        matrix.end_row();
        Ok(())
    };
    match node.nesting().0 {
        // `jsonencode` writes a list of one as a plain number.
        0 if !is_puzzle && !node.is_text() => push(&mut matrix, node.at(), node)?,
        0 | 1 => read_row(node, "an array")?,
        _ => node.each_item("an array", |row| read_row(row, "a row in brackets"))?,
    }
    matrix.end_row();
    Ok(matrix)
}

/// Each value of `text`, as a variable without a name.
pub fn variables<'a>(
    text: &'a str,
    context: &mut Context,
) -> Result<Vec<Variable<'a>>, ParseError> {
    let mut cursor = Cursor::new(text);
    let mut variables = Vec::new();
    while !cursor.is_at_end() {
        let node = Node::read(&mut cursor)?;
        let name = Word { at: node.at(), text: "" };
        variables.push(Variable::new(name, value(node, "", context)?));
        cursor.skip(|byte| byte.is_ascii_whitespace() || b",;".contains(&byte));
    }
    Ok(variables)
}

fn fields<'a>(record: &Record<'a>, context: &mut Context) -> Result<Vec<Variable<'a>>, ParseError> {
    // Refuses these names if they are repeated, since other JSON readers would keep only the last.
    record.fields([&["puzzle"], &["list"], &["solution"], &["testsuite"]])?;
    let field =
        |&(name, node): &(Word<'a>, _)| Ok(Variable::new(name, value(node, name.text, context)?));
    record.all_fields.iter().map(field).collect()
}

/// The value of the field called `name`.
pub fn value<'a>(
    node: Node<'a>,
    name: &str,
    context: &mut Context,
) -> Result<Value<'a>, ParseError> {
    context.count_values(node.at(), 1)?;
    let name = Word { at: node.at(), text: name };
    let holds_lists = name.is_plural_of(LIST_NAMES) && node.nesting().0 == 2;
    if node.is_object() {
        fields(&node.record()?, context).map(Value::Struct)
    } else if holds_lists || holds_matrices(node) {
        let singular = name.text.strip_suffix('s').unwrap_or(name.text);
        let mut elements = Vec::new();
        node.each_item("an array", |item| {
            elements.push(Element { at: item.at(), value: value(item, singular, context)? });
            Ok(())
        })?;
        Ok(Value::list(elements))
    } else if node.is_text() {
        node.text().map(Value::Text)
    } else {
        Ok(Value::of(matrix(node, name.is_any(GRID_NAMES))))
    }
}
