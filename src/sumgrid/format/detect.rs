//! Tells a script or a console session from a table.

use super::target::{Target, assigns_data};
use super::{console, is_data_name, json, literal, octave_text};
use crate::text::{Cursor, LOOK_AHEAD, Word, opening_lines};

/// Whether `text` names its numbers, or lays them out as no table would.
pub fn is_script(text: &str) -> bool {
    let is_assignment = |(at, _)| {
        let name = text[..at].trim_ascii_end().rsplit(|c: char| !c.is_alphanumeric()).next();
        let name = Word { at, text: name.unwrap_or_default() };
        let value = text[at + 1..].trim_ascii_start();
        is_data_name(name)
            || name.is("ans")
            || literal::opens_matrix(value)
            || json::opens_object(Cursor::new(value).within(LOOK_AHEAD))
    };
    let names_data = |command: &str| {
        command.split(|c: char| !c.is_alphanumeric()).any(|text| is_data_name(Word { at: 0, text }))
    };
    let opens_data = |line: &str| literal::opens_matrix(line) || assigns_data(Cursor::new(line));
    opening_lines(text).any(|line| opens_data(line.trim_ascii_start()))
        || text.match_indices('=').any(is_assignment)
        || commands(text).any(names_data)
        || octave_text::is_saved(text)
        || console::has_blocks(text)
}

/// Whether `text` has a prompt, or opens with a name under which numbers were printed.
pub fn is_console(text: &str) -> bool {
    let mut cursor = Cursor::new(text.trim_ascii_start());
    Target::read(&mut cursor).is_some() && console::comes_next(cursor)
        || commands(text).next().is_some()
}

/// What was typed at the prompts near the start of `text`.
fn commands(text: &str) -> impl Iterator<Item = &str> {
    opening_lines(text).filter_map(|line| {
        let mut cursor = Cursor::new(line);
        take_prompt(&mut cursor).filter(|prompt| prompt.len() > 1).map(|_| cursor.rest())
    })
}

/// Steps over `>>`, `>>>`, `K>>`, `octave:12>`, `In [3]:` or `Out[3]:`, if one comes next.
pub fn take_prompt<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let mut ahead = *cursor;
    let is_prompt = if ahead.eat_any(&["In [", "Out["]) {
        ahead.skip(|byte| byte.is_ascii_digit());
        ahead.eat("]:")
    } else {
        ahead.eat_any(&["K", "EDU", "octave"]);
        ahead.skip(|byte| byte == b':' || byte.is_ascii_digit() && cursor.peek() == Some(b'o'));
        !ahead.take(|byte| byte == b'>').text.is_empty()
    };
    let prompt = is_prompt.then(|| &cursor.rest()[..ahead.at - cursor.at])?;
    *cursor = ahead;
    Some(prompt)
}
