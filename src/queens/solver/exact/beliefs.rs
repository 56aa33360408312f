//! Estimates of the chance that a solution uses a square, by belief propagation. They only order
//! the search; no proof rests on them.
//!
//! Each line tells each of its squares how much room the line's other squares leave it, and the
//! product of a square's four messages gives its odds. While lines are long they tell all their
//! squares nearly the same, so one figure for each line will do, and checkpoints stay small.

use super::cover::Cover;

/// Once the average row is down to this many open squares, each square gets its own messages.
const SPARSE_ROW: usize = 32;
const MOST_MESSAGES: usize = 1 << 16;
/// Rounds before a guess, from scratch and from the beliefs of the last guess.
const COLD_ROUNDS: u32 = 10;
const WARM_ROUNDS: u32 = 2;
/// Diagonals and units take turns; each entry is a place in [`Cover::lines`].
const KINDS: [usize; 4] = [2, 1, 3, 0];

#[derive(Clone, Debug, Default)]
pub(super) struct Beliefs {
    /// What each line tells all its squares.
    broadcasts: Vec<f32>,
    /// Beside the list of open squares, what each is told by its lines; empty while lines are long.
    pub messages: Vec<[f32; 4]>,
    passes_left: u32,
}

impl Beliefs {
    /// Prepares to bring the beliefs up to date with the `open` squares.
    pub fn prepare(&mut self, cover: &Cover, open: &[u32], rows_left: usize) {
        let mut rounds = WARM_ROUNDS;
        if self.broadcasts.is_empty() {
            self.broadcasts = vec![1.0; cover.line_count];
            rounds = COLD_ROUNDS;
        }
        if self.messages.is_empty() && open.len() <= MOST_MESSAGES.min(SPARSE_ROW * rows_left) {
            self.messages = vec![[1.0; 4]; open.len()];
            rounds = COLD_ROUNDS;
        }
        self.passes_left = rounds * KINDS.len() as u32;
    }

    pub fn are_ready(&self) -> bool {
        self.passes_left == 0
    }

    /// Renews the messages from one kind of line.
    pub fn pass(&mut self, cover: &Cover, open: &[u32]) {
        self.passes_left -= 1;
        let kind = KINDS[self.passes_left as usize % KINDS.len()];
        let line_of = |square: u32| cover.squares[square as usize][kind] as usize;
        let claim = |told: &[f32; 4]| told[kind ^ 1] * told[kind ^ 2] * told[kind ^ 3];
        // A diagonal may stay empty, and that has a claim of 1.
        let empty = if kind < 2 { 0.0 } else { 1.0 };
        let mut totals = vec![empty; cover.line_count];
        if self.messages.is_empty() {
            for &square in open {
                let lines = &cover.squares[square as usize];
                let told = |other: usize| self.broadcasts[lines[kind ^ other] as usize];
                totals[line_of(square)] += told(1) * told(2) * told(3);
            }
            for (broadcast, total) in self.broadcasts.iter_mut().zip(totals) {
                *broadcast = if total > empty { room(total) } else { *broadcast };
            }
            return;
        }
        for (&square, told) in open.iter().zip(&self.messages) {
            totals[line_of(square)] += claim(told);
        }
        for (&square, told) in open.iter().zip(&mut self.messages) {
            let total = totals[line_of(square)];
            // The floor keeps rounding from passing for certainty.
            told[kind] = room(larger(total - claim(told), total * 1e-4));
        }
    }

    /// The chance of the square at `place` in the list of open squares, which lies on `lines`.
    #[inline]
    pub fn chance(&self, place: usize, lines: [usize; 4]) -> f32 {
        let told = self.messages.get(place).copied();
        let [a, b, c, d] = told.unwrap_or_else(|| lines.map(|line| self.broadcasts[line]));
        let odds = (a * b) * (c * d);
        odds / (1.0 + odds)
    }
}

/// The room that a line's other squares leave, bounded so that no product of four leaves the range of `f32`.
#[inline]
fn room(rivals: f32) -> f32 {
    larger(1.0 / larger(rivals, 1e-8), 1e-8)
}

/// `f32::max` without its care for NaN, which costs several instructions.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
