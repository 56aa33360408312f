//! The figures by which the sum-grid contest ranked an entry over a suite.

use crate::number::{brief, brief_seconds, exact};
use crate::outcome::Scores;
use crate::text::counted;
use serde::{Deserialize, Serialize};

/// The contest disqualified an entry that took longer.
const TIME_LIMIT_SECONDS: f64 = 180.0;

// Significant figures. An average keeps all but those that adding up has spoilt.
const AVERAGE_FIGURES: usize = 12;
const RATIO_FIGURES: usize = 4;

/// The constants in the score `k1·average + k2·exp(k3·seconds)`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Weights {
    pub k1: f64,
    pub k2: f64,
    pub k3: f64,
}

impl Weights {
    fn score(self, average: f64, seconds: f64) -> f64 {
        // The exponential may overflow, and 0 times infinity is not 0.
        let for_time = if self.k2 == 0.0 { 0.0 } else { self.k2 * libm::exp(self.k3 * seconds) };
        self.k1 * average + for_time
    }
}

/// The wall time of a whole suite, and how many cores it had.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Timing {
    pub seconds: f64,
    pub cores: usize,
}

impl Timing {
    /// Whether the contest disqualified an entry that took this long.
    pub fn is_over_limit(self) -> bool {
        self.seconds > TIME_LIMIT_SECONDS
    }
}

/// Averages are over the valid answers, and missing if there are none.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestSummary"))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// How many cases have a valid answer.
    pub valid: usize,
    pub average: Option<f64>,
    /// Our average on the same cases, if the answers are somebody else's.
    pub ours: Option<f64>,
    pub bound: Option<f64>,
    /// Their average over ours, unless ours is 0.
    pub ratio: Option<f64>,
    /// An entry that is not within the time limit is disqualified.
    pub within_limit: Option<bool>,
    /// Present only with weights, a time within the limit, and a valid answer to every case.
    pub score: Option<f64>,
    /// All of the above in words, without capital or full stop.
    pub sentence: String,
    /// The MATLAB comments that end a suite's output.
    pub comments: String,
}

impl Summary {
    pub fn new(cases: &[Scores], timing: Option<Timing>, weights: Option<Weights>) -> Self {
        let valid: Vec<_> = cases.iter().filter(|scores| scores.error.is_some()).collect();
        let average_of = |figure: fn(&Scores) -> Option<f64>| {
            // Dividing first keeps a sum of huge errors finite.
            let shares = valid.iter().map(|scores| Some(figure(scores)? / valid.len() as f64));
            shares
                .sum::<Option<f64>>()
                .filter(|_| !valid.is_empty())
                .map(|sum| rounded(sum, AVERAGE_FIGURES))
        };
        let average = average_of(|case| case.error);
        let ours = average_of(|case| case.ours);
        let ratio = average.zip(ours).map(|(theirs, ours)| rounded(theirs / ours, RATIO_FIGURES));
        let is_disqualified = timing.is_some_and(Timing::is_over_limit);
        let is_ranked = valid.len() == cases.len() && !is_disqualified;
        let score = match (average, timing, weights) {
            (Some(average), Some(timing), Some(weights)) if is_ranked => {
                Some(weights.score(average, timing.seconds))
            }
            _ => None,
        };
        let mut summary = Self {
            valid: valid.len(),
            average,
            ours,
            bound: average_of(|case| case.bound),
            ratio: ratio.filter(|ratio| ratio.is_finite()),
            within_limit: timing.map(|timing| !timing.is_over_limit()),
            score: score.filter(|score| score.is_finite()),
            sentence: String::new(),
            comments: average.map(|average| comments(&valid, average)).unwrap_or_default(),
        };
        let score_in_words = match score {
            Some(score) if score.is_finite() => Some(format!("score {}", brief(score))),
            Some(_) => Some("the score is too large to show".to_owned()),
            None if is_disqualified => Some("disqualified, so no score".to_owned()),
            None => {
                timing.and(weights).map(|_| "no score, as not every answer is valid".to_owned())
            }
        };
        let parts = [Some(summary.averages(cases.len())), timing.map(time_taken), score_in_words];
        summary.sentence = parts.into_iter().flatten().collect::<Vec<_>>().join("; ");
        summary
    }

    fn averages(&self, cases: usize) -> String {
        let Some(average) = self.average else { return "no valid answer to score".to_owned() };
        let mut text = format!("average error {}", brief(average));
        if self.valid < cases {
            text += &format!(" over {} of {cases}", counted(self.valid, "valid answer"));
        }
        if let Some(ratio) = self.ratio {
            text += &format!(", {} times ours", exact(ratio));
        }
        if let Some((ours, bound)) = self.ours.zip(self.bound) {
            text += &format!("; ours is {}, and the bound is {}", brief(ours), brief(bound));
        }
        text
    }
}

fn time_taken(timing: Timing) -> String {
    let Timing { seconds, cores } = timing;
    let side = if timing.is_over_limit() { "over" } else { "within" };
    let cores = counted(cores, "core");
    let seconds = brief_seconds(seconds);
    format!("total time {seconds} s on {cores}, {side} the limit of {TIME_LIMIT_SECONDS} s")
}

/// The comments that end a suite of two cases or more. They leave out the time, so that a seed
/// always gives the same output.
fn comments(cases: &[&Scores], average: f64) -> String {
    if cases.len() < 2 {
        return String::new();
    }
    let errors: Vec<String> = cases.iter().filter_map(|case| case.error).map(exact).collect();
    let count = errors.len();
    let average = exact(average);
    format!("% errors: {}\n% average error of {count} cases: {average}\n", errors.join(" "))
}

fn rounded(value: f64, figures: usize) -> f64 {
    format!("{value:.*e}", figures - 1).parse().unwrap_or(value)
}
