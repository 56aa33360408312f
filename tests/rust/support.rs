//! Helpers that the tests of all three puzzles use.

use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Observer, Search};
use std::fmt::Debug;
use std::path::PathBuf;

/// A path in the folder that `GRIDWRIGHT_DATA` names. Tests that need one are marked as ignored.
pub fn data_path(relative: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GRIDWRIGHT_DATA").expect("GRIDWRIGHT_DATA is set"))
        .join(relative)
}

pub fn data_text(relative: &str) -> String {
    std::fs::read_to_string(data_path(relative)).unwrap()
}

/// Property-test settings that draw the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2017),
        failure_persistence: None,
        ..Default::default()
    }
}

struct PauseAtEveryStep<E>(Vec<E>);

impl<E> Observer<E> for PauseAtEveryStep<E> {
    fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool {
        self.0.push(event());
        true
    }
}

/// Asserts the `Search` contract: budgets of 1, random and unlimited, pausing at every step and
/// not watching at all give the same events, work and `outcome`.
pub fn assert_resumable<S, T>(fresh: &S, outcome: impl Fn(&S) -> T)
where
    S: Search<Event: Debug + PartialEq>,
    T: Debug + PartialEq,
{
    let mut unwatched = fresh.clone();
    unwatched.finish();
    let run = |budget: &mut dyn FnMut() -> u64| {
        let mut search = fresh.clone();
        let mut events = Vec::new();
        while !search.is_finished() {
            search.advance(budget(), &mut events);
        }
        assert_eq!((outcome(&search), search.work()), (outcome(&unwatched), unwatched.work()));
        events
    };
    let events = run(&mut || u64::MAX);
    let mut rng = Rng::new(1);
    assert!(run(&mut || 1) == events, "budgets of 1 change the events");
    assert!(run(&mut || 1 + rng.below(500) as u64) == events, "random budgets change the events");

    let mut search = fresh.clone();
    let mut stepper = PauseAtEveryStep(Vec::new());
    while !search.is_finished() {
        let before = stepper.0.len();
        search.advance(u64::MAX, &mut stepper);
        assert!(stepper.0.len() <= before + 1, "the search ran on past a pause");
    }
    assert!(stepper.0 == events, "pausing changes the events");
    assert_eq!(outcome(&search), outcome(&unwatched));
}
