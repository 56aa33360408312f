//! Printing puzzles and grids. Every number reads back exactly.

use super::Case;
use crate::number;
use crate::sumgrid::score::Answer;
use crate::text::json;
use serde::Serialize;
use std::iter::repeat_n;

/// A case as one line of JSON.
pub fn print_json(case: &Case) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: &'a Option<String>,
        puzzle: Vec<&'a [f64]>,
        list: &'a [f64],
    }
    let rows = case.puzzle.givens().chunks(case.puzzle.shape().side()).collect();
    json(&Line { name: &case.name, puzzle: rows, list: case.puzzle.list() }) + "\n"
}

/// An answer as MATLAB. Each case of a suite has a `number` and fills one cell of `solution`.
pub fn print_answer(case: &Case, number: Option<usize>, answer: &Answer) -> String {
    let mut text = match (number, case.name.as_ref().map(json)) {
        (Some(number), Some(name)) => format!("% case {number}: {name}\n"),
        (Some(number), None) => format!("% case {number}\n"),
        (None, Some(name)) => format!("% name: {name}\n"),
        (None, None) => String::new(),
    };
    let [error, bound, target] = [answer.error, answer.bound, answer.target].map(number::exact);
    let status = if answer.optimal { "optimal" } else { "best found" };
    text += &format!("% error {error} ({status}), bound {bound}, target {target}\n% unused:");
    for &value in &answer.unused {
        text.push(' ');
        text += &number::exact(value);
    }
    text += if answer.unused.is_empty() { " none\n" } else { "\n" };
    let name = number.map_or("solution".to_owned(), |number| format!("solution{{{number}}}"));
    text + &print_matrix(&name, &answer.cells)
}

/// A MATLAB assignment of the square grid `cells` to `name`, with its columns lined up.
fn print_matrix(name: &str, cells: &[f64]) -> String {
    let side = cells.len().isqrt();
    let numbers: Vec<String> = cells.iter().map(|&value| number::exact(value)).collect();
    let width = numbers.iter().map(String::len).max().unwrap_or_default();
    let mut text = format!("{name} = [\n");
    text.reserve(cells.len() * (width + 3));
    for (row, numbers) in numbers.chunks(side).enumerate() {
        for number in numbers {
            text.extend(repeat_n(' ', 2 + width - number.len()));
            text += number;
        }
        text += if row + 1 < side { ";\n" } else { "\n];\n" };
    }
    text
}
