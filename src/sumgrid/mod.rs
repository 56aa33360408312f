//! Sum-grid: place real numbers so that all rows, columns and boxes sum as evenly as possible.

pub mod check;
pub mod contest;
pub mod data;
pub mod format;
mod generate;
mod judge;
mod judging;
mod logic;
pub mod options;
pub mod play;
mod puzzle;
mod score;
pub mod solver;
pub mod watch;

pub use generate::levels::{LEVELS, generate_level};
pub use generate::{Family, generate};
pub use puzzle::{Invalid, MAX_LIST_LENGTH, ORDERS, Placement, Puzzle, rows_of};
pub use score::{Score, unused};
pub use solver::{Answer, Event, Settings, Solver, Strategy, solve};
