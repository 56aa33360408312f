//! Testing a contestant's program: running it on a puzzle's tests, shrinking an input that it fails
//! on, and saying what happened. How a program is run is the caller's business.

mod files;
mod pattern;
mod session;
mod shrink;
mod trial;

pub use files::test_files;
pub use pattern::describe_sizes;
pub use session::{Finding, Session};
pub use trial::{Ending, MAX_OUTPUT_BYTES, Outcome, Program, Run};
