//! The options of solving, checking and counting.

use crate::error::Error;
use crate::options::{Effort, choose_strategy};
use crate::puzzle::Puzzle;
use crate::registry::Kind;
use serde::Deserialize;

/// Options for [`solve`](crate::solve), [`check`](crate::check) and [`count`](crate::count).
///
/// ```
/// let mut options = gridwright::Options::default();
/// options.strategy = Some("repair".into());
/// options.seed = 7;
/// assert!(gridwright::solve("8", &options).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Which puzzle the input holds. Without it, the puzzle is recognised from the text.
    pub puzzle: Option<Kind>,
    /// Take the cases that are there when the input announces another count.
    pub go_on: bool,
    /// Read as a judge does: only text that keeps to the contest's statement, with nothing mended.
    pub strict: bool,
    /// Without `seconds`, a seed gives one answer on every machine.
    pub seed: u64,
    /// The time to spend on each case, in place of a fixed amount of work.
    pub seconds: Option<f64>,
    /// For `solve`: one budget of time for all cases together, in place of `seconds`.
    pub total_seconds: Option<f64>,
    /// One of the puzzle's strategies, as `gridwright solve --help` lists them.
    pub strategy: Option<String>,
    /// For `solve` and [`Batch::check`](crate::Batch::check): print one JSON object a line.
    pub json: bool,
    /// For `check`: accept any valid Sumdoku, not only the smallest.
    pub any: bool,
    /// For `count`: stop at this many solutions.
    pub cap: Option<u64>,
}

impl Options {
    pub(crate) fn for_puzzle(kind: Kind) -> Self {
        Self { puzzle: Some(kind), ..Self::default() }
    }

    /// `total_seconds`, if it is a time and `seconds` is not set too.
    pub(crate) fn total_time(&self) -> Result<Option<f64>, Error> {
        if self.total_seconds.is_some() && self.seconds.is_some() {
            return Err(Error::Invalid(
                "expected a time for each case or a total, found both".into(),
            ));
        }
        Ok(Effort { strategy: (), seed: 0, seconds: self.total_seconds }.validated()?.seconds)
    }

    /// The strategy, seed and time, if they fit the puzzle. Every case gets the same seed, so
    /// that its answer does not depend on its place in the batch.
    pub(crate) fn effort<P: Puzzle>(&self) -> Result<Effort<P::Strategy>, Error> {
        let name = self.strategy.as_deref().unwrap_or(P::STRATEGIES[0].id);
        let strategy = choose_strategy(name, P::STRATEGIES, P::NAME)?;
        Effort { strategy, seed: self.seed, seconds: self.seconds }.validated()
    }
}
