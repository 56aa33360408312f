//! The left side of an assignment.

use super::is_data_name;
use super::literal::opens_matrix;
use super::value::{MAX_DEPTH, Subscript};
use crate::text::{Cursor, Word};

/// What is assigned to: `suite(2).list` has the name `suite` and two steps.
pub struct Target<'a> {
    pub name: Word<'a>,
    pub steps: Vec<Step<'a>>,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Field(Word<'a>),
    Element(Subscript),
    /// `end` plus this much.
    AfterLast(usize),
}

impl<'a> Target<'a> {
    /// Steps over `name =`, `suite(2).name =`, `name{2} =` or `name(:,:,2) =`, if that comes next.
    pub fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let mut ahead = *cursor;
        let name = Some(ahead.take_name()).filter(|name| !name.text.is_empty())?;
        let mut steps = Vec::new();
        while ahead.sees(|byte| b".({".contains(&byte)) && steps.len() <= MAX_DEPTH {
            steps.push(step(&mut ahead)?);
        }
        ahead.skip_white_space();
        // As `print("list:", x)` writes it.
        let is_labelled = is_data_name(name) && ahead.eat(":");
        let is_assigned = if is_labelled {
            opens_matrix(ahead.rest().trim_ascii_start())
        } else {
            ahead.eat("=") && !ahead.eat("=")
        };
        if !is_assigned {
            return None;
        }
        *cursor = ahead;
        Some(Self { name, steps })
    }

    /// The name of the last field, or else of the variable.
    pub fn last_name(&self) -> Word<'a> {
        let field = self.steps.iter().rev().find_map(|step| match step {
            Step::Field(name) => Some(*name),
            _ => None,
        });
        field.unwrap_or(self.name)
    }
}

fn step<'a>(cursor: &mut Cursor<'a>) -> Option<Step<'a>> {
    if cursor.eat(".") {
        return Some(cursor.take_name()).filter(|name| !name.text.is_empty()).map(Step::Field);
    }
    let is_braced = cursor.peek() == Some(b'{');
    cursor.at += 1;
    let inside = cursor.take(|byte| byte.is_ascii_alphanumeric() || b" ,:+".contains(&byte));
    let inside = inside.text.replace(' ', "");
    let page = inside.strip_prefix(":,:,").filter(|_| !is_braced);
    let is_closed = cursor.eat(if is_braced { "}" } else { ")" });
    // Without a field after them, other round brackets pick numbers out of a matrix.
    if !is_closed || !is_braced && page.is_none() && cursor.peek() != Some(b'.') {
        return None;
    }
    match page.unwrap_or(&inside) {
        "end" => Some(Step::AfterLast(0)),
        "end+1" => Some(Step::AfterLast(1)),
        index => parse_subscript(index).map(Step::Element),
    }
}

/// Reads "2" or "2,1".
pub fn parse_subscript(text: &str) -> Option<Subscript> {
    let (row, column) = text.split_once(',').unwrap_or(("1", text));
    let number = |text: &str| text.parse().ok().filter(|&number| number > 0);
    Some(Subscript { column: number(column)?, row: number(row)? })
}

/// Whether an assignment to the grid, the list or the answer comes next.
pub fn assigns_data(mut cursor: Cursor) -> bool {
    Target::read(&mut cursor).is_some_and(|target| is_data_name(target.last_name()))
}
