//! The public API: a type for each puzzle, and functions on text. What `lib.rs` exports of it is
//! promised for ever.

pub mod job;
mod queens;
mod results;
mod sumdoku;
mod sumgrid;
mod text;
pub mod typed;

pub use queens::Queens;
pub use results::{Check, Hint, Level};
pub use sumdoku::Sumdoku;
pub use sumgrid::Sumgrid;
pub use text::{Checked, Counted, Solved, check, count, generate, solve, solver};
