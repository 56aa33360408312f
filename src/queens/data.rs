//! A board as plain data, for serde and for JavaScript.

use super::{Puzzle, Square};
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// A board of N-Queens, as its JSON input has it. Squares are `[row, column]`, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct QueensData {
    pub n: u32,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub queens: Vec<Square>,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub blocked: Vec<Square>,
}

impl From<&Puzzle> for QueensData {
    fn from(puzzle: &Puzzle) -> Self {
        Self { n: puzzle.n(), queens: puzzle.queens().to_vec(), blocked: puzzle.blocked().to_vec() }
    }
}

impl QueensData {
    pub fn validate(&self) -> Result<Puzzle, String> {
        Puzzle::new(self.n, self.queens.clone(), self.blocked.clone())
            .map_err(|invalid| invalid.to_string())
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

/// Written by hand: a tuple would take the first two numbers of a longer JavaScript array, and a
/// `Vec` for each of tens of thousands of squares is slow.
impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SquareVisitor)
    }
}

struct SquareVisitor;

impl<'de> Visitor<'de> for SquareVisitor {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[row, column]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Square, A::Error> {
        if let Some(row) = items.next_element()?
            && let Some(column) = items.next_element()?
            && items.next_element::<IgnoredAny>()?.is_none()
        {
            return Ok(Square { row, column });
        }
        Err(A::Error::custom("expected each square as [row, column]"))
    }
}
