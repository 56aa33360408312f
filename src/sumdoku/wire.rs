//! The puzzle as plain data, for JavaScript. Whatever comes in is validated.

use super::{Glyph, Grid, Puzzle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuPuzzle {
    /// 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    pub glyphs: String,
    /// 81 digits row by row; 0 is an empty cell.
    pub digits: Vec<u8>,
}

impl From<&Puzzle> for SumdokuPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let glyphs = puzzle.glyphs.iter().map(|glyph| glyph.symbol()).collect();
        Self { glyphs, digits: puzzle.digits.to_vec() }
    }
}

impl SumdokuPuzzle {
    pub fn validate(&self) -> Result<Puzzle, String> {
        let glyphs: Option<Vec<_>> = self.glyphs.bytes().map(Glyph::from_symbol).collect();
        let glyphs = glyphs
            .and_then(|glyphs| glyphs.try_into().ok())
            .ok_or("expected 108 glyphs, each <, =, > or .")?;
        let digits = Grid::try_from(self.digits.as_slice())
            .ok()
            .filter(|digits| digits.iter().all(|&digit| digit <= 9))
            .ok_or("expected 81 digits from 0 to 9")?;
        Ok(Puzzle { glyphs, digits })
    }
}
