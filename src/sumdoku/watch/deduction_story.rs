//! What a learner is told about deduction.

use super::{AXIS, FILLED, FIRST_SOLUTION, WORK_UNIT, filled, guess_label};
use crate::search::{Axis, Narrated, StepKind};
use crate::sumdoku::SHAPE;
use crate::sumdoku::logic::{Effect, Pattern};
use crate::sumdoku::solver::deduction::{Deducer, Event};

const CODE: &[&str] = &[
    "list each empty cell's candidates, then repeat:",
    "  if a cell has one candidate left: write it",
    "  if a digit has one place left: write it",
    "  strike what a sign forbids beside a digit",
    "  strike 9 beside <, 5 beside =, 1 beside >",
    "  strike what no candidate next door can pair with",
    "  if nothing follows: guess in the first empty cell",
    "  if a cell or a digit has nothing left: dead end",
    "    undo the last guess, and strike its digit",
    "    if there is no guess to undo: no solution",
    "until every cell is filled: solved",
];

impl Narrated for Deducer {
    fn describe(&self, event: Option<&Event>) -> String {
        let Some(&step) = event else {
            return "The small digits are each cell's candidates: those that its row, column and \
                    box still allow. The signs will rule out more."
                .into();
        };
        match step {
            Event::Deduced(deduction) if deduction.effect == Effect::DeadEnd => {
                format!("Dead end. {}", deduction.sentence(self.board()))
            }
            Event::Deduced(deduction) => deduction.sentence(self.board()),
            Event::Guessed { cell, digit } => format!(
                "Nothing more follows, so the solver guesses: the first empty cell, {}, takes its \
                 smallest candidate, {digit}.",
                SHAPE.cell_name(cell)
            ),
            Event::Retracted { cell, digit } => format!(
                "The guess failed, so {} is not {digit}. All that followed from it is undone.",
                SHAPE.cell_name(cell)
            ),
            Event::Solved => match self.guess_count {
                0 => "Solved by deduction alone, so this is the only solution.".into(),
                count => format!(
                    "Solved with {count} {}. {FIRST_SOLUTION}",
                    if count == 1 { "guess" } else { "guesses" }
                ),
            },
            Event::Unsolvable => "That dead end rests on no guess, so there is no solution.".into(),
        }
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        CODE
    }

    fn line(&self, event: Option<&Event>) -> usize {
        match event {
            None => 0,
            Some(Event::Deduced(deduction)) => match deduction.pattern {
                _ if deduction.effect == Effect::DeadEnd => 7,
                Pattern::LastDigit { .. } => 1,
                Pattern::LastPlace { .. } => 2,
                Pattern::Sum { cell, .. } if self.board().digits()[cell] != 0 => 3,
                Pattern::BarredDigit { .. } => 4,
                _ => 5,
            },
            Some(Event::Guessed { .. }) => 6,
            Some(Event::Retracted { .. }) => 8,
            Some(Event::Unsolvable) => 9,
            Some(Event::Solved) => 10,
        }
    }

    fn kind(&self, step: &Event) -> StepKind {
        match step {
            Event::Deduced(deduction) => match deduction.effect {
                Effect::DeadEnd => StepKind::DeadEnd,
                Effect::Place { .. } => StepKind::Improvement,
                Effect::Remove { .. } => StepKind::Plain,
            },
            Event::Guessed { .. } => StepKind::Guess,
            Event::Retracted { .. } => StepKind::Backtrack,
            Event::Solved => StepKind::Solution,
            Event::Unsolvable => StepKind::Plain,
        }
    }

    fn placements(&self, event: Option<&Event>) -> u64 {
        match event {
            Some(Event::Deduced(deduction)) => {
                matches!(deduction.effect, Effect::Place { .. }).into()
            }
            Some(Event::Guessed { .. }) => 1,
            _ => 0,
        }
    }

    fn branches(&self) -> bool {
        true
    }

    fn guess_label(&self, step: &Event) -> String {
        match *step {
            Event::Guessed { cell, digit } => guess_label(cell, digit),
            _ => String::new(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        let board = self.board();
        let candidates: usize = board.open().iter().map(|cell| board.candidates(cell).len()).sum();
        vec![(FILLED, filled(board.digits())), ("Candidates left", candidates as f64)]
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![
            (FILLED, filled(self.board().digits())),
            ("Cells guessed", self.guessed().len() as f64),
        ]
    }

    fn axis(&self) -> Axis {
        AXIS
    }

    fn work_unit(&self) -> &'static str {
        WORK_UNIT
    }
}
