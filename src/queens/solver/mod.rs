//! Runs the chosen strategy on a puzzle, within a budget.

pub(super) mod answer;
pub(super) mod backtracking;
pub(super) mod board;
pub(super) mod event;
pub(super) mod exact;
pub(super) mod forcing;
pub(super) mod formula;
pub(super) mod repair;

use crate::queens::{Puzzle, Square};
use crate::rng::Rng;
use crate::search::{Observer, Search};
use answer::{Answer, Ending, GiveUpReason, Proof};
use backtracking::Backtracking;
use board::{Board, Setup};
use event::Event;
use exact::Exact;
use formula::Formula;
use repair::Repair;
use std::sync::Arc;

// Budgets are in squares examined. Each ends a hopeless search within seconds.
const BACKTRACKING_BUDGET: u64 = 2_000_000_000;
const EXACT_BUDGET: u64 = 4_000_000_000;

fn repair_budget(n: u32, free_rows: u64) -> u64 {
    const WORK_PER_SQUARE: u64 = 50_000;
    const MOST_SQUARES: u64 = 2000;
    first_repair_budget(n, free_rows) + (free_rows * free_rows).min(MOST_SQUARES) * WORK_PER_SQUARE
}

/// What `Auto` lets repair spend before it turns to the exact search.
fn first_repair_budget(n: u32, free_rows: u64) -> u64 {
    const WORK_PER_ROW: u64 = 100;
    const WORK_PER_SQUARE: u64 = 10;
    const MOST_FOR_SQUARES: u64 = 20_000_000;
    let for_squares = (WORK_PER_SQUARE * free_rows * free_rows).min(MOST_FOR_SQUARES);
    u64::from(n) + WORK_PER_ROW * free_rows + for_squares
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The formula for an empty board; otherwise repair combined with the exact search.
    #[default]
    Auto,
    Formula,
    Repair,
    Backtracking,
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub strategy: Strategy,
    pub seed: u64,
    /// Lifts the fixed work budget: the caller stops the search by the clock, or cancels it.
    pub unlimited: bool,
}

/// The state of the [`Strategy`] at work.
#[derive(Clone, Debug)]
pub(crate) enum Method {
    Setup(Setup),
    Formula(Formula),
    Repair(Repair),
    Backtracking(Backtracking),
    Exact(Exact),
}

/// Looks for one arrangement.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) puzzle: Arc<Puzzle>,
    /// On an empty board, `Auto` is replaced by `Formula`.
    pub(crate) settings: Settings,
    pub(crate) method: Method,
    board: Option<Arc<Board>>,
    work: u64,
    /// The part of `work` that [`Search::work`] leaves out.
    uncounted_work: u64,
    /// The work at which the method's budget is spent.
    limit: u64,
    exact_tried: bool,
    ending: Option<Ending>,
}

impl Solver {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let mut settings = *settings;
        if settings.strategy == Strategy::Auto && puzzle.is_empty() {
            settings.strategy = Strategy::Formula;
        }
        let method =
            if settings.strategy == Strategy::Formula && puzzle.is_empty() && puzzle.n() > 3 {
                Method::Formula(Formula::default())
            } else {
                Method::Setup(Setup::new(puzzle))
            };
        let puzzle = Arc::new(puzzle.clone());
        Self {
            puzzle,
            settings,
            method,
            board: None,
            work: 0,
            uncounted_work: 0,
            limit: u64::MAX,
            exact_tried: false,
            ending: None,
        }
    }

    /// Reads the given queens and blocked squares at once, and counts work only from there on.
    pub(crate) fn with_board_read(self) -> Self {
        let mut solver = self.clone();
        while matches!(solver.method, Method::Setup(_)) {
            // A board that is refused at sight still needs the step that says so.
            if solver.step().is_some() {
                return self;
            }
        }
        solver.uncounted_work = solver.work;
        solver
    }

    pub fn answer(&self) -> Answer {
        match self.ending.unwrap_or(Ending::GaveUp(GiveUpReason::Stopped)) {
            Ending::Solved => {
                let mut columns = vec![0; self.puzzle.n() as usize];
                self.for_each_queen(&mut |queen| columns[queen.row as usize] = queen.column);
                Answer::Solved(columns)
            }
            Ending::NoSolution(proof) => Answer::NoSolution(proof),
            Ending::GaveUp(reason) => Answer::GaveUp(reason),
        }
    }

    /// The queens on the board now, the user's first.
    pub fn placed(&self) -> Vec<Square> {
        let mut queens = Vec::new();
        self.for_each_queen(&mut |queen| queens.push(queen));
        queens
    }

    fn for_each_queen(&self, visit: &mut dyn FnMut(Square)) {
        self.puzzle.queens().iter().copied().for_each(&mut *visit);
        match &self.method {
            Method::Setup(_) => {}
            Method::Formula(formula) => formula.for_each_queen(&self.puzzle, visit),
            Method::Repair(repair) => repair.for_each_queen(visit),
            Method::Backtracking(backtracking) => backtracking.for_each_queen(visit),
            Method::Exact(exact) => exact.for_each_queen(visit),
        }
    }

    #[inline]
    fn step(&mut self) -> Option<Event> {
        if self.work >= self.limit {
            return Some(Event::Ended(Ending::GaveUp(GiveUpReason::Budget)));
        }
        let work = &mut self.work;
        match &mut self.method {
            Method::Formula(formula) => formula.step(&self.puzzle, work),
            Method::Repair(repair) => repair.step(work),
            Method::Backtracking(backtracking) => backtracking.step(work),
            Method::Exact(exact) => exact.step(work),
            Method::Setup(setup) => match setup.step(&self.puzzle, work) {
                Ok(board) => self.start(board?),
                Err(proof) => Some(Event::Ended(Ending::NoSolution(proof))),
            },
        }
    }

    fn start(&mut self, board: Arc<Board>) -> Option<Event> {
        let strategy = self.settings.strategy;
        if matches!(board.n, 2 | 3) && matches!(strategy, Strategy::Formula | Strategy::Repair) {
            return Some(Event::Ended(Ending::NoSolution(Proof::TooSmall(board.n))));
        }
        let n = board.n;
        let free = board.rows.len() as u64;
        self.board = Some(board);
        self.switch_to(strategy);
        if strategy == Strategy::Auto {
            self.limit = self.work + first_repair_budget(n, free);
        }
        None
    }

    /// Starts `strategy` on the board, with its full budget.
    fn switch_to(&mut self, strategy: Strategy) {
        let board = self.board.clone().expect("setup is over");
        let free = board.rows.len() as u64;
        let rng = Rng::stream(self.settings.seed, self.work);
        let (method, budget) = match strategy {
            Strategy::Formula => (Method::Formula(Formula::default()), u64::MAX),
            Strategy::Auto | Strategy::Repair => {
                (Method::Repair(Repair::new(board, rng)), repair_budget(self.puzzle.n(), free))
            }
            Strategy::Backtracking => {
                (Method::Backtracking(Backtracking::new(board)), BACKTRACKING_BUDGET)
            }
            Strategy::Exact => (Method::Exact(Exact::restarting(board, rng)), EXACT_BUDGET),
        };
        self.method = method;
        self.limit =
            self.work.saturating_add(if self.settings.unlimited { u64::MAX } else { budget });
    }

    /// Where `Auto` has another method to try, hands over to it instead of giving up.
    #[cold]
    fn after_giving_up(&mut self, reason: GiveUpReason) -> Event {
        match (self.settings.strategy, reason) {
            (Strategy::Auto, GiveUpReason::Budget) if !self.exact_tried => {
                self.exact_tried = true;
                self.switch_to(Strategy::Exact);
                Event::RepairStalled
            }
            (Strategy::Auto, GiveUpReason::TooLarge) => {
                if let Method::Exact(exact) = &self.method {
                    self.board = Some(exact.board.clone());
                }
                self.switch_to(Strategy::Repair);
                Event::RepairResumed
            }
            _ => Event::Ended(Ending::GaveUp(reason)),
        }
    }
}

impl Search for Solver {
    type Event = Event;

    fn advance<O: Observer<Event>>(&mut self, budget: u64, observer: &mut O) {
        let stop = self.work.saturating_add(budget);
        while self.ending.is_none() && self.work < stop {
            let event = match &mut self.method {
                Method::Backtracking(search) if self.work < self.limit => {
                    let pauses_after = |event| observer.wants_pause_after(|| event);
                    match search.run(&mut self.work, stop.min(self.limit), pauses_after) {
                        ended @ Some(Event::Ended(_)) => ended,
                        Some(_) => return,
                        None => None,
                    }
                }
                _ => self.step(),
            };
            let Some(mut event) = event else { continue };
            if let Event::Ended(Ending::GaveUp(reason)) = event {
                event = self.after_giving_up(reason);
            }
            if let Event::Ended(ending) = event {
                self.ending = Some(ending);
            }
            if observer.wants_pause_after(|| event) {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    fn work(&self) -> u64 {
        self.work - self.uncounted_work
    }
}
