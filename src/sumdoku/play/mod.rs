//! Playing by hand: hints, and the data that the page shows.

mod hint;
mod lesson;
mod mistake;
mod next_move;
pub mod page;
mod search;

pub use hint::{Hint, HintKind, Position};
pub use search::{HintSearch, Rewind};
