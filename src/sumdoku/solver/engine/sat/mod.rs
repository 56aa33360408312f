//! A small clause-learning SAT solver that stops after every conflict and resumes.
//!
//! It follows the MiniSat design: two watched literals, first-UIP learning, activity-based
//! decisions with saved phases, and assumptions. It knows nothing of the puzzle.

mod clauses;
mod learn;
mod trail;

use crate::search::luby;
use clauses::Clauses;
pub use clauses::Implications;
use learn::Learner;
pub use trail::Literal;
use trail::{Reason, Trail};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Satisfiability {
    /// [`Solver::holds`] reads the model, until the solver is next changed.
    Satisfiable,
    /// These of the assumptions cannot hold together.
    Unsatisfiable(Vec<Literal>),
}

/// Conflicts before the first restart. Later ones wait for multiples of this.
const RESTART_CONFLICTS: u64 = 50;

#[derive(Clone)]
pub struct Solver {
    trail: Trail,
    clauses: Clauses,
    learner: Learner,
    assumptions: Vec<Literal>,
    /// The clauses have no model under any assumptions.
    refuted: bool,
    restarts: u64,
    conflicts_since_restart: u64,
}

impl Solver {
    /// A solver that starts with the two-literal clauses of `implications`.
    pub fn new(implications: &'static Implications) -> Self {
        let variables = implications.variables();
        Self {
            trail: Trail::new(variables),
            clauses: Clauses::new(implications),
            learner: Learner::new(variables),
            assumptions: Vec::new(),
            refuted: false,
            restarts: 0,
            conflicts_since_restart: 0,
        }
    }

    /// Requires one of `clause`, whose variables all differ, to hold from now on.
    pub fn add(&mut self, clause: &[Literal]) {
        self.trail.undo_to(0);
        if clause.iter().any(|&literal| self.trail.holds(literal)) {
            return;
        }
        let open = &mut self.learner.clause;
        open.clear();
        open.extend(clause.iter().filter(|&&literal| !self.trail.holds(!literal)));
        match open[..] {
            [] => self.refuted = true,
            [only] => self.trail.assign(only, Reason::Decision),
            _ => _ = self.clauses.insert(open, 0),
        }
    }

    /// Starts on the question whether the clauses have a model in which `assumptions` hold.
    pub fn ask(&mut self, assumptions: Vec<Literal>) {
        let shared = self.assumptions.iter().zip(&assumptions).take_while(|(a, b)| a == b).count();
        self.trail.undo_to(shared);
        self.assumptions = assumptions;
        self.restarts = 0;
        self.conflicts_since_restart = 0;
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.trail.holds(literal)
    }

    /// Works on the question up to the next conflict, or to the answer.
    pub fn step(&mut self) -> Option<Satisfiability> {
        while !self.refuted {
            if let Some(conflict) = self.clauses.propagate(&mut self.trail) {
                self.refuted = self.trail.level() == 0;
                if !self.refuted {
                    self.learner.learn(conflict, &mut self.clauses, &mut self.trail);
                    self.restart_if_due();
                }
                return None;
            }
            let decision = match self.assumptions.get(self.trail.level()) {
                Some(&assumed) if self.trail.holds(!assumed) => {
                    let core = self.learner.failed_assumptions(assumed, &self.clauses, &self.trail);
                    return Some(Satisfiability::Unsatisfiable(core));
                }
                Some(&assumed) => assumed,
                None => match self.trail.most_active_open() {
                    Some(literal) => literal,
                    None => return Some(Satisfiability::Satisfiable),
                },
            };
            self.trail.decide(decision);
        }
        Some(Satisfiability::Unsatisfiable(Vec::new()))
    }

    fn restart_if_due(&mut self) {
        self.conflicts_since_restart += 1;
        if self.conflicts_since_restart < RESTART_CONFLICTS * luby(self.restarts + 1) {
            return;
        }
        self.restarts += 1;
        self.conflicts_since_restart = 0;
        if self.clauses.is_crowded() {
            self.trail.undo_to(0);
            self.clauses.forget_worse_half(&self.trail);
        } else {
            self.trail.undo_to(self.assumptions.len());
        }
    }
}
