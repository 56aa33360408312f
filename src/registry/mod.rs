//! The list of puzzles, and the types that stand for any one of them.

mod recognise;

pub use recognise::read_any;

use crate::error::Error;
use crate::options::{Field, StrategyInfo};
use crate::puzzle::{Judging, Puzzle, Recipe, Test};
use crate::queens::{self, data::QueensData, watch::QueensScene};
use crate::search::growth::Growth;
use crate::search::guide::{Guide, WatchSettings, Watchable};
use crate::search::playback::{self, Playback};
use crate::search::program::{Drawn, Recording, Showable, StepReader};
use crate::sumdoku::{self, data::SumdokuData, watch::SumdokuScene};
use crate::sumgrid::{self, data::SumgridData, watch::SumgridScene};
use crate::text::{Context, MAX_BYTES, MAX_CASES, ParseError};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

/// Defines an enum variant and a match arm for each puzzle. `$d` is a dollar sign, which the
/// macros defined within need.
macro_rules! register {
    ($d:tt $($(#[$doc:meta])* $Name:ident in $module:ident as $Data:ident, $Scene:ident;)*) => {
        /// One of the puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Kind { $($(#[$doc])* $Name),* }

        /// Each puzzle, with its name in options.
        pub const KINDS: &[(&str, Kind)] = &[$((stringify!($module), Kind::$Name)),*];

        /// One case as plain data.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum AnyPuzzle { $($Name($Data)),* }

        impl AnyPuzzle {
            /// Input that holds this case alone.
            pub fn input_text(&self) -> Result<String, String> {
                match self { $(Self::$Name(data) => Ok(data.validate()?.print())),* }
            }

            pub fn guide(&self) -> Result<Guide, String> {
                match self { $(Self::$Name(data) => data.guide()),* }
            }

            /// Starts one strategy, or a race of two.
            pub fn watch(&self, ids: &[String], with: WatchSettings) -> Result<Playback<Scene>, String> {
                match self { $(Self::$Name(data) => playback::start(data, ids, with)),* }
            }

            /// As [`AnyPuzzle::watch`], with a program among the strategies.
            pub fn watch_program(
                &self,
                program: &Recording<Scene>,
                ids: &[String],
                with: WatchSettings,
            ) -> Result<Playback<Scene>, String> {
                match self { $(Self::$Name(data) => program.watch(data, ids, with)),* }
            }

            fn rules(&self) -> Result<Rc<dyn Drawn<Scene>>, String> {
                match self { $(Self::$Name(data) => data.rules()),* }
            }

            /// This puzzle, unless an answer with that many places tells of another.
            pub fn with_places(&self, count: usize) -> Self {
                let other = match self { $(Self::$Name(data) => data.with_places(count).map(Self::$Name)),* };
                other.unwrap_or_else(|| self.clone())
            }

            pub fn growth(
                self,
                id: String,
                sizes: Vec<u32>,
                with: WatchSettings,
            ) -> Result<Growth<Scene>, String> {
                match self { $(Self::$Name(data) => Growth::new(data, id, sizes, with)),* }
            }

            pub fn at_size(&self, size: u32) -> Option<Self> {
                match self { $(Self::$Name(data) => data.at_size(size).map(Self::$Name)),* }
            }
        }

        /// What a puzzle's board shows of a watched solver.
        #[derive(Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum Scene { $($Name($Scene)),* }

        $(impl From<$Scene> for Scene {
            fn from(scene: $Scene) -> Self {
                Self::$Name(scene)
            }
        })*

        /// The cases of one input: at least one, all of one puzzle. A clone shares them.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Cases { $($Name(Arc<<$module::Puzzle as Puzzle>::Cases>)),* }

        impl Cases {
            pub fn read_as(kind: Kind, text: &str, context: &mut Context) -> Result<Self, ParseError> {
                Ok(match kind {
                    $(Kind::$Name => Self::$Name($module::Puzzle::read(text, context)?.into())),*
                })
            }

            pub fn kind(&self) -> Kind {
                match self { $(Self::$Name(_) => Kind::$Name),* }
            }

            pub fn puzzle(&self, index: usize) -> AnyPuzzle {
                match self { $(Self::$Name(cases) => {
                    AnyPuzzle::$Name($Data::from(&*$module::Puzzle::case(cases, index)))
                }),* }
            }

            pub fn alone(&self, index: usize) -> Self {
                match self { $(Self::$Name(cases) => {
                    Self::$Name($module::Puzzle::case(cases, index).into_owned().into_cases().into())
                }),* }
            }
        }

        /// `with_kind!(kind, P => …)` runs generic code with `P` as that puzzle's type.
        macro_rules! with_kind {
            ($d kind:expr, $d P:ident => $d body:expr) => {
                match $d kind { $($d crate::registry::Kind::$Name => {
                    type $d P = $d crate::$module::Puzzle;
                    $d body
                }),* }
            };
        }

        /// `with_cases!(&any, P, cases => …)` does the same, with `cases` as an `&Arc<P::Cases>`.
        macro_rules! with_cases {
            ($d any:expr, $d P:ident, $d cases:ident => $d body:expr) => {
                match $d any { $($d crate::registry::Cases::$Name($d cases) => {
                    type $d P = $d crate::$module::Puzzle;
                    $d body
                }),* }
            };
        }

        pub(crate) use {with_cases, with_kind};
    };
}

register! { $
    /// Sudoku whose clues compare the sum of two neighbours with 10.
    Sumdoku in sumdoku as SumdokuData, SumdokuScene;
    /// Real numbers placed so that all rows, columns and boxes sum evenly.
    Sumgrid in sumgrid as SumgridData, SumgridScene;
    /// N-Queens.
    Queens in queens as QueensData, QueensScene;
}

impl AnyPuzzle {
    /// A reader of a program's steps on this puzzle or, if it `adapts`, on the one that
    /// [`AnyPuzzle::with_places`] gives for the first step.
    pub fn step_reader(&self, adapts: bool) -> StepReader<Scene> {
        let puzzle = self.clone();
        StepReader::new(
            move |count| if adapts { puzzle.with_places(count).rules() } else { puzzle.rules() },
        )
    }
}

pub fn judging_of(kind: Kind) -> &'static Judging {
    with_kind!(kind, P => &<P as Puzzle>::JUDGING)
}

/// The contest's form of the problem, or Kattis's.
pub fn judging_for(kind: Kind, kattis: bool) -> Result<&'static Judging, Error> {
    let contest = judging_of(kind);
    let name = with_kind!(kind, P => P::NAME);
    let judging = if kattis { contest.kattis } else { Some(contest) };
    judging.ok_or_else(|| Error::Invalid(format!("{name} has no Kattis form")))
}

/// All that a form or a help text needs to know of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleInfo {
    /// As written within a sentence.
    pub name: &'static str,
    /// The first is the default.
    pub strategies: Vec<StrategyChoice>,
    /// The generate options besides `count` and `seed`; levels and families are among them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GenerateField[]"))]
    pub generate: Vec<Field>,
    /// Whether answers have an error, and a suite a summary.
    pub is_scored: bool,
    /// Whether checking wants the smallest solution, unless the option `any` is set.
    pub wants_smallest: bool,
    /// What `gridwright test` runs a program on.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ContestTest[]"))]
    pub tests: &'static [Test],
    /// The limits of one input.
    pub max_cases: usize,
    pub max_bytes: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StrategyChoice {
    pub id: &'static str,
    pub label: &'static str,
    /// One sentence on how it works.
    pub about: &'static str,
    /// Whether the seed changes what it does.
    pub seeded: bool,
}

impl PuzzleInfo {
    pub fn of(kind: Kind) -> Self {
        with_kind!(kind, P => Self::new::<P>())
    }

    fn new<P: Puzzle>() -> Self {
        let strategies =
            P::STRATEGIES.iter().map(|&StrategyInfo { id, label, about, seeded, .. }| {
                StrategyChoice { id, label, about, seeded }
            });
        Self {
            name: P::NAME,
            strategies: strategies.collect(),
            generate: P::Recipe::fields(),
            is_scored: P::IS_SCORED,
            wants_smallest: P::WANTS_SMALLEST,
            tests: P::JUDGING.tests,
            max_cases: MAX_CASES,
            max_bytes: MAX_BYTES,
        }
    }
}
