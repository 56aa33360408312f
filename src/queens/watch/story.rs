//! What a learner is told and shown at each step.

use crate::queens::play::survey::squares_in;
use crate::queens::solver::Engine;
use crate::queens::solver::event::Event;
use crate::queens::solver::outcome::{Ending, GiveUpReason, Named, Proof, Unit};
use crate::queens::{Attack, Solver, Square, Strategy};
use crate::search::Narrated;

impl Solver {
    /// The squares to light up for `event`, the one that matters most first.
    pub fn focus(&self, event: &Event) -> Vec<Square> {
        match *event {
            Event::Computed(to) | Event::Tried(to) => vec![to],
            Event::Scattered { to, safe: true } => vec![to],
            Event::Scattered { to, .. } => self.with_attackers(to),
            Event::Moved { from, to, .. } | Event::Drawn { from, to, .. } => {
                [self.with_attackers(to), vec![from]].concat()
            }
            Event::Retreated { from, stuck_row } => {
                [vec![from], self.squares_of(Unit::Row(stuck_row))].concat()
            }
            Event::Forced { to, .. } | Event::Guessed { to, .. } => vec![to],
            Event::Refuted { guess, .. } => vec![guess],
            Event::DeadEnd(unit) | Event::Ended(Ending::NoSolution(Proof::Closed(unit))) => {
                self.squares_of(unit)
            }
            Event::Ended(Ending::NoSolution(Proof::Attack(attack))) => {
                vec![attack.first, attack.second]
            }
            Event::Ended(Ending::NoSolution(Proof::OnBlocked(square)))
            | Event::Ended(Ending::GaveUp(GiveUpReason::Misfit(square))) => vec![square],
            Event::Restarted | Event::RepairStalled | Event::RepairResumed | Event::Ended(_) => {
                Vec::new()
            }
        }
    }

    fn with_attackers(&self, square: Square) -> Vec<Square> {
        let attacks = |&other: &Square| other != square && Attack::between(other, square).is_some();
        std::iter::once(square).chain(self.placed().into_iter().filter(attacks)).collect()
    }

    fn squares_of(&self, unit: Unit) -> Vec<Square> {
        squares_in(unit, self.puzzle.n()).collect()
    }

    /// The queens that the engine has placed, those in conflict, and the steps it took back.
    fn tally(&self) -> (usize, usize, u64) {
        match &self.engine {
            Engine::Setup(_) => (0, 0, 0),
            Engine::Formula(formula) => (formula.queen_count(), 0, 0),
            Engine::Repair(repair) => (repair.queen_count(), repair.conflicts(), repair.moves),
            Engine::Backtracking(search) => (search.queen_count(), 0, search.retreats),
            Engine::Exact(search) => (search.queen_count(), 0, search.retreats()),
        }
    }

    fn opening(&self) -> &'static str {
        match self.settings.strategy {
            Strategy::Auto => {
                "Repair goes first, because it finishes most boards at once; if it stalls, the \
                 exact search takes over."
            }
            Strategy::Formula => {
                "The formula needs no search: it lays the queens in two staircases of knight's \
                 moves, first on the even columns and then on the odd ones."
            }
            Strategy::Repair => {
                "Repair puts a queen in every row, on a safe square while it finds one, and then \
                 moves the queens in conflict to where they attack the fewest others."
            }
            Strategy::Backtracking => {
                "Backtracking fills the rows from the top, each on its leftmost safe square, and \
                 goes back one row whenever there is none."
            }
            Strategy::Exact => {
                "The exact search knows that every row and every column needs a queen, and works \
                 where the choice is narrowest, so that mistakes show early."
            }
        }
    }

    fn describe_formula(&self, to: Square) -> String {
        let n = self.puzzle.n();
        let above = to.row.checked_sub(1).map(|row| crate::queens::solver::formula::column(n, row));
        let why = match above {
            None => "the first staircase starts here and uses the even columns",
            Some(_) if to.row == n / 2 => {
                "the second staircase starts here and uses the odd columns"
            }
            Some(above) if above + 2 == to.column => {
                "a knight's move from the last queen, so they share no column or diagonal"
            }
            Some(_) => "out of step, because at this size the two staircases would share diagonals",
        };
        format!("A queen goes to {}: {why}.", Named(to))
    }
}

fn queens(count: u32) -> String {
    if count == 1 { "1 queen".to_owned() } else { format!("{count} queens") }
}

impl Narrated for Solver {
    fn describe(&self, event: Option<&Event>) -> String {
        let Some(&event) = event else { return self.opening().to_owned() };
        match event {
            Event::Computed(to) => self.describe_formula(to),
            Event::Tried(to) => format!(
                "A queen goes to {}, the leftmost safe square of the row not tried yet.",
                Named(to)
            ),
            Event::Retreated { from, stuck_row } => format!(
                "Row {} has no safe square left to try, so the queen in {} is taken back.",
                stuck_row + 1,
                Named(from)
            ),
            Event::Scattered { to, safe: true } => {
                format!("A queen goes to {}, a safe square picked at random.", Named(to))
            }
            Event::Scattered { to, safe: false } => format!(
                "No safe square turns up, so a queen goes to {} anyway; the conflict is left for \
                 later.",
                Named(to)
            ),
            Event::Moved { from, to, attacked: 0 } if from == to => {
                format!("The queen in {} can stay, because its attacker has left.", Named(to))
            }
            Event::Moved { from, to, attacked: 0 } => format!(
                "The queen in {} moves to column {}, where it is safe: one conflict fewer.",
                Named(from),
                to.column + 1
            ),
            Event::Moved { from, to, attacked } => format!(
                "The queen in {} finds no safe square and takes column {}, so {} that it attacks \
                 there must move in turn.",
                Named(from),
                to.column + 1,
                queens(attacked.into())
            ),
            Event::Drawn { from, to, attacked } => format!(
                "Column {} still needs a safe queen, so the one in {} moves there{}.",
                to.column + 1,
                Named(from),
                match attacked {
                    0 => " and frees its own column for another".to_owned(),
                    _ => format!(
                        ", and {} that it attacks must move in turn",
                        queens(attacked.into())
                    ),
                }
            ),
            Event::Restarted => {
                "So many dead ends point to a bad early guess, so the search takes \
                                 back all its guesses and starts afresh."
                    .to_owned()
            }
            Event::RepairStalled => "Repair has stalled, and it cannot tell a hard board from an \
                                     impossible one, so the exact search takes over."
                .to_owned(),
            Event::RepairResumed => "The board has too many open squares for the exact search, so \
                                     repair starts afresh."
                .to_owned(),
            Event::Forced { to, unit } => {
                format!("A queen must go to {}: it is the last open square of {unit}.", Named(to))
            }
            Event::Guessed { to, unit, choices } => format!(
                "Nothing is forced, so the search guesses {}, one of {choices} open squares in {unit}.",
                Named(to)
            ),
            Event::DeadEnd(unit) => {
                format!("Dead end: {unit} needs a queen but has no open square left.")
            }
            Event::Refuted { guess, lifted: 0 } => {
                format!("The guess at {} was wrong, so that square is ruled out.", Named(guess))
            }
            Event::Refuted { guess, lifted } => format!(
                "The guess at {} was wrong, so that square is ruled out and {} placed since must \
                 go too.",
                Named(guess),
                queens(lifted)
            ),
            Event::Ended(Ending::Solved) => {
                "Solved: every row has its queen, and no two attack each other.".to_owned()
            }
            Event::Ended(Ending::NoSolution(proof)) => format!("No solution: {proof}."),
            Event::Ended(Ending::GaveUp(reason)) => format!("Gave up: {reason}."),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        let (placed, conflicts, revisions) = self.tally();
        let placed = ("Queens placed", (placed + self.puzzle.queens().len()) as f64);
        let (conflicts, revisions) = (("Conflicts", conflicts as f64), revisions as f64);
        match self.settings.strategy {
            Strategy::Formula => vec![placed],
            Strategy::Repair => vec![placed, conflicts, ("Moves", revisions)],
            Strategy::Backtracking | Strategy::Exact => vec![placed, ("Backtracks", revisions)],
            Strategy::Auto => vec![placed, conflicts, ("Moves or backtracks", revisions)],
        }
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        let (placed, conflicts, _) = self.tally();
        let (depth, conflicts) = (("Depth", placed as f64), ("Conflicts", conflicts as f64));
        match self.settings.strategy {
            Strategy::Formula | Strategy::Backtracking | Strategy::Exact => vec![depth],
            Strategy::Repair => vec![conflicts],
            Strategy::Auto => vec![conflicts, depth],
        }
    }

    fn work_unit(&self) -> &'static str {
        "squares examined"
    }
}
