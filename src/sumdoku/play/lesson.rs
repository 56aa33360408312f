//! The hint that deduces a digit. It argues from the clues, or says that it relies on pencil marks.

use super::{Hint, HintKind};
use crate::sumdoku::logic::chain::{Eliminations, effort};
use crate::sumdoku::logic::reason::explain;
use crate::sumdoku::logic::wording::place_name;
use crate::sumdoku::logic::{Board, Cells, Deduction, Digits, Effect, Pattern, Reason};
use crate::sumdoku::{CELL_COUNT, SHAPE};

/// A longer argument is split over several hints, which pass their results on as pencil marks.
const LONGEST_HINT: usize = 7;
/// A hint that places a digit pencils what else it found only in cells with this few candidates.
const FEW_CANDIDATES: usize = 3;
/// An argument from the clues alone is preferred unless it takes this much more effort.
const EXTRA_EFFORT_FOR_PROOF: usize = 8;

type Marks = [Digits; CELL_COUNT];

/// The easiest argument, if there is one. `marked` is `unmarked` narrowed by the player's `marks`.
pub fn easiest(unmarked: &Board, marked: &Board, marks: &Marks) -> Option<Hint> {
    let eliminations = Eliminations::new(marked);
    let chain = eliminations.to_digit().or_else(|| eliminations.to_dead_end())?;
    if marked != unmarked
        && let Some(proof) = Eliminations::new(unmarked).to_digit()
        && proof.len() <= LONGEST_HINT
        && effort(&proof) <= effort(&chain) + EXTRA_EFFORT_FOR_PROOF
    {
        return Some(lesson(unmarked, &proof, marks));
    }
    let mut hint = lesson(marked, &chain, marks);
    let trusted = trusted_marks(unmarked, marked, &chain[..steps_to_show(&chain)]);
    if let ([Pattern::LastDigit { .. }], &[(cell, digit)]) =
        (chain.as_slice(), hint.digits.as_slice())
        && trusted.has(cell)
    {
        hint.title = "Pencil marks";
        hint.reasons[0].sentence = format!(
            "The marks in {} leave just {digit}. That goes by the marks, and is no proof from the \
             clues.",
            SHAPE.cell_name(cell)
        );
    } else if !trusted.is_empty() {
        let sentence = format!(
            "This goes by the pencil marks in {}, and takes them on trust.",
            place_name(trusted)
        );
        let shown = |cell| (cell, marked.candidates(cell), marked.candidates(cell));
        let candidates = trusted.iter().map(shown).collect();
        hint.reasons.insert(0, Reason { candidates, ..Reason::new(sentence, trusted) });
    }
    Some(hint)
}

/// The cells without whose marks `chain` would not read as it does.
fn trusted_marks(unmarked: &Board, marked: &Board, chain: &[Pattern]) -> Cells {
    let sentences = |cells: Cells| -> Vec<String> {
        let mut board = unmarked.clone();
        for cell in cells.iter() {
            let digits = Digits::ALL - marked.candidates(cell);
            board.apply(Effect::Remove { cells: Cells::only(cell), digits });
        }
        explain(&board, chain).0.into_iter().map(|reason| reason.sentence).collect()
    };
    let is_narrowed = |&cell: &usize| marked.candidates(cell) != unmarked.candidates(cell);
    let narrowed: Cells = marked.open().iter().filter(is_narrowed).collect();
    let told = sentences(narrowed);
    narrowed.iter().fold(narrowed, |trusted, cell| {
        let fewer = trusted - Cells::only(cell);
        if sentences(fewer) == told { fewer } else { trusted }
    })
}

/// Where in `chain` its trial starts, with the cell and the digit that it supposes.
fn supposition(chain: &[Pattern]) -> Option<(usize, usize, u8)> {
    chain.iter().enumerate().find_map(|(at, pattern)| match *pattern {
        Pattern::Suppose { cell, digit } => Some((at, cell, digit)),
        _ => None,
    })
}

/// How much of `chain` goes into this hint. A trial is never split.
fn steps_to_show(chain: &[Pattern]) -> usize {
    match supposition(chain) {
        _ if chain.len() <= LONGEST_HINT => chain.len(),
        Some((0, ..)) => chain.len(),
        Some((at, ..)) => at.min(LONGEST_HINT),
        // Even parts, so that the last is not a lone step.
        None => chain.len().div_ceil(chain.len().div_ceil(LONGEST_HINT)),
    }
}

fn lesson(start: &Board, chain: &[Pattern], marks: &Marks) -> Hint {
    let chain = &chain[..steps_to_show(chain)];
    let trial = supposition(chain);
    let (mut reasons, deductions) = explain(start, chain);
    let mut deciding = deductions.last();
    // A sum that names the digit needs no second sentence to say so.
    if let [.., Pattern::Sum { cell, link }, Pattern::LastDigit { .. }] = *chain
        && trial.is_none()
        && start.candidates(cell).partners(start.glyph(link.edge)).len() == 1
    {
        reasons.pop();
        deciding = deductions.iter().nth_back(1);
    }

    let mut board = start.clone();
    let certain = deductions.iter().take(trial.map_or(chain.len(), |(at, ..)| at));
    for deduction in certain.filter(|step| matches!(step.effect, Effect::Remove { .. })) {
        board.apply(deduction.effect);
    }
    let title = deciding.map_or("", Deduction::title);
    let mut hint = match (trial, deductions.last()) {
        (Some((_, cell, digit)), _) => {
            board.apply(Effect::Remove { cells: Cells::only(cell), digits: Digits::only(digit) });
            trial_hint(cell, digit)
        }
        (_, Some(&Deduction { pattern, effect: Effect::Place { cell, digit } })) => {
            Hint { title, ..placing_hint(pattern, cell, digit) }
        }
        _ => Hint { title, ..narrowing_hint(&reasons) },
    };
    for cell in start.open().iter() {
        let left = board.candidates(cell);
        let marked = marks[cell];
        let is_placed = hint.digits.iter().any(|&(placed, _)| placed == cell);
        let is_wanted = hint.digits.is_empty() || left.len() <= FEW_CANDIDATES;
        if left != start.candidates(cell) && !is_placed && (is_wanted || !marked.is_empty()) {
            hint.marks.push((cell, if marked.is_empty() { left } else { left & marked }));
        }
    }
    Hint { reasons, ..hint }
}

fn placing_hint(pattern: Pattern, cell: usize, digit: u8) -> Hint {
    let (look, region) = match pattern {
        Pattern::LastPlace { unit, .. } => {
            (format!("Where can {digit} go in {unit}?"), Cells::of(unit))
        }
        _ => (format!("Which digits can {} still be?", SHAPE.cell_name(cell)), Cells::only(cell)),
    };
    Hint { region, ..Hint::new(HintKind::Deduction, "", look) }.placing(cell, digit)
}

fn narrowing_hint(reasons: &[Reason]) -> Hint {
    let region = reasons.iter().fold(Cells::NONE, |all, reason| all | reason.spotlight.targets);
    let place = place_name(region);
    let look = format!("No digit comes at once. First narrow down the candidates in {place}.");
    Hint {
        region,
        action: "Pencil in what is left".into(),
        ..Hint::new(HintKind::Deduction, "", look)
    }
}

fn trial_hint(cell: usize, digit: u8) -> Hint {
    let name = SHAPE.cell_name(cell);
    let look = format!("Suppose that {name} were {digit}, and follow what that forces.");
    let action = format!("Rule out {digit} in {name}");
    Hint { region: Cells::only(cell), action, ..Hint::new(HintKind::Deduction, "Trial", look) }
}
