//! Solving as a person does. Hints, grading and the watched solver all draw on the same patterns.

mod board;
mod chain;
mod grade;
mod hint;
mod mistake;
mod pattern;
mod reason;
mod sets;
mod technique;
mod wording;

pub use board::{Board, Effect, Link, links};
pub use grade::Difficulty;
pub use hint::{Hint, HintKind, Position};
pub use pattern::{Deduction, Pattern, Spotlight};
pub use reason::Reason;
pub use sets::{Cells, Digits};
pub use technique::{Reasoner, Technique};
pub(super) use wording::sum_text;
use wording::{cell_list, digit_list};
