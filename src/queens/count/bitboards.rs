//! Counting on boards of up to 32 columns, where a row is one machine word.
//!
//! The work is cut by *border*: where the queens of the top row, bottom row, left column and right
//! column stand. Turning or mirroring an empty board maps borders to borders, so only the least of
//! each orbit is counted, and multiplied by the orbit's size.
//!
//! Within a border, positions wait in one pile for each row and are expanded a batch at a time.
//! That loop fills vectors and has no branch to mispredict, which is what limits the usual
//! recursion.

use crate::queens::solver::board::{Board, Held};
use crate::queens::{Puzzle, Square};
use fearless_simd::{Level, dispatch, prelude::*};
use std::ops::Range;
use std::sync::Arc;

/// A position is dropped if one of this many rows after its next has no safe square. Storing a
/// position costs more than two such tests, and a third drops too few.
const LOOKAHEAD: usize = 2;
/// Smaller batches are slower, and larger ones gain next to nothing.
const BATCH: usize = 512;
/// The lanes of the widest vector on any CPU.
const LANES: usize = 16;
/// A pile grows only while it is below a batch, and by at most a batch. Stores are whole vectors.
const PILE: usize = 2 * BATCH + LANES;
/// A prime, whose multiples visit the borders in a scrambled order: progress is then even.
const SCRAMBLE: u64 = 2_654_435_761;

/// Four masks for each position of a pile: the columns attacked from above, straight, leftwards
/// and rightwards, and the columns still to try.
type Positions = [[u32; PILE]; 4];

#[derive(Clone, Debug)]
struct Pile {
    row: u32,
    /// The columns that are not blocked, nor attacked from the border or by the user's queens.
    open: u32,
    height: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Bitboards {
    board: Arc<Board>,
    given: Vec<Square>,
    symmetric: bool,
    share: Range<u64>,
    next_border: u64,
    /// How many borders the present one stands for.
    weight: u64,
    piles: Vec<Pile>,
    positions: Vec<Positions>,
    level: Level,
}

impl Bitboards {
    /// Whether this method suits `puzzle`: its fixed order of rows pays only while most squares are
    /// open.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let n = puzzle.n() as usize;
        n <= 32 && 3 * puzzle.queens().len() <= n && puzzle.blocked().len() < n
    }

    pub fn new(puzzle: &Puzzle, board: Arc<Board>, index: u64, parts: u64) -> Self {
        let borders = u64::from(board.n).pow(4);
        let share = borders * index / parts..borders * (index + 1) / parts;
        Self {
            given: [puzzle.queens(), &board.forced].concat(),
            symmetric: puzzle.is_empty(),
            next_border: share.start,
            share,
            weight: 0,
            piles: Vec::new(),
            positions: vec![[[0; PILE]; 4]; board.rows.len()],
            level: Level::new(),
            board,
        }
    }

    /// Returns the solutions found in one chunk of work, or `None` at the end.
    pub fn step(&mut self, work: &mut u64) -> Option<u64> {
        let full = self.piles.iter().rposition(|pile| pile.height >= BATCH);
        if let Some(depth) = full.or_else(|| self.piles.iter().position(|pile| pile.height > 0)) {
            *work += self.piles[depth].height.min(BATCH) as u64;
            return Some(dispatch!(self.level, simd => self.expand(simd, depth)) * self.weight);
        }
        (self.next_border < self.share.end).then(|| {
            *work += 8;
            self.next_border += 1;
            self.start(self.next_border - 1).unwrap_or(0)
        })
    }

    pub fn progress(&self) -> f64 {
        let done = (self.next_border - self.share.start).saturating_sub(1);
        done as f64 / (self.share.end - self.share.start).max(1) as f64
    }

    /// Lays out the piles for a border, unless it is impossible or another stands for it. Returns
    /// the solutions that need no further queen.
    fn start(&mut self, number: u64) -> Option<u64> {
        let n = self.board.n;
        let code = (number * SCRAMBLE % u64::from(n).pow(4)) as u32;
        let border = [code % n, code / n % n, code / (n * n) % n, code / (n * n * n)];
        self.piles.clear();
        self.weight = if self.symmetric { orbit_size(border, n - 1)? } else { 1 };
        let held = self.place_border(border)?;
        for row in (0..n).filter(|&row| !held.has(row as usize)) {
            let is_open = |&column: &u32| {
                let square = Square { row, column };
                held.attackers(square) == 0 && !self.board.is_blocked(square)
            };
            let open = (0..n).filter(is_open).map(|column| 1 << column).sum();
            self.piles.push(Pile { row, open, height: 0 });
        }
        match &mut self.piles[..] {
            [] => Some(self.weight),
            [last] => (last.open != 0).then_some(self.weight),
            [first, ..] => {
                first.height = usize::from(first.open != 0);
                for (masks, mask) in self.positions[0].iter_mut().zip([0, 0, 0, first.open]) {
                    masks[0] = mask;
                }
                None
            }
        }
    }

    fn place_border(&self, [top, bottom, left, right]: [u32; 4]) -> Option<Held> {
        let last = self.board.n - 1;
        let queens = [(0, top), (last, bottom), (left, 0), (right, last)]
            .map(|(row, column)| Square { row, column });
        let mut held = self.board.held.clone();
        for (place, &queen) in queens.iter().enumerate() {
            // A corner queen serves two sides, and the user may have placed it.
            if !queens[..place].contains(&queen) && !self.given.contains(&queen) {
                let attacked = held.has(queen.row as usize) || held.attackers(queen) > 0;
                if attacked || self.board.is_blocked(queen) {
                    return None;
                }
                held.toggle(queen);
            }
        }
        Some(held)
    }

    /// Tries one more column for each position of a batch, and returns the solutions among them.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, depth: usize) -> u64 {
        let is_last = depth + 2 == self.piles.len();
        let (upper, lower) = self.piles.split_at_mut(depth + 1);
        let (pile, [below, further @ ..]) = (&mut upper[depth], lower) else { return 0 };
        // Past the last row, the next one is tested again.
        let ahead: [(u32, u32); LOOKAHEAD] = std::array::from_fn(|index| {
            further.get(index).map_or((0, below.open), |it| (it.row - below.row, it.open))
        });
        let (upper, lower) = self.positions.split_at_mut(depth + 1);
        let parents = &mut upper[depth];
        let children = &mut lower[0];

        let rows_down = below.row - pile.row;
        let open = below.open;
        let batch = pile.height.saturating_sub(BATCH)..pile.height;
        let mut kept = batch.start;
        let mut stored = below.height;
        // The last vector may reach past the batch, and must find nothing to try there.
        parents[3][batch.end..][..LANES].fill(0);
        for place in batch.step_by(S::u32s::LEN) {
            let [straight, leftwards, rightwards, untried] = load(simd, parents, place);
            let rest = untried & (untried - 1);
            let queen = untried ^ rest;
            kept += store_live::<S>(parents, kept, [straight, leftwards, rightwards, rest]);

            let straight = straight | queen;
            let leftwards = (leftwards | queen) >> rows_down;
            let rightwards = (rightwards | queen) << rows_down;
            let safe = !(straight | leftwards | rightwards) & open;
            let mut is_dead = queen.simd_eq(0);
            for (rows_down, open) in ahead {
                let attacked = straight | (leftwards >> rows_down) | (rightwards << rows_down);
                is_dead |= (!attacked & open).simd_eq(0);
            }
            let untried = is_dead.select(S::u32s::splat(simd, 0), safe);
            stored += store_live::<S>(children, stored, [straight, leftwards, rightwards, untried]);
        }
        pile.height = kept;
        // The last row has one free column, so a position there is a solution.
        if is_last {
            return stored as u64;
        }
        below.height = stored;
        0
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, positions: &Positions, place: usize) -> [S::u32s; 4] {
    let mut masks = [S::u32s::splat(simd, 0); 4];
    for (mask, stored) in masks.iter_mut().zip(positions) {
        *mask = S::u32s::from_slice(simd, &stored[place..place + S::u32s::LEN]);
    }
    masks
}

/// Stores from `place` on the positions that have a column to try, and says how many they are.
#[inline(always)]
fn store_live<S: Simd>(positions: &mut Positions, place: usize, mut masks: [S::u32s; 4]) -> usize {
    let live = !masks[3].simd_eq(0);
    // With a store between them, each compression would look up its permutation again.
    for mask in &mut masks {
        *mask = mask.compress(live);
    }
    for (stored, mask) in positions.iter_mut().zip(masks) {
        mask.store_slice(&mut stored[place..place + S::u32s::LEN]);
    }
    live.to_bitmask().count_ones() as usize
}

/// How many borders the board's eight symmetries make of this one, if it is the least of them.
fn orbit_size([top, bottom, left, right]: [u32; 4], last: u32) -> Option<u64> {
    // Judged upside down, the border that is kept has a queen near a bottom corner. The others
    // then attack more of the upper rows, which are filled first, and the tree is smaller.
    let border = [bottom, top, last - left, last - right];
    let mirror = |[top, bottom, left, right]: [u32; 4]| [last - top, last - bottom, right, left];
    let transpose = |[top, bottom, left, right]: [u32; 4]| [left, right, top, bottom];
    let mut image = border;
    let mut unchanged = 0;
    for symmetry in 0..8 {
        image = if symmetry % 2 == 0 { mirror(image) } else { transpose(image) };
        if image < border {
            return None;
        }
        unchanged += u64::from(image == border);
    }
    Some(8 / unchanged)
}
