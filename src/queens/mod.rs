//! N-Queens: place N queens on an N×N board so that none attacks another.

mod attacks;
mod backtracking;
mod board;
pub mod check;
mod count;
mod event;
mod exact;
mod finisher;
pub mod format;
mod formula;
mod generate;
mod hint;
mod outcome;
mod puzzle;
mod repair;
mod solver;
mod story;
pub(crate) mod survey;

pub use attacks::{Attack, Line, attacks};
pub use count::{Count, count};
pub use event::Event;
pub use finisher::{Finish, Finisher};
pub use generate::generate_started;
pub use hint::{Hint, Hinter};
pub use outcome::{Ending, Lane, Outcome, Proof, Setback};
pub use puzzle::{Invalid, MAX_N, Puzzle, Square};
pub use solver::{Settings, Solver, Strategy};
