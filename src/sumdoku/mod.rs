//! Sumdoku: sudoku whose clues compare the sum of two neighbours with 10.

pub mod engine;
mod puzzle;

pub use puzzle::{CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE};
