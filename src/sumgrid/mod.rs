//! Sum-grid: place real numbers so that all rows, columns and boxes sum as evenly as possible.

mod puzzle;

pub use puzzle::{Invalid, MAX_LIST_LENGTH, ORDERS, Placement, Puzzle};
