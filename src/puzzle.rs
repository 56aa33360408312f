//! What a puzzle must offer to be read, solved, checked, counted and generated in batches.

#![expect(async_fn_in_trait, reason = "sliced work never leaves its thread")]

use crate::error::Error;
use crate::options::{Effort, Field, GenerateOptions, Level, StrategyInfo};
use crate::outcome::{Answer, Scores, SharedBest, Verdict};
use crate::rng::Rng;
use crate::search::{Search, clock};
use crate::text::{Context, ParseError, Reply};
use serde::Serialize;
use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};
use std::slice::Chunks;

/// Implemented by the type that holds one case of a puzzle, in that puzzle's `contest.rs`.
pub trait Puzzle: Clone + Send + Sync + 'static {
    /// The puzzle's name within a sentence.
    const NAME: &str;
    /// The first is the default.
    const STRATEGIES: &[StrategyInfo<Self::Strategy>];
    /// Whether answers are ranked by their error, and not just right or wrong.
    const IS_SCORED: bool = false;
    /// Whether the contest wants the smallest solution, unless the option `any` is set.
    const WANTS_SMALLEST: bool = false;
    /// Whether one count uses every thread, so that cases are counted one after another.
    const COUNTS_IN_PARALLEL: bool = false;
    /// How a contestant's program is tested.
    const JUDGING: Judging;

    /// The cases of one input.
    type Cases: Send + Sync;
    type Strategy: Copy + Send + Sync;
    type Solver: Search + Send;
    /// A solution as our solver finds it.
    type Solution: Send;
    /// A solution as read from an output, which may break any rule.
    type Attempt: Send + Sync;
    /// The generate options, once checked.
    type Recipe: Recipe<Self>;

    // Input

    /// Reads a text that [`Source`](crate::text::Source) has cleaned.
    fn read(text: &str, context: &mut Context) -> Result<Self::Cases, ParseError>;
    /// Input that holds this case alone.
    fn print(&self) -> String;
    /// A case as it stands in a program's input, or else what it has that such input cannot hold.
    fn print_for_program(cases: &Self::Cases, index: usize) -> Result<String, &'static str>;
    /// A batch that holds this case alone.
    fn into_cases(self) -> Self::Cases;
    fn case_count(cases: &Self::Cases) -> usize;
    fn case(cases: &Self::Cases, index: usize) -> Cow<'_, Self>;
    /// What the input calls a case, besides its place: "set 7", its name, or "N = 8".
    fn title(cases: &Self::Cases, index: usize) -> Option<String>;

    /// The title as a message shows it, where it says more than the case's place does.
    fn title_in_message(cases: &Self::Cases, index: usize) -> Option<String> {
        Self::title(cases, index)
    }

    /// The case that `answer` names, if it is a single answer that names one: its index, and that
    /// case alone. Of several with one name, `open` comes first.
    fn named_case(cases: &Self::Cases, answer: &str, open: usize) -> Option<(usize, Self::Cases)>;

    // Solving

    fn solver(&self, effort: &Effort<Self::Strategy>) -> Self::Solver;
    /// The answer, or the best that can be said before the search is finished.
    fn answer(solver: &Self::Solver) -> Answer<Self::Solution>;

    /// The answer when there is no time to search.
    fn first_answer(&self, effort: &Effort<Self::Strategy>) -> Answer<Self::Solution> {
        Self::answer(&self.solver(effort))
    }

    /// If answers are scored, takes over another search's best where that is better, and returns
    /// the best of the two.
    fn share_best(_: &mut Self::Solver, _other: Option<&SharedBest>) -> Option<SharedBest> {
        None
    }

    /// Solves to the end or to the time limit. A puzzle may override it to use every thread.
    fn solve(&self, effort: &Effort<Self::Strategy>) -> Answer<Self::Solution> {
        let mut solver = self.solver(effort);
        match effort.seconds {
            Some(seconds) => _ = clock::run_for(&mut solver, seconds),
            None => solver.finish(),
        }
        Self::answer(&solver)
    }

    /// Solves each of `range`. A puzzle may override it to solve many at once.
    fn solve_range(
        cases: &Self::Cases,
        range: Range<usize>,
        effort: &Effort<Self::Strategy>,
    ) -> Vec<Answer<Self::Solution>> {
        range.map(|index| Self::case(cases, index).solve(effort)).collect()
    }

    /// About how many microseconds a case takes, if it is sure to be quick.
    fn light_cost(_: &Self::Cases, _index: usize, _: Self::Strategy) -> Option<usize> {
        None
    }

    /// A fuller reason why there is no solution, which may take another search.
    fn explain(&self) -> Option<String> {
        None
    }

    // Our output

    /// Appends the contest's output for a case, as UTF-8.
    fn print_answer(
        cases: &Self::Cases,
        index: usize,
        answer: &Answer<Self::Solution>,
        out: &mut Vec<u8>,
    );
    /// Appends a case's `--json` line.
    fn print_json(
        cases: &Self::Cases,
        index: usize,
        answer: &Answer<Self::Solution>,
        out: &mut Vec<u8>,
    );
    /// The numbers that a board draws.
    fn values(solution: &Self::Solution) -> Vec<f64>;

    /// A solution's error and bound, if answers are scored.
    fn scores(_: &Self::Solution) -> Scores {
        Scores::default()
    }

    // Their output

    /// Reads an output into `replies`, as far as it can be read.
    fn read_replies(
        text: &str,
        cases: &Self::Cases,
        replies: &mut Vec<Reply<Self::Attempt>>,
        context: &mut Context,
    ) -> Result<(), ParseError>;
    /// Applies the rules. `ours` only settles which solution is smallest and how good an error is.
    fn judge(&self, attempt: &Self::Attempt, ours: Option<&Self::Solution>, any: bool) -> Verdict;
    /// The numbers that a board draws.
    fn attempt_values(attempt: &Self::Attempt) -> Vec<f64>;
    /// Whether `text`, whose first answer reads as `first`, has the shape of an output. A reader
    /// of output takes any numbers, so reading alone does not tell.
    fn looks_like_output(
        cases: &Self::Cases,
        text: &str,
        first: Option<&Self::Attempt>,
        is_read_whole: bool,
    ) -> bool;

    // Counting

    /// Why this case's solutions are not to be counted; `name` names the case in the message.
    fn refuse_count(&self, _name: &dyn Fn() -> String, _cap: Option<u64>) -> Option<String> {
        None
    }

    /// The number of solutions, at most `cap`, or `None` where counting gives up.
    fn count(&self, cap: Option<u64>, on_progress: &(dyn Fn(f64) + Sync)) -> Option<u64>;
}

/// How to make random cases of a puzzle.
pub trait Recipe<P>: Sized + Send + Sync + 'static {
    /// The levels that the puzzle comes in.
    const LEVELS: &[Level];

    /// The generate options that the puzzle takes, besides `count` and `seed`.
    fn fields() -> Vec<Field>;
    /// `level` and `count` are the options `difficulty` and `count`, already checked.
    fn new(options: &GenerateOptions, level: Option<Level>, count: usize) -> Result<Self, Error>;
    async fn make(&self, rng: &mut Rng) -> P;
    /// Appends `puzzle` as case `index` of the input, and before case 0 whatever that starts with.
    fn print(&self, index: usize, puzzle: P, out: &mut String);
    /// About how many microseconds a case takes, if it is sure to be quick.
    fn light_cost(&self) -> Option<usize>;
}

/// The contest's limits, and the tests that a program is run on.
pub struct Judging {
    /// What a program reads and prints, as sentences.
    pub task: &'static str,
    /// The limits for one test.
    pub seconds: f64,
    pub megabytes: Option<u32>,
    /// Whether an input starts with its number of cases.
    pub announces_count: bool,
    /// Whether the program is run once for each case.
    pub has_one_case_a_run: bool,
    /// Whether any solution will do, even if the puzzle wants the smallest.
    pub takes_any_solution: bool,
    /// A sentence on the real judges' data, and on the tests that go beyond it.
    pub judges_data: Option<&'static str>,
    /// The same problem in the form that Kattis sets, if that differs.
    pub kattis: Option<&'static Judging>,
    /// The sample comes first, and then the easiest. If answers are scored, the last is the one that counts.
    pub tests: &'static [Test],
    /// Every case that the statement allows, where a case is nothing but its size.
    pub sizes: Option<Sizes>,
}

impl Judging {
    /// What an input of `count` cases starts with.
    pub fn heading(&self, count: usize) -> String {
        if self.announces_count { format!("{count}\n") } else { String::new() }
    }

    pub fn input(&self, cases: &[String]) -> String {
        self.heading(cases.len()) + &cases.concat()
    }

    /// The cases of each run that a test takes.
    pub fn runs<'a>(&self, cases: &'a [String]) -> Chunks<'a, String> {
        cases.chunks(if self.has_one_case_a_run { 1 } else { cases.len() })
    }
}

/// One input that keeps to the statement.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ContestTest"))]
pub struct Test {
    /// Fit for a file's name.
    pub name: &'static str,
    /// What it holds, without capital or full stop.
    pub about: &'static str,
    pub count: usize,
    /// Whether it can fail a program that the real judges accept.
    #[serde(skip)]
    pub is_beyond_judges: bool,
    /// The text of a case, by its index.
    #[serde(skip)]
    pub case: fn(usize) -> String,
}

impl Test {
    pub const fn new(
        name: &'static str,
        about: &'static str,
        count: usize,
        case: fn(usize) -> String,
    ) -> Self {
        Self { name, about, count, is_beyond_judges: false, case }
    }

    pub const fn beyond_judges(self) -> Self {
        Self { is_beyond_judges: true, ..self }
    }

    pub fn cases(&self) -> Vec<String> {
        (0..self.count).map(self.case).collect()
    }
}

pub struct Sizes {
    pub range: RangeInclusive<usize>,
    /// The text of the case that has a size.
    pub case: fn(usize) -> String,
}
