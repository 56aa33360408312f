//! All Rust integration tests, in one binary so that they link once.

mod api;
mod checking;
mod cli;
mod contest_page;
mod queens_graded;
mod queens_play;
mod queens_solver;
mod queens_solver_count;
mod queens_solver_oracle;
mod queens_solver_steps;
mod reading;
mod reading_queens;
mod reading_samples;
mod reading_sumdoku;
mod reading_sumgrid;
mod sumdoku_engine;
mod sumdoku_logic;
mod sumdoku_oracle;
mod sumdoku_play;
mod sumdoku_play_page;
mod sumgrid_play;
mod sumgrid_solver;
mod sumgrid_solver_numbers;
mod support;
mod timeline;
mod watching;
