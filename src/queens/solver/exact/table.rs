//! What a queen does to every unit, worked out in advance for the endgame.
//!
//! A unit is a 16-bit mask with one bit, or *slot*, for each of its open squares. For each square
//! the table holds the mask that a queen there leaves of every unit, so placing a queen is an AND
//! over a few vectors.

use super::cover::Cover;
use super::opening::Opening;
use crate::queens::{Square, Unit};

/// The most open squares that a unit can have.
pub(super) const SLOTS: usize = 16;
pub(super) const GROUP: usize = 16;

/// One number for each of [`GROUP`] units.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Group(pub [u16; GROUP]);

#[derive(Debug)]
pub(super) struct Table {
    pub units: Vec<Unit>,
    /// Each unit's open squares before any queen is placed.
    pub open: Vec<u16>,
    pub squares: Vec<Square>,
    /// For each square, its row and its column as a unit and a slot's bit.
    pub homes: Vec<[(u16, u16); 2]>,
    /// The square in each slot of each unit.
    occupants: Vec<[u16; SLOTS]>,
    pub groups: usize,
    /// A queen's own two units get the mask 0. No other does, since she attacks at most three of
    /// its slots. After the last square comes a row that changes nothing.
    leftovers: Vec<Group>,
}

impl Table {
    pub fn new(cover: &Cover, opening: &Opening) -> Self {
        let mut units = Vec::new();
        let mut renumbered = vec![0; cover.unit_count()];
        for unit in (0..cover.unit_count()).filter(|&unit| !opening.held[unit]) {
            renumbered[unit] = units.len();
            units.push(cover.unit(unit));
        }
        let mut open = vec![0u16; units.len()];
        let mut occupants = vec![[0; SLOTS]; units.len()];
        let mut homes = Vec::with_capacity(opening.open.len());
        for (index, &square) in opening.open.iter().enumerate() {
            let [row, column, ..] = cover.lines(square);
            homes.push([renumbered[row], renumbered[column]].map(|unit| {
                let slot = open[unit].trailing_ones();
                open[unit] |= 1 << slot;
                occupants[unit][slot as usize] = index as u16;
                (unit as u16, 1 << slot)
            }));
        }
        let groups = units.len().div_ceil(GROUP);
        let leftovers = leftovers(cover, &opening.open, &homes, groups);
        let squares = opening.open.iter().map(|&square| cover.square(square)).collect();
        Self { units, open, squares, homes, occupants, groups, leftovers }
    }

    /// The square in the lowest slot of `slots`.
    #[inline(always)]
    pub fn occupant(&self, unit: usize, slots: u16) -> usize {
        usize::from(self.occupants[unit][slots.trailing_zeros() as usize % SLOTS])
    }

    /// What a queen on `square` leaves of each unit; `None` leaves everything.
    #[inline(always)]
    pub fn left_by(&self, square: Option<usize>) -> &[Group] {
        &self.leftovers[square.unwrap_or(self.squares.len()) * self.groups..][..self.groups]
    }
}

fn leftovers(cover: &Cover, open: &[u32], homes: &[[(u16, u16); 2]], groups: usize) -> Vec<Group> {
    let mut leftovers = vec![Group([u16::MAX; GROUP]); (open.len() + 1) * groups];
    let mut clear = |square: usize, (unit, slots): (u16, u16)| {
        let unit = usize::from(unit);
        leftovers[square * groups + unit / GROUP].0[unit % GROUP] &= !slots;
    };
    // The squares of each line form a chain, from the latest one backwards.
    let mut latest = vec![None::<u16>; cover.line_count];
    let mut previous = Vec::with_capacity(open.len());
    for (square, &listed) in open.iter().enumerate() {
        previous.push(cover.lines(listed).map(|line| latest[line].replace(square as u16)));
        for (kind, mut link) in previous[square].into_iter().enumerate() {
            while let Some(other) = link.map(usize::from) {
                homes[other].into_iter().for_each(|home| clear(square, home));
                homes[square].into_iter().for_each(|home| clear(other, home));
                link = previous[other][kind];
            }
        }
        homes[square].into_iter().for_each(|(unit, _)| clear(square, (unit, u16::MAX)));
    }
    leftovers
}
