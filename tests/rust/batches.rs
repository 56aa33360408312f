//! The page's sliced runs give what the library gives, however the work is cut up.

use crate::reading_samples::{SUMGRID, batch};
use gridwright::internal::batch::{
    Cases, Outcome, Piece, Review, Ruling, Run, RunRequest, RunSize, Scores, Submission, Summary,
    Timing, Weights,
};
use gridwright::internal::options::Control;
use gridwright::internal::registry::{KINDS, PuzzleInfo};
use gridwright::{GenerateOptions, Kind, Options, Status};
use serde_json::json;

const SIZES: [(Kind, usize); 3] = [(Kind::Sumdoku, 150), (Kind::Sumgrid, 3), (Kind::Queens, 20)];

fn generated(kind: Kind, count: usize) -> String {
    let mut options = GenerateOptions::default();
    options.count = Some(count);
    options.order = (kind == Kind::Sumgrid).then_some(2);
    options.placed = (kind == Kind::Queens).then_some(4);
    options.sizes = (kind == Kind::Queens).then_some((6, 20));
    gridwright::generate(kind, &options).unwrap()
}

#[derive(Debug, Default)]
struct Columns {
    outcomes: Vec<Outcome>,
    printed: Vec<String>,
    values: Vec<Vec<f64>>,
}

fn start_run(cases: &Cases, options: &Options, output: Option<&str>) -> Box<dyn Run> {
    cases.run(options, output, RunSize { cases: cases.count(), workers: 1 }).unwrap()
}

fn offer(from: usize, to: usize) -> RunRequest {
    RunRequest { from, to, with_unfinished: true, ..RunRequest::default() }
}

/// A whole run, in slices of no time at all.
fn sliced(input: &str, options: &Options, output: Option<&str>) -> Columns {
    let batch = batch(input);
    let mut all = Columns::default();
    let mut run = start_run(&batch.cases, options, output);
    let mut started = 0;
    let spans = |ends: Vec<u32>| {
        ends.into_iter()
            .scan(0, |start, end| Some(std::mem::replace(start, end as usize)..end as usize))
    };
    while all.outcomes.len() < batch.case_count() {
        let report = run.advance(0.0, offer(started, started + 100));
        started += report.started;
        for piece in report.finished {
            let Piece { count, outcomes, seconds, output, output_ends, values, value_ends, .. } =
                piece;
            assert_eq!(piece.from, all.outcomes.len());
            assert_eq!((seconds.len(), value_ends.len()), (count, count));
            all.outcomes
                .extend(outcomes.iter().flat_map(|&(outcome, length)| vec![outcome; length]));
            all.printed.extend(spans(output_ends).map(|span| output[span].to_owned()));
            all.values.extend(spans(value_ends).map(|span| values[span].to_vec()));
        }
    }
    all
}

#[test]
fn solving_in_slices_gives_the_librarys_output_and_its_numbers() {
    for (kind, count) in SIZES {
        let input = generated(kind, count);
        let solved = gridwright::solve(&input, &Options::default()).unwrap();
        let run = sliced(&input, &Options::default(), None);
        let rest = solved.output.strip_prefix(&run.printed.concat()).expect("the same output");
        assert!(rest.lines().all(|line| line.starts_with('%')));
        let read_back = Submission::read(&batch(&input).cases, &solved.output, false);
        for (index, status) in solved.statuses.into_iter().enumerate() {
            assert_eq!(run.outcomes[index], Outcome::Ours(status));
            assert_eq!(run.values[index], read_back.values(index).unwrap_or_default());
        }
    }
}

#[test]
fn checking_in_slices_gives_the_librarys_rulings() {
    for (kind, count) in SIZES {
        let input = generated(kind, count);
        let options = Options::default();
        let mut printed = sliced(&input, &options, None).printed;
        printed.swap(1, 2);
        // An index would put the swapped answers back in their places.
        let output =
            (1..=count).fold(printed.concat(), |text, n| text.replace(&format!("{{{n}}}"), ""));
        let checked = gridwright::check(&input, &output, &options).unwrap();
        assert!(!checked.accepted);
        let rulings: Vec<_> = checked.rulings.into_iter().map(Outcome::Theirs).collect();
        assert_eq!(sliced(&input, &options, Some(&output)).outcomes, rulings);
        let looks_like_output =
            |text| Review::of(&batch(&input).cases, text, 0, false).0.looks_like_output;
        assert!(looks_like_output(&output) && !looks_like_output(&input[..input.len() / 2]));
    }
}

#[test]
fn a_case_alone_is_the_same_puzzle_with_the_same_answer() {
    let mut seeded = Options::default();
    seeded.seed = 3;
    let mut inputs = SIZES.map(|(kind, _)| generated(kind, 3)).to_vec();
    inputs.push("3 4 30 8".to_owned());
    for input in inputs {
        let whole = batch(&input);
        let alone = batch(&input).cases.input_text(2);
        assert_eq!(batch(&alone).cases.puzzle(0), whole.cases.puzzle(2));
        let run = sliced(&alone, &seeded, None);
        assert_eq!(run.values[0], sliced(&input, &seeded, None).values[2]);
        let (review, _) = Review::of(&whole.cases, &run.printed[0], 2, false);
        assert!(review.lone_case == Some(2) && review.error.is_none(), "{review:?}");
    }
}

#[test]
fn a_single_answer_goes_to_the_set_that_it_names_or_else_to_the_open_one() {
    let input = generated(Kind::Sumdoku, 3);
    let cases = batch(&input).cases;
    let printed = sliced(&input, &Options::default(), None).printed;
    let judged = |answer: &str, open| {
        let (review, submission) = Review::of(&cases, answer, open, true);
        (review.lone_case, submission.verdict_by_rules(0, true).ruling)
    };
    for (index, answer) in printed.iter().enumerate() {
        for open in 0..3 {
            let fenced = format!("```\n{answer}```\n");
            for text in [answer, &answer.replace('\n', " "), &answer.replace('\n', "\r\n"), &fenced]
            {
                assert_eq!(judged(text, open), (Some(index), Ruling::Accepted), "{text}");
            }
        }
        let grid = &answer[2..];
        for text in [grid, &grid.replace(' ', "\n"), &grid.replace(' ', "")] {
            assert_eq!(judged(text, 2).0, Some(2), "{text}");
        }
        assert_eq!(judged(grid, index), (Some(index), Ruling::Accepted));
    }
    let second = printed[1].trim_end();
    assert_eq!(judged(&second[..second.len() - 2], 0), (Some(1), Ruling::Unreadable));
    assert_eq!(judged("2\nno solution\n", 0).0, Some(1));
    assert_eq!(judged(&format!("7{}", &second[1..]), 2), (Some(2), Ruling::WrongAnswer));
    // A count before the answers is no set's number.
    assert_eq!(judged(&format!("3\n{}", printed.concat()), 1).0, None);

    let mut run = start_run(&cases.alone_for(second, 1), &Options::default(), Some(second));
    assert_eq!(
        run.advance(100.0, offer(0, 1)).finished[0].outcomes,
        [(Outcome::Theirs(Ruling::Accepted), 1)]
    );
}

#[test]
fn a_single_answer_goes_to_a_board_of_its_size() {
    let cases = batch("4 8 4 6 4").cases;
    let case_of = |open| Review::of(&cases, "4\n1 3 0 2\n", open, false).0.lone_case;
    assert_eq!([0, 1, 2, 3].map(case_of), [1, 1, 1, 3].map(Some));
}

#[test]
fn an_unfinished_case_keeps_its_best_arrangement_and_a_time_limit_gives_up() {
    let hard = gridwright::generate(Kind::Sumgrid, &GenerateOptions::default()).unwrap();
    let report =
        start_run(&batch(&hard).cases, &Options::default(), None).advance(0.0, offer(0, 1));
    assert!(report.finished.is_empty() && report.progress < 0.5);
    let best = &report.unfinished[0].values;
    assert!(best.len() == 81 && best.iter().all(|&value| value != 0.0));

    let mut timed = Options::default();
    timed.strategy = Some("backtracking".into());
    timed.seconds = Some(0.02);
    let outcomes = sliced("2 200 1", &timed, None).outcomes;
    assert_eq!(outcomes, [Status::GaveUp, Status::Solved].map(Outcome::Ours));
    let mut run = start_run(&batch(SUMGRID).cases, &Options::default(), None);
    let scores = run.advance(60.0, offer(0, 1)).finished.remove(0).scores;
    let figures = scores.iter().map(|scores| (scores.error, scores.ours, scores.bound));
    assert!(figures.eq([(Some(1.25), None, Some(1.25))]));
}

#[test]
fn every_strategy_and_choice_that_the_registry_offers_is_taken() {
    for (&(_, kind), input) in KINDS.iter().zip([&generated(Kind::Sumdoku, 1), SUMGRID, "8"]) {
        let info = PuzzleInfo::of(kind);
        for strategy in info.strategies {
            let options = serde_json::from_value(json!({ "strategy": strategy.id, "seconds": 0 }));
            assert!(gridwright::solve(input, &options.unwrap()).is_ok(), "{}", strategy.id);
        }
        for field in info.generate {
            let values = match field.control {
                Control::Switch => vec![json!(true)],
                Control::Choice { choices, .. } => {
                    choices.into_iter().map(|id| json!(id)).collect()
                }
                Control::Number { min, .. } => vec![json!(min)],
                Control::Range { default, .. } => vec![json!(default)],
            };
            for value in values {
                let options = serde_json::from_value(json!({ field.name: value })).unwrap();
                assert_eq!(batch(&gridwright::generate(kind, &options).unwrap()).kind(), kind);
            }
        }
    }
}

#[test]
fn the_summary_follows_the_contest() {
    let cases = [0.1, 0.2, 0.6].map(|error| {
        let mut scores = Scores::default();
        scores.error = Some(error);
        scores
    });
    let summary = |seconds, k3| {
        Summary::new(
            &cases,
            Some(Timing { seconds, cores: 2 }),
            Some(Weights { k1: 10.0, k2: 2.0, k3 }),
        )
    };
    let late = summary(200.0, 0.01);
    assert_eq!(late.comments, "% errors: 0.1 0.2 0.6\n% average error of 3 cases: 0.3\n");
    assert_eq!(
        late.sentence,
        "average error 0.3; total time 200.0 s on 2 cores, over the limit of 180 s; disqualified, so no score"
    );
    assert_eq!((late.within_limit, late.score), (Some(false), None));
    assert!(summary(100.0, 0.02).sentence.ends_with("within the limit of 180 s; score 17.78"));
    let huge = summary(180.0, 1e6);
    assert_eq!((huge.within_limit, huge.score), (Some(true), None));
    assert!(huge.sentence.ends_with("the score is too large to show"));
}
