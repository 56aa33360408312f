//! Replays a search in both directions: a capped set of checkpoints, plus running forward.

use super::{Narrated, Observer, Search};

const MAX_SAMPLES: usize = 400;

/// A search together with its place on the timeline.
#[derive(Clone)]
pub struct Cursor<S: Search> {
    pub search: S,
    /// How many events lie behind it.
    pub step: u64,
    pub event: Option<S::Event>,
    /// False while the search has worked on past `event` but not yet reached the next.
    on_step: bool,
}

struct StopAt<E> {
    step: u64,
    target: u64,
    event: Option<E>,
}

impl<E> Observer<E> for StopAt<E> {
    #[inline]
    fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool {
        self.step += 1;
        if self.step == self.target {
            self.event = Some(event());
        }
        self.step == self.target
    }
}

impl<S: Search> Cursor<S> {
    fn run_towards(&mut self, target: u64, budget: u64) {
        let mut stop = StopAt { step: self.step, target, event: None };
        self.search.advance(budget, &mut stop);
        (self.step, self.on_step, self.event) = (stop.step, stop.event.is_some(), stop.event);
    }
}

/// The chart's figures at one step.
pub struct Sample {
    pub step: u64,
    pub values: Vec<f64>,
}

pub struct Timeline<S: Narrated> {
    /// What is shown.
    view: Cursor<S>,
    /// The furthest point reached; checkpoints and samples are taken as it passes.
    frontier: Cursor<S>,
    checkpoints: Vec<Cursor<S>>,
    /// Checkpoints are spaced by work, not steps, so every seek costs about the same.
    work_between_checkpoints: u64,
    samples: Vec<Sample>,
    steps_between_samples: u64,
}

impl<S: Narrated> Timeline<S> {
    pub fn new(search: S) -> Self {
        let start = Cursor { search, step: 0, event: None, on_step: true };
        let mut timeline = Self {
            view: start.clone(),
            frontier: start.clone(),
            checkpoints: vec![start],
            work_between_checkpoints: 256,
            samples: Vec::new(),
            steps_between_samples: 1,
        };
        timeline.take_sample();
        timeline
    }

    /// The view, unless it is between two steps.
    pub fn view(&self) -> Option<&Cursor<S>> {
        self.view.on_step.then_some(&self.view)
    }

    /// The last step that the view has passed.
    pub fn position(&self) -> u64 {
        self.view.step
    }

    pub fn known_steps(&self) -> u64 {
        self.frontier.step
    }

    /// Whether [`Timeline::known_steps`] is the whole run.
    pub fn is_complete(&self) -> bool {
        self.frontier.search.is_finished()
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Explores ahead of the view, and says whether it has reached `horizon` or the end.
    pub fn scout(&mut self, horizon: u64, budget: u64) -> bool {
        let done = |timeline: &Self| timeline.is_complete() || timeline.frontier.step >= horizon;
        let work_limit = self.frontier.search.work().saturating_add(budget);
        while !done(self) {
            let next_sample = (self.frontier.step + 1).next_multiple_of(self.steps_between_samples);
            let last_checkpoint = self.checkpoints.last().map_or(0, |cursor| cursor.search.work());
            let next_checkpoint = last_checkpoint + self.work_between_checkpoints;
            let work = self.frontier.search.work();
            let allowed = work_limit.min(next_checkpoint).saturating_sub(work).max(1);
            self.frontier.run_towards(next_sample.min(horizon), allowed);
            if self.frontier.step == next_sample {
                self.take_sample();
            }
            if self.frontier.search.work() >= next_checkpoint {
                self.take_checkpoint();
            }
            if self.frontier.search.work() >= work_limit {
                break;
            }
        }
        done(self)
    }

    /// Moves the view towards `target` by the shortest way, and says whether it has arrived there,
    /// or at the end of a shorter run.
    pub fn seek(&mut self, target: u64, budget: u64) -> bool {
        let target = self.clamp(target);
        if self.view.step < target && self.nearest_checkpoint(target).step > self.view.step {
            self.view = self.nearest_checkpoint(target).clone();
        }
        self.play(target, budget)
    }

    /// As [`Timeline::seek`], but passes through every step on the way forward.
    pub fn play(&mut self, target: u64, budget: u64) -> bool {
        let target = self.clamp(target);
        if self.view.step > target || (self.view.step == target && !self.view.on_step) {
            self.view = self.nearest_checkpoint(target).clone();
        }
        if self.view.step < target.min(self.frontier.step) {
            self.view.run_towards(target.min(self.frontier.step), budget);
        } else if self.view.step < target {
            self.scout(target, budget);
            self.view = self.frontier.clone();
        }
        self.view.on_step && self.view.step == self.clamp(target)
    }

    fn clamp(&self, target: u64) -> u64 {
        if self.is_complete() { target.min(self.frontier.step) } else { target }
    }

    /// A checkpoint may lie just past its own step, so only earlier ones lead to `target`.
    fn nearest_checkpoint(&self, target: u64) -> &Cursor<S> {
        let earlier = self.checkpoints.partition_point(|cursor| cursor.step < target);
        &self.checkpoints[earlier.saturating_sub(1)]
    }

    fn take_checkpoint(&mut self) {
        self.checkpoints.push(self.frontier.clone());
        if self.checkpoints.len() > S::MAX_CHECKPOINTS {
            keep_every_other(&mut self.checkpoints);
            self.work_between_checkpoints *= 2;
        }
    }

    fn take_sample(&mut self) {
        let values = self.frontier.search.chart().into_iter().map(|(_, value)| value).collect();
        self.samples.push(Sample { step: self.frontier.step, values });
        if self.samples.len() > MAX_SAMPLES {
            keep_every_other(&mut self.samples);
            self.steps_between_samples *= 2;
        }
    }
}

fn keep_every_other<T>(items: &mut Vec<T>) {
    let mut keep = false;
    items.retain(|_| {
        keep = !keep;
        keep
    });
}
