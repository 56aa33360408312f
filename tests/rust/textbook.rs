//! The Python programs beside the pseudo-code, through the judge and through Watch. It needs
//! `python3`.

use crate::cli::{Run, file, run};
use crate::reading_samples;
use crate::testing_processes::assert_ends;
use crate::watch_program::{positions, record, sample_sum_grid};
use crate::watching::{END, empty_board, show, start};
use gridwright::Options;
use gridwright::internal::registry::{AnyPuzzle, Cases, Scene};
use std::process::Command;

const PUZZLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/src/puzzles");

fn path(puzzle: &str, strategy: &str) -> String {
    format!("{PUZZLES}/{puzzle}/textbook/{strategy}.py")
}

/// The limit is far above the contest's, so that a slow machine passes too.
fn judge(puzzle: &str, strategy: &str, options: &[&str]) -> Run {
    let program = ["--time-limit", "170", "--", "python3", &path(puzzle, strategy)];
    run(&[&["test", puzzle], options, &program].concat(), "")
}

/// What the program writes to standard output and to standard error.
fn execute(puzzle: &str, strategy: &str, input: &str, shows_steps: bool) -> (String, String) {
    let input = file(&format!("textbook-{puzzle}-{strategy}-{shows_steps}.in"), input);
    let mut python = Command::new("python3");
    python.arg(path(puzzle, strategy)).stdin(std::fs::File::open(input).unwrap());
    let ran = python.envs(shows_steps.then_some(("SHOW_STEPS", "1"))).output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(ran.status.success(), "{err}");
    (out, err)
}

/// For a method that is too slow for some of the judge's tests.
fn assert_answers(puzzle: &str, strategy: &str, input: &str) {
    let (output, steps) = execute(puzzle, strategy, input, false);
    assert_eq!(steps, "");
    let input = file(&format!("textbook-{puzzle}-{strategy}-checked.in"), input);
    let output = file(&format!("textbook-{puzzle}-{strategy}-checked.out"), &output);
    let checked = run(&["check", &input, &output], "");
    assert_eq!(checked.code, 0, "{}{}", checked.out, checked.err);
}

fn test_input(puzzle: &str, test: &str) -> String {
    run(&["test", puzzle, "--print", test], "").out
}

#[test]
fn the_queens_programs_pass_every_size() {
    for strategy in ["formula", "repair"] {
        assert_ends(&judge("queens", strategy, &[]), 0, "accepted: 4 of 4");
    }
}

#[test]
fn the_sum_grid_programs_are_accepted() {
    for strategy in ["hill-climbing", "annealing"] {
        let tested = judge("sumgrid", strategy, &["--our-time", "0"]);
        assert_ends(&tested, 0, "accepted: 3 of 3");
    }
}

#[test]
fn deduction_is_accepted_by_kattis_and_finds_the_smallest_solutions() {
    assert_ends(&judge("sumdoku", "deduction", &["--kattis"]), 0, "accepted: 5 of 5");
    for test in ["set-numbers", "several-solutions"] {
        assert_answers("sumdoku", "deduction", &test_input("sumdoku", test));
    }
}

#[test]
fn backtracking_is_right_where_it_is_quick() {
    assert_answers("queens", "backtracking", &test_input("queens", "small-sizes"));
    assert_answers("sumdoku", "backtracking", &test_input("sumdoku", "several-solutions"));
}

#[test]
fn the_formula_is_ours_at_every_size() {
    let input = test_input("queens", "every-size");
    let ours = run(&["solve", "--strategy", "formula"], &input).out;
    let (python, _) = execute("queens", "formula", &input, true);
    assert_eq!(python.lines().count(), 2 * 297);
    assert!(python.split_whitespace().eq(ours.split_whitespace()));
}

/// The numbers in a line of pseudo-code, after its colon. `…` goes on in twos as far as N allows.
fn listed_columns(line: &str, n: u32) -> Vec<u32> {
    let mut columns = Vec::new();
    for word in line.rsplit_once("= ").unwrap().1.split(", ") {
        match word.parse() {
            Ok(column) => columns.push(column),
            Err(_) => columns.extend((columns[columns.len() - 1] + 2..=n).step_by(2)),
        }
    }
    columns.retain(|&column| column <= n);
    columns
}

#[test]
fn the_formulas_pseudo_code_gives_our_board_at_every_size() {
    for n in 4..=300 {
        let frame = show(&mut start(&empty_board(n), &["formula"]), END).frames.remove(0);
        let mut evens: Vec<u32> = (2..=n).step_by(2).collect();
        let mut odds: Vec<u32> = (1..=n).step_by(2).collect();
        let case = format!("if N mod 6 = {}: ", n % 6);
        for line in frame.code.iter().filter_map(|line| line.strip_prefix(&case)) {
            *(if line.starts_with("evens") { &mut evens } else { &mut odds }) =
                listed_columns(line, n);
        }
        let squares =
            (0..).zip(evens.iter().chain(&odds)).map(|(row, column)| row * n + column - 1);
        let Scene::Queens(scene) = frame.scene else { unreachable!() };
        assert_eq!(scene.queens, squares.collect::<Vec<_>>(), "N = {n}");
    }
}

#[test]
fn every_program_shows_steps_that_end_on_its_answer() {
    let sumdoku = format!("1\n1\n{}", sample_sumdoku().input_text().unwrap());
    let sum_grid = sample_sum_grid().input_text().unwrap();
    let cases = [
        ("queens", empty_board(8), "1\n8\n", &["backtracking", "formula", "repair"][..]),
        ("sumdoku", sample_sumdoku(), &sumdoku, &["backtracking", "deduction"]),
        ("sumgrid", sample_sum_grid(), &sum_grid, &["annealing", "hill-climbing"]),
    ];
    for (name, puzzle, input, strategies) in cases {
        let files = std::fs::read_dir(format!("{PUZZLES}/{name}/textbook")).unwrap();
        assert_eq!(files.count(), strategies.len(), "a program for {name} is not tested");
        for strategy in strategies {
            assert!(puzzle.guide().unwrap().strategies.iter().any(|ours| ours.id == *strategy));
            let (output, steps) = execute(name, strategy, input, true);
            let last = positions(&record(&puzzle, &steps)).pop().unwrap();
            let answer: Vec<_> = output.split_whitespace().map(|word| word.parse().ok()).collect();
            assert!(answer.ends_with(&last) && !last.contains(&None), "{name} {strategy}");
        }
    }
}

fn sample_sumdoku() -> AnyPuzzle {
    Cases::read(&reading_samples::sumdoku(), &Options::default()).unwrap().0.puzzle(0)
}

#[test]
fn min_conflicts_is_another_name_for_repair() {
    let [new, released] =
        ["min-conflicts", "repair"].map(|name| run(&["solve", "--strategy", name], "30"));
    assert_eq!((new.code, new.out), (0, released.out));
}
