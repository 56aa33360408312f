//! The command line, run as a process.

use crate::reading_samples::*;
use gridwright::internal::queens;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn spawn(folder: &Path, args: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwright"));
    command.current_dir(folder);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A usage error ends the process before it reads.
    _ = child.stdin.take().unwrap().write_all(input);
    child
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_in(Path::new("."), args, input)
}

pub fn run_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = spawn(folder, args, input.as_ref()).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn file(name: &str, text: &str) -> String {
    let path = format!("{}/cli-{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn solve_reads_a_file_or_standard_input_and_says_nothing_else() {
    let wide: Vec<u8> = sumdoku().encode_utf16().flat_map(u16::to_le_bytes).collect();
    let path = file("sample.in", &sumdoku());
    for run in [run(&["solve"], sumdoku()), run(&["solve", "-"], wide), run(&["solve", &path], "")]
    {
        assert_eq!((run.code, run.out, run.err), (0, format!("1\n{GRID}"), String::new()));
    }
}

#[test]
fn solve_exits_with_1_but_prints_the_other_cases() {
    let run = run(&["solve"], "2 3 1");
    assert_eq!((run.code, run.out.as_str()), (1, "3\nno solution\n1\n0\n"));
    assert!(run.err.starts_with("case 1 (N = 3): "));
}

#[test]
fn bad_input_and_usage_exit_with_2_and_print_no_result() {
    for (args, input, words) in [
        (&["solve"][..], "2\n8\nx", "standard input, line 3, column 1"),
        (&["solve"], "3\n8", "Add --go-on"),
        (&["solve", "no-such-file"], "", "cannot read no-such-file"),
        (&["solve", "--puzzle", "sumgrid"], "8", "expected"),
        (&["solve", "--time", "-1"], "8", "a time of 0 s or more"),
        (&["solve", "--threads", "0"], "8", "--threads"),
        (&["solve", "--weights", "1,2"], SUMGRID, "three numbers"),
        (&["solve", "--weights", "1,2,3"], "8", "only for sum-grid"),
        (&["count"], "300", "set a cap"),
        (&["list"], "8", "only a Sumdoku"),
        (&["generate", "chess"], "", "sumdoku, sumgrid, queens"),
        (&[], "", "Usage"),
    ] {
        let run = run(args, input);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(words), "{}", run.err);
    }
    let going_on = run(&["solve", "--go-on"], "3\n1");
    assert!(going_on.code == 0 && going_on.out == "1\n0\n" && going_on.err.contains("3 boards"));
}

#[test]
fn output_is_the_same_on_any_number_of_threads() {
    for (generate, solve) in [
        (&["sumdoku", "--count", "600"][..], &[][..]),
        (&["sumgrid", "--count", "3", "--order", "2"], &["--seed", "4"]),
        (&["queens", "--count", "30", "--sizes", "8..40"], &["--strategy", "repair", "--json"]),
        (&["queens", "--count", "9", "--difficulty", "hard"], &[]),
    ] {
        let outputs = ["1", "3"].map(|threads| {
            let input = run(&[&["generate", "--threads", threads], generate].concat(), "").out;
            let path = file(&format!("threads-{}", generate[0]), &input);
            let solved = run(&[&["solve", &path, "--threads", threads], solve].concat(), "");
            assert_eq!((solved.code, run(&["check", &path, "-"], &solved.out).code), (0, 0));
            (input, solved.out)
        });
        assert!(outputs[0] == outputs[1]);
    }
}

#[test]
fn a_suite_ends_with_its_summary_and_the_time_goes_to_standard_error() {
    let suite = SUMGRID.repeat(2);
    let run = run(&["solve", "--weights", "2,0,1"], &suite);
    assert!(run.out.ends_with("% errors: 1.25 1.25\n% average error of 2 cases: 1.25\n"));
    assert!(run.err.ends_with(", within the limit of 180 s; score 2.5\n"), "{}", run.err);
    assert_eq!(run.out, gridwright::solve(&suite, &Default::default()).unwrap().output);
}

#[test]
fn count_and_list_agree_and_respect_the_cap() {
    let sparse = GLYPHS.replacen(['<', '=', '>'], ".", 40);
    let count: usize = run(&["count"], &sparse).out.trim().parse().unwrap();
    let listed = run(&["list", "--json"], &sparse).out;
    let lines: Vec<&str> = listed.lines().collect();
    assert!(count > 1 && lines.len() == count && lines.is_sorted_by(|a, b| a < b));
    assert!(lines[0].starts_with(r#"{"case":1,"status":"solved""#));
    assert_eq!(run(&["count", "--cap", "1"], &sparse).out, "1\n");
    let first = run(&["list", "--cap", "1"], &sparse);
    assert!(first.out == run(&["solve"], &sparse).out && first.err.contains("stopped at 1"));
}

#[test]
fn explain_names_the_clues_that_clash() {
    let input = GLYPHS.replace(['<', '=', '>'], ".").replacen("..", "==", 1);
    let run = run(&["solve", "--explain"], input);
    assert_eq!((run.code, run.out.as_str()), (1, "no solution\n"));
    assert!(run.err.ends_with("hold: R1C1 + R1C2 = 10, R1C2 + R1C3 = 10\n"), "{}", run.err);
}

#[test]
fn check_exits_as_testlib_does() {
    let input = file("testlib.in", "2 4 1");
    let code = |output| run(&["check", &input, "-"], output).code;
    let outputs = ["4 1 3 0 2 1 0", "4 1 3 2 0 1 0", "4 1 3 0 2", "4 1 3 2 0 oops"];
    assert_eq!(outputs.map(code), [0, 1, 2, 1]);
    let wrong = run(&["check", &input, "-", "unused.ans"], outputs[1]);
    let verdicts = "case 1 (N = 4): wrong answer: queens in rows 2 and 3 share a diagonal\n\
                    case 2 (N = 1): accepted\n";
    assert!(wrong.out == verdicts && wrong.err.starts_with("1 of 2 accepted"));
    assert_eq!(run(&["check", &input, "no-such-file"], "").code, 2);
    assert_eq!(run(&["check", "-", &input], "0").code, 3);
    assert_eq!(run(&["check", "-", "-"], "4").code, 3);
    assert_eq!(run(&["--threads", "1", "check", &input], "").code, 3);
}

#[test]
fn check_can_be_a_kattis_validator() {
    let input = file("kattis.in", &GLYPHS.replace(['<', '=', '>'], "."));
    let folder = format!("{}/cli-feedback", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    let judge = |output: &str| {
        let code = run(&["check", "--kattis", &input, "unused.ans", &folder], output).code;
        (code, std::fs::read_to_string(format!("{folder}/judgemessage.txt")).unwrap())
    };
    assert_eq!(judge(GRID), (42, "1 of 1 accepted\n".to_owned()));
    let (code, message) = judge(&GRID.replacen('5', "3", 1));
    assert!(code == 43 && message.contains("row 1 has two 3s"));
    assert_eq!(judge("").0, 43);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let blank = GLYPHS.replace(['<', '=', '>'], ".");
    for (args, input) in [
        (&["solve"][..], "3 100000 100000 100000"),
        (&["generate", "sumdoku", "--count", "1000000"], ""),
        (&["list", "--cap", "1000000000"], &blank),
    ] {
        let mut child = spawn(Path::new("."), args, input.as_bytes());
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn every_help_has_examples() {
    for command in [&[][..], &["solve"], &["count"], &["list"], &["check"], &["generate"]] {
        let run = run(&[command, &["--help"]].concat(), "");
        assert!(run.code == 0 && run.out.contains("Examples:\n  "));
    }
}

#[test]
fn solve_takes_several_files_and_makes_one_suite_of_sum_grids() {
    let sets = file("several.in", &sumdoku());
    let sizes = file("several.txt", "2 1 3");
    let both = run(&["solve", &sets, &sizes], "");
    assert_eq!((both.code, both.out), (1, format!("1\n{GRID}1\n0\n3\nno solution\n")));
    assert!(both.err.contains("several.txt, case 2 (N = 3)"), "{}", both.err);

    let broken = run(&["solve", &sets, &file("several.bad", "2 8 -4")], "");
    assert!((broken.code, &*broken.out) == (2, "") && broken.err.contains("several.bad, line 1"));

    let grid = file("several.m", SUMGRID);
    let suite = run(&["solve", &grid, &grid, "--threads", "1"], "");
    assert!(suite.out.contains("solution{2} =") && suite.out.ends_with("of 2 cases: 1.25\n"));
    assert!(suite.err.contains(" s on 1 core, within"), "{}", suite.err);
}

#[test]
fn people_get_four_digits_and_json_gets_all() {
    let rows = "[3,4,1,2],[2,1,4,3],[4,3,2,1]";
    let case =
        file("digits.json", &format!("{{\"puzzle\":[[1,2,3,0],{rows}],\"list\":[5.23456]}}"));
    let entry = format!("{{\"solution\":[[1,2,3,5.23456],{rows}]}}");
    let words = run(&["check", &case, "-", "--entry-time", "1", "--weights", "1,1,1"], &entry);
    assert!(words.out.starts_with("case 1: accepted: error 5.556; ours is 5.556"));
    assert!(words.err.starts_with("average error 5.556, ") && words.err.contains("score 8.274\n"));
    assert!(run(&["check", &case, "-", "--json"], &entry).out.contains("\"error\":5.55552,"));
}

#[test]
fn check_scores_a_sum_grid_entry_in_words_and_in_json() {
    use serde_json::{Value, json};
    let rows = "[3,4,1,2],[2,1,4,3],[4,3,2,1]";
    let case = format!("{{\"puzzle\":[[1,2,3,0],{rows}],\"list\":[5,8]}}\n");
    let suite = file("scored.jsonl", &case.repeat(2));
    let entry =
        |last: [u8; 2]| last.map(|n| format!("{{\"solution\":[[1,2,3,{n}],{rows}]}}\n")).concat();
    let timed = ["check", &suite, "-", "--entry-time", "10", "--weights", "2,1,0"];

    let valid = run(&timed, entry([5, 8]));
    let summary = "average error 11.25, 2.5 times ours; ours is 4.5, and the bound is 4.5; total \
                   time 10.00 s on 1 core, within the limit of 180 s; score 23.5\n2 of 2 accepted\n";
    assert_eq!((valid.code, &*valid.err), (0, summary));

    let flawed = run(&[&timed[..], &["--json"]].concat(), entry([8, 7]));
    let lines: Vec<Value> =
        flawed.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let figures =
        |line: &Value| json!([line["ruling"], line["error"], line["ours"], line["bound"]]);
    assert_eq!(figures(&lines[0]), json!(["accepted", 18, 4.5, 4.5]));
    assert_eq!(figures(&lines[1]), json!(["wrong-answer", null, 4.5, 4.5]));
    assert!(flawed.err.contains("over 1 valid answer of 2") && flawed.err.contains("no score"));
}

#[test]
fn an_entry_over_180_seconds_is_disqualified() {
    let input = file("late.in", SUMGRID);
    let output = run(&["solve", &input], "").out;
    let check = |flags: &[&str]| run(&[&["check", &input, "-"], flags].concat(), &output);
    let in_time = check(&["--entry-time", "180", "--weights", "2,0,0"]);
    assert!(in_time.code == 0 && in_time.err.contains("score 2.5"), "{}", in_time.err);
    for flags in [&["--entry-time", "180.01", "--weights", "2,0,0"][..], &["--entry-time", "999"]] {
        let late = check(flags);
        assert_eq!(late.code, 1);
        assert!(late.err.contains("disqualified, so no score\ndisqualified: "), "{}", late.err);
        assert!(!late.err.contains("accepted"), "{}", late.err);
    }
}

#[test]
fn generate_places_every_queen_or_refuses() {
    let mut options = gridwright::GenerateOptions::default();
    options.count = Some(20);
    for (smallest, room) in [(1, 1), (2, 1), (3, 2), (4, 4), (6, 6), (9, 9)] {
        for (placed, largest) in (0..=10).flat_map(|placed| [(placed, smallest), (placed, 12)]) {
            options.sizes = Some((smallest, largest));
            options.placed = Some(placed);
            let made = gridwright::generate(gridwright::Kind::Queens, &options);
            assert_eq!(made.is_ok(), placed <= room, "{options:?}");
            for board in made.iter().flat_map(|text| queens::format::read(text).unwrap()) {
                assert_eq!(board.queens().len(), placed);
                assert_eq!(queens::attacks(board.n(), board.queens()), []);
            }
        }
    }
    let refused = run(&["generate", "queens", "--sizes", "3", "--placed", "3"], "");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert_eq!(refused.err, "error: expected at most 2 queens on a board of size 3, found 3\n");
}

#[test]
fn a_quiet_check_prints_only_failures() {
    let input = file("quiet.in", "2 1 4");
    let output = "1\n0\n4\n0 2 3 1\n";
    let reason = "queens in rows 2 and 3 share a diagonal";
    let quiet = run(&["check", &input, "-", "--quiet"], output);
    assert!(quiet.code == 1 && quiet.out.lines().count() == 1 && quiet.out.contains(reason));
    assert!(quiet.err.starts_with("1 of 2 accepted"));
    let json = run(&["check", &input, "-", "--json"], output).out;
    assert!(
        json.starts_with("{\"case\":1,\"ruling\":\"accepted\",\"reason\":\"\",\"cells\":[]}\n")
    );
    assert!(json.ends_with("\"cells\":[[1,2],[2,3]]}\n"), "{json}");
}
