//! Playing by hand: hints, finishing a board, and the data that the page shows.

mod finisher;
mod hint;
pub mod page;
pub(super) mod survey;

pub use finisher::{Finish, Finisher};
pub use hint::{Hint, Hinter};
