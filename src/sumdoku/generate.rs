//! New puzzles: plain contest input, and graded puzzles for people.

use super::logic::{Digits, grade, is_solvable_at};
use super::solver::engine;
use super::{CELL_COUNT, EDGE_COUNT, Glyph, Grid, Puzzle, SHAPE};
use crate::options::Level;
use crate::rng::Rng;
use crate::slicing::pause;

pub const LEVELS: &[Level] = Level::ALL;

// The easier levels give about this many digits; the harder ones omit at least this many glyphs.
// The daily puzzles depend on these numbers.
const EASY_GIVENS: usize = 26;
const MEDIUM_GIVENS: usize = 10;
const HARD_GAPS: usize = 10;
const EXPERT_GAPS: usize = 20;

/// Contest input made from a random grid: every glyph and no digit.
pub fn generate(rng: &mut Rng, unique: bool) -> Puzzle {
    loop {
        let puzzle = Puzzle::from_solution(&random_grid(rng));
        if !unique || engine::count(&puzzle, 2) == 1 {
            return puzzle;
        }
    }
}

/// A puzzle with one solution, which needs the techniques of `level` and no harder ones.
pub async fn generate_level(level: Level, rng: &mut Rng) -> Puzzle {
    loop {
        let puzzle = match level {
            Level::Easy => with_givens(rng, level, EASY_GIVENS).await,
            Level::Medium => with_givens(rng, level, MEDIUM_GIVENS).await,
            Level::Hard => with_gaps(rng, level, HARD_GAPS).await,
            Level::Expert => with_gaps(rng, level, EXPERT_GAPS).await,
        };
        if grade(&puzzle) == Some(level) {
            return puzzle;
        }
    }
}

/// Every glyph, and about `givens` digits in a pattern that a half turn leaves the same.
async fn with_givens(rng: &mut Rng, level: Level, givens: usize) -> Puzzle {
    let digits = random_grid(rng);
    let mut puzzle = Puzzle { digits, ..Puzzle::from_solution(&digits) };
    for cell in shuffled(rng, CELL_COUNT.div_ceil(2)) {
        pause().await;
        if puzzle.digits.iter().filter(|&&digit| digit != 0).count() <= givens {
            break;
        }
        let mut sparser = puzzle.clone();
        sparser.digits[cell] = 0;
        sparser.digits[CELL_COUNT - 1 - cell] = 0;
        if is_solvable_at(level, &sparser) {
            puzzle = sparser;
        }
    }
    puzzle
}

/// No digit, and at least `gaps` glyphs omitted: as many more as it takes to reach `level`.
async fn with_gaps(rng: &mut Rng, level: Level, gaps: usize) -> Puzzle {
    let mut puzzle = loop {
        let puzzle = generate(rng, true);
        if is_solvable_at(Level::Hard, &puzzle) {
            break puzzle;
        }
    };
    let mut omitted = 0;
    for edge in shuffled(rng, EDGE_COUNT) {
        pause().await;
        let mut sparser = puzzle.clone();
        sparser.glyphs[edge] = Glyph::Missing;
        // Counting is far cheaper than failing to find a trial.
        if engine::count(&sparser, 2) > 1 {
            continue;
        }
        // Trials are costly to look for, so they come in only with the last gaps.
        let allowed = if omitted + 1 < gaps { Level::Hard } else { level };
        if is_solvable_at(allowed, &sparser) {
            puzzle = sparser;
            omitted += 1;
            if omitted >= gaps && grade(&puzzle) == Some(level) {
                break;
            }
        }
    }
    puzzle
}

fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    rng.shuffle(&mut order);
    order
}

fn random_grid(rng: &mut Rng) -> Grid {
    let mut grid = [0; CELL_COUNT];
    fill(rng, &mut grid, &mut [Digits::NONE; 27], 0);
    grid
}

/// Fills `grid` from `cell` on, trying digits in random order. `used` has each unit's digits.
fn fill(rng: &mut Rng, grid: &mut Grid, used: &mut [Digits; 27], cell: usize) -> bool {
    if cell == CELL_COUNT {
        return true;
    }
    let units = SHAPE.units_of(cell).map(|unit| SHAPE.index_of(unit));
    let mut untried = units.iter().fold(Digits::ALL, |free, &unit| free - used[unit]);
    while let Some(digit) = untried.iter().nth(rng.below(untried.len().max(1))) {
        let chosen = Digits::only(digit);
        untried = untried - chosen;
        grid[cell] = digit;
        units.iter().for_each(|&unit| used[unit] = used[unit] | chosen);
        if fill(rng, grid, used, cell + 1) {
            return true;
        }
        units.iter().for_each(|&unit| used[unit] = used[unit] - chosen);
    }
    false
}
