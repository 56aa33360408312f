//! The solver to watch: it deduces while it can, and guesses only when it must.
//!
//! A guess is the smallest candidate of the first open cell, so the first solution is the smallest.

use crate::search::{Narrated, Observer, Search};
use crate::sumdoku::logic::{Board, Cells, Deduction, Digits, Effect, Reasoner, Technique};
use crate::sumdoku::{Grid, Puzzle, SHAPE};

/// Most puzzles need no more than sums and singles, which are cheap to replay and easy to follow.
const HARDEST: Technique = Technique::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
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
    steps: u64,
    guess_count: u64,
    dead_ends: u64,
}

impl Deducer {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            reasoner: Reasoner::new(Board::new(puzzle), HARDEST),
            guesses: Vec::new(),
            phase: Phase::Deducing,
            steps: 0,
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

    fn step(&mut self) -> Step {
        if self.phase == Phase::DeadEnd {
            return self.retract();
        }
        if let Some(deduction) = self.reasoner.step() {
            if deduction.effect == Effect::DeadEnd {
                self.phase = Phase::DeadEnd;
                self.dead_ends += 1;
            }
            return Step::Deduced(deduction);
        }
        let board = self.reasoner.board();
        let first = board.open().lowest();
        let Some((cell, digit)) = first.and_then(|c| Some((c, board.candidates(c).lowest()?)))
        else {
            self.phase = Phase::Solved;
            return Step::Solved;
        };
        self.guesses.push(Guess { before: board.clone(), cell, digit });
        self.guess_count += 1;
        self.reasoner.apply(Effect::Place { cell, digit });
        Step::Guessed { cell, digit }
    }

    fn retract(&mut self) -> Step {
        let Some(Guess { before, cell, digit }) = self.guesses.pop() else {
            self.phase = Phase::Unsolvable;
            return Step::Unsolvable;
        };
        self.phase = Phase::Deducing;
        self.reasoner = Reasoner::stalled(before, HARDEST);
        self.reasoner
            .apply(Effect::Remove { cells: Cells::only(cell), digits: Digits::only(digit) });
        Step::Retracted { cell, digit }
    }

    fn candidates_left(&self) -> f64 {
        let board = self.board();
        board.open().iter().map(|cell| board.candidates(cell).len()).sum::<usize>() as f64
    }
}

impl Search for Deducer {
    type Event = Step;

    fn advance<O: Observer<Step>>(&mut self, budget: u64, observer: &mut O) {
        let limit = self.steps.saturating_add(budget);
        while !self.is_finished() && self.steps < limit {
            self.steps += 1;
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
        self.steps
    }
}

impl Narrated for Deducer {
    fn describe(&self, event: Option<&Step>) -> String {
        let Some(&step) = event else {
            return "Every empty cell starts with all the digits that its row, column and box \
                    allow. The glyphs will rule them out."
                .into();
        };
        match step {
            Step::Deduced(deduction) if deduction.effect == Effect::DeadEnd => {
                format!("Dead end. {}", deduction.sentence(self.board()))
            }
            Step::Deduced(deduction) => deduction.sentence(self.board()),
            Step::Guessed { cell, digit } => format!(
                "Nothing more follows, so guess: the first open cell, {}, takes its smallest \
                 candidate, {digit}.",
                SHAPE.cell_name(cell)
            ),
            Step::Retracted { cell, digit } => format!(
                "Backtrack: the guess failed, so all that followed from it is undone, and {} is \
                 not {digit}.",
                SHAPE.cell_name(cell)
            ),
            Step::Solved => match self.guess_count {
                0 => "Solved by deduction alone, so this is the only solution.".into(),
                1 => "Solved with one guess. This is the smallest solution.".into(),
                count => format!("Solved with {count} guesses. This is the smallest solution."),
            },
            Step::Unsolvable => "That dead end rests on no guess, so there is no solution.".into(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![
            ("Candidates left", self.candidates_left()),
            ("Guesses", self.guess_count as f64),
            ("Dead ends", self.dead_ends as f64),
        ]
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![
            ("Search depth", self.guesses.len() as f64),
            // In ninths, so that it shares an axis with the depth without flattening it.
            ("Digits placed ÷ 9", (Cells::ALL - self.board().open()).len() as f64 / 9.0),
        ]
    }

    fn work_unit(&self) -> &'static str {
        "deductions and guesses"
    }
}
