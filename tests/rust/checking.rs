//! Verdicts on a contestant's output.

use crate::reading_samples::*;
use crate::support::seeded;
use gridwright::internal::batch::{Submission, Verdict};
use gridwright::internal::sumdoku::check::{Fault, faults};
use gridwright::internal::sumdoku::{Grid, Puzzle};
use gridwright::{Options, Ruling};
use proptest::prelude::*;

fn verdicts(input: &str, output: &str, any: bool) -> Vec<Verdict> {
    let batch = batch(input);
    let mut options = Options::default();
    let mut verdicts = Vec::new();
    options.any = any;
    let checked = batch.check(output, &options, |part| {
        verdicts.extend(part.results);
        std::ops::ControlFlow::Continue(())
    });
    checked.unwrap();
    verdicts
}

/// The first verdict that is not an acceptance must be `ruling`, with `words` in its sentence.
#[track_caller]
fn assert_fails(input: &str, output: &str, ruling: Ruling, words: &str) -> Verdict {
    let mut verdicts = verdicts(input, output, false).into_iter();
    let verdict = verdicts.find(|verdict| verdict.ruling != Ruling::Accepted).expect(output);
    assert!(verdict.ruling == ruling && verdict.reason.contains(words), "{verdict:?}");
    verdict
}

#[track_caller]
fn assert_all_accepted(input: &str, outputs: &[impl AsRef<str>]) {
    let batch = batch(input);
    let failure = |output: &str| {
        let submission = Submission::read(&batch.cases, output, false);
        let verdicts =
            (0..batch.case_count()).map(|index| submission.verdict_by_rules(index, true));
        let failure = verdicts.into_iter().find(|verdict| verdict.ruling != Ruling::Accepted)?;
        Some(format!("{output:?}: {}", failure.reason))
    };
    let failures: Vec<_> = outputs.iter().filter_map(|output| failure(output.as_ref())).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn no_mess_matters_to_a_right_output() {
    for (input, output) in samples() {
        let mut copied = messes(&output);
        copied.retain(|text| !text.contains('\x1b'));
        assert_all_accepted(&input, &copied);
        assert_all_accepted(
            &input,
            &[format!("$ ./a.out < in\n{output}"), output.replace(' ', "\n")],
        );
    }
}

#[test]
fn what_a_program_printed_besides_is_not_accepted() {
    let rejected = |input: &str, output: &str, what: &str| {
        let words = format!("a judge would reject {what}");
        let reason =
            assert_fails(input, output, Ruling::Unreadable, "the answer itself is valid").reason;
        assert!(reason.starts_with(&words), "{output}: {reason}");
    };
    for (input, output) in samples() {
        for page in pages(&input, &output).into_iter().chain([format!("Output:\n{output}")]) {
            rejected(&input, &page, "the heading");
        }
        rejected(&input, &format!("\x1b[32m{output}\x1b[0m"), "the colour codes");
        rejected(&input, &format!("{output}\0"), "the null characters");
    }
    rejected(GLYPHS, &GRID.replace(' ', ""), "the rows without spaces");
    rejected(GLYPHS, &GRID.replace([' ', '\n'], ""), "the rows without spaces");
    rejected(GLYPHS, &GRID.replace(' ', " 0"), "the leading zeros");
    rejected(&sumdoku(), &format!("01\n{GRID}"), "the leading zeros");
    rejected("4", "4\n01 03 00 02", "the leading zeros");
    rejected("4", r#"{"solution": [1, 3, 0, 2]}"#, "the JSON");
    let rows = "4 1.2 2 3\n1.7 3 1 4.1\n3 2 4 1\n1 4 2.8 2\n";
    rejected(SUMGRID, &format!("{rows}error 1.8\n"), "the text \"error\"");
    rejected(SUMGRID, &format!("Case #1:\n{rows}"), "the text \"Case");
    rejected(SUMGRID, &format!("Found a grid\n{SUMGRID_OUTPUT}"), "the text \"Found a grid\"");
}

#[test]
fn what_solve_prints_is_accepted() {
    let unsolvable = GLYPHS.replace(['<', '>'], "=");
    let name = r#""name":"a\n%{ ]; solution = [1]\u2028&#10;<br>Sample Output\\n","#;
    let case = format!(
        "{{{name}\"puzzle\":[[0,0,1,2],[3,4,5,6],[1,1,1,1],[2,2,2,2]],\"list\":[0,-1e-9,3]}}\n"
    );
    for input in [
        format!("2\n5\n{unsolvable}6\n{GLYPHS}"),
        format!("{unsolvable}{GLYPHS}"),
        "5 1 2 3 4 300".to_owned(),
        r#"{"n":4,"queens":[[0,0]]} {"n":9,"queens":[[0,0]],"blocked":[[1,2]]}"#.to_owned(),
        case.clone(),
        case.repeat(2),
    ] {
        for json in [false, true] {
            let mut options = Options::default();
            options.json = json;
            let output = gridwright::solve(&input, &options).unwrap().output;
            let checked = gridwright::check(&input, &output, &options).unwrap();
            assert!(checked.accepted && checked.notes.is_empty(), "{output}{checked:?}");
        }
    }
}

#[test]
fn no_solution_is_verified_and_never_trusted() {
    assert_fails(GLYPHS, "no solution", Ruling::WrongAnswer, "but there is one");
    assert_fails("8", "8\nNo\nSolution", Ruling::WrongAnswer, "but there is one");
    assert_fails("3", "3\ngave up", Ruling::WrongAnswer, "gives up");
    let batch = batch("3");
    let unverified =
        Submission::read(&batch.cases, "3 no solution", false).verdict_by_rules(0, false);
    assert_eq!(unverified.ruling, Ruling::Undecided);
}

#[test]
fn a_sumdoku_is_told_its_broken_rule() {
    let wrong = |output: &str, words| assert_fails(&sumdoku(), output, Ruling::WrongAnswer, words);
    let repeat = wrong(
        &format!("1\n{}", GRID.replace("6 4 5 3 7 8 1", "6 4 7 3 7 8 1")),
        "row 4 has two 7s",
    );
    assert_eq!(repeat.cells, [(3, 2), (3, 4)]);
    let swapped = GRID.replace('3', "x").replace('6', "3").replace('x', "6");
    let glyph = wrong(&format!("1\n{swapped}"), "R1C1 + R1C2 = 11, but the glyph is <");
    assert_eq!(glyph.cells, [(0, 0), (0, 1)]);
    wrong(&format!("2\n{GRID}"), "the set's number is 1, but the output has 2");
    wrong(&format!("1\n{}", GRID.replacen('7', "0", 1)), "R1C3 holds 0");
    wrong(&format!("1\n{}", GRID.replacen('7', "17", 1)), "R1C3 holds 17");
    let given = format!("{GLYPHS}digits 4{}", ".".repeat(80));
    assert_fails(&given, GRID, Ruling::WrongAnswer, "R1C1 is given as 4, but holds 5");
}

#[test]
fn only_any_takes_a_solution_that_is_not_the_smallest() {
    let blank = GLYPHS.replace(['<', '=', '>'], ".");
    let words = "valid, but not the smallest: first differs at R1C1";
    assert_eq!(assert_fails(&blank, GRID, Ruling::WrongAnswer, words).cells, [(0, 0)]);
    assert_eq!(verdicts(&blank, GRID, true)[0].ruling, Ruling::Accepted);
    let with_commas = GRID.replace(' ', ",");
    assert_fails(&blank, &with_commas, Ruling::Unreadable, &format!("itself is {words}"));
}

#[test]
fn unreadable_output_keeps_the_verdicts_before_it() {
    let input = format!("3\n1\n{GLYPHS}2\n{GLYPHS}3\n{GLYPHS}");
    let short_row = GRID.replace("9 6 4 5", "9 6 4");
    let output = format!("1\n{GRID}2\n{short_row}3\n{GRID}");
    let rulings: Vec<_> = verdicts(&input, &output, false).iter().map(|v| v.ruling).collect();
    assert_eq!(rulings, [Ruling::Accepted, Ruling::Unreadable, Ruling::Unreadable]);
    let unreadable =
        |input, output: &str, words| assert_fails(input, output, Ruling::Unreadable, words);
    unreadable(&input, &output, "line 13, column 1: expected 9 digits in row 2, found 8");
    unreadable(&input, &format!("1\n{GRID}"), "expected the set's number, 2, found the end");
    unreadable(&input, &format!("Case #1:\n{GRID}"), "found \"Case\"");
    unreadable(GLYPHS, &format!("{GRID}done"), "line 10, column 1: expected no more");
    unreadable(GLYPHS, &format!("{GRID}-----\ntext"), "found \"-----\"");
    unreadable(GLYPHS, "", "found the end of the text");
    unreadable(QUEENS, &QUEENS_OUTPUT.replace("2 0 3 1", "2 0 3"), "expected 4 columns, found 3");
    unreadable("4", "4\n[2, 0, 3]", "line 2, column 1: expected a column for row 1");
    unreadable(
        "4",
        &r#"{"status":"solved","solution":[1,3,0,2]} "#.repeat(2),
        "no more after 1 answer",
    );
    unreadable(SUMGRID, "a = [1 2 3 4; 1 2 3; 1 2 3 4; 1 2 3 4]", "4 numbers in row 2, found 3");
    unreadable(SUMGRID, "1 2 3", "expected a grid of 4×4, found 3 numbers");
    unreadable(SUMGRID, &SUMGRID_OUTPUT.repeat(2), "no more after 1 answer");
    unreadable(SUMGRID, &SUMGRID_OUTPUT.replace("1.2", "NaN"), "a finite number");
}

#[test]
fn queens_are_told_their_broken_rule() {
    let wrong = |input, output, words| assert_fails(input, output, Ruling::WrongAnswer, words);
    let attack = wrong("5", "5\n0 2 4 3 1", "queens in rows 3 and 4 share a diagonal");
    assert!(attack.cells.contains(&(3, 3)));
    wrong("4", "4\n1 3 1 2", "queens in rows 1 and 3 share a column");
    wrong("4", "4\n1 3 0 -2", "row 4 has column -2");
    wrong("4", "4\n1 3 0 4294967298", "row 4 has column 4294967298");
    wrong("4", "5\n1 3 0 2", "the output has 5");
    wrong(r#"{"n":4,"queens":[[0,2]]}"#, "4 1 3 0 2", "placed in row 1 has moved");
    wrong(r#"{"n":4,"blocked":[[2,0]]}"#, "4 1 3 0 2", "row 3 stands on a blocked square");
}

#[test]
fn a_sumgrid_is_scored_beside_ours() {
    let verdict = verdicts(SUMGRID, SUMGRID_OUTPUT, false).remove(0);
    let [theirs, ours, bound] =
        [verdict.scores.error, verdict.scores.ours, verdict.scores.bound].map(Option::unwrap);
    assert_eq!((verdict.ruling, theirs, ours), (Ruling::Accepted, 1.8, 1.25));
    assert!(bound <= ours && verdict.reason.starts_with("error 1.8; ours is 1.25"));

    let wrong = |from, to, words| {
        assert_fails(SUMGRID, &SUMGRID_OUTPUT.replace(from, to), Ruling::WrongAnswer, words).cells
    };
    assert_eq!(wrong("1.2", "1.3", "1.3 is not in the list"), [(0, 1)]);
    wrong("1.2", "1.2001", "1.2001 is not in the list");
    wrong("1.2", "0", "R1C2 is still empty");
    assert_eq!(wrong("1.2", "1", "1 is used 3 times, but is in the list 2 times").len(), 3);
    assert_eq!(wrong("1.7", "7", "R2C1 is given as 1.7, but holds 7"), [(1, 0)]);
}

#[test]
fn a_sumgrid_may_come_in_any_notation() {
    let rows = "4 1.2 2 3\n1.7 3 1 4.1\n3 2 4 1\n1 4 2.8 2\n";
    assert_all_accepted(
        SUMGRID,
        &[
            rows.to_owned(),
            rows.replace(' ', ";").replace('.', ","),
            rows.replace([' ', '\n'], ","),
            format!("{rows}% error 1.8\n"),
            format!("[{rows}]"),
            format!("[[{}]]", rows.trim_end().replace(' ', ", ").replace('\n', "], [")),
            format!("{SUMGRID}>> solution = solver(aInit, x)\n\nsolution =\n\n{rows}\nerr = 1.8"),
            format!("result = [{rows}];\nunused = [7 5 0.5 4.3];"),
        ],
    );
}

#[test]
fn rounded_numbers_stand_for_their_entries_and_gain_nothing() {
    let input = "puzzle = [0 0 3 4; 3 4 1 2; 2 1 4 3; 4 3 2 1]; list = [1.00002 2.00004 2.00001]";
    let output = |first, second| format!("{first} {second} 3 4 3 4 1 2 2 1 4 3 4 3 2 1");
    let rounded = verdicts(input, &output("1.0000", "2.0000"), false).remove(0);
    let exact = verdicts(input, &output("1.00002", "2.00001"), false).remove(0);
    assert_eq!((rounded.ruling, rounded.scores), (Ruling::Accepted, exact.scores));
    assert!(rounded.scores.error.unwrap() > 0.0 && rounded.reason.contains("rounded"));
    assert_fails(input, &output("1", "2"), Ruling::WrongAnswer, "1 is not in the list");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn faults_mark_exactly_the_cells_in_conflict(
        changes in prop::collection::vec((0..81usize, 0..=9u8), 0..5),
    ) {
        let digits: Vec<u8> = GRID.split_whitespace().map(|digit| digit.parse().unwrap()).collect();
        let solution: Grid = digits.try_into().unwrap();
        let mut grid = solution;
        changes.iter().for_each(|&(cell, digit)| grid[cell] = digit);
        let clash = |a: usize, b: usize| {
            let shares_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            let touches = shares_box && (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
            let side = |grid: &Grid| (grid[a] + grid[b]).cmp(&10);
            a != b && grid[a] * grid[b] != 0
                && (grid[a] == grid[b] && (shares_box || a / 9 == b / 9 || a % 9 == b % 9)
                    || touches && side(&grid) != side(&solution))
        };
        let found = faults(&Puzzle::from_solution(&solution), &grid);
        for cell in 0..81 {
            let is_marked = found.iter().flat_map(Fault::cells).any(|&marked| marked == cell);
            prop_assert_eq!(is_marked, (0..81).any(|other| clash(cell, other)));
        }
    }
}
