//! Cases and grids in JSON.

use super::matrix::{Matrix, Row};
use super::{Case, GRID_NAMES, LIST_NAMES};
use crate::text::tree::{Node, Value};
use crate::text::{Context, ParseError, quoted};

pub fn case(record: &Node, context: &mut Context) -> Result<Case, ParseError> {
    let ([grid, list, name], others) = record.fields([GRID_NAMES, LIST_NAMES, &["name"]])?;
    let missing = |name: &str| match others.first() {
        Some(other) => other.error(format!("the field \"{name}\"")),
        None => ParseError::new(record.at, format!("a field \"{name}\" in this object"), "none"),
    };
    let grid = matrix(grid.ok_or_else(|| missing("puzzle"))?, true)?;
    let list = list.ok_or_else(|| missing("list"))?;
    let list = match list.value {
        // MATLAB's jsonencode writes a list of one as a plain number.
        Value::Bare(_) => {
            Matrix { at: list.at, rows: vec![Row { at: list.at, values: vec![list.real()?] }] }
        }
        _ => matrix(list, false)?,
    };
    for other in &others {
        context.note(other.at, format!("skipped the field {}", quoted(other.text)));
    }
    Ok(Case { name: name.map(Node::text).transpose()?, puzzle: grid.with_list(&list, context)? })
}

/// An array of rows, or one row.
pub fn matrix(node: &Node, null_is_empty: bool) -> Result<Matrix, ParseError> {
    let items = node.list("an array")?;
    let rows = if items.first().is_some_and(|item| matches!(item.value, Value::List(_))) {
        let read = |item: &Node| row(item.at, item.list("a row in brackets")?, null_is_empty);
        items.iter().map(read).collect::<Result<_, _>>()?
    } else {
        vec![row(node.at, items, null_is_empty)?]
    };
    Ok(Matrix { at: node.at, rows })
}

fn row(at: usize, items: &[Node], null_is_empty: bool) -> Result<Row, ParseError> {
    let value = |item: &Node| if null_is_empty && item.is_null() { Ok(0.0) } else { item.real() };
    Ok(Row { at, values: items.iter().map(value).collect::<Result<_, _>>()? })
}
