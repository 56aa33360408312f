//! Solving, checking, counting and generating many cases, for any [`Puzzle`](crate::puzzle::Puzzle).
//!
//! Text is read once into [`Cases`], and a contestant's output into a [`Submission`]. The command
//! line works through them on all threads; the page does it in slices, with a [`SlicedRun`]. Either
//! way a case's answer depends on the case and the options alone, unless the cases share one
//! budget of time.

mod budget;
mod cases;
mod checking;
mod counting;
mod generating;
mod options;
mod review;
mod schedule;
mod sliced;
mod solving;
mod stepping;
pub mod stream;
mod summary;
pub mod testing;

pub use crate::error::{Error, ReadError};
pub use crate::options::GenerateOptions;
pub use crate::outcome::{Ruling, Scores, Status, Verdict};
pub use crate::registry::Cases;
pub use budget::BudgetedRun;
pub use checking::{Submission, judge};
pub use generating::{Generator, generate_one, generate_one_at};
pub use options::Options;
pub use review::Review;
pub use sliced::{Outcome, Piece, Remark, SlicedRun};
pub use stepping::Solving;
pub use stream::Part;
pub use summary::{Summary, Timing, Weights};
