//! Puzzles for people: small whole numbers, no spares, and one grid with an error of 0, which
//! reasoning finds without a guess.

use crate::grid::Shape;
use crate::options::Level;
use crate::rng::Rng;
use crate::slicing::pause;
use crate::sumgrid::logic::WholeGrid;
use crate::sumgrid::{Puzzle, rows_of};
use std::ops::RangeInclusive;

pub const LEVELS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

/// How many random changes a grid is offered for each cell, to hide the pattern that it starts as.
const CHANGES_PER_CELL: usize = 50;

/// What makes a puzzle one of a level. The daily puzzles depend on these numbers.
struct Profile {
    shape: Shape,
    /// The numbers run from 1 to this.
    largest: usize,
    /// At least this many cells are empty.
    holes: usize,
    /// How many of the steps take more than reading off what a unit's last cell needs.
    hard_steps: RangeInclusive<usize>,
}

impl Profile {
    fn of(level: Level) -> Self {
        let small = Shape { order: 2 };
        let large = Shape { order: 3 };
        match level {
            Level::Easy => Self { shape: small, largest: 9, holes: 8, hard_steps: 0..=0 },
            Level::Medium => {
                Self { shape: small, largest: 20, holes: 11, hard_steps: 2..=usize::MAX }
            }
            Level::Hard => {
                Self { shape: large, largest: 30, holes: 28, hard_steps: 5..=usize::MAX }
            }
            Level::Expert => panic!("sum-grid has no expert level"),
        }
    }
}

/// `level` must be one of [`LEVELS`].
pub async fn generate_level(level: Level, rng: &mut Rng) -> Puzzle {
    let profile = Profile::of(level);
    loop {
        if let Some(puzzle) = with_holes(&balanced_grid(&profile, rng), &profile, rng).await {
            return puzzle;
        }
    }
}

/// A random grid in which every unit has the same sum.
fn balanced_grid(&Profile { shape, largest, .. }: &Profile, rng: &mut Rng) -> Vec<usize> {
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
    for _ in 0..CHANGES_PER_CELL * shape.cell_count() {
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
async fn with_holes(grid: &[usize], profile: &Profile, rng: &mut Rng) -> Option<Puzzle> {
    let mut cells: Vec<usize> = (0..grid.len()).collect();
    rng.shuffle(&mut cells);
    let mut holes = Vec::new();
    for cell in cells {
        pause().await;
        holes.push(cell);
        let puzzle = emptied(grid, &holes);
        match count_hard_steps(&puzzle).filter(|count| count <= profile.hard_steps.end()) {
            None => _ = holes.pop(),
            Some(count) if holes.len() >= profile.holes && profile.hard_steps.contains(&count) => {
                return has_variety(puzzle.list()).then_some(puzzle);
            }
            Some(_) => {}
        }
    }
    None
}

fn emptied(grid: &[usize], holes: &[usize]) -> Puzzle {
    let mut givens: Vec<f64> = grid.iter().map(|&value| value as f64).collect();
    let mut list: Vec<f64> = holes.iter().map(|&cell| std::mem::take(&mut givens[cell])).collect();
    list.sort_by(f64::total_cmp);
    Puzzle::new(&rows_of(&givens), list).expect("every emptied cell put a small number in the list")
}

fn count_hard_steps(puzzle: &Puzzle) -> Option<usize> {
    let steps = WholeGrid::start(puzzle)?.solve()?;
    Some(steps.iter().filter(|step| step.need.holes.len() > 1).count())
}

/// Whether more than half of a sorted list are different numbers. A tray of few is dull.
fn has_variety(list: &[f64]) -> bool {
    2 * list.chunk_by(|a, b| a == b).count() > list.len()
}
