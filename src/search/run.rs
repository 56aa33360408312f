//! A watched run as the page sees it: frames on a timeline, and the true solving time.

use super::clock::{Stopwatch, run_for, spend_for};
use super::timeline::Timeline;
use super::{Narrated, Search};
use serde::Serialize;

/// A run is explored in stretches of this many steps, so that an endless one comes to rest.
const STRETCH: u64 = 10_000_000;
/// Browsers round their clock, so quick solves are repeated for this long and averaged.
const TIMING_AT_LEAST_SECONDS: f64 = 0.02;
const TIMING_AT_MOST_SECONDS: f64 = 30.0;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame<T> {
    pub step: u64,
    pub sentence: String,
    pub counters: Vec<(String, f64)>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Scene"))]
    pub scene: T,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Series {
    pub label: String,
    pub values: Vec<f64>,
}

/// The cost of the same search, run unwatched and unpaced.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cost {
    pub seconds: f64,
    pub work: u64,
    pub unit: String,
    /// False while the figures are only those so far.
    pub finished: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunReport<T> {
    /// Missing while the view is between two steps.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Frame | undefined"))]
    pub frame: Option<Frame<T>>,
    /// Whether the frame is the one asked for, or the last of a shorter run.
    pub arrived: bool,
    pub known_steps: u64,
    /// Whether the known steps are the whole run.
    pub complete: bool,
    /// Whether another update would find nothing new.
    pub idle: bool,
    pub chart_steps: Vec<u64>,
    pub chart: Vec<Series>,
    pub cost: Cost,
}

pub trait Run<T> {
    /// Spends about `seconds` on going to `step`, and what is left on exploring and timing the
    /// run. When `playing`, no step on the way is skipped.
    fn update(&mut self, step: u64, playing: bool, seconds: f64) -> RunReport<T>;
}

/// Makes a run of `search`; `scene` draws it as it stands after an event.
pub fn run_of<S: Narrated + 'static, Own, T: From<Own>>(
    search: S,
    scene: impl Fn(&S, Option<&S::Event>) -> Own + 'static,
) -> Box<dyn Run<T>> {
    let timing = Timing { running: search.clone(), fresh: search.clone(), seconds: 0.0, runs: 0 };
    let scene = move |search: &S, event: Option<&S::Event>| scene(search, event).into();
    Box::new(Replay { timeline: Timeline::new(search), timing, scene })
}

struct Timing<S> {
    fresh: S,
    running: S,
    seconds: f64,
    runs: u32,
}

impl<S: Search> Timing<S> {
    fn is_done(&self) -> bool {
        let enough = if self.running.is_finished() {
            TIMING_AT_LEAST_SECONDS
        } else {
            TIMING_AT_MOST_SECONDS
        };
        self.seconds >= enough
    }

    fn advance(&mut self, seconds: f64) {
        let (stopwatch, before) = (Stopwatch::start(), self.seconds);
        while !self.is_done() && self.seconds - before < seconds {
            if self.running.is_finished() {
                self.running = self.fresh.clone();
            }
            self.runs += u32::from(run_for(&mut self.running, seconds));
            self.seconds = before + stopwatch.seconds();
        }
    }
}

struct Replay<S: Narrated, F> {
    timeline: Timeline<S>,
    timing: Timing<S>,
    scene: F,
}

impl<S: Narrated, T, F: Fn(&S, Option<&S::Event>) -> T> Replay<S, F> {
    fn frame(&self) -> Option<Frame<T>> {
        let view = self.timeline.view()?;
        let counters = view.search.counters().into_iter();
        Some(Frame {
            step: view.step,
            sentence: view.search.describe(view.event.as_ref()),
            counters: counters.map(|(label, value)| (label.to_owned(), value)).collect(),
            scene: (self.scene)(&view.search, view.event.as_ref()),
        })
    }

    fn chart(&self) -> Vec<Series> {
        let samples = self.timeline.samples();
        let labels = self.timing.fresh.chart().into_iter().enumerate();
        labels
            .map(|(index, (label, _))| Series {
                label: label.to_owned(),
                values: samples.iter().map(|sample| sample.values[index]).collect(),
            })
            .collect()
    }
}

impl<S: Narrated, T, F: Fn(&S, Option<&S::Event>) -> T> Run<T> for Replay<S, F> {
    fn update(&mut self, step: u64, playing: bool, seconds: f64) -> RunReport<T> {
        let timeline = &mut self.timeline;
        let stopwatch = Stopwatch::start();
        let go = if playing { Timeline::play } else { Timeline::seek };
        let arrived = spend_for(seconds, |budget| go(timeline, step, budget));
        let mut idle = false;
        if arrived {
            let share = (seconds - stopwatch.seconds()) / 2.0;
            let horizon = (timeline.position() / STRETCH + 1) * STRETCH;
            let scouted = spend_for(share, |budget| timeline.scout(horizon, budget));
            self.timing.advance(share);
            idle = scouted && self.timing.is_done();
        } else if timeline.view().is_none() {
            // Out of time between two steps: go on to the next, so that there is a frame to show.
            let next = timeline.position() + 1;
            spend_for(seconds / 2.0, |budget| timeline.play(next, budget));
        }
        let Timing { running, seconds, runs, .. } = &self.timing;
        RunReport {
            frame: self.frame(),
            arrived,
            known_steps: self.timeline.known_steps(),
            complete: self.timeline.is_complete(),
            idle,
            chart_steps: self.timeline.samples().iter().map(|sample| sample.step).collect(),
            chart: self.chart(),
            cost: Cost {
                seconds: seconds / f64::from(*runs).max(1.0),
                work: running.work(),
                unit: running.work_unit().to_owned(),
                finished: running.is_finished(),
            },
        }
    }
}
