//! Watching: the timeline shows the same thing however a step is reached.

use gridwright::internal::rng::Rng;
use gridwright::internal::search::timeline::{Measure, Milestone, Timeline};
use gridwright::internal::search::{Axis, Narrated, Observer, Search, StepKind};

/// Reports a step at uneven gaps of work, and keeps changing between steps.
#[derive(Clone)]
struct Walk {
    rng: Rng,
    work: u64,
    steps: u64,
    length: u64,
}

impl Search for Walk {
    type Event = u64;

    fn advance<O: Observer<u64>>(&mut self, budget: u64, observer: &mut O) {
        for _ in 0..budget {
            if self.is_finished() {
                return;
            }
            self.work += 1;
            if self.rng.below(7) == 0 {
                self.steps += 1;
                if observer.wants_pause_after(|| self.work) {
                    return;
                }
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.steps == self.length
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl Narrated for Walk {
    fn describe(&self, _: Option<&u64>) -> String {
        String::new()
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        &["draw"]
    }

    fn line(&self, _: Option<&u64>) -> usize {
        0
    }

    fn kind(&self, _: &u64) -> StepKind {
        StepKind::Plain
    }

    fn axis(&self) -> Axis {
        Axis { label: "work", log: false }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![("work", self.work as f64)]
    }

    fn work_unit(&self) -> &'static str {
        "draws"
    }
}

/// A timeline of `length` steps, and the work done at each step from 0 on.
fn walk(length: u64) -> (Timeline<Walk>, Vec<u64>) {
    let fresh = Walk { rng: Rng::new(3), work: 0, steps: 0, length };
    let mut work_at = vec![0];
    fresh.clone().advance(u64::MAX, &mut work_at);
    (Timeline::new(fresh), work_at)
}

#[test]
fn any_mix_of_seeking_finding_and_exploring_lands_exactly_on_the_step() {
    let length = 200_000;
    let (mut timeline, work_at) = walk(length);
    let mut rng = Rng::new(9);
    for round in 0..600 {
        let position = timeline.view().counts.steps;
        let target = match rng.below(4) {
            0 => position.saturating_sub(rng.below(3) as u64),
            1 => position + rng.below(3) as u64,
            _ => rng.below(400 * round + 1) as u64,
        };
        let budget = 1 + rng.below(2000) as u64;
        timeline.explore(length, rng.below(300) as u64);
        // A seek that is abandoned half-way leaves the view between two steps.
        timeline.seek(target + rng.below(50) as u64, 1 + rng.below(9) as u64);
        while !timeline.seek(target, budget) {}

        let work = 1 + rng.below(2800 * round + 1) as u64;
        let mut tries =
            std::iter::repeat_with(|| timeline.find(Milestone(Measure::Work, work), budget));
        let found = tries.find_map(|found| found).unwrap();
        let first = work_at.partition_point(|&done| done < work) as u64;
        assert_eq!(found.at.map(|counts| counts.steps), (first <= length).then_some(first));
        assert_eq!(found.before.steps, first - 1);

        let view = timeline.view();
        let step = target.min(length);
        assert_eq!((view.counts.steps, view.search.work), (step, work_at[step as usize]));
        assert_eq!(view.event, (step > 0).then_some(work_at[step as usize]));
    }
    assert!(timeline.frontier().search.is_finished());
}

#[test]
fn a_long_run_keeps_few_samples_and_seeks_with_little_work() {
    let length = 1_000_000;
    let (mut timeline, work_at) = walk(length);
    while !timeline.explore(u64::MAX, 10_000) {}
    let samples = timeline.samples();
    assert!((200..=700).contains(&samples.len()));
    assert_eq!((samples[1].counts.steps, samples[samples.len() - 1].counts.steps), (1, length));
    for sample in samples {
        assert_eq!(sample.values, [work_at[sample.counts.steps as usize] as f64]);
    }
    let a_two_hundredth = work_at[length as usize] / 200;
    for target in [999_999, 1, 512_345, 77_777] {
        assert!(timeline.seek(target, a_two_hundredth), "step {target} is far from a checkpoint");
    }
}
