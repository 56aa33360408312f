//! The words of MATLAB, Octave and Python that tell what a statement may do.

use super::is_data_name;
use crate::text::Word;

/// Keywords after which statements may run several times, or never.
pub const BLOCKS: &[&str] =
    &["if", "elif", "else", "for", "parfor", "while", "do", "switch", "try", "except", "with"];
pub const BLOCK_ENDS: &[&str] =
    &["end", "endif", "endfor", "endparfor", "endwhile", "until", "endswitch", "end_try_catch"];
pub const EXITS: &[&str] = &["return", "exit", "quit"];
pub const HEADERS: &[&str] = &["function", "def"];
/// Commands that change the variables which they name.
pub const COMMANDS: &[&str] = &["clear", "clearvars", "del", "global", "load", "import", "from"];
/// Functions that run text as code.
pub const EVALUATORS: &[&str] = &["eval", "evalc", "evalin", "assignin", "exec"];
/// Functions that show a value as it is.
pub const DISPLAYS: &[&str] = &["disp", "display", "mat2str", "pprint", "print", "repr"];
const OPERATORS: &[&str] = &["in", "not", "and", "or", "is", "as", "lambda", "elseif", "assert"];
/// Other functions and methods that leave their arguments as they are.
#[rustfmt::skip]
const READ_ONLY: &[&str] = &[
    "abs", "all", "any", "array", "asarray", "astype", "copy", "count", "deepcopy", "dumps",
    "enumerate", "flatten", "fprintf", "imshow", "len", "length", "max", "mean", "min", "numel",
    "plot", "range", "savetxt", "size", "sorted", "str", "sum", "tolist", "zip",
];

/// Whether `word` may stand next to another word in code.
pub fn is_keyword(word: Word) -> bool {
    let lists = [BLOCKS, BLOCK_ENDS, EXITS, HEADERS, COMMANDS, OPERATORS];
    lists.iter().any(|words| words.contains(&word.text))
}

/// Whether `name(…)` is known to leave the data as it was given. A solver may fill the grid in, but
/// what it was given is still the case.
pub fn is_read_only(name: Word) -> bool {
    DISPLAYS.contains(&name.text)
        || READ_ONLY.contains(&name.text)
        || name.text.contains("solve")
        || is_data_name(name)
        || is_keyword(name)
}
