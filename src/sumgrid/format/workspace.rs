//! The variables of a script, as its assignments build them up.

use super::matrix::Matrix;
use super::target::{Step, Target};
use super::value::{Element, MAX_DEPTH, Subscript, Value, Variable, too_deep};
use super::{CONSOLE_RESULT, GRID_NAMES, LIST_NAMES, is_data_name};
use crate::text::{Context, MAX_CASES, ParseError, Word};
use std::collections::BTreeMap;

/// Each assignment looks through a struct's fields, so their number is bounded.
const MAX_FIELDS: usize = 1_000;

#[derive(Default)]
pub struct Workspace<'a> {
    /// A name that is assigned to as a whole several times stands here several times.
    pub variables: Vec<Variable<'a>>,
    /// For each name, the index in `variables` of its latest value that is not computed.
    latest: BTreeMap<&'a str, usize>,
    /// How many grids were assigned.
    grids: usize,
    /// Where the first single number without a name stands.
    first_bare_number: Option<usize>,
}

impl<'a> Workspace<'a> {
    pub fn holds(&self, name: &str) -> bool {
        self.latest.contains_key(name)
    }

    pub fn has_input(&self) -> bool {
        self.grids > 0 || LIST_NAMES.iter().any(|name| self.holds(name))
    }

    /// Takes the last matrix for the value of `name`, so that a change to that is noticed.
    pub fn name_last(&mut self, name: &'a str) {
        if let Some(last) = self.variables.len().checked_sub(1) {
            self.latest.entry(name).or_insert(last);
        }
    }

    /// Whether `printed` only shows what was typed for `name`.
    pub fn is_echo(&self, name: &str, printed: &Matrix) -> bool {
        let value = self.latest.get(name).map(|&place| &self.variables[place].value);
        matches!(value, Some(Value::Matrix(typed)) if printed.is_print_of(typed))
    }

    /// Records that the statement which `error` points at makes the value of `name` unknown.
    pub fn mark_changed(&mut self, name: Word<'a>, error: ParseError) {
        match self.latest.get(name.text) {
            Some(&place) => _ = self.variables[place].change.get_or_insert(Box::new(error)),
            None => self.push(Variable::new(name, Value::Broken(Box::new(error)))),
        }
    }

    pub fn assign(
        &mut self,
        target: &Target<'a>,
        value: Value<'a>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        let name = target.name;
        if target.steps.is_empty() {
            return self.define(name, value, context);
        } else if target.steps.len() > MAX_DEPTH {
            return Err(too_deep(name.at));
        } else if !self.holds(name.text) {
            // An earlier computed value, such as `cell(1, 2)`, only allocated the array.
            self.variables.pop_if(|last| {
                last.name.text == name.text && matches!(last.value, Value::Computed(_))
            });
            self.push(Variable::new(name, empty_array()));
        }
        let mut slot = Some(&mut self.variables[self.latest[name.text]].value);
        for &step in &target.steps {
            let Some(container) = slot else { break };
            slot = enter(container, step, name.at, context)?;
        }
        match slot.filter(|slot| is_vacant(slot)) {
            Some(slot) => *slot = value,
            None => self.mark_changed(name, change_to(name)),
        }
        Ok(())
    }

    fn define(
        &mut self,
        name: Word<'a>,
        value: Value<'a>,
        context: &mut Context,
    ) -> Result<(), ParseError> {
        let is_data = !is_vacant(&value) && !matches!(value, Value::Text(_));
        let is_data = is_data && value.size() != Some(1);
        if !is_data && !name.is_any(&["", "ans", CONSOLE_RESULT]) && self.holds(name.text) {
            self.mark_changed(name, change_to(name));
        }
        // One bare number may be a list. A second is refused at once, to save memory.
        if name.text.is_empty() && value.size() == Some(1) {
            let first = *self.first_bare_number.get_or_insert(name.at);
            if first != name.at {
                return Err(ParseError::new(first, "numbers between [ and ]", "bare numbers"));
            }
        }
        self.grids += usize::from(name.is_any(GRID_NAMES));
        if self.grids > MAX_CASES {
            return Err(ParseError::too_many_cases(name.at));
        }
        if is_data || name.text.is_empty() || is_data_name(name) {
            context.count_values(name.at, 1)?;
            self.push(Variable::new(name, value));
        }
        Ok(())
    }

    fn push(&mut self, variable: Variable<'a>) {
        if !matches!(variable.value, Value::Computed(_)) {
            self.latest.insert(variable.name.text, self.variables.len());
        }
        self.variables.push(variable);
    }
}

/// The error for a statement that changes the data in `name`.
pub fn change_to(name: Word) -> ParseError {
    let expected = format!("all of {:.40} at once, as in {0:.40} = [ … ]", name.text);
    ParseError::new(name.at, expected, "a change to it")
}

fn empty_array<'a>() -> Value<'a> {
    Value::Array(BTreeMap::new())
}

/// Whether no numbers are lost when `value` is replaced.
fn is_vacant(value: &Value) -> bool {
    match value {
        Value::Array(elements) => elements.is_empty(),
        Value::Computed(_) => true,
        _ => value.size() == Some(0),
    }
}

/// The part of `container` that `step` names, which is made if it is new. `None` if the container
/// is of another kind.
fn enter<'v, 'a>(
    container: &'v mut Value<'a>,
    step: Step<'a>,
    at: usize,
    context: &mut Context,
) -> Result<Option<&'v mut Value<'a>>, ParseError> {
    if is_vacant(container) {
        context.count_values(at, 1)?;
        let is_field = matches!(step, Step::Field(_));
        *container = if is_field { Value::Struct(Vec::new()) } else { empty_array() };
    } else if matches!(container, Value::Struct(_)) && !matches!(step, Step::Field(_)) {
        // A struct is the first element of a struct array.
        let value = std::mem::replace(container, empty_array());
        *container = Value::list(vec![Element { at, value }]);
    }
    let (elements, index) = match (container, step) {
        (Value::Struct(fields), Step::Field(name)) => return field(fields, name).map(Some),
        (Value::Array(elements), Step::Element(index)) => (elements, index),
        (Value::Array(elements), Step::AfterLast(more)) => {
            let index = Subscript::nth(elements.len() + more);
            (elements, index)
        }
        _ => return Ok(None),
    };
    if index.column.max(index.row) > MAX_CASES {
        return Err(ParseError::too_many_cases(at));
    }
    context.count_values(at, usize::from(!elements.contains_key(&index)))?;
    Ok(Some(
        &mut elements.entry(index).or_insert_with(|| Element { at, value: empty_array() }).value,
    ))
}

fn field<'v, 'a>(
    fields: &'v mut Vec<Variable<'a>>,
    name: Word<'a>,
) -> Result<&'v mut Value<'a>, ParseError> {
    let place = fields.iter().position(|field| field.name.text == name.text);
    let place = place.unwrap_or(fields.len());
    if place == MAX_FIELDS {
        return Err(ParseError::too_many(name.at, MAX_FIELDS, "fields"));
    } else if place == fields.len() {
        fields.push(Variable::new(name, empty_array()));
    }
    Ok(&mut fields[place].value)
}
