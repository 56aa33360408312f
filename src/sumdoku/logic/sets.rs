//! Small sets of digits and of cells, as bits.

use crate::grid::Unit;
use crate::sumdoku::{CELL_COUNT, Glyph, SHAPE};
use std::ops::{BitAnd, BitOr, Sub};

/// Digits from 1 to 9: bit d − 1 stands for d.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub u16);

/// Cells of the grid: bit c stands for cell c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub u128);

macro_rules! bit_set {
    ($set:ident, $member:ty, first: $first:literal) => {
        impl $set {
            pub const NONE: Self = Self(0);

            pub const fn only(member: $member) -> Self {
                Self(1 << (member - $first))
            }

            pub const fn has(self, member: $member) -> bool {
                self.0 & Self::only(member).0 != 0
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn lowest(self) -> Option<$member> {
                (self.0 != 0).then(|| self.0.trailing_zeros() as $member + $first)
            }

            /// The member of a set that has exactly one.
            pub fn sole(self) -> Option<$member> {
                self.lowest().filter(|_| self.0 & (self.0 - 1) == 0)
            }

            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = self.lowest()?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }
    };
}

bit_set!(Digits, u8, first: 1);
bit_set!(Cells, usize, first: 0);

impl Digits {
    pub const ALL: Self = Self(0x1ff);

    /// The digits that may stand across `glyph` from at least one of these.
    pub fn partners(self, glyph: Glyph) -> Self {
        Self(PARTNERS[glyph as usize][self.0 as usize])
    }
}

/// [`Digits::partners`] for each glyph and each set of digits.
static PARTNERS: [[u16; 512]; 4] = {
    let glyphs = [Glyph::Missing, Glyph::Below, Glyph::Equal, Glyph::Above];
    let mut table = [[0; 512]; 4];
    let mut slot = 0;
    while slot < 4 * 512 {
        let glyph = glyphs[slot / 512];
        let set = slot % 512;
        if set != 0 {
            let row = &mut table[glyph as usize];
            row[set] = row[set & (set - 1)];
            let mut partner = 1;
            while partner <= 9 {
                if glyph.allows(set.trailing_zeros() as u8 + 1, partner) {
                    row[set] |= Digits::only(partner).0;
                }
                partner += 1;
            }
        }
        slot += 1;
    }
    table
};

impl Cells {
    pub const ALL: Self = Self((1 << CELL_COUNT) - 1);

    pub fn of(unit: Unit) -> Self {
        Self(UNIT_CELLS[SHAPE.index_of(unit)])
    }

    /// The other cells of this cell's row, column and box.
    pub fn seen_from(cell: usize) -> Self {
        let [row, column, block] = SHAPE.units_of(cell).map(Self::of);
        (row | column | block) - Self::only(cell)
    }
}

static UNIT_CELLS: [u128; 27] = {
    let mut table = [0; 27];
    let mut slot = 0;
    while slot < 3 * CELL_COUNT {
        table[SHAPE.index_of(SHAPE.units_of(slot / 3)[slot % 3])] |= Cells::only(slot / 3).0;
        slot += 1;
    }
    table
};
