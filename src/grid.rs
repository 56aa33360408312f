//! The geometry of a sudoku-shaped grid. A cell is its index, counted row by row from 0.

use std::fmt;

/// A grid of `order`² by `order`² cells, cut into boxes of `order` by `order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub order: usize,
}

/// A row, column or box, counted from 0; boxes are counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl Shape {
    pub const fn side(self) -> usize {
        self.order * self.order
    }

    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    pub const fn row_of(self, cell: usize) -> usize {
        cell / self.side()
    }

    pub const fn column_of(self, cell: usize) -> usize {
        cell % self.side()
    }

    /// Cells as `[row, column]` pairs.
    pub fn pairs(self, cells: &[usize]) -> Vec<(u32, u32)> {
        cells.iter().map(|&cell| (self.row_of(cell) as u32, self.column_of(cell) as u32)).collect()
    }

    pub const fn box_of(self, cell: usize) -> usize {
        self.row_of(cell) / self.order * self.order + self.column_of(cell) / self.order
    }

    pub const fn units_of(self, cell: usize) -> [Unit; 3] {
        [
            Unit::Row(self.row_of(cell)),
            Unit::Column(self.column_of(cell)),
            Unit::Box(self.box_of(cell)),
        ]
    }

    /// All rows, then all columns, then all boxes.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        let kinds: [fn(usize) -> Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];
        kinds.into_iter().flat_map(move |kind| (0..self.side()).map(kind))
    }

    /// The place of `unit` in [`Shape::units`].
    pub const fn index_of(self, unit: Unit) -> usize {
        match unit {
            Unit::Row(row) => row,
            Unit::Column(column) => self.side() + column,
            Unit::Box(index) => 2 * self.side() + index,
        }
    }

    /// The cell at `place` within `unit`, in reading order.
    pub const fn cell_in(self, unit: Unit, place: usize) -> usize {
        let order = self.order;
        let side = self.side();
        match unit {
            Unit::Row(row) => row * side + place,
            Unit::Column(column) => place * side + column,
            Unit::Box(index) => {
                (index / order * order + place / order) * side
                    + index % order * order
                    + place % order
            }
        }
    }

    pub fn cells(self, unit: Unit) -> impl Iterator<Item = usize> + Clone {
        (0..self.side()).map(move |place| self.cell_in(unit, place))
    }

    /// The name that people use: "R1C3".
    pub fn cell_name(self, cell: usize) -> String {
        format!("R{}C{}", self.row_of(cell) + 1, self.column_of(cell) + 1)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(row) => write!(f, "row {}", row + 1),
            Unit::Column(column) => write!(f, "column {}", column + 1),
            Unit::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}
