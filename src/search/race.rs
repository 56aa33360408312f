//! Who may race, and who wins.

use super::Outcome;
use super::guide::Guide;
use super::run::RunStatus;
use serde::Serialize;
use std::cmp::Ordering;

/// Errors this close, relative to their size, differ only by rounding.
const SAME_ERROR: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RaceVerdict {
    /// `None` for a tie, and when both gave up.
    pub winner: Option<usize>,
    /// Whether the results differ, so that work did not decide.
    pub by_result: bool,
    /// The work from which a spectator can tell.
    pub decided_at: u64,
}

/// A puzzle's guide, with the possible rivals of each of its strategies.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lineup {
    pub guide: Guide,
    pub rivals: Vec<Vec<&'static str>>,
}

impl From<Guide> for Lineup {
    fn from(guide: Guide) -> Self {
        let rivals = guide.strategies.iter().map(|strategy| guide.rivals_of(strategy.id)).collect();
        Self { guide, rivals }
    }
}

impl Guide {
    /// The strategies that would not make the very same run as `id`.
    pub(super) fn rivals_of(&self, id: &str) -> Vec<&'static str> {
        let Some(own) = self.strategies.iter().find(|strategy| strategy.id == id) else {
            return Vec::new();
        };
        let run = own.same_as.unwrap_or(own.id);
        let others = self.strategies.iter();
        let rivals = others.filter(|other| own.seeded || other.same_as.unwrap_or(other.id) != run);
        rivals.map(|rival| rival.id).collect()
    }
}

/// The better result wins, and between equal results the one that took less work.
pub fn verdict(sides: &[RunStatus]) -> Option<RaceVerdict> {
    let [first, second] = sides else { return None };
    let work = [first.known.work, second.known.work];
    for (side, other) in [(0, 1), (1, 0)] {
        // Nothing beats an answer, so the slower side need not finish.
        if sides[side].outcome == Some(Outcome::Answered) && work[side] < work[other] {
            let decided_at = work[side];
            return Some(RaceVerdict { winner: Some(side), by_result: false, decided_at });
        }
    }
    let outcomes = [first.outcome?, second.outcome?];
    let results = compare(outcomes);
    let winner = match results.then(work[0].cmp(&work[1])) {
        _ if outcomes == [Outcome::GaveUp; 2] => None,
        Ordering::Less => Some(0),
        Ordering::Equal => None,
        Ordering::Greater => Some(1),
    };
    Some(RaceVerdict { winner, by_result: results.is_ne(), decided_at: work[0].max(work[1]) })
}

fn compare(outcomes: [Outcome; 2]) -> Ordering {
    let [first, second] = outcomes.map(|outcome| match outcome {
        Outcome::Answered => 0.0,
        Outcome::Error(error) => error,
        Outcome::GaveUp => f64::MAX,
    });
    let is_same = (first - second).abs() <= SAME_ERROR * first.max(second);
    if is_same { Ordering::Equal } else { first.total_cmp(&second) }
}
