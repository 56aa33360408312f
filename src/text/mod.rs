//! Reading text as people bring it, with the place of everything in it.
//!
//! Look-alike characters are cleaned, and the frame of headings and fences is blanked. A puzzle's
//! reader sees only the result, and reports offsets into it, which [`Source`] turns into lines and
//! columns of what the user gave.

mod clean;
mod cursor;
mod error;
mod frame;
pub mod loose_json;
mod print;
mod reply;
mod source;

pub use clean::clean;
pub use cursor::{
    Cursor, LOOK_AHEAD, Word, has_digit, is_digits, is_letter, opening, opening_lines,
};
pub use error::{Context, Found, MAX_CASES, ParseError, counted, quoted};
pub use frame::{Side, has_sample_input, is_title, skip_titles};
pub use print::{json, push_json_line, push_whole};
pub use reply::{Claim, Form, GAVE_UP, NO_SOLUTION, Reply, no_more_after, require_all};
pub use source::{MAX_BYTES, Source};

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD, which does no harm
/// in a title or a comment. In the page, the browser decodes in the same way.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
