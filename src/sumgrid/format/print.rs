//! Printing puzzles and grids. Every number reads back exactly.

use super::Case;
use crate::number;
use crate::text::{json_numbers, json_rows, json_text};

/// A case as one line of JSON.
pub fn print_json(case: &Case) -> String {
    let name = case.name.as_deref().map(|name| format!("\"name\":{},", json_text(name)));
    let grid = json_rows(case.puzzle.givens(), case.puzzle.shape().side());
    let list = json_numbers(case.puzzle.list());
    format!("{{{}\"puzzle\":{grid},\"list\":{list}}}\n", name.unwrap_or_default())
}

/// A MATLAB assignment of the square grid `cells` to `name`, with its columns lined up.
pub fn print_matrix(name: &str, cells: &[f64]) -> String {
    let side = cells.len().isqrt();
    let numbers: Vec<String> = cells.iter().map(|&value| number::exact(value)).collect();
    let width = numbers.iter().map(String::len).max().unwrap_or_default();
    let rows = numbers
        .chunks(side)
        .map(|row| row.iter().map(|number| format!("  {number:>width$}")).collect::<String>());
    format!("{name} = [\n{}\n];\n", rows.collect::<Vec<_>>().join(";\n"))
}
