//! Solvers, checkers and generators for Sumdoku, sum-grid and N-Queens.
//!
//! [`solve`], [`check`], [`count`] and [`generate`] work on the text that the `gridwright` command
//! reads and prints, and recognise the puzzle from it. [`solver`] takes a sum-grid as numbers.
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

pub use api::public::{Checked, Counted, Solved, check, count, generate, solve, solver};
pub use api::wire::Kind;
pub use api::{Error, GenerateOptions, Options, ReadError, Ruling, Status};

// Hidden modules are reachable for the command line, the tests and the benchmarks. They are not
// part of the public API and change without notice.
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod number;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod queens;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod search;
mod sorting;
#[doc(hidden)]
pub mod sumdoku;
#[doc(hidden)]
pub mod sumgrid;
#[doc(hidden)]
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
