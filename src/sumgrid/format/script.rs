//! A script or a console session in MATLAB, Octave or Python, perhaps with prose around it. Each
//! statement is a comment, an assignment, a bare value, or a [`Statement`] that is passed over.

use super::detect::take_prompt;
use super::dialect::Dialect;
use super::matrix::Origin;
use super::statement::{Flow, Statement};
use super::target::{Target, assigns_data};
use super::value::{Value, Variable};
use super::workspace::{Workspace, change_to};
use super::{CONSOLE_RESULT, GRID_NAMES, comment, expression, printed_rows};
use crate::text::{Context, Cursor, LOOK_AHEAD, ParseError, Word, has_digit, quoted};

/// Prose of at most this many words, and no digits, is skipped without a note.
const LONGEST_TITLE: usize = 7;

pub fn variables<'a>(
    text: &'a str,
    context: &mut Context,
) -> Result<Vec<Variable<'a>>, ParseError> {
    let mut script = Script {
        cursor: Cursor::new(text),
        dialect: Dialect { is_one_line: !text.trim_ascii().contains('\n'), ..Dialect::default() },
        workspace: Workspace::default(),
        previous: Previous::Prose,
        is_session: false,
        first_prose: None,
        shared: None,
        conditions: Conditions::default(),
    };
    while script.skip_gap()? {
        script.read_statement(context)?;
    }
    script.assign_pending(context)?;
    if let Some(prose) = script.first_prose.filter(|_| !script.is_session) {
        context.reject(format!("the text {}", quoted(prose)));
    }
    Ok(printed_rows::stack(script.workspace.variables))
}

struct Script<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    workspace: Workspace<'a>,
    previous: Previous<'a>,
    /// Whether there was a prompt.
    is_session: bool,
    first_prose: Option<&'a str>,
    /// A variable that may have a second name, through which Python could change it.
    shared: Option<Word<'a>>,
    conditions: Conditions,
}

/// The statement before the one that is being read.
enum Previous<'a> {
    Prose,
    /// Code, to which a bare value is the console's reply.
    Command,
    /// A command that shows the variable with this name as it is.
    Display(&'a str),
    /// An assignment that is not evaluated. The console may print its result next.
    Computed(Word<'a>, Value<'a>),
    Literal,
    /// Printed rows of a variable, which no bracket closes, and where they end.
    Rows(Word<'a>, usize),
}

/// What may keep a statement from running exactly once.
#[derive(Default)]
struct Conditions {
    open_blocks: usize,
    has_indented_block: bool,
    has_exited: bool,
}

impl Conditions {
    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Straight => {}
            Flow::OpensBlock => self.open_blocks += 1,
            Flow::OpensIndented => self.has_indented_block = true,
            Flow::EndsBlock => self.open_blocks = self.open_blocks.saturating_sub(1),
            Flow::Exits => self.has_exited |= self.open_blocks == 0,
            Flow::StartsFunction => self.has_exited = false,
        }
    }

    /// Whether the statement at `start` may run several times, or never.
    fn affect(&self, start: Cursor) -> bool {
        let is_indented = self.has_indented_block && !start.before().ends_with('\n');
        self.open_blocks > 0 || self.has_exited || is_indented
    }
}

impl<'a> Script<'a> {
    /// Steps over white space, comments and prompts, and says whether a statement follows.
    fn skip_gap(&mut self) -> Result<bool, ParseError> {
        loop {
            let cursor = &mut self.cursor;
            cursor.skip(|byte| byte.is_ascii_whitespace() || matches!(byte, b';' | b','));
            if cursor.sees(|byte| matches!(byte, b'%' | b'#')) {
                self.skip_comment()?;
            } else if let Some(prompt) = take_prompt(cursor) {
                self.is_session = true;
                self.dialect.is_python_session |= prompt == ">>>" || prompt.starts_with("In [");
                if matches!(self.previous, Previous::Rows(..)) {
                    self.previous = Previous::Command;
                }
            } else if !comment::skip_docstring(cursor) {
                return Ok(!cursor.is_at_end());
            }
        }
    }

    /// Where line breaks were lost, a comment ends at the next assignment to the data.
    fn skip_comment(&mut self) -> Result<(), ParseError> {
        if let Some(name) = self.rows_touching(self.cursor)
            && let Err(error) = comment::require_no_cell(self.cursor)
        {
            self.workspace.mark_changed(name, error);
        }
        if !self.dialect.is_one_line {
            return comment::skip(&mut self.cursor);
        }
        while let Some(word) = self.cursor.next_word(|byte| !byte.is_ascii_alphanumeric()) {
            let start = self.cursor.moved_to(word.at);
            if !assigns_data(start) {
                continue;
            } else if self.workspace.holds(word.text) && !self.cursor.rest().starts_with(['{', '('])
            {
                let found = "an assignment that may or may not be part of the comment before it";
                return Err(ParseError::new(word.at, "a line break, or no more", found));
            }
            self.cursor = start;
            break;
        }
        Ok(())
    }

    fn read_statement(&mut self, context: &mut Context) -> Result<(), ParseError> {
        let start = self.cursor;
        if expression::opens_bare_value(start, self.dialect) {
            let target = Target { name: Word { at: start.at, text: "" }, steps: Vec::new() };
            self.read_assignment(target, start, context)
        } else if let Some(target) = Target::read(&mut self.cursor) {
            self.read_assignment(target, start, context)
        } else if context.strict {
            Err(start.error("a matrix, with or without a name"))
        } else {
            self.assign_pending(context)?;
            self.pass_over(context)
        }
    }

    fn read_assignment(
        &mut self,
        mut target: Target<'a>,
        start: Cursor<'a>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        // A value without a name belongs to the command before it, if there is one.
        let mut displayed = None;
        match self.previous {
            _ if !target.name.is_any(&["", "ans"]) => {}
            Previous::Command | Previous::Computed(..) => target.name.text = CONSOLE_RESULT,
            Previous::Display(variable) => {
                target.name.text = "ans";
                displayed = Some(variable);
            }
            _ => {}
        }
        let name = target.name;
        let after_target = self.cursor;
        let is_bare = after_target.at == start.at;
        let value = expression::read(&mut self.cursor, is_bare, self.dialect, context);
        let is_read = self.cursor.at > after_target.at;
        let is_printed = matches!(&value, Value::Matrix(matrix) if matrix.origin != Origin::Typed);
        let is_result =
            matches!(self.previous, Previous::Computed(last, _) if last.text == name.text);
        let is_typed_matlab = !is_bare && matches!(&value, Value::Matrix(it) if it.is_matlab);
        self.dialect.is_matlab |= is_typed_matlab || is_printed;
        if is_printed && is_result {
            // The printed result replaces the computed assignment.
            self.previous = Previous::Command;
        }
        self.assign_pending(context)?;
        // A page number, or a year in a title.
        if is_bare && matches!(self.previous, Previous::Prose) && value.size() == Some(1) {
            return Ok(());
        }
        let end = self.cursor.before().trim_ascii_end().len();
        self.previous = if is_printed { Previous::Rows(name, end) } else { Previous::Literal };
        let mut is_blank = false;
        if !is_read {
            let rest = self.read_other(true)?;
            self.record_effects(&rest);
            is_blank = rest.text.is_empty();
        }
        match value {
            // The console is about to show a value that is no matrix.
            Value::Computed(_) if is_blank => {
                self.is_session = true;
                Ok(())
            }
            Value::Computed(_) if target.steps.is_empty() => {
                self.previous = Previous::Computed(name, value);
                Ok(())
            }
            value => {
                self.assign(&target, value, start, context)?;
                if let Some(variable) = displayed {
                    self.workspace.name_last(variable);
                }
                Ok(())
            }
        }
    }

    /// Carries out the assignment that starts at `start`, unless it is the console's echo.
    fn assign(
        &mut self,
        target: &Target<'a>,
        mut value: Value<'a>,
        start: Cursor,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        let name = target.name;
        if let Value::Matrix(matrix) = &mut value {
            if target.steps.is_empty() && self.workspace.is_echo(name.text, matrix) {
                return Ok(());
            } else if self.dialect.is_one_line && target.last_name().is_any(GRID_NAMES) {
                matrix.restore_rows();
            }
        }
        self.workspace.assign(target, value, context)?;
        if self.conditions.affect(start) && self.workspace.holds(name.text) {
            let found = "an assignment within a loop or a condition, or after a return";
            let error = ParseError::new(start.at, "data that is always assigned", found);
            self.workspace.mark_changed(name, error);
        }
        Ok(())
    }

    /// Carries out a computed assignment that was held back in case the console printed its result.
    fn assign_pending(&mut self, context: &mut Context) -> Result<(), ParseError> {
        match std::mem::replace(&mut self.previous, Previous::Command) {
            Previous::Computed(name, value) => {
                self.workspace.assign(&Target { name, steps: Vec::new() }, value, context)
            }
            other => {
                self.previous = other;
                Ok(())
            }
        }
    }

    fn read_other(&mut self, is_value: bool) -> Result<Statement<'a>, ParseError> {
        Statement::read(&mut self.cursor, &self.workspace, is_value, self.dialect)
    }

    /// Steps over a statement that assigns no literal: other code, or prose.
    fn pass_over(&mut self, context: &mut Context) -> Result<(), ParseError> {
        let start = self.cursor;
        let statement = self.read_other(false)?;
        if statement.loads() && self.workspace.has_input() {
            return Err(start.error("no load after the data, since it may replace the data"));
        }
        let flow = statement.flow();
        self.conditions.follow(flow);
        if flow != Flow::StartsFunction {
            self.record_effects(&statement);
        }
        let text = statement.text;
        let is_prompted =
            self.is_session && start.before().trim_end_matches(' ').ends_with(['>', ':']);
        let is_code = statement.is_code && !statement.is_prose || flow != Flow::Straight;
        // A formula such as =2+3 is no statement.
        let is_code = is_code && text.contains(char::is_alphabetic);
        if is_code || is_prompted {
            self.previous = statement.displayed().map_or(Previous::Command, Previous::Display);
            return Ok(());
        }
        if let Previous::Rows(name, _) = self.previous {
            // It may be a row that went wrong.
            let touches_rows = self.rows_touching(start).is_some() && !text.ends_with(':');
            let has_no_word = !text.contains(char::is_alphabetic) && has_digit(text);
            if !statement.is_prose && (touches_rows || has_no_word) {
                self.workspace.mark_changed(name, start.error("a number"));
            }
        } else {
            self.previous = Previous::Prose;
        }
        self.first_prose.get_or_insert(text);
        if has_digit(text) || text.split_ascii_whitespace().nth(LONGEST_TITLE).is_some() {
            context.note(start.at, "skipped the prose around the data");
        }
        Ok(())
    }

    /// The variable whose printed rows end just before `start`, with no blank line between.
    fn rows_touching(&self, start: Cursor) -> Option<Word<'a>> {
        let Previous::Rows(name, end) = self.previous else { return None };
        let gap = &start.before()[end..];
        (gap.len() < LOOK_AHEAD && gap.matches('\n').count() < 2).then_some(name)
    }

    fn record_effects(&mut self, statement: &Statement<'a>) {
        for &name in &statement.changed {
            let error = if self.workspace.holds(name.text) {
                change_to(name)
            } else {
                not_a_plain_assignment(name)
            };
            self.workspace.mark_changed(name, error);
        }
        self.shared = self.shared.or(statement.shared);
        if let (Some(shared), Some(mutated)) = (self.shared, statement.mutated) {
            self.workspace.mark_changed(shared, change_to(Word { at: mutated.at, ..shared }));
        }
    }
}

fn not_a_plain_assignment(name: Word) -> ParseError {
    let expected = format!("a statement that starts {} = [", name.text);
    ParseError::new(name.at, expected, "other code; only MATLAB, Octave and Python are read")
}
