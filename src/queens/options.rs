//! The strategies by name, and the options for generating boards.

use super::format::{MAX_TOTAL_QUEENS, print_board};
use super::generate::levels::{LEVEL_SIZES, LEVELS, generate_level, usual_size};
use super::generate::{generate_started, most_queens};
use super::puzzle::{MAX_N, Puzzle};
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{
    Control, Field, GenerateOptions, Level, StrategyInfo, choose_strategy, within,
};
use crate::rng::Rng;
use crate::text::counted;
use std::str::FromStr;

pub const NAME: &str = "N-Queens";

pub const STRATEGIES: &[StrategyInfo<Strategy>] = &[
    StrategyInfo {
        strategy: Strategy::Auto,
        id: "auto",
        label: "Automatic",
        about: "Uses the formula on an empty board, and otherwise min-conflicts and the exact search.",
        seeded: true,
    },
    StrategyInfo {
        strategy: Strategy::Formula,
        id: "formula",
        label: "Formula",
        about: "Writes down a known pattern, with no search.",
        seeded: false,
    },
    StrategyInfo {
        strategy: Strategy::Repair,
        id: "repair",
        label: "Min-conflicts",
        about: "Places every queen, then repairs: it moves attacked ones until none is.",
        seeded: true,
    },
    StrategyInfo {
        strategy: Strategy::Backtracking,
        id: "backtracking",
        label: "Backtracking",
        about: "Fills the rows in order, and steps back when one has no safe square.",
        seeded: false,
    },
    StrategyInfo {
        strategy: Strategy::Exact,
        id: "exact",
        label: "Exact search",
        about: "Fills the tightest row or column first, and can prove that there is no solution.",
        seeded: true,
    },
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose_strategy(name, STRATEGIES, NAME)
    }
}

/// The smallest and the largest N of the contest.
const CONTEST_SIZES: (u32, u32) = (4, 300);

pub struct Recipe {
    count: usize,
    /// The smallest and the largest N.
    sizes: (u32, u32),
    placed: Option<usize>,
    level: Option<Level>,
}

impl Recipe {
    /// Whether a board is nothing but its size, as in the contest's input.
    fn makes_empty_boards(&self) -> bool {
        self.placed.is_none() && self.level.is_none()
    }
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    const LEVELS: &[Level] = LEVELS;

    fn fields() -> Vec<Field> {
        let sizes = Control::Range { min: 1, max: MAX_N, default: CONTEST_SIZES };
        let placed = Control::Number { min: 0, max: MAX_N as usize, unset: "none" };
        vec![
            Field::level(LEVELS),
            Field { name: "sizes", label: "N", control: sizes },
            Field { name: "placed", label: "Queens already placed", control: placed },
        ]
    }

    fn new(options: &GenerateOptions, level: Option<Level>, count: usize) -> Result<Self, Error> {
        let sizes = match level {
            Some(level) => sizes_for_level(options, level)?,
            None => sizes_without_level(options, count)?,
        };
        Ok(Self { count, sizes, placed: options.placed, level })
    }

    async fn make(&self, rng: &mut Rng) -> Puzzle {
        let (smallest, largest) = self.sizes;
        let n = smallest + rng.below((largest - smallest) as usize + 1) as u32;
        match (self.level, self.placed) {
            (Some(level), _) => generate_level(n, level, rng).await,
            (_, Some(placed)) => generate_started(n, placed, rng).await,
            _ => Puzzle::empty(n).expect("the sizes are within the limit"),
        }
    }

    fn print(&self, index: usize, puzzle: Puzzle, out: &mut String) {
        if !self.makes_empty_boards() {
            *out += &print_board(&puzzle);
            return;
        }
        if index == 0 {
            *out += &format!("{}\n", self.count);
        }
        *out += &format!("{}\n", puzzle.n());
    }

    fn light_cost(&self) -> Option<usize> {
        self.makes_empty_boards().then_some(1)
    }
}

fn sizes_for_level(options: &GenerateOptions, level: Level) -> Result<(u32, u32), Error> {
    if options.placed.is_some() {
        let reason = "a difficulty chooses its own queens; leave out \"placed\"";
        return Err(Error::Invalid(reason.to_owned()));
    }
    let (smallest, largest) = options.sizes.unwrap_or((usual_size(level), usual_size(level)));
    let least = *LEVEL_SIZES.start() as usize;
    let most = *LEVEL_SIZES.end() as usize;
    within(smallest as usize, least..=most, "with a difficulty a board size")?;
    within(largest as usize, smallest as usize..=most, "with a difficulty a largest size")?;
    Ok((smallest, largest))
}

fn sizes_without_level(options: &GenerateOptions, count: usize) -> Result<(u32, u32), Error> {
    let most = MAX_N as usize;
    let placed = within(options.placed.unwrap_or(0), 0..=most, "a number of queens")?;
    let least = placed as u32;
    let fitting = (least.max(CONTEST_SIZES.0), least.max(CONTEST_SIZES.1));
    let (smallest, largest) = options.sizes.unwrap_or(fitting);
    within(smallest as usize, 1..=most, "a board size")?;
    // A larger board never holds fewer, so the smallest decides for the whole range.
    let room = most_queens(smallest);
    if placed > room {
        let expected = format!("at most {} on a board of size {smallest}", counted(room, "queen"));
        return Err(Error::Invalid(format!("expected {expected}, found {placed}")));
    }
    within(largest as usize, smallest as usize..=most, "a largest size")?;
    if count as u64 * u64::from(largest) > MAX_TOTAL_QUEENS {
        let expected = format!("at most {MAX_TOTAL_QUEENS} queens on all boards together");
        return Err(Error::Invalid(format!(
            "expected {expected}, found {count} boards of up to {largest}"
        )));
    }
    Ok((smallest, largest))
}
