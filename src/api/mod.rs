//! What the command line, the library and the page can ask for, and the types that cross to them.
//!
//! Text is read once into a [`Batch`]. A [`Plan`] solves any range of its cases, in slices through
//! [`Solving`] or all at once through [`stream`]; a case's [`Answer`] depends on the case and the
//! seed alone. A [`Submission`] is a contestant's output, and gives each case a [`Verdict`].

mod answer;
mod batch;
mod checking;
mod counting;
mod error;
mod generating;
mod options;
pub mod page;
mod plan;
pub(crate) mod public;
mod recognise;
mod solving;
pub mod stream;
mod summary;
pub mod wire;

pub use crate::text::decode;
pub use answer::{Answer, CaseResult, Quality, Status};
pub use batch::{Batch, Cases};
pub use checking::{Ruling, Submission, Verdict};
pub use counting::{Counter, DEFAULT_CAP};
pub use error::{Error, ReadError};
pub use generating::{GenerateOptions, Generator};
pub use options::Options;
pub use plan::Plan;
pub use solving::Solving;
pub use summary::{Summary, Weights};
