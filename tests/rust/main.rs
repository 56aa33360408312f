//! All Rust integration tests, in one binary so that they link once.

mod queens_solver;
mod support;
