//! N-Queens: place N queens on an N×N board so that none attacks another.

mod puzzle;

pub use puzzle::{Invalid, MAX_N, Puzzle, Square};
