//! `check` as a judge's checker.

use crate::cli::{file, run};
use crate::reading_samples::*;

/// A folder for one test's reports.
fn folder(name: &str) -> String {
    let path = format!("{}/judge-{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&path).unwrap();
    path
}

#[test]
fn a_kattis_validator_mends_nothing() {
    let feedback = folder("strict");
    let rows = "4 1.2 2 3\n1.7 3 1 4.1\n3 2 4 1\n1 4 2.8 2\n";
    let glyphs = GLYPHS.to_owned();
    let sumgrid = SUMGRID.to_owned();
    for (input, output) in
        samples().into_iter().chain([(glyphs, GRID.into()), (sumgrid, rows.into())])
    {
        let path = file("judge-strict.in", &input);
        let code = |output: &str| run(&["check", "--kattis", &path, "ans", &feedback], output).code;
        assert_eq!(code(&format!("\n {}", output.replace('\n', " \r\n"))), 42, "{output}");
        for mended in [
            format!("debug 7\nSample Output\n{output}"),
            format!("thinking\n{output}"),
            format!("```\n{output}```\n"),
            format!("\x1b[32m{output}\x1b[0m"),
            format!("\u{feff}{output}"),
            output.replace(' ', "\u{a0}"),
            output.replace(' ', ""),
        ] {
            assert_eq!(code(&mended), 43, "{mended}");
        }
    }
    let path = file("judge-strict.in", "4");
    assert_eq!(run(&["check", "--strict", &path, "-"], r#"{"solution":[1,3,0,2]}"#).code, 2);
    let fenced = run(&["check", "--strict", &path, "-"], "4\r\n1 3 0 2\r\n```");
    assert!(
        fenced.out.contains("line 3, column 1: expected nothing but the answers"),
        "{}",
        fenced.out
    );
}

#[test]
fn a_kattis_validator_takes_its_flags() {
    let blank = file("judge-blank.in", &GLYPHS.replace(['<', '=', '>'], "."));
    let feedback = folder("flags");
    let code = |flags: &[&str]| {
        run(&[&["check", "--kattis", &blank, "ans", &feedback], flags].concat(), GRID).code
    };
    assert_eq!(code(&["case_sensitive", "float_tolerance", "1e-6"]), 42);
    assert_eq!((code(&["--smallest"]), code(&["case_sensitive", "smallest"])), (43, 43));
    let message = std::fs::read_to_string(format!("{feedback}/judgemessage.txt")).unwrap();
    assert!(message.contains("not the smallest"), "{message}");
    for foreign in [
        &["-x"][..],
        &["--case_sensitive", "--tolerance=1e-6", "--n", "-5"],
        &["-h"],
        &["--help", "--version"],
        &["--seed", "none", "--time"],
        &["--kattis", "-appes", "-", ""],
    ] {
        assert_eq!(code(foreign), 42, "{foreign:?}");
        assert_eq!(code(&[foreign, &["smallest"]].concat()), 43, "{foreign:?}");
        assert_eq!(code(&[foreign, &["--smallest"]].concat()), 43, "{foreign:?}");
    }
    assert_eq!(code(&["-x", "--puzzle", "queens"]), 3);
    // Before the files, a flag is the wrapper's, and a mistake in it must show.
    assert_eq!(run(&["check", "--kattis", "--smalest", &blank, "ans", &feedback], GRID).code, 3);
}

#[test]
fn a_testlib_checker_skips_one_byte_order_mark_at_the_start() {
    let input = file("judge-mark.in", "1\n4\n");
    let code = |output: &str| run(&["check", "--strict", &input, "-", "ans"], output).code;
    assert_eq!(code("\u{feff}4\n1 3 0 2\n"), 0);
    assert_eq!(code("\u{feff}\u{feff}4\n1 3 0 2\n"), 2);
    assert_eq!(code("4\n\u{feff}1 3 0 2\n"), 2);
}

#[test]
fn a_testlib_checker_writes_its_report() {
    let input = file("judge-testlib.in", GLYPHS);
    let report = format!("{}/report", folder("testlib"));
    let check = |input: &str, output: &str, flags: &[&str]| {
        let words = ["check", "--testset", "tests", "--group", "1", input, "-", "ans", &report];
        (run(&[&words, flags].concat(), output).code, std::fs::read_to_string(&report).unwrap())
    };
    _ = std::fs::remove_file(&report);
    assert_eq!(check(&input, GRID, &[]), (0, "1 of 1 accepted\n".into()));
    let swapped = GRID.replace('3', "x").replace('6', "3").replace('x', "6");
    for (input, output, code, words) in [
        (&*input, GRID, 0, "<result outcome = \"accepted\">1 of 1 accepted</result>"),
        (&input, &swapped, 1, "the glyph is &lt;</result>"),
        (&input, &GRID.replace(' ', ""), 2, "\"presentation-error\""),
        ("no-such-file", GRID, 3, "\"fail\">cannot read"),
    ] {
        let (exit, xml) = check(input, output, &["-appes"]);
        assert!(exit == code && xml.starts_with("<?xml") && xml.contains(words), "{exit}: {xml}");
    }
}

#[test]
fn strict_input_is_held_to_the_statement() {
    let check = |input: &str| run(&["check", "--strict-input", "-"], input);
    for input in [&sumdoku().replace('\n', " \r\n"), GLYPHS, SUMGRID, "2\n4\n300\n"] {
        assert_eq!(check(input).code, 0, "{input}");
    }
    for (input, words) in [
        ("2\n4\n301\n".to_owned(), "line 3, column 1: expected a board size from 4 to 300"),
        ("1\n3\n".into(), "from 4 to 300"),
        ("8".into(), "found the end of the text"),
        ("1\n8\n9".into(), "no more after 1 board"),
        (r#"{"n": 8}"#.into(), "the count of boards"),
        (format!("10001\n1\n{GLYPHS}"), "the count of sets from 1 to 10000"),
        (sumdoku().replacen('<', ".", 1), "line 3, column 1: expected 6 of <, = and >"),
        (sumdoku().replacen("=>\n", "=>", 1), "line 3"),
        (format!("{}digits\n{GRID}", sumdoku()), "no more after 1 set"),
        (format!("Sample Input\n{QUEENS}"), "nothing but the input"),
    ] {
        let run = check(&input);
        assert!(run.code == 3 && run.err.contains(words), "{input}: {}", run.err);
    }
    let input = file("judge-limits.in", "1\n4\n");
    assert_eq!(run(&["check", "--strict-input", &input, "-"], "4\n1 3 2 0").code, 1);
}
