//! What the command line, the library and the page can ask for, and the types that cross to them.
//!
//! Text is read once into a [`Batch`]. A [`Plan`] solves any range of its cases, in slices through
//! [`Solving`] or all at once through [`stream`]; a case's [`Answer`] depends on the case and the
//! seed alone. A [`Submission`] is a contestant's output, and gives each case a [`Verdict`].

mod answer;
mod cases;
mod checking;
pub mod contest;
mod counting;
mod generating;
mod options;
mod plan;
mod recognise;
mod solving;
pub mod stream;
mod summary;

pub use crate::error::{Error, ReadError};
pub use crate::text::decode;
pub use answer::{Answer, CaseResult, Quality, Status};
pub use cases::{Batch, Cases};
pub use checking::{Ruling, Submission, Verdict};
pub use counting::{Counter, DEFAULT_CAP};
pub use generating::{GenerateOptions, Generator};
pub use options::Options;
pub use plan::Plan;
pub use solving::Solving;
pub use summary::{Summary, Weights};
