//! A contestant's program as one more search, made from the `show` lines that it wrote.
//!
//! `lines` finds those lines, `reader` turns them into a `log` of changes, and `playing` replays
//! the log. A puzzle takes part through its [`Rules`].

mod lines;
mod log;
mod playing;
mod reader;
mod rules;
mod shape;

pub use playing::ProgramSearch;
pub use reader::{MAX_MEGABYTES, MAX_STEPS, StepReader, StepsRead};
pub use rules::{Change, Drawn, FAULTY, Position, Rules, Showable};

use super::guide::{Guide, StrategyGuide, WatchSettings, Watchable};
use super::playback::{self, Playback};
use super::replay::{Replay, replay_of};
use log::Log;
use std::rc::Rc;

/// The program's name among the strategies.
pub const PROGRAM: &str = "program";

/// The steps of one run of a program.
pub struct Recording<Scene> {
    rules: Rc<dyn Drawn<Scene>>,
    log: Rc<Log>,
}

impl<Scene: 'static> Recording<Scene> {
    pub fn search(&self) -> ProgramSearch {
        ProgramSearch::new(self.rules.clone(), self.log.clone())
    }

    /// How many values each step has.
    pub fn places(&self) -> usize {
        self.rules.start().len()
    }

    /// The memory that the steps take.
    pub fn bytes(&self) -> usize {
        self.log.bytes()
    }

    /// The puzzle's guide, with the program first.
    pub fn guide(&self, mut guide: Guide) -> Guide {
        let program = StrategyGuide {
            id: PROGRAM,
            label: "My program",
            about: "The positions that your program showed, in order.",
            work_note: "Each value that goes on the board counts once, whether or not it stays. A \
                        try that a program does not show is not counted.",
            key: self.rules.key(),
            ..StrategyGuide::default()
        };
        guide.strategies.insert(0, program);
        guide
    }

    /// As [`playback::start`], with the program among the strategies.
    pub fn watch<P: Watchable>(
        &self,
        puzzle: &P,
        strategies: &[String],
        settings: WatchSettings,
    ) -> Result<Playback<Scene>, String>
    where
        Scene: From<P::Scene>,
    {
        if !strategies.iter().any(|id| id == PROGRAM) {
            return playback::start(puzzle, strategies, settings);
        }
        if strategies.len() > 2 || strategies == [PROGRAM; 2] {
            return Err("A program runs alone, or races one of our strategies.".to_owned());
        }
        settings.check()?;
        let mut replays = Vec::new();
        for id in strategies {
            let mut replay =
                if id == PROGRAM { self.replay() } else { puzzle.watch(id, settings)? };
            // Nobody can tell what a program examined, but what it put on the board is plain.
            replay.count_placements(self.rules.placement_unit());
            replays.push(replay);
        }
        Ok(Playback::new(replays))
    }

    fn replay(&self) -> Box<dyn Replay<Scene>> {
        let rules = self.rules.clone();
        replay_of(self.search(), move |search, _| rules.scene(search.position(), search.changes()))
    }
}
