//! Reading text as people bring it, with the place of everything in it.
//!
//! Bytes are decoded, look-alike characters are cleaned, and the frame of headings and fences is
//! blanked. A puzzle's reader sees only the result, and reports offsets into it, which [`Source`]
//! turns into lines and columns of what the user gave.

mod clean;
mod cursor;
mod decode;
mod error;
mod frame;
mod print;
mod reply;
mod source;
pub mod tree;

pub use cursor::{Cursor, Word};
pub use decode::{MAX_BYTES, decode};
pub use error::{Context, MAX_CASES, Note, ParseError, counted, quoted};
pub use frame::{Side, skip_titles};
pub use print::{json, push_json_line, push_whole};
pub use reply::{Claim, GAVE_UP, NO_SOLUTION, Reply, no_more_after, require_all};
pub use source::Source;
