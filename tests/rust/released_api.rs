//! A program written against release 0.1.0. It must compile and pass as it stands.

use gridwright::{
    Checked, Counted, Error, GenerateOptions, Kind, Options, ReadError, Ruling, Solved, Status,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::fmt::Debug;

const _: () = {
    const fn data<T: Clone + Debug + PartialEq + Send + Sync + Unpin + 'static>() {}
    const fn result<T: Serialize>() {}
    const fn options<T: Default + DeserializeOwned>() {}
    const fn name<T: Copy + Debug + Eq + Serialize>() {}
    const fn error<T: std::error::Error + From<ReadError>>() {}
    data::<(Solved, Checked, Counted, Options, GenerateOptions, Error, ReadError)>();
    result::<(Solved, Checked, Counted, ReadError)>();
    options::<(Options, GenerateOptions)>();
    name::<(Kind, Status, Ruling)>();
    error::<Error>();
    error::<ReadError>();
};

#[test]
fn the_functions_keep_their_options_and_results() -> Result<(), Box<dyn std::error::Error>> {
    let mut making = GenerateOptions::default();
    making.count = Some(2_usize);
    making.seed = 1_u64;
    making.unique = false;
    making.difficulty = None::<String>;
    making.family = None::<String>;
    making.order = None::<usize>;
    making.placed = None::<usize>;
    making.sizes = Some((6_u32, 6_u32));
    let input: String = gridwright::generate(Kind::Queens, &making)?;
    assert_eq!(input, "2\n6\n6\n");

    let mut options = Options::default();
    options.puzzle = Some(serde_json::from_value(json!("queens"))?);
    options.go_on = true;
    options.seed = 7_u64;
    options.seconds = None::<f64>;
    options.strategy = Some(String::from("repair"));
    options.cap = Some(3_u64);
    options.json = false;
    options.any = true;

    let Solved { output, statuses, notes, .. } = gridwright::solve(&input, &options)?;
    assert_eq!((&statuses, notes), (&vec![Status::Solved; 2], Vec::<String>::new()));
    assert!(statuses[0].has_solution());
    let Checked { accepted, output, rulings, notes, .. } =
        gridwright::check(&input, &output, &options)?;
    assert!(accepted && notes.is_empty() && output.lines().count() == 2);
    assert_eq!(rulings, [Ruling::Accepted; 2]);
    let Counted { counts, notes, .. } = gridwright::count(&input, &options)?;
    assert_eq!((counts, notes.len()), (vec![Some(3_u64); 2], 0));

    let rows = vec![
        vec![1., 2., 3., 4.],
        vec![3., 4., 1., 2.],
        vec![2., 1., 4., 3.],
        vec![0., 3., 2., 1.],
    ];
    let filled: Vec<Vec<f64>> = gridwright::solver(&rows, &[9.5, 4.0])?;
    assert_eq!(filled[3], [4., 3., 2., 1.]);
    Ok(())
}

#[test]
fn errors_and_names_keep_their_shape() {
    let Err(Error::Read(ReadError { line, column, expected, found, go_on_with, .. })) =
        gridwright::solve("2\n8\n-4\n", &Options::default())
    else {
        panic!("a negative size is read");
    };
    assert_eq!((line, column, go_on_with), (3_usize, 1_usize, None::<usize>));
    assert!(expected.contains("size") && found.contains("-4"));
    assert!(matches!(gridwright::solver(&[[0.0]], &[1.0]), Err(Error::Invalid(String { .. }))));

    let kinds = [Kind::Sumdoku, Kind::Sumgrid, Kind::Queens];
    assert_eq!(json!(kinds), json!(["sumdoku", "sumgrid", "queens"]));
    let statuses = [Status::Optimal, Status::BestFound, Status::NoSolution, Status::GaveUp];
    assert_eq!(json!(statuses), json!(["optimal", "best-found", "no-solution", "gave-up"]));
    let rulings = [Ruling::WrongAnswer, Ruling::Unreadable, Ruling::Undecided];
    assert_eq!(json!(rulings), json!(["wrong-answer", "unreadable", "undecided"]));
}
