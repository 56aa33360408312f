//! `gridwright compare`, on cases whose errors can be worked out by hand.

use crate::cli::{Run, run_in};
use crate::reading_samples::{GRID, sumdoku};
use crate::testing_processes::scratch;
use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;

const ROWS: &str = "[3,4,1,2],[2,1,4,3],[4,3,2,1]";

struct Folder(PathBuf);

impl Folder {
    /// In each case one cell is empty, and putting 4 + d there gives the error 4.5 d.
    fn with_suite(name: &str) -> Self {
        let folder = Self(scratch(&format!("compare-{name}")).into());
        fs::create_dir(&folder.0).unwrap();
        let case = |name| {
            format!(r#"{{"name":"{name}","puzzle":[[1,2,3,0],{ROWS}],"list":[5,6,8,5.23456789]}}"#)
        };
        folder.write("suite", ["red-1", "red-2", "blue\\u001b-1"].map(case).join("\n"));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn compare(&self, words: &str, input: &str) -> Run {
        let args: Vec<_> = ["compare"].into_iter().chain(words.split(' ')).collect();
        run_in(&self.0, &args, input)
    }
}

fn answers(cells: &[f64]) -> String {
    cells.iter().map(|cell| format!("{{\"solution\":[[1,2,3,{cell}],{ROWS}]}}\n")).collect()
}

fn three_runs(name: &str) -> Folder {
    let folder = Folder::with_suite(name);
    folder.write("a", answers(&[5.0, 5.0, 6.0]));
    folder.write("b", answers(&[8.0, 6.0, 6.0]));
    folder.write("c", answers(&[5.23456789, 8.0, 6.0]));
    folder
}

/// Each line with single spaces.
fn lines(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_last_output_is_compared_with_the_one_before_the_best_and_ours() {
    let folder = three_runs("text");
    let compared = folder.compare("suite a b c", "");
    assert_eq!((compared.code, compared.err.as_str()), (0, ""));
    assert!(!compared.out.contains('\x1b'));
    let shown = lines(&compared.out);
    assert_eq!(shown[1], "case 2 (\"red-2\") 18 9 +9 worse 25%");
    assert_eq!(shown[2], "case 1 (\"red-1\") 5.556 18 -12.44 better 81%");
    for line in [
        "red 11.78 13.5 1 0 1 53%",
        "a 3 of 3 6 83.3%",
        "c 3 of 3 10.85 52%",
        "ours 3 of 3 4.5 100%",
        "the one before, b 1 1 1 1 times",
        "the best other, a 0 1 2 1.23 times",
        "ours 0 0 3 2 times",
    ] {
        assert!(shown.iter().any(|shown| shown == line), "no {line} in {}", compared.out);
    }
    let with_best = folder.compare("suite a b c --against best", "");
    assert_eq!(lines(&with_best.out)[1], "case 2 (\"red-2\") 18 4.5 +13.5 worse 25%");
}

#[test]
fn json_keeps_every_digit() {
    let compared = three_runs("json").compare("suite a b c --json", "");
    let report: Value = serde_json::from_str(&compared.out).unwrap();
    let error = report["outputs"][2]["cases"][0]["error"].as_f64().unwrap();
    assert!((error - 4.5 * 1.23456789).abs() < 1e-12, "{error}");
    let before = &report["against"]["before"];
    assert_eq!(before["cases"][0], json!({"case": 2, "change": "worse", "difference": 9}));
    assert_eq!(before["families"][1]["other"]["average"], 13.5);
    assert_eq!(report["against"]["best"]["name"], "a");
    assert_eq!(report["ours"]["average"], 4.5);
    assert_eq!(report["names"][0], "red-1");
}

#[test]
fn a_bad_answer_is_worse_than_any_error_and_scores_nothing() {
    let compared = three_runs("bad").compare("suite b -", &answers(&[5.0, 7.0]));
    assert_eq!(compared.code, 0);
    assert!(compared.err.starts_with("note: standard input first fails case 2"));
    let shown = lines(&compared.out);
    assert_eq!(shown[1], "case 2 (\"red-2\") wrong answer 9 worse 0%");
    assert!(shown[2].ends_with("unreadable 9 worse 0%"));
    assert!(shown.contains(&"standard input 1 of 3 4.5 33.3%".to_owned()), "{}", compared.out);
}

#[test]
fn other_puzzles_are_compared_by_verdict_however_their_files_were_saved() {
    let folder = Folder::with_suite("verdicts");
    folder.write("sizes", "3\n4\n3\n5\n");
    let old = "\u{feff}4\r\n0 1 2 3\r\n3\r\nno solution\r\n5\r\n0 2 4 1 3\r\n";
    folder.write("old", old.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write("new", "4\n1 3 0 2\n3\nno solution\n5\nno solution\n");
    let expected = [
        "case new old change",
        "case 3 (N = 5) wrong answer accepted worse",
        "case 1 (N = 4) accepted wrong answer better",
        "",
        "output accepted",
        "old 2 of 3",
    ];
    assert_eq!(lines(&folder.compare("sizes old new", "").out)[..6], expected);

    folder.write("set", sumdoku());
    let alone = folder.compare("set - --json", &format!("1\n{GRID}"));
    let report: Value = serde_json::from_str(&alone.out).unwrap();
    assert_eq!(report["against"]["before"], Value::Null);
    assert_eq!(report["against"]["ours"]["equal"], 1);
}

#[test]
fn files_that_do_not_belong_are_refused_by_name() {
    let folder = three_runs("refused");
    folder.write("empty", "");
    folder.write("queens", "4\n1 3 0 2\n");
    for (words, message) in [
        ("suite a gone", "cannot read gone"),
        ("suite a empty", "empty is no output for this input"),
        ("suite queens a", "queens is no output for this input"),
        ("suite suite", "suite is no output for this input"),
        ("a suite", "a, line 1"),
        ("- -", "only once"),
        ("suite a --against before", "name a second"),
    ] {
        let refused = folder.compare(words, "");
        assert_eq!((refused.code, refused.out.as_str()), (2, ""), "{words}");
        assert!(refused.err.contains(message), "{words}: {}", refused.err);
    }
    let foreign = folder.compare("suite -", &answers(&[9.0, 9.0, 9.0]));
    assert!(foreign.err.contains("may be for another input"), "{}", foreign.err);
}
