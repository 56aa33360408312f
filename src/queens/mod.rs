//! N-Queens: place N queens on an N×N board so that none attacks another.

mod attacks;
pub mod check;
pub mod contest;
mod count;
pub mod format;
mod generate;
mod judge;
mod judging;
mod options;
pub mod play;
mod puzzle;
pub mod solver;
pub mod watch;
pub mod wire;

pub use attacks::{Attack, Line, attacks};
pub use count::{Count, count, is_endless};
pub use generate::{generate_challenge, generate_started};
pub use play::{Difficulty, Finish, Finisher, GRADED_SIZES, Hint, Hinter, generate_graded, grade};
pub use puzzle::{Invalid, MAX_N, Puzzle, Square};
pub use solver::answer::{Answer, Ending, GiveUpReason, Proof, Unit};
pub use solver::event::Event;
pub use solver::{Settings, Solver, Strategy};
