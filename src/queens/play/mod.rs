//! Playing by hand: hints, finishing a board, and the data that the page shows.

mod explanation;
mod finisher;
mod hint;
pub mod page;

pub use explanation::{Explanation, Move, Step};
pub use finisher::{Finish, Finisher};
pub use hint::{Hint, Hinter};
