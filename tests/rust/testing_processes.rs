//! `gridwright test` with real processes.

use crate::cli::{Run, run};
use serde_json::Value;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const GRIDWRIGHT: &str = env!("CARGO_BIN_EXE_gridwright");

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = scratch(&format!("program{}", std::env::consts::EXE_SUFFIX));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rust/testing_program.rs");
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let built = Command::new(rustc).args(["--edition", "2024", source, "-o", &program]).status();
    assert!(built.unwrap().success());
    program
});

/// A path at which there is nothing, and no saved output beside it.
pub fn scratch(name: &str) -> String {
    let path = format!("{}/testing-{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_file(&path);
    _ = fs::remove_file(format!("{path}.out"));
    _ = fs::remove_dir_all(&path);
    path
}

/// Tests the program with `words` as its arguments, and also returns the saved input.
fn test(seconds: &str, words: &[&str]) -> (Run, Option<String>) {
    let saved = scratch(&format!("{}.in", words[0]));
    let ours = ["test", "queens", "--time-limit", seconds, "--save", &saved, "--", &PROGRAM];
    (run(&[&ours[..], words].concat(), ""), fs::read_to_string(&saved).ok())
}

pub fn assert_ends(run: &Run, code: i32, verdict: &str) {
    let last = run.out.lines().last().unwrap_or_default();
    assert!(run.code == code && last.starts_with(verdict), "{}{}", run.out, run.err);
    assert_eq!(run.err, "");
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(30), "never {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn assert_child_goes(lock: &str) {
    wait_until("unlocked", || File::open(lock).unwrap().try_lock().is_ok());
}

fn peaks(run: &Run) -> Vec<f64> {
    let rows = run.out.lines().filter_map(|line| line.split_once(" MB  "));
    rows.map(|(row, _)| row.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn right_programs_pass_and_nothing_is_saved() {
    let (tested, saved) = test("30", &["right"]);
    assert_ends(&tested, 0, "accepted: 4 of 4");
    assert_eq!(saved, None);
    let tested = run(&["test", "sumdoku", "--time-limit", "60", "--", GRIDWRIGHT, "solve"], "");
    assert_ends(&tested, 0, "accepted: 7 of 7");
}

#[test]
fn a_sum_grid_entry_is_scored() {
    let ours = ["test", "sumgrid", "--our-time", "0", "--weights", "0,5,0", "--"];
    let tested = run(&[&ours[..], &[GRIDWRIGHT, "solve", "--time", "0"]].concat(), "");
    assert_ends(&tested, 0, "accepted");
    for part in ["a puzzle a line", "case 16", "average error", "limit of 180 s; score 5\n"] {
        assert!(tested.out.contains(part), "no {part} in {}", tested.out);
    }
}

#[test]
fn json_has_a_line_for_each_test_and_one_for_the_whole() {
    let lines = |run: &Run| -> Vec<Value> {
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let saved = scratch("json.in");
    let ours = ["test", "queens", "--json", "--time-limit", "30", "--save", &saved, "--"];
    let crashed = run(&[&ours[..], &[&PROGRAM, "exit-3"]].concat(), "");
    let [first, _, _, _, whole] = &lines(&crashed)[..] else { panic!("{}", crashed.out) };
    assert_eq!(crashed.code, 1);
    assert!(first["test"] == "sample" && first["verdict"] == "crashed");
    assert!(whole["verdict"] == "crashed" && whole["passed"] == 0);
    assert!(whole["failure"]["input"] == "1\n4\n" && whole["failure"]["input_file"] == *saved);

    let ours = ["test", "sumgrid", "--json", "--our-time", "0", "--"];
    let scored = run(&[&ours[..], &[GRIDWRIGHT, "solve", "--time", "0"]].concat(), "");
    let suite = &lines(&scored)[3]["suite"];
    let errors = suite["cases"].as_array().unwrap().iter().map(|case| case["error"].as_f64());
    let mean = errors.sum::<Option<f64>>().unwrap() / 16.0;
    assert!((suite["average"].as_f64().unwrap() / mean - 1.0).abs() < 1e-10);
}

#[test]
fn the_memory_shown_is_the_programs_own() {
    let roomy = ["test", "queens", "--time-limit", "30", "--memory-limit", "300", "--"];
    let hungry = run(&[&roomy[..], &[&PROGRAM, "hungry"]].concat(), "");
    assert_ends(&hungry, 0, "accepted");
    assert_eq!(peaks(&hungry).iter().filter(|&&peak| (140.0..280.0).contains(&peak)).count(), 4);
    assert!(peaks(&test("30", &["right", "again"]).0).iter().all(|&peak| peak < 30.0));
}

#[test]
fn going_over_the_memory_limit_fails() {
    let tested = test("30", &["hungry"]).0;
    assert_ends(&tested, 1, "memory limit");
    for part in ["and may use 128 MB", "does not depend on the input", "--memory-limit"] {
        assert!(tested.out.contains(part), "no {part} in {}", tested.out);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_holds_far_too_much_memory_is_stopped() {
    let saved = scratch("hoard.in");
    let ours = ["test", "sumgrid", "--memory-limit", "8", "--save", &saved, "--"];
    let tested = run(&[&ours[..], &[&PROGRAM, "hoard"]].concat(), "");
    assert_ends(&tested, 1, "memory limit");
    assert!(peaks(&tested).iter().all(|&peak| peak > 264.0), "{}", tested.out);
}

#[test]
fn a_bad_exit_fails_even_with_right_output() {
    let (tested, saved) = test("30", &["exit-3"]);
    assert_ends(&tested, 1, "crashed");
    assert!(tested.out.contains("exit code 3") && tested.out.contains("out of  [31mluck"));
    assert!(tested.out.contains("drop both files"));
    assert_eq!(saved.unwrap(), "1\n4\n");
    let output = concat!(env!("CARGO_TARGET_TMPDIR"), "/testing-exit-3.in.out");
    assert_eq!(fs::read_to_string(output).unwrap(), "4\n1 3 0 2\n");
}

#[test]
fn a_signal_is_a_crash() {
    assert_ends(&test("30", &["abort"]).0, 1, "crashed");
}

#[test]
fn a_program_need_not_read_its_input() {
    let saved = scratch("unread.in");
    let ours = ["test", "sumdoku", "--time-limit", "30", "--save", &saved];
    let tested = run(&[&ours[..], &["--", &PROGRAM, "silent"]].concat(), "");
    assert_ends(&tested, 1, "unreadable");
    assert!(tested.out.contains("it printed nothing"));
}

#[test]
fn floods_are_stopped() {
    let tested = test("30", &["flood"]).0;
    assert_ends(&tested, 1, "unreadable");
    assert!(tested.out.contains("more than 16 MB"));
    let tested = test("0.05", &["flood-messages"]).0;
    assert_ends(&tested, 1, "time limit");
    assert!(tested.out.len() < 5000);
}

#[test]
fn a_child_that_keeps_the_pipe_open_neither_delays_nor_survives() {
    for group in ["same", "stray"] {
        let lock = scratch(&format!("left-{group}"));
        assert_ends(&test("30", &["leave-child", &lock, group]).0, 0, "accepted");
        assert_child_goes(&lock);
    }
}

#[test]
fn a_hang_is_stopped_with_its_child() {
    let lock = scratch("hung");
    let (tested, saved) = test("0.3", &["hang-with-child", &lock]);
    assert_ends(&tested, 1, "time limit");
    assert!(tested.out.contains("every-size         not run"));
    assert_eq!(saved.unwrap(), "1\n4\n");
    assert_child_goes(&lock);
}

#[test]
fn the_program_goes_when_we_are_ended() {
    let lock = scratch("ended");
    let sign = scratch("ended.locked");
    let mut command = Command::new(GRIDWRIGHT);
    command.args([
        "test",
        "queens",
        "--time-limit",
        "60",
        "--",
        &PROGRAM,
        "hang-with-child",
        &lock,
    ]);
    let mut tester = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("locked", || fs::exists(&sign).unwrap());
    assert!(File::open(&lock).unwrap().try_lock().is_err());
    tester.kill().unwrap();
    tester.wait().unwrap();
    assert_child_goes(&lock);
}

#[test]
fn bad_usage_exits_with_2_and_prints_no_verdict() {
    for (words, message) in [
        (&["queens"][..], "required"),
        (&["queens", "--", "no-such-program"], "cannot run no-such-program"),
        (&["queens", "--", "Cargo.toml"], "cannot run Cargo.toml"),
        (&["queens", "--time-limit", "0", "--", "x"], "above 0 s"),
        (&["queens", "--time-limit", "1e300", "--", "x"], "at most"),
        (&["queens", "--save", "no-such-folder/a.in", "--", "x"], "cannot write"),
        (&["queens", "--weights", "1,1,1", "--", "x"], "has no score"),
        (&["queens", "--memory-limit", "0", "--", "x"], "megabytes, from 1"),
        (&["queens", "--memory-limit", "1.5", "--", "x"], "megabytes, from 1"),
        (&["queens", "--kattis", "--", "x"], "no Kattis form"),
        (&["queens", "--print", "x"], "every-size"),
        (&["queens", "--write", "tests", "--", "x"], "cannot be used with"),
    ] {
        let tested = run(&[&["test"], words].concat(), "");
        assert_eq!((tested.code, tested.out.as_str()), (2, ""), "{words:?}");
        assert!(tested.err.contains(message), "{words:?}: {}", tested.err);
    }
}

#[test]
fn written_tests_keep_to_the_statement_and_their_answers_are_accepted() {
    for (puzzle, count) in [("sumdoku", 7), ("sumgrid", 3), ("queens", 4)] {
        let folder = scratch(&format!("written-{puzzle}"));
        let ours = ["test", puzzle, "--write", &folder];
        let quick = if puzzle == "sumgrid" { &["--our-time", "0"][..] } else { &[] };
        let written = run(&[&ours[..], quick].concat(), "");
        let paths: Vec<&str> = written.out.lines().collect();
        assert_eq!((written.code, paths.len()), (0, 2 * count));
        let sample = run(&["test", puzzle, "--print", "sample"], "").out;
        assert_eq!(fs::read_to_string(format!("{folder}/1-sample.in")).unwrap(), sample);
        for answers in paths.iter().skip(1).step_by(2).map(|path| fs::read_to_string(path).unwrap())
        {
            assert!(answers.split_whitespace().all(|word| word.parse::<f64>().is_ok()));
        }
        for pair in paths.chunks(2) {
            let strictly = ["check", "--strict-input", "--strict", "--quiet"];
            let quick = if puzzle == "sumgrid" { &["--time", "0"][..] } else { &[] };
            let checked = run(&[&strictly[..], quick, pair].concat(), "");
            assert_eq!(checked.code, 0, "{pair:?}: {}", checked.err);
        }
    }
}
