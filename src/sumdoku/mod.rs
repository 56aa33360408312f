//! Sumdoku: sudoku whose clues compare the sum of two neighbours with 10.

pub mod backtracking;
pub mod check;
pub mod deduction;
pub mod engine;
pub mod format;
pub mod generate;
pub mod logic;
mod puzzle;
pub mod solver;

pub use puzzle::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE};
