//! Conflict analysis: first-UIP learning, with recursive minimisation of the learnt clause.

use super::clauses::{Clauses, Conflict};
use super::trail::{Literal, Reason, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or false whenever all of the clause is.
    Covered,
    Uncovered,
}

#[derive(Clone)]
pub struct Learner {
    /// The clause being built, kept for its memory.
    pub clause: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// Which decision levels the clause spans.
    levels: Vec<bool>,
}

impl Learner {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::Unseen; variables];
        Self { clause: Vec::new(), marks, marked: Vec::new(), levels: Vec::new() }
    }

    /// Learns a clause from `conflict`, jumps back to where it forces a literal, and assigns that.
    pub fn learn(&mut self, conflict: Conflict, clauses: &mut Clauses, trail: &mut Trail) {
        self.resolve(conflict, clauses, trail);
        self.levels.clear();
        self.levels.resize(trail.level() + 1, false);
        for &literal in &self.clause {
            self.levels[trail.level_of(literal)] = true;
        }
        let glue = self.levels.iter().filter(|&&spanned| spanned).count();
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        clause.retain(|&literal| literal == forced || !self.follows(literal, clauses, trail, 0));
        self.unmark();
        trail.decay();

        if let Some(latest) = (1..clause.len()).max_by_key(|&at| trail.level_of(clause[at])) {
            clause.swap(1, latest);
            trail.undo_to(trail.level_of(clause[1]));
            trail.assign(forced, clauses.insert(&clause, glue));
        } else {
            trail.undo_to(0);
            trail.assign(forced, Reason::Decision);
        }
        self.clause = clause;
    }

    /// Replaces literals of the last level by their causes until one is left, which comes first.
    fn resolve(&mut self, (failed, mut reason): Conflict, clauses: &Clauses, trail: &mut Trail) {
        self.clause.clear();
        self.clause.push(failed);
        let mut pending = self.take_in(&[failed], trail);
        let mut place = trail.literals.len();
        loop {
            pending += self.take_in(clauses.causes(&reason), trail);
            place -= 1;
            while self.marks[trail.literals[place].variable()] == Mark::Unseen {
                place -= 1;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = !trail.literals[place];
                return;
            }
            reason = trail.reason_for(trail.literals[place]);
        }
    }

    /// Adds the new `literals` of earlier levels to the clause, and counts those of the last.
    fn take_in(&mut self, literals: &[Literal], trail: &mut Trail) -> usize {
        let mut of_last_level = 0;
        for &literal in literals {
            let level = trail.level_of(literal);
            if level > 0 && self.marks[literal.variable()] == Mark::Unseen {
                self.mark(literal, Mark::Covered);
                trail.bump(literal);
                if level == trail.level() {
                    of_last_level += 1;
                } else {
                    self.clause.push(literal);
                }
            }
        }
        of_last_level
    }

    /// Whether the rest of the clause being false makes `literal` false.
    fn follows(&mut self, literal: Literal, clauses: &Clauses, trail: &Trail, depth: u32) -> bool {
        const MAX_DEPTH: u32 = 40;
        let reason = trail.reason_for(literal);
        if matches!(reason, Reason::Decision)
            || depth > MAX_DEPTH
            || !self.levels[trail.level_of(literal)]
        {
            return false;
        }
        clauses.causes(&reason).iter().all(|&cause| {
            if trail.level_of(cause) == 0 {
                return true;
            }
            if self.marks[cause.variable()] == Mark::Unseen {
                let follows = self.follows(cause, clauses, trail, depth + 1);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Uncovered });
            }
            self.marks[cause.variable()] == Mark::Covered
        })
    }

    /// `assumed`, which is false, and the earlier assumptions that made it so.
    pub fn failed_assumptions(
        &mut self,
        assumed: Literal,
        clauses: &Clauses,
        trail: &Trail,
    ) -> Vec<Literal> {
        let mut core = vec![assumed];
        self.mark(assumed, Mark::Covered);
        for &literal in trail.literals.iter().rev().take_while(|&&at| trail.level_of(at) > 0) {
            if self.marks[literal.variable()] == Mark::Covered {
                let reason = trail.reason_for(literal);
                if matches!(reason, Reason::Decision) {
                    core.push(literal);
                }
                clauses.causes(&reason).iter().for_each(|&cause| self.mark(cause, Mark::Covered));
            }
        }
        self.unmark();
        core
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }

    fn unmark(&mut self) {
        for literal in self.marked.drain(..) {
            self.marks[literal.variable()] = Mark::Unseen;
        }
    }
}
