//! Where to look for patterns, easiest first, without looking twice at what has not changed.

use super::{Board, Cells, Deduction, Digits, Effect, Link, Pattern, links};
use crate::grid::Unit;
use crate::sumdoku::{Glyph, SHAPE};

/// The kinds of [`Pattern`], from the easiest to spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    LastDigit,
    LastPlace,
    /// A sum with a placed digit.
    Partner,
    BarredDigit,
    /// A sum of two open cells.
    Sum,
    Locked,
    CrowdedNeighbours,
    Needed,
    NakedSet,
    HiddenSet,
}

const TECHNIQUES: [Technique; 10] = {
    use Technique::*;
    [
        LastDigit,
        LastPlace,
        Partner,
        BarredDigit,
        Sum,
        Locked,
        CrowdedNeighbours,
        Needed,
        NakedSet,
        HiddenSet,
    ]
};

/// Larger sets need no search: in nine cells they are the complements of smaller ones.
const LARGEST_SET: u32 = 4;

impl Technique {
    pub const HARDEST: Self = Self::HiddenSet;

    /// This technique and all easier ones, easiest first.
    pub(super) fn and_easier(self) -> impl Iterator<Item = Self> {
        TECHNIQUES[..=self as usize].iter().copied()
    }

    /// Whether a site of this technique is a unit's index rather than a cell.
    fn scans_units(self) -> bool {
        use Technique::*;
        matches!(self, LastPlace | BarredDigit | Locked | NakedSet | HiddenSet)
    }

    pub(super) fn sites(self) -> std::ops::Range<usize> {
        0..if self.scans_units() { 3 * SHAPE.side() } else { SHAPE.cell_count() }
    }

    /// The first deduction at `site`. This only proposes patterns; [`Pattern::deduce`] judges them.
    pub(super) fn scan(self, site: usize, board: &Board) -> Option<Deduction> {
        let deduce = |pattern: Pattern| pattern.deduce(board);
        // A technique reads `site` as one of these two, and ignores the other.
        let cell = site;
        let unit = [Unit::Row, Unit::Column, Unit::Box][site / 9 % 3](site % 9);
        let clued = |link: &Link| board.glyph(link.edge) != Glyph::Missing;
        let sums =
            || links(cell).filter(clued).find_map(|link| deduce(Pattern::Sum { cell, link }));
        let is_open = board.open().has(cell);
        match self {
            Self::LastDigit => deduce(Pattern::LastDigit { cell }),
            Self::LastPlace => scarce_digits(board, unit)
                .iter()
                .find_map(|digit| deduce(Pattern::LastPlace { unit, digit })),
            Self::Partner if !is_open => sums(),
            Self::BarredDigit if matches!(unit, Unit::Box(_)) => {
                [Glyph::Below, Glyph::Above, Glyph::Equal]
                    .into_iter()
                    .find_map(|glyph| deduce(Pattern::BarredDigit { unit, glyph }))
            }
            Self::Sum if is_open => sums(),
            Self::Locked => Digits::ALL.iter().find_map(|digit| {
                let first = (board.places(digit) & Cells::of(unit)).lowest()?;
                let mut crossing = SHAPE.units_of(first).into_iter();
                crossing.find_map(|into| deduce(Pattern::Locked { digit, from: unit, into }))
            }),
            // A change to a cell matters to this pattern at each of its neighbours too.
            Self::CrowdedNeighbours => {
                links(cell).map(|link| link.neighbour).chain([cell]).find_map(|cell| {
                    let around = links(cell).filter(clued).map(|link| link.neighbour);
                    subsets(around.collect::<Cells>() & board.open()).find_map(|neighbours| {
                        deduce(Pattern::CrowdedNeighbours { cell, neighbours })
                    })
                })
            }
            Self::Needed => links(cell).filter(clued).find_map(|Link { edge, neighbour }| {
                let digits = board.candidates(cell) | board.candidates(neighbour);
                digits.iter().find_map(|digit| deduce(Pattern::Needed { edge, digit }))
            }),
            Self::NakedSet => {
                let few = |&cell: &usize| board.candidates(cell).len() <= LARGEST_SET as usize;
                subsets((Cells::of(unit) & board.open()).iter().filter(few).collect())
                    .find_map(|cells| deduce(Pattern::NakedSet { unit, cells }))
            }
            Self::HiddenSet => {
                let places = |digit| (board.places(digit) & Cells::of(unit)).len() as u32;
                let rare = Digits::ALL.iter().filter(|&d| (2..=LARGEST_SET).contains(&places(d)));
                // `subsets` works on the bits alone, so it serves for digits too.
                subsets(Cells(rare.collect::<Digits>().0.into())).find_map(|bits| {
                    deduce(Pattern::HiddenSet { unit, digits: Digits(bits.0 as u16) })
                })
            }
            Self::Partner | Self::BarredDigit | Self::Sum => None,
        }
    }
}

/// The digits that are not placed in `unit` and have at most one place there.
fn scarce_digits(board: &Board, unit: Unit) -> Digits {
    let mut once = Digits::NONE;
    let mut settled = Digits::NONE;
    for cell in SHAPE.cells(unit) {
        let digits = board.candidates(cell);
        settled = settled | if board.digits()[cell] == 0 { once & digits } else { digits };
        once = once | digits;
    }
    Digits::ALL - settled
}

/// The subsets of `whole` with two to [`LARGEST_SET`] members, each after its own subsets.
fn subsets(whole: Cells) -> impl Iterator<Item = Cells> {
    let next = move |&bits: &u128| Some(bits.wrapping_sub(whole.0) & whole.0).filter(|&b| b != 0);
    std::iter::successors(Some(0), next)
        .filter(|bits| (2..=LARGEST_SET).contains(&bits.count_ones()))
        .map(Cells)
}

/// A board, and for each technique the sites that may hold a deduction.
#[derive(Clone, Debug)]
pub struct Reasoner {
    board: Board,
    hardest: Technique,
    pending: [u128; TECHNIQUES.len()],
    /// A look at a unit counts as nine.
    pub cells_examined: u64,
}

impl Reasoner {
    /// A reasoner that knows the techniques up to `hardest`.
    pub fn new(board: Board, hardest: Technique) -> Self {
        let pending = TECHNIQUES.map(|technique| (1 << technique.sites().end) - 1);
        Self { board, hardest, pending, cells_examined: 0 }
    }

    /// A reasoner for a board on which the techniques up to `hardest` have nothing left to find.
    pub fn stalled(board: Board, hardest: Technique) -> Self {
        Self { board, hardest, pending: [0; TECHNIQUES.len()], cells_examined: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn apply(&mut self, effect: Effect) {
        let cells = self.board.apply(effect);
        let units = cells.iter().fold(0u32, |units, cell| {
            let [row, column, block] = SHAPE.units_of(cell).map(|unit| 1 << SHAPE.index_of(unit));
            units | row | column | block
        });
        for technique in self.hardest.and_easier() {
            // Barred digits depend on the glyphs alone, so one look is enough.
            self.pending[technique as usize] |= match technique {
                Technique::BarredDigit => 0,
                _ if technique.scans_units() => units.into(),
                _ => cells.0,
            };
        }
    }

    /// Finds the easiest deduction and applies it.
    pub fn step(&mut self) -> Option<Deduction> {
        let deduction = self.hardest.and_easier().find_map(|technique| {
            let pending = &mut self.pending[technique as usize];
            while *pending != 0 {
                self.cells_examined += if technique.scans_units() { 9 } else { 1 };
                let found = technique.scan(pending.trailing_zeros() as usize, &self.board);
                if found.is_some() {
                    return found;
                }
                *pending &= *pending - 1;
            }
            None
        })?;
        self.apply(deduction.effect);
        Some(deduction)
    }

    /// Deduces all that it can. Returns false at a dead end.
    pub fn settle(&mut self) -> bool {
        std::iter::from_fn(|| self.step()).all(|deduction| deduction.effect != Effect::DeadEnd)
    }
}
