//! Who may race, and who wins.

use super::SearchResult;
use super::guide::Guide;
use super::replay::ReplayStatus;
use serde::Serialize;
use std::cmp::Ordering;

/// Errors this close, relative to their size, differ only by rounding.
const SAME_ERROR: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RaceDecision {
    /// `None` for a tie, and when both gave up.
    pub winner: Option<usize>,
    /// Whether the results differ, so that work did not decide.
    pub by_result: bool,
    /// The work at which the winner is certain.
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
    /// The strategies that would not make exactly the same steps as `id`.
    pub(super) fn rivals_of(&self, id: &str) -> Vec<&'static str> {
        let Some(own) = self.strategies.iter().find(|strategy| strategy.id == id) else {
            return Vec::new();
        };
        let rivals = self.strategies.iter().filter(|other| own.seeded || other.id != id);
        rivals.map(|rival| rival.id).collect()
    }
}

/// The better result wins, and between equal results the one that took less work.
pub fn decide(sides: &[ReplayStatus]) -> Option<RaceDecision> {
    let [first, second] = sides else { return None };
    let work = [first.known.work, second.known.work];
    for (side, other) in [(0, 1), (1, 0)] {
        // Nothing beats an answer, so the slower side need not finish.
        if sides[side].result == Some(SearchResult::Answered) && work[side] < work[other] {
            let decided_at = work[side];
            return Some(RaceDecision { winner: Some(side), by_result: false, decided_at });
        }
    }
    let results = [first.result?, second.result?];
    let order = compare(results);
    let winner = match order.then(work[0].cmp(&work[1])) {
        _ if results == [SearchResult::GaveUp; 2] => None,
        Ordering::Less => Some(0),
        Ordering::Equal => None,
        Ordering::Greater => Some(1),
    };
    Some(RaceDecision { winner, by_result: order.is_ne(), decided_at: work[0].max(work[1]) })
}

fn compare(results: [SearchResult; 2]) -> Ordering {
    let [first, second] = results.map(|result| match result {
        SearchResult::Answered => 0.0,
        SearchResult::Error(error) => error,
        SearchResult::GaveUp => f64::MAX,
    });
    let is_same = (first - second).abs() <= SAME_ERROR * first.max(second);
    if is_same { Ordering::Equal } else { first.total_cmp(&second) }
}
