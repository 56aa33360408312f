//! Reading a million of a program's steps, and seeking among them.

use crate::measure::{duration, median_seconds, print_header, print_row};
use gridwright::internal::registry::AnyPuzzle;
use gridwright::internal::rng::Rng;
use gridwright::internal::search::guide::WatchSettings;
use gridwright::internal::search::playback::{Goal, Moment};
use gridwright::internal::search::program::PROGRAM;
use gridwright::internal::{queens, sumdoku};

const STEPS: usize = 1_000_000;
/// The text is this many different steps, over and over.
const PIECE_STEPS: usize = 10_000;

/// A search that fills and empties `places` in order, with values from 1 to 9.
fn piece(places: usize, rng: &mut Rng) -> String {
    let mut values: Vec<String> = Vec::new();
    let mut text = String::new();
    for _ in 0..PIECE_STEPS {
        if values.len() < places && rng.below(2) == 0 {
            values.push((1 + rng.below(9)).to_string());
        } else {
            values.pop();
        }
        text += &format!("show @12 {}{}\n", values.join(" "), " .".repeat(places - values.len()));
    }
    text
}

fn measure(name: &str, puzzle: &AnyPuzzle, places: usize) {
    let mut rng = Rng::new(1);
    let piece = piece(places, &mut rng);
    let mut reader = puzzle.step_reader(false);
    let reading = median_seconds(1, || {
        (0..STEPS / PIECE_STEPS).for_each(|_| assert_eq!(reader.push(&piece).bad_line, None));
    });
    let recording = reader.finish().expect("there are steps");
    let started = puzzle.watch_program(&recording, &[PROGRAM.to_owned()], WatchSettings::default());
    let mut playback = started.expect("a program can run alone");
    let exploring = median_seconds(1, || while !playback.update(0.008).is_idle {});
    let seeking = median_seconds(101, || {
        playback.go(Goal::Moment(Moment { side: 0, step: rng.below(STEPS) as u64 }));
        while playback.update(0.008).shown.is_none() {}
    });
    let megabytes = |bytes: usize| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20));
    let text = megabytes(piece.len() * (STEPS / PIECE_STEPS));
    let kept = megabytes(recording.bytes());
    print_row(&[name, &text, &kept, &duration(reading), &duration(exploring), &duration(seeking)]);
}

pub fn run() {
    let columns = ["board", "text", "kept", "reading", "exploring", "a seek"];
    print_header("A million steps of a program", &columns);
    let board = queens::Puzzle::empty(30).expect("the size is allowed");
    measure("30 queens", &AnyPuzzle::Queens((&board).into()), 30);
    measure("Sumdoku", &AnyPuzzle::Sumdoku((&sumdoku::Puzzle::BLANK).into()), 81);
}
