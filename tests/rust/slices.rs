//! Generating stops between slices, and gives what it gives in one go.

use gridwright::internal::batch::Generator;
use gridwright::internal::slicing::Sliced;
use gridwright::{GenerateOptions, Kind};

/// The result, and the share that was done after each of the shortest possible slices.
fn in_slices<T>(work: impl Future<Output = T> + 'static) -> (T, Vec<f64>) {
    let mut sliced = Sliced::new(work);
    let mut shares = Vec::new();
    loop {
        match sliced.advance(0.0) {
            Some(result) => return (result, shares),
            None => shares.push(sliced.share),
        }
    }
}

fn options(json: &str) -> GenerateOptions {
    serde_json::from_str(json).unwrap()
}

fn generated(kind: Kind, json: &str) -> String {
    gridwright::generate(kind, &options(json)).unwrap()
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
