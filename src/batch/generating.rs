//! Seeded input. A case depends on the options, the seed and its index.

use super::stream::{Deliver, Part, in_order};
use crate::error::Error;
use crate::options::{GenerateOptions, choose, within};
use crate::puzzle::{Puzzle, Recipe, Test};
use crate::registry::{KINDS, Kind, PuzzleInfo, judging_of, with_kind};
use crate::rng::Rng;
use crate::slicing;
use crate::text::MAX_CASES;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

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
                let is_headed = index == 0 && recipe.announces_count();
                let mut text = if is_headed { format!("{count}\n") } else { String::new() };
                let puzzle = recipe.make(&mut Rng::stream(seed, index as u64)).await;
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
        Ok(Self { count, light_cost: Some(10), make })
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
    Ok(recipe::<P>(options)?.0.make(&mut Rng::stream(options.seed, 0)).await)
}

/// The recipe and the number of cases.
fn recipe<P: Puzzle>(options: &GenerateOptions) -> Result<(P::Recipe, usize), Error> {
    let fields = P::Recipe::fields();
    if let Some(name) = options.given().find(|&name| fields.iter().all(|field| field.name != name))
    {
        let puzzles = KINDS.iter().map(|&(_, kind)| PuzzleInfo::of(kind));
        let owners = puzzles.filter(|info| info.generate.iter().any(|field| field.name == name));
        let owners: Vec<_> = owners.map(|info| info.name).collect();
        let owners = owners.join(" and ");
        return Err(Error::Invalid(format!("the option \"{name}\" is only for {owners}")));
    }
    let count = within(options.count.unwrap_or(1), 1..=MAX_CASES, "a count")?;
    Ok((P::Recipe::new(options, count)?, count))
}
