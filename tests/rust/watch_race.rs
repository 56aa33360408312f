//! A race keeps its sides together, and names the right winner.

use crate::watching::{END, SETTINGS, empty_board, show, start, sum_grid};
use gridwright::internal::registry::{AnyPuzzle, Scene};
use gridwright::internal::search::SearchResult::{self, Answered, Error, GaveUp};
use gridwright::internal::search::guide::WatchSettings;
use gridwright::internal::search::playback::{Goal, Moment, Shown};
use gridwright::internal::search::race::{Lineup, decide};
use gridwright::internal::search::replay::ReplayStatus;
use gridwright::internal::search::timeline::StepCounts;

fn boards(shown: &Shown<Scene>) -> Vec<(StepCounts, &Scene)> {
    shown.frames.iter().map(|frame| (frame.counts, &frame.scene)).collect()
}

#[test]
fn a_race_steps_through_both_runs_in_order_of_work_and_back() {
    for strategies in [["backtracking", "repair"], ["exact", "backtracking"], ["repair", "repair"]]
    {
        let mut race = start(&empty_board(8), &strategies);
        let end = show(&mut race, END);
        let mut passed = vec![show(&mut race, Goal::Moment(Moment::default()))];
        for _ in 0..end.frames.iter().map(|frame| frame.counts.steps).sum() {
            let from = passed[passed.len() - 1].moment;
            passed.push(show(&mut race, Goal::After { from, steps: 1 }));
        }
        assert_eq!(boards(&passed[passed.len() - 1]), boards(&end));
        assert!(passed.is_sorted_by_key(|shown| shown.frames[shown.moment.side].counts.work));
        for pair in passed.windows(2).rev() {
            assert_eq!(boards(&show(&mut race, Goal::Before(pair[1].moment))), boards(&pair[0]));
        }
    }
}

#[test]
fn a_link_to_a_race_gives_the_same_two_boards_at_any_speed() {
    let grid = AnyPuzzle::Sumgrid((&sum_grid()).into());
    for (puzzle, strategies) in
        [(grid, ["optimiser", "annealing"]), (empty_board(18), ["backtracking", "exact"])]
    {
        let mut sender = start(&puzzle, &strategies);
        let mut receiver = start(&puzzle, &strategies);
        let mut from = Moment::default();
        for steps in [1, 7, 1, 300, 2, 5000, 1, 100_000, 40] {
            let sent = show(&mut sender, Goal::After { from, steps });
            from = sent.moment;
            assert_eq!(boards(&show(&mut receiver, Goal::Moment(from))), boards(&sent));
            let next = show(&mut sender, Goal::After { from, steps: 1 });
            if next.moment != from {
                assert_eq!(boards(&show(&mut sender, Goal::Before(next.moment))), boards(&sent));
            }
        }
    }
}

#[test]
fn a_run_never_races_its_own_copy() {
    let puzzle = empty_board(8);
    let is_race = |ids: [&str; 2]| puzzle.watch(&ids.map(str::to_owned), SETTINGS).is_ok();
    assert!(!is_race(["backtracking", "backtracking"]));
    assert_eq!(
        Lineup::from(puzzle.guide().unwrap()).rivals[0],
        ["repair", "exact", "formula", "auto"]
    );
    let end = show(&mut start(&puzzle, &["repair", "repair"]), END);
    assert_ne!(end.frames[0].scene, end.frames[1].scene);
    let frozen = WatchSettings { seed: 0, temperature: Some(0.0) };
    assert!(puzzle.watch(&["repair".to_owned()], frozen).is_err());
}

#[test]
fn the_better_result_wins_and_then_the_lesser_work() {
    let side = |(result, work): (Option<SearchResult>, u64)| {
        let known = StepCounts { work, ..StepCounts::default() };
        ReplayStatus { known, result, work_unit: "", seconds: 0.0, is_timed: false }
    };
    let cases = [
        ([(Some(Answered), 9), (Some(Answered), 5)], Some((Some(1), 5))),
        ([(Some(Answered), 5), (None, 6)], Some((Some(0), 5))),
        ([(Some(Answered), 5), (None, 4)], None),
        ([(Some(Answered), 5), (Some(Answered), 5)], Some((None, 5))),
        ([(Some(GaveUp), 1), (Some(Answered), 9)], Some((Some(1), 9))),
        ([(Some(GaveUp), 1), (Some(GaveUp), 9)], Some((None, 9))),
        ([(Some(Error(20.0)), 1), (None, 9)], None),
        ([(Some(Error(20.0)), 1), (Some(Error(2.0)), 9)], Some((Some(1), 9))),
        ([(Some(Error(0.1 + 0.2)), 1), (Some(Error(0.3)), 9)], Some((Some(0), 9))),
    ];
    for (sides, expected) in cases {
        let found = decide(&sides.map(side)).map(|decision| (decision.winner, decision.decided_at));
        assert_eq!(found, expected, "{sides:?}");
    }
}
