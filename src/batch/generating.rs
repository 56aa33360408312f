//! Seeded input for each puzzle.

use super::{Error, stream};
use crate::options::choose;
use crate::queens::format::MAX_TOTAL_QUEENS;
use crate::registry::Kind;
use crate::rng::Rng;
use crate::sumdoku::generate::{Difficulty, generate, generate_graded};
use crate::sumgrid::Family;
use crate::text::MAX_CASES;
use crate::{queens, sumdoku, sumgrid};
use serde::Deserialize;
use std::ops::{ControlFlow, Range, RangeInclusive};

const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
    ("expert", Difficulty::Expert),
];
const CONTEST_SIZES: RangeInclusive<u32> = 4..=300;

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
    /// Sumdoku: `easy`, `medium`, `hard` or `expert` puzzles for people, each with one solution.
    pub difficulty: Option<String>,
    /// Sum-grid: `uniform` (the default), `open`, `no-spares`, `signed`, `skewed`, `crowded`,
    /// `integers`, `classic`, `order-2` or `order-4`.
    pub family: Option<String>,
    /// Sum-grid: from 2 to 5, in place of the family's own.
    pub order: Option<usize>,
    /// N-Queens: the smallest and the largest N; 4 and 300 by default.
    pub sizes: Option<(u32, u32)>,
    /// N-Queens: start each board with this many queens that do not attack each other.
    pub placed: Option<usize>,
}

#[derive(Clone, Debug)]
enum Recipe {
    Sumdoku { unique: bool, difficulty: Option<Difficulty> },
    Sumgrid { family: Family, order: Option<usize> },
    Queens { sizes: RangeInclusive<u32>, placed: Option<usize> },
}

/// The text is [`Generator::header`], then each case. A case depends on the seed and its index.
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    count: usize,
    seed: u64,
}

impl Generator {
    pub fn new(kind: Kind, options: &GenerateOptions) -> Result<Self, Error> {
        refuse_strangers(kind, options)?;
        let count = within(options.count.unwrap_or(1), 1..=MAX_CASES, "a count")?;
        let recipe = match kind {
            Kind::Sumdoku => {
                let choose = |name| choose(name, &DIFFICULTIES, "a difficulty");
                let difficulty = options.difficulty.as_deref().map(choose).transpose()?;
                Recipe::Sumdoku { unique: options.unique, difficulty }
            }
            Kind::Sumgrid => {
                let families = Family::ALL.map(|family| (family.name(), family));
                let name = options.family.as_deref().unwrap_or(Family::Uniform.name());
                let order = options.order.map(|order| within(order, sumgrid::ORDERS, "an order"));
                Recipe::Sumgrid {
                    family: choose(name, &families, "a family")?,
                    order: order.transpose()?,
                }
            }
            Kind::Queens => queens_recipe(options, count)?,
        };
        Ok(Self { recipe, count, seed: options.seed })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn header(&self) -> String {
        match self.recipe {
            Recipe::Sumgrid { .. } | Recipe::Queens { placed: Some(_), .. } => String::new(),
            _ => format!("{}\n", self.count),
        }
    }

    /// Appends case `index`.
    pub fn print(&self, index: usize, out: &mut String) {
        let rng = &mut Rng::stream(self.seed, index as u64);
        match &self.recipe {
            Recipe::Sumdoku { unique, difficulty } => {
                let puzzle = match *difficulty {
                    Some(difficulty) => generate_graded(rng, difficulty),
                    None => generate(rng, *unique),
                };
                let label = sumdoku::format::Label::new(index as u64 + 1);
                sumdoku::format::print_set(out, Some(label), &puzzle);
            }
            Recipe::Sumgrid { family, order } => {
                let name = Some(format!("{}-{}", family.name(), index + 1));
                let puzzle = sumgrid::generate(*family, *order, rng);
                *out += &sumgrid::format::print_json(&sumgrid::format::Case { name, puzzle });
            }
            Recipe::Queens { sizes, placed } => {
                let n =
                    sizes.start() + rng.below((sizes.end() - sizes.start()) as usize + 1) as u32;
                *out += &match *placed {
                    Some(placed) => {
                        queens::format::print_board(&queens::generate_started(n, placed, rng))
                    }
                    None => format!("{n}\n"),
                };
            }
        }
    }

    /// Delivers the whole text in pieces, each with the number of cases that it completes.
    pub fn run(&self, deliver: &mut (dyn FnMut((usize, String)) -> ControlFlow<()> + Send)) {
        let light_cost = match self.recipe {
            Recipe::Sumdoku { difficulty: Some(_), .. }
            | Recipe::Queens { placed: Some(_), .. } => None,
            Recipe::Queens { .. } => Some(1),
            _ => Some(10),
        };
        let work = |range: Range<usize>| {
            let mut text = if range.start == 0 { self.header() } else { String::new() };
            range.clone().for_each(|index| self.print(index, &mut text));
            (range.end, text)
        };
        stream::in_order(self.count, &|_| light_cost, &work, deliver);
    }
}

fn queens_recipe(options: &GenerateOptions, count: usize) -> Result<Recipe, Error> {
    let most = queens::MAX_N as usize;
    let placed =
        options.placed.map(|placed| within(placed, 0..=most, "a number of queens")).transpose()?;
    let least = placed.unwrap_or_default() as u32;
    let fitting = (least.max(*CONTEST_SIZES.start()), least.max(*CONTEST_SIZES.end()));
    let (smallest, largest) = options.sizes.unwrap_or(fitting);
    within(smallest as usize, least.max(1) as usize..=most, "a board size")?;
    within(largest as usize, smallest as usize..=most, "a largest size")?;
    if count as u64 * u64::from(largest) > MAX_TOTAL_QUEENS {
        let expected = format!("at most {MAX_TOTAL_QUEENS} queens on all boards together");
        return Err(Error::Invalid(format!(
            "expected {expected}, found {count} boards of up to {largest}"
        )));
    }
    Ok(Recipe::Queens { sizes: smallest..=largest, placed })
}

fn refuse_strangers(kind: Kind, options: &GenerateOptions) -> Result<(), Error> {
    let given = [
        ("unique", options.unique, Kind::Sumdoku, "Sumdoku"),
        ("difficulty", options.difficulty.is_some(), Kind::Sumdoku, "Sumdoku"),
        ("family", options.family.is_some(), Kind::Sumgrid, "sum-grid"),
        ("order", options.order.is_some(), Kind::Sumgrid, "sum-grid"),
        ("sizes", options.sizes.is_some(), Kind::Queens, "N-Queens"),
        ("placed", options.placed.is_some(), Kind::Queens, "N-Queens"),
    ];
    match given.iter().find(|&&(_, is_given, owner, _)| is_given && owner != kind) {
        Some((name, .., owner)) => {
            Err(Error::Invalid(format!("the option \"{name}\" is only for {owner}")))
        }
        None => Ok(()),
    }
}

fn within(value: usize, range: RangeInclusive<usize>, what: &str) -> Result<usize, Error> {
    let (first, last) = (range.start(), range.end());
    let refusal =
        || Error::Invalid(format!("expected {what} from {first} to {last}, found {value}"));
    Some(value).filter(|value| range.contains(value)).ok_or_else(refusal)
}
