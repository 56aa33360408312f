//! A search together with its place on the timeline.

use crate::search::tree::Tree;
use crate::search::{Narrated, Observer, StepKind};
use serde::{Deserialize, Serialize};

/// What a run has done up to and including one step. No count ever falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepCounts {
    pub steps: u64,
    pub work: u64,
    pub guesses: u64,
    pub dead_ends: u64,
    /// See also [`Narrated::IS_DEPTH_PROGRESS`].
    pub improvements: u64,
}

/// One of the [`StepCounts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Steps,
    Work,
    Guesses,
    DeadEnds,
    Improvements,
}

impl StepCounts {
    #[inline]
    pub fn get(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Steps => self.steps,
            Measure::Work => self.work,
            Measure::Guesses => self.guesses,
            Measure::DeadEnds => self.dead_ends,
            Measure::Improvements => self.improvements,
        }
    }
}

/// The first step at which a count is at least this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone(pub Measure, pub u64);

impl Milestone {
    pub fn step(step: u64) -> Self {
        Self(Measure::Steps, step)
    }

    #[inline]
    pub fn is_reached(self, counts: &StepCounts) -> bool {
        counts.get(self.0) >= self.1
    }
}

#[derive(Clone)]
pub struct Cursor<S: Narrated> {
    pub search: S,
    pub event: Option<S::Event>,
    pub tree: Tree<S::Event>,
    pub counts: StepCounts,
    /// The counts one step earlier.
    pub before: StepCounts,
    deepest: usize,
    /// The placements so far, if `counts` holds those as its work.
    placements: Option<u64>,
    /// False while the search has worked on past `event` but not yet reached the next.
    on_step: bool,
}

struct NextEvent<E>(Option<E>);

impl<E> Observer<E> for NextEvent<E> {
    #[inline]
    fn wants_pause_after(&mut self, event: impl FnOnce() -> E) -> bool {
        self.0 = Some(event());
        true
    }
}

impl<S: Narrated> Cursor<S> {
    pub fn new(search: S) -> Self {
        let counts = StepCounts::default();
        let tree = Tree::default();
        let before = counts;
        Self {
            search,
            event: None,
            tree,
            counts,
            before,
            deepest: 0,
            placements: None,
            on_step: true,
        }
    }

    /// Counts [`Narrated::placements`] as the work of each step. Budgets stay in the search's unit.
    pub fn counting_placements(search: S) -> Self {
        Self { placements: Some(search.placements(None)), ..Self::new(search) }
    }

    pub fn is_on_step(&self) -> bool {
        self.on_step
    }

    pub fn is_at(&self, milestone: Milestone) -> bool {
        let is_first = self.counts.steps == 0 || !milestone.is_reached(&self.before);
        self.on_step && is_first && milestone.is_reached(&self.counts)
    }

    /// Steps until `is_far_enough`, the search ends, or it has done `work_limit` in all.
    pub fn run(&mut self, work_limit: u64, is_far_enough: impl Fn(&StepCounts) -> bool) {
        while !is_far_enough(&self.counts) && !self.search.is_finished() {
            let Some(budget @ 1..) = work_limit.checked_sub(self.search.work()) else { return };
            let mut next = NextEvent(None);
            self.search.advance(budget, &mut next);
            self.on_step = next.0.is_some();
            if let Some(event) = next.0 {
                self.record(event);
            }
        }
    }

    #[inline]
    fn record(&mut self, event: S::Event) {
        self.before = self.counts;
        self.counts.steps += 1;
        if let Some(placements) = &mut self.placements {
            *placements += self.search.placements(Some(&event));
        }
        self.counts.work = self.placements.unwrap_or(self.search.work());
        let mut is_improvement = false;
        for kind in self.search.kinds(&event) {
            self.counts.guesses += u64::from(kind == StepKind::Guess);
            self.counts.dead_ends += u64::from(kind == StepKind::DeadEnd);
            is_improvement |= kind == StepKind::Improvement;
            self.tree.record(kind, self.counts.steps, &event);
        }
        let is_deepest = S::IS_DEPTH_PROGRESS && self.tree.depth() > self.deepest;
        self.deepest += usize::from(is_deepest);
        self.counts.improvements += u64::from(is_deepest || is_improvement);
        self.event = Some(event);
    }
}
