//! The store of clauses, and unit propagation over it.

use super::trail::{Literal, Reason, Trail};

/// Clauses of two literals that many solvers share, as what each literal implies.
pub struct Implications {
    starts: Vec<u32>,
    implied: Vec<Literal>,
}

impl Implications {
    pub fn new(variables: usize, pairs: &[[Literal; 2]]) -> Self {
        let mut starts = vec![0; 2 * variables + 1];
        for &literal in pairs.as_flattened() {
            starts[(!literal).index()] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut implied = vec![Literal(0); 2 * pairs.len()];
        for (premise, conclusion) in pairs.iter().flat_map(|&[a, b]| [(!a, b), (!b, a)]) {
            starts[premise.index()] -= 1;
            implied[starts[premise.index()] as usize] = conclusion;
        }
        Self { starts, implied }
    }

    pub(super) fn variables(&self) -> usize {
        self.starts.len() / 2
    }

    fn of(&self, literal: Literal) -> &[Literal] {
        let index = literal.index();
        &self.implied[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

/// A clause that is false: one of its literals, and the reason that would have made it hold.
pub type Conflict = (Literal, Reason);

#[derive(Clone, Copy)]
struct Watcher {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause need not be read.
    blocker: Literal,
    is_pair: bool,
}

/// The words before a clause's literals: its length, and its glue (LBD), which is the number of
/// decision levels that it spanned when it was learnt, or 0 if it was given.
const HEADER: usize = 2;

// The limit on learnt clauses grows from the first to the last, which bounds
// memory and the length of a step.
const FIRST_LIMIT: usize = 1000;
const LIMIT_GROWTH: usize = 100;
const LAST_LIMIT: usize = 10_000;

#[derive(Clone)]
pub struct Clauses {
    implications: &'static Implications,
    words: Vec<Literal>,
    /// For each literal, the clauses that have it first or second.
    watchers: Vec<Vec<Watcher>>,
    learnt: usize,
    learnt_limit: usize,
}

impl Clauses {
    pub fn new(implications: &'static Implications) -> Self {
        let watchers = vec![Vec::new(); 2 * implications.variables()];
        Self { implications, words: Vec::new(), watchers, learnt: 0, learnt_limit: FIRST_LIMIT }
    }

    /// Stores a clause of at least two literals, and returns it as a reason for the first.
    pub fn insert(&mut self, literals: &[Literal], glue: usize) -> Reason {
        self.words.extend([Literal(literals.len() as u16), Literal(glue as u16)]);
        let clause = self.words.len() as u32;
        self.words.extend_from_slice(literals);
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            let watcher = Watcher { clause, blocker, is_pair: literals.len() == 2 };
            self.watchers[watched.index()].push(watcher);
        }
        self.learnt += usize::from(glue > 0);
        Reason::Clause(clause)
    }

    /// The false literals that forced a literal to hold.
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Decision => &[],
            Reason::Pair(other) => std::slice::from_ref(other),
            &Reason::Clause(start) => {
                let start = start as usize;
                &self.words[start + 1..start + usize::from(self.words[start - HEADER].0)]
            }
        }
    }

    /// Assigns all that the clauses force, unless one of them fails.
    pub fn propagate(&mut self, trail: &mut Trail) -> Option<Conflict> {
        while let Some(&literal) = trail.literals.get(trail.propagated) {
            trail.propagated += 1;
            for &implied in self.implications.of(literal) {
                if !trail.holds(implied) {
                    if trail.holds(!implied) {
                        return Some((implied, Reason::Pair(!literal)));
                    }
                    trail.assign(implied, Reason::Pair(!literal));
                }
            }
            let mut watchers = std::mem::take(&mut self.watchers[(!literal).index()]);
            let conflict = self.visit(!literal, &mut watchers, trail);
            self.watchers[(!literal).index()] = watchers;
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Finds each clause that watched `failed` another literal to watch, or draws its consequence.
    fn visit(
        &mut self,
        failed: Literal,
        watchers: &mut Vec<Watcher>,
        trail: &mut Trail,
    ) -> Option<Conflict> {
        let mut next = 0;
        while let Some(watcher) = watchers.get_mut(next) {
            next += 1;
            if trail.holds(watcher.blocker) {
                continue;
            }
            let mut reason = Reason::Pair(failed);
            if !watcher.is_pair {
                let start = watcher.clause as usize;
                let length = usize::from(self.words[start - HEADER].0);
                let (watched, rest) = self.words[start..start + length].split_at_mut(2);
                watcher.blocker = Literal(watched[0].0 ^ watched[1].0 ^ failed.0);
                if trail.holds(watcher.blocker) {
                    continue;
                }
                watched.copy_from_slice(&[watcher.blocker, failed]);
                if let Some(open) = rest.iter_mut().find(|literal| !trail.holds(!**literal)) {
                    std::mem::swap(open, &mut watched[1]);
                    next -= 1;
                    self.watchers[watched[1].index()].push(watchers.swap_remove(next));
                    continue;
                }
                reason = Reason::Clause(watcher.clause);
            }
            if trail.holds(!watcher.blocker) {
                return Some((watcher.blocker, reason));
            }
            trail.assign(watcher.blocker, reason);
        }
        None
    }

    pub fn is_crowded(&self) -> bool {
        self.learnt > self.learnt_limit
    }

    /// Drops the learnt clauses of most glue, the older first, and every satisfied clause.
    /// No decision may be in force, since reasons are lost.
    pub fn forget_worse_half(&mut self, trail: &Trail) {
        const WORST_GLUE: usize = 63;
        let words = std::mem::take(&mut self.words);
        let mut rest = &words[..];
        let clauses = std::iter::from_fn(move || {
            let ([length, glue], after) = rest.split_first_chunk::<HEADER>()?;
            let (literals, after) = after.split_at(usize::from(length.0));
            rest = after;
            Some((literals, usize::from(glue.0).min(WORST_GLUE)))
        });
        let mut to_drop = [0; WORST_GLUE + 1];
        clauses.clone().for_each(|(_, glue)| to_drop[glue] += 1);
        let mut quota = self.learnt / 2;
        for count in to_drop.iter_mut().rev() {
            *count = quota.min(*count);
            quota -= *count;
        }
        self.watchers.iter_mut().for_each(Vec::clear);
        self.learnt = 0;
        self.learnt_limit = (self.learnt_limit + LIMIT_GROWTH).min(LAST_LIMIT);
        for (literals, glue) in clauses {
            if to_drop[glue] > 0 {
                to_drop[glue] -= 1;
            } else if !literals.iter().any(|&literal| trail.holds(literal)) {
                self.insert(literals, glue);
            }
        }
    }
}
