//! The matrices of a text with their names, whichever way MATLAB or Octave wrote them down.

use super::matrix::Matrix;
use super::{GRID_NAMES, LIST_NAMES, literal};
use crate::text::{Context, ParseError, Word};

pub const ANSWER_NAMES: &[&str] = &["solution", "answer", "a", "ans"];

pub struct Variable<'a> {
    pub path: Path<'a>,
    pub value: Result<Matrix, ParseError>,
    /// The value, if it is text in a field called `name`.
    pub text: Option<String>,
    /// Whether the console printed it, perhaps rounded.
    pub is_printed: bool,
}

/// Where a matrix lies: `suite(2).list` has the root `suite` and the name `list`.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    pub root: &'a str,
    /// Empty for a bare matrix.
    pub name: Word<'a>,
    /// Whether it is a field of a struct or an element of a cell array.
    pub is_part: bool,
}

pub type Visit<'v, 'a> = dyn FnMut(Variable<'a>, &mut Context) -> Result<(), ParseError> + 'v;

impl<'a> Variable<'a> {
    pub fn new(path: Path<'a>, value: Result<Matrix, ParseError>) -> Self {
        Self { path, value, text: None, is_printed: false }
    }

    /// Whether its value is a call or another variable, which is not evaluated.
    pub fn is_computed(&self) -> bool {
        self.value.as_ref().is_err_and(|error| error.expected == literal::BRACKETS)
    }
}

impl<'a> Path<'a> {
    pub fn new(name: Word<'a>) -> Self {
        Self { root: name.text, name, is_part: false }
    }

    pub fn unnamed(at: usize) -> Self {
        Self::new(Word { at, text: "" })
    }

    pub fn field(self, name: Word<'a>) -> Self {
        let root = if self.root.is_empty() { name.text } else { self.root };
        Self { root, name, is_part: self.is_part || !self.root.is_empty() }
    }

    pub fn element(self, at: usize) -> Self {
        Self { name: Word { at, ..self.name }, is_part: true, ..self }
    }

    /// Whether it goes by one of `names`. The array that holds it may have the plural.
    pub fn is_any(self, names: &[&str]) -> bool {
        let singular = self.name.text.strip_suffix('s').filter(|_| self.is_part);
        self.name.is_any(names)
            || singular.is_some_and(|text| Word { text, ..self.name }.is_any(names))
    }

    pub fn is_input(self) -> bool {
        self.is_any(GRID_NAMES) || self.is_any(LIST_NAMES)
    }

    pub fn is_case_name(self) -> bool {
        self.is_part && self.name.is("name")
    }
}
