//! The solver to watch: it deduces while it can, and guesses only when it must.
//!
//! A guess is the smallest candidate of the first open cell, so the first solution is the smallest.

use crate::search::{Observer, Search};
use crate::sumdoku::logic::{Board, Cells, Deduction, Digits, Effect, Reasoner, Technique};
use crate::sumdoku::{Grid, Puzzle};

/// Most puzzles need no more than sums and singles, which are cheap to replay and easy to follow.
const HARDEST: Technique = Technique::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Deduced(Deduction),
    Guessed {
        cell: usize,
        digit: u8,
    },
    /// The latest guess led to a dead end, and is struck out.
    Retracted {
        cell: usize,
        digit: u8,
    },
    Solved,
    Unsolvable,
}

#[derive(Clone, Debug)]
struct Guess {
    before: Board,
    cell: usize,
    digit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Deducing,
    DeadEnd,
    Solved,
    Unsolvable,
}

#[derive(Clone, Debug)]
pub struct Deducer {
    reasoner: Reasoner,
    guesses: Vec<Guess>,
    phase: Phase,
    /// The cells examined by guessing and by earlier reasoners.
    earlier_work: u64,
    pub guess_count: u64,
    pub dead_ends: u64,
}

impl Deducer {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            reasoner: Reasoner::new(Board::new(puzzle), HARDEST),
            guesses: Vec::new(),
            phase: Phase::Deducing,
            earlier_work: 0,
            guess_count: 0,
            dead_ends: 0,
        }
    }

    pub fn board(&self) -> &Board {
        self.reasoner.board()
    }

    /// The cells whose digits are guesses.
    pub fn guessed(&self) -> Cells {
        self.guesses.iter().map(|guess| guess.cell).collect()
    }

    pub fn solution(&self) -> Option<Grid> {
        (self.phase == Phase::Solved).then(|| *self.board().digits())
    }

    fn step(&mut self) -> Event {
        if self.phase == Phase::DeadEnd {
            return self.retract();
        }
        if let Some(deduction) = self.reasoner.step() {
            if deduction.effect == Effect::DeadEnd {
                self.phase = Phase::DeadEnd;
                self.dead_ends += 1;
            }
            return Event::Deduced(deduction);
        }
        let board = self.reasoner.board();
        let first = board.open().lowest();
        let Some((cell, digit)) = first.and_then(|c| Some((c, board.candidates(c).lowest()?)))
        else {
            self.phase = Phase::Solved;
            return Event::Solved;
        };
        self.guesses.push(Guess { before: board.clone(), cell, digit });
        self.guess_count += 1;
        self.earlier_work += 1;
        self.reasoner.apply(Effect::Place { cell, digit });
        Event::Guessed { cell, digit }
    }

    fn retract(&mut self) -> Event {
        let Some(Guess { before, cell, digit }) = self.guesses.pop() else {
            self.phase = Phase::Unsolvable;
            return Event::Unsolvable;
        };
        self.phase = Phase::Deducing;
        self.earlier_work = self.work() + 1;
        self.reasoner = Reasoner::stalled(before, HARDEST);
        self.reasoner
            .apply(Effect::Remove { cells: Cells::only(cell), digits: Digits::only(digit) });
        Event::Retracted { cell, digit }
    }
}

impl Search for Deducer {
    type Event = Event;

    fn advance<O: Observer<Event>>(&mut self, budget: u64, observer: &mut O) {
        let limit = self.work().saturating_add(budget);
        while !self.is_finished() && self.work() < limit {
            let step = self.step();
            if observer.wants_pause_after(|| step) {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Unsolvable)
    }

    fn work(&self) -> u64 {
        self.earlier_work + self.reasoner.cells_examined
    }
}
