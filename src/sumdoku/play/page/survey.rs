//! What the editor says of a puzzle: how many solutions, where they differ, or why there is none.

use crate::options::Level;
use crate::search::Search;
use crate::search::clock::run_for;
use crate::sumdoku::Puzzle;
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::logic::grade;
use crate::sumdoku::solver::engine::{Clash, Count, TrueCandidates};
use serde::Serialize;

/// Counting further would tell the puzzle's author nothing, and would lag behind their edits.
const COUNT_CAP: u64 = 10_000;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SumdokuSurveyReport {
    pub count: u64,
    /// False while there may be more solutions than `count`.
    pub exact: bool,
    /// With one solution: the level of the techniques that find it, if any do.
    pub level: Option<Level>,
    /// With several: the digits that some solution has in each cell.
    pub candidates: Vec<u16>,
    /// With none: glyphs and givens that cannot all hold, though any fewer of them can.
    pub clashing_edges: Vec<usize>,
    pub clashing_cells: Vec<usize>,
}

pub struct Survey {
    puzzle: Puzzle,
    count: Count,
    candidates: TrueCandidates,
    clash: Clash,
    report: SumdokuSurveyReport,
}

impl Survey {
    pub fn new(puzzle: &SumdokuData) -> Result<Self, String> {
        let puzzle = puzzle.validate()?;
        Ok(Self {
            count: Count::new(&puzzle, COUNT_CAP),
            candidates: TrueCandidates::new(&puzzle),
            clash: Clash::new(&puzzle),
            report: SumdokuSurveyReport::default(),
            puzzle,
        })
    }

    /// Works for about `seconds`, and says whether the report is complete.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let report = &mut self.report;
        if !self.count.is_finished() {
            report.exact = run_for(&mut self.count, seconds) && self.count.count() < COUNT_CAP;
            report.count = self.count.count();
            return false;
        }
        match report.count {
            0 if run_for(&mut self.clash, seconds) => {
                if let Some(clues) = self.clash.clues() {
                    report.clashing_edges = clues.edges;
                    report.clashing_cells = clues.cells;
                }
            }
            1 => report.level = grade(&self.puzzle),
            2.. if run_for(&mut self.candidates, seconds) => {
                report.candidates = self.candidates.masks().to_vec();
            }
            _ => return false,
        }
        true
    }

    pub fn report(&self) -> &SumdokuSurveyReport {
        &self.report
    }
}
