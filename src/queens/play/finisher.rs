//! Finishes a player's board in a way that they have not seen yet.
//!
//! When the solver comes up with a solution already seen, all the others are split by the first of
//! its queens that they lack. Searching those parts in turn finds a new one or proves there is none.

use crate::queens::logic::survey::{extended, plain_proof, queens_of};
use crate::queens::{Answer, GiveUpReason, Proof, Puzzle, Settings, Solver, Square, Strategy};
use crate::search::{Observer, Search, Unwatched};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The column of each row's queen.
    Found(Vec<u32>),
    AllSeen,
    Impossible(Proof),
    Unknown(GiveUpReason),
}

/// The solutions of `puzzle` that lack one of `queens`, less the parts before `next`.
#[derive(Clone, Debug)]
struct Split {
    puzzle: Puzzle,
    queens: Vec<Square>,
    next: usize,
}

#[derive(Clone, Debug)]
pub struct Finisher {
    settings: Settings,
    seen: Vec<Vec<u32>>,
    /// The part being searched.
    part: Puzzle,
    solver: Solver,
    splits: Vec<Split>,
    /// Why some part was left undecided.
    reason: Option<GiveUpReason>,
    /// The work on earlier parts. Setting one up counts as the area of the board.
    earlier_work: u64,
    finish: Option<Finish>,
}

impl Finisher {
    pub fn new(puzzle: Puzzle, settings: Settings, seen: Vec<Vec<u32>>) -> Self {
        Self {
            settings,
            seen,
            solver: Solver::new(&puzzle, &settings),
            finish: plain_proof(&puzzle).map(Finish::Impossible),
            part: puzzle,
            splits: Vec::new(),
            reason: None,
            earlier_work: 0,
        }
    }

    /// `Unknown` until the search is finished.
    pub fn result(&self) -> Finish {
        self.finish.clone().unwrap_or(Finish::Unknown(GiveUpReason::Stopped))
    }

    fn conclude_part(&mut self) -> Option<Finish> {
        let is_whole = self.splits.is_empty();
        match self.solver.answer() {
            Answer::Solved(columns) if !self.seen.contains(&columns) => {
                return Some(Finish::Found(columns));
            }
            Answer::Solved(columns) => {
                let is_new = |queen: &Square| self.part.queens().binary_search(queen).is_err();
                let queens = queens_of(&columns).filter(is_new).collect();
                self.splits.push(Split { puzzle: self.part.clone(), queens, next: 0 });
            }
            Answer::NoSolution(proof) if is_whole => return Some(Finish::Impossible(proof)),
            Answer::NoSolution(_) => {}
            Answer::GaveUp(reason) => self.reason = Some(reason),
        }
        self.start_next_part()
    }

    fn start_next_part(&mut self) -> Option<Finish> {
        while self.splits.pop_if(|split| split.next == split.queens.len()).is_some() {}
        let Some(Split { puzzle, queens, next }) = self.splits.last_mut() else {
            return Some(self.reason.map_or(Finish::AllSeen, Finish::Unknown));
        };
        self.part = extended(puzzle, &queens[..*next], &queens[*next..=*next]);
        *next += 1;
        // Many parts have no solution, which these two strategies cannot prove.
        if matches!(self.settings.strategy, Strategy::Formula | Strategy::Repair) {
            self.settings.strategy = Strategy::Auto;
        }
        self.earlier_work = self.work() + u64::from(self.part.n().pow(2));
        self.solver = Solver::new(&self.part, &self.settings);
        None
    }
}

impl Search for Finisher {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        let stop = self.work().saturating_add(budget);
        while self.finish.is_none() && self.work() < stop {
            self.solver.advance(stop - self.work(), &mut Unwatched);
            if self.solver.is_finished() {
                self.finish = self.conclude_part();
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.finish.is_some()
    }

    fn work(&self) -> u64 {
        self.earlier_work + self.solver.work()
    }
}
