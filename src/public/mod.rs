//! The public API: a type for each puzzle, and functions on text. All of it is promised for ever.

mod queens;
mod sumdoku;
mod sumgrid;
mod text;
mod typed;

pub use queens::Queens;
pub use sumdoku::Sumdoku;
pub use sumgrid::Sumgrid;
pub use text::{Checked, Counted, Solved, check, count, generate, solve, solver};
pub use typed::{Check, Hint, Level};
