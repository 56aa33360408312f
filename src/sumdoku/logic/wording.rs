//! Deductions in words.

use super::pattern::{candidates_of, shared_partners};
use super::{Board, Cells, Deduction, Digits, Effect, Link, Pattern};
use crate::sumdoku::{EDGES, Glyph, SHAPE};

/// "a", "a or b", "a, b or c".
fn list(mut items: Vec<String>, joint: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joint} {last}", items.join(", ")) }
}

pub fn digit_list(digits: Digits, joint: &str) -> String {
    list(digits.iter().map(|digit| digit.to_string()).collect(), joint)
}

pub fn cell_list(cells: Cells, joint: &str) -> String {
    list(cells.iter().map(|cell| SHAPE.cell_name(cell)).collect(), joint)
}

/// "R1C1 + R1C2 < 10".
pub fn sum_text(edge: usize, glyph: Glyph) -> String {
    let [a, b] = EDGES[edge].map(|cell| SHAPE.cell_name(cell));
    format!("{a} + {b} {} 10", glyph.symbol())
}

impl Deduction {
    /// Why the deduction holds, given the `board` just after it.
    pub fn sentence(&self, board: &Board) -> String {
        let (targets, removed) = match self.effect {
            Effect::Remove { cells, digits } => (cells, digits),
            Effect::Place { cell, .. } => (Cells::only(cell), Digits::NONE),
            Effect::DeadEnd => (Cells::NONE, Digits::NONE),
        };
        let who = cell_list(targets, "and");
        let what = digit_list(removed, "or");
        let conclusion = format!("so {who} cannot be {what}");
        match (self.pattern, self.effect) {
            (Pattern::Suppose { digit, .. }, _) => format!("Suppose that {who} is {digit}."),
            (Pattern::LastDigit { cell }, Effect::Place { digit, .. }) => {
                let seen = candidates_of(board, Cells::seen_from(cell) - board.open());
                if seen.len() == 8 {
                    format!(
                        "{who} sees every other digit in its row, column and box, so it is {digit}."
                    )
                } else {
                    format!("Only {digit} is left for {who}.")
                }
            }
            (Pattern::LastDigit { cell }, _) => {
                format!("No digit is left for {}.", SHAPE.cell_name(cell))
            }
            (Pattern::LastPlace { unit, digit }, Effect::DeadEnd) => {
                format!("No place is left for {digit} in {unit}.")
            }
            (Pattern::LastPlace { unit, digit }, _) => {
                format!("The only place left for {digit} in {unit} is {who}.")
            }
            (Pattern::BarredDigit { unit, glyph }, _) => barred_sentence(glyph, &unit.to_string()),
            (Pattern::Sum { cell, link }, _) => sum_sentence(board, cell, link, removed),
            (Pattern::CrowdedNeighbours { cell, neighbours }, _) => {
                let left = removed.iter().map(|d| shared_partners(board, cell, d, neighbours));
                let left = left.fold(Digits::NONE, |all, digits| all | digits);
                let shortage = match left.len() {
                    0 => "no digit".to_owned(),
                    count if count < neighbours.len() => {
                        format!("only {}", digit_list(left, "and"))
                    }
                    _ => "too few digits".to_owned(),
                };
                let crowd = cell_list(neighbours, "and");
                format!(
                    "{who} cannot be {what}: that would leave {crowd}, which must differ, \
                     {shortage} between them."
                )
            }
            (Pattern::Locked { digit, from, into }, _) => {
                format!("Every place for {digit} in {from} lies in {into}, {conclusion}.")
            }
            (Pattern::Needed { edge, digit }, _) => {
                let sum = sum_text(edge, board.glyph(edge));
                format!("Every way left to make {sum} uses {digit}, {conclusion}.")
            }
            (Pattern::NakedSet { unit, cells }, _) => {
                let digits = digit_list(candidates_of(board, cells), "and");
                format!("In {unit}, {} use up {digits}, {conclusion}.", cell_list(cells, "and"))
            }
            (Pattern::HiddenSet { unit, digits }, _) => {
                let holds = |&cell: &usize| !(board.candidates(cell) & digits).is_empty();
                let cells = cell_list(SHAPE.cells(unit).filter(holds).collect(), "and");
                let digits = digit_list(digits, "and");
                format!(
                    "In {unit}, {digits} fit only in {cells} and so fill them: {who} cannot be {what}."
                )
            }
        }
    }

    /// The technique's name, for a player.
    pub fn title(&self) -> &'static str {
        match self.pattern {
            Pattern::LastDigit { .. } => "Last digit",
            Pattern::LastPlace { .. } => "Last place",
            Pattern::BarredDigit { .. } => "Nines, fives and ones",
            Pattern::Sum { .. } => "Sum",
            Pattern::CrowdedNeighbours { .. } => "Crowded neighbours",
            Pattern::Locked { .. } => "Locked digit",
            Pattern::Needed { .. } => "Needed digit",
            Pattern::NakedSet { .. } => "Naked set",
            Pattern::HiddenSet { .. } => "Hidden set",
            Pattern::Suppose { .. } => "Trial",
        }
    }
}

/// "below 10", "exactly 10" or "above 10". In words, because the board has two ways to draw signs.
pub fn sum_words(glyph: Glyph) -> &'static str {
    match glyph {
        Glyph::Below => "below 10",
        Glyph::Above => "above 10",
        _ => "exactly 10",
    }
}

pub fn barred_sentence(glyph: Glyph, place: &str) -> String {
    let (digit, why) = match glyph {
        Glyph::Below => (9, "plus any digit is at least 10"),
        Glyph::Above => (1, "plus any digit is at most 10"),
        _ => (5, "makes 10 only with another 5"),
    };
    format!("{digit} {why}, so in {place} it is in no pair whose sum is {}.", sum_words(glyph))
}

/// A few cells by name, and more by their boxes.
pub fn place_name(cells: Cells) -> String {
    if cells.len() <= 3 { cell_list(cells, "and") } else { box_list(cells) }
}

/// "box 2" or "boxes 1, 2 and 3": those that hold `cells`.
pub fn box_list(cells: Cells) -> String {
    let boxes: Digits = cells.iter().map(|cell| SHAPE.box_of(cell) as u8 + 1).collect();
    format!("{} {}", if boxes.len() == 1 { "box" } else { "boxes" }, digit_list(boxes, "and"))
}

fn sum_sentence(board: &Board, cell: usize, link: Link, removed: Digits) -> String {
    let glyph = board.glyph(link.edge);
    let sum = sum_text(link.edge, glyph);
    let source = SHAPE.cell_name(cell);
    let target = SHAPE.cell_name(link.neighbour);
    let held = board.candidates(cell);
    let fitting = held.partners(glyph);
    // The digits that would fit if a box could hold them twice.
    let is_twin = |&digit: &u8| {
        Glyph::between(digit, digit) == glyph && (held.has(digit) || glyph == Glyph::Equal)
    };
    let mut twins: Digits = removed.iter().filter(is_twin).collect();
    let twin = digit_list(twins, "or");
    if twins == removed {
        return format!("{sum}, so {twin} in {target} would need a second {twin} in {source}.");
    }
    let low = held.lowest().unwrap_or(0);
    let high = held.iter().last().unwrap_or(0);
    let bound = |words: &str, digit: u8| match held.sole() {
        Some(_) => format!("is {digit}"),
        None => format!("is {words} {digit}"),
    };
    let (premise, conclusion) = match glyph {
        _ if fitting.is_empty() => {
            (format!("is {}", digit_list(held, "or")), "has no digit".into())
        }
        Glyph::Below if low == 8 => (bound("at least", low), "is 1".into()),
        Glyph::Above if high == 2 => (bound("at most", high), "is 9".into()),
        Glyph::Below => (bound("at least", low), format!("is at most {}", 9 - low)),
        Glyph::Above => (bound("at most", high), format!("is at least {}", 11 - high)),
        _ if held.len() <= removed.len().max(2) => {
            twins = Digits::NONE;
            (format!("is {}", digit_list(held, "or")), format!("is {}", digit_list(fitting, "or")))
        }
        _ => {
            let lost = removed - twins;
            let absent = digit_list(lost.partners(glyph), "or");
            (format!("is not {absent}"), format!("is not {}", digit_list(lost, "or")))
        }
    };
    let aside = match twins {
        Digits::NONE => String::new(),
        _ => format!(", and not {twin}, as the two must differ"),
    };
    format!("{sum} and {source} {premise}, so {target} {conclusion}{aside}.")
}
