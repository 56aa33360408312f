//! Sum-grid as text: scripts and consoles of MATLAB, Octave and Python, saved files, JSON, and
//! tables.
//!
//! A reader skips text only under a rule that it names. Anything else that it cannot use is an
//! error.
//!
//! A table goes through `fields`, `sheet` and `table`. Everything else is read by `script`,
//! `octave_text` or `json` into [`value::Variable`]s, among which `suite` finds the cases and
//! `answers` a contestant's grids. A MAT-file is first turned into a script.

mod answers;
mod brackets;
mod comment;
mod console;
mod detect;
mod dialect;
mod effect;
mod element;
mod expression;
mod fields;
mod index;
mod json;
mod literal;
pub mod mat_file;
mod matrix;
mod number;
mod octave_text;
mod output;
mod print;
mod printed_rows;
mod rounding;
mod script;
mod sheet;
mod statement;
mod suite;
mod table;
mod table_grid;
mod target;
mod typed_list;
mod value;
mod vocabulary;
mod workspace;

pub use detect::is_script;
pub use json::is_wrapper;
pub use number::Number;
pub use output::{named_case, read_replies};
pub use print::{print_answer, print_json};
pub use typed_list::read_numbers;

use super::Puzzle;
use crate::text::{Context, Cursor, ParseError, Word, loose_json};

pub const GRID_NAMES: &[&str] = &["puzzle", "aInit"];
pub const LIST_NAMES: &[&str] = &["list", "x"];
const ANSWER_NAMES: &[&str] = &["solution", "answer"];
/// The name that is given to what a console printed for a call or other expression. No script can
/// use it, since it has spaces.
const CONSOLE_RESULT: &str = "the console's reply";

/// Whether `name` is that of a grid, a list or an answer, or of an array of them.
pub fn is_data_name(name: Word) -> bool {
    let is_among = |names| name.is_any(names) || name.is_plural_of(names);
    [GRID_NAMES, LIST_NAMES, ANSWER_NAMES].into_iter().any(is_among)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: Option<String>,
    pub puzzle: Puzzle,
    /// Its index in the suite, if it was taken out of one to check a single answer.
    pub index_in_suite: Option<usize>,
}

impl Case {
    pub fn new(name: Option<String>, puzzle: Puzzle) -> Self {
        Self { name, puzzle, index_in_suite: None }
    }
}

/// The cases of a clean text.
pub fn read(text: &str) -> Result<Vec<Case>, ParseError> {
    read_cases(text, &mut Context::default())
}

pub fn read_cases(text: &str, context: &mut Context) -> Result<Vec<Case>, ParseError> {
    // The contest's statement defines no text format, so there is nothing to be strict about.
    context.strict = false;
    if loose_json::holds_records(text) {
        json::cases(text, context)
    } else if json::is_json(text) || is_script(text) {
        suite::cases(variables(text, context)?, Cursor::at_end(text), context)
    } else {
        Ok(vec![Case::new(None, table::puzzle(text, context)?)])
    }
}

fn variables<'a>(
    text: &'a str,
    context: &mut Context,
) -> Result<Vec<value::Variable<'a>>, ParseError> {
    if json::is_json(text) {
        json::variables(text, context)
    } else if octave_text::is_saved(text) {
        octave_text::variables(text, context)
    } else {
        script::variables(text, context)
    }
}
