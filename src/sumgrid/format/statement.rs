//! A statement that assigns no literal: other code, or prose. It is not evaluated, so the question
//! is only whether it may change a variable. If it names one, it must be of a kind known not to.

use super::dialect::Dialect;
use super::effect::{Effect, effect};
use super::target::assigns_data;
use super::vocabulary::{
    BLOCK_ENDS, BLOCKS, COMMANDS, DISPLAYS, EVALUATORS, EXITS, HEADERS, is_keyword, is_read_only,
};
use super::workspace::Workspace;
use super::{comment, is_data_name};
use crate::text::{Cursor, LOOK_AHEAD, ParseError, Word, has_digit};

/// What a statement does to the order in which the others run.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Straight,
    /// Up to its `end`, as in MATLAB.
    OpensBlock,
    /// As far as the lines are indented, as in Python.
    OpensIndented,
    EndsBlock,
    Exits,
    StartsFunction,
}

#[derive(Default)]
pub struct Statement<'a> {
    pub text: &'a str,
    /// Two words stand side by side, as they never do in an expression.
    pub is_prose: bool,
    /// It has an `=` or a call.
    pub is_code: bool,
    /// The variables that it may change.
    pub changed: Vec<Word<'a>>,
    /// A variable that it gives another name, through which Python could change it.
    pub shared: Option<Word<'a>>,
    /// A name whose value it changes in place, as Python does.
    pub mutated: Option<Word<'a>>,
    opening_word: &'a str,
    /// The variables that it names before any `=`.
    named: Vec<Word<'a>>,
    is_assignment: bool,
    has_call: bool,
    /// It calls a function which, in Python, may change its arguments.
    has_unknown_call: bool,
}

impl<'a> Statement<'a> {
    /// Steps to the end of the statement. With `is_value`, its target and `=` were read already.
    pub fn read(
        cursor: &mut Cursor<'a>,
        workspace: &Workspace,
        is_value: bool,
        dialect: Dialect,
    ) -> Result<Self, ParseError> {
        let start = *cursor;
        let is_one_line = dialect.is_one_line;
        let mut statement = Self {
            opening_word: { start }.take_name().text,
            is_assignment: is_value,
            is_code: is_value,
            ..Self::default()
        };
        let mut nesting = Nesting::default();
        // Where the last plain word ended.
        let mut word_end = None;
        loop {
            let is_inside = nesting.depth > 0 && !statement.is_prose;
            let is_divider = |byte| is_inside & ((byte == b',') | (byte == b';') | (byte == b'\n'));
            let passed = cursor.take_long(|byte| is_numeric(byte) | is_divider(byte));
            let Some(byte) = cursor.peek() else { break };
            match byte {
                b'\n'
                    if cursor.before().trim_ascii_end().ends_with("...") && !statement.is_prose =>
                {
                    cursor.at += 1;
                }
                b'\n' | b';' => break,
                // A comma after a name may be part of `list, n = …`.
                b',' if !statement.is_prose
                    && (statement.is_code || statement.named.is_empty()) =>
                {
                    break;
                }
                // Within a call, it is Python's remainder.
                b'%' if is_inside && nesting.square == 0 => cursor.at += 1,
                b'%' | b'#' if is_inside => comment::skip(cursor)?,
                b'%' | b'#' if !statement.is_prose => break,
                b'>' if is_one_line && cursor.rest().starts_with(">>") && cursor.at > start.at => {
                    break;
                }
                b'"' | b'\'' => skip_quoted(cursor),
                _ if byte.is_ascii_alphabetic() || byte == b'_' || byte > 127 => {
                    let is_new_start = is_one_line && cursor.at > start.at && nesting.depth == 0;
                    if is_new_start && statement.is_prose && assigns_data(*cursor) {
                        break;
                    }
                    let follows_word = word_end == Some(passed.at) && is_spaces(passed.text);
                    let name = cursor.take_name();
                    let is_plain = nesting.square == 0 && !is_keyword(name);
                    statement.is_prose |= is_plain && follows_word;
                    word_end = is_plain.then_some(cursor.at);
                    statement.record_name(name, *cursor, workspace, dialect)?;
                }
                _ => statement.take_mark(cursor, &mut nesting),
            }
        }
        statement.text = start.rest()[..cursor.at - start.at].trim_ascii();
        if !statement.only_reads() {
            statement.changed.append(&mut statement.named);
        }
        if statement.has_unknown_call && !statement.is_prose {
            statement.changed.extend(statement.shared);
        }
        Ok(statement)
    }

    /// Records what the statement does with `name`. `after` stands just past it.
    fn record_name(
        &mut self,
        name: Word<'a>,
        after: Cursor,
        workspace: &Workspace,
        dialect: Dialect,
    ) -> Result<(), ParseError> {
        let before = after.moved_to(name.at).before();
        let is_field = before.ends_with('.');
        if after.peek() == Some(b'(') {
            self.has_call = true;
            let may_be_python = !dialect.is_matlab || is_field;
            self.has_unknown_call |=
                may_be_python && !is_read_only(name) && !workspace.holds(name.text);
            if EVALUATORS.contains(&name.text) {
                return Err(name.error("data, and no code to be evaluated"));
            }
        }
        let is_held = !is_field && workspace.holds(name.text);
        let is_incremented = before.ends_with("++") || before.ends_with("--");
        let is_loop = self.starts_with(&["for"]);
        let is_loop_variable = is_loop && after.rest().starts_with(" in ");
        let effect = effect(after.within(LOOK_AHEAD));
        if effect == Effect::InPlace {
            self.mutated.get_or_insert(name);
        }
        let is_changed =
            effect != Effect::Nothing || is_held && (is_incremented || is_loop_variable);
        if is_changed && (is_held || is_data_name(name)) {
            push_new(&mut self.changed, name);
        } else if is_held && (self.is_assignment || is_loop) {
            self.shared.get_or_insert(name);
        } else if is_held {
            push_new(&mut self.named, name);
        }
        Ok(())
    }

    /// Steps over one mark of punctuation.
    fn take_mark(&mut self, cursor: &mut Cursor, nesting: &mut Nesting) {
        if cursor.eat_any(&["==", "<=", ">=", "~=", "!="]) {
            return;
        }
        match cursor.peek() {
            Some(b'=') => {
                self.is_code = true;
                self.is_assignment |= nesting.depth == 0;
            }
            Some(b'(') => {
                self.is_code = true;
                nesting.depth += 1;
            }
            Some(b'[' | b'{') => {
                nesting.depth += 1;
                nesting.square += 1;
            }
            Some(byte @ (b')' | b']' | b'}')) => {
                nesting.depth = nesting.depth.saturating_sub(1);
                nesting.square = nesting.square.saturating_sub(usize::from(byte != b')'));
            }
            _ => {}
        }
        cursor.at += 1;
    }

    /// Whether the variables named before any `=` are only looked at.
    fn only_reads(&self) -> bool {
        if self.starts_with(COMMANDS) {
            return false;
        } else if self.is_prose || [BLOCKS, EXITS, HEADERS].iter().any(|it| self.starts_with(it)) {
            return true;
        }
        if self.is_assignment {
            false
        } else if self.has_call {
            !self.has_unknown_call
        } else {
            // A title such as "list 2" has no row of numbers.
            self.text.split_ascii_whitespace().filter(|it| has_digit(it)).count() < 2
        }
    }

    fn starts_with(&self, words: &[&str]) -> bool {
        words.contains(&self.opening_word)
    }

    /// Whether it loads variables from a file, which may replace any that there are.
    pub fn loads(&self) -> bool {
        self.starts_with(&["load"]) && !self.is_assignment
    }

    /// The variable that it shows as it is, as `list`, `disp(s(1).list)` and `print(x.tolist())`
    /// do.
    pub fn displayed(&self) -> Option<&'a str> {
        let call = self.text.split_once('(').filter(|(name, _)| DISPLAYS.contains(name));
        let shown = call.map_or(Some(self.text), |(_, rest)| rest.strip_suffix(')'))?;
        let shown = shown.split(',').next()?.trim_end_matches(".tolist()");
        let mut parts = shown.split(['(', '{']);
        let is_name = |part: &str| part.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        let root = parts.next().filter(|&root| is_name(root))?.split('.').next();
        let is_index = |part: &str| {
            part.split_once([')', '}'])
                .is_some_and(|it| it.0.parse::<u32>().is_ok() && is_name(it.1))
        };
        root.filter(|_| parts.all(is_index))
    }

    pub fn flow(&self) -> Flow {
        if self.starts_with(HEADERS) {
            Flow::StartsFunction
        } else if self.is_prose {
            Flow::Straight
        } else if self.starts_with(BLOCKS) && self.text.ends_with(':') {
            Flow::OpensIndented
        } else if self.starts_with(BLOCKS) && !self.starts_with(&["else"]) {
            Flow::OpensBlock
        } else if self.starts_with(BLOCK_ENDS) {
            Flow::EndsBlock
        } else if self.starts_with(EXITS) {
            Flow::Exits
        } else {
            Flow::Straight
        }
    }
}

#[derive(Default)]
struct Nesting {
    depth: usize,
    /// How many of them are `[` or `{`, within which MATLAB sets names side by side.
    square: usize,
}

/// Digits, spaces, signs and points. Not a `match`, so that a loop over it vectorises.
fn is_numeric(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b' ') | (byte == b'.') | (byte == b'-') | (byte == b'+')
}

fn is_spaces(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte == b' ')
}

/// Adds `name` unless it is there. The limit keeps a long statement quick to read.
fn push_new<'a>(names: &mut Vec<Word<'a>>, name: Word<'a>) {
    const MOST: usize = 64;
    if names.len() < MOST && names.iter().all(|known| known.text != name.text) {
        names.push(name);
    }
}

/// Steps over a string, or over the one quote that is a transpose or an apostrophe.
fn skip_quoted(cursor: &mut Cursor) {
    if comment::skip_docstring(cursor) {
        return;
    }
    let ends_value = |last: char| last.is_alphanumeric() || ")]}'._".contains(last);
    let is_apostrophe = cursor.peek() == Some(b'\'') && cursor.before().ends_with(ends_value);
    let quote = cursor.peek();
    cursor.at += 1;
    let mut ahead = cursor.within(LOOK_AHEAD);
    ahead.skip(|byte| Some(byte) != quote && byte != b'\n');
    if !is_apostrophe && ahead.peek() == quote {
        cursor.at = ahead.at + 1;
    }
}
