//! Mistakes. Any solution wins, so a mistake is something written that no solution has.

use super::hint::{Hint, HintKind, Position};
use crate::sumdoku::logic::chain::refute;
use crate::sumdoku::logic::reason::explain;
use crate::sumdoku::logic::wording::box_list;
use crate::sumdoku::logic::{Board, Cells, Digits, Link, Reason};
use crate::sumdoku::logic::{cell_list, links, sum_text};
use crate::sumdoku::{CELL_COUNT, Puzzle, SHAPE};

/// The hint for digits that no solution has, each by itself.
pub fn in_digits(position: &Position, wrong: Cells) -> Hint {
    let conclusion = match wrong.sole() {
        Some(cell) => {
            format!("No solution has {} in {}.", position.entered[cell], SHAPE.cell_name(cell))
        }
        None => format!("No solution has any of your digits in {}.", few_names(wrong)),
    };
    erasing_hint(position, wrong, conclusion)
}

/// The hint for digits that belong to different solutions; without `wrong`, one remains.
pub fn in_combination(position: &Position, wrong: Cells) -> Hint {
    let conclusion = format!(
        "Each of your digits is in some solution, but no solution has them all. One remains \
         without {}.",
        few_names(wrong)
    );
    erasing_hint(position, wrong, conclusion)
}

fn erasing_hint(position: &Position, wrong: Cells, conclusion: String) -> Hint {
    let first = wrong.lowest().unwrap_or(0);
    let mut reasons = why_not(&position.without(wrong), first, position.entered[first]);
    reasons.push(Reason::new(conclusion, wrong));
    let look = match wrong.len() {
        1 => format!("One of your digits is wrong. Check {}.", box_list(wrong)),
        count => format!("{count} of your digits are wrong. Check {}.", box_list(wrong)),
    };
    Hint {
        region: boxes_around(wrong),
        reasons,
        action: format!("Erase {}", few_names(wrong)),
        digits: wrong.iter().map(|cell| (cell, 0)).collect(),
        ..Hint::new(HintKind::Mistake, "Mistake", look)
    }
}

/// The hint for pencil marks that leave out every digit that a solution has in their cell.
pub fn in_marks(
    position: &Position,
    board: &Board,
    possible: &[Digits; CELL_COUNT],
) -> Option<Hint> {
    let marks = &position.marks;
    let is_wrong =
        |&cell: &usize| !marks[cell].is_empty() && (marks[cell] & possible[cell]).is_empty();
    let wrong: Cells = board.open().iter().filter(is_wrong).collect();
    if wrong.is_empty() {
        return None;
    }
    let look =
        format!("The pencil marks leave out a digit that is needed. Check {}.", box_list(wrong));
    let why = format!("No solution has any of the digits pencilled in {}.", few_names(wrong));
    Some(Hint {
        region: boxes_around(wrong),
        reasons: vec![Reason::new(why, wrong)],
        action: format!("Erase the marks in {}", few_names(wrong)),
        marks: wrong.iter().map(|cell| (cell, Digits::NONE)).collect(),
        ..Hint::new(HintKind::Mistake, "Mistake", look)
    })
}

/// A short argument against `digit` in `cell`, or nothing if there is none.
fn why_not(puzzle: &Puzzle, cell: usize, digit: u8) -> Vec<Reason> {
    for unit in SHAPE.units_of(cell) {
        if let Some(twin) = SHAPE.cells(unit).find(|&other| puzzle.digits[other] == digit) {
            let sentence = format!("{digit} is in {unit} already, in {}.", SHAPE.cell_name(twin));
            let mut reason = Reason::new(sentence, Cells::only(cell));
            reason.spotlight.causes = Cells::only(twin);
            reason.spotlight.units.push(unit);
            return vec![reason];
        }
    }
    for Link { edge, neighbour } in links(cell) {
        let glyph = puzzle.glyphs[edge];
        let other = puzzle.digits[neighbour];
        let breaks = match other {
            0 => Digits::only(digit).partners(glyph).is_empty(),
            _ => !glyph.allows(digit, other),
        };
        if breaks {
            let sum = sum_text(edge, glyph);
            let sentence = match other {
                0 => format!("{sum}, which no other digit makes true with {digit}."),
                _ if cell < neighbour => {
                    format!("{sum}, but {digit} + {other} is {}.", digit + other)
                }
                _ => format!("{sum}, but {other} + {digit} is {}.", digit + other),
            };
            let mut reason = Reason::new(sentence, Cells::only(cell));
            reason.spotlight.causes = Cells::only(neighbour);
            reason.spotlight.edges.push(edge);
            return vec![reason];
        }
    }
    let board = Board::new(puzzle);
    refute(&board, cell, digit).map_or(Vec::new(), |chain| explain(&board, &chain).0)
}

fn boxes_around(cells: Cells) -> Cells {
    cells.iter().fold(Cells::NONE, |all, cell| all | Cells::of(SHAPE.units_of(cell)[2]))
}

fn few_names(cells: Cells) -> String {
    if cells.len() <= 2 { cell_list(cells, "and") } else { format!("these {} cells", cells.len()) }
}
