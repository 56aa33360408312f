//! Finds a contestant's grids among a text's variables. A session or a workspace holds other
//! matrices too.

use super::matrix::Matrix;
use super::value::{Subscript, Value, Variable, first_gap};
use super::{ANSWER_NAMES, CONSOLE_RESULT, GRID_NAMES, LIST_NAMES};
use crate::text::{ParseError, Word};

/// The kinds of matrix that may be the answers, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    NamedInArray,
    Named,
    /// Without a name, or with one such as `ans`, which says nothing.
    Bare,
    GridInArray,
    Grid,
    NoGrid,
    Puzzle,
}

struct Candidate<'a> {
    rank: Rank,
    name: Word<'a>,
    /// The number of its case, if its name or a field beside it gives one.
    number: Option<u64>,
    matrix: Result<Matrix, ParseError>,
}

/// The answers in the order of their cases, or the errors that stand in their place. They are the
/// likeliest kind of matrix of which there are `count`, or else the likeliest that there is.
pub fn find(variables: Vec<Variable>, count: usize) -> Vec<Result<Matrix, ParseError>> {
    let mut all = Vec::new();
    let mut unknown = None;
    for variable in variables {
        let name = variable.name;
        let is_unknown =
            matches!(variable.value, Value::Computed(_)) || variable.value.size() == Some(0);
        if is_unknown && name.is_any(ANSWER_NAMES) {
            unknown =
                Some(ParseError::new(name.at, "the answer's numbers between [ and ]", "none"));
        }
        let fault = variable.change.as_deref();
        collect(variable.value, Owner { name, is_in_array: false, number: None, fault }, &mut all);
    }
    let mut ranks: Vec<_> = all.iter().map(|candidate| candidate.rank).collect();
    ranks.sort_unstable();
    ranks.dedup();
    let Some(&likeliest) = ranks.first() else { return Vec::new() };
    // A broken answer must not give way to a grid of another name.
    let last_rival = if likeliest <= Rank::Named { Rank::Named } else { Rank::Grid };
    let of = |rank| all.iter().filter(move |candidate| candidate.rank == rank);
    let is_complete = |&rank: &Rank| {
        rank <= last_rival && of(rank).count() == count && of(rank).all(|it| it.matrix.is_ok())
    };
    let mut complete = ranks.into_iter().filter(is_complete);
    let chosen = complete.next().unwrap_or(likeliest);
    let mut rivals = complete.flat_map(|rank| of(rank).zip(of(chosen)));
    if let Some((rival, _)) = rivals.find(|(rival, candidate)| values(rival) != values(candidate)) {
        let found = "a second variable that could be the answer";
        return vec![Err(ParseError::new(rival.name.at, "one answer, named solution", found))];
    }
    // What is assigned to `solution` is known only if the console shows it.
    let is_other = |candidate: &Candidate| {
        candidate.rank > Rank::Named && !candidate.name.is_any(&["", "ans", CONSOLE_RESULT])
    };
    if let Some(error) = unknown.filter(|_| of(chosen).any(is_other)) {
        return vec![Err(error)];
    }
    let unused = of(Rank::Bare).find(|it| it.name.text.is_empty() && chosen <= Rank::Named);
    let unused = unused.map(|it| {
        Err(ParseError::new(it.name.at, "a name and = before numbers", "numbers without a name"))
    });
    all.retain(|candidate| candidate.rank == chosen);
    order_by_numbers(&mut all);
    all.into_iter().map(|candidate| candidate.matrix).chain(unused).collect()
}

/// Where the answers are an array with a single element, makes that the first, and returns the
/// index, from 0, that it had.
pub fn take_lone_index(variables: &mut [Variable]) -> Option<usize> {
    let answer = variables.iter_mut().find(|variable| variable.is_named(ANSWER_NAMES))?;
    let Value::Array(elements) = &mut answer.value else { return None };
    if elements.len() != 1 {
        return None;
    }
    let (index, element) = elements.pop_first()?;
    elements.insert(Subscript::nth(1), element);
    index.column.max(index.row).checked_sub(1)
}

fn values<'f>(candidate: &'f Candidate) -> Option<&'f [f64]> {
    candidate.matrix.as_ref().ok().map(Matrix::values)
}

/// Puts `solution2` after `solution1`, if every answer has a number.
fn order_by_numbers(answers: &mut [Candidate]) {
    if answers.len() < 2 || answers.iter().any(|candidate| candidate.number.is_none()) {
        return;
    }
    answers.sort_by_key(|candidate| candidate.number);
    let mut next = 1;
    for candidate in answers {
        let number = candidate.number.unwrap_or_default();
        if number > next {
            candidate.matrix =
                Err(candidate.name.error(format!("an answer numbered {next} as well")));
            return;
        }
        next = number.saturating_add(1);
    }
}

/// The variable or field that holds a value.
#[derive(Clone, Copy)]
struct Owner<'a, 'e> {
    name: Word<'a>,
    is_in_array: bool,
    number: Option<u64>,
    /// Why nothing here can be trusted.
    fault: Option<&'e ParseError>,
}

/// Adds every matrix within `value` to `all`.
fn collect<'a>(value: Value<'a>, owner: Owner<'a, '_>, all: &mut Vec<Candidate<'a>>) {
    let number = owner.number.or_else(|| trailing_number(owner.name));
    match value {
        Value::Struct(fields) => {
            let number = fields.iter().find_map(case_number).or(number);
            for Variable { name, value, .. } in fields {
                collect(value, Owner { name, number, ..owner }, all);
            }
        }
        Value::Array(elements) => {
            let gap = first_gap(&elements);
            for (count, element) in elements.into_values().enumerate() {
                let gap = gap.as_ref().filter(|(before, _)| count >= *before);
                let fault = owner.fault.or(gap.map(|(_, error)| error));
                collect(element.value, Owner { is_in_array: true, fault, ..owner }, all);
            }
        }
        Value::Text(_) | Value::Computed(_) => {}
        value => {
            let matrix = value.into_matrix(owner.name.at);
            let Some(rank) = rank(owner, matrix.as_ref().ok()) else { return };
            let matrix = owner.fault.map_or(matrix, |fault| Err(fault.clone()));
            all.push(Candidate { rank, name: owner.name, number, matrix });
        }
    }
}

fn trailing_number(name: Word) -> Option<u64> {
    name.text[name.text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse().ok()
}

fn case_number(field: &Variable) -> Option<u64> {
    match &field.value {
        Value::Matrix(matrix) if field.name.is_any(&["case", "index"]) => {
            matrix.values().first().map(|&number| number as u64)
        }
        _ => None,
    }
}

fn rank(owner: Owner, matrix: Option<&Matrix>) -> Option<Rank> {
    let Owner { name, is_in_array, .. } = owner;
    let is_any = |names| name.is_any(names) || name.is_plural_of(names);
    let is_grid = matrix.is_some_and(Matrix::is_grid);
    let is_scalar = matrix.is_some_and(|matrix| matrix.values().len() < 2);
    Some(match () {
        _ if name.text.is_empty() => Rank::Bare,
        _ if is_scalar && !is_in_array || is_any(LIST_NAMES) || name.is("unused") => return None,
        _ if is_any(GRID_NAMES) => Rank::Puzzle,
        _ if is_any(ANSWER_NAMES) && is_in_array => Rank::NamedInArray,
        _ if is_any(ANSWER_NAMES) => Rank::Named,
        _ if !is_grid => Rank::NoGrid,
        _ if name.is_any(&["a", "ans", CONSOLE_RESULT]) => Rank::Bare,
        _ if is_in_array => Rank::GridInArray,
        _ => Rank::Grid,
    })
}
