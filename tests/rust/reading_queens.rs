use crate::reading_samples::*;
use gridwright::internal::batch::Cases;
use gridwright::internal::queens::{Puzzle, Square};

const BOARD: &str = r#"{"n": 8, "queens": [[1, 2]], "blocked": [[0, 0], [7, 3]]}"#;

#[test]
fn sizes_are_read_however_they_are_divided() {
    assert_all_read_as("1\n8", &["8", "N = 8", "n=8", "8.0", "+8", r#"{"n": 8}"#, "letting n = 8"]);
    assert_all_read_as("1000000", &["1e6"]);
    assert_all_read_as(QUEENS, &["3, 4, 8, 6", "3;4;8;6", "3\n4\t8\t6", "3,4,8,6"]);
    assert_all_read_as("9 4 5 6 7 8 9 10 11 12", &["9\n4 5 6\n7 8 9\n10 11 12\n"]);
}

#[test]
fn a_board_is_the_same_in_every_notation() {
    let square = |row, column| Square { row, column };
    let board = Puzzle::new(8, vec![square(1, 2)], vec![square(0, 0), square(7, 3)]).unwrap();
    assert_eq!(cases(BOARD), Cases::Queens(vec![board].into()));
    assert_all_read_as(
        BOARD,
        &[
            "{'blocked': [(7, 3), (0, 0),], 'N': 8, 'queens': [(1, 2)]}",
            "[{n: 8, // started\n queens: [[1, 2]], blocked: [[0, 0], [7, 3]], name: \"a\"}]",
            "{“n”: 8, “queens”: [[1, 2]], “blocked”: [[0, 0], [7, 3]]}",
            "letting n = 8\nletting init = [[1,2]]\nletting blocks = [[1,1],\n[8,4],\n]",
            "language ESSENCE' 1.0\n$ a remark\nletting blocks be [[1,1],[8,4]; int(1..2)]\n\
             letting n be 8 letting init be [[1,2]]",
            "n = 8\ninit = [[1, 2]]\nblocks = [[1, 1], [8, 4]]",
            "$ counted from 0\nletting n = 8 letting init = [[1,2]] letting blocks = [[1,1],[8,4]]",
        ],
    );
    assert_all_read_as("2 8 9", &["letting n = 8\nletting blocks = []letting n = 9"]);
    assert_all_read_as("2 8 9", &["{\"n\":8,\"queens\":null}\n{\"n\":9}", "[{\"n\":8},{\"n\":9}]"]);
}

#[test]
fn doubtful_boards_are_refused() {
    assert_all_refused(&[
        ("0", "a board size from 1"),
        ("2 8 4.5", "column 5: expected a board size"),
        ("1\n1,000", "line 2, column 1: expected one number without commas"),
        ("1,200", "one number without commas"),
        ("1.000", "found \"1.000\""),
        ("-2 8 9", "expected the count of boards"),
        ("9\n4 5 6\n7 8 9\n10 11\n", "expected 9 boards, as announced here, found 8"),
        (r#"{"n": 8, "qeens": [[0, 0]]}"#, "column 10: expected the field \"n\", \"queens\" or"),
        (r#"{"size": 8}"#, "found \"size\""),
        (r#"{"queens": []}"#, "expected a field \"n\""),
        (r#"{"n": 8, "n": 9}"#, "expected one \"n\", found two"),
        (r#"{"n": 8, "queens": [0, 4]}"#, "expected a [row, column] pair, found \"0\""),
        (r#"{"n": 8, "queens": [[0, 4, 1]]}"#, "found an array of 3"),
        (r#"{"n": 8, "blocked": [[-1, 4]]}"#, "expected a row from 0 to 7, found \"-1\""),
        (r#"{"n": 8"#, "expected a comma or }, found the end of the text"),
        (r#"{"n": 8} 9"#, "column 10"),
        ("letting n = 8 letting blocks = [[0,1]]", "expected a row from 1 to 8"),
        ("letting n = 8 letting init = [[0,8]]", "expected a column from 0 to 7"),
        ("letting n = 8 letting diags = [[1,0]]", "found excluded diagonals"),
        ("letting blocks = [[1,1]]", "letting n"),
    ]);
}
