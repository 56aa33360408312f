//! One strategy's search as the page sees it: frames on a timeline, and its cost when unwatched.

use super::timeline::{Cursor, Lookup, Measure, Milestone, StepCounts, Timeline};
use super::timer::Timer;
use super::tree::TreeView;
use super::{Axis, Narrated, SearchResult, StepKind, Unwatched};
use serde::Serialize;

/// A search is explored in stretches of this many steps, so that an endless one does not keep a
/// worker busy for ever.
const STRETCH: u64 = 10_000_000;

/// All that is shown of one step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame<Scene> {
    pub counts: StepCounts,
    /// The counts one step earlier.
    pub before: StepCounts,
    pub kind: StepKind,
    pub sentence: String,
    pub code: Vec<&'static str>,
    pub line: usize,
    /// See [`Narrated::source_line`].
    #[serde(rename = "sourceLine")]
    pub source_line: Option<u32>,
    pub counters: Vec<(&'static str, f64)>,
    /// The chart's figures at this step.
    pub charted: Vec<f64>,
    pub tree: Option<TreeView>,
    pub scene: Scene,
}

/// The counts and the charted figures at a few hundred steps, in columns.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReplayChart {
    pub axis: Axis,
    pub steps: Vec<u64>,
    pub work: Vec<u64>,
    pub guesses: Vec<u64>,
    pub dead_ends: Vec<u64>,
    pub improvements: Vec<u64>,
    /// Each label, with a value for each of `steps`.
    pub series: Vec<(&'static str, Vec<f64>)>,
}

/// What is known of the search as a whole.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReplayStatus {
    /// The counts as far as it has been explored.
    pub known: StepCounts,
    /// Present once it has been explored to its end.
    pub result: Option<SearchResult>,
    pub work_unit: &'static str,
    /// How long the same search takes unwatched; until `is_timed`, only the time so far.
    pub seconds: f64,
    pub is_timed: bool,
}

/// A [`Timeline`] with its search's type hidden. Budgets are in units of work.
pub trait Replay<Scene> {
    fn seek(&mut self, step: u64, budget: u64) -> bool;

    fn find(&mut self, milestone: Milestone, budget: u64) -> Option<Lookup>;

    /// Starts again, with the values put on the board as its work, under the name `unit`. It is
    /// not timed then, since a program that reports its steps has no time to compare.
    fn count_placements(&mut self, unit: &'static str);

    /// Explores the stretch that the view is in, and says whether that is done.
    fn explore(&mut self, budget: u64) -> bool;

    /// Spends about `seconds` on timing the unwatched search, and says whether that is done.
    fn time(&mut self, seconds: f64) -> bool;

    /// Advances the unwatched search, and returns its work so far and its result if it has one.
    fn solve(&mut self, budget: u64) -> (u64, Option<SearchResult>);

    /// The step at which the last [`Replay::seek`] arrived.
    fn frame(&self) -> Frame<Scene>;

    fn chart(&self) -> ReplayChart;

    fn status(&self) -> ReplayStatus;
}

/// Makes a replay of `search`; `scene` draws it as it stands after an event.
pub fn replay_of<S: Narrated + 'static, Drawn, Scene: From<Drawn>>(
    search: S,
    scene: impl Fn(&S, Option<&S::Event>) -> Drawn + 'static,
) -> Box<dyn Replay<Scene>> {
    let timer = Timer::new(search.clone());
    Box::new(TypedReplay { timeline: Timeline::new(search), timer, placement_unit: None, scene })
}

struct TypedReplay<S: Narrated, F> {
    timeline: Timeline<S>,
    timer: Timer<S>,
    placement_unit: Option<&'static str>,
    scene: F,
}

fn result_of(search: &impl Narrated) -> Option<SearchResult> {
    search.is_finished().then(|| search.result())
}

impl<S: Narrated, Drawn, Scene: From<Drawn>, F: Fn(&S, Option<&S::Event>) -> Drawn> Replay<Scene>
    for TypedReplay<S, F>
{
    fn seek(&mut self, step: u64, budget: u64) -> bool {
        self.timeline.seek(step, budget)
    }

    fn find(&mut self, milestone: Milestone, budget: u64) -> Option<Lookup> {
        self.timeline.find(milestone, budget)
    }

    fn count_placements(&mut self, unit: &'static str) {
        self.timeline = Timeline::from_start(Cursor::counting_placements(self.timer.fresh.clone()));
        self.placement_unit = Some(unit);
    }

    fn explore(&mut self, budget: u64) -> bool {
        let horizon = (self.timeline.view().counts.steps / STRETCH + 1) * STRETCH;
        self.timeline.explore(horizon, budget)
    }

    fn time(&mut self, seconds: f64) -> bool {
        if self.placement_unit.is_some() {
            return true;
        }
        self.timer.advance(seconds);
        self.timer.is_done()
    }

    fn solve(&mut self, budget: u64) -> (u64, Option<SearchResult>) {
        let search = &mut self.timer.running;
        search.advance(budget, &mut Unwatched);
        (search.work(), result_of(search))
    }

    fn frame(&self) -> Frame<Scene> {
        let Cursor { search, event, tree, counts, before, .. } = self.timeline.view();
        let event = event.as_ref();
        let later = &self.timeline.frontier().tree;
        Frame {
            counts: *counts,
            before: *before,
            kind: event.map_or(StepKind::Plain, |event| search.kind(event)),
            sentence: search.describe(event),
            code: search.pseudo_code().to_vec(),
            line: search.line(event),
            source_line: event.and_then(|event| search.source_line(event)),
            counters: search.counters(),
            charted: search.chart().into_iter().map(|(_, value)| value).collect(),
            tree: search.branches().then(|| tree.view(later, &|guess| search.guess_label(guess))),
            scene: (self.scene)(search, event).into(),
        }
    }

    fn chart(&self) -> ReplayChart {
        let samples = self.timeline.samples();
        let search = &self.timeline.frontier().search;
        let values = |index: usize| samples.iter().map(|sample| sample.values[index]).collect();
        let counts = |measure| samples.iter().map(|sample| sample.counts.get(measure)).collect();
        let labels = search.chart().into_iter().enumerate();
        ReplayChart {
            axis: search.axis(),
            steps: counts(Measure::Steps),
            work: counts(Measure::Work),
            guesses: counts(Measure::Guesses),
            dead_ends: counts(Measure::DeadEnds),
            improvements: counts(Measure::Improvements),
            series: labels.map(|(index, (label, _))| (label, values(index))).collect(),
        }
    }

    fn status(&self) -> ReplayStatus {
        let Cursor { search, counts, .. } = self.timeline.frontier();
        ReplayStatus {
            known: *counts,
            result: result_of(search),
            work_unit: self.placement_unit.unwrap_or(search.work_unit()),
            seconds: self.timer.best.unwrap_or(self.timer.spent),
            is_timed: self.timer.best.is_some(),
        }
    }
}
