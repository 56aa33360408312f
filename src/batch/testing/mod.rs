//! Testing a contestant's program: running it on a puzzle's tests, shrinking an input that it fails
//! on, and saying what happened. A [`Session`] asks for each run, so the caller may do it in any way.

mod causes;
mod events;
mod execution;
mod files;
mod judge;
mod mailbox;
mod pattern;
mod report;
mod rules;
mod score;
mod session;
mod shrink;
mod tester;
mod trial;

pub use events::{Conclusion, Event, Failure, Remedy, TestResult, TestStatus, Transcript};
pub use execution::{Ending, Execution, MAX_OUTPUT_BYTES, RunOrder, megabytes};
pub use files::{answer_file, test_files};
pub use pattern::describe_sizes;
pub use report::Report;
pub use rules::{Rules, Settings, TestInfo, program_input};
pub use score::SuiteScore;
pub use session::{Progress, Session};
