//! Sumdoku in the page. A set of digits is a mask, with bit d − 1 for the digit d.

mod hint;
mod survey;

pub use hint::SumdokuHint;
pub use survey::{SumdokuSurveyReport, Survey};

use crate::sumdoku::check::{Fault, faults};
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::logic::wording::sum_words;
use crate::sumdoku::logic::{Board, Cells, Digits, Spotlight};
use crate::sumdoku::play::Position;
use crate::sumdoku::{EDGES, Grid, SHAPE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuPosition {
    pub puzzle: SumdokuData,
    /// The player's 81 digits; 0 is an empty cell.
    pub entered: Vec<u8>,
    /// Each cell's centre marks.
    pub marks: Vec<u16>,
}

/// What to light up on the board.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuSpotlight {
    pub causes: Vec<usize>,
    pub targets: Vec<usize>,
    pub edges: Vec<usize>,
    /// The cells of the rows, columns and boxes concerned.
    pub region: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuConflict {
    pub sentence: String,
    pub cells: Vec<usize>,
    pub edge: Option<usize>,
}

/// All that the board shows about a position, beyond what the player wrote.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuStudy {
    pub solved: bool,
    pub conflicts: Vec<SumdokuConflict>,
    /// For each cell, what the placed digits and its own glyphs allow.
    pub candidates: Vec<u16>,
    /// For each edge, the candidates of its two cells that have a partner in the other.
    pub partners: Vec<(u16, u16)>,
}

impl SumdokuPosition {
    pub fn validate(&self) -> Result<Position, String> {
        let mut position = Position::new(self.puzzle.validate()?);
        position.entered = Grid::try_from(self.entered.as_slice())
            .ok()
            .filter(|digits| digits.iter().all(|&digit| digit <= 9))
            .ok_or("expected 81 entered digits from 0 to 9")?;
        position.marks = <[u16; 81]>::try_from(self.marks.as_slice())
            .ok()
            .filter(|marks| marks.iter().all(|&mask| mask <= Digits::ALL.0))
            .ok_or("expected 81 sets of marks from 0 to 511")?
            .map(Digits);
        Ok(position)
    }
}

impl From<&Fault> for SumdokuConflict {
    fn from(fault: &Fault) -> Self {
        let (sentence, edge) = match *fault {
            Fault::Glyph { edge, glyph, sum } => {
                let [a, b] = EDGES[edge].map(|cell| SHAPE.cell_name(cell));
                (format!("{a} + {b} is {sum}, but must be {}", sum_words(glyph)), Some(edge))
            }
            _ => (fault.to_string(), None),
        };
        Self { sentence, cells: fault.cells().to_vec(), edge }
    }
}

impl From<Spotlight> for SumdokuSpotlight {
    fn from(Spotlight { causes, targets, edges, units }: Spotlight) -> Self {
        let region = units.into_iter().fold(Cells::NONE, |all, unit| all | Cells::of(unit));
        Self { causes: listed(causes), targets: listed(targets), edges, region: listed(region) }
    }
}

pub fn listed(cells: Cells) -> Vec<usize> {
    cells.iter().collect()
}

pub fn study(position: &SumdokuPosition) -> Result<SumdokuStudy, String> {
    let filled = position.validate()?.filled();
    let conflicts: Vec<_> =
        faults(&filled, &filled.digits).iter().map(SumdokuConflict::from).collect();
    let board = Board::new(&filled);
    let candidates: Vec<_> = Cells::ALL.iter().map(|cell| board.at_a_glance(cell)).collect();
    let partners = EDGES.iter().zip(filled.glyphs).map(|(cells, glyph)| {
        let [a, b] = cells.map(|cell| candidates[cell]);
        ((a & b.partners(glyph)).0, (b & a.partners(glyph)).0)
    });
    Ok(SumdokuStudy {
        solved: conflicts.is_empty() && board.open().is_empty(),
        partners: partners.collect(),
        candidates: candidates.iter().map(|digits| digits.0).collect(),
        conflicts,
    })
}
