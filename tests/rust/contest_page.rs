//! The page's sweeps give what the library gives, however the work is cut up.

use gridwright::internal::batch::Batch;
use gridwright::internal::batch::contest::{ContestStanding, Sweep, printed_values, read_reply};
use gridwright::{GenerateOptions, Kind, Options};

const KINDS: [(Kind, usize); 3] = [(Kind::Sumdoku, 150), (Kind::Sumgrid, 3), (Kind::Queens, 20)];

fn generated(kind: Kind, count: usize) -> String {
    let mut options = GenerateOptions::default();
    options.count = Some(count);
    options.order = (kind == Kind::Sumgrid).then_some(2);
    options.placed = (kind == Kind::Queens).then_some(4);
    options.sizes = (kind == Kind::Queens).then_some((6, 20));
    gridwright::generate(kind, &options).unwrap()
}

/// Each case's standing and output, from slices of no time at all.
fn swept(input: &str, output: Option<&str>, count: usize) -> (Vec<ContestStanding>, Vec<String>) {
    let mut sweep = Sweep::new(input, &Options::default(), output).unwrap();
    let (mut standings, mut printed) = (Vec::new(), Vec::new());
    while standings.len() < count {
        let piece = sweep.work(standings.len()..standings.len() + 100, 0.0);
        assert_eq!(piece.remarks.lines().count(), piece.count);
        standings.extend(piece.runs.iter().flat_map(|&(standing, length)| vec![standing; length]));
        let starts = std::iter::once(&0).chain(&piece.ends);
        printed
            .extend(starts.zip(&piece.ends).map(|(&from, &to)| piece.output[from..to].to_owned()));
    }
    (standings, printed)
}

#[test]
fn solving_in_pieces_gives_the_librarys_output() {
    for (kind, count) in KINDS {
        let input = generated(kind, count);
        let solved = gridwright::solve(&input, &Options::default()).unwrap();
        let (standings, printed) = swept(&input, None, count);
        let rest = solved.output.strip_prefix(&printed.concat()).expect("the same output");
        assert!(rest.lines().all(|line| line.starts_with('%')));
        let batch = Batch::read(&input, &Options::default()).unwrap();
        for (index, status) in solved.statuses.into_iter().enumerate() {
            assert_eq!(standings[index], ContestStanding::Ours(status));
            let values = printed_values(&batch, index, &printed[index]);
            assert_eq!(values.is_some(), status.has_solution());
        }
    }
}

#[test]
fn checking_in_pieces_gives_the_librarys_rulings() {
    for (kind, count) in KINDS {
        let input = generated(kind, count);
        let mut printed = swept(&input, None, count).1;
        printed.swap(1, 2);
        let output = printed.concat();
        let checked = gridwright::check(&input, &output, &Options::default()).unwrap();
        assert!(!checked.accepted);
        let rulings: Vec<_> = checked.rulings.into_iter().map(ContestStanding::Theirs).collect();
        assert_eq!(swept(&input, Some(&output), count).0, rulings);
        let batch = Batch::read(&input, &Options::default()).unwrap();
        assert!(read_reply(&batch, &output, 0, false).looks_like_output);
        assert!(!read_reply(&batch, &input[..input.len() / 2], 0, false).looks_like_output);
    }
}
