//! Finds the cases among a text's variables.
//!
//! A saved workspace may hold several candidates, such as a suite and the `puzzle` that a loop left
//! behind. The first [`Holder`] that has both a grid and a list is taken, and the rest is skipped.

use super::matrix::Matrix;
use super::value::{Element, Subscript, Value, Variable, first_gap};
use super::{ANSWER_NAMES, CONSOLE_RESULT, Case, GRID_NAMES, LIST_NAMES};
use crate::text::{Context, Cursor, MAX_CASES, ParseError, Word, quoted};
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Grid,
    List,
}

impl Role {
    fn by_name(variable: &Variable) -> Option<Self> {
        let is_list = || variable.is_named(LIST_NAMES).then_some(Self::List);
        variable.is_named(GRID_NAMES).then_some(Self::Grid).or_else(is_list)
    }

    fn by_shape(matrix: &Matrix) -> Self {
        let is_list = matrix.rows() <= 1 || matrix.width() == 1 || matrix.may_be_wrapped;
        if is_list && !matrix.is_grid() { Self::List } else { Self::Grid }
    }

    fn wanted(self) -> &'static str {
        match self {
            Self::Grid => "a grid named puzzle or aInit",
            Self::List => "a list named list or x",
        }
    }

    fn other(self) -> Self {
        if self == Self::Grid { Self::List } else { Self::Grid }
    }
}

/// The kinds of variable that may hold the cases, the likeliest first.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Testsuite,
    /// Structs with the fields `puzzle` and `list`, and arrays named `puzzles` and `lists`.
    Containers,
    Plain,
    /// Bare matrices, and arrays of matrices under any name.
    Unnamed,
}

impl Holder {
    const ALL: [Self; 4] = [Self::Testsuite, Self::Containers, Self::Plain, Self::Unnamed];

    fn of(variable: &Variable) -> Option<Self> {
        let value = &variable.value;
        let is_named = Role::by_name(variable).is_some();
        let is_array = matches!(value, Value::Array(_)) && !has_field(value, &|_| true);
        if value.is_container() && variable.name.is("testsuite") {
            Some(Self::Testsuite)
        } else if is_named && is_array || has_field(value, &names_grid_or_list) {
            Some(Self::Containers)
        } else if is_named {
            Some(Self::Plain)
        } else if is_array && !variable.is_named(ANSWER_NAMES) {
            Some(Self::Unnamed)
        } else {
            variable.name.is_any(&["", "ans"]).then_some(Self::Unnamed)
        }
    }
}

/// A field named `x` does not count, since it may be anything.
fn names_grid_or_list(field: &Variable) -> bool {
    Role::by_name(field).is_some() && !field.name.is("x")
}

fn has_field(value: &Value, test: &impl Fn(&Variable) -> bool) -> bool {
    match value {
        Value::Struct(fields) => fields.iter().any(|it| test(it) || has_field(&it.value, test)),
        Value::Array(elements) => elements.values().any(|it| has_field(&it.value, test)),
        _ => false,
    }
}

fn has_shape(value: &Value, role: Role) -> bool {
    match value {
        Value::Matrix(matrix) => Role::by_shape(matrix) == role,
        Value::Array(elements) => elements.values().any(|it| has_shape(&it.value, role)),
        _ => false,
    }
}

/// Whether `variable` has a grid or a list, as `role` says.
fn offers(variable: &Variable, holder: Holder, role: Role) -> bool {
    let is_given =
        |it: &Variable| Role::by_name(it) == Some(role) && !matches!(it.value, Value::Computed(_));
    let goes_by_shape = matches!(holder, Holder::Testsuite | Holder::Unnamed);
    is_given(variable)
        || has_field(&variable.value, &is_given)
        || goes_by_shape && has_shape(&variable.value, role)
}

/// The cases of a workspace, whose text ends at `end`.
pub fn cases(
    variables: Vec<Variable>,
    end: Cursor,
    context: &mut Context,
) -> Result<Vec<Case>, ParseError> {
    let holders: Vec<_> = variables.iter().map(Holder::of).collect();
    let of = |holder| variables.iter().zip(&holders).filter(move |it| *it.1 == Some(holder));
    let has = |holder, role| of(holder).any(|(variable, _)| offers(variable, holder, role));
    let mut all = Holder::ALL.into_iter();
    let whole = all.clone().find(|&holder| has(holder, Role::Grid) && has(holder, Role::List));
    // If none has both, the likeliest one gives the most helpful error.
    let chosen = whole.or_else(|| all.find(|&holder| of(holder).next().is_some()));

    let mut gatherer = Gatherer { cases: Vec::new(), skipped: None, end, context };
    let mut taken = Vec::new();
    let mut first_bare = None;
    for (variable, holder) in variables.into_iter().zip(holders) {
        if holder.is_some() && holder == chosen {
            taken.push(variable);
        } else {
            first_bare = first_bare.or(variable.name.text.is_empty().then_some(variable.name.at));
            gatherer.skip(&variable);
        }
    }
    if let Some(first) = taken.first().filter(|_| chosen == Some(Holder::Unnamed)) {
        gatherer.context.note(first.name.at, "told the grid from the list by their shapes");
    }
    gatherer.gather(taken, Scope::Workspace)?;
    if let Some(at) = first_bare {
        let expected = "a name and = before these numbers, or % to make them a comment";
        return Err(ParseError::new(at, expected, "numbers without a name"));
    }
    if gatherer.cases.is_empty() { Err(gatherer.missing(Role::Grid)) } else { Ok(gatherer.cases) }
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Its variables may be assigned again and again, each pair being a case.
    Workspace,
    /// The struct that starts here, whose fields pair only with each other.
    Struct(usize),
}

/// Pairs grids with lists.
struct Gatherer<'a, 'c> {
    cases: Vec<Case>,
    /// The first matrix that was skipped, which may have a misspelt name.
    skipped: Option<Word<'a>>,
    end: Cursor<'a>,
    context: &'c mut Context,
}

/// Matrices of one role that wait for their partners.
type Waiting = VecDeque<(Role, Matrix)>;

impl<'a> Gatherer<'a, '_> {
    fn gather(&mut self, variables: Vec<Variable<'a>>, scope: Scope) -> Result<(), ParseError> {
        let count = |names| variables.iter().filter(|it| it.is_named(names)).count();
        // Where each `puzzle` has its `list`, an `x` may be anything.
        let ignores_x =
            count(&["aInit"]) == 0 && (1..=count(&["list"])).contains(&count(&["puzzle"]));
        let cases_before = self.cases.len();
        let mut waiting = Waiting::new();
        let mut case_name = None;
        let mut first_container: Option<Word> = None;
        for variable in variables {
            let name = variable.name;
            let named_role = Role::by_name(&variable);
            let has_cases = has_field(&variable.value, &names_grid_or_list);
            let is_needed = match named_role {
                Some(_) => !(ignores_x && name.is("x")),
                // At the top, the variables were chosen already.
                None => has_cases || scope == Scope::Workspace,
            };
            if !is_needed {
                self.skip(&variable);
                case_name = case_name.or(variable.into_case_name());
                continue;
            }
            let element = variable.into_element()?;
            if has_cases {
                self.note_addition(name, *first_container.get_or_insert(name));
                self.gather_structs(element)?;
            } else if let Some(&(role, _)) = waiting.front().filter(|it| Some(it.0) == named_role) {
                let expected = format!("{} before another {}", role.other().wanted(), name.text);
                return Err(ParseError::new(name.at, expected, "none"));
            } else {
                self.add(element, named_role, &mut waiting)?;
            }
        }
        if let [case] = &mut self.cases[cases_before..] {
            case.name = case.name.take().or(case_name);
        }
        match (waiting.front(), scope) {
            (Some((role, matrix)), Scope::Workspace) if self.skipped.is_none() => {
                let expected = format!("{} to go with this matrix", role.other().wanted());
                Err(ParseError::new(matrix.at, expected, "none"))
            }
            (Some(&(role, _)), Scope::Workspace) => Err(self.missing(role.other())),
            (Some(&(role, _)), Scope::Struct(at)) => Err(lacks(at, role.other())),
            (None, Scope::Struct(at)) if self.cases.len() == cases_before => {
                Err(lacks(at, Role::Grid))
            }
            (None, _) => Ok(()),
        }
    }

    fn note_addition(&mut self, container: Word, first: Word) {
        if container.text != first.text {
            let added = quoted(container.text);
            let note = format!("added the cases in {added} to those in {}", quoted(first.text));
            self.context.note(container.at, note);
        }
    }

    /// Takes a struct, or an array of structs in the order of their indices.
    fn gather_structs(&mut self, element: Element<'a>) -> Result<(), ParseError> {
        match element.value {
            Value::Struct(fields) => self.gather(fields, Scope::Struct(element.at)),
            Value::Array(elements) => {
                require_no_gap(&elements)?;
                elements.into_values().try_for_each(|element| self.gather_structs(element))
            }
            _ => Err(lacks(element.at, Role::Grid)),
        }
    }

    /// Pairs a matrix, or each matrix of an array, with the first that waits for it. Without a
    /// `role`, its shape decides.
    fn add(
        &mut self,
        element: Element,
        role: Option<Role>,
        waiting: &mut Waiting,
    ) -> Result<(), ParseError> {
        let matrix = match element.value {
            Value::Array(elements) => {
                require_no_gap(&elements)?;
                return elements.into_values().try_for_each(|it| self.add(it, role, waiting));
            }
            Value::Text(_) if role.is_none() => return Ok(()),
            value => value.into_matrix(element.at)?,
        };
        let role = role.unwrap_or_else(|| Role::by_shape(&matrix));
        if waiting.front().is_none_or(|&(waits, _)| waits == role) {
            waiting.push_back((role, matrix));
            return Ok(());
        }
        let (_, partner) = waiting.pop_front().expect("one is waiting");
        if self.cases.len() == MAX_CASES {
            return Err(ParseError::too_many_cases(element.at));
        }
        let puzzle = match role {
            Role::Grid => matrix.with_list(partner)?,
            Role::List => partner.with_list(matrix)?,
        };
        self.cases.push(Case::new(None, puzzle));
        Ok(())
    }

    fn skip(&mut self, variable: &Variable<'a>) {
        let is_large = variable.value.size().is_some_and(|size| size > 1);
        if is_large || variable.value.is_container() || Role::by_name(variable).is_some() {
            let name = variable.name;
            self.skipped.get_or_insert(name);
            let what = match name.text {
                CONSOLE_RESULT => CONSOLE_RESULT.to_owned(),
                text => format!("the matrix {}", quoted(text)),
            };
            self.context.note(name.at, format!("skipped {what}"));
        }
    }

    fn missing(&self, role: Role) -> ParseError {
        match self.skipped {
            Some(Word { at, text: "" }) => {
                ParseError::new(at, role.wanted(), "a matrix without a name")
            }
            Some(Word { at, text: CONSOLE_RESULT }) => {
                ParseError::new(at, role.wanted(), "a call's result")
            }
            Some(name) => name.error(role.wanted()),
            None => self.end.error(role.wanted()),
        }
    }
}

fn require_no_gap(elements: &BTreeMap<Subscript, Element>) -> Result<(), ParseError> {
    first_gap(elements).map_or(Ok(()), |(_, error)| Err(error))
}

fn lacks(at: usize, role: Role) -> ParseError {
    ParseError::new(at, format!("{} among the fields here", role.wanted()), "none")
}
