//! Batches and the public functions.

use crate::reading_samples::*;
use crate::support::data_text;
use gridwright::{Batch, Error, GenerateOptions, Kind, Options};
use serde_json::{Value, json};
use std::ops::ControlFlow;

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn generate(kind: Kind, change: impl FnOnce(&mut GenerateOptions)) -> Result<String, Error> {
    let mut options = GenerateOptions::default();
    change(&mut options);
    gridwright::generate(kind, &options)
}

#[test]
fn a_time_limit_gives_up_a_case_and_goes_on() {
    let options = options(|o| (o.strategy, o.seconds) = (Some("backtracking".into()), Some(0.02)));
    let solved = gridwright::solve("2 200 1", &options).unwrap();
    assert_eq!(solved.output, "200\ngave up\n1\n0\n");
}

#[test]
fn chunks_arrive_in_order_until_the_reader_breaks_off() {
    let input = generate(Kind::Sumdoku, |o| o.count = Some(5000)).unwrap();
    let batch = Batch::read(&input, &Options::default()).unwrap();
    let mut seen = Vec::new();
    let solved = batch.solve(&Options::default(), |part| {
        assert_eq!(part.text.lines().next(), Some(&*(part.first + 1).to_string()));
        seen.extend(part.first..part.end());
        if seen.len() < 4000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(solved, Ok(()));
    assert!((4000..4400).contains(&seen.len()) && seen.iter().copied().eq(0..seen.len()));
}

#[test]
fn json_lines_hold_the_promised_fields() {
    let lines = |input: &str| -> Vec<Value> {
        let output = gridwright::solve(input, &options(|o| o.json = true)).unwrap().output;
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let sumdoku = lines(GLYPHS).remove(0);
    assert_eq!(sumdoku["status"], "solved");
    assert_eq!(sumdoku["solution"][8], json!([4, 5, 6, 2, 8, 3, 9, 1, 7]));
    let queens = lines("2 1 2");
    assert_eq!(queens[0], json!({"status": "solved", "solution": [0]}));
    assert_eq!(
        (&queens[1]["status"], &queens[1]["solution"]),
        (&json!("no-solution"), &json!(null))
    );
    let named = r#"{"name":"a\"\n</script>","list":[4,0.5],
        "puzzle":[[1,2,3,0],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}"#;
    let expected = json!({
        "status": "optimal", "name": "a\"\n</script>", "error": 0, "bound": 0, "target": 10,
        "solution": [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]], "unused": [0.5],
    });
    assert_eq!(lines(named), [expected]);
    let matlab = gridwright::solve(named, &Options::default()).unwrap().output;
    assert!(matlab.starts_with("% name: \"a\\\"\\n</script>\"\n% error 0 (optimal)"), "{matlab}");
}

#[test]
fn options_that_do_not_fit_are_errors() {
    let message = |result: Result<String, Error>| result.unwrap_err().to_string();
    let solve =
        |change: fn(&mut Options)| gridwright::solve("8", &options(change)).map(|s| s.output);
    assert!(message(solve(|o| o.strategy = Some("annealing".into()))).contains("auto, formula"));
    assert!(message(solve(|o| o.seconds = Some(f64::NAN))).contains("NaN"));
    assert!(message(solve(|o| o.puzzle = Some(Kind::Sumdoku))).contains("glyphs"));
    assert!(message(generate(Kind::Queens, |o| o.unique = true)).contains("only for Sumdoku"));
    assert!(message(generate(Kind::Sumgrid, |o| o.order = Some(6))).contains("from 2 to 5"));
    assert!(message(generate(Kind::Sumdoku, |o| o.count = Some(0))).contains("from 1"));
    assert!(message(generate(Kind::Queens, |o| o.sizes = Some((9, 8)))).contains("from 9"));
    assert!(message(generate(Kind::Queens, |o| o.count = Some(999_999))).contains("together"));
    let short = gridwright::solver(&[[0.0; 4]; 4], &[1.0]).unwrap_err();
    assert!(short.to_string().contains("at least 16"));
}

#[test]
fn counts_stop_at_the_cap_and_endless_ones_are_refused() {
    let count = |input: &str, cap| gridwright::count(input, &options(|o| o.cap = cap));
    let blank = GLYPHS.replace(['<', '=', '>'], ".");
    assert_eq!(count(&format!("{blank}{GLYPHS}"), Some(7)).unwrap().counts, [Some(7), Some(1)]);
    assert_eq!(count("3 2 8 9", Some(100)).unwrap().counts, [Some(0), Some(92), Some(100)]);
    assert!(count("2 8 300", None).unwrap_err().to_string().contains("case 2 (N = 300)"));
    assert_eq!(count(r#"{"n":300,"queens":[[0,0],[1,1]]}"#, None).unwrap().counts, [Some(0)]);
    assert!(count(SUMGRID, None).is_err());
}

#[test]
fn generated_cases_follow_their_options() {
    let sizes = |seed| {
        generate(Kind::Queens, |o| (o.seed, o.count, o.sizes) = (seed, Some(99), Some((5, 7))))
    };
    let mut drawn: Vec<String> = sizes(1).unwrap().lines().skip(1).map(String::from).collect();
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn, ["5", "6", "7"]);
    assert!(sizes(1) == sizes(1) && sizes(1) != sizes(2));
    let easy = generate(Kind::Sumdoku, |o| o.difficulty = Some("easy".into())).unwrap();
    assert!(easy.contains("digits"));
    assert_eq!(gridwright::count(&easy, &Options::default()).unwrap().counts, [Some(1)]);
    let grid = generate(Kind::Sumgrid, |o| (o.family, o.order) = (Some("signed".into()), Some(4)));
    let grid: Value = serde_json::from_str(&grid.unwrap()).unwrap();
    assert_eq!((&grid["name"], grid["puzzle"].as_array().unwrap().len()), (&json!("signed-1"), 16));
}

#[test]
#[ignore = "needs GRIDWRIGHT_DATA"]
fn the_judges_input_gives_the_judges_output() {
    for name in ["judges-2017", "random"] {
        let input = data_text(&format!("sumdoku/{name}.in"));
        let expected = data_text(&format!("sumdoku/{name}.out"));
        let output = gridwright::solve(&input, &Options::default()).unwrap().output;
        assert!(output.lines().eq(expected.lines().map(str::trim_end)));
        assert!(gridwright::check(&input, &expected, &Options::default()).unwrap().accepted);
    }
}
