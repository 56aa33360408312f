//! The squares of a small board that can still take a queen, as one bit mask a row.

use super::survey::square_in;
use crate::queens::{Puzzle, Square, Unit};

/// The largest board whose rows fit the masks.
const MAX_SIZE: u32 = u32::BITS;

#[derive(Clone, Copy, Debug)]
pub struct OpenSquares {
    /// Bit `column` of `rows[row]` is set where the square is neither closed nor attacked.
    rows: [u32; MAX_SIZE as usize],
    rows_without_queen: u32,
    columns_without_queen: u32,
}

/// The places of the set bits, lowest first.
fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(place)
    })
}

/// The columns in which a queen on `queen` attacks another row.
fn attacked_in_row(queen: Square, row: u32) -> u32 {
    let column = 1 << queen.column;
    let distance = queen.row.abs_diff(row);
    column | column << distance | column >> distance
}

impl OpenSquares {
    /// `None` above 32×32. The puzzle's queens must keep the rules.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let all = u32::MAX >> MAX_SIZE.checked_sub(puzzle.n())?;
        let rows = std::array::from_fn(|row| if row < puzzle.n() as usize { all } else { 0 });
        let mut open = Self { rows, rows_without_queen: all, columns_without_queen: all };
        puzzle.blocked().iter().for_each(|&square| open.close(square));
        puzzle.queens().iter().for_each(|&queen| open.place(queen));
        Some(open)
    }

    pub fn close(&mut self, square: Square) {
        self.rows[square.row as usize] &= !(1 << square.column);
    }

    pub fn place(&mut self, queen: Square) {
        self.rows[queen.row as usize] = 0;
        self.rows_without_queen &= !(1 << queen.row);
        self.columns_without_queen &= !(1 << queen.column);
        for row in bits(self.rows_without_queen) {
            self.rows[row as usize] &= !attacked_in_row(queen, row);
        }
    }

    pub fn with_queen(mut self, queen: Square) -> Self {
        self.place(queen);
        self
    }

    pub fn is_solved(&self) -> bool {
        self.rows_without_queen == 0
    }

    pub fn all(&self) -> impl Iterator<Item = Square> {
        bits(self.rows_without_queen).flat_map(|row| self.in_unit(Unit::Row(row)))
    }

    pub fn in_unit(&self, unit: Unit) -> impl Iterator<Item = Square> + use<> {
        bits(self.mask(unit)).map(move |place| square_in(unit, place))
    }

    pub fn count(&self, unit: Unit) -> u32 {
        self.mask(unit).count_ones()
    }

    /// The rows and columns that still need a queen and have exactly `count` open squares.
    pub fn units_with(&self, count: u32) -> impl Iterator<Item = Unit> {
        let rows = bits(self.rows_without_queen).map(Unit::Row);
        let columns = bits(self.columns_without_queen).map(Unit::Column);
        rows.chain(columns).filter(move |&unit| self.count(unit) == count)
    }

    /// The open squares outside `unit` from which a queen attacks all of its open squares.
    pub fn attacking_all_of(&self, unit: Unit) -> Vec<Square> {
        let mut attackers = *self;
        for target in self.in_unit(unit) {
            attackers.close(target);
            for row in bits(self.rows_without_queen).filter(|&row| row != target.row) {
                attackers.rows[row as usize] &= attacked_in_row(target, row);
            }
        }
        attackers.all().collect()
    }

    fn mask(&self, unit: Unit) -> u32 {
        match unit {
            Unit::Row(row) => self.rows[row as usize],
            Unit::Column(column) => bits(self.rows_without_queen)
                .fold(0, |mask, row| mask | (self.rows[row as usize] >> column & 1) << row),
        }
    }
}
