//! The rules of deduction, each stated once: a pattern, and what follows from it on a board.

use super::{Board, Cells, Digits, Effect, Link, links};
use crate::grid::Unit;
use crate::sumdoku::{EDGES, Glyph, SHAPE};

/// One technique at one exact place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// `cell` has one candidate left, or none.
    LastDigit { cell: usize },
    /// `digit` has one place left in `unit`, or none.
    LastPlace { unit: Unit, digit: u8 },
    /// One digit can never touch `glyph`: 9 a `<`, 5 an `=`, 1 a `>`.
    BarredDigit { unit: Unit, glyph: Glyph },
    /// Each candidate of `cell`'s neighbour needs a partner in `cell`.
    Sum { cell: usize, link: Link },
    /// `cell`'s `neighbours` need a different partner each.
    CrowdedNeighbours { cell: usize, neighbours: Cells },
    /// All places for `digit` in `from` lie in `into` as well.
    Locked { digit: u8, from: Unit, into: Unit },
    /// Every way to fill the two cells of `edge` uses `digit`.
    Needed { edge: usize, digit: u8 },
    /// `cells` have only as many candidates as they are cells.
    NakedSet { unit: Unit, cells: Cells },
    /// `digits` have only as many places as they are digits.
    HiddenSet { unit: Unit, digits: Digits },
    /// No deduction, but the start of a trial.
    Suppose { cell: usize, digit: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub pattern: Pattern,
    pub effect: Effect,
}

/// What to light up to show a deduction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spotlight {
    /// The cells that the argument rests on.
    pub causes: Cells,
    /// The cells that it is about.
    pub targets: Cells,
    pub edges: Vec<usize>,
    pub units: Vec<Unit>,
}

impl Pattern {
    /// What the pattern proves on `board`, if it holds there and tells anything new.
    pub fn deduce(self, board: &Board) -> Option<Deduction> {
        self.effect(board).map(|effect| Deduction { pattern: self, effect })
    }

    /// Whether it is one of the techniques that only Hard and Expert puzzles need.
    pub fn is_advanced(self) -> bool {
        use Pattern::*;
        matches!(
            self,
            CrowdedNeighbours { .. }
                | Locked { .. }
                | Needed { .. }
                | NakedSet { .. }
                | HiddenSet { .. }
        )
    }

    fn effect(self, board: &Board) -> Option<Effect> {
        let place = |cell, digit| board.open().has(cell).then_some(Effect::Place { cell, digit });
        match self {
            Self::Suppose { cell, digit } => place(cell, digit),
            Self::LastDigit { cell } => match board.candidates(cell) {
                Digits::NONE => Some(Effect::DeadEnd),
                digits => place(cell, digits.sole()?),
            },
            Self::LastPlace { unit, digit } => match board.places(digit) & Cells::of(unit) {
                Cells::NONE => Some(Effect::DeadEnd),
                cells => place(cells.sole()?, digit),
            },
            Self::BarredDigit { unit, glyph } => {
                let touching = edges_with(board, unit, glyph).flat_map(|edge| EDGES[edge]);
                removal(board, touching.collect(), Digits::ALL - Digits::ALL.partners(glyph))
            }
            Self::Sum { cell, link } => {
                let digits =
                    board.candidates(link.neighbour) - board.across(link, board.candidates(cell));
                (!digits.is_empty())
                    .then(|| Effect::Remove { cells: Cells::only(link.neighbour), digits })
            }
            Self::CrowdedNeighbours { cell, neighbours } => {
                let crowds = |&digit: &u8| {
                    shared_partners(board, cell, digit, neighbours).len() < neighbours.len()
                };
                let digits = board.candidates(cell).iter().filter(crowds).collect();
                removal(board, Cells::only(cell), digits)
            }
            Self::Locked { digit, from, into } => {
                let from = Cells::of(from);
                let into = Cells::of(into);
                let strays = board.places(digit) & (from - into);
                strays.is_empty().then(|| removal(board, into - from, Digits::only(digit)))?
            }
            Self::Needed { edge, digit } => {
                let [a, b] = EDGES[edge];
                let needed = Digits::only(digit);
                let link = Link { edge, neighbour: b };
                let without = board.across(link, board.candidates(a) - needed) - needed;
                let seeing_both = Cells::seen_from(a) & Cells::seen_from(b);
                without.is_empty().then(|| removal(board, seeing_both, needed))?
            }
            Self::NakedSet { unit, cells } => {
                let digits = candidates_of(board, cells);
                (digits.len() == cells.len())
                    .then(|| removal(board, Cells::of(unit) - cells, digits))?
            }
            Self::HiddenSet { unit, digits } => {
                let cells = places_of(board, digits) & Cells::of(unit);
                (cells.len() == digits.len())
                    .then(|| removal(board, cells, Digits::ALL - digits))?
            }
        }
    }
}

impl Deduction {
    pub fn spotlight(&self, board: &Board) -> Spotlight {
        let targets = match (self.effect, self.pattern) {
            (Effect::Remove { cells, .. }, _) => cells,
            (Effect::Place { cell, .. }, _) | (_, Pattern::LastDigit { cell }) => Cells::only(cell),
            (Effect::DeadEnd, _) => Cells::NONE,
        };
        let (causes, edges, units) = match self.pattern {
            Pattern::LastDigit { .. } | Pattern::Suppose { .. } => (Cells::NONE, vec![], vec![]),
            Pattern::LastPlace { unit, .. } => (Cells::NONE, vec![], vec![unit]),
            Pattern::HiddenSet { unit, digits } => {
                (places_of(board, digits) & Cells::of(unit), vec![], vec![unit])
            }
            Pattern::BarredDigit { unit, glyph } => {
                (Cells::NONE, edges_with(board, unit, glyph).collect(), vec![unit])
            }
            Pattern::Sum { cell, link } => (Cells::only(cell), vec![link.edge], vec![]),
            Pattern::CrowdedNeighbours { cell, neighbours } => {
                let crowding = links(cell).filter(|link| neighbours.has(link.neighbour));
                (neighbours, crowding.map(|link| link.edge).collect(), vec![])
            }
            Pattern::Locked { digit, from, into } => {
                (board.places(digit) & Cells::of(from), vec![], vec![from, into])
            }
            Pattern::Needed { edge, .. } => (Cells::from_iter(EDGES[edge]), vec![edge], vec![]),
            Pattern::NakedSet { unit, cells } => (cells, vec![], vec![unit]),
        };
        Spotlight { causes, targets, edges, units }
    }
}

/// The removal of `digits` from `cells`, cut down to what is really there to remove.
fn removal(board: &Board, cells: Cells, digits: Digits) -> Option<Effect> {
    let cells = cells & places_of(board, digits);
    (!cells.is_empty())
        .then(|| Effect::Remove { cells, digits: digits & candidates_of(board, cells) })
}

fn edges_with(board: &Board, unit: Unit, glyph: Glyph) -> impl Iterator<Item = usize> {
    let onward = |cell| links(cell).filter(move |link| link.neighbour > cell);
    let edges = SHAPE.cells(unit).flat_map(onward).map(|link| link.edge);
    edges.filter(move |&edge| board.glyph(edge) == glyph)
}

pub(super) fn candidates_of(board: &Board, cells: Cells) -> Digits {
    cells.iter().fold(Digits::NONE, |digits, cell| digits | board.candidates(cell))
}

fn places_of(board: &Board, digits: Digits) -> Cells {
    digits.iter().fold(Cells::NONE, |cells, digit| cells | board.places(digit))
}

/// All that `neighbours` could hold between them if `cell` held `digit`.
pub(super) fn shared_partners(board: &Board, cell: usize, digit: u8, neighbours: Cells) -> Digits {
    links(cell)
        .filter(|link| neighbours.has(link.neighbour))
        .fold(Digits::NONE, |digits, link| digits | board.across(link, Digits::only(digit)))
}
