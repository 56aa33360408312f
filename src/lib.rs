//! Solvers, checkers and generators for Sumdoku, sum-grid and N-Queens.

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
#[doc(hidden)]
pub mod sumdoku;
#[doc(hidden)]
pub mod sumgrid;
#[doc(hidden)]
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
