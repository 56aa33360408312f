//! `gridwright test` on programs and commands as contestants write them. It needs `cc`, `c++` and
//! `python3`.

use crate::cli::Run;
use crate::testing_processes::{assert_ends, scratch};
use std::fs;
use std::process::Command;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/programs");

/// A folder with a copy of each program, none of them executable.
struct Folder(String);

impl Folder {
    fn new(name: &str) -> Self {
        let folder = scratch(name);
        fs::create_dir(&folder).unwrap();
        for program in fs::read_dir(PROGRAMS).unwrap().flatten().filter(|it| it.path().is_file()) {
            let copy = format!("{folder}/{}", program.file_name().display());
            fs::write(copy, fs::read(program.path()).unwrap()).unwrap();
        }
        Self(folder)
    }

    /// Runs lines of a shell there, with `gridwright` on the `PATH`.
    fn shell(&self, lines: &str) -> Run {
        let ours = std::path::Path::new(env!("CARGO_BIN_EXE_gridwright")).parent().unwrap();
        let path = format!("{}:{}", ours.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        let ran =
            shell.args(["-ec", lines]).env("PATH", path).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: ran.status.code().unwrap(), out: text(ran.stdout), err: text(ran.stderr) }
    }
}

fn assert_says(run: &Run, parts: &[&str]) {
    for part in parts {
        assert!(run.out.contains(part), "no {part} in {}", run.out);
    }
}

fn assert_blames_no_size(run: &Run) {
    assert!(!run.out.contains("N = "), "{}", run.out);
}

#[test]
#[cfg(target_os = "linux")]
fn a_formula_that_misses_a_case_gets_its_pattern() {
    let tested = Folder::new("misses").shell(
        "c++ -O2 -o mine queens-misses-a-case.cpp
         gridwright test queens --time-limit 30 -- ./mine",
    );
    assert_ends(&tested, 1, "wrong answer");
    assert_says(&tested, &["N = 9, 15, 21, …"]);
}

#[test]
fn backtracking_is_too_slow_from_some_size_on() {
    let command = "gridwright test queens -- python3 queens-backtracking.py";
    let tested = Folder::new("backtracking").shell(command);
    assert_ends(&tested, 1, "time limit");
    assert!(!tested.out.contains("every N from"), "{}", tested.out);
}

#[test]
fn the_stack_may_use_the_memory_limit() {
    let folder = Folder::new("stack");
    let tested = folder.shell(
        "cc -O2 -o mine big-stack.c
         gridwright test queens --time-limit 30 -- ./mine",
    );
    assert_ends(&tested, 0, "accepted");
}

#[test]
#[cfg(target_os = "linux")]
fn endless_recursion_is_named() {
    let tested = Folder::new("recursion").shell(
        "echo 'int f(int n) { return f(n + 1) + 1; } int main() { return f(0); }' > mine.c
         cc -w -o mine mine.c
         gridwright test queens --time-limit 30 --memory-limit 16 -- ./mine",
    );
    assert_ends(&tested, 1, "memory limit");
    assert_says(&tested, &["endless recursion"]);
}

#[test]
fn a_program_that_uses_files_is_told_so() {
    let folder = Folder::new("files");
    let test = "gridwright test queens --time-limit 30 -- ./mine";
    let for_judge =
        folder.shell(&format!("cc -w -O2 -DONLINE_JUDGE -o mine local-files.c; {test}"));
    assert_ends(&for_judge, 0, "accepted");
    let at_home = folder.shell(&format!("cc -w -O2 -o mine local-files.c; {test}"));
    // This time, both of its files are there.
    let again = folder.shell(&format!("echo 1 8 > in.txt; {test}"));
    for tested in [at_home, again] {
        assert_ends(&tested, 1, "unreadable");
        assert_says(&tested, &["seems to use files", "out.txt", "-DONLINE_JUDGE"]);
        assert_blames_no_size(&tested);
    }
}

#[test]
fn a_slow_start_is_not_blamed_on_the_input() {
    let tested = Folder::new("start").shell("gridwright test queens -- sh slow-start.sh");
    assert_ends(&tested, 1, "time limit");
    assert_says(&tested, &["does not depend on the input", "--time-limit"]);
    assert_blames_no_size(&tested);
}

#[test]
fn a_kattis_program_passes_with_the_flag_and_is_pointed_to_it_without() {
    let folder = Folder::new("kattis");
    let tested = folder.shell(
        "cc -w -O2 -o mine kattis-form.c
         gridwright test sumdoku --kattis --time-limit 120 -- ./mine",
    );
    assert_ends(&tested, 0, "accepted: 5 of 5");
    let tested = folder.shell("gridwright test sumdoku -- ./mine");
    assert_eq!(tested.code, 1);
    assert_says(&tested, &["Reason: it expects another form of input", "add --kattis"]);
}

#[test]
fn kattis_tests_are_written_a_puzzle_a_file() {
    let checked = Folder::new("kattis-files").shell(
        "gridwright test sumdoku --kattis --write tests > written
         gridwright test sumdoku --kattis --print one-solution | cmp - tests/2-one-solution-01.in
         gridwright check --strict --strict-input tests/4-random-10.in tests/4-random-10.ans",
    );
    assert_eq!((checked.code, checked.out.as_str()), (0, "case 1: accepted\n"));
}

#[test]
fn a_command_that_cannot_start_gets_one_that_works() {
    let folder = Folder::new("commands");
    folder.shell(
        "cp queens-right.py \"Ann's right.py\"
         printf '#!/usr/bin/env python3\\r\\n' | cat - queens-right.py > from-windows
         chmod +x from-windows
         cc -O2 -o built big-stack.c
         cp built locked
         chmod -x locked",
    );
    for (command, reason) in [
        ("'python3 queens-right.py'", "one string"),
        ("'python3 queens-right.py 2> log'", "needs a shell"),
        ("\"Ann's right.py\"", "interpreter"),
        ("./queens-right.py", "interpreter"),
        ("'queens-right.py fast'", "one string"),
        ("./from-windows", "interpreter"),
        ("big-stack.c", "compiled first"),
        ("built", "needs ./"),
        ("./locked", "may not be executed"),
    ] {
        let refused = folder.shell(&format!("gridwright test queens --time-limit 30 -- {command}"));
        assert_eq!((refused.code, refused.out.as_str()), (2, ""), "{command}");
        let (message, advice) = refused.err.split_once("Try:\n").expect(&refused.err);
        assert!(message.contains(reason), "{message}");
        assert_ends(&folder.shell(advice), 0, "accepted: 4 of 4");
    }
}

#[test]
fn a_missing_temporary_folder_is_not_blamed_on_the_program() {
    let command = "TMPDIR=gone gridwright test queens -- python3 queens-right.py";
    let refused = Folder::new("temporary").shell(command);
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("temporary folder gone: it does not exist; set TMPDIR"));
}
