//! Reading a contestant's grids, in any notation that the input may have.

use super::matrix::Matrix;
use super::script::{self, ANSWER_NAMES};
use super::{Case, GRID_NAMES, LIST_NAMES, json, sheet};
use crate::text::{Claim, Context, ParseError, Reply, counted, no_more_after, require_all, tree};

/// Reads a grid for each of `cases` into `replies`, as far as the text can be read.
pub fn read_replies(
    text: &str,
    cases: &[Case],
    replies: &mut Vec<Reply<Vec<f64>>>,
    context: &mut Context,
) -> Result<(), ParseError> {
    if tree::holds_records(text) {
        return Reply::read_json(text, cases.len(), replies, |index, rows| {
            reply(json::matrix(rows, false)?, &cases[index])
        });
    }
    let matrices = match script::has_assignment(text) {
        true => assigned_grids(text, context)?,
        false => plain_grids(text, cases, context)?,
    };
    for matrix in matrices {
        let matrix = matrix?;
        let Some(case) = cases.get(replies.len()) else {
            return Err(ParseError::new(matrix.at, no_more_after(cases.len()), "more numbers"));
        };
        replies.push(reply(matrix, case)?);
    }
    require_all(text, replies.len(), cases.len())
}

fn reply(matrix: Matrix, case: &Case) -> Result<Reply<Vec<f64>>, ParseError> {
    let (side, cells) = (case.puzzle.shape().side(), matrix.values());
    if cells.len() == side * side {
        return Ok(Claim::Solution(cells).into());
    }
    if matrix.rows.len() == side {
        matrix.require_width(side)?;
    }
    Err(ParseError::new(
        matrix.at,
        format!("a grid of {side}×{side}"),
        counted(cells.len(), "number"),
    ))
}

/// The grids among the assignments: those with an answer's name or none, or else any others.
fn assigned_grids(
    text: &str,
    context: &mut Context,
) -> Result<Vec<Result<Matrix, ParseError>>, ParseError> {
    let mut found = script::assignments(text, context)?;
    let rank = |assignment: &script::Assignment| match (assignment.name, &assignment.value) {
        (_, Ok(matrix)) if matrix.values().len() < 2 => 0,
        // A call, such as the one that made the grid which the console then printed.
        (_, Err(error)) if error.expected == super::literal::BRACKETS => 0,
        (name, _) if name.is_any(LIST_NAMES) || name.is("unused") => 0,
        (name, _) if name.is_any(GRID_NAMES) => 1,
        (name, _) if name.is_any(ANSWER_NAMES) || name.text.is_empty() => 3,
        _ => 2,
    };
    let best = found.iter().map(rank).max().unwrap_or_default().max(1);
    found.retain(|assignment| rank(assignment) == best);
    Ok(found.into_iter().map(|assignment| assignment.value).collect())
}

/// A table's numbers, cut into one grid for each case however the lines fall.
fn plain_grids(
    text: &str,
    cases: &[Case],
    context: &mut Context,
) -> Result<Vec<Result<Matrix, ParseError>>, ParseError> {
    let mut sizes = cases.iter().map(|case| case.puzzle.shape().cell_count());
    let (mut grids, mut room) = (Vec::<Matrix>::new(), 0);
    for line in sheet::lines(text, context)? {
        let mut is_new_row = true;
        for (at, value) in line.numbers() {
            if room == 0 {
                grids.push(Matrix::new(at));
                (room, is_new_row) = (sizes.next().unwrap_or(usize::MAX), true);
            }
            let grid = grids.last_mut().expect("one was pushed when there was no room");
            grid.push(at, value, std::mem::take(&mut is_new_row));
            room -= 1;
        }
    }
    Ok(grids.into_iter().map(Ok).collect())
}
