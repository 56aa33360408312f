//! A Sumdoku as plain data, for serde and for JavaScript.

use super::{Glyph, Grid, Puzzle, rows_of};
use crate::options::cells_of;
use serde::{Deserialize, Serialize};

/// A Sumdoku.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct SumdokuData {
    /// 108 of `<`, `=`, `>` and `.`, in the order of the contest's input.
    pub glyphs: String,
    /// The given digits, as nine rows; 0 is an empty cell.
    #[serde(default = "no_digits")]
    pub digits: Vec<Vec<u8>>,
}

fn no_digits() -> Vec<Vec<u8>> {
    vec![vec![0; 9]; 9]
}

impl From<&Puzzle> for SumdokuData {
    fn from(puzzle: &Puzzle) -> Self {
        let glyphs = puzzle.glyphs.iter().map(|glyph| glyph.symbol()).collect();
        Self { glyphs, digits: rows_of(&puzzle.digits).map(Vec::from).into() }
    }
}

impl SumdokuData {
    pub fn validate(&self) -> Result<Puzzle, String> {
        let cells = cells_of(&self.digits, 9)?;
        let glyphs: Option<Vec<_>> = self.glyphs.bytes().map(Glyph::from_symbol).collect();
        let glyphs = glyphs
            .and_then(|glyphs| glyphs.try_into().ok())
            .ok_or("expected 108 glyphs, each <, =, > or .")?;
        let digits = Grid::try_from(cells)
            .ok()
            .filter(|digits| digits.iter().all(|&digit| digit <= 9))
            .ok_or("expected 81 digits from 0 to 9")?;
        Ok(Puzzle { glyphs, digits })
    }
}
