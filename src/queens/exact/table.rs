//! What a queen does to every lane, worked out in advance for the endgame.
//!
//! A lane is a 16-bit mask with one bit, or *slot*, for each of its open squares. For each square
//! the table holds the mask that a queen there leaves of every lane, so placing a queen is an AND
//! over a few vectors.

use super::cover::Cover;
use super::opening::Opening;
use crate::queens::{Lane, Square};

/// The most open squares that a lane can have.
pub(super) const SLOTS: usize = 16;
pub(super) const GROUP: usize = 16;

/// One number for each of [`GROUP`] lanes.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Group(pub [u16; GROUP]);

#[derive(Debug)]
pub(super) struct Table {
    pub lanes: Vec<Lane>,
    /// Each lane's open squares before any queen is placed.
    pub open: Vec<u16>,
    pub squares: Vec<Square>,
    /// For each square, its row and its column as a lane and a slot's bit.
    pub homes: Vec<[(u16, u16); 2]>,
    /// The square in each slot of each lane.
    occupants: Vec<[u16; SLOTS]>,
    pub groups: usize,
    /// A queen leaves 0 of its own two lanes, and never of another, where it attacks at most three
    /// slots. After the last square comes a row that changes nothing.
    leftovers: Vec<Group>,
}

impl Table {
    pub fn new(cover: &Cover, opening: &Opening) -> Self {
        let mut lanes = Vec::new();
        let mut renumbered = vec![0; cover.lane_count()];
        for lane in (0..cover.lane_count()).filter(|&lane| !opening.held[lane]) {
            renumbered[lane] = lanes.len();
            lanes.push(cover.lane(lane));
        }
        let mut open = vec![0u16; lanes.len()];
        let mut occupants = vec![[0; SLOTS]; lanes.len()];
        let mut homes = Vec::with_capacity(opening.open.len());
        for (index, &square) in opening.open.iter().enumerate() {
            let [row, column, ..] = cover.lines(square);
            homes.push([renumbered[row], renumbered[column]].map(|lane| {
                let slot = open[lane].trailing_ones();
                open[lane] |= 1 << slot;
                occupants[lane][slot as usize] = index as u16;
                (lane as u16, 1 << slot)
            }));
        }
        let groups = lanes.len().div_ceil(GROUP);
        let leftovers = leftovers(cover, &opening.open, &homes, groups);
        let squares = opening.open.iter().map(|&square| cover.square(square)).collect();
        Self { lanes, open, squares, homes, occupants, groups, leftovers }
    }

    /// The square in the lowest slot of `slots`.
    #[inline(always)]
    pub fn occupant(&self, lane: usize, slots: u16) -> usize {
        usize::from(self.occupants[lane][slots.trailing_zeros() as usize % SLOTS])
    }

    /// What a queen on `square` leaves of each lane; `None` leaves everything.
    #[inline(always)]
    pub fn left_by(&self, square: Option<usize>) -> &[Group] {
        &self.leftovers[square.unwrap_or(self.squares.len()) * self.groups..][..self.groups]
    }
}

fn leftovers(cover: &Cover, open: &[u32], homes: &[[(u16, u16); 2]], groups: usize) -> Vec<Group> {
    let mut leftovers = vec![Group([u16::MAX; GROUP]); (open.len() + 1) * groups];
    let mut clear = |square: usize, (lane, slots): (u16, u16)| {
        let lane = usize::from(lane);
        leftovers[square * groups + lane / GROUP].0[lane % GROUP] &= !slots;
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
        homes[square].into_iter().for_each(|(lane, _)| clear(square, (lane, u16::MAX)));
    }
    leftovers
}
