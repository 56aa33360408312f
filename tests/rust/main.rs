//! All Rust integration tests, in one binary so that they link once.

mod queens_play;
mod queens_solver;
mod sumdoku_engine;
mod sumdoku_logic;
mod sumdoku_oracle;
mod sumdoku_play;
mod support;
mod timeline;
