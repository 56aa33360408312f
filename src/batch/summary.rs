//! The summary with which the sum-grid contest ranked an entry over a suite.

use crate::number::exact;
use serde::{Deserialize, Serialize};

/// The contest disqualified an entry that took longer.
const TIME_LIMIT_SECONDS: f64 = 180.0;

/// For the score `k1·average + k2·exp(k3·seconds)`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Weights {
    pub k1: f64,
    pub k2: f64,
    pub k3: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub errors: Vec<f64>,
    pub average: f64,
    pub seconds: f64,
    pub within_limit: bool,
    pub score: Option<f64>,
}

impl Summary {
    pub fn new(errors: Vec<f64>, seconds: f64, weights: Option<Weights>) -> Self {
        // Dividing first keeps a sum of huge errors finite.
        let average = rounded(errors.iter().map(|error| error / errors.len() as f64).sum(), 12);
        let score = weights.map(|Weights { k1, k2, k3 }| {
            k1 * average + if k2 == 0.0 { 0.0 } else { k2 * libm::exp(k3 * seconds) }
        });
        Self { errors, average, seconds, within_limit: seconds <= TIME_LIMIT_SECONDS, score }
    }

    /// The comments that end a suite's output. They hold no time, so that a seed gives one output.
    /// One case is no suite, and gets none.
    pub fn comments(&self) -> String {
        if self.errors.len() < 2 {
            return String::new();
        }
        let errors: Vec<String> = self.errors.iter().copied().map(exact).collect();
        let (count, average) = (errors.len(), exact(self.average));
        format!("% errors: {}\n% average error of {count} cases: {average}\n", errors.join(" "))
    }

    /// The average, the time and the score in one sentence, without capital or full stop.
    pub fn sentence(&self) -> String {
        let verdict = if self.within_limit { "within" } else { "over" };
        let score = self.score.map(|score| format!("; score {}", exact(rounded(score, 8))));
        format!(
            "average error {}; total time {:.3} s, {verdict} the limit of {TIME_LIMIT_SECONDS} s{}",
            exact(self.average),
            self.seconds,
            score.unwrap_or_default()
        )
    }
}

fn rounded(value: f64, figures: usize) -> f64 {
    format!("{value:.*e}", figures - 1).parse().unwrap_or(value)
}
