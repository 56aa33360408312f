//! Puzzles as plain data, for JavaScript. Whatever comes in is validated on its way to a room.

use crate::{queens, sumdoku, sumgrid};
use serde::{Deserialize, Serialize};

/// One of the three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Sudoku whose clues compare the sum of two neighbours with 10.
    Sumdoku,
    /// Real numbers placed so that all rows, columns and boxes sum evenly.
    Sumgrid,
    /// N-Queens.
    Queens,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum AnyPuzzle {
    Sumdoku(SumdokuPuzzle),
    Sumgrid(SumgridPuzzle),
    Queens(QueensPuzzle),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuPuzzle {
    /// 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    pub glyphs: String,
    /// 81 digits row by row; 0 is an empty cell.
    pub digits: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumgridPuzzle {
    /// The grid row by row; 0 is an empty cell.
    pub givens: Vec<f64>,
    pub list: Vec<f64>,
}

/// Squares are `[row, column]`, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensPuzzle {
    pub n: u32,
    pub queens: Vec<(u32, u32)>,
    pub blocked: Vec<(u32, u32)>,
}

impl From<&sumdoku::Puzzle> for SumdokuPuzzle {
    fn from(puzzle: &sumdoku::Puzzle) -> Self {
        let glyphs = puzzle.glyphs.iter().map(|glyph| glyph.symbol()).collect();
        Self { glyphs, digits: puzzle.digits.to_vec() }
    }
}

impl SumdokuPuzzle {
    pub fn validate(&self) -> Result<sumdoku::Puzzle, String> {
        let glyphs: Option<Vec<_>> = self.glyphs.bytes().map(sumdoku::Glyph::from_symbol).collect();
        let glyphs = glyphs
            .and_then(|glyphs| glyphs.try_into().ok())
            .ok_or("expected 108 glyphs, each <, =, > or .")?;
        let digits = sumdoku::Grid::try_from(self.digits.as_slice())
            .ok()
            .filter(|digits| digits.iter().all(|&digit| digit <= 9))
            .ok_or("expected 81 digits from 0 to 9")?;
        Ok(sumdoku::Puzzle { glyphs, digits })
    }
}

impl From<&sumgrid::Puzzle> for SumgridPuzzle {
    fn from(puzzle: &sumgrid::Puzzle) -> Self {
        Self { givens: puzzle.givens().to_vec(), list: puzzle.list().to_vec() }
    }
}

impl SumgridPuzzle {
    pub fn validate(&self) -> Result<sumgrid::Puzzle, String> {
        let side = self.givens.len().isqrt().max(1);
        let rows: Vec<_> = self.givens.chunks(side).map(<[f64]>::to_vec).collect();
        sumgrid::Puzzle::new(&rows, self.list.clone()).map_err(|invalid| invalid.to_string())
    }
}

/// Squares as `[row, column]` pairs.
pub fn pairs(squares: &[queens::Square]) -> Vec<(u32, u32)> {
    squares.iter().map(|square| (square.row, square.column)).collect()
}

impl From<&queens::Puzzle> for QueensPuzzle {
    fn from(puzzle: &queens::Puzzle) -> Self {
        Self { n: puzzle.n(), queens: pairs(puzzle.queens()), blocked: pairs(puzzle.blocked()) }
    }
}

impl QueensPuzzle {
    pub fn validate(&self) -> Result<queens::Puzzle, String> {
        let squares = |pairs: &[(u32, u32)]| {
            pairs.iter().map(|&(row, column)| queens::Square { row, column }).collect()
        };
        queens::Puzzle::new(self.n, squares(&self.queens), squares(&self.blocked))
            .map_err(|invalid| invalid.to_string())
    }
}
