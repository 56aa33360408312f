//! Solvers, checkers, hints and generators for Sumdoku, sum-grid and N-Queens.
//!
//! [`Sumdoku`], [`Sumgrid`] and [`Queens`] each hold one puzzle.
//!
//! ```
//! let board: gridwright::Queens = "8".parse()?;
//! let columns = board.solve().solution.expect("eight queens fit");
//! assert!(board.check(&columns).is_accepted());
//! assert_eq!(board.count(1000), 92);
//! # Ok::<(), gridwright::Error>(())
//! ```
//!
//! [`solve`], [`check`], [`count`] and [`generate`] work on the text that the `gridwright` command
//! reads and prints, and recognise the puzzle from it. [`solver`] takes a sum-grid as numbers.
//! A [`Batch`] does the same a part at a time, as the command does.
//!
//! ```
//! let options = gridwright::Options::default();
//! let input = "2\n8\n300\n";
//! let solved = gridwright::solve(input, &options)?;
//! assert!(gridwright::check(input, &solved.output, &options)?.accepted);
//!
//! let error = gridwright::solve("2\n8\n-4\n", &options).unwrap_err();
//! assert!(error.to_string().starts_with("line 3, column 1: expected a board size"));
//! # Ok::<(), gridwright::Error>(())
//! ```

mod batch;
mod error;
mod grid;
mod number;
mod options;
mod outcome;
mod parallel;
mod public;
mod puzzle;
mod queens;
mod registry;
mod rng;
mod search;
mod slicing;
mod sumdoku;
mod sumgrid;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use batch::{Options, Part};
pub use error::{Error, ReadError};
pub use options::{Effort, GenerateOptions, Level};
pub use outcome::{Answer, Ruling, Scores, Status, Verdict};
pub use public::{Batch, Hint, Queens, Sumdoku, Sumgrid};
pub use public::{Checked, Counted, Solved, check, count, generate, solve, solver};
pub use queens::solver::Strategy as QueensStrategy;
pub use registry::Kind;
pub use sumdoku::solver::Strategy as SumdokuStrategy;
pub use sumgrid::contest::SumgridResult;
pub use sumgrid::solver::Strategy as SumgridStrategy;

/// The crate's modules, for the command line, the tests and the benchmarks. They are not part of
/// the public API and change without notice.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident)*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(batch grid number options outcome parallel puzzle queens registry rng search slicing sumdoku sumgrid text);
}
