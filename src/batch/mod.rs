//! Solving, checking, counting and generating many cases, for any [`Puzzle`](crate::puzzle::Puzzle).
//!
//! Text is read once into [`Cases`], and a contestant's output into a [`Submission`]. The command
//! line works through them on all threads; the page does it in slices, with a [`Run`]. Either
//! way a case's answer depends on the case and the options alone, unless the cases share a
//! total time.

mod case_search;
mod cases;
mod checking;
pub mod compare;
mod counting;
mod generating;
mod options;
mod piece;
mod review;
mod run;
mod schedule;
mod solving;
pub mod stream;
mod summary;
pub mod testing;
mod total_time;

pub use crate::error::{Error, ReadError};
pub use crate::options::GenerateOptions;
pub use crate::outcome::{Ruling, Scores, SharedBest, Status, Verdict};
pub use crate::registry::Cases;
pub use case_search::Solving;
pub use checking::{Submission, judge};
pub use generating::{Generator, generate_one, generate_one_at};
pub use options::Options;
pub use piece::{Outcome, Piece, Remark};
pub use review::Review;
pub use run::{Run, RunReport, RunRequest, RunSize};
pub use stream::Part;
pub use summary::{Summary, Timing, Weights};
