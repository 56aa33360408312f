//! MATLAB and Octave text: a script, a console session, or a file from Octave's `save -text`.
//! Nothing is evaluated. A statement that would change the grid or the list is refused.

use super::matrix::Matrix;
use super::{GRID_NAMES, LIST_NAMES, dump, literal};
use crate::sumgrid::Puzzle;
use crate::text::{Context, Cursor, MAX_CASES, ParseError, Word, quoted};

pub const ANSWER_NAMES: &[&str] = &["solution", "a", "ans"];
const SAVED_NAME: &str = "# name:";

pub struct Assignment<'a> {
    /// The last part of the name, without fields or indices before it. Empty for a bare matrix.
    pub name: Word<'a>,
    pub value: Result<Matrix, ParseError>,
    /// Whether the console printed it, perhaps rounded.
    pub is_dump: bool,
}

/// Whether `text` gives its numbers to names or puts them in brackets, as no table does.
pub fn has_assignment(text: &str) -> bool {
    let is_assignment = |(at, _)| {
        let name = text[..at].trim_ascii_end().rsplit(|c: char| !c.is_alphanumeric()).next();
        is_known(Word { at, text: name.unwrap_or_default() })
            || text[at + 1..].trim_ascii_start().starts_with('[')
    };
    text.contains(SAVED_NAME)
        || text.trim_ascii_start().starts_with('[')
        || text.match_indices('=').any(is_assignment)
}

fn is_known(name: Word) -> bool {
    [GRID_NAMES, LIST_NAMES, ANSWER_NAMES].iter().any(|names| name.is_any(names))
}

/// Pairs each grid with the list before or after it.
pub fn puzzles(text: &str, context: &mut Context) -> Result<Vec<Puzzle>, ParseError> {
    let mut puzzles = Vec::new();
    let (mut waiting, mut typed) = ([None, None], [None, None]);
    let mut stranger = None;
    for Assignment { name, value, is_dump } in assignments(text, context)? {
        let Some(role) = [GRID_NAMES, LIST_NAMES].iter().position(|names| name.is_any(names))
        else {
            if value.is_ok_and(|matrix| matrix.values().len() > 1) {
                context.note(name.at, format!("skipped the matrix {}", quoted(name.text)));
                stranger = stranger.or(Some(name));
            }
            continue;
        };
        let matrix = value?;
        let values = matrix.values();
        if is_dump && typed[role].as_ref().is_some_and(|typed: &Vec<_>| is_echo(&values, typed)) {
            continue;
        }
        typed[role] = (!is_dump).then_some(values);
        if waiting[role].replace(matrix).is_some() {
            let expected = format!("{} before another {}", wanted(1 - role), name.text);
            return Err(ParseError::new(name.at, expected, "none"));
        }
        if let [Some(_), Some(_)] = waiting
            && let [Some(grid), Some(list)] = std::mem::take(&mut waiting)
        {
            if puzzles.len() == MAX_CASES {
                return Err(ParseError::too_many_cases(name.at, "more"));
            }
            puzzles.push(grid.with_list(&list, context)?);
        }
    }
    let missing = match waiting {
        [None, None] if !puzzles.is_empty() => return Ok(puzzles),
        [None, _] => wanted(0),
        [Some(_), _] => wanted(1),
    };
    Err(match stranger {
        Some(name) if name.text.is_empty() => {
            ParseError::new(name.at, missing, "a matrix without a name")
        }
        Some(name) => name.error(missing),
        None => Cursor::new(text).moved_to(text.len()).error(missing),
    })
}

/// Whether `printed` is what the console shows of `typed`, rounded to its few figures.
fn is_echo(printed: &[f64], typed: &[f64]) -> bool {
    let slack = typed.iter().fold(1.0, |largest, value| value.abs().max(largest)) * 1e-3;
    printed.len() == typed.len() && printed.iter().zip(typed).all(|(a, b)| (a - b).abs() <= slack)
}

fn wanted(role: usize) -> &'static str {
    ["a grid named puzzle or aInit", "a list named list or x"][role]
}

pub fn assignments<'a>(
    text: &'a str,
    context: &mut Context,
) -> Result<Vec<Assignment<'a>>, ParseError> {
    let is_one_line = !text.trim_ascii().contains('\n');
    let mut cursor = Cursor::new(text);
    let mut found = Vec::new();
    loop {
        cursor.take(|byte| byte.is_ascii_whitespace() || b";,>".contains(&byte));
        if cursor.is_at_end() {
            return Ok(found);
        } else if cursor.eat(SAVED_NAME) {
            cursor.skip_spaces();
            let name = cursor.take_name();
            found.push(Assignment {
                name,
                value: dump::read_saved(&mut cursor, context),
                is_dump: false,
            });
        } else if cursor.eat_any(&["%", "#", "//"]) {
            skip_comment(&mut cursor, is_one_line);
        } else if cursor.peek() == Some(b'[') {
            let (name, value) =
                (Word { at: cursor.at, text: "" }, read_value(&mut cursor, context));
            found.push(Assignment { name, value, is_dump: false });
        } else if cursor.sees(|byte| byte.is_ascii_digit() || b"+-.]".contains(&byte)) {
            // They may be what is left of a value that could not be read.
            let cause = found.pop().and_then(|last: Assignment| last.value.err());
            return Err(
                cause.unwrap_or_else(|| cursor.error("a name and = before numbers, or no more"))
            );
        } else if let Some(name) = read_target(&mut cursor)? {
            let is_dump = dump::comes_next(cursor);
            let value = match is_dump {
                true => dump::read(&mut cursor, context),
                false => read_value(&mut cursor, context),
            };
            found.push(Assignment { name, value, is_dump });
        } else if !end_prompt(&mut cursor) {
            skip_statement(&mut cursor, is_one_line);
        }
    }
}

/// Steps over the rest of a prompt such as "K>>" or "octave:12>", if that is what the name was.
fn end_prompt(cursor: &mut Cursor) -> bool {
    cursor.take(|byte| byte == b':' || byte.is_ascii_digit());
    cursor.eat(">")
}

/// Reads a value; where it cannot, steps over it, since it may belong to a name that nobody needs.
fn read_value(cursor: &mut Cursor, context: &mut Context) -> Result<Matrix, ParseError> {
    let start = *cursor;
    literal::read(cursor, context).inspect_err(|_| {
        *cursor = start;
        skip_statement(cursor, false);
    })
}

/// Reads `name =`, `suite(2).name =` or `name{2} =`. Without the `=`, stops after the name.
fn read_target<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Word<'a>>, ParseError> {
    cursor.eat_any(&["const ", "let ", "var "]);
    let mut name = cursor.take_name();
    let (mut ahead, mut index) = (*cursor, None);
    while !name.text.is_empty() {
        if ahead.eat(".") {
            (name, index) = (ahead.take_name(), None);
        } else if ahead.sees(|byte| b"({".contains(&byte)) {
            index = Some(ahead).filter(|index| index.peek() == Some(b'('));
            ahead.take(|byte| !b")}=\n".contains(&byte));
            if !ahead.eat_any(&[")", "}"]) {
                break;
            }
        } else {
            ahead.skip_spaces();
            let is_update = ahead.eat_any(&["+", "-", "*", "/", ".*", "./"]);
            if !ahead.eat("=") || ahead.eat("=") {
                break;
            }
            let is_ours = name.is_any(GRID_NAMES) || name.is_any(LIST_NAMES);
            if is_ours && (is_update || index.is_some()) {
                let expected = format!("all of {} at once, as in {0} = [ … ]", name.text);
                return Err(ParseError::new(name.at, expected, "a change to it"));
            }
            *cursor = ahead;
            return Ok(Some(name));
        }
    }
    Ok(None)
}

fn skip_comment(cursor: &mut Cursor, is_one_line: bool) {
    if is_one_line {
        return skip_to_assignment(cursor);
    }
    if cursor.take_line().text.trim_ascii() == "{" {
        while let Some(line) = cursor.next_word(|byte| byte == b'\n')
            && !matches!(line.text.trim_ascii(), "%}" | "#}")
        {}
    }
}

/// Where line breaks were lost, a remark ends at the next assignment to a name that we know.
fn skip_to_assignment(cursor: &mut Cursor) {
    while let Some(word) = cursor.next_word(|byte| !byte.is_ascii_alphanumeric() && byte < 128) {
        let mut ahead = *cursor;
        ahead.take(|byte| byte.is_ascii_digit() || b" {}".contains(&byte));
        if is_known(word) && ahead.eat("=") {
            cursor.at = word.at;
            return;
        }
    }
}

/// Steps to the end of the line, or to a `;` or a comment, that stands outside brackets.
fn skip_statement(cursor: &mut Cursor, is_one_line: bool) {
    if is_one_line {
        return skip_to_assignment(cursor);
    }
    let mut depth = 0usize;
    loop {
        cursor.take(|byte| !b"[];\n%".contains(&byte));
        match cursor.peek() {
            None => return,
            Some(b';' | b'\n' | b'%') if depth == 0 => return,
            Some(b'[') => depth += 1,
            Some(b']') => depth = depth.saturating_sub(1),
            Some(_) => {}
        }
        cursor.at += 1;
    }
}
