//! The search once every unit has few open squares. The whole position fits in a few vectors, and
//! one pass over them places a queen and finds the next forced move or dead end.

use super::table::{GROUP, Group, Table};
use crate::queens::{Ending, Event, Square};
use fearless_simd::{Level, dispatch, prelude::*, u16x16};
use std::sync::Arc;

pub(super) const MOST_ROWS: usize = 80;
const MOST_GROUPS: usize = (2 * MOST_ROWS).div_ceil(GROUP);
/// With no more rows left than this, weighing guesses costs more than it saves.
const UNWEIGHED_ROWS: usize = 12;
/// The harm of taking a square from a unit with k open ones, by k: about 144 / k².
const HARM_BY_SIZE: [(u16, u16); 4] = [(2, 36), (3, 16), (4, 9), (5, 6)];
const HARM_TO_WIDE_UNIT: u16 = 3;

/// The label of a unit that has its queen, and the key of a unit that needs no attention.
const IDLE: u16 = u16::MAX;
/// Added to a unit's number in its key when it has one square left, so that dead ends sort first.
const SINGLE: u16 = 1 << 8;

#[derive(Clone, Copy, Debug)]
struct Units {
    open: Group,
    /// Each unit's number, or [`IDLE`].
    labels: Group,
}

#[derive(Clone, Debug)]
pub(super) struct Endgame {
    table: Arc<Table>,
    level: Level,
    /// The position to return to after each guess, and last the present one.
    positions: Vec<Units>,
    queens: Vec<u16>,
    /// Where the guesses are in `queens`.
    guesses: Vec<usize>,
    /// The least key of any unit.
    urgent: u16,
}

impl Endgame {
    /// Every unit must have at least two open squares.
    pub fn new(table: Table) -> Self {
        let blank = Units { open: Group([0; GROUP]), labels: Group([IDLE; GROUP]) };
        let mut positions = vec![blank; table.groups];
        for (unit, &open) in table.open.iter().enumerate() {
            positions[unit / GROUP].open.0[unit % GROUP] = open;
            positions[unit / GROUP].labels.0[unit % GROUP] = unit as u16;
        }
        let table = Arc::new(table);
        let level = Level::new();
        Self { table, level, positions, queens: Vec::new(), guesses: Vec::new(), urgent: IDLE }
    }

    #[inline]
    pub fn step(&mut self, work: &mut u64) -> Event {
        dispatch!(self.level, simd => self.step_with(simd, work))
    }

    #[inline(always)]
    fn step_with<S: Simd>(&mut self, simd: S, work: &mut u64) -> Event {
        *work += 2 * self.table.groups as u64;
        let unit = usize::from(self.urgent % SINGLE);
        let (square, event) = if self.urgent < SINGLE {
            return Event::DeadEnd(self.table.units[unit]);
        } else if self.urgent != IDLE {
            let square = self.table.occupant(unit, self.slots(unit));
            (square, Event::Forced { to: self.table.squares[square], unit: self.table.units[unit] })
        } else if self.rows_left() == 0 {
            return Event::Ended(Ending::Solved);
        } else {
            let (square, unit) = self.choose(simd, work);
            self.save_without(square);
            let to = self.table.squares[square];
            let choices = self.slots(unit).count_ones();
            (square, Event::Guessed { to, unit: self.table.units[unit], choices })
        };
        self.queens.push(square as u16);
        self.apply(simd, Some(square));
        event
    }

    /// Takes back the last guess, if there is one, and returns its square.
    #[inline]
    pub fn refute(&mut self) -> Option<Square> {
        let place = self.guesses.pop()?;
        let guess = self.table.squares[usize::from(self.queens[place])];
        self.queens.truncate(place);
        self.positions.truncate(self.present());
        dispatch!(self.level, simd => self.apply(simd, None));
        Some(guess)
    }

    #[inline(always)]
    fn save_without(&mut self, square: usize) {
        let saved = self.present();
        self.positions.extend_from_within(saved..);
        for (unit, slot) in self.table.homes[square] {
            let unit = usize::from(unit);
            self.positions[saved + unit / GROUP].open.0[unit % GROUP] &= !slot;
        }
        self.guesses.push(self.queens.len());
    }

    /// Places a queen on `square`, if any, and finds the most urgent unit.
    #[inline(always)]
    fn apply<S: Simd>(&mut self, simd: S, square: Option<usize>) {
        let present = self.present();
        let zero = u16x16::splat(simd, 0);
        let idle = u16x16::splat(simd, IDLE);
        let mut urgent = idle;
        for (units, left) in self.positions[present..].iter_mut().zip(self.table.left_by(square)) {
            let left = load(simd, left);
            let open = load(simd, &units.open) & left;
            let labels = load(simd, &units.labels) | left.simd_eq(zero).select(idle, zero);
            open.store_array(&mut units.open.0);
            labels.store_array(&mut units.labels.0);
            let keys = labels | open.simd_eq(zero).select(zero, u16x16::splat(simd, SINGLE));
            urgent = urgent.min(keys | (open & (open - 1)).simd_eq(zero).select(zero, idle));
        }
        self.urgent = urgent.reduce_min();
    }

    /// Of the narrowest units, takes the one whose squares all do the most harm to other narrow
    /// units, since each branch then fails soonest; and of its squares the most harmless, which is
    /// the likeliest to succeed. Returns the square and the unit.
    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, work: &mut u64) -> (usize, usize) {
        let position = &self.positions[self.present()..];
        let zero = u16x16::splat(simd, 0);
        let idle = u16x16::splat(simd, IDLE);
        let mut counts = [zero; MOST_GROUPS];
        let mut weights = [zero; MOST_GROUPS];
        let mut narrowest = idle;
        for (group, units) in position.iter().enumerate() {
            let count = load(simd, &units.open).count_ones();
            counts[group] = count.simd_eq(zero).select(idle, count);
            narrowest = narrowest.min(counts[group] << 8 | load(simd, &units.labels));
            weights[group] = u16x16::splat(simd, HARM_TO_WIDE_UNIT);
            for (size, weight) in HARM_BY_SIZE {
                let weight = u16x16::splat(simd, weight);
                weights[group] = count.simd_eq(size).select(weight, weights[group]);
            }
        }
        let [fewest, unit] = narrowest.reduce_min().to_be_bytes();
        let unit = usize::from(unit);
        let mut best = (f32::INFINITY, self.table.occupant(unit, self.slots(unit)), unit);
        if self.rows_left() <= UNWEIGHED_ROWS {
            return (best.1, unit);
        }
        for (group, count) in counts[..position.len()].iter().enumerate() {
            let mut candidates = count.simd_eq(u16::from(fewest)).to_bitmask();
            while candidates != 0 {
                let unit = group * GROUP + candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                let mut effort = 0.0;
                let mut least_harmful = u32::MAX;
                let mut slots = self.slots(unit);
                while slots != 0 {
                    let square = self.table.occupant(unit, slots);
                    slots &= slots - 1;
                    let mut harm = zero;
                    let left = self.table.left_by(Some(square));
                    for ((units, left), &weight) in position.iter().zip(left).zip(&weights) {
                        let lost = load(simd, &units.open) & !load(simd, left);
                        harm += lost.simd_eq(zero).select(zero, weight);
                    }
                    let harm = harm.reduce_sum();
                    effort += 1.0 / (f32::from(harm) * f32::from(harm));
                    least_harmful = least_harmful.min(u32::from(harm) << 16 | square as u32);
                    *work += position.len() as u64 / 2;
                }
                if effort < best.0 {
                    best = (effort, usize::from(least_harmful as u16), unit);
                }
            }
        }
        (best.1, best.2)
    }

    #[inline(always)]
    fn present(&self) -> usize {
        self.positions.len() - self.table.groups
    }

    #[inline(always)]
    fn slots(&self, unit: usize) -> u16 {
        self.positions[self.present() + unit / GROUP].open.0[unit % GROUP]
    }

    #[inline(always)]
    pub fn rows_left(&self) -> usize {
        self.table.units.len() / 2 - self.queens.len()
    }

    /// The squares that were open when the endgame began, and no longer are.
    pub fn closed(&self) -> impl Iterator<Item = Square> {
        let squares = self.table.squares.iter().zip(&self.table.homes);
        squares
            .filter(|(_, [(row, slot), _])| self.slots(usize::from(*row)) & slot == 0)
            .map(|(&square, _)| square)
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|&square| self.table.squares[usize::from(square)])
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, group: &Group) -> u16x16<S> {
    u16x16::load_array_ref(simd, &group.0)
}
