//! How a strategy's work grows with the size of the board.

use super::SearchResult;
use super::guide::{WatchSettings, Watchable};
use super::replay::Replay;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GrowthPoint {
    pub size: u32,
    pub work: u64,
    /// False if the plan's budget, or the strategy's own, ran out first.
    pub is_solved: bool,
}

type StartAtSize<Scene> = Box<dyn Fn(u32) -> Option<Box<dyn Replay<Scene>>>>;

/// Runs one strategy unwatched at some sizes of a puzzle's growth plan.
pub struct Growth<Scene> {
    sizes: Vec<u32>,
    budget: u64,
    start: StartAtSize<Scene>,
    /// The run under way, and its work so far.
    running: Option<(Box<dyn Replay<Scene>>, u64)>,
    points: Vec<GrowthPoint>,
}

impl<Scene: 'static> Growth<Scene> {
    pub fn new<P>(
        puzzle: P,
        strategy: String,
        sizes: Vec<u32>,
        settings: WatchSettings,
    ) -> Result<Self, String>
    where
        P: Watchable + 'static,
        Scene: From<P::Scene>,
    {
        let budget = puzzle.guide()?.growth.ok_or("This puzzle has no growth plot.")?.budget;
        puzzle.watch::<Scene>(&strategy, settings)?;
        let start = Box::new(move |size| puzzle.at_size(size)?.watch(&strategy, settings).ok());
        let mut growth = Self { sizes, budget, start, running: None, points: Vec::new() };
        growth.start_next();
        Ok(growth)
    }

    /// Spends up to `budget`, and says whether every size is done.
    pub fn advance(&mut self, budget: u64) -> bool {
        let Some((replay, work)) = &mut self.running else { return true };
        let (work_so_far, result) = replay.solve(budget.min(self.budget - *work));
        *work = work_so_far;
        if result.is_some() || *work >= self.budget {
            self.points.push(GrowthPoint {
                size: self.sizes[self.points.len()],
                work: self.budget.min(*work),
                is_solved: result.is_some_and(|result| result != SearchResult::GaveUp),
            });
            self.start_next();
        }
        self.running.is_none()
    }

    pub fn points(&self) -> &[GrowthPoint] {
        &self.points
    }

    fn start_next(&mut self) {
        let size = self.sizes.get(self.points.len());
        self.running = size.and_then(|&size| (self.start)(size)).map(|replay| (replay, 0));
    }
}
