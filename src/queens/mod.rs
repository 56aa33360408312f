//! N-Queens: place N queens on an N×N board so that none attacks another.

mod attacks;
pub mod check;
pub mod contest;
mod count;
pub mod data;
pub mod format;
mod generate;
mod judge;
mod judging;
pub mod logic;
pub mod options;
pub mod play;
mod puzzle;
pub mod solver;
pub mod watch;

pub use attacks::{Attack, Line, attacks};
pub use count::{Count, count, is_endless};
pub use generate::levels::{LEVEL_SIZES, LEVELS, generate_level, usual_size};
pub use generate::{generate_challenge, generate_started};
pub use logic::grade;
pub use play::{Finish, Finisher, Hint, Hinter};
pub use puzzle::{Invalid, MAX_N, Puzzle, Square, pairs};
pub use solver::answer::{Answer, Ending, GiveUpReason, Proof, Unit};
pub use solver::event::Event;
pub use solver::{Settings, Solver, Strategy};
