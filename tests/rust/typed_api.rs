//! The public puzzle types.

#[path = "../../examples/hints.rs"]
mod example;

use crate::reading_samples::{GLYPHS, SUMGRID};
use gridwright::{Effort, Error, Kind, Level, Queens, QueensStrategy, Status, Sumdoku, Sumgrid};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::fmt::{Debug, Display};
use std::str::FromStr;

#[test]
fn the_example_runs() {
    example::main().unwrap();
}

#[test]
fn a_puzzle_survives_text_and_serde_and_solves_as_its_text_does() {
    fn check<P, R: Serialize>(puzzle: P, solve: fn(&P) -> R)
    where
        P: FromStr<Err = Error> + Display + Serialize + DeserializeOwned + PartialEq + Debug,
    {
        assert_eq!(puzzle.to_string().parse::<P>().as_ref(), Ok(&puzzle));
        assert_eq!(serde_json::from_value::<P>(json!(puzzle)).unwrap(), puzzle);
        let options = serde_json::from_value(json!({ "json": true })).unwrap();
        let line = gridwright::solve(&puzzle.to_string(), &options).unwrap().output;
        assert_eq!(line, gridwright::internal::text::json(&solve(&puzzle)) + "\n");
    }
    check(GLYPHS.parse().unwrap(), Sumdoku::solve);
    check(Sumdoku::generate(Level::Easy, 2).unwrap(), Sumdoku::solve);
    check(SUMGRID.parse().unwrap(), Sumgrid::solve);
    check("3".parse().unwrap(), Queens::solve);
    check(Queens::generate(Level::Easy, 2).unwrap(), Queens::solve);
}

#[test]
fn a_generated_puzzle_is_the_first_of_the_generated_text_and_has_its_level() {
    for (level, name) in [(Level::Easy, "easy"), (Level::Hard, "hard")] {
        let options = serde_json::from_value(json!({ "difficulty": name, "seed": 4 })).unwrap();
        let text = |kind| gridwright::generate(kind, &options).unwrap();
        let sumdoku = Sumdoku::generate(level, 4);
        let queens = Queens::generate(level, 4);
        assert_eq!(
            (&sumdoku, &queens),
            (&text(Kind::Sumdoku).parse(), &text(Kind::Queens).parse())
        );
        let sumdoku = sumdoku.unwrap();
        let queens = queens.unwrap();
        assert_eq!((sumdoku.grade(), queens.grade()), (Some(level), Some(level)));
        assert_eq!((sumdoku.count(5), queens.count(5)), (1, 1));
        let sumgrid: Sumgrid = text(Kind::Sumgrid).parse().unwrap();
        assert_eq!(Sumgrid::generate(level, 4).unwrap().rows(), sumgrid.rows());
    }
    assert!(Queens::generate(Level::Expert, 0).is_err());
}

#[test]
fn hints_finish_a_board_and_a_sum_grid_and_take_back_mistakes() {
    for board in [Queens::generate(Level::Hard, 1).unwrap(), "8".parse().unwrap()] {
        let mut position = vec![None; board.n() as usize];
        let free = (0..).filter(|row| board.queens().iter().all(|queen| queen.0 != *row));
        free.take(2).for_each(|row| position[row as usize] = Some(0));
        while let Some(hint) = board.hint(Some(&position)).unwrap() {
            assert!(!hint.cells.is_empty() && hint.reason.ends_with('.'), "{hint:?}");
            position = hint.position;
        }
        assert!(board.check(&position.into_iter().flatten().collect::<Vec<_>>()).is_accepted());
    }
    let with_zeros = Sumgrid::new(&[[0.0; 4]; 4], &[[0.0, 1.0]; 8].concat()).unwrap();
    for puzzle in [Sumgrid::generate(Level::Medium, 1).unwrap(), with_zeros] {
        let mut position = puzzle.hint(None).unwrap().unwrap().position;
        while let Some(hint) = puzzle.hint(Some(&position)).unwrap() {
            position = hint.position;
        }
        let rows: Vec<Vec<f64>> =
            position.into_iter().map(|row| row.into_iter().flatten().collect()).collect();
        assert_eq!(puzzle.check(&rows).scores.error, Some(0.0));
    }
}

#[test]
fn a_wrong_solution_of_any_shape_gets_a_reason() {
    let verdict = |check: gridwright::Verdict| json!([check.is_accepted(), check.cells]);
    let board: Queens = "4".parse().unwrap();
    assert_eq!(verdict(board.check(&[0, 2, 3, 1])), json!([false, [[1, 2], [2, 3]]]));
    assert_eq!(board.check(&[1, 3]).reason, "expected 4 columns, found 2");

    let blank = Sumdoku::new(&".".repeat(108), &[[0; 9]; 9]).unwrap();
    let mut grid = GLYPHS.parse::<Sumdoku>().unwrap().solve().solution.unwrap();
    assert!(blank.check_any(&grid).is_accepted() && blank.check(&grid).reason.contains("smallest"));
    for digit in [0, 200] {
        grid[2][5] = digit;
        assert_eq!(verdict(blank.check_any(&grid)), json!([false, [[2, 5]]]));
    }

    let sumgrid: Sumgrid = SUMGRID.parse().unwrap();
    assert_eq!(sumgrid.check(&sumgrid.solve().solution).scores.error, Some(1.25));
    assert!(
        !sumgrid.check(&sumgrid.rows()).is_accepted() && !sumgrid.check(&[[1.0]]).is_accepted()
    );
    assert!(!sumgrid.check(&[[f64::NAN; 4]; 4]).is_accepted());
}

#[test]
fn bad_input_is_a_typed_error() {
    let Err(Error::Read(error)) = Queens::parse_all("2\n8\n-4\n") else { panic!() };
    assert_eq!((error.line, error.column), (3, 1));
    assert!("2 8 9".parse::<Queens>().unwrap_err().to_string().contains("found 2"));
    let board = |value: Value| serde_json::from_value::<Queens>(value);
    assert!(
        board(json!({ "n": 4 })).is_ok() && board(json!({ "n": 4, "queens": [[4, 0]] })).is_err()
    );
    assert!(board(json!({ "n": 3 })).unwrap().hint(None).is_err());
    assert!(board(json!({ "n": 4 })).unwrap().hint(Some(&[Some(9), None, None, None])).is_err());
    assert!(GLYPHS.parse::<Sumdoku>().unwrap().hint(Some(&[[10; 9]; 9])).is_err());

    let large = board(json!({ "n": 200 })).unwrap();
    let mut effort = Effort::default();
    effort.strategy = QueensStrategy::Backtracking;
    effort.seconds = Some(0.0);
    assert_eq!(large.solve_with(effort).unwrap().status, Status::GaveUp);
    effort.seconds = Some(-1.0);
    assert!(matches!(large.solve_with(effort), Err(Error::Invalid(_))));
}
