//! Sumdoku: hill-climbing for the inputs that take the engine the most steps.
//!
//! `CLIMB_STEPS` is the work spent on each climb, and `CLIMB_SEED` picks the climbs.

use crate::measure::{duration, median_seconds, print_header, print_row, scratch_file};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::Search;
use gridwright::internal::sumdoku::generate::generate;
use gridwright::internal::sumdoku::solver::engine::{Clash, Count, Smallest, TrueCandidates};
use gridwright::internal::sumdoku::{CELL_COUNT, EDGE_COUNT, Glyph, Puzzle, format};

const KNOWN_WORST: &str = include_str!("../../tests/fixtures/sumdoku-worst.in");

/// Answers one question about a puzzle, and returns the steps that it took.
type Query = fn(&Puzzle) -> u64;

const QUERIES: [(&str, Query); 4] = [
    ("smallest solution", |puzzle| steps(Smallest::new(puzzle))),
    ("count up to 10,000", |puzzle| steps(Count::new(puzzle, 10_000))),
    ("true candidates", |puzzle| steps(TrueCandidates::new(puzzle))),
    ("clash", |puzzle| steps(Clash::new(puzzle))),
];

fn steps(mut search: impl Search) -> u64 {
    search.finish();
    search.work()
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

pub fn run() {
    let budget = setting("CLIMB_STEPS", 500_000);
    let seed = setting("CLIMB_SEED", 1);
    let known = format::read(KNOWN_WORST).expect("the fixture is contest input");
    let columns = ["query", "glyphs", "worst known", "steps", "worst of this climb", "steps"];
    print_header("Sumdoku: the worst inputs", &columns);
    let mut finds = Vec::new();
    for ((name, query), stream) in QUERIES.into_iter().zip(0..) {
        for (glyphs, is_sparse) in [("all", false), ("some", true)] {
            let of_kind = |puzzle: &&Puzzle| puzzle.glyphs.contains(&Glyph::Missing) == is_sparse;
            let worst = known.iter().filter(of_kind).max_by_key(|puzzle| query(puzzle));
            let found = climb(query, is_sparse, budget, &mut Rng::stream(seed, stream));
            let worst = worst.expect("the fixture has both kinds");
            let time = |puzzle| duration(median_seconds(3, || query(puzzle)));
            let steps = |puzzle| query(puzzle).to_string();
            print_row(&[name, glyphs, &time(worst), &steps(worst), &time(&found), &steps(&found)]);
            finds.push(found);
        }
    }
    let path = scratch_file("sumdoku-climbed.in", &format::print_input(&finds));
    eprintln!("The climbs' finds are in {}.", path.display());
}

/// Starts from the worst of many random puzzles, then keeps the edits that do not make it much
/// easier. Allowing small losses gets it past the noise in a search's length.
fn climb(query: Query, is_sparse: bool, budget: u64, rng: &mut Rng) -> Puzzle {
    let mut current = (0, Puzzle::BLANK);
    let mut worst = (0, Puzzle::BLANK);
    let mut spent = 0;
    while spent < budget {
        let is_starting = spent < budget / 5;
        let puzzle =
            if is_starting { start(is_sparse, rng) } else { edit(&current.1, is_sparse, rng) };
        let steps = query(&puzzle);
        spent += steps;
        let is_close = !is_starting && steps * 5 >= current.0 * 4 && steps * 3 >= worst.0 * 2;
        if steps > current.0 || is_close {
            current = (steps, puzzle);
        }
        if current.0 > worst.0 {
            worst = current.clone();
        }
    }
    worst.1
}

fn start(is_sparse: bool, rng: &mut Rng) -> Puzzle {
    let mut puzzle = generate(rng, false);
    let erased_share = if is_sparse { 0.3 + 0.5 * rng.unit() } else { 0.0 };
    for glyph in puzzle.glyphs.iter_mut().filter(|_| rng.unit() < erased_share) {
        *glyph = Glyph::Missing;
    }
    edit(&puzzle, is_sparse, rng)
}

fn edit(puzzle: &Puzzle, is_sparse: bool, rng: &mut Rng) -> Puzzle {
    use Glyph::{Above, Below, Equal, Missing};
    let glyphs = [Below, Above, Below, Above, Equal, Missing, Missing, Missing];
    let mut edited = puzzle.clone();
    for _ in 0..=rng.below(3) {
        if is_sparse && rng.below(12) == 0 {
            let digit = if rng.below(4) == 0 { 1 + rng.below(9) as u8 } else { 0 };
            edited.digits[rng.below(CELL_COUNT)] = digit;
        } else {
            edited.glyphs[rng.below(EDGE_COUNT)] = glyphs[rng.below(if is_sparse { 8 } else { 5 })];
        }
    }
    edited
}
