//! What the public puzzle types share.

use super::hint::Hint;
use crate::batch::{Solving, generate_one, generate_one_at, judge};
use crate::error::{Error, locate};
use crate::options::{Effort, GenerateOptions, Level};
use crate::outcome::{Answer, Ruling, Verdict};
use crate::puzzle::Puzzle;
use crate::text::{Claim, Context, Side, Source};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The next hint, or `None` when no move is left.
pub type NextHint<P> = Result<Option<Hint<P>>, Error>;

/// What differs between the public types. The puzzle implements it, so that `with_kind!` leads
/// from a puzzle's name to its public type.
pub trait Typed: Puzzle {
    type Public: Clone + Serialize + DeserializeOwned;
    /// What solving gives.
    type Solved: Serialize;
    /// A solution or a position as a caller gives it, which may have any size.
    type Entries: DeserializeOwned;
    /// A position as a hint gives it.
    type Position: Serialize;

    /// `Entries` in words, for the type error that JavaScript gets.
    #[cfg(target_arch = "wasm32")]
    const FORM: &str;

    fn wrap(cases: &Self::Cases, index: usize) -> Self::Public;
    fn puzzle(public: &Self::Public) -> &Self;
    fn solved(public: &Self::Public, answer: Answer<Self::Solution>) -> Self::Solved;
    /// `entries` ready to be judged, or why they are no whole solution.
    fn attempt(&self, entries: &Self::Entries) -> Result<Self::Attempt, Verdict>;
    async fn next_hint(&self, position: Option<&Self::Entries>) -> NextHint<Self::Position>;
}

/// The methods that are alike in all public types.
macro_rules! shared_methods {
    ($Public:ident, $Puzzle:ty, $Strategy:ty, $Solved:ty) => {
        impl $Public {
            /// Every puzzle of an input.
            pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
                typed::parse_all::<$Puzzle>(text)
            }

            /// A puzzle for people, with one solution; for a sum-grid, one whose error is 0.
            pub fn generate(level: Level, seed: u64) -> Result<Self, Error> {
                crate::slicing::finish(typed::generate_at::<$Puzzle>(level, seed))
            }

            /// The first puzzle that [`generate`](crate::generate) makes from `options`.
            pub fn generate_with(options: &crate::options::GenerateOptions) -> Result<Self, Error> {
                crate::slicing::finish(typed::generate::<$Puzzle>(options))
            }

            /// Solves with the default strategy and a fixed amount of work.
            pub fn solve(&self) -> $Solved {
                self.solve_with(Default::default()).expect("the default sets no time")
            }

            /// Solves by a chosen strategy and seed, or within a time.
            pub fn solve_with(
                &self,
                effort: crate::options::Effort<$Strategy>,
            ) -> Result<$Solved, Error> {
                Ok(<$Puzzle>::solved(self, <$Puzzle>::puzzle(self).solve(&effort.validated()?)))
            }
        }

        impl std::str::FromStr for $Public {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                typed::only(Self::parse_all(text)?)
            }
        }
    };
}

pub(super) use shared_methods;

pub fn parse_all<P: Typed>(text: &str) -> Result<Vec<P::Public>, Error> {
    let mut context = Context::default();
    let source = Source::new(text, Side::Input, &mut context);
    let cases = source.data().and_then(|data| P::read(data, &mut context));
    let cases = cases.map_err(|error| locate(&source, error))?;
    Ok((0..P::case_count(&cases)).map(|index| P::wrap(&cases, index)).collect())
}

pub fn only<T>(puzzles: Vec<T>) -> Result<T, Error> {
    let [puzzle] = puzzles.try_into().map_err(|all: Vec<T>| {
        Error::Invalid(format!("expected one puzzle, found {}; parse_all reads them", all.len()))
    })?;
    Ok(puzzle)
}

pub async fn generate<P: Typed>(options: &GenerateOptions) -> Result<P::Public, Error> {
    if let Some(count) = options.count.filter(|&count| count != 1) {
        return Err(Error::Invalid(format!("expected a count of 1 for one puzzle, found {count}")));
    }
    Ok(P::wrap(&generate_one::<P>(options).await?.into_cases(), 0))
}

pub async fn generate_at<P: Typed>(level: Level, seed: u64) -> Result<P::Public, Error> {
    Ok(P::wrap(&generate_one_at::<P>(level, seed).await?.into_cases(), 0))
}

/// Judges `solution`, or without one the claim that there is none. It searches only where the
/// rules alone do not settle that.
pub async fn check<P: Typed>(puzzle: &P, solution: Option<&P::Entries>, any: bool) -> Verdict {
    let claim = match solution.map(|entries| puzzle.attempt(entries)) {
        Some(Ok(attempt)) => Claim::Solution(attempt),
        Some(Err(wrong)) => return wrong,
        None if P::IS_SCORED => return wrong("there is always a solution"),
        None => Claim::NoSolution,
    };
    let verdict = judge(puzzle, &claim, None, any);
    if verdict.ruling != Ruling::Undecided {
        return verdict;
    }
    let effort = Effort { strategy: P::STRATEGIES[0].strategy, seed: 0, seconds: None };
    judge(puzzle, &claim, Some(&Solving::new(puzzle, &effort).run().await), any)
}

pub fn wrong(reason: impl ToString) -> Verdict {
    Verdict::wrong(reason.to_string(), Vec::new())
}

pub fn count<P: Puzzle>(puzzle: &P, cap: u64) -> u64 {
    if cap == 0 { 0 } else { puzzle.count(Some(cap), &|_| {}).unwrap_or(cap) }
}
