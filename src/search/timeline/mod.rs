//! Replays a search in both directions: a capped set of checkpoints, plus running forward.

mod cursor;
mod samples;

use super::Narrated;
pub use cursor::{Cursor, Mark, Measure, RunCounts};
pub use samples::Sample;
use samples::Samples;

/// One move of the page may need several look-ups, spread over many slices of time.
const REMEMBERED_FINDS: usize = 4;

pub struct Timeline<S: Narrated> {
    explored: Explored<S>,
    /// What is shown.
    view: Cursor<S>,
    /// Looks steps up without moving the view.
    probe: Cursor<S>,
    found: Vec<(Mark, Found)>,
}

/// Where a [`Mark`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The first step that reaches it, unless the run ends before.
    pub at: Option<RunCounts>,
    /// The last step that falls short of it, or else the start.
    pub before: RunCounts,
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
        let start = Cursor::new(search);
        let explored = Explored {
            frontier: start.clone(),
            checkpoints: vec![start.clone()],
            work_between_checkpoints: 256,
            samples: Samples::new(chart_values(&start.search)),
        };
        Self { explored, view: start.clone(), probe: start, found: Vec::new() }
    }

    /// Between two steps unless the last [`Timeline::seek`] arrived.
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
    pub fn scout(&mut self, horizon: u64, budget: u64) -> bool {
        self.explored.extend(Mark::step(horizon), budget)
    }

    /// Moves the view towards `step`, and says whether it has arrived there, or at the end of a
    /// shorter run.
    pub fn seek(&mut self, step: u64, budget: u64) -> bool {
        self.explored.approach(&mut self.view, Mark::step(step), budget)
    }

    /// `None` asks to be called again.
    pub fn find(&mut self, mark: Mark, budget: u64) -> Option<Found> {
        if let Some(&(_, found)) = self.found.iter().find(|(known, _)| *known == mark) {
            return Some(found);
        }
        let cursor = if self.view.is_at(mark) {
            &self.view
        } else if self.explored.approach(&mut self.probe, mark, budget) {
            &self.probe
        } else {
            return None;
        };
        let at = Some(cursor.counts).filter(|counts| mark.is_reached(counts));
        let found = Found { at, before: if at.is_some() { cursor.before } else { cursor.counts } };
        self.found.insert(0, (mark, found));
        self.found.truncate(REMEMBERED_FINDS);
        Some(found)
    }
}

impl<S: Narrated> Explored<S> {
    /// `mark`, or the last step if the run is known to end before it.
    fn within_run(&self, mark: Mark) -> Mark {
        let Cursor { search, counts, .. } = &self.frontier;
        if search.is_finished() && !mark.is_reached(counts) {
            Mark::step(counts.steps)
        } else {
            mark
        }
    }

    fn approach(&mut self, cursor: &mut Cursor<S>, mark: Mark, budget: u64) -> bool {
        let mark = self.within_run(mark);
        if cursor.is_at(mark) {
            return true;
        }
        if mark.is_reached(&self.frontier.counts) {
            // A checkpoint may lie just past its own step, so only earlier ones lead to the mark.
            let earlier = self.checkpoints.partition_point(|kept| !mark.is_reached(&kept.counts));
            let nearest = &self.checkpoints[earlier.saturating_sub(1)];
            if mark.is_reached(&cursor.counts) || nearest.counts.steps > cursor.counts.steps {
                cursor.clone_from(nearest);
            }
            let work_limit = cursor.search.work().saturating_add(budget);
            cursor.run(work_limit, |counts| mark.is_reached(counts));
        } else if self.extend(mark, budget) {
            cursor.clone_from(&self.frontier);
        }
        cursor.is_at(self.within_run(mark))
    }

    /// Moves the frontier towards `mark`, and says whether it has reached that or the end.
    fn extend(&mut self, mark: Mark, budget: u64) -> bool {
        let work_limit = self.frontier.search.work().saturating_add(budget);
        while !self.frontier.search.is_finished() && !mark.is_reached(&self.frontier.counts) {
            if self.frontier.search.work() >= work_limit {
                return false;
            }
            let last_checkpoint = self.checkpoints.last().map_or(0, |kept| kept.search.work());
            let next_checkpoint = last_checkpoint + self.work_between_checkpoints;
            let (sample_step, sample_work) = self.samples.next_due();
            self.frontier.run(work_limit.min(next_checkpoint), |counts| {
                mark.is_reached(counts) || counts.steps >= sample_step || counts.work >= sample_work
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
