//! Hints: sound, honest, and always a step forward.

use crate::sumdoku_logic::loosened;
use crate::support::seeded;
use gridwright::Level;
use gridwright::internal::rng::Rng;
use gridwright::internal::slicing::finish;
use gridwright::internal::sumdoku::generate::{LEVELS, generate, generate_level};
use gridwright::internal::sumdoku::logic::{Cells, Digits, Reason};
use gridwright::internal::sumdoku::play::{Hint, HintKind, HintSearch, Position, Rewind};
use gridwright::internal::sumdoku::solver::engine;
use gridwright::internal::sumdoku::{Glyph, Grid, Puzzle, SHAPE};
use proptest::prelude::{any, proptest};

/// The most hints that one digit may take.
const PATIENCE: usize = 12;

/// Takes hints to the end, showing each to `inspect` first, and checks that the grid is solved.
fn follow_hints(mut position: Position, mut inspect: impl FnMut(&Position, &Hint)) {
    let mut since_digit = 0;
    loop {
        let hint = position.hint();
        if hint.kind == HintKind::Solved {
            break;
        }
        assert!(!hint.region.is_empty() && !hint.reasons.is_empty() && !hint.action.is_empty());
        hint.reasons.iter().for_each(assert_readable);
        inspect(&position, &hint);
        let before = position.clone();
        position.apply(&hint);
        assert_ne!(position, before, "{hint:?} changes nothing");
        since_digit = if hint.digits.is_empty() { since_digit + 1 } else { 0 };
        assert!(since_digit < PATIENCE, "too many hints for one digit");
    }
    let filled = position.filled();
    assert_eq!(engine::smallest(&filled), Some(filled.digits));
}

/// A reason fits a phone's card, is in a player's words, and lights each cell that it names.
fn assert_readable(Reason { sentence, spotlight, .. }: &Reason) {
    assert!(sentence.chars().count() <= 170 && !sentence.contains("glyph"), "{sentence}");
    let unlit = Cells::ALL - spotlight.causes - spotlight.targets;
    assert!(unlit.iter().all(|cell| !sentence.contains(&SHAPE.cell_name(cell))), "{sentence}");
}

fn goes_by_marks(hint: &Hint) -> bool {
    hint.reasons[0].sentence.contains(" goes by the ")
}

fn with_two_solutions() -> (Puzzle, Grid, Grid) {
    let mut rng = Rng::new(2);
    let puzzles = std::iter::repeat_with(|| generate(&mut rng, false));
    let puzzle = puzzles.take(100).find(|puzzle| engine::count(puzzle, 3) == 2).unwrap();
    let solutions: Vec<_> = engine::solutions(&puzzle).collect();
    (puzzle, solutions[0], solutions[1])
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn no_hint_removes_a_digit_that_a_solution_uses(
        seed in any::<u64>(), gaps in 0..50usize, givens in 0..6usize,
    ) {
        let puzzle = loosened(&mut Rng::new(seed), gaps, givens);
        follow_hints(Position::new(puzzle), |position, hint| {
            assert_ne!(hint.kind, HintKind::Mistake);
            for solution in engine::solutions(&position.filled()).take(20) {
                assert!(hint.marks.iter().all(|&(cell, marks)| marks.has(solution[cell])));
                let agrees = hint.digits.iter().all(|&(cell, digit)| solution[cell] == digit);
                assert!(agrees || hint.kind == HintKind::Choice);
            }
        });
    }

    #[test]
    fn hints_recover_from_any_scribbles(seed in any::<u64>(), gaps in 0..40usize) {
        let mut rng = Rng::new(seed);
        let mut position = Position::new(loosened(&mut rng, gaps, 10));
        for _ in 0..20 {
            position.entered[rng.below(81)] = rng.below(10) as u8;
            position.marks[rng.below(81)] = Digits(rng.below(512) as u16);
        }
        follow_hints(position, |position, hint| {
            let is_lost = engine::count(&position.filled(), 1) == 0;
            assert!(!is_lost || hint.kind == HintKind::Mistake, "a mistake comes first");
        });
    }

    #[test]
    fn a_hint_is_the_same_however_its_search_is_sliced(seed in any::<u64>(), gaps in 0..60usize) {
        let mut rng = Rng::new(seed);
        let mut position = Position::new(loosened(&mut rng, gaps, 0));
        (0..rng.below(4)).for_each(|_| position.entered[rng.below(81)] = 1 + rng.below(9) as u8);
        let mut search = HintSearch::new(position.clone());
        let sliced = std::iter::repeat_with(|| search.advance(1)).flatten().next();
        assert_eq!(sliced, Some(position.hint()));
    }
}

#[test]
fn hints_solve_graded_puzzles_without_a_guess() {
    for &level in LEVELS {
        for seed in 0..10 {
            let mut trials = 0;
            let puzzle = finish(generate_level(level, &mut Rng::new(seed)));
            follow_hints(Position::new(puzzle), |position, hint| {
                assert_eq!(hint.kind, HintKind::Deduction);
                let last = &hint.reasons[hint.reasons.len() - 1].sentence;
                assert_eq!(
                    hint.title == "Last place",
                    last.starts_with("The only place"),
                    "{last}"
                );
                let has_marks = position.marks.iter().any(|marks| !marks.is_empty());
                assert!(has_marks || !goes_by_marks(hint));
                trials += usize::from(hint.title == "Trial");
            });
            assert_eq!(trials > 0, level == Level::Expert);
        }
    }
}

#[test]
fn hints_fill_a_blank_grid() {
    assert_eq!(Position::new(Puzzle::BLANK).hint().kind, HintKind::Choice);
    follow_hints(Position::new(Puzzle::BLANK), |_, _| {});
}

#[test]
fn either_solution_is_right_but_a_mixture_is_not() {
    let (puzzle, first, second) = with_two_solutions();
    let hint = |entered| Position { entered, ..Position::new(puzzle.clone()) }.hint();
    assert_eq!(hint(second).kind, HintKind::Solved);

    let mut common: Grid =
        std::array::from_fn(|c| if first[c] == second[c] { first[c] } else { 0 });
    assert_eq!(hint(common).kind, HintKind::Choice);

    let open: Vec<_> = (0..81).filter(|&cell| common[cell] == 0).collect();
    common[open[0]] = second[open[0]];
    assert_eq!(hint(common).kind, HintKind::Deduction);
    common[open[1]] = first[open[1]];
    let mixed = hint(common);
    assert_eq!((mixed.kind, mixed.digits), (HintKind::Mistake, vec![(open[1], 0)]));
}

#[test]
fn a_wrong_digit_is_named_with_the_rule_that_it_breaks() {
    let mut position = Position::new(Puzzle::BLANK);
    position.puzzle.glyphs[0] = Glyph::Below;
    position.puzzle.digits[1] = 4;
    position.entered[0] = 7;
    let hint = position.hint();
    let sentences: Vec<_> = hint.reasons.iter().map(|reason| reason.sentence.as_str()).collect();
    assert_eq!(sentences, ["R1C1 + R1C2 < 10, but 7 + 4 is 11.", "No solution has 7 in R1C1."]);
    assert_eq!((hint.action.as_str(), hint.digits), ("Erase R1C1", vec![(0, 0)]));

    position.puzzle.digits.swap(0, 1);
    position.entered.swap(0, 1);
    assert_eq!(position.hint().reasons[0].sentence, "R1C1 + R1C2 < 10, but 4 + 7 is 11.");
}

#[test]
fn a_lone_mark_is_never_passed_off_as_proof() {
    let mut proved = 0;
    let mut trusted = 0;
    let puzzle = finish(generate_level(Level::Hard, &mut Rng::new(1)));
    let solution = engine::smallest(&puzzle).unwrap();
    follow_hints(Position::new(puzzle), |position, _| {
        let unmarked = Position { marks: [Digits::NONE; 81], ..position.clone() };
        let cell = position.entered.iter().position(|&digit| digit == 0).unwrap();
        let mut marked = unmarked.clone();
        marked.marks[cell] = Digits::only(solution[cell]);
        let hint = marked.hint();
        if goes_by_marks(&hint) {
            assert_eq!(hint.reasons[0].spotlight.targets, Cells::only(cell));
            trusted += 1;
        } else {
            assert_eq!(hint.reasons, unmarked.hint().reasons);
            proved += 1;
        }
    });
    assert!(proved > 0 && trusted > 0, "{proved} proved, {trusted} trusted");
}

#[test]
fn an_argument_that_builds_on_earlier_hints_names_their_marks() {
    let position = Position::new(finish(generate_level(Level::Expert, &mut Rng::new(2))));
    let mut disclosed = 0;
    follow_hints(position, |position, hint| {
        if goes_by_marks(hint) {
            let trusted = hint.reasons[0].spotlight.targets;
            assert!(trusted.iter().all(|cell| !position.marks[cell].is_empty()));
            disclosed += 1;
        }
    });
    assert!(disclosed > 0);
}

#[test]
fn a_rewind_finds_the_last_position_with_a_solution() {
    let rewound = |starts: &[&[u8]]| {
        let position = |start: &&[u8]| {
            let mut puzzle = Puzzle::BLANK;
            puzzle.digits[..start.len()].copy_from_slice(start);
            puzzle
        };
        let mut rewind = Rewind::new(starts.iter().map(position).collect());
        while !rewind.advance(1) {}
        rewind.index()
    };
    // The first mistake was mended, so only the second counts.
    assert_eq!(rewound(&[&[], &[1, 1], &[1, 2], &[1, 2, 2], &[1, 2, 2, 4]]), Some(2));
    assert_eq!(rewound(&[&[], &[1]]), Some(1));
    assert_eq!(rewound(&[&[1, 1]]), None);
}

#[test]
fn marks_that_leave_out_the_answer_are_a_mistake() {
    let puzzle = finish(generate_level(Level::Hard, &mut Rng::new(1)));
    let answer = engine::smallest(&puzzle).unwrap()[40];
    let mut position = Position::new(puzzle);
    position.marks[40] = Digits::ALL - Digits::only(answer);
    let hint = position.hint();
    assert_eq!((hint.kind, hint.marks), (HintKind::Mistake, vec![(40, Digits::NONE)]));
    assert_eq!(hint.reasons[0].spotlight.targets, Cells::only(40));
}

#[test]
fn a_puzzle_without_a_solution_is_not_the_players_mistake() {
    let mut position = Position::new(Puzzle { glyphs: [Glyph::Equal; 108], ..Puzzle::BLANK });
    position.entered[0] = 5;
    assert_eq!(position.hint().kind, HintKind::Unsolvable);
}

#[test]
fn a_remark_on_several_boxes_is_made_once() {
    // Every cell of row 1 but R1C3 touches a `<`.
    let mut puzzle = Puzzle::BLANK;
    [0, 2, 3, 4, 5].into_iter().for_each(|edge| puzzle.glyphs[edge] = Glyph::Below);
    let hint = Position::new(puzzle).hint();
    let sentences: Vec<_> = hint.reasons.iter().map(|reason| reason.sentence.as_str()).collect();
    let nines = "9 plus any digit is at least 10, so in boxes 1, 2 and 3 it is in no pair whose sum is \
                 below 10.";
    assert_eq!(sentences, [nines, "The only place left for 9 in row 1 is R1C3."]);
    assert_eq!((hint.title, hint.look.as_str()), ("Last place", "Where can 9 go in row 1?"));
}
