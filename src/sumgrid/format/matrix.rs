//! Rows of numbers with their places, as every notation yields them.

use crate::sumgrid::{Invalid, MAX_LIST_LENGTH, ORDERS, Puzzle};
use crate::text::{Context, ParseError, counted};

#[derive(Clone, Debug, Default)]
pub struct Matrix {
    pub at: usize,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub at: usize,
    pub values: Vec<f64>,
}

pub fn sides() -> impl DoubleEndedIterator<Item = usize> + Clone {
    ORDERS.map(|order| order * order)
}

impl Matrix {
    pub fn new(at: usize) -> Self {
        Self { at, rows: Vec::new() }
    }

    pub fn push(&mut self, at: usize, value: f64, starts_row: bool) {
        match self.rows.last_mut() {
            Some(row) if !starts_row => row.values.push(value),
            _ => self.rows.push(Row { at, values: vec![value] }),
        }
    }

    /// All numbers, row by row.
    pub fn values(&self) -> Vec<f64> {
        self.rows.iter().flat_map(|row| row.values.iter().copied()).collect()
    }

    /// Cuts a grid whose line breaks were lost back into rows.
    pub fn unflatten(&mut self, context: &mut Context) {
        if let [row] = self.rows.as_slice()
            && let Some(side) = sides().find(|side| side * side == row.values.len())
        {
            let note = format!("read these {} numbers row by row, {side} to a row", side * side);
            context.note(row.at, note);
            self.rows = row.cut(side);
        }
    }

    /// Refuses a row that is not `width` numbers long.
    pub fn require_width(&self, width: usize) -> Result<(), ParseError> {
        let Some(index) = self.rows.iter().position(|row| row.values.len() != width) else {
            return Ok(());
        };
        let (row, expected) = (&self.rows[index], counted(width, "number"));
        let expected = format!("{expected} in row {}", index + 1);
        Err(ParseError::new(row.at, expected, row.values.len().to_string()))
    }

    /// The puzzle that has this grid and `list`.
    pub fn with_list(mut self, list: &Self, context: &mut Context) -> Result<Puzzle, ParseError> {
        self.unflatten(context);
        let side = self.rows.len();
        if sides().all(|allowed| allowed != side) {
            let width = self.rows.first().map_or(0, |row| row.values.len());
            let expected = match sides().find(|&side| side == width) {
                Some(side) => format!("{side} rows in a grid of {side} columns"),
                None => "a grid of 4, 9, 16 or 25 rows".to_owned(),
            };
            return Err(ParseError::new(self.at, expected, counted(side, "row")));
        }
        self.require_width(side)?;
        let rows: Vec<_> = self.rows.into_iter().map(|row| row.values).collect();
        Puzzle::new(&rows, list.values()).map_err(|invalid| match invalid {
            Invalid::ListTooShort { empty, found } => {
                let expected = format!("{} in the list", counted(empty, "number"));
                let expected = format!("at least {expected}, one for each empty cell");
                ParseError::new(list.at, expected, found.to_string())
            }
            Invalid::ListTooLong { found } => too_long(list.at, &found.to_string()),
            _ => ParseError::new(list.at, "numbers small enough to add up", "sums that overflow"),
        })
    }
}

impl Row {
    pub fn cut(&self, width: usize) -> Vec<Self> {
        let rows = self.values.chunks(width);
        rows.map(|values| Self { at: self.at, values: values.to_vec() }).collect()
    }
}

pub fn too_long(at: usize, found: &str) -> ParseError {
    ParseError::new(at, format!("at most {MAX_LIST_LENGTH} numbers in the list"), found)
}
