//! The steps that the strategies report.

use super::answer::{Ending, Unit};
use crate::queens::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The formula placed a queen.
    Computed(Square),
    /// Backtracking placed a queen on the next safe square of its row.
    Tried(Square),
    /// Backtracking found no safe square in `row`, or with `has_tried` none that is still untried.
    Stuck {
        row: u32,
        has_tried: bool,
    },
    /// Backtracking lifted its latest queen.
    Retreated(Square),
    /// Repair's first pass placed a queen.
    Scattered {
        to: Square,
        safe: bool,
    },
    /// Repair moved a queen to a square where it attacks `attacked` settled queens.
    Moved {
        from: Square,
        to: Square,
        attacked: u8,
    },
    /// Repair drew a queen into a vacant column, where it attacks `attacked` others.
    Drawn {
        from: Square,
        to: Square,
        attacked: u8,
    },
    /// The exact search placed a queen on the last open square of `unit`.
    Forced {
        to: Square,
        unit: Unit,
    },
    /// The exact search tried one of the `choices` open squares of `unit`.
    Guessed {
        to: Square,
        unit: Unit,
        choices: u32,
    },
    /// The exact search found no open square left in the unit.
    DeadEnd(Unit),
    /// The exact search took back a guess, and the `lifted` queens that rested on it.
    Refuted {
        guess: Square,
        lifted: u32,
    },
    /// The exact search took back all its guesses.
    Restarted,
    /// Repair stalled, and the exact search takes over.
    RepairStalled,
    /// The board is too large for the exact search, and repair starts afresh.
    RepairResumed,
    Ended(Ending),
}
