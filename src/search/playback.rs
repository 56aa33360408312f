//! Moves one replay, or the two sides of a race, along one timeline.
//!
//! A race has a single order of steps: by the work done so far, and side 0 first where that is
//! equal. One side's step therefore fixes the other's, and the sides cannot drift apart.

use super::clock::spend_for;
use super::guide::{WatchSettings, Watchable};
use super::race::{RaceDecision, decide};
use super::replay::{Frame, Replay, ReplayChart, ReplayStatus};
use super::timeline::{Measure, Milestone, StepCounts};
use crate::slicing::Stopwatch;
use serde::{Deserialize, Serialize};

/// A place on the timeline: just after this step of this side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Moment {
    pub side: usize,
    pub step: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    Moment(Moment),
    /// Each side's last step within this much work.
    Work(u64),
    /// The first step at which one of a side's counts reaches `count`, or else that side's last.
    Count {
        side: usize,
        measure: Measure,
        count: u64,
    },
    /// The step before this one.
    Before(Moment),
    /// For playing: about `steps` further, and at least one. It stays within what is explored, so
    /// a slow solver plays slowly and never freezes the picture.
    After {
        from: Moment,
        steps: u64,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shown<Scene> {
    pub moment: Moment,
    /// One for each side.
    pub frames: Vec<Frame<Scene>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlaybackReport<Scene> {
    /// Given once for each goal, on arrival.
    pub shown: Option<Shown<Scene>>,
    pub sides: Vec<ReplayStatus>,
    pub decision: Option<RaceDecision>,
    /// Whether another update would find nothing new.
    pub is_idle: bool,
}

enum Stage {
    Resolving(Goal),
    /// As `Goal::Work`, but at least one step past the moment.
    Playing(Moment, u64),
    /// The step of each side.
    Seeking(Vec<u64>),
    Arrived,
}

pub struct Playback<Scene> {
    replays: Vec<Box<dyn Replay<Scene>>>,
    stage: Stage,
}

impl<Scene> Playback<Scene> {
    /// One replay, or two for a race.
    pub fn new(replays: Vec<Box<dyn Replay<Scene>>>) -> Self {
        Self { replays, stage: Stage::Resolving(Goal::Moment(Moment::default())) }
    }

    /// A side that does not exist stands for the last one.
    pub fn go(&mut self, goal: Goal) {
        self.stage = Stage::Resolving(goal);
    }

    /// Spends about `seconds` on reaching the goal, and what is left on exploring and timing.
    pub fn update(&mut self, seconds: f64) -> PlaybackReport<Scene> {
        let stopwatch = Stopwatch::start();
        let was_under_way = !matches!(self.stage, Stage::Arrived);
        let has_arrived = spend_for(seconds, |budget| self.approach(budget).is_some());
        let mut is_idle = has_arrived;
        if has_arrived {
            let share = (seconds - stopwatch.seconds()) / (2 * self.replays.len()) as f64;
            for replay in &mut self.replays {
                is_idle &= spend_for(share, |budget| replay.explore(budget));
                is_idle &= replay.time(share);
            }
        }
        let sides: Vec<ReplayStatus> = self.replays.iter().map(|replay| replay.status()).collect();
        let shown = (has_arrived && was_under_way).then(|| self.shown());
        PlaybackReport { shown, decision: decide(&sides), sides, is_idle }
    }

    pub fn charts(&self) -> Vec<ReplayChart> {
        self.replays.iter().map(|replay| replay.chart()).collect()
    }

    fn shown(&self) -> Shown<Scene> {
        let frames: Vec<_> = self.replays.iter().map(|replay| replay.frame()).collect();
        let counts: Vec<_> = frames.iter().map(|frame| frame.counts).collect();
        Shown { moment: latest(&counts), frames }
    }

    /// Like the methods below, it returns `None` when the budget ran out. Called again it carries
    /// on, since each replay remembers its latest look-ups.
    fn approach(&mut self, budget: u64) -> Option<()> {
        loop {
            self.stage = match self.stage {
                Stage::Resolving(goal) => self.resolve(goal, budget)?,
                Stage::Playing(from, work) => {
                    let steps = self.within(work, budget)?;
                    let is_further = steps.iter().sum::<u64>()
                        > self.at(from, budget)?.iter().map(|counts| counts.steps).sum();
                    Stage::Seeking(if is_further { steps } else { self.after(from, budget)? })
                }
                Stage::Seeking(ref steps) => {
                    let mut sides = self.replays.iter_mut().zip(steps);
                    let has_arrived = sides.all(|(replay, &step)| replay.seek(step, budget));
                    has_arrived.then_some(Stage::Arrived)?
                }
                Stage::Arrived => return Some(()),
            };
        }
    }

    fn resolve(&mut self, goal: Goal, budget: u64) -> Option<Stage> {
        Some(Stage::Seeking(match (goal, self.replays.as_slice()) {
            // A lone replay needs no look-up to know a step's number.
            (Goal::Moment(moment), [_]) => vec![moment.step],
            (Goal::Before(moment), [_]) => vec![moment.step.saturating_sub(1)],
            (Goal::After { from, steps }, [replay]) => {
                let wanted = from.step.saturating_add(steps);
                vec![wanted.min(replay.status().known.steps).max(from.step.saturating_add(1))]
            }
            (Goal::Moment(moment), _) => steps_of(&self.at(moment, budget)?),
            (Goal::Work(work), _) => self.within(work, budget)?,
            (Goal::Count { side, measure, count }, _) => {
                let side = side.min(self.replays.len() - 1);
                let step = self.counts_at(side, Milestone(measure, count), budget)?.steps;
                return Some(Stage::Resolving(Goal::Moment(Moment { side, step })));
            }
            (Goal::Before(moment), _) => {
                let counts = self.at(moment, budget)?;
                let mut steps = steps_of(&counts);
                let last = latest(&counts);
                steps[last.side] = last.step.saturating_sub(1);
                steps
            }
            (Goal::After { from, steps: ..=1 }, _) => self.after(from, budget)?,
            (Goal::After { from, steps }, _) => {
                let counts = self.at(from, budget)?;
                return Some(Stage::Playing(from, self.work_after(&counts, steps)));
            }
        }))
    }

    fn counts_at(&mut self, side: usize, milestone: Milestone, budget: u64) -> Option<StepCounts> {
        self.replays[side].find(milestone, budget).map(|found| found.at.unwrap_or(found.before))
    }

    /// The last step of `side` whose work is below `work`.
    fn below(&mut self, side: usize, work: u64, budget: u64) -> Option<StepCounts> {
        Some(self.replays[side].find(Milestone(Measure::Work, work), budget)?.before)
    }

    /// Where both sides of a race stand at `moment`.
    fn at(&mut self, moment: Moment, budget: u64) -> Option<[StepCounts; 2]> {
        let own = self.counts_at(moment.side.min(1), Milestone::step(moment.step), budget)?;
        Some(match moment.side {
            _ if own.steps == 0 => [own; 2],
            0 => [own, self.below(1, own.work, budget)?],
            _ => [self.below(0, own.work + 1, budget)?, own],
        })
    }

    fn within(&mut self, work: u64, budget: u64) -> Option<Vec<u64>> {
        let sides = 0..self.replays.len();
        sides.map(|side| Some(self.below(side, work.saturating_add(1), budget)?.steps)).collect()
    }

    /// The steps of a race just after `moment`.
    fn after(&mut self, moment: Moment, budget: u64) -> Option<Vec<u64>> {
        let mut steps = steps_of(&self.at(moment, budget)?);
        let mut next = Vec::new();
        for (side, replay) in self.replays.iter_mut().enumerate() {
            let found = replay.find(Milestone::step(steps[side] + 1), budget)?;
            next.extend(found.at.map(|counts| (counts.work, side)));
        }
        if let Some(&(_, side)) = next.iter().min() {
            steps[side] += 1;
        }
        Some(steps)
    }

    /// The work at which the sides still running have made about `steps` more between them.
    fn work_after(&self, now: &[StepCounts], steps: u64) -> u64 {
        let mut steps_per_work = 0.0;
        let mut explored = u64::MAX;
        for (replay, counts) in self.replays.iter().zip(now) {
            let ReplayStatus { known, result, .. } = replay.status();
            if result.is_none() {
                explored = explored.min(known.work);
            }
            if result.is_none() || counts.steps < known.steps {
                steps_per_work += known.steps as f64 / known.work.max(1) as f64;
            }
        }
        let work = now.iter().map(|counts| counts.work).max().unwrap_or(0);
        work.saturating_add((steps as f64 / steps_per_work) as u64).min(explored)
    }
}

fn steps_of(sides: &[StepCounts]) -> Vec<u64> {
    sides.iter().map(|counts| counts.steps).collect()
}

/// The last in order of the steps at which the sides stand.
fn latest(sides: &[StepCounts]) -> Moment {
    let started = sides.iter().enumerate().filter(|(_, counts)| counts.steps > 0);
    let last = started.max_by_key(|&(side, counts)| (counts.work, side));
    last.map(|(side, counts)| Moment { side, step: counts.steps }).unwrap_or_default()
}

/// Starts one strategy, or a race of two. Against itself, a strategy takes the next seed.
pub fn start<P: Watchable, Scene: From<P::Scene> + 'static>(
    puzzle: &P,
    strategies: &[String],
    settings: WatchSettings,
) -> Result<Playback<Scene>, String> {
    settings.check()?;
    let (first, second) = match strategies {
        [only] => return Ok(Playback::new(vec![puzzle.watch(only, settings)?])),
        [first, second] => (first, second),
        _ => return Err("Watch shows one strategy, or a race of two.".to_owned()),
    };
    let seed = settings.seed.wrapping_add(u32::from(first == second));
    let replays = vec![
        puzzle.watch(first, settings)?,
        puzzle.watch(second, WatchSettings { seed, ..settings })?,
    ];
    if !puzzle.guide()?.rivals_of(first).contains(&second.as_str()) {
        return Err("Both sides would make the very same steps, so there is no race.".to_owned());
    }
    Ok(Playback::new(replays))
}
