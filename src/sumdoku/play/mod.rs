//! Playing by hand: hints, and the data that the page shows.

mod hint;
mod mistake;
pub mod page;

pub use hint::{Hint, HintKind, Position};
