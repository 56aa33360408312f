//! Playing by hand: deductions, hints, finishing a board, and the data that the page shows.

pub(super) mod deduction;
mod explanation;
mod finisher;
mod hint;
mod levels;
mod open;
pub mod page;
pub mod survey;

pub use deduction::{DeadEnd, Deduction, Difficulty, grade};
pub use explanation::{Explanation, Move, Step};
pub use finisher::{Finish, Finisher};
pub use hint::{Hint, Hinter};
pub use levels::{GRADED_SIZES, generate_graded};
