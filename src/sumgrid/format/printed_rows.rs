//! Grids that were printed row by row, as by `for row in grid: print(row)`.

use super::CONSOLE_RESULT;
use super::matrix::{Matrix, is_side};
use super::value::{Value, Variable};
use crate::text::Word;

/// Joins each run of bare rows into grids.
pub fn stack(variables: Vec<Variable>) -> Vec<Variable> {
    let side_of = |variable: &Variable| match &variable.value {
        Value::Matrix(row)
            if variable.name.is_any(&["", CONSOLE_RESULT]) && variable.change.is_none() =>
        {
            Some(row.width()).filter(|&width| row.rows() == 1 && is_side(width))
        }
        _ => None,
    };
    if !variables.iter().any(|variable| side_of(variable).is_some()) {
        return variables;
    }
    let mut stacked = Vec::new();
    let mut rest = variables.into_iter().peekable();
    while let Some(first) = rest.next() {
        let side = side_of(&first);
        let mut run = vec![first];
        run.extend(std::iter::from_fn(|| rest.next_if(|it| side.is_some() && side_of(it) == side)));
        // With a row to spare, it is not clear which is the list.
        match side.filter(|&side| run.len().is_multiple_of(side)) {
            Some(side) => stacked.extend(run.chunks(side).map(grid_of)),
            None => stacked.append(&mut run),
        }
    }
    stacked
}

fn grid_of<'a>(rows: &[Variable<'a>]) -> Variable<'a> {
    let numbers = rows.iter().filter_map(|row| match &row.value {
        Value::Matrix(row) => Some(row.numbers()),
        _ => None,
    });
    let name = Word { text: "", ..rows[0].name };
    Variable::new(name, Value::of(Ok(Matrix::of(name.at, numbers.flatten(), rows.len()))))
}
