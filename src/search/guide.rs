//! What a puzzle offers to Watch: its strategies, and replays of them.

use super::replay::Replay;
use serde::{Deserialize, Serialize};

/// What the user may set for a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WatchSettings {
    pub seed: u32,
    /// The starting temperature, above 0, for a strategy that has one. `None` leaves its own.
    pub temperature: Option<f64>,
}

impl WatchSettings {
    pub(super) fn check(self) -> Result<(), String> {
        if self.temperature.is_some_and(|start| !start.is_finite() || start <= 0.0) {
            return Err("The starting temperature must be a number above 0.".to_owned());
        }
        Ok(())
    }
}

/// One entry in the key to a board's highlights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Highlight {
    /// The puzzle's style sheet draws it, under the class `swatch-` and this name.
    pub swatch: &'static str,
    pub label: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StrategyGuide {
    /// Its name on the command line and in links.
    pub id: &'static str,
    pub label: &'static str,
    /// The idea, in one sentence.
    pub about: &'static str,
    /// Whether the seed changes its run on this board.
    pub seeded: bool,
    /// Its own starting temperature on this board, if the user may set another.
    pub temperature: Option<f64>,
    /// Whether only a link can ask for it.
    pub is_hidden: bool,
    /// What its work counts, in a sentence.
    pub work_note: &'static str,
    pub key: Vec<Highlight>,
}

/// A plot of work against the size of the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GrowthPlan {
    pub size_label: &'static str,
    /// The size of the puzzle at hand.
    pub size: u32,
    pub sizes: Vec<u32>,
    pub strategies: Vec<&'static str>,
    /// The work after which a run is stopped.
    pub budget: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Guide {
    /// The first is the one that suits this board.
    pub strategies: Vec<StrategyGuide>,
    pub growth: Option<GrowthPlan>,
}

/// A puzzle, as the page holds it, whose solvers can be watched. Errors are sentences for the user.
pub trait Watchable: Sized {
    /// What the board shows of one step.
    type Scene;

    fn guide(&self) -> Result<Guide, String>;

    /// Starts a strategy of the guide, by way of [`super::replay::replay_of`].
    fn watch<Scene: From<Self::Scene> + 'static>(
        &self,
        strategy: &str,
        settings: WatchSettings,
    ) -> Result<Box<dyn Replay<Scene>>, String>;

    /// The puzzle that a [`GrowthPlan`] runs at `size`.
    fn at_size(&self, _size: u32) -> Option<Self> {
        None
    }
}
