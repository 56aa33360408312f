//! The variables that a text holds, whichever way MATLAB, Octave, Python or JSON wrote them down.

use super::matrix::Matrix;
use crate::sumgrid::MAX_LIST_LENGTH;
use crate::text::{ParseError, Word};
use std::collections::BTreeMap;

/// How deep structs and arrays may lie within each other.
pub const MAX_DEPTH: usize = 16;

/// A variable, or a field of a struct.
pub struct Variable<'a> {
    /// Empty for a bare matrix.
    pub name: Word<'a>,
    pub value: Value<'a>,
    /// A later statement that changes the value, so that it is no longer known.
    pub change: Option<Box<ParseError>>,
}

/// A value may hold an error, which is reported only if the value is needed.
pub enum Value<'a> {
    Matrix(Box<Matrix>),
    Text(String),
    Struct(Vec<Variable<'a>>),
    /// A cell array, a struct array, a list of matrices, or the pages of a 3-D array.
    Array(BTreeMap<Subscript, Element<'a>>),
    /// A call or other expression, which is not evaluated.
    Computed(Box<ParseError>),
    /// It could not be read.
    Broken(Box<ParseError>),
}

pub struct Element<'a> {
    pub at: usize,
    pub value: Value<'a>,
}

/// An element's place, counted from 1, and ordered as MATLAB orders them: down each column in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subscript {
    pub column: usize,
    pub row: usize,
}

impl Subscript {
    pub fn nth(number: usize) -> Self {
        Self { column: number, row: 1 }
    }
}

impl<'a> Variable<'a> {
    pub fn new(name: Word<'a>, value: Value<'a>) -> Self {
        Self { name, value, change: None }
    }

    /// Its value, unless a statement has changed that.
    pub fn into_element(self) -> Result<Element<'a>, ParseError> {
        match self.change {
            Some(change) => Err(*change),
            None => Ok(Element { at: self.name.at, value: self.value }),
        }
    }

    /// Its text, if it is the field that names a case.
    pub fn into_case_name(self) -> Option<String> {
        match self.value {
            Value::Text(text) if self.name.is("name") => Some(text),
            _ => None,
        }
    }

    /// Whether it goes by one of `names`. An array may have the plural.
    pub fn is_named(&self, names: &[&str]) -> bool {
        self.name.is_any(names) || self.value.is_container() && self.name.is_plural_of(names)
    }
}

impl<'a> Value<'a> {
    pub fn of(read: Result<Matrix, ParseError>) -> Self {
        match read {
            Ok(matrix) => Self::Matrix(Box::new(matrix.compact())),
            Err(error) => Self::Broken(Box::new(error)),
        }
    }

    /// A value of a kind that holds no puzzle, which `found` names.
    pub fn not_real(at: usize, found: &str) -> Self {
        Self::Broken(Box::new(not_real(at, found)))
    }

    /// An array of `elements` in the order given.
    pub fn list(elements: Vec<Element<'a>>) -> Self {
        Self::Array((1..).map(Subscript::nth).zip(elements).collect())
    }

    pub fn is_container(&self) -> bool {
        matches!(self, Self::Struct(_) | Self::Array(_))
    }

    /// How many numbers it has, if it is a matrix.
    pub fn size(&self) -> Option<usize> {
        match self {
            Self::Matrix(matrix) => Some(matrix.values().len()),
            _ => None,
        }
    }

    /// Its matrix, or an error at `at` if it is anything else.
    pub fn into_matrix(self, at: usize) -> Result<Matrix, ParseError> {
        match self {
            Self::Matrix(matrix) => Ok(*matrix),
            Self::Computed(error) | Self::Broken(error) => Err(*error),
            Self::Text(_) => Err(not_real(at, "text")),
            Self::Struct(_) => Err(not_real(at, "named fields")),
            Self::Array(_) => Err(not_real(at, "several values")),
        }
    }
}

pub fn not_real(at: usize, found: &str) -> ParseError {
    let expected = format!("a full matrix of at most {MAX_LIST_LENGTH} real numbers");
    ParseError::new(at, expected, format!("{found:.40}"))
}

pub fn too_deep(at: usize) -> ParseError {
    ParseError::too_many(at, MAX_DEPTH, "values within each other")
}

/// How many elements come before the first that is missing, and the error that names it.
pub fn first_gap(array: &BTreeMap<Subscript, Element>) -> Option<(usize, ParseError)> {
    let rows = array.keys().map(|index| index.row).max()?;
    let index_at = |place: usize| Subscript { column: place / rows + 1, row: place % rows + 1 };
    let mut places = array.iter().enumerate();
    let (place, element) = match places.find(|&(place, (&index, _))| index != index_at(place)) {
        Some((place, (_, element))) => (place, element),
        None if array.len().is_multiple_of(rows) => return None,
        None => (array.len(), array.values().next_back()?),
    };
    let Subscript { column, row } = index_at(place);
    let missing = if rows == 1 { column.to_string() } else { format!("{row},{column}") };
    Some((place, ParseError::new(element.at, format!("an element {missing} as well"), "none")))
}
