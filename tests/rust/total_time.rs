//! One budget of time for a whole input. How closely it is kept is for the benchmarks to say.

use crate::cli::{file, run};
use gridwright::Batch;
use gridwright::internal::batch::{RunRequest, RunSize};
use gridwright::{GenerateOptions, Kind, Options, Status, check, generate, solve};
use std::ops::ControlFlow;

/// So long that a test would never end if a finished case got any of it.
const A_YEAR: f64 = 3e7;

fn within(seconds: f64) -> Options {
    let mut options = Options::default();
    options.total_seconds = Some(seconds);
    options
}

fn generated(kind: Kind, family: Option<&str>, count: usize) -> String {
    let mut options = GenerateOptions::default();
    options.count = Some(count);
    options.family = family.map(str::to_owned);
    generate(kind, &options).unwrap()
}

#[test]
fn it_ends_once_every_case_is_finished_with_the_usual_answers() {
    for input in [generated(Kind::Sumdoku, None, 600), generated(Kind::Queens, None, 300)] {
        assert_eq!(solve(&input, &within(A_YEAR)), solve(&input, &Options::default()));
    }
    for count in [1, 5] {
        let solved = solve(&generated(Kind::Sumgrid, Some("order-2"), count), &within(A_YEAR));
        assert_eq!(solved.unwrap().statuses, vec![Status::Optimal; count]);
    }
}

#[test]
fn every_sum_grid_has_a_valid_answer_however_short_the_time() {
    // More cases than there are searches kept.
    let input = generated(Kind::Sumgrid, Some("uniform"), 150);
    for seconds in [0.0, 0.1] {
        let solved = solve(&input, &within(seconds)).unwrap();
        assert_eq!(solved.statuses, [Status::BestFound; 150]);
        let mut at_once = Options::default();
        at_once.seconds = Some(0.0);
        assert!(check(&input, &solved.output, &at_once).unwrap().accepted);
    }
}

#[test]
fn very_many_sum_grids_are_delivered_as_they_are_done() {
    let input = generated(Kind::Sumgrid, Some("order-2"), 1500);
    let batch = Batch::read(&input, &Options::default()).unwrap();
    for seconds in [0.0, 0.3] {
        let mut parts = Vec::new();
        let solved = batch.solve(&within(seconds), |part| {
            parts.push(part.text);
            ControlFlow::Continue(())
        });
        assert!(solved.is_ok() && parts.len() > 1);
        let mut at_once = Options::default();
        at_once.seconds = Some(0.0);
        assert!(check(&input, &parts.concat(), &at_once).unwrap().accepted);
    }
}

#[test]
fn a_hopeless_case_gives_up_and_does_not_starve_the_later_ones() {
    let args = ["solve", "--strategy", "backtracking", "--total-time", "0.3"];
    let ran = run(&args, "4\n100\n4\n3\n5\n");
    assert_eq!(
        (ran.code, &*ran.out),
        (1, "100\ngave up\n4\n1 3 0 2\n3\nno solution\n5\n0 2 4 1 3\n")
    );
    let slow = file("slow.in", "1\n100\n");
    let quick = file("quick.in", "1\n4\n");
    assert_eq!(run(&[&args[..], &[&slow, &quick]].concat(), "").out, "100\ngave up\n4\n1 3 0 2\n");
}

#[test]
fn workers_report_every_case_once() {
    let input = generated(Kind::Sumdoku, None, 1000);
    let batch = Batch::read(&input, &within(1.0)).unwrap();
    let options = within(1.0);
    let mut pieces = Vec::new();
    let size = RunSize { cases: 1000, workers: 3 };
    let mut runs = [(); 3].map(|()| batch.cases.run(&options, None, size).unwrap());
    let mut from = 0;
    while from < 1000 {
        for run in &mut runs {
            let to = (from + 50).min(1000);
            let request = RunRequest {
                from,
                to,
                others: 1000 - to,
                seconds_left: Some(1.0),
                ..RunRequest::default()
            };
            let report = run.advance(0.001, request);
            from += report.started;
            pieces.extend(report.finished);
        }
    }
    pieces.sort_by_key(|piece| piece.from);
    let output: String = pieces.iter().map(|piece| piece.output.as_str()).collect();
    assert_eq!(output, solve(&input, &Options::default()).unwrap().output);
}

#[test]
fn time_goes_to_the_case_with_most_to_gain() {
    // The second grid's numbers, and so its gains, are a billion times those of the others.
    let small = generated(Kind::Sumgrid, Some("uniform"), 1);
    let mut large: serde_json::Value = serde_json::from_str(&small).unwrap();
    let enlarge = |numbers: &mut serde_json::Value| {
        let numbers = numbers.as_array_mut().unwrap().iter_mut();
        numbers.for_each(|number| *number = (number.as_f64().unwrap() * 1e9).into());
    };
    enlarge(&mut large["list"]);
    large["puzzle"].as_array_mut().unwrap().iter_mut().for_each(enlarge);
    let input = format!("{small}{large}\n{small}");
    let options = within(0.001);
    let cases = Batch::read(&input, &options).unwrap().cases;
    let mut run = cases.run(&options, None, RunSize { cases: 3, workers: 1 }).unwrap();
    let mut request = RunRequest { to: 3, seconds_left: Some(1.0), ..RunRequest::default() };
    let mut seconds_after_slices = || {
        for _ in 0..10 {
            let report = run.advance(0.005, request.clone());
            request.from += report.started;
            assert!(!report.is_idle);
        }
        let asking = RunRequest { with_unfinished: true, ..request.clone() };
        run.advance(0.0, asking).unfinished.remove(0).seconds
    };
    let earlier = seconds_after_slices();
    let later = seconds_after_slices();
    assert!(later[1] > earlier[1] && (later[0], later[2]) == (earlier[0], earlier[2]));
    let last = run.advance(0.05, RunRequest { seconds_left: Some(0.0), ..request });
    assert!(last.is_idle && last.finished[0].count == 3);
}

#[test]
fn workers_on_a_lone_case_keep_the_better_of_their_grids() {
    let input = generated(Kind::Sumgrid, Some("uniform"), 1);
    let start = |seed| {
        let mut options = within(1000.0);
        options.seed = seed;
        let cases = Batch::read(&input, &options).unwrap().cases;
        let mut run = cases.run(&options, None, RunSize { cases: 1, workers: 1 }).unwrap();
        run.advance(0.0, RunRequest { to: 1, ..RunRequest::default() });
        run
    };
    // With no time left a run only takes what it is offered, and ends.
    let end = |seed, best| {
        let request = RunRequest { best, seconds_left: Some(0.0), ..RunRequest::default() };
        let mut report = start(seed).advance(0.0, request);
        (report.best.unwrap(), report.finished.remove(0).output)
    };
    let mut alone = [end(1, None), end(2, None)];
    let seeds = if alone[0].0.error < alone[1].0.error { [1, 2] } else { [2, 1] };
    alone.sort_by(|a, b| a.0.error.total_cmp(&b.0.error));
    let [better, worse] = alone;
    assert!(better.0.error < worse.0.error);
    assert_eq!(end(seeds[1], Some(better.0.clone())), better);
    assert_eq!(end(seeds[0], Some(worse.0)), better);
}

#[test]
fn a_time_that_is_none_or_comes_twice_is_refused() {
    for seconds in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(solve("8", &within(seconds)).unwrap_err().to_string().contains("0 s or more"));
    }
    let mut both = within(1.0);
    both.seconds = Some(1.0);
    assert!(solve("8", &both).unwrap_err().to_string().contains("found both"));
    assert_eq!(run(&["solve", "--total-time", "-1"], "8").code, 2);
    assert_eq!(run(&["solve", "--total-time", "1", "--time", "1"], "8").code, 2);
}
