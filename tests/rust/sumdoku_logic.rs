//! The watched solvers and the generator, against the engine and the rules.

use crate::support::{assert_resumable, seeded};
use gridwright::Level;
use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Narrated, Observer, Search};
use gridwright::internal::slicing::finish;
use gridwright::internal::sumdoku::generate::{LEVELS, generate, generate_level};
use gridwright::internal::sumdoku::logic::{Board, Digits, Effect, Link, Pattern, is_solvable_at};
use gridwright::internal::sumdoku::options::STRATEGIES;
use gridwright::internal::sumdoku::solver::backtracking::Backtracker;
use gridwright::internal::sumdoku::solver::deduction::{Deducer, Event};
use gridwright::internal::sumdoku::solver::engine;
use gridwright::internal::sumdoku::solver::{Solver, Strategy};
use gridwright::internal::sumdoku::{Glyph, Puzzle};
use proptest::prelude::{any, proptest};

/// A solvable puzzle with up to `gaps` glyphs missing and up to `givens` digits.
pub fn loosened(rng: &mut Rng, gaps: usize, givens: usize) -> Puzzle {
    let mut puzzle = generate(rng, false);
    let grid = engine::smallest(&puzzle).unwrap();
    (0..gaps).for_each(|_| puzzle.glyphs[rng.below(108)] = Glyph::Missing);
    (0..givens).map(|_| rng.below(81)).for_each(|cell| puzzle.digits[cell] = grid[cell]);
    puzzle
}

/// Steps through `search`, and returns every sentence.
fn narrate<S: Narrated>(mut search: S) -> Vec<String> {
    struct Latest<E>(Option<E>);
    impl<E> Observer<E> for Latest<E> {
        fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool {
            self.0 = Some(event());
            true
        }
    }
    let mut sentences = vec![search.describe(None)];
    while !search.is_finished() {
        let mut latest = Latest(None);
        search.advance(u64::MAX, &mut latest);
        sentences.push(search.describe(latest.0.as_ref()));
    }
    sentences
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_strategy_finds_the_smallest_solution(
        seed in any::<u64>(), gaps in 0..15usize, givens in 0..20usize, damage in 0..3usize,
    ) {
        let mut rng = Rng::new(seed);
        let mut puzzle = loosened(&mut rng, gaps, givens);
        match damage {
            1 => puzzle.glyphs[rng.below(108)] = Glyph::Equal,
            2 => puzzle.digits[rng.below(81)] = 1 + rng.below(9) as u8,
            _ => {}
        }
        for strategy in STRATEGIES.iter().map(|row| row.strategy) {
            let mut solver = Solver::new(&puzzle, strategy);
            solver.finish();
            assert_eq!(solver.solution(), engine::smallest(&puzzle), "{strategy:?}");
        }
    }
}

#[test]
fn backtracking_gives_up_once_its_budget_is_spent() {
    use gridwright::internal::puzzle::Puzzle as _;
    // Two glyphs that clash in the last row, which backtracking reaches last.
    let band = "......\n.........\n......\n.........\n";
    let input = format!("{band}......\n{band}......\n{band}==....\n");
    let sets = Puzzle::read(&input, &mut Default::default()).unwrap();
    let mut solver = Solver::new(&sets.puzzle(0), Strategy::Backtracking).with_budget(100_000);
    solver.finish();
    assert!((100_000..100_010).contains(&solver.work()));
    let answer = Puzzle::answer(&solver);
    assert_eq!(answer.status, gridwright::Status::GaveUp);
    assert!(answer.reason.unwrap().contains("used up its budget"));
}

#[test]
fn watched_solvers_resume_anywhere() {
    let mut rng = Rng::new(3);
    for _ in 0..4 {
        assert_resumable(&Deducer::new(&loosened(&mut rng, 25, 0)), Deducer::solution);
        assert_resumable(&Backtracker::new(&loosened(&mut rng, 0, 12)), Backtracker::solution);
    }
}

#[test]
fn the_last_sentence_states_the_outcome() {
    let solvable = loosened(&mut Rng::new(5), 0, 20);
    let mut twins = Puzzle::BLANK;
    twins.digits[..2].fill(7);
    for (puzzle, ending) in [(solvable, " solution."), (twins, "there is no solution.")] {
        for sentences in [narrate(Deducer::new(&puzzle)), narrate(Backtracker::new(&puzzle))] {
            let last = sentences.last().unwrap();
            assert!(last.ends_with(ending), "{last}");
            assert_eq!(last.contains("no solution"), ending.contains("no solution"));
        }
    }
}

#[test]
fn search_depth_follows_guesses_and_backtracks() {
    let mut search = Deducer::new(&loosened(&mut Rng::new(1), 60, 0));
    let mut depth = 0.0;
    let mut backtracks = 0;
    while !search.is_finished() {
        let mut steps = Vec::new();
        search.advance(1, &mut steps);
        match steps[0] {
            Event::Guessed { .. } => depth += 1.0,
            Event::Retracted { .. } => (depth, backtracks) = (depth - 1.0, backtracks + 1),
            _ => {}
        }
        assert_eq!(search.chart()[1], ("Cells guessed", depth));
    }
    assert!(backtracks > 0);
}

#[test]
fn sums_are_spelled_out() {
    let cases: [(Glyph, &[u8], &str); 7] = [
        (Glyph::Below, &[6, 7], "< 10 and R1C2 is at least 6, so R1C1 is at most 3."),
        (Glyph::Below, &[4, 5], "< 10 and R1C2 is at least 4, so R1C1 is at most 5."),
        (
            Glyph::Below,
            &[4, 6],
            "< 10 and R1C2 is at least 4, so R1C1 is at most 5, and not 4, as the two must differ.",
        ),
        (Glyph::Above, &[3], "> 10 and R1C2 is 3, so R1C1 is at least 8."),
        (Glyph::Equal, &[1, 4], "= 10 and R1C2 is 1 or 4, so R1C1 is 6 or 9."),
        (
            Glyph::Equal,
            &[3, 4, 6, 7, 8, 9],
            "= 10 and R1C2 is not 1 or 2, so R1C1 is not 8 or 9, and not 5, as the two must differ.",
        ),
        (
            Glyph::Equal,
            &[1, 2, 3, 4, 5, 6, 7, 8, 9],
            "= 10, so 5 in R1C1 would need a second 5 in R1C2.",
        ),
    ];
    for (glyph, held, expected) in cases {
        let mut puzzle = Puzzle::BLANK;
        puzzle.glyphs[0] = glyph;
        let mut board = Board::new(&puzzle);
        let digits = Digits::ALL - held.iter().copied().collect();
        board.apply(Effect::Remove { cells: [1].into_iter().collect(), digits });
        let sum = Pattern::Sum { cell: 1, link: Link { edge: 0, neighbour: 0 } };
        let deduction = sum.deduce(&board).unwrap();
        board.apply(deduction.effect);
        assert_eq!(deduction.sentence(&board), format!("R1C1 + R1C2 {expected}"));
    }
}

#[test]
fn generated_contest_input_is_solvable_and_unique_on_request() {
    let counts = |unique| {
        let mut rng = Rng::new(9);
        let puzzles: Vec<_> = (0..100).map(|_| generate(&mut rng, unique)).collect();
        for puzzle in &puzzles {
            assert_eq!(*puzzle, Puzzle::from_solution(&engine::smallest(puzzle).unwrap()));
        }
        puzzles.iter().filter(|puzzle| engine::count(puzzle, 2) == 2).count()
    };
    assert_eq!(counts(true), 0);
    assert!((20..60).contains(&counts(false)), "about 38% of random grids give several solutions");
}

#[test]
fn graded_puzzles_are_unique_and_need_their_level() {
    for (index, &level) in LEVELS.iter().enumerate() {
        for seed in 0..3 {
            let puzzle = finish(generate_level(level, &mut Rng::new(seed)));
            assert_eq!(engine::count(&puzzle, 2), 1);
            assert!(LEVELS[..index].iter().all(|&easier| !is_solvable_at(easier, &puzzle)));
            assert_eq!(puzzle.digits != [0; 81], level <= Level::Medium);
            assert_eq!(puzzle.glyphs.contains(&Glyph::Missing), level >= Level::Hard);
        }
    }
}
