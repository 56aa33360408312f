//! What the command line, the library and the page can ask for, and the types that cross to them.

pub mod page;
pub mod wire;
