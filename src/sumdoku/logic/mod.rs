//! Solving as a person does. Hints, grading and the watched solver all draw on the same patterns.

mod board;
pub(super) mod chain;
mod grade;
mod pattern;
pub(super) mod reason;
mod sets;
mod technique;
pub(super) mod wording;

pub use board::{Board, Effect, Link, links};
pub use grade::{grade, is_solvable_at};
pub use pattern::{Deduction, Pattern, Spotlight};
pub use reason::Reason;
pub use sets::{Cells, Digits};
pub use technique::{Reasoner, Technique};
pub(super) use wording::{cell_list, digit_list, sum_text};
