//! Replays a search in both directions: a capped set of checkpoints, plus running forward.

mod cursor;
mod samples;

use super::Narrated;
pub use cursor::{Cursor, Measure, Milestone, StepCounts};
pub use samples::Sample;
use samples::Samples;

/// One move of the page may need several look-ups, spread over many slices of time.
const REMEMBERED_FINDS: usize = 4;
/// The spacing of checkpoints at the start. It grows whenever they are thinned out.
const FIRST_WORK_BETWEEN_CHECKPOINTS: u64 = 256;

pub struct Timeline<S: Narrated> {
    explored: Explored<S>,
    /// What is shown.
    view: Cursor<S>,
    /// Looks steps up without moving the view.
    probe: Cursor<S>,
    found: Vec<(Milestone, Lookup)>,
}

/// Where a [`Milestone`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookup {
    /// The first step that reaches it, unless the run ends before.
    pub at: Option<StepCounts>,
    /// The last step that falls short of it, or else the start.
    pub before: StepCounts,
}

/// The part of the run that has been passed through once.
struct Explored<S: Narrated> {
    /// The furthest point reached; checkpoints and samples are taken as it passes.
    frontier: Cursor<S>,
    checkpoints: Vec<Cursor<S>>,
    /// Checkpoints are spaced by work, not steps, so every seek costs about the same.
    work_between_checkpoints: u64,
    samples: Samples,
}

impl<S: Narrated> Timeline<S> {
    pub fn new(search: S) -> Self {
        Self::from_start(Cursor::new(search))
    }

    pub fn from_start(start: Cursor<S>) -> Self {
        let explored = Explored {
            frontier: start.clone(),
            checkpoints: vec![start.clone()],
            work_between_checkpoints: FIRST_WORK_BETWEEN_CHECKPOINTS,
            samples: Samples::new(chart_values(&start.search)),
        };
        Self { explored, view: start.clone(), probe: start, found: Vec::new() }
    }

    /// The cursor on show. It may lie between two steps, unless the last [`Timeline::seek`]
    /// arrived.
    pub fn view(&self) -> &Cursor<S> {
        &self.view
    }

    pub fn frontier(&self) -> &Cursor<S> {
        &self.explored.frontier
    }

    pub fn samples(&self) -> Vec<&Sample> {
        self.explored.samples.in_order()
    }

    /// Explores ahead of the view, and says whether it has reached `horizon` or the end.
    pub fn explore(&mut self, horizon: u64, budget: u64) -> bool {
        self.explored.extend(Milestone::step(horizon), budget)
    }

    /// Moves the view towards `step`, and says whether it has arrived there, or at the end of a
    /// shorter run.
    pub fn seek(&mut self, step: u64, budget: u64) -> bool {
        self.explored.approach(&mut self.view, Milestone::step(step), budget)
    }

    /// Returns `None` if the budget ran out. Called again, it carries on.
    pub fn find(&mut self, milestone: Milestone, budget: u64) -> Option<Lookup> {
        if let Some(&(_, found)) = self.found.iter().find(|(known, _)| *known == milestone) {
            return Some(found);
        }
        let cursor = if self.view.is_at(milestone) {
            &self.view
        } else if self.explored.approach(&mut self.probe, milestone, budget) {
            &self.probe
        } else {
            return None;
        };
        let at = Some(cursor.counts).filter(|counts| milestone.is_reached(counts));
        let found = Lookup { at, before: if at.is_some() { cursor.before } else { cursor.counts } };
        self.found.insert(0, (milestone, found));
        self.found.truncate(REMEMBERED_FINDS);
        Some(found)
    }
}

impl<S: Narrated> Explored<S> {
    /// `milestone`, or the last step if the run is known to end before it.
    fn within_run(&self, milestone: Milestone) -> Milestone {
        let Cursor { search, counts, .. } = &self.frontier;
        if search.is_finished() && !milestone.is_reached(counts) {
            Milestone::step(counts.steps)
        } else {
            milestone
        }
    }

    fn approach(&mut self, cursor: &mut Cursor<S>, milestone: Milestone, budget: u64) -> bool {
        let milestone = self.within_run(milestone);
        if cursor.is_at(milestone) {
            return true;
        }
        if milestone.is_reached(&self.frontier.counts) {
            // A checkpoint may lie just past its own step, so only earlier ones lead to the
            // milestone.
            let earlier =
                self.checkpoints.partition_point(|kept| !milestone.is_reached(&kept.counts));
            let nearest = &self.checkpoints[earlier.saturating_sub(1)];
            if milestone.is_reached(&cursor.counts) || nearest.counts.steps > cursor.counts.steps {
                cursor.clone_from(nearest);
            }
            let work_limit = cursor.search.work().saturating_add(budget);
            cursor.run(work_limit, |counts| milestone.is_reached(counts));
        } else if self.extend(milestone, budget) {
            cursor.clone_from(&self.frontier);
        }
        cursor.is_at(self.within_run(milestone))
    }

    /// Moves the frontier towards `milestone`, and says whether it has reached that or the end.
    fn extend(&mut self, milestone: Milestone, budget: u64) -> bool {
        let work_limit = self.frontier.search.work().saturating_add(budget);
        while !self.frontier.search.is_finished() && !milestone.is_reached(&self.frontier.counts) {
            if self.frontier.search.work() >= work_limit {
                return false;
            }
            let last_checkpoint = self.checkpoints.last().map_or(0, |kept| kept.search.work());
            let next_checkpoint = last_checkpoint + self.work_between_checkpoints;
            let (sample_step, sample_work) = self.samples.next_due();
            self.frontier.run(work_limit.min(next_checkpoint), |counts| {
                milestone.is_reached(counts)
                    || counts.steps >= sample_step
                    || counts.work >= sample_work
            });
            let Cursor { search, counts, .. } = &self.frontier;
            if self.frontier.is_on_step() {
                self.samples.offer(counts, search.is_finished(), || chart_values(search));
            }
            if search.work() >= next_checkpoint {
                self.take_checkpoint();
            }
        }
        true
    }

    fn take_checkpoint(&mut self) {
        self.checkpoints.push(self.frontier.clone());
        if self.checkpoints.len() > self.frontier.search.max_checkpoints() {
            keep_every_other(&mut self.checkpoints);
            let average = self.frontier.search.work() / self.checkpoints.len() as u64;
            self.work_between_checkpoints = average.max(1);
        }
    }
}

fn chart_values(search: &impl Narrated) -> Vec<f64> {
    search.chart().into_iter().map(|(_, value)| value).collect()
}

fn keep_every_other<T>(items: &mut Vec<T>) {
    let mut keep = false;
    items.retain(|_| {
        keep = !keep;
        keep
    });
}
