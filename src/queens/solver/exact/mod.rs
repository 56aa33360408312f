//! The exact search. Every free row and column, a *unit*, needs one queen: a unit with one open
//! square forces a move, a unit with none is a dead end, and otherwise the search guesses.
//!
//! While many rows are left (the *opening*) it works on a list of squares, with well-informed but
//! costly guesses. With few left (the *endgame*) it works on a table, with cheap ones.

mod beliefs;
mod cover;
mod endgame;
mod matching;
mod opening;
mod prices;
mod schedule;
mod table;

use crate::queens::solver::board::Board;
use crate::queens::solver::forcing::Forcing;
use crate::queens::{Ending, Event, GiveUpReason, Proof, Square};
use crate::rng::Rng;
use cover::{Cover, Listing, TooLarge};
use endgame::Endgame;
use matching::Matching;
use opening::Opening;
use prices::Prices;
use schedule::Schedule;
use std::sync::Arc;
use table::{SLOTS, Table};

#[derive(Clone, Debug)]
pub(crate) struct Exact {
    pub board: Arc<Board>,
    stage: Stage,
    restarts: bool,
    rng: Rng,
}

#[derive(Clone, Debug)]
enum Stage {
    Listing(Box<Listing>),
    /// There are too many open squares to list, but forced moves may still settle the board.
    Forcing(Box<Forcing>),
    Walking(Box<Walk>),
}

impl Exact {
    /// A search for one solution, which starts afresh when its early guesses look bad.
    pub fn restarting(board: Arc<Board>, rng: Rng) -> Self {
        let stage = Stage::Listing(Box::new(Listing::new(board.clone())));
        Self { board, stage, restarts: true, rng }
    }

    /// A search that meets every solution once, if each is [`Exact::abandon`]ed.
    pub fn exhaustive(board: Arc<Board>) -> Self {
        Self { restarts: false, ..Self::restarting(board, Rng::new(0)) }
    }

    #[inline]
    pub fn step(&mut self, work: &mut u64) -> Option<Event> {
        self.stage = match &mut self.stage {
            Stage::Walking(walk) => return walk.step(work),
            Stage::Listing(listing) => match listing.step(work) {
                Ok(cover) => {
                    Stage::Walking(Box::new(Walk::new(cover?, self.restarts, self.rng.clone())))
                }
                Err(TooLarge) => Stage::Forcing(Box::new(Forcing::new(&self.board))),
            },
            Stage::Forcing(forcing) if !forcing.is_over() => return forcing.step(work),
            Stage::Forcing(forcing) if forcing.queens().len() == self.board.forced.len() => {
                return Some(Event::Ended(Ending::GaveUp(GiveUpReason::TooLarge)));
            }
            Stage::Forcing(forcing) => {
                self.board = forcing.take_board();
                Stage::Listing(Box::new(Listing::new(self.board.clone())))
            }
        };
        None
    }

    /// Treats the present position as a dead end.
    pub fn abandon(&mut self) {
        if let Stage::Walking(walk) = &mut self.stage {
            walk.is_stuck = true;
        }
    }

    fn walk(&self) -> Option<&Walk> {
        match &self.stage {
            Stage::Walking(walk) => Some(walk),
            Stage::Listing(_) | Stage::Forcing(_) => None,
        }
    }

    /// The queens that were forced before the open squares were listed.
    fn forced(&self) -> &[Square] {
        match &self.stage {
            Stage::Forcing(forcing) => forcing.queens(),
            Stage::Listing(_) | Stage::Walking(_) => &self.board.forced,
        }
    }

    pub fn retreats(&self) -> u64 {
        self.walk().map_or(0, |walk| walk.retreats)
    }

    pub fn queen_count(&self) -> usize {
        self.forced().len()
            + self.walk().map_or(0, |walk| walk.cover.row_count() - walk.rows_left())
    }

    /// Squares that the search has closed, among them all those where a guess failed.
    pub fn closed(&self) -> Vec<Square> {
        let Some(walk) = self.walk() else { return Vec::new() };
        let mut closed: Vec<_> = walk.opening.ruled_out().map(|at| walk.cover.square(at)).collect();
        if let Phase::Endgame(endgame) = &walk.phase {
            closed.extend(endgame.closed());
        }
        closed
    }

    pub fn for_each_queen(&self, visit: &mut dyn FnMut(Square)) {
        self.forced().iter().copied().for_each(&mut *visit);
        let Some(walk) = self.walk() else { return };
        walk.opening.queens().for_each(|square| visit(walk.cover.square(square)));
        if let Phase::Endgame(endgame) = &walk.phase {
            endgame.queens().for_each(visit);
        }
    }
}

/// The result of checking the whole board while there is no guess on it.
enum Feasibility {
    Impossible(Proof),
    Inconclusive,
}

#[derive(Clone, Debug)]
enum Phase {
    Survey,
    Matching(Matching),
    Pricing(Prices),
    Guess,
    Endgame(Endgame),
}

/// The depth-first search itself, once the open squares are listed.
#[derive(Clone, Debug)]
struct Walk {
    cover: Arc<Cover>,
    opening: Opening,
    phase: Phase,
    schedule: Schedule,
    rng: Rng,
    /// False while the matching and the prices are due before the next guess.
    is_checked: bool,
    is_stuck: bool,
    retreats: u64,
}

impl Walk {
    fn new(cover: Cover, restarts: bool, rng: Rng) -> Self {
        Self {
            opening: Opening::new(&cover),
            phase: Phase::Survey,
            schedule: if restarts {
                Schedule::new(cover.row_count())
            } else {
                Schedule::without_restarts()
            },
            rng,
            // On a small board, searching is quicker than checking.
            is_checked: cover.row_count() <= SLOTS,
            is_stuck: false,
            retreats: 0,
            cover: Arc::new(cover),
        }
    }

    #[inline]
    fn step(&mut self, work: &mut u64) -> Option<Event> {
        if self.is_stuck {
            self.is_stuck = false;
            return Some(self.retreat(work));
        }
        let event = match &mut self.phase {
            Phase::Endgame(endgame) => endgame.step(work),
            _ => self.step_opening(work)?,
        };
        self.is_stuck = matches!(event, Event::DeadEnd(_));
        Some(event)
    }

    fn step_opening(&mut self, work: &mut u64) -> Option<Event> {
        let cover = &*self.cover;
        let opening = &mut self.opening;
        let pass = (opening.open.len() + cover.line_count / 8 + 1) as u64;
        let (feasibility, next) = match &mut self.phase {
            Phase::Matching(matching) => {
                *work += 1 + cover.unit_count() as u64 / 8;
                let rounds = self.schedule.pricing_rounds(opening.open.len());
                (matching.step(cover, opening, work)?, Phase::Pricing(Prices::new(cover, rounds)))
            }
            Phase::Pricing(prices) => {
                *work += pass;
                (prices.step(cover, &opening.open)?, Phase::Survey)
            }
            Phase::Guess if !opening.beliefs.are_ready() => {
                *work += pass;
                opening.beliefs.pass(cover, &opening.open);
                return None;
            }
            Phase::Guess => {
                *work += 2 * pass;
                let (square, unit) = opening.choose(cover, &mut self.rng);
                let choices = opening.counts[unit];
                opening.place(cover, square, true);
                self.phase = Phase::Survey;
                let to = cover.square(square);
                let unit = cover.unit(unit);
                return Some(Event::Guessed { to, unit, choices });
            }
            Phase::Survey | Phase::Endgame(_) => {
                *work += pass;
                return self.survey(work);
            }
        };
        self.phase = next;
        match feasibility {
            Feasibility::Impossible(proof) => Some(Event::Ended(Ending::NoSolution(proof))),
            Feasibility::Inconclusive => None,
        }
    }

    /// Makes a forced move or finds a dead end, or else chooses the phase that leads to a guess.
    fn survey(&mut self, work: &mut u64) -> Option<Event> {
        let cover = &*self.cover;
        let opening = &mut self.opening;
        let Some(narrowest) = opening.survey(cover) else {
            return Some(Event::Ended(Ending::Solved));
        };
        if opening.counts[narrowest] < 2 {
            let unit = cover.unit(narrowest);
            let only_square = opening.squares_in(cover, narrowest).next();
            return Some(match only_square {
                Some(square) => {
                    opening.place(cover, square, false);
                    Event::Forced { to: cover.square(square), unit }
                }
                None if opening.is_untouched() => {
                    Event::Ended(Ending::NoSolution(Proof::Closed(unit)))
                }
                None => Event::DeadEnd(unit),
            });
        }
        self.phase = if !std::mem::replace(&mut self.is_checked, true) {
            Phase::Matching(Matching::new(cover))
        } else if opening.rows_left <= self.schedule.endgame_rows()
            && opening.counts.iter().all(|&count| count as usize <= SLOTS)
        {
            *work += 32 * opening.open.len() as u64;
            Phase::Endgame(Endgame::new(Table::new(cover, opening)))
        } else {
            opening.beliefs.prepare(cover, &opening.open, opening.rows_left);
            Phase::Guess
        };
        None
    }

    #[inline]
    fn retreat(&mut self, work: &mut u64) -> Event {
        *work += 1;
        if self.schedule.restart_is_due(*work) && self.opening.has_guessed() {
            *work += self.cover.squares.len() as u64;
            self.opening.restart(&self.cover);
            self.schedule.restart(*work, self.opening.rows_left);
            self.is_checked = !self.schedule.check_is_due();
            self.phase = Phase::Survey;
            return Event::Restarted;
        }
        let rows_left = self.rows_left();
        let in_endgame = match &mut self.phase {
            Phase::Endgame(endgame) => endgame.refute(),
            _ => None,
        };
        let Some(guess) = in_endgame.or_else(|| self.refute_in_opening(work)) else {
            return Event::Ended(Ending::NoSolution(Proof::Exhausted));
        };
        self.retreats += 1;
        Event::Refuted { guess, lifted: (self.rows_left() - rows_left - 1) as u32 }
    }

    fn refute_in_opening(&mut self, work: &mut u64) -> Option<Square> {
        let guess = self.opening.refute(&self.cover)?;
        *work += self.cover.squares.len() as u64;
        self.phase = Phase::Survey;
        Some(self.cover.square(guess))
    }

    #[inline]
    fn rows_left(&self) -> usize {
        match &self.phase {
            Phase::Endgame(endgame) => endgame.rows_left(),
            _ => self.opening.rows_left,
        }
    }
}
