//! Each step in words.

use crate::queens::solver::answer::Named;
use crate::queens::solver::formula;
use crate::queens::{Ending, Event, Solver, Square, Strategy};

/// How a queen of the formula stands to the one above her.
enum Stair {
    FirstStarts,
    SecondStarts,
    KnightsMove,
    OutOfStep,
}

impl Stair {
    fn of(queen: Square, n: u32) -> Self {
        match queen.row.checked_sub(1).map(|row| formula::column(n, row)) {
            _ if queen.row == n / 2 => Self::SecondStarts,
            None => Self::FirstStarts,
            Some(above) if above + 2 == queen.column => Self::KnightsMove,
            Some(_) => Self::OutOfStep,
        }
    }

    fn reason(self) -> &'static str {
        match self {
            Self::FirstStarts => "a staircase on the even columns starts here",
            Self::SecondStarts => "a staircase on the odd columns starts here",
            Self::KnightsMove => {
                "a knight's move from the queen above, so neither attacks the other"
            }
            Self::OutOfStep => {
                "at this size the staircases would share a diagonal, so she steps aside"
            }
        }
    }
}

pub(super) fn introduction(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Auto => {
            "Repair goes first, because it finishes most boards at once. If it stalls, the exact \
             search takes over."
        }
        Strategy::Formula => {
            "The formula needs no search: it lays the queens in two staircases of knight's moves."
        }
        Strategy::Repair => {
            "Min-conflicts puts a queen in every row, even if some attack each other, and then \
             repairs the board by moving those until none do."
        }
        Strategy::Backtracking => {
            "Backtracking puts a queen on the first safe square of each row, and goes back when a \
             row has none."
        }
        Strategy::Exact => {
            "Every row and column needs a queen. The exact search works on one with few open \
             squares, so mistakes show early."
        }
    }
}

/// Repair counts only the attacked queens that were not waiting already, so this gives no number.
const DISPLACED: &str = "Any queen that she attacks there must move in turn";

impl Solver {
    /// Whether backtracking has had a queen further left in this row.
    pub(super) fn is_retry(&self, queen: Square) -> bool {
        self.tried().iter().any(|tried| tried.row == queen.row)
    }

    pub(super) fn sentence(&self, event: Event) -> String {
        match event {
            Event::Computed(to) => {
                format!(
                    "A queen goes to {}: {}.",
                    Named(to),
                    Stair::of(to, self.puzzle.n()).reason()
                )
            }
            Event::Tried(to) if self.is_retry(to) => {
                format!("The queen tries {}, the next safe square of her row.", Named(to))
            }
            Event::Tried(to) => {
                format!("A queen goes to {}, the first safe square of that row.", Named(to))
            }
            Event::Stuck { row, has_tried: false } => format!(
                "Dead end: every square of row {} is attacked{}.",
                row + 1,
                if self.puzzle.blocked().is_empty() { "" } else { " or blocked" }
            ),
            Event::Stuck { row, .. } => format!(
                "Every safe square of row {} has been tried and failed, so the mistake lies higher up.",
                row + 1
            ),
            Event::Retreated(from) => {
                format!("The queen in {} leads nowhere, so she is taken back.", Named(from))
            }
            Event::Scattered { to, safe: true } => {
                format!("A queen goes to {}, a safe square picked at random.", Named(to))
            }
            Event::Scattered { to, safe: false } => format!(
                "No safe square turns up, so a queen goes to {} anyway. {DISPLACED}.",
                Named(to)
            ),
            Event::Moved { from, to, attacked: 0 } if from == to => {
                format!("The queen in {} can stay, because her attacker has left.", Named(to))
            }
            Event::Moved { from, to, attacked: 0 } => format!(
                "The queen in {} was in conflict. She moves to column {}, and no queen has to \
                 make way for her.",
                Named(from),
                to.column + 1
            ),
            Event::Moved { from, to, .. } | Event::Drawn { from, to, .. } if from == to => {
                format!("The queen in {} is in conflict, but stays. {DISPLACED}.", Named(to))
            }
            Event::Moved { from, to, .. } => format!(
                "The queen in {} finds no safe square and takes column {}. {DISPLACED}.",
                Named(from),
                to.column + 1
            ),
            Event::Drawn { from, to, attacked } => format!(
                "Column {} {}, so the queen in {} moves there. {}.",
                to.column + 1,
                if self.placed().iter().any(|&queen| queen.column == to.column && queen != to) {
                    "will be empty once its queen has moved out of conflict"
                } else {
                    "is empty"
                },
                Named(from),
                if attacked == 0 { "Now her old column needs a queen" } else { DISPLACED }
            ),
            Event::Restarted => {
                "This many dead ends suggest a bad early guess, so the search takes back all its \
                 guesses and starts afresh."
                    .to_owned()
            }
            Event::RepairStalled => "Repair has stalled, and it cannot tell a hard board from an \
                                     impossible one, so the exact search takes over."
                .to_owned(),
            Event::RepairResumed => "The board has too many open squares for the exact search, so \
                                     repair starts afresh."
                .to_owned(),
            Event::Forced { to, unit } => {
                format!("A queen must go to {}: it is the last open square of {unit}.", Named(to))
            }
            Event::Guessed { to, unit, choices } => format!(
                "Nothing is forced, so the search guesses {}, one of {choices} open squares in {unit}.",
                Named(to)
            ),
            Event::DeadEnd(unit) => {
                format!("Dead end: {unit} needs a queen but has no open square left.")
            }
            Event::Refuted { guess, lifted } => format!(
                "The guess at {} was wrong, so that square is ruled out{}.",
                Named(guess),
                match lifted {
                    0 => String::new(),
                    1 => " and the queen that it forced is taken back".to_owned(),
                    _ => format!(" and the {lifted} queens that it forced are taken back"),
                }
            ),
            Event::Ended(Ending::Solved) => {
                "Solved: every row has its queen, and no two attack each other.".to_owned()
            }
            Event::Ended(Ending::NoSolution(proof)) => format!("No solution: {proof}."),
            Event::Ended(Ending::GaveUp(reason)) => format!("Gave up: {reason}."),
        }
    }
}
