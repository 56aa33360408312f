//! How each case of a batch is to be solved.

use super::{Answer, Batch, Cases, Error, Options};
use crate::registry::Kind;
use crate::search::{Observer, Search, Unwatched, clock};
use crate::text::Claim;
use crate::{queens, sumdoku, sumgrid};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Strategy {
    Sumdoku(sumdoku::solver::Strategy),
    Sumgrid(sumgrid::Strategy),
    Queens(queens::Strategy),
}

const FAST_SUMDOKU: Strategy = Strategy::Sumdoku(sumdoku::solver::Strategy::Fast);

/// Options that were found to fit one puzzle. Every case gets the same seed, so that its answer
/// does not depend on its place in the batch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    strategy: Strategy,
    seed: u64,
    pub(super) seconds: Option<f64>,
}

impl Plan {
    pub fn new(kind: Kind, options: &Options) -> Result<Self, Error> {
        let name = options.strategy.as_deref();
        let strategy = match kind {
            Kind::Sumdoku => Strategy::Sumdoku(name.unwrap_or("fast").parse()?),
            Kind::Sumgrid => Strategy::Sumgrid(name.unwrap_or("optimiser").parse()?),
            Kind::Queens => Strategy::Queens(name.unwrap_or("auto").parse()?),
        };
        if let Some(seconds) = options.seconds.filter(|time| !time.is_finite() || *time < 0.0) {
            return Err(Error::Invalid(format!("expected a time of 0 s or more, found {seconds}")));
        }
        Ok(Self { strategy, seed: options.seed, seconds: options.seconds })
    }

    /// Solves `range` to the end. A sum-grid may use the thread pool.
    pub fn solve(&self, batch: &Batch, range: Range<usize>) -> Vec<Answer> {
        match (&batch.cases, self.strategy) {
            (Cases::Sumdoku(sets), _)
                if self.strategy == FAST_SUMDOKU && self.seconds.is_none() =>
            {
                let puzzles: Vec<_> = range.map(|index| sets.puzzle(index)).collect();
                let grids = sumdoku::solver::engine::smallest_of_each(&puzzles).into_iter();
                grids
                    .map(|grid| Answer::Sumdoku(grid.map_or(Claim::NoSolution, Claim::Solution)))
                    .collect()
            }
            (Cases::Sumgrid(cases), Strategy::Sumgrid(strategy)) => {
                let settings = self.sumgrid_settings(strategy);
                let solve =
                    |index: usize| sumgrid::solve(&cases[index].puzzle, &settings, self.seconds);
                range.map(|index| Answer::Sumgrid(Box::new(solve(index)))).collect()
            }
            _ => range.map(|index| self.finish(self.start(batch, index))).collect(),
        }
    }

    /// About how many microseconds case `index` takes, if it is sure to be about that few.
    pub(super) fn light_cost(&self, batch: &Batch, index: usize) -> Option<usize> {
        use queens::Strategy::{Auto, Formula};
        match (&batch.cases, self.strategy) {
            // A set with glyphs missing can take a hundred thousand times as long as one without.
            (Cases::Sumdoku(sets), FAST_SUMDOKU) => sets.has_every_glyph(index).then_some(1),
            (Cases::Queens(boards), Strategy::Queens(Auto | Formula)) => {
                boards[index].is_empty().then(|| 1 + boards[index].n() as usize / 100)
            }
            _ => None,
        }
    }

    pub(super) fn start(&self, batch: &Batch, index: usize) -> Job {
        match (&batch.cases, self.strategy) {
            (Cases::Sumdoku(sets), Strategy::Sumdoku(strategy)) => {
                Job::Sumdoku(sumdoku::solver::Solver::new(&sets.puzzle(index), strategy))
            }
            (Cases::Sumgrid(cases), Strategy::Sumgrid(strategy)) => {
                let settings = self.sumgrid_settings(strategy);
                Job::Sumgrid(Box::new(sumgrid::Solver::new(&cases[index].puzzle, &settings)))
            }
            (Cases::Queens(boards), Strategy::Queens(strategy)) => {
                let (seed, unlimited) = (self.seed, self.seconds.is_some());
                let settings = queens::Settings { strategy, seed, unlimited };
                Job::Queens(Box::new(queens::Solver::new(&boards[index], &settings)))
            }
            _ => panic!("the plan is for another puzzle"),
        }
    }

    fn sumgrid_settings(&self, strategy: sumgrid::Strategy) -> sumgrid::Settings {
        let (seed, unlimited) = (self.seed, self.seconds.is_some());
        sumgrid::Settings { strategy, seed, unlimited, ..Default::default() }
    }

    fn finish(&self, mut job: Job) -> Answer {
        match self.seconds {
            Some(seconds) => _ = clock::run_for(&mut job, seconds),
            None => job.finish(),
        }
        job.into_answer()
    }
}

/// The search for one case's answer.
#[derive(Clone)]
pub(super) enum Job {
    Sumdoku(sumdoku::solver::Solver),
    Sumgrid(Box<sumgrid::Solver>),
    Queens(Box<queens::Solver>),
}

macro_rules! delegate {
    ($job:expr, $solver:ident => $body:expr) => {
        match $job {
            Job::Sumdoku($solver) => $body,
            Job::Sumgrid($solver) => $body,
            Job::Queens($solver) => $body,
        }
    };
}

impl Job {
    /// The answer, or the best that can be said before the search is finished.
    pub fn into_answer(self) -> Answer {
        match self {
            Self::Sumdoku(solver) if !solver.is_finished() => Answer::Sumdoku(Claim::GaveUp),
            Self::Sumdoku(solver) => {
                Answer::Sumdoku(solver.solution().map_or(Claim::NoSolution, Claim::Solution))
            }
            Self::Sumgrid(solver) => Answer::Sumgrid(Box::new(solver.answer())),
            Self::Queens(solver) => Answer::Queens(solver.into_outcome()),
        }
    }
}

impl Search for Job {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        delegate!(self, solver => solver.advance(budget, &mut Unwatched));
    }

    fn is_finished(&self) -> bool {
        delegate!(self, solver => solver.is_finished())
    }

    fn work(&self) -> u64 {
        delegate!(self, solver => solver.work())
    }

    fn progress(&self) -> Option<f64> {
        delegate!(self, solver => solver.progress())
    }
}
