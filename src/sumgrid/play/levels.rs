//! Puzzles for people: small whole numbers, no spares, and one grid with an error of 0, which
//! reasoning finds without a guess.

use super::Position;
use super::deduction::WholeGrid;
use crate::grid::Shape;
use crate::rng::Rng;
use crate::slicing::pause;
use crate::sumgrid::Puzzle;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How hard a puzzle for people is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "SumgridLevel"))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// 4×4 with numbers up to 9. Some row, column or box always lacks just one.
    Easy,
    /// 4×4 with numbers up to 20. Some cells follow only from two sums together.
    Medium,
    /// 9×9 with numbers up to 30, and many such cells.
    Hard,
}

struct Recipe {
    shape: Shape,
    largest: usize,
    holes: usize,
    /// How many of the steps take more than reading off what a unit's last cell needs.
    hard_steps: RangeInclusive<usize>,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    fn recipe(self) -> Recipe {
        let (order, largest, holes, hard_steps) = match self {
            Difficulty::Easy => (2, 9, 8, 0..=0),
            Difficulty::Medium => (2, 20, 11, 2..=usize::MAX),
            Difficulty::Hard => (3, 30, 28, 5..=usize::MAX),
        };
        Recipe { shape: Shape { order }, largest, holes, hard_steps }
    }
}

pub async fn generate_level(level: Difficulty, rng: &mut Rng) -> Puzzle {
    let recipe = level.recipe();
    loop {
        if let Some(puzzle) = with_holes(&balanced_grid(&recipe, rng), &recipe, rng).await {
            return puzzle;
        }
    }
}

/// A random grid in which every unit has the same sum.
fn balanced_grid(&Recipe { shape, largest, .. }: &Recipe, rng: &mut Rng) -> Vec<usize> {
    let order = shape.order;
    let side = shape.side();
    // In a sudoku's pattern every unit holds the same numbers.
    let numbers: Vec<usize> = (0..side).map(|_| 1 + rng.below(largest)).collect();
    let number_at = |cell| {
        let row = shape.row_of(cell);
        let column = shape.column_of(cell);
        numbers[(row % order * order + row / order + column) % side]
    };
    let mut grid: Vec<usize> = (0..shape.cell_count()).map(number_at).collect();
    // Raising two opposite corners of a rectangle and lowering the others changes no sum, provided
    // that two of its sides run through the same boxes.
    for _ in 0..50 * shape.cell_count() {
        let first = rng.below(side);
        let near = [first, first - first % order + rng.below(order)];
        let far = [rng.below(side), rng.below(side)];
        let (rows, columns) = if rng.below(2) == 0 { (near, far) } else { (far, near) };
        let corner = |row: usize, column: usize| rows[row] * side + columns[column];
        let raised = [corner(0, 0), corner(1, 1)];
        let lowered = [corner(0, 1), corner(1, 0)];
        let change = 1 + rng.below(largest / 3);
        if raised.iter().all(|&cell| grid[cell] + change <= largest)
            && lowered.iter().all(|&cell| grid[cell] > change)
        {
            raised.iter().for_each(|&cell| grid[cell] += change);
            lowered.iter().for_each(|&cell| grid[cell] -= change);
        }
    }
    grid
}

/// Empties cells of `grid` in random order, each only if reasoning can still fill them all.
async fn with_holes(grid: &[usize], recipe: &Recipe, rng: &mut Rng) -> Option<Puzzle> {
    let mut cells: Vec<usize> = (0..grid.len()).collect();
    rng.shuffle(&mut cells);
    let mut holes = Vec::new();
    for cell in cells {
        pause().await;
        holes.push(cell);
        let puzzle = emptied(grid, &holes, recipe.shape);
        match count_hard_steps(&puzzle).filter(|count| count <= recipe.hard_steps.end()) {
            None => holes.truncate(holes.len() - 1),
            Some(count) if holes.len() >= recipe.holes && recipe.hard_steps.contains(&count) => {
                return has_variety(puzzle.list()).then_some(puzzle);
            }
            Some(_) => {}
        }
    }
    None
}

fn emptied(grid: &[usize], holes: &[usize], shape: Shape) -> Puzzle {
    let mut givens: Vec<f64> = grid.iter().map(|&value| value as f64).collect();
    let mut list: Vec<f64> = holes.iter().map(|&cell| std::mem::take(&mut givens[cell])).collect();
    list.sort_by(f64::total_cmp);
    let rows: Vec<_> = givens.chunks(shape.side()).map(<[f64]>::to_vec).collect();
    Puzzle::new(&rows, list).expect("every emptied cell put a small number in the list")
}

fn count_hard_steps(puzzle: &Puzzle) -> Option<usize> {
    let steps = WholeGrid::of(&Position::start(puzzle.clone()))?.solve()?;
    Some(steps.iter().filter(|step| step.need.holes.len() > 1).count())
}

/// Whether more than half of a sorted list are different numbers. A tray of few is dull.
fn has_variety(list: &[f64]) -> bool {
    2 * list.chunk_by(|a, b| a == b).count() > list.len()
}
