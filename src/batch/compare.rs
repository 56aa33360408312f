//! Compares entries on the same cases: which is better where, and by how much.

use crate::outcome::Verdict;
use serde::Serialize;
use std::cmp::Ordering;
use std::collections::HashMap;

/// Errors this close, as a share of the smaller, differ only by rounding.
const ERROR_TOLERANCE: f64 = 1e-9;
/// Two timings of one program differ by about this share, or by this many seconds if it is quick.
const TIME_TOLERANCE: f64 = 0.1;
const TIME_TOLERANCE_SECONDS: f64 = 0.01;
const FULL_SCORE: f64 = 100.0;

/// How one entry did on one case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CaseResult {
    pub passed: bool,
    /// Only a valid answer in a scored contest has one.
    pub error: Option<f64>,
    pub seconds: Option<f64>,
}

impl CaseResult {
    pub fn of_verdict(verdict: &Verdict) -> Self {
        Self { passed: verdict.is_accepted(), error: verdict.scores.error, seconds: None }
    }

    pub fn scored(error: f64) -> Self {
        Self { passed: true, error: Some(error), seconds: None }
    }

    /// A failed case has no error that counts.
    fn valid_error(self) -> Option<f64> {
        self.error.filter(|_| self.passed)
    }
}

/// One output, or one run of a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// `None` for a case that was not judged.
    pub cases: Vec<Option<CaseResult>>,
    /// The time for all cases, if it was measured.
    pub seconds: Option<f64>,
}

impl Entry {
    fn case(&self, index: usize) -> Option<CaseResult> {
        self.cases.get(index).copied().flatten()
    }

    fn error(&self, index: usize) -> Option<f64> {
        self.case(index)?.valid_error()
    }
}

/// An entry's totals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    pub passed: usize,
    /// The contest's average error, over the valid answers.
    pub average: Option<f64>,
    /// The mean of every case's relative score, if the cases are scored.
    pub relative: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CaseChange"))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Worse,
    Better,
    Equal,
}

/// One case of an entry beside the same case of another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CaseDifference"))]
pub struct Difference {
    /// The case's place in the input, from 0.
    pub index: usize,
    pub change: Change,
    /// Its error less the other's or, without errors, its seconds. Missing unless both passed.
    pub difference: Option<f64>,
    /// From 0 to 100: the best known error as a share of its own.
    pub relative: Option<f64>,
}

/// How many cases are better than the other entry's, equal to them and worse.
#[derive(Default)]
struct Tally {
    better: usize,
    equal: usize,
    worse: usize,
}

impl Tally {
    fn of<'a>(cases: impl IntoIterator<Item = &'a Difference>) -> Self {
        let mut tally = Self::default();
        for case in cases {
            match case.change {
                Change::Better => tally.better += 1,
                Change::Equal => tally.equal += 1,
                Change::Worse => tally.worse += 1,
            }
        }
        tally
    }
}

/// The cases whose names differ only in a last number, such as `skewed-1` and `skewed-2`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FamilyTotal {
    pub name: String,
    pub cases: usize,
    pub better: usize,
    pub equal: usize,
    pub worse: usize,
    /// The entry's totals on these cases, and the other's.
    pub standing: Standing,
    pub other: Standing,
}

/// A case that either entry has no result for is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Comparison {
    pub better: usize,
    pub equal: usize,
    pub worse: usize,
    /// The median of its error over the other's, on the cases that both passed, if that is finite.
    pub median_ratio: Option<f64>,
    /// The worse cases, the better and then the equal; within each, those with most to gain first.
    pub cases: Vec<Difference>,
    /// Those with most to gain first. Empty unless the cases are scored, and of several families.
    pub families: Vec<FamilyTotal>,
}

/// Entries for the same cases.
pub struct Scoreboard {
    entries: Vec<Entry>,
    /// How many of them are the contestant's. Ours follows those.
    theirs: usize,
    case_count: usize,
    /// Each case's smallest error in any entry. Empty if no entry has an error.
    best: Vec<Option<f64>>,
}

impl Scoreboard {
    /// `ours` gets the index `entries.len()`.
    pub fn new(mut entries: Vec<Entry>, ours: Option<Entry>) -> Self {
        let theirs = entries.len();
        entries.extend(ours);
        let case_count = entries.iter().map(|entry| entry.cases.len()).max().unwrap_or(0);
        let least = |index| entries.iter().filter_map(|entry| entry.error(index)).reduce(f64::min);
        let mut best: Vec<_> = (0..case_count).map(least).collect();
        if best.iter().all(Option::is_none) {
            best.clear();
        }
        Self { entries, theirs, case_count, best }
    }

    pub fn standing(&self, entry: usize) -> Standing {
        self.standing_on(entry, &(0..self.case_count).collect::<Vec<_>>())
    }

    /// 100 for the best known error, 50 for twice that, and 0 without a valid answer. Where 0 has
    /// been reached, any larger error scores 0. `None` if the cases are not scored.
    pub fn relative(&self, entry: usize, index: usize) -> Option<f64> {
        let best = *self.best.get(index)?;
        Some(match best.zip(self.entries[entry].error(index)) {
            Some((best, error)) if is_same_error(best, error) => FULL_SCORE,
            Some((best, error)) => FULL_SCORE * (best / error),
            None => 0.0,
        })
    }

    /// The contestant's other entry with most cases passed, then least error, then least time.
    pub fn best_other_than(&self, entry: usize) -> Option<usize> {
        let rank = |index: usize| {
            let standing = self.standing(index);
            let average = standing.average.unwrap_or(f64::INFINITY);
            let seconds = self.entries[index].seconds.unwrap_or(f64::INFINITY);
            (self.case_count - standing.passed, average, seconds)
        };
        let others = (0..self.theirs).filter(|&other| other != entry);
        let ranked = others.map(|other| (rank(other), other));
        ranked.min_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal)).map(|(_, other)| other)
    }

    /// `titles` are the cases' names, which give their families.
    pub fn compare(&self, entry: usize, other: usize, titles: &[String]) -> Comparison {
        let mut cases: Vec<_> =
            (0..self.case_count).filter_map(|index| self.difference(entry, other, index)).collect();
        let families = self.families(entry, other, titles, &cases);
        cases.sort_by(|a, b| {
            let score = |case: &Difference| case.relative.unwrap_or(0.0);
            let size = |case: &Difference| case.difference.map_or(f64::INFINITY, f64::abs);
            let by_gain = score(a).total_cmp(&score(b)).then(size(b).total_cmp(&size(a)));
            a.change.cmp(&b.change).then(by_gain)
        });
        let Tally { better, equal, worse } = Tally::of(&cases);
        let median_ratio = self.median_ratio(entry, other);
        Comparison { better, equal, worse, median_ratio, cases, families }
    }

    fn standing_on(&self, entry: usize, indices: &[usize]) -> Standing {
        let results = || indices.iter().filter_map(|&index| self.entries[entry].case(index));
        Standing {
            passed: results().filter(|result| result.passed).count(),
            average: mean(results().filter_map(CaseResult::valid_error)),
            relative: mean(indices.iter().filter_map(|&index| self.relative(entry, index))),
        }
    }

    fn difference(&self, entry: usize, other: usize, index: usize) -> Option<Difference> {
        let (change, difference) =
            change_between(self.entries[entry].case(index)?, self.entries[other].case(index)?);
        Some(Difference { index, change, difference, relative: self.relative(entry, index) })
    }

    fn median_ratio(&self, entry: usize, other: usize) -> Option<f64> {
        let ratio = |index| {
            let own = self.entries[entry].error(index)?;
            let theirs = self.entries[other].error(index)?;
            Some(if is_same_error(own, theirs) { 1.0 } else { own / theirs })
        };
        let mut ratios: Vec<_> = (0..self.best.len()).filter_map(ratio).collect();
        ratios.sort_by(f64::total_cmp);
        let upper = ratios.get(ratios.len() / 2)?;
        let lower = ratios[(ratios.len() - 1) / 2];
        Some(lower / 2.0 + upper / 2.0).filter(|median| median.is_finite())
    }

    /// `cases` are in the order of the input.
    fn families(
        &self,
        entry: usize,
        other: usize,
        titles: &[String],
        cases: &[Difference],
    ) -> Vec<FamilyTotal> {
        let mut members: HashMap<&str, Vec<&Difference>> = HashMap::new();
        for case in cases.iter().filter(|case| case.relative.is_some()) {
            let title = titles.get(case.index).map_or("", String::as_str);
            members.entry(family_of(title)).or_default().push(case);
        }
        // One family would repeat the totals, and one for each case would repeat the cases.
        if members.len() < 2 || members.len() == cases.len() {
            return Vec::new();
        }
        let total = |(name, cases): (&str, Vec<&Difference>)| {
            let indices: Vec<_> = cases.iter().map(|case| case.index).collect();
            let Tally { better, equal, worse } = Tally::of(cases);
            FamilyTotal {
                name: name.to_owned(),
                cases: indices.len(),
                better,
                equal,
                worse,
                standing: self.standing_on(entry, &indices),
                other: self.standing_on(other, &indices),
            }
        };
        let mut families: Vec<_> = members.into_iter().map(total).collect();
        let score = |family: &FamilyTotal| family.standing.relative.unwrap_or(0.0);
        families.sort_by(|a, b| score(a).total_cmp(&score(b)).then(a.name.cmp(&b.name)));
        families
    }
}

/// Passing comes first, then the error, and the time only where there are no errors.
fn change_between(own: CaseResult, other: CaseResult) -> (Change, Option<f64>) {
    match (own.passed, other.passed) {
        (false, false) => return (Change::Equal, None),
        (false, true) => return (Change::Worse, None),
        (true, false) => return (Change::Better, None),
        (true, true) => {}
    }
    let (difference, is_same) = match (own.error.zip(other.error), own.seconds.zip(other.seconds)) {
        (Some((own, other)), _) if is_same_error(own, other) => (0.0, true),
        (Some((own, other)), _) => (own - other, false),
        (None, Some((own, other))) => (own - other, is_same_time(own, other)),
        (None, None) => return (Change::Equal, None),
    };
    let change = if is_same {
        Change::Equal
    } else if difference < 0.0 {
        Change::Better
    } else {
        Change::Worse
    };
    (change, Some(difference))
}

fn is_same_error(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= ERROR_TOLERANCE * a.min(b)
}

fn is_same_time(a: f64, b: f64) -> bool {
    (a - b).abs() <= (TIME_TOLERANCE * a.max(b)).max(TIME_TOLERANCE_SECONDS)
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    // A running mean stays finite with huge errors, and is exact when all values are equal.
    let step = |mean: Option<f64>, (before, value): (usize, f64)| {
        Some(mean.map_or(value, |mean| mean + (value - mean) / (before + 1) as f64))
    };
    values.enumerate().fold(None, step)
}

fn family_of(title: &str) -> &str {
    let stem = title.trim_end_matches(|character: char| character.is_ascii_digit());
    match stem.trim_end_matches(['-', '_', ' ', '.', '#']) {
        "" => "unnamed",
        family => family,
    }
}
