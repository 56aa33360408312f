//! All Rust integration tests, in one binary so that they link once.

mod queens_solver;
mod sumdoku_logic;
mod sumdoku_play;
mod support;
mod timeline;
