//! A chain of deductions, told as reasons for a person to read.

use super::wording::{barred_sentence, box_list};
use super::{Board, Cells, Deduction, Digits, Effect, Pattern, Spotlight};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub sentence: String,
    pub spotlight: Spotlight,
    /// The candidates of the cells in the spotlight, before this step and after it.
    pub candidates: Vec<(usize, Digits, Digits)>,
}

impl Reason {
    pub(crate) fn new(sentence: String, targets: Cells) -> Self {
        let spotlight = Spotlight { targets, ..Spotlight::default() };
        Self { sentence, spotlight, candidates: Vec::new() }
    }
}

/// The reasons of a chain, and its deductions.
pub fn explain(start: &Board, chain: &[Pattern]) -> (Vec<Reason>, Vec<Deduction>) {
    let mut board = start.clone();
    let mut reasons = Vec::<Reason>::new();
    let mut deductions = Vec::<Deduction>::new();
    for pattern in chain {
        let Some(deduction) = pattern.deduce(&board) else { continue };
        let before = board.clone();
        board.apply(deduction.effect);
        let spotlight = deduction.spotlight(&board);
        // A placement is shown with its digit alone, not with the other candidates struck out.
        let shown = if matches!(deduction.effect, Effect::Place { .. }) { &board } else { &before };
        let candidates: Vec<_> = ((spotlight.causes | spotlight.targets) & before.open())
            .iter()
            .map(|cell| (cell, shown.candidates(cell), board.candidates(cell)))
            .collect();
        match (deductions.last().map(|last| last.pattern), *pattern, reasons.last_mut()) {
            // The same remark on several boxes is made once.
            (
                Some(Pattern::BarredDigit { glyph: last, .. }),
                Pattern::BarredDigit { glyph, .. },
                Some(reason),
            ) if last == glyph => {
                reason.spotlight.targets = reason.spotlight.targets | spotlight.targets;
                reason.spotlight.edges.extend(spotlight.edges);
                reason.spotlight.units.extend(spotlight.units);
                reason.candidates.extend(candidates);
                reason.sentence = barred_sentence(glyph, &box_list(reason.spotlight.targets));
            }
            _ => {
                let mut sentence = deduction.sentence(&board);
                // A hint's title names only its last step, so an advanced step starts with its name.
                if pattern.is_advanced() {
                    sentence = format!("{}: {sentence}", deduction.title());
                }
                reasons.push(Reason { sentence, spotlight, candidates });
            }
        }
        deductions.push(deduction);
    }
    (reasons, deductions)
}
