//! Seeded input. A case depends on the options, the seed and its index.

use super::stream::{Deliver, in_order};
use crate::error::Error;
use crate::options::{GenerateOptions, choose, within};
use crate::puzzle::{Puzzle, Recipe, Test};
use crate::registry::{KINDS, Kind, PuzzleInfo, judging_of, with_kind};
use crate::rng::Rng;
use crate::text::MAX_CASES;
use std::ops::Range;

type PrintCase = dyn Fn(usize, &mut String) + Send + Sync;

pub struct Generator {
    count: usize,
    light_cost: Option<usize>,
    print: Box<PrintCase>,
}

impl Generator {
    pub fn new(kind: Kind, options: &GenerateOptions) -> Result<Self, Error> {
        with_kind!(kind, P => Self::of::<P>(options))
    }

    fn of<P: Puzzle>(options: &GenerateOptions) -> Result<Self, Error> {
        let (recipe, count) = recipe::<P>(options)?;
        let (seed, light_cost) = (options.seed, recipe.light_cost());
        let print = move |index, out: &mut String| {
            if index == 0 && recipe.announces_count() {
                *out += &format!("{count}\n");
            }
            recipe.print(index, recipe.make(&mut Rng::stream(seed, index as u64)), out);
        };
        Ok(Self { count, light_cost, print: Box::new(print) })
    }

    /// Makes the input of the puzzle's test that is called `name`.
    pub fn of_test(kind: Kind, name: &str) -> Result<Self, Error> {
        let judging = judging_of(kind);
        let tests: Vec<_> = judging.tests.iter().map(|test| (test.name, test)).collect();
        let &Test { count, case, .. } = choose(name, &tests, "a test")?;
        let print = move |index, out: &mut String| {
            if index == 0 {
                *out += &judging.heading(count);
            }
            *out += &case(index);
        };
        Ok(Self { count, light_cost: Some(10), print: Box::new(print) })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Appends case `index`, and before the first whatever the input starts with.
    pub fn print(&self, index: usize, out: &mut String) {
        (self.print)(index, out);
    }

    /// Delivers the whole text in pieces, each with the number of cases that it completes.
    pub fn run(&self, deliver: Deliver<(usize, String)>) {
        let work = |range: Range<usize>| {
            let mut text = String::new();
            range.clone().for_each(|index| self.print(index, &mut text));
            (range.end, text)
        };
        in_order(self.count, &|_| self.light_cost, &work, deliver);
    }
}

/// The first case of the input that `options` make.
pub fn generate_one<P: Puzzle>(options: &GenerateOptions) -> Result<P, Error> {
    Ok(recipe::<P>(options)?.0.make(&mut Rng::stream(options.seed, 0)))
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
