//! The strategies by name, and the options for generating boards.

use super::format::{MAX_TOTAL_QUEENS, print_board};
use super::generate::{generate_started, most_queens};
use super::play::{Difficulty, GRADED_SIZES, generate_graded};
use super::puzzle::{MAX_N, Puzzle};
use super::solver::Strategy;
use crate::error::Error;
use crate::options::{Control, Field, GenerateOptions, StrategyInfo, choose_strategy, within};
use crate::rng::Rng;
use crate::text::counted;
use std::str::FromStr;

pub const NAME: &str = "N-Queens";

pub const STRATEGIES: &[StrategyInfo<Strategy>] = &[
    StrategyInfo {
        strategy: Strategy::Auto,
        id: "auto",
        label: "Automatic",
        about: "Uses the formula on an empty board, and otherwise repair and the exact search.",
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
        label: "Repair",
        about: "Places every queen, then moves attacked ones until none is.",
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
    sizes: (u32, u32),
    placed: Option<usize>,
    difficulty: Option<Difficulty>,
}

impl Recipe {
    fn graded(difficulty: Difficulty, options: &GenerateOptions) -> Result<Self, Error> {
        if options.placed.is_some() {
            return Err(Error::Invalid(
                "a difficulty chooses its own queens; leave out \"placed\"".into(),
            ));
        }
        let sizes = options.sizes.unwrap_or((difficulty.usual_size(), difficulty.usual_size()));
        let least = *GRADED_SIZES.start() as usize;
        let most = *GRADED_SIZES.end() as usize;
        within(sizes.0 as usize, least..=most, "with a difficulty a board size")?;
        within(sizes.1 as usize, sizes.0 as usize..=most, "with a difficulty a largest size")?;
        Ok(Self { sizes, placed: None, difficulty: Some(difficulty) })
    }
}

impl crate::puzzle::Recipe<Puzzle> for Recipe {
    fn fields() -> Vec<Field> {
        let sizes = Control::Range { min: 1, max: MAX_N, default: CONTEST_SIZES };
        let placed = Control::Number { min: 0, max: MAX_N as usize, unset: "none" };
        let levels =
            Control::Choice { choices: vec!["easy", "medium", "hard"], unset: "as in the contest" };
        vec![
            Field { name: "difficulty", label: "Level", control: levels },
            Field { name: "sizes", label: "N", control: sizes },
            Field { name: "placed", label: "Queens already placed", control: placed },
        ]
    }

    fn new(options: &GenerateOptions, count: usize) -> Result<Self, Error> {
        if let Some(name) = &options.difficulty {
            return Self::graded(name.parse()?, options);
        }
        let most = MAX_N as usize;
        let placed = options.placed.map(|placed| within(placed, 0..=most, "a number of queens"));
        let placed = placed.transpose()?;
        let least = placed.unwrap_or_default() as u32;
        let fitting = (least.max(CONTEST_SIZES.0), least.max(CONTEST_SIZES.1));
        let (smallest, largest) = options.sizes.unwrap_or(fitting);
        within(smallest as usize, 1..=most, "a board size")?;
        // A larger board never holds fewer, so the smallest decides for the whole range.
        let room = most_queens(smallest);
        if let Some(placed) = placed.filter(|&placed| placed > room) {
            let expected =
                format!("at most {} on a board of size {smallest}", counted(room, "queen"));
            return Err(Error::Invalid(format!("expected {expected}, found {placed}")));
        }
        within(largest as usize, smallest as usize..=most, "a largest size")?;
        if count as u64 * u64::from(largest) > MAX_TOTAL_QUEENS {
            let expected = format!("at most {MAX_TOTAL_QUEENS} queens on all boards together");
            return Err(Error::Invalid(format!(
                "expected {expected}, found {count} boards of up to {largest}"
            )));
        }
        Ok(Self { sizes: (smallest, largest), placed, difficulty: None })
    }

    async fn make(&self, rng: &mut Rng) -> Puzzle {
        let (smallest, largest) = self.sizes;
        let n = smallest + rng.below((largest - smallest) as usize + 1) as u32;
        match (self.difficulty, self.placed) {
            (Some(difficulty), _) => generate_graded(n, difficulty, rng).await,
            (_, Some(placed)) => generate_started(n, placed, rng).await,
            _ => Puzzle::empty(n).expect("the sizes are within the limit"),
        }
    }

    fn announces_count(&self) -> bool {
        self.placed.is_none() && self.difficulty.is_none()
    }

    fn print(&self, _: usize, puzzle: Puzzle, out: &mut String) {
        *out += &if self.announces_count() {
            format!("{}\n", puzzle.n())
        } else {
            print_board(&puzzle)
        };
    }

    fn light_cost(&self) -> Option<usize> {
        self.announces_count().then_some(1)
    }
}
