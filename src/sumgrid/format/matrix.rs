//! Rows of numbers, as every notation yields them.

use super::number::Number;
use crate::sumgrid::{Invalid, MAX_LIST_LENGTH, ORDERS, Puzzle};
use crate::text::{ParseError, counted};

#[derive(Clone, Debug, Default)]
pub struct Matrix {
    pub at: usize,
    /// Row by row.
    values: Vec<f64>,
    /// For each value, its [`Number::rounded_to`].
    rounded_to: Vec<i16>,
    rows: usize,
    first_row: Row,
    /// The first row that is not as long as the first, and its index.
    ragged_row: Option<(usize, Row)>,
    /// The row that is being read.
    open_row: Row,
    pub origin: Origin,
    /// Only line breaks divide its rows, so it may be one list that was wrapped.
    pub may_be_wrapped: bool,
    /// It has a `;`, or numbers with no comma between them, as no typed Python does.
    pub is_matlab: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Typed,
    /// A console printed it, perhaps rounded.
    Printed,
    /// A console printed it under a scale factor.
    Scaled,
}

#[derive(Clone, Copy, Debug, Default)]
struct Row {
    at: usize,
    length: usize,
}

/// The numbers of rows that a grid may have.
pub fn sides() -> impl Iterator<Item = usize> + Clone {
    ORDERS.map(|order| order * order)
}

pub fn is_side(count: usize) -> bool {
    sides().any(|side| side == count)
}

impl Matrix {
    pub fn new(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    /// `numbers` in rows of `width`.
    pub fn of(at: usize, numbers: impl IntoIterator<Item = Number>, width: usize) -> Self {
        let (values, rounded_to) =
            numbers.into_iter().map(|number| (number.value, number.rounded_to)).unzip();
        let mut matrix = Self { at, values, rounded_to, ..Self::default() };
        matrix.reshape(width);
        matrix
    }

    /// Adds to the open row the number that stands at `at`, unless no list may be that long.
    #[inline]
    pub fn push(&mut self, at: usize, number: Number) -> Result<(), ParseError> {
        if self.values.len() >= MAX_LIST_LENGTH {
            return Err(too_long(at, "more"));
        } else if self.open_row.length == 0 {
            self.open_row.at = at;
        }
        self.open_row.length += 1;
        self.values.push(number.value);
        self.rounded_to.push(number.rounded_to);
        Ok(())
    }

    pub fn has_open_row(&self) -> bool {
        self.open_row.length > 0
    }

    /// Ends the open row, if there is one.
    pub fn end_row(&mut self) {
        if self.has_open_row() {
            let row = std::mem::take(&mut self.open_row);
            self.count_row(row);
        }
    }

    /// Adds a whole row, even an empty one. The caller limits the size.
    pub fn push_row(&mut self, at: usize, numbers: &[Number]) {
        self.values.extend(numbers.iter().map(|number| number.value));
        self.rounded_to.extend(numbers.iter().map(|number| number.rounded_to));
        self.count_row(Row { at, length: numbers.len() });
    }

    fn count_row(&mut self, row: Row) {
        if self.rows == 0 {
            self.first_row = row;
        } else if row.length != self.width() && self.ragged_row.is_none() {
            self.ragged_row = Some((self.rows, row));
        }
        self.rows += 1;
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn number(&self, index: usize) -> Number {
        Number { value: self.values[index], rounded_to: self.rounded_to[index] }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        (0..self.values.len()).map(|index| self.number(index))
    }

    pub fn convert(&mut self, change: impl Fn(Number) -> Number) {
        for index in 0..self.values.len() {
            let Number { value, rounded_to } = change(self.number(index));
            self.values[index] = value;
            self.rounded_to[index] = rounded_to;
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of the first row.
    pub fn width(&self) -> usize {
        self.first_row.length
    }

    /// Whether all rows have the same length.
    pub fn is_rectangular(&self) -> bool {
        self.ragged_row.is_none()
    }

    pub fn is_grid(&self) -> bool {
        is_side(self.rows) && self.width() == self.rows && self.is_rectangular()
    }

    /// Cuts the numbers anew into rows of `width`, which divides their count.
    pub fn reshape(&mut self, width: usize) {
        self.rows = self.values.len().checked_div(width).unwrap_or(0);
        self.first_row = Row { at: self.at, length: width };
        self.ragged_row = None;
    }

    pub fn transposed(&self) -> Result<Self, ParseError> {
        let rows = self.rows;
        let width = self.width();
        self.require_width(width)?;
        let order = (0..rows * width).map(|index| index % rows * width + index / rows);
        Ok(Self::of(self.at, order.map(|index| self.number(index)), rows))
    }

    /// Refuses a row that is not `width` numbers long.
    pub fn require_width(&self, width: usize) -> Result<(), ParseError> {
        let first = (self.rows > 0 && self.width() != width).then_some((0, self.first_row));
        let Some((index, row)) = first.or(self.ragged_row) else { return Ok(()) };
        let expected = format!("{} in row {}", counted(width, "number"), index + 1);
        Err(ParseError::new(row.at, expected, row.length.to_string()))
    }

    /// Frees the spare capacity, if it is over a quarter.
    pub fn compact(mut self) -> Self {
        if self.values.capacity() > self.values.len() + self.values.len() / 4 {
            self.values.shrink_to_fit();
            self.rounded_to.shrink_to_fit();
        }
        self
    }

    /// Cuts a grid that has lost its line breaks into rows again.
    pub fn restore_rows(&mut self) {
        if let Some(side) = sides().find(|side| self.rows == 1 && side * side == self.width()) {
            self.reshape(side);
        }
    }

    /// Whether this is what a console shows of `typed`.
    pub fn is_print_of(&self, typed: &Self) -> bool {
        self.origin != Origin::Typed
            && typed.origin == Origin::Typed
            && self.values.len() == typed.values.len()
            && self
                .numbers()
                .zip(&typed.values)
                .all(|(shown, value)| shown.bounds().contains(value))
    }

    /// The puzzle that has this grid and `list`.
    pub fn with_list(self, mut list: Self) -> Result<Puzzle, ParseError> {
        let side = self.rows;
        if !is_side(side) {
            let expected = match self.width() {
                _ if side == 1 => "a grid written row by row, with the rows apart".to_owned(),
                width if is_side(width) => format!("{width} rows in a grid of {width} columns"),
                _ => "a grid of 4, 9, 16 or 25 rows".to_owned(),
            };
            return Err(ParseError::new(self.at, expected, counted(side, "row")));
        }
        self.require_width(side)?;
        self.require_no_hidden_given()?;
        list.require_no_hidden_entry()?;
        let rows: Vec<_> = self.values.chunks(side).map(<[f64]>::to_vec).collect();
        list.values.shrink_to_fit();
        Puzzle::new(&rows, list.values).map_err(|invalid| match invalid {
            Invalid::ListTooShort { empty, found } => {
                let expected = format!("{} in the list", counted(empty, "number"));
                let expected = format!("at least {expected}, one for each empty cell");
                ParseError::new(list.at, expected, found.to_string())
            }
            Invalid::ListTooLong { found } => too_long(list.at, &found.to_string()),
            _ => ParseError::new(list.at, "numbers small enough to add up", "sums that overflow"),
        })
    }

    /// Refuses a given that is too small to show. A console prints that as `0.0000`, and an empty
    /// cell as `0`. Older versions of Octave print every zero as `0.0000`, which is accepted unless
    /// the numbers are scaled.
    fn require_no_hidden_given(&self) -> Result<(), ParseError> {
        let Some(cell) = self.numbers().position(Number::is_rounded_to_zero) else { return Ok(()) };
        let has_plain_zero = self.numbers().any(|it| it.value == 0.0 && !it.is_rounded_to_zero());
        if !has_plain_zero && self.origin != Origin::Scaled {
            return Ok(());
        }
        let row = cell / self.rows + 1;
        let column = cell % self.rows + 1;
        let expected =
            format!("0 or all the digits of R{row}C{column}, as mat2str(puzzle, 17) prints them");
        Err(ParseError::new(self.at, expected, "a given that was rounded to 0.0000"))
    }

    /// Refuses an entry that a console has rounded to `0.0000`.
    fn require_no_hidden_entry(&self) -> Result<(), ParseError> {
        if self.origin == Origin::Typed {
            return Ok(());
        }
        let Some(index) = self.numbers().position(Number::is_rounded_to_zero) else {
            return Ok(());
        };
        let expected =
            format!("0 or all the digits of entry {}, as mat2str(list, 17) prints them", index + 1);
        Err(ParseError::new(self.at, expected, "an entry that was rounded to 0.0000"))
    }
}

#[cold]
pub fn too_long(at: usize, found: &str) -> ParseError {
    ParseError::new(at, format!("at most {MAX_LIST_LENGTH} numbers in the list"), found)
}
