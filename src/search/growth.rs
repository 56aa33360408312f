//! How a strategy's work grows with the size of the board.

use super::Outcome;
use super::guide::{GrowthPlan, RunSettings, Watchable};
use super::run::Run;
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

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GrowthCurve {
    pub points: Vec<GrowthPoint>,
    pub work_unit: &'static str,
}

type StartAtSize<Scene> = Box<dyn Fn(u32) -> Option<Box<dyn Run<Scene>>>>;

/// Runs one strategy unwatched at each size of a puzzle's [`GrowthPlan`].
pub struct Growth<Scene> {
    plan: GrowthPlan,
    start: StartAtSize<Scene>,
    /// The run under way, and its work so far.
    running: Option<(Box<dyn Run<Scene>>, u64)>,
    curve: GrowthCurve,
}

impl<Scene: 'static> Growth<Scene> {
    pub fn new<P>(puzzle: P, strategy: String, settings: RunSettings) -> Result<Self, String>
    where
        P: Watchable + 'static,
        Scene: From<P::Scene>,
    {
        let plan = puzzle.guide()?.growth.ok_or("This puzzle has no growth plot.")?;
        let work_unit = puzzle.watch::<Scene>(&strategy, settings)?.status().work_unit;
        let curve = GrowthCurve { points: Vec::new(), work_unit };
        let start = Box::new(move |size| puzzle.at_size(size)?.watch(&strategy, settings).ok());
        let mut growth = Self { plan, start, running: None, curve };
        growth.start_next();
        Ok(growth)
    }

    /// Spends up to `budget`, and says whether the curve is complete.
    pub fn advance(&mut self, budget: u64) -> bool {
        let Some((run, work)) = &mut self.running else { return true };
        let outcome;
        (*work, outcome) = run.solve(budget.min(self.plan.budget - *work));
        if outcome.is_some() || *work >= self.plan.budget {
            self.curve.points.push(GrowthPoint {
                size: self.plan.sizes[self.curve.points.len()],
                work: self.plan.budget.min(*work),
                is_solved: outcome.is_some_and(|outcome| outcome != Outcome::GaveUp),
            });
            self.start_next();
        }
        self.running.is_none()
    }

    pub fn curve(&self) -> &GrowthCurve {
        &self.curve
    }

    fn start_next(&mut self) {
        let size = self.plan.sizes.get(self.curve.points.len());
        self.running = size.and_then(|&size| (self.start)(size)).map(|run| (run, 0));
    }
}
