//! Reading a program's `show` lines.

use crate::support::seeded;
use crate::watch_program::{QUEENS_STEPS, grid_line, positions, record, sample_sum_grid, sumdoku};
use crate::watching::empty_board;
use gridwright::internal::registry::AnyPuzzle;
use gridwright::internal::search::Search;
use gridwright::internal::search::program::{MAX_STEPS, StepsRead};
use proptest::prelude::*;

fn read(puzzle: &AnyPuzzle, text: &str) -> StepsRead {
    puzzle.step_reader(false).push(text).clone()
}

#[test]
fn steps_are_read_as_people_save_them() {
    let board = empty_board(4);
    let expected = positions(&record(&board, QUEENS_STEPS));
    assert_eq!(expected.len(), 12);
    let variants = [
        QUEENS_STEPS.replace('\n', "\r\n"),
        QUEENS_STEPS.replace('\n', "\r"),
        QUEENS_STEPS.replace('\n', " \n\nshowing off\n# show 1 1\n"),
        QUEENS_STEPS.replace(' ', "\t"),
        QUEENS_STEPS.replace(' ', "\u{a0}"),
        QUEENS_STEPS.replace(" 0", "  0.000"),
        QUEENS_STEPS.replace(" #", "#"),
        QUEENS_STEPS.replace("show", "  show @7"),
        QUEENS_STEPS.replace("show", "\x1b[31mshow"),
        format!("\u{feff}{QUEENS_STEPS}"),
        format!("{}\n{QUEENS_STEPS}", "é".repeat(100_000)),
    ];
    for text in variants {
        assert_eq!(positions(&record(&board, &text)), expected, "{text:?}");
    }
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_the_steps_before_it_are_kept() {
    let long = format!("show {}", "0 ".repeat(40_000));
    let column = "expected a column from 0 to 3, or a dot for an empty row, found";
    let count = "expected 4 values (one for each row, with a dot if it is empty), found";
    let cases = [
        ("show 0 2", format!("{count} 2")),
        ("show @12 0", format!("{count} 1 (shown by line 12 of the program)")),
        ("show", format!("{count} 0")),
        ("show 0 2 . . .", format!("{count} 5")),
        ("show 4 . . .", format!("{column} \"4\"")),
        ("show 0 -1 -1 -1", format!("{column} \"-1\"")),
        ("show 0.5 . . .", format!("{column} \"0.5\"")),
        ("show NaN . . .", format!("{column} \"NaN\"")),
        ("show [0, 2, 1, 3]", format!("{column} \"[0,\"")),
        ("show @x 0 . . .", "expected a line number such as @12, found \"@x\"".to_owned()),
        ("show @0 0 . . .", "expected a line number such as @12, found \"@0\"".to_owned()),
        (&long, "expected at most 64 KB of values".to_owned()),
    ];
    for (line, error) in cases {
        let read =
            read(&empty_board(4), &format!("hello\r\nshow 0 . . .\r\n{line}\r\nshow . . . .\n"));
        assert_eq!((read.steps, read.bad_line), (1, Some(format!("line 3: {error}"))));
    }
    let error = read(&sumdoku(), &grid_line(&[(0, 10)])).bad_line.unwrap();
    assert_eq!(
        error,
        "line 1: expected a digit from 1 to 9, or a dot for an empty cell, found \"10\""
    );
    for word in ["1,5", "inf", "1e999"] {
        let error = read(&sample_sum_grid(), &format!("show {word}{}\n", " .".repeat(15))).bad_line;
        assert!(error.unwrap().starts_with("line 1: expected a number"), "{word}");
    }
}

#[test]
fn a_rounded_number_stands_for_the_exact_one_unless_it_could_be_two() {
    let AnyPuzzle::Sumgrid(mut data) = sample_sum_grid() else { unreachable!() };
    data.list.extend([1.0 / 3.0, 0.123_451, 0.123_452]);
    let puzzle = AnyPuzzle::Sumgrid(data);
    let line = |word| format!("show {word}{}\n", " 0".repeat(15));
    let position = positions(&record(&puzzle, &line("0.3333"))).remove(0);
    assert_eq!(position[..3], [Some(1.0 / 3.0), None, Some(2.0)]);
    let error = read(&puzzle, &line("0.12345")).bad_line.unwrap();
    assert!(error.contains("enough digits to tell 0.123451 from 0.123452"), "{error}");
}

#[test]
fn a_file_of_queens_brings_its_own_size() {
    let mut reader = empty_board(8).step_reader(true);
    assert_eq!(reader.push(QUEENS_STEPS).steps, 12);
    assert_eq!(empty_board(8).with_places(reader.finish().unwrap().places()), empty_board(4));
    assert!(read(&empty_board(8), QUEENS_STEPS).bad_line.is_some());
    assert!(sumdoku().step_reader(true).push(QUEENS_STEPS).bad_line.is_some());
}

#[test]
fn past_the_limit_the_start_is_kept() {
    let mut reader = empty_board(1).step_reader(false);
    let piece = "show 0\nshow .\n".repeat(50_000);
    (0..MAX_STEPS / 100_000).for_each(|_| assert_eq!(reader.push(&piece).limit, None));
    let read = reader.push("show 0\nshow oops\n").clone();
    let limit = Some("2 million steps".to_owned());
    assert_eq!(read, StepsRead { steps: MAX_STEPS, bad_line: None, limit });
    let mut search = reader.finish().unwrap().search();
    search.finish();
    assert_eq!(search.position(), [None]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_reads_the_same_however_it_is_cut(
        text in "((show|show @2|shown)( [0-3.]){2}( # é)?(\r|\n|\r\n)|[show@#.0 é\r\n]){0,30}",
        size in 1..9usize,
    ) {
        let board = empty_board(2);
        let mut whole = board.step_reader(false);
        let mut cut = board.step_reader(false);
        for piece in text.chars().collect::<Vec<_>>().chunks(size) {
            cut.push(&String::from_iter(piece));
            cut.push("");
        }
        prop_assert_eq!(cut.push(""), whole.push(&text));
        let [cut, whole] = [cut, whole].map(|mut reader| reader.finish().map(|it| positions(&it)));
        prop_assert_eq!(cut, whole);
    }
}
