//! Seeded input. A case depends on the options, the seed and its index.

use super::stream::{Deliver, Part, in_order};
use crate::error::Error;
use crate::options::{Field, GenerateOptions, Level, choose, not_among, within};
use crate::puzzle::{Puzzle, Recipe, Test};
use crate::registry::{KINDS, Kind, PuzzleInfo, judging_of, with_kind};
use crate::rng::Rng;
use crate::slicing;
use crate::text::MAX_CASES;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

/// About how long it takes to make one case of a test.
const TEST_CASE_MICROSECONDS: usize = 10;

/// Makes the text of a case, and before the first whatever the input starts with.
type MakeCase = dyn Fn(usize) -> Pin<Box<dyn Future<Output = String>>> + Send + Sync;

pub struct Generator {
    count: usize,
    light_cost: Option<usize>,
    make: Box<MakeCase>,
}

impl Generator {
    pub fn new(kind: Kind, options: &GenerateOptions) -> Result<Self, Error> {
        with_kind!(kind, P => Self::of::<P>(options))
    }

    fn of<P: Puzzle>(options: &GenerateOptions) -> Result<Self, Error> {
        let (recipe, count) = recipe::<P>(options)?;
        let seed = options.seed;
        let light_cost = recipe.light_cost();
        let recipe = Arc::new(recipe);
        let make: Box<MakeCase> = Box::new(move |index| {
            let recipe = recipe.clone();
            Box::pin(async move {
                let puzzle = recipe.make(&mut Rng::stream(seed, index as u64)).await;
                let mut text = String::new();
                recipe.print(index, puzzle, &mut text);
                text
            })
        });
        Ok(Self { count, light_cost, make })
    }

    /// Makes the input of the puzzle's test that is called `name`.
    pub fn of_test(kind: Kind, name: &str) -> Result<Self, Error> {
        let judging = judging_of(kind);
        let tests: Vec<_> = judging.tests.iter().map(|test| (test.name, test)).collect();
        let &Test { count, case, .. } = choose(name, &tests, "a test")?;
        let make: Box<MakeCase> = Box::new(move |index| {
            let heading = if index == 0 { judging.heading(count) } else { String::new() };
            Box::pin(std::future::ready(heading + &case(index)))
        });
        Ok(Self { count, light_cost: Some(TEST_CASE_MICROSECONDS), make })
    }

    /// The whole input, made on this thread.
    pub async fn text(&self) -> String {
        let mut text = String::new();
        for index in 0..self.count {
            text += &slicing::step(index as f64 / self.count as f64, (self.make)(index)).await;
            slicing::pause().await;
        }
        text
    }

    /// Makes the input on all threads, unless `deliver` breaks off.
    pub fn run(&self, deliver: Deliver<()>) {
        let work = |range: Range<usize>| Part {
            first: range.start,
            results: vec![(); range.len()],
            text: range.map(|index| slicing::finish((self.make)(index))).collect(),
        };
        in_order(self.count, &|_| self.light_cost, &work, deliver);
    }
}

/// The first case of the input that `options` make.
pub async fn generate_one<P: Puzzle>(options: &GenerateOptions) -> Result<P, Error> {
    let (recipe, _) = recipe::<P>(options)?;
    Ok(recipe.make(&mut Rng::stream(options.seed, 0)).await)
}

/// As [`generate_one`], where the options are only a level and a seed.
pub async fn generate_one_at<P: Puzzle>(level: Level, seed: u64) -> Result<P, Error> {
    if !P::Recipe::LEVELS.contains(&level) {
        return Err(no_such_level::<P>(level.name()));
    }
    let recipe = P::Recipe::new(&GenerateOptions::default(), Some(level), 1)?;
    Ok(recipe.make(&mut Rng::stream(seed, 0)).await)
}

/// The recipe and the number of cases.
fn recipe<P: Puzzle>(options: &GenerateOptions) -> Result<(P::Recipe, usize), Error> {
    let takes = |fields: &[Field], name: &str| fields.iter().any(|field| field.name == name);
    let fields = P::Recipe::fields();
    if let Some(name) = options.given().find(|name| !takes(&fields, name)) {
        let puzzles = KINDS.iter().map(|&(_, kind)| PuzzleInfo::of(kind));
        let owners = puzzles.filter(|info| takes(&info.generate, name));
        let owners = owners.map(|info| info.name).collect::<Vec<_>>().join(" and ");
        return Err(Error::Invalid(format!("the option \"{name}\" is only for {owners}")));
    }
    let count = within(options.count.unwrap_or(1), 1..=MAX_CASES, "a count")?;
    let level = options.difficulty.as_deref().map(level_named::<P>).transpose()?;
    Ok((P::Recipe::new(options, level, count)?, count))
}

fn level_named<P: Puzzle>(name: &str) -> Result<Level, Error> {
    let level = P::Recipe::LEVELS.iter().find(|level| level.name().eq_ignore_ascii_case(name));
    level.copied().ok_or_else(|| no_such_level::<P>(name))
}

fn no_such_level<P: Puzzle>(name: &str) -> Error {
    let names: Vec<_> = P::Recipe::LEVELS.iter().map(|level| level.name()).collect();
    if P::Recipe::LEVELS == Level::ALL {
        not_among(name, &names, "a difficulty")
    } else {
        not_among(name, &names, &format!("a difficulty for {}", P::NAME))
    }
}
