//! The Sumdoku engine against the oracle, the published answers and its own worst inputs.

use crate::sumdoku_oracle as oracle;
use crate::support::{assert_resumable, data_text, seeded};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Search, Unwatched};
use gridwright::internal::sumdoku::generate::generate;
use gridwright::internal::sumdoku::solver::engine::{
    self, Clash, Clues, Count, Smallest, TrueCandidates,
};
use gridwright::internal::sumdoku::{
    CELL_COUNT, EDGE_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE, format,
};
use proptest::prelude::*;

fn finished<S: Search>(mut search: S) -> S {
    search.finish();
    search
}

/// A generated puzzle with some glyphs erased, some true digits entered and some clues spoilt.
fn edited(seed: u64, erased: usize, entered: usize, spoilt: usize) -> Puzzle {
    let mut rng = Rng::new(seed);
    let mut puzzle = generate(&mut rng, false);
    let solution = oracle::solutions(&puzzle, 1)[0];
    let mut edges: Vec<usize> = (0..EDGE_COUNT).collect();
    rng.shuffle(&mut edges);
    edges[..erased].iter().for_each(|&edge| puzzle.glyphs[edge] = Glyph::Missing);
    for cell in (0..entered).map(|_| rng.below(CELL_COUNT)) {
        puzzle.digits[cell] = solution[cell];
    }
    for _ in 0..spoilt {
        if entered > 0 && rng.below(2) == 0 {
            puzzle.digits[rng.below(CELL_COUNT)] = 1 + rng.below(9) as u8;
        } else {
            let glyph = [Glyph::Below, Glyph::Equal, Glyph::Above][rng.below(3)];
            puzzle.glyphs[rng.below(EDGE_COUNT)] = glyph;
        }
    }
    puzzle
}

/// From every glyph and no digit to the reverse, with few enough solutions to list them all.
fn well_clued() -> impl Strategy<Value = Puzzle> {
    (any::<u64>(), 0..=12usize, 0..3usize).prop_map(|(seed, ninths, spoilt)| {
        edited(seed, ninths * 9, (ninths * 4).saturating_sub(6), spoilt)
    })
}

fn masks_of(solutions: &[Grid]) -> [u16; CELL_COUNT] {
    std::array::from_fn(|cell| solutions.iter().fold(0, |mask, grid| mask | 1 << (grid[cell] - 1)))
}

fn keeping(puzzle: &Puzzle, clues: &Clues) -> Puzzle {
    let mut kept = Puzzle::BLANK;
    clues.edges.iter().for_each(|&edge| kept.glyphs[edge] = puzzle.glyphs[edge]);
    clues.cells.iter().for_each(|&cell| kept.digits[cell] = puzzle.digits[cell]);
    kept
}

/// The oracle is too slow on so few clues, so the engine finds the solutions and it checks them.
fn assert_irreducible(puzzle: &Puzzle, clues: &Clues) {
    assert_eq!(engine::count(&keeping(puzzle, clues), 1), 0, "{clues:?} do not clash");
    for place in 0..clues.edges.len() + clues.cells.len() {
        let mut fewer = clues.clone();
        match place.checked_sub(clues.edges.len()) {
            None => fewer.edges.remove(place),
            Some(place) => fewer.cells.remove(place),
        };
        let relaxed = keeping(puzzle, &fewer);
        let solution = engine::smallest(&relaxed).expect("every clue of a clash is needed");
        assert!(oracle::is_solution(&relaxed, &solution));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_query_agrees_with_the_oracle(puzzle in well_clued()) {
        let all = oracle::solutions(&puzzle, 2000);
        prop_assume!(all.len() < 2000);
        prop_assert_eq!(&engine::solutions(&puzzle).collect::<Vec<_>>(), &all);
        prop_assert_eq!(engine::smallest(&puzzle), all.first().copied());
        for cap in [0, 1, 2, 7, u64::MAX] {
            prop_assert_eq!(engine::count(&puzzle, cap), cap.min(all.len() as u64));
        }
        prop_assert_eq!(finished(TrueCandidates::new(&puzzle)).masks(), masks_of(&all));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn sparse_puzzles_agree_with_the_oracle(seed: u64, erased in 96..=108usize, entered in 0..20usize) {
        let puzzle = edited(seed, erased, entered, 0);
        let first: Vec<Grid> = engine::solutions(&puzzle).take(50).collect();
        prop_assert_eq!(first.first().copied(), oracle::smallest(&puzzle));
        prop_assert!(first.is_sorted_by(|a, b| a < b));
        prop_assert!(first.iter().all(|grid| oracle::is_solution(&puzzle, grid)));
    }

    #[test]
    fn a_clash_is_irreducible(puzzle in well_clued()) {
        let clues = finished(Clash::new(&puzzle)).clues();
        prop_assert_eq!(clues.is_none(), oracle::is_solvable(&puzzle));
        if let Some(clues) = clues {
            assert_irreducible(&puzzle, &clues);
        }
    }
}

#[test]
fn a_batch_of_any_length_answers_as_single_puzzles_do() {
    let mixed = |seed| edited(seed, seed as usize % 4 * 12, seed as usize % 3, seed as usize % 2);
    let puzzles: Vec<Puzzle> = (0..150).map(mixed).chain([Puzzle::BLANK]).collect();
    let answers: Vec<Option<Grid>> = puzzles.iter().map(engine::smallest).collect();
    assert!(answers.contains(&None) && answers.iter().flatten().count() > 75);
    for length in [0, 1, 7, 16, 17, 33, 65, puzzles.len()] {
        assert_eq!(engine::smallest_of_each(&puzzles[..length]), answers[..length]);
    }
}

#[test]
fn a_blank_grid_allows_everything() {
    let digits: String =
        engine::smallest(&Puzzle::BLANK).unwrap().map(|digit| digit.to_string()).concat();
    let least = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    assert_eq!(digits, least);
    assert_eq!(engine::count(&Puzzle::BLANK, 20_000), 20_000);
    assert_eq!(finished(TrueCandidates::new(&Puzzle::BLANK)).masks(), [0x1ff; CELL_COUNT]);
    assert_eq!(finished(Clash::new(&Puzzle::BLANK)).clues(), None);
}

#[test]
fn every_pair_of_digits_obeys_every_glyph() {
    for glyph in [Glyph::Missing, Glyph::Below, Glyph::Equal, Glyph::Above] {
        for (a, b) in (1..=9).flat_map(|a| (1..=9).map(move |b| (a, b))) {
            let mut puzzle = Puzzle::BLANK;
            puzzle.glyphs[0] = glyph;
            puzzle.digits[0] = a;
            puzzle.digits[1] = b;
            let allowed = glyph.allows(a, b);
            assert_eq!(engine::count(&puzzle, 1), u64::from(allowed), "{a} {glyph:?} {b}");
            assert_eq!(finished(Clash::new(&puzzle)).clues().is_none(), allowed);
        }
    }
}

#[test]
fn a_local_mistake_gets_a_local_clash() {
    let mut puzzle = generate(&mut Rng::new(3), false);
    // Two sums of 10 that share a cell would repeat a digit in the box.
    puzzle.glyphs[0] = Glyph::Equal;
    puzzle.glyphs[1] = Glyph::Equal;
    let clues = finished(Clash::new(&puzzle)).clues().unwrap();
    assert!(clues.edges.iter().all(|&edge| SHAPE.box_of(EDGES[edge][0]) == 0), "{clues:?}");
}

#[test]
fn two_equal_digits_in_a_row_are_the_whole_clash() {
    let mut puzzle = generate(&mut Rng::new(4), false);
    puzzle.digits[10] = 5;
    puzzle.digits[17] = 5;
    puzzle.digits[40] = 3;
    let clues = finished(Clash::new(&puzzle)).clues();
    assert_eq!(clues, Some(Clues { edges: vec![], cells: vec![10, 17] }));
}

#[test]
fn searches_can_be_resumed() {
    // This one is hard enough to reach clause learning.
    assert_resumable(&Count::new(&format::read(WORST).unwrap()[11], 1), Count::count);
    for puzzle in [edited(1, 0, 0, 0), edited(2, 50, 0, 0), edited(3, 10, 4, 3)] {
        assert_resumable(&Smallest::new(&puzzle), Smallest::solution);
        assert_resumable(&Count::new(&puzzle, 100), Count::count);
        assert_resumable(&TrueCandidates::new(&puzzle), TrueCandidates::masks);
        assert_resumable(&Clash::new(&puzzle), Clash::clues);
    }
}

fn assert_answers(input: &str, expected: &str) {
    let mut words = Vec::new();
    for (answer, label) in engine::smallest_of_each(&format::read(input).unwrap()).iter().zip(1..) {
        words.push(format!("{label}"));
        match answer {
            Some(grid) => words.extend(grid.iter().map(u8::to_string)),
            None => words.extend(["no", "solution"].map(String::from)),
        }
    }
    assert!(words.iter().eq(expected.split_whitespace()), "the answers differ");
}

/// The finds of hill-climbing. Their answers and the figures below come from CaDiCaL, on a plain
/// encoding that shares nothing with the engine's.
const WORST: &str = include_str!("../fixtures/sumdoku-worst.in");
/// For each: its solutions up to 1,000, and its number of true candidates.
const WORST_FIGURES: [(u64, u32); 13] = [
    (0, 0),
    (0, 0),
    (2, 85),
    (5, 146),
    (648, 590),
    (1000, 593),
    (425, 527),
    (0, 0),
    (0, 0),
    (122, 395),
    (1000, 641),
    (0, 0),
    (10, 133),
];

/// Steps are the same on every machine, so this bounds the search and not the clock.
fn finished_in_good_time<S: Search>(mut search: S) -> S {
    search.advance(100_000, &mut Unwatched);
    assert!(search.is_finished(), "a known bad case has got much worse");
    search
}

#[test]
fn the_worst_inputs_are_answered_rightly_and_in_good_time() {
    assert_answers(WORST, include_str!("../fixtures/sumdoku-worst.out"));
    let puzzles = format::read(WORST).unwrap();
    assert_eq!(puzzles.len(), WORST_FIGURES.len());
    for (puzzle, (count, candidates)) in puzzles.iter().zip(WORST_FIGURES) {
        assert_eq!(finished_in_good_time(Smallest::new(puzzle)).solution().is_some(), count > 0);
        assert_eq!(finished_in_good_time(Count::new(puzzle, 1000)).count(), count);
        let masks = finished_in_good_time(TrueCandidates::new(puzzle)).masks();
        assert_eq!(masks.map(u16::count_ones).iter().sum::<u32>(), candidates);
        match finished_in_good_time(Clash::new(puzzle)).clues() {
            Some(clues) => assert_irreducible(puzzle, &clues),
            None => assert!(count > 0),
        }
    }
}

#[test]
fn hard_solutions_come_in_order_and_all_of_them() {
    let puzzle = &format::read(WORST).unwrap()[9];
    let (count, _) = WORST_FIGURES[9];
    let all: Vec<Grid> = engine::solutions(puzzle).collect();
    assert_eq!(all.len() as u64, count);
    assert!(all.is_sorted_by(|a, b| a < b));
    assert!(all.iter().all(|grid| oracle::is_solution(puzzle, grid)));
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn published_answers_match() {
    for name in ["random", "hard", "judges-2017"] {
        let input = data_text(&format!("sumdoku/{name}.in"));
        assert_answers(&input, &data_text(&format!("sumdoku/{name}.out")));
    }
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn published_counts_match() {
    let input = data_text("sumdoku/random.in");
    let puzzles = format::read(&input).unwrap();
    let counts = puzzles.iter().map(|puzzle| engine::count(puzzle, u64::MAX).to_string());
    assert!(counts.eq(data_text("sumdoku/random.counts").lines()));
}
