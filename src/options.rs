//! The options that puzzles take, their descriptions, from which forms and help are built, and
//! checks of what a caller passes.

use crate::error::Error;
use crate::search::guide::StrategyGuide;
use crate::text::{counted, quoted};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How to search, with `S` as the puzzle's strategy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Effort<S> {
    /// The method of search.
    pub strategy: S,
    /// Without `seconds`, a seed gives one answer on every machine.
    pub seed: u64,
    /// The time to spend on a puzzle, in place of a fixed amount of work.
    pub seconds: Option<f64>,
}

impl<S> Effort<S> {
    pub(crate) fn validated(self) -> Result<Self, Error> {
        match self.seconds.filter(|time| !time.is_finite() || *time < 0.0) {
            Some(time) => {
                Err(Error::Invalid(format!("expected a time of 0 s or more, found {time}")))
            }
            None => Ok(self),
        }
    }
}

/// A row of a puzzle's table of strategies.
#[derive(Clone, Copy, Debug)]
pub struct StrategyInfo<S> {
    pub strategy: S,
    /// Its name in options and links.
    pub id: &'static str,
    pub label: &'static str,
    /// One sentence on how it works.
    pub about: &'static str,
    /// Whether the seed changes what it does.
    pub seeded: bool,
}

/// What Watch is told of `strategy`, before the puzzle adds what depends on the board.
pub fn guide_of<S: PartialEq>(strategies: &[StrategyInfo<S>], strategy: S) -> StrategyGuide {
    let info = strategies.iter().find(|info| info.strategy == strategy);
    let &StrategyInfo { id, label, about, seeded, .. } = info.expect("every strategy is listed");
    StrategyGuide { id, label, about, seeded, ..StrategyGuide::default() }
}

/// The strategy of `puzzle` whose id or label is `name`.
pub fn choose_strategy<S: Copy>(
    name: &str,
    strategies: &[StrategyInfo<S>],
    puzzle: &str,
) -> Result<S, Error> {
    if let Some(info) = strategies.iter().find(|info| info.label.eq_ignore_ascii_case(name)) {
        return Ok(info.strategy);
    }
    let choices: Vec<_> = strategies.iter().map(|info| (info.id, info.strategy)).collect();
    choose(name, &choices, &format!("a strategy for {puzzle}"))
}

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// One rule at a time gives the next move.
    Easy,
    /// Some moves take two rules together.
    Medium,
    /// Some moves take a longer argument.
    Hard,
    /// Sumdoku only: some moves take a short trial.
    Expert,
}

impl Level {
    pub(crate) const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in options.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// Options for [`generate`](crate::generate). One that belongs to another puzzle is an error.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GenerateOptions {
    /// How many cases; 1 by default.
    pub count: Option<usize>,
    /// A seed gives the same cases on every machine.
    pub seed: u64,
    /// Sumdoku: only sets with one solution.
    pub unique: bool,
    /// Puzzles for people, each with one solution: `easy`, `medium`, `hard` or, for Sumdoku, `expert`.
    pub difficulty: Option<String>,
    /// Sum-grid: the kind of values, as `gridwright generate --help` lists them.
    pub family: Option<String>,
    /// Sum-grid: from 2 to 5, in place of the family's own.
    pub order: Option<usize>,
    /// N-Queens: the smallest and the largest N; 4 and 300 by default.
    pub sizes: Option<(u32, u32)>,
    /// N-Queens: start each board with this many queens that do not attack each other.
    pub placed: Option<usize>,
}

impl GenerateOptions {
    /// The names of the options that are set, among those that only some puzzles take.
    pub(crate) fn given(&self) -> impl Iterator<Item = &'static str> {
        let options = [
            ("unique", self.unique),
            ("difficulty", self.difficulty.is_some()),
            ("family", self.family.is_some()),
            ("order", self.order.is_some()),
            ("sizes", self.sizes.is_some()),
            ("placed", self.placed.is_some()),
        ];
        options.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }
}

/// One of a puzzle's generate options. Any of them may be left unset.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GenerateField"))]
pub struct Field {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "keyof GenerateOptions"))]
    pub name: &'static str,
    pub label: &'static str,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GenerateControl"))]
    pub control: Control,
}

impl Field {
    /// The option `difficulty` of a puzzle that has these levels.
    pub fn level(levels: &[Level]) -> Self {
        let choices = levels.iter().map(|level| level.name()).collect();
        let control = Control::Choice { choices, unset: "as in the contest" };
        Self { name: "difficulty", label: "Level", control }
    }
}

/// The values that an option takes. `unset` says in words what leaving it out means.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GenerateControl"))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Control {
    Switch,
    Choice {
        choices: Vec<&'static str>,
        unset: &'static str,
    },
    Number {
        min: usize,
        max: usize,
        unset: &'static str,
    },
    /// A smallest and a largest number.
    Range {
        min: u32,
        max: u32,
        default: (u32, u32),
    },
}

/// The one of `choices` that is called `name`.
pub fn choose<T: Copy>(name: &str, choices: &[(&str, T)], what: &str) -> Result<T, Error> {
    let choice = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    choice.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        not_among(name, &names, what)
    })
}

/// The error for a `name` that is none of `names`.
pub fn not_among(name: &str, names: &[&str], what: &str) -> Error {
    Error::Invalid(format!("expected {what} ({}), found {}", names.join(", "), quoted(name)))
}

/// `value`, if it lies in `range`.
pub fn within(value: usize, range: RangeInclusive<usize>, what: &str) -> Result<usize, Error> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (first, last) = range.into_inner();
    Err(Error::Invalid(format!("expected {what} from {first} to {last}, found {value}")))
}

/// The cells of `rows`, row by row, if they make a square grid with that side.
pub fn cells_of<T: Copy>(rows: &[Vec<T>], side: usize) -> Result<Vec<T>, String> {
    let found = match rows.iter().position(|row| row.len() != side) {
        _ if rows.len() != side => counted(rows.len(), "row"),
        Some(row) => format!("{} in row {}", rows[row].len(), row + 1),
        None => return Ok(rows.concat()),
    };
    Err(format!("expected {side} rows of {side} numbers, found {found}"))
}
