//! Reading and generating stop between slices, and give what they give in one go.

use crate::reading_samples::{batch, fixture};
use gridwright::internal::batch::{Cases, Generator, Review};
use gridwright::internal::job::{Job, finish};
use gridwright::internal::sumgrid::format::mat_file;
use gridwright::{GenerateOptions, Kind, Options};

/// The result, and the share that was done after each of the shortest possible slices.
fn in_slices<T>(work: impl Future<Output = T> + 'static) -> (T, Vec<f64>) {
    let (mut job, mut shares) = (Job::new(work), Vec::new());
    loop {
        match job.advance(0.0) {
            Some(result) => return (result, shares),
            None => shares.push(job.share),
        }
    }
}

fn options(json: &str) -> GenerateOptions {
    serde_json::from_str(json).unwrap()
}

fn generated(kind: Kind, json: &str) -> String {
    gridwright::generate(kind, &options(json)).unwrap()
}

/// A text of each form, some hundred kilobytes long.
fn long_inputs() -> Vec<(&'static str, String)> {
    let sets = generated(Kind::Sumdoku, r#"{"count": 2000}"#);
    let suite = generated(Kind::Sumgrid, r#"{"count": 200}"#);
    let matlab = "x = [1 2 3 4 5 6];\naInit = [1 2 3 4; 3 4 1 2; 2 1 0 0; 4 3 0 0];\n";
    let grid =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n";
    let squares: Vec<_> = (0..20_000).map(|at| format!("[{}, {}]", at / 200, at % 200)).collect();
    vec![
        ("sets from Windows", sets.replace('\n', "\r\n")),
        ("sets with a late fault", sets.clone() + "?"),
        ("sets", sets),
        ("plain sudokus", grid.repeat(3000)),
        ("one JSON array", format!("[{}]", suite.trim_end().replace('\n', ","))),
        ("JSON lines", suite),
        ("MATLAB", matlab.repeat(3000)),
        ("sizes", format!("60000\n{}", "12\n".repeat(60_000))),
        ("one board", format!(r#"{{"n": 300, "blocked": [{}]}}"#, squares.join(", "))),
    ]
}

#[test]
fn every_form_of_input_is_read_in_slices() {
    for (name, text) in long_inputs() {
        let (whole, length) = (finish(Cases::read(&text, &Options::default())), text.len());
        assert_eq!(whole.is_err(), name.ends_with("fault"), "{name}");
        let (sliced, shares) =
            in_slices(async move { Cases::read(&text, &Options::default()).await });
        assert_eq!(sliced, whole, "{name}");
        assert!(shares.len() >= length / 20_000, "{name}: {} slices", shares.len());
        assert!(shares.iter().any(|share| (0.8..=1.0).contains(share)), "{name}");
    }
}

#[test]
fn output_is_read_in_slices() {
    let sizes = format!("300\n{}", "200\n".repeat(300));
    let suite = generated(Kind::Sumgrid, r#"{"count": 1000, "order": 2}"#);
    for input in [generated(Kind::Sumdoku, r#"{"count": 1000}"#), sizes, suite] {
        let mut quickly = Options::default();
        quickly.total_seconds = Some(0.05).filter(|_| input.starts_with('{'));
        let (cases, output) =
            (batch(&input).cases, gridwright::solve(&input, &quickly).unwrap().output);
        let (whole, count) = (finish(Review::of(&cases, &output, 0, true)).0, cases.count());
        let least = count + output.len() / 20_000;
        let (sliced, shares) =
            in_slices(async move { Review::of(&cases, &output, 0, true).await.0 });
        assert_eq!((&sliced, &sliced.error, sliced.first_failure), (&whole, &None, None));
        assert!(shares.len() >= least, "{} slices of {least}", shares.len());
    }
}

#[test]
fn a_mat_file_is_read_in_slices() {
    let bytes = fixture("faults/suite-v7.mat");
    let whole = finish(mat_file::to_text(&bytes)).unwrap();
    let (sliced, shares) = in_slices(async move { mat_file::to_text(&bytes).await });
    assert_eq!(sliced.unwrap(), whole);
    assert!(shares.len() > 1);
}

#[test]
fn one_puzzle_is_generated_in_slices() {
    for (kind, json) in [
        (Kind::Sumdoku, r#"{"difficulty": "hard", "count": 2}"#),
        (Kind::Sumgrid, r#"{"difficulty": "hard", "count": 2}"#),
        (Kind::Queens, r#"{"difficulty": "hard", "count": 2}"#),
    ] {
        let generator = Generator::new(kind, &options(json)).unwrap();
        let (text, shares) = in_slices(async move { generator.text().await });
        assert_eq!(text, generated(kind, json));
        assert!(
            shares.len() > 2 && shares.is_sorted() && shares.contains(&0.5),
            "{kind:?}: {shares:?}"
        );
    }
}
