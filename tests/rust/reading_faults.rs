//! Inputs from real tools that are easy to misread or to misjudge, through the command line.

use crate::cli::{Run, run};
use crate::reading_samples::*;
use gridwright::internal::batch::Cases;
use serde_json::Value;

/// Runs a command whose files are in `fixtures/faults`.
fn gridwright(command: &str) -> Run {
    let path = |word: &str| {
        if word.contains('.') { fixture_path(&format!("faults/{word}")) } else { word.into() }
    };
    let words: Vec<String> = command.split(' ').map(path).collect();
    run(&words.iter().map(String::as_str).collect::<Vec<_>>(), "")
}

fn fault(name: &str) -> String {
    fixture_text(&format!("faults/{name}"))
}

#[track_caller]
fn assert_says(command: &str, code: i32, words: &[&str]) {
    let run = gridwright(command);
    let said = run.out + &run.err;
    assert!(
        run.code == code && words.iter().all(|words| said.contains(words)),
        "{command}: {said}"
    );
}

#[test]
fn queens_files_count_as_their_makers_do() {
    assert_says("solve init-from-0.param", 0, &["6\n2 5 1 4 0 3\n"]);
    assert_all_read_as(
        &fault("blocks-field.json").replace("blocks", "blocked"),
        &[fault("blocks-field.json")],
    );
    assert_says("solve diagonals.param", 2, &["line 2", "N-Queens", "excluded diagonals"]);
}

#[test]
fn printed_sumgrid_answers_get_the_right_verdict() {
    assert_says("check nine.in nine-disp.out --time 0", 0, &["accepted"]);
    assert_says("check nine.in nine-scaled.out --time 0", 0, &["accepted", "rounded"]);
    assert_says("check scale-factor.in scale-factor.out --time 0", 0, &["accepted", "rounded"]);
    assert_says(
        "check near-integers.json near-integers.out --time 0",
        1,
        &["1000000 is not in the list"],
    );
}

#[test]
fn the_sample_reads_in_every_form() {
    let forms = ["list-with-index.csv", "sample-disp.txt", "sample-mat2str.txt"];
    assert_all_read_as(SUMGRID, &forms.map(fault));
    assert_noted(&fault("list-with-index.csv"), "line 7: skipped the index column");
    assert_says("solve thousands-points.csv", 2, &["line 1", "two ways", "\"1.500\""]);
    assert_all_read_as(&fault("range-spaced.m").replace(" : ", ":"), &[fault("range-spaced.m")]);
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn the_rules_page_reads_as_its_sample() {
    let path = format!("{}/faults/statement-page.txt", std::env::var("GRIDWRIGHT_DATA").unwrap());
    let page = std::fs::read_to_string(path).unwrap();
    assert_all_read_as(SUMGRID, &[&page, &page.replace('\n', " ")]);
    assert_noted(&page, "skipped the prose");
}

#[test]
fn large_numbers_keep_their_digits() {
    assert_says("solve offset-error.json", 0, &["% error 200 "]);
    let Cases::Sumgrid(cases) = cases(&fault("range-16-digits.m")) else { panic!() };
    assert_eq!(cases[0].puzzle.list(), Vec::from_iter((1..=20).map(|step| 1e15 + f64::from(step))));
}

#[test]
fn saved_suites_and_answers_read_as_json_does() {
    let saved = ["suite-v6.mat", "suite-v7.mat", "suite-text.txt", "suite-wrapped.json"];
    assert_all_read_as(&fault("suite.json"), &saved.map(fault));
    for answers in ["answers.mat", "answers-text.txt", "answers.json"] {
        let checked = gridwright(&format!("check suite-v7.mat {answers} --time 0 --json"));
        let error = |line| serde_json::from_str::<Value>(line).unwrap()["error"].as_f64().unwrap();
        let average = checked.out.lines().map(error).sum::<f64>() / 3.0;
        assert!(checked.code == 0 && (average - 1743.281481).abs() < 1e-6, "{}", checked.out);
    }
    let complex = run(&["solve", &fixture_path("saved/complex-v7.mat")], "");
    assert!(complex.code == 2 && complex.err.contains(", at list: expected"), "{}", complex.err);
    assert!(run(&["solve"], "MATLAB 7.3 MAT-file").err.contains("'-v7'"));
}

#[test]
fn plain_sudoku_is_a_sumdoku_without_glyphs() {
    let blank = GLYPHS.replace(['<', '=', '>'], ".");
    assert_all_read_as(
        &format!("{blank}digits {}", fault("sudoku-81.txt")),
        &[fault("sudoku-81.txt")],
    );
}

#[test]
fn a_valid_answer_in_another_notation_is_unreadable_and_called_valid() {
    for (files, rejected) in [
        ("six.in six-01-matrix.out", "the board of 0s and 1s"),
        ("six.in six-from-1-no-size.out", "board's size and the columns counted from 1"),
        ("six.in six-list.out", "the brackets"),
        ("six.in six-strings.out", "the drawn board"),
        ("set.in set-bordered.out", "the borders"),
        ("set.in set-lists.out", "the brackets"),
    ] {
        let words = ["unreadable: a judge would reject", rejected, "the answer itself is valid\n"];
        assert_says(&format!("check {files}"), 2, &words);
    }
}
