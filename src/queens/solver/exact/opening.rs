//! The position while many rows are left: a list of the open squares, and the choice of a guess.

use super::beliefs::Beliefs;
use super::cover::Cover;
use crate::rng::Rng;

/// Scores are raised at random by up to this share, so that restarts make different guesses.
const NOISE: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
enum TrailEntry {
    Queen(u32),
    RuledOut(u32),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Opening {
    /// The open squares, ascending.
    pub open: Vec<u32>,
    pub beliefs: Beliefs,
    /// Whether each line holds a queen.
    pub held: Vec<bool>,
    /// Each unit's open squares, as of the last [`Opening::survey`].
    pub counts: Vec<u32>,
    trail: Vec<TrailEntry>,
    /// Where the guesses are in `trail`.
    guesses: Vec<usize>,
    pub rows_left: usize,
}

impl Opening {
    pub fn new(cover: &Cover) -> Self {
        Self {
            open: (0..cover.squares.len() as u32).collect(),
            held: vec![false; cover.line_count],
            counts: vec![0; cover.unit_count()],
            rows_left: cover.row_count(),
            ..Self::default()
        }
    }

    /// Counts each unit's open squares, and returns the unfilled unit with the fewest.
    pub fn survey(&mut self, cover: &Cover) -> Option<usize> {
        self.counts.fill(0);
        for [row, column, ..] in self.open.iter().map(|&square| cover.lines(square)) {
            self.counts[row] += 1;
            self.counts[column] += 1;
        }
        (0..self.counts.len())
            .filter(|&unit| !self.held[unit])
            .min_by_key(|&unit| self.counts[unit])
    }

    pub fn squares_in(&self, cover: &Cover, unit: usize) -> impl Iterator<Item = u32> {
        self.open.iter().copied().filter(move |&square| cover.lines(square)[..2].contains(&unit))
    }

    pub fn place(&mut self, cover: &Cover, square: u32, guessed: bool) {
        if guessed {
            self.guesses.push(self.trail.len());
        }
        self.trail.push(TrailEntry::Queen(square));
        self.rows_left -= 1;
        for line in cover.lines(square) {
            self.held[line] = true;
        }
        let mut kept = 0;
        for place in 0..self.open.len() {
            let other = self.open[place];
            self.open[kept] = other;
            if !self.beliefs.messages.is_empty() {
                self.beliefs.messages[kept] = self.beliefs.messages[place];
            }
            kept += usize::from(is_free(&self.held, cover.lines(other)));
        }
        self.open.truncate(kept);
        self.beliefs.messages.truncate(kept);
    }

    /// Takes back the last guess and rules its square out. Returns that square.
    pub fn refute(&mut self, cover: &Cover) -> Option<u32> {
        let place = self.guesses.pop()?;
        let (TrailEntry::Queen(guess) | TrailEntry::RuledOut(guess)) = self.trail[place];
        self.trail.truncate(place);
        self.trail.push(TrailEntry::RuledOut(guess));
        self.replay(cover);
        Some(guess)
    }

    /// Takes back all guesses. What was proved without one stays.
    pub fn restart(&mut self, cover: &Cover) {
        self.trail.truncate(self.guesses.first().copied().unwrap_or(usize::MAX));
        self.guesses.clear();
        self.replay(cover);
    }

    /// Rebuilding from the trail costs one pass, and keeps checkpoints small.
    fn replay(&mut self, cover: &Cover) {
        let mut allowed = vec![true; cover.squares.len()];
        self.held.fill(false);
        for &entry in &self.trail {
            match entry {
                TrailEntry::Queen(square) => {
                    cover.lines(square).iter().for_each(|&line| self.held[line] = true)
                }
                TrailEntry::RuledOut(square) => allowed[square as usize] = false,
            }
        }
        self.open.clear();
        self.open.extend(
            (0..allowed.len() as u32).filter(|&square| {
                allowed[square as usize] & is_free(&self.held, cover.lines(square))
            }),
        );
        self.beliefs.messages.clear();
        self.rows_left = cover.row_count() - self.queens().count();
    }

    pub fn queens(&self) -> impl Iterator<Item = u32> {
        self.trail.iter().filter_map(|entry| match *entry {
            TrailEntry::Queen(square) => Some(square),
            TrailEntry::RuledOut(_) => None,
        })
    }

    pub fn ruled_out(&self) -> impl Iterator<Item = u32> {
        self.trail.iter().filter_map(|entry| match *entry {
            TrailEntry::RuledOut(square) => Some(square),
            TrailEntry::Queen(_) => None,
        })
    }

    pub fn is_untouched(&self) -> bool {
        self.trail.is_empty()
    }

    pub fn has_guessed(&self) -> bool {
        !self.guesses.is_empty()
    }

    /// The square to guess, likely and in a narrow unit, and that unit.
    pub fn choose(&self, cover: &Cover, rng: &mut Rng) -> (u32, usize) {
        let mut best = (-1.0, 0, 0);
        for (place, &square) in self.open.iter().enumerate() {
            let lines @ [row, column, ..] = cover.lines(square);
            let unit = if self.counts[row] <= self.counts[column] { row } else { column };
            let score = self.beliefs.chance(place, lines) / self.counts[unit] as f32;
            if score * (1.0 + NOISE) > best.0 {
                let score = score * (1.0 + NOISE * rng.unit() as f32);
                best = if score > best.0 { (score, square, unit) } else { best };
            }
        }
        (best.1, best.2)
    }
}

#[inline]
fn is_free(held: &[bool], [row, column, rising, falling]: [usize; 4]) -> bool {
    !(held[row] | held[column] | held[rising] | held[falling])
}
