//! The exact search: always fill the row or column that has the fewest open squares.

use super::Square;
use super::board::{Board, Held};
use super::event::Event;
use super::outcome::{Ending, Lane, Proof, Setback};
use std::sync::Arc;

const MOST_FREE_ROWS: usize = 512;

#[derive(Clone, Debug)]
pub(super) struct Exact {
    board: Arc<Board>,
    held: Held,
    /// Each square, whether it holds a queen or is ruled out, and whether that was a guess.
    trail: Vec<(Square, bool, bool)>,
    stuck: bool,
    pub retreats: u64,
}

impl Exact {
    pub fn new(board: Arc<Board>) -> Self {
        Self { held: board.held.clone(), board, trail: Vec::new(), stuck: false, retreats: 0 }
    }

    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        if self.board.rows.len() > MOST_FREE_ROWS {
            return Some(Event::Ended(Ending::GaveUp(Setback::TooLarge)));
        }
        if std::mem::take(&mut self.stuck) {
            return Some(self.retreat());
        }
        let n = self.board.n;
        let free = |lanes: &[u32], base: u32| -> Vec<u32> {
            lanes.iter().copied().filter(|lane| !self.held.has((base + lane) as usize)).collect()
        };
        let (rows, columns) = (free(&self.board.rows, 0), free(&self.board.columns, n));
        let lanes = rows.iter().map(|&row| Lane::Row(row));
        let lanes = lanes.chain(columns.iter().map(|&column| Lane::Column(column)));
        let mut open: Vec<_> = lanes.map(|lane| (lane, 0, Square { row: 0, column: 0 })).collect();
        for (i, &row) in rows.iter().enumerate() {
            for (j, &column) in columns.iter().enumerate() {
                let square = Square { row, column };
                if self.held.attackers(square) == 0
                    && !self.board.is_blocked(square)
                    && !self.trail.iter().any(|entry| entry.0 == square)
                {
                    for lane in [i, rows.len() + j] {
                        open[lane] = (open[lane].0, open[lane].1 + 1, square);
                    }
                }
            }
        }
        *work += (rows.len() * rows.len()) as u64;
        let Some(&(lane, choices, to)) = open.iter().min_by_key(|entry| entry.1) else {
            return Some(Event::Ended(Ending::Solved));
        };
        if choices == 0 {
            self.stuck = true;
            return Some(Event::DeadEnd(lane));
        }
        self.held.toggle(to);
        self.trail.push((to, true, choices > 1));
        Some(if choices > 1 {
            Event::Guessed { to, lane, choices }
        } else {
            Event::Forced { to, lane }
        })
    }

    fn retreat(&mut self) -> Event {
        let mut lifted = 0;
        while let Some((square, queen, guessed)) = self.trail.pop() {
            if queen {
                self.held.toggle(square);
            }
            if guessed {
                self.trail.push((square, false, false));
                self.retreats += 1;
                return Event::Refuted { guess: square, lifted };
            }
            lifted += u32::from(queen);
        }
        Event::Ended(Ending::NoSolution(Proof::Exhausted))
    }

    pub fn queen_count(&self) -> usize {
        self.trail.iter().filter(|entry| entry.1).count()
    }

    pub fn for_each_queen(&self, visit: &mut dyn FnMut(Square)) {
        self.trail.iter().filter(|entry| entry.1).for_each(|entry| visit(entry.0));
    }
}
