//! A Sumdoku: its edges, its glyphs and the digits already entered.

use crate::grid::Shape;

pub const SHAPE: Shape = Shape { order: 3 };
pub const CELL_COUNT: usize = 81;
pub const EDGE_COUNT: usize = 108;

/// Digits row by row; 0 is an empty cell.
pub type Grid = [u8; CELL_COUNT];

pub fn rows_of(grid: &Grid) -> [[u8; 9]; 9] {
    std::array::from_fn(|row| std::array::from_fn(|column| grid[row * 9 + column]))
}

/// How the sum of two neighbours compares with 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Glyph {
    Missing,
    Below,
    Equal,
    Above,
}

impl Glyph {
    /// The glyph that stands between the digits `a` and `b`.
    pub const fn between(a: u8, b: u8) -> Self {
        match a + b {
            ..10 => Self::Below,
            10 => Self::Equal,
            _ => Self::Above,
        }
    }

    /// Whether neighbours may hold `a` and `b`. They share a box, so they always differ.
    pub const fn allows(self, a: u8, b: u8) -> bool {
        a != b && (matches!(self, Self::Missing) || self as u8 == Self::between(a, b) as u8)
    }

    pub const fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            b'.' => Some(Self::Missing),
            b'<' => Some(Self::Below),
            b'=' => Some(Self::Equal),
            b'>' => Some(Self::Above),
            _ => None,
        }
    }

    pub const fn symbol(self) -> char {
        b".<=>"[self as usize] as char
    }
}

/// The two cells of each edge, the earlier first, in the order of the contest's input: along a
/// row, then from that row to the next.
pub const EDGES: [[usize; 2]; EDGE_COUNT] = {
    let mut edges = [[0; 2]; EDGE_COUNT];
    let mut count = 0;
    let mut slot = 0;
    while slot < 9 * 18 {
        let row = slot / 18;
        let column = slot % 9;
        let downward = slot % 18 >= 9;
        let cell = row * 9 + column;
        let (place_in_box, stride) = if downward { (row % 3, 9) } else { (column % 3, 1) };
        if place_in_box < 2 {
            edges[count] = [cell, cell + stride];
            count += 1;
        }
        slot += 1;
    }
    edges
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One for each of [`EDGES`].
    pub glyphs: [Glyph; EDGE_COUNT],
    /// Digits that a solution must keep, each from 0 to 9. Contest input has none.
    pub digits: Grid,
}

impl Puzzle {
    pub const BLANK: Self = Self { glyphs: [Glyph::Missing; EDGE_COUNT], digits: [0; CELL_COUNT] };

    /// The contest-style puzzle that the full `grid` solves: every glyph and no digit.
    pub fn from_solution(grid: &Grid) -> Self {
        Self { glyphs: EDGES.map(|[a, b]| Glyph::between(grid[a], grid[b])), ..Self::BLANK }
    }
}
