//! Solving as a person does. Hints, grading and the levels all draw on the same deductions.

pub(super) mod deduction;
mod open;
pub mod survey;

pub use deduction::{DeadEnd, Deduction, grade};
