//! The public API: a type for each puzzle, and functions on text. What `lib.rs` exports of it is
//! promised for ever.

mod batch;
mod queens;
mod results;
mod sumdoku;
mod sumgrid;
mod text;
pub mod typed;

pub use batch::Batch;
pub use queens::Queens;
pub use results::{Hint, Level};
pub use sumdoku::Sumdoku;
pub use sumgrid::Sumgrid;
pub use text::{Checked, Counted, Solved, check, count, generate, solve, solver};
