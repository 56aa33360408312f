//! The public API: a type for each puzzle, and functions on text. What `lib.rs` exports of it must
//! keep working in later releases.

mod batch;
mod hint;
mod queens;
mod sumdoku;
mod sumgrid;
mod text;
pub mod typed;

pub use batch::Batch;
pub use hint::Hint;
pub use queens::Queens;
pub use sumdoku::Sumdoku;
pub use sumgrid::Sumgrid;
pub use text::{Checked, Counted, Solved, check, count, generate, solve, solver};
