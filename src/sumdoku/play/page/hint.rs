//! A hint as the page shows it.

use super::{SumdokuSpotlight, listed};
use crate::sumdoku::logic::Reason;
use crate::sumdoku::play::{Hint, HintKind};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuReason {
    pub sentence: String,
    pub spotlight: SumdokuSpotlight,
    /// A cell, its candidates before this reason, and those after it.
    pub candidates: Vec<(usize, u16, u16)>,
}

/// A hint without reasons has nothing to apply: the puzzle is solved, or cannot be.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumdokuHint {
    pub mistake: bool,
    pub title: String,
    pub look: String,
    pub region: Vec<usize>,
    pub reasons: Vec<SumdokuReason>,
    pub action: String,
    /// A cell and its new digit, where 0 erases.
    pub digits: Vec<(usize, u8)>,
    /// A cell and its new centre marks.
    pub marks: Vec<(usize, u16)>,
}

impl From<Hint> for SumdokuHint {
    fn from(hint: Hint) -> Self {
        let reason = |Reason { sentence, spotlight, candidates }| SumdokuReason {
            sentence,
            spotlight: spotlight.into(),
            candidates: candidates.iter().map(|&(cell, from, to)| (cell, from.0, to.0)).collect(),
        };
        Self {
            mistake: matches!(hint.kind, HintKind::Mistake | HintKind::Unsolvable),
            title: hint.title.to_owned(),
            look: hint.look,
            region: listed(hint.region),
            reasons: hint.reasons.into_iter().map(reason).collect(),
            action: hint.action,
            digits: hint.digits,
            marks: hint.marks.iter().map(|&(cell, digits)| (cell, digits.0)).collect(),
        }
    }
}
