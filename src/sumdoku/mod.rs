//! Sumdoku: sudoku whose clues compare the sum of two neighbours with 10.

pub mod check;
pub mod contest;
pub mod data;
pub mod format;
pub mod generate;
mod judge;
mod judging;
pub mod logic;
pub mod options;
pub mod play;
mod puzzle;
pub mod solver;
pub mod watch;

pub use puzzle::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE, rows_of};
