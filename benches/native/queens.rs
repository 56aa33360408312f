//! N-Queens: the closed form, repair, completion and counting.

use crate::measure::{
    data_path, duration, median_seconds, print_header, print_row, process_memory, process_seconds,
    scratch_file,
};
use gridwright::internal::queens::{
    Answer, Count, LEVELS, Puzzle, Settings, Solver, Square, Strategy, attacks, format,
    generate_level, generate_started, usual_size,
};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::Search;
use gridwright::internal::slicing::finish;
use std::time::Instant;

/// How many random boards of each kind are solved.
const BOARDS: u64 = 20;

pub fn run() {
    print_header("N-Queens, one thread", &["work", "measured"]);
    whole_processes();
    for placed in [30, 150, 240] {
        let boards = random_boards(BOARDS, |rng| finish(generate_started(300, placed, rng)));
        print_boards(&format!("300×300 with {placed} placed"), &boards);
    }
    published_boards();
    counting();
    harder_boards();
    graded_boards();
}

fn graded_boards() {
    for &level in LEVELS {
        let seconds = (0..200).map(|seed| {
            let started = Instant::now();
            finish(generate_level(usual_size(level), level, &mut Rng::new(seed)));
            started.elapsed().as_secs_f64()
        });
        let slowest = duration(seconds.fold(0.0, f64::max));
        print_row(&[&format!("making a board, {level:?}, slowest of 200"), &slowest]);
    }
}

fn whole_processes() {
    let sizes: String = (4..=300).map(|n| format!("{n}\n")).collect();
    let contest = scratch_file("queens-contest.in", &format!("297\n{sizes}"));
    let seconds = process_seconds(21, &["solve", "--threads", "1"], &contest);
    print_row(&["all N from 4 to 300, whole process", &duration(seconds)]);

    let million = scratch_file("queens-million.in", "1000000\n");
    for strategy in ["formula", "repair"] {
        let args = ["solve", "--threads", "1", "--strategy", strategy];
        let seconds = duration(process_seconds(5, &args, &million));
        let measured = format!("{seconds}, {}", process_memory(&args, &million));
        print_row(&[&format!("N = 1,000,000 by {strategy}, whole process"), &measured]);
    }

    let board = Puzzle::empty(300).expect("a valid size");
    let mut settings = Settings { strategy: Strategy::Repair, ..Settings::default() };
    let seconds = median_seconds(101, || {
        settings.seed += 1;
        Solver::new(&board, &settings).finish();
    });
    print_row(&["N = 300 by repair", &duration(seconds)]);
}

fn published_boards() {
    let read = |name: &str| {
        std::fs::read_to_string(data_path("queens/blocked").join(name)).expect("the data is there")
    };
    let mut timings = Vec::new();
    for line in read("verdicts.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let (status, seconds) = solve(&format::read(&read(fields[0])).expect("a valid board")[0]);
        assert_eq!(status, fields[1], "{}", fields[0]);
        timings.push(seconds);
    }
    let total = timings.iter().sum();
    let worst = timings.iter().copied().fold(0.0, f64::max);
    print_row(&[
        &format!("the {} blocked boards of CSPLib problem 80", timings.len()),
        &format!("{}, the worst {}; all as published", duration(total), duration(worst)),
    ]);
}

fn counting() {
    let board = Puzzle::empty(16).expect("a valid size");
    let seconds = median_seconds(3, || {
        let mut count = Count::new(&board);
        count.finish();
        assert_eq!(count.count(), 14_772_512);
    });
    print_row(&["counting N = 16", &duration(seconds)]);
}

/// Boards near the edge between solvable and impossible, and far larger ones.
fn harder_boards() {
    for placed in [260, 270, 290] {
        let boards = random_boards(BOARDS, |rng| finish(generate_started(300, placed, rng)));
        print_boards(&format!("300×300 with {placed} placed"), &boards);
    }
    for (n, open_per_row) in [(50, 7), (300, 10)] {
        let boards = random_boards(BOARDS, |rng| {
            let squares = (0..n * n).map(|index| Square { row: index / n, column: index % n });
            let blocked = squares.filter(|_| rng.below(n as usize) >= open_per_row).collect();
            Puzzle::new(n, Vec::new(), blocked).expect("the squares are on the board")
        });
        print_boards(&format!("{n}×{n} with about {open_per_row} open squares a row"), &boards);
    }
    let boards = random_boards(3, |rng| finish(generate_started(1_000_000, 990_000, rng)));
    print_boards("N = 1,000,000 with 990,000 placed", &boards);
}

fn random_boards(count: u64, make: impl Fn(&mut Rng) -> Puzzle) -> Vec<Puzzle> {
    (0..count).map(|seed| make(&mut Rng::new(seed))).collect()
}

fn print_boards(name: &str, boards: &[Puzzle]) {
    let results: Vec<_> = boards.iter().map(solve).collect();
    let worst = results.iter().map(|result| result.1).fold(0.0, f64::max);
    let tally = ["solved", "no-solution", "gave-up"].into_iter().filter_map(|status| {
        let boards = results.iter().filter(|result| result.0 == status).count();
        (boards > 0).then(|| format!("{boards} {status}"))
    });
    let tally = tally.collect::<Vec<_>>().join(", ");
    print_row(&[name, &format!("the worst {}; {tally}", duration(worst))]);
}

/// The status with default settings and the seconds that it took. A solution is checked.
fn solve(puzzle: &Puzzle) -> (&'static str, f64) {
    let started = Instant::now();
    let mut solver = Solver::new(puzzle, &Settings::default());
    solver.finish();
    let answer = solver.answer();
    let seconds = started.elapsed().as_secs_f64();
    let status = match answer {
        Answer::Solved(_) => {
            let queens = solver.placed();
            assert!(queens.len() == puzzle.n() as usize && attacks(puzzle.n(), &queens).is_empty());
            assert!(queens.iter().all(|queen| puzzle.blocked().binary_search(queen).is_err()));
            "solved"
        }
        Answer::NoSolution(_) => "no-solution",
        Answer::GaveUp(_) => "gave-up",
    };
    (status, seconds)
}
