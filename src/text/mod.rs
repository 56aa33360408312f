//! Reading text as people bring it, with the place of everything in it.

mod cursor;
mod flaw;
mod print;
pub mod tree;

pub use cursor::{Cursor, Word};
pub use flaw::{Context, Flaw, MAX_CASES, Note, counted, quoted};
pub use print::{NO_SOLUTION, json_numbers, json_rows, json_text, push_whole};
