//! Testing a contestant's program: running it on a puzzle's tests, shrinking an input that it fails
//! on, and saying what happened. The caller supplies the function that runs the program.

mod files;
mod pattern;
mod shrink;
mod tester;
mod trial;

pub use files::test_files;
pub use pattern::describe_sizes;
pub use tester::{Conclusion, Tester};
pub use trial::{Ending, Execution, MAX_OUTPUT_BYTES, Program, TestStatus};
