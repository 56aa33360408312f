//! The squares that the board marks at each step.

use crate::queens::logic::survey::squares_in;
use crate::queens::solver::Method;
use crate::queens::{Attack, Ending, Event, GiveUpReason, Proof, Solver, Square, Unit};

impl Event {
    /// The square that a queen has just taken or left.
    pub(super) fn square(&self) -> Option<Square> {
        match *self {
            Event::Computed(at)
            | Event::Tried(at)
            | Event::Retreated(at)
            | Event::Scattered { to: at, .. }
            | Event::Moved { to: at, .. }
            | Event::Drawn { to: at, .. }
            | Event::Forced { to: at, .. }
            | Event::Guessed { to: at, .. }
            | Event::Refuted { guess: at, .. } => Some(at),
            _ => None,
        }
    }

    /// The row or column that has no square left.
    pub(super) fn closed_unit(&self) -> Option<Unit> {
        match *self {
            Event::Stuck { row, .. } => Some(Unit::Row(row)),
            Event::DeadEnd(unit) | Event::Ended(Ending::NoSolution(Proof::Closed(unit))) => {
                Some(unit)
            }
            _ => None,
        }
    }
}

impl Solver {
    /// The squares to light up for `event`, the one that matters most first.
    pub fn focus(&self, event: &Event) -> Vec<Square> {
        match *event {
            Event::Scattered { to, safe: false } => self.with_attackers(to),
            Event::Moved { from, to, .. } | Event::Drawn { from, to, .. } => {
                [self.with_attackers(to), vec![from]].concat()
            }
            Event::Ended(Ending::NoSolution(Proof::Attack(attack))) => {
                vec![attack.first, attack.second]
            }
            Event::Ended(Ending::NoSolution(Proof::OnBlocked(square)))
            | Event::Ended(Ending::GaveUp(GiveUpReason::FormulaBlocked(square))) => vec![square],
            _ => match event.closed_unit() {
                Some(unit) => squares_in(unit, self.puzzle.n()).collect(),
                None => event.square().into_iter().collect(),
            },
        }
    }

    /// The squares that were tried and failed, under the queens that stand now.
    pub fn tried(&self) -> Vec<Square> {
        match &self.method {
            Method::Backtracking(search) => search.tried(),
            Method::Exact(search) => {
                let queens = self.placed();
                let mut closed = search.closed();
                closed
                    .retain(|&at| queens.iter().all(|&queen| Attack::between(queen, at).is_none()));
                closed
            }
            Method::Setup(_) | Method::Formula(_) | Method::Repair(_) => Vec::new(),
        }
    }

    fn with_attackers(&self, square: Square) -> Vec<Square> {
        let attacks = |&other: &Square| other != square && Attack::between(other, square).is_some();
        std::iter::once(square).chain(self.placed().into_iter().filter(attacks)).collect()
    }
}
