//! Playing by hand: hints, and the data that the page shows.

mod hint;
mod lesson;
mod mistake;
pub mod page;
mod search;

pub use hint::{Hint, HintKind, Position};
pub use search::{HintSearch, Rewind};
