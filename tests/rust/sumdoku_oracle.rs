//! A slow, obvious Sumdoku solver that shares nothing with the engine but the puzzle type.

use gridwright::internal::sumdoku::{CELL_COUNT, EDGES, Grid, Puzzle, SHAPE};

/// For each cell, bit `d` for each digit `d` that it may hold.
type Options = [u16; CELL_COUNT];

pub fn is_solution(puzzle: &Puzzle, grid: &Grid) -> bool {
    let has = |unit, digit| SHAPE.cells(unit).any(|cell| grid[cell] == digit);
    SHAPE.units().all(|unit| (1..=9).all(|digit| has(unit, digit)))
        && EDGES.iter().zip(puzzle.glyphs).all(|(&[a, b], glyph)| glyph.allows(grid[a], grid[b]))
        && puzzle.digits.iter().zip(grid).all(|(entered, digit)| *entered == 0 || entered == digit)
}

/// Up to `most` solutions, in ascending order. If there are more, they are not the smallest.
pub fn solutions(puzzle: &Puzzle, most: usize) -> Vec<Grid> {
    let options = puzzle.digits.map(|digit| if digit == 0 { 0b11_1111_1110 } else { 1 << digit });
    let mut found = Vec::new();
    search(puzzle, options, most, &mut found);
    found.sort_unstable();
    found
}

pub fn is_solvable(puzzle: &Puzzle) -> bool {
    !solutions(puzzle, 1).is_empty()
}

/// Fixes each cell in turn at the least digit that leaves a solution.
pub fn smallest(puzzle: &Puzzle) -> Option<Grid> {
    let mut best = solutions(puzzle, 1).pop()?;
    let mut fixed = puzzle.clone();
    for cell in (0..CELL_COUNT).filter(|&cell| puzzle.digits[cell] == 0) {
        let better = (1..best[cell]).find_map(|digit| {
            fixed.digits[cell] = digit;
            solutions(&fixed, 1).pop()
        });
        best = better.unwrap_or(best);
        fixed.digits[cell] = best[cell];
    }
    Some(best)
}

fn digits(options: u16) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |digit| options & 1 << digit != 0)
}

fn search(puzzle: &Puzzle, mut options: Options, most: usize, found: &mut Vec<Grid>) {
    if found.len() == most {
        return;
    }
    while !options.contains(&0) && narrow(puzzle, &mut options) {}
    let open = (0..CELL_COUNT).filter(|&cell| options[cell].count_ones() != 1);
    let Some(cell) = open.min_by_key(|&cell| options[cell].count_ones()) else {
        let grid = options.map(|only| only.trailing_zeros() as u8);
        found.extend(is_solution(puzzle, &grid).then_some(grid));
        return;
    };
    for digit in digits(options[cell]) {
        options[cell] = 1 << digit;
        search(puzzle, options, most, found);
    }
}

/// Applies each rule once, and says whether that changed anything.
fn narrow(puzzle: &Puzzle, options: &mut Options) -> bool {
    let before = *options;
    for (&[a, b], glyph) in EDGES.iter().zip(puzzle.glyphs) {
        for (cell, neighbour) in [(a, b), (b, a)] {
            let fits = |&digit: &u8| digits(options[neighbour]).any(|by| glyph.allows(digit, by));
            options[cell] = digits(options[cell]).filter(fits).map(|digit| 1 << digit).sum();
        }
    }
    for unit in SHAPE.units() {
        let cells: Vec<usize> = SHAPE.cells(unit).collect();
        for digit in (1..=9).map(|digit| 1 << digit) {
            if let Some(&owner) = cells.iter().find(|&&cell| options[cell] == digit) {
                cells.iter().for_each(|&cell| options[cell] &= !digit);
                options[owner] = digit;
            }
            let mut homes = cells.iter().filter(|&&cell| options[cell] & digit != 0);
            match (homes.next(), homes.next()) {
                (None, _) => options[cells[0]] = 0,
                (Some(&only), None) => options[only] = digit,
                _ => {}
            }
        }
    }
    before != *options
}
