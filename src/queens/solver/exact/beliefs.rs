//! Estimates of the chance that a solution uses a square, by belief propagation. They only order
//! the search; no proof rests on them.
//!
//! Each line sends each of its squares a message: the inverse of the summed weights of the line's
//! other squares. A square's weight is the product of its messages from its other three lines, and
//! the product of all four is its odds. While lines are long they send all their squares nearly the
//! same, so one figure for each line will do, and checkpoints stay small.

use super::cover::Cover;

/// Once the average row is down to this many open squares, each square gets its own messages.
const SPARSE_ROW: usize = 32;
const MOST_MESSAGES: usize = 1 << 16;
/// Rounds before a guess, from scratch and from the beliefs of the last guess.
const COLD_ROUNDS: u32 = 10;
const WARM_ROUNDS: u32 = 2;
/// Diagonals and units alternate; each entry is a place in [`Cover::lines`].
const KINDS: [usize; 4] = [2, 1, 3, 0];
/// The least share of a line's weight that a square's rivals have, so that a difference lost to
/// rounding is not taken for certainty.
const LEAST_SHARE: f32 = 1e-4;
/// Messages stay between this and its inverse, so that no product of four leaves the range of
/// `f32`.
const LEAST_MESSAGE: f32 = 1e-8;

#[derive(Clone, Debug, Default)]
pub(super) struct Beliefs {
    /// The one message of each line to all its squares.
    broadcasts: Vec<f32>,
    /// The four messages to each open square, in the order of their list; empty while lines are
    /// long.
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
        let weight =
            |incoming: &[f32; 4]| incoming[kind ^ 1] * incoming[kind ^ 2] * incoming[kind ^ 3];
        // A diagonal may stay empty, and that has a weight of 1.
        let empty = if kind < 2 { 0.0 } else { 1.0 };
        let mut totals = vec![empty; cover.line_count];
        if self.messages.is_empty() {
            for &square in open {
                let lines = &cover.squares[square as usize];
                let incoming = |other: usize| self.broadcasts[lines[kind ^ other] as usize];
                totals[line_of(square)] += incoming(1) * incoming(2) * incoming(3);
            }
            for (broadcast, total) in self.broadcasts.iter_mut().zip(totals) {
                *broadcast = if total > empty { message(total) } else { *broadcast };
            }
            return;
        }
        for (&square, incoming) in open.iter().zip(&self.messages) {
            totals[line_of(square)] += weight(incoming);
        }
        for (&square, incoming) in open.iter().zip(&mut self.messages) {
            let total = totals[line_of(square)];
            incoming[kind] = message(larger(total - weight(incoming), total * LEAST_SHARE));
        }
    }

    /// The chance of the square at `place` in the list of open squares, which lies on `lines`.
    #[inline]
    pub fn chance(&self, place: usize, lines: [usize; 4]) -> f32 {
        let incoming = self.messages.get(place).copied();
        let [a, b, c, d] = incoming.unwrap_or_else(|| lines.map(|line| self.broadcasts[line]));
        let odds = (a * b) * (c * d);
        odds / (1.0 + odds)
    }
}

/// The message to a square whose line's other squares weigh `rivals` together.
#[inline]
fn message(rivals: f32) -> f32 {
    larger(1.0 / larger(rivals, LEAST_MESSAGE), LEAST_MESSAGE)
}

/// `f32::max` without its care for NaN, which costs several instructions.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
