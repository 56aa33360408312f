//! Sumdoku: sudoku whose clues compare the sum of two neighbours with 10.

pub mod check;
pub mod engine;
pub mod format;
mod puzzle;

pub use puzzle::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE};
