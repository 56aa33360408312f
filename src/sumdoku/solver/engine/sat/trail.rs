//! The assignment under construction, and the choice of the next decision.

use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub(super) u16);

impl Literal {
    pub const fn positive(variable: usize) -> Self {
        Self(variable as u16 * 2)
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        // The remainder changes nothing, but lets the compiler drop bounds checks.
        usize::from(self.0) % (2 * MAX_VARIABLES)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub const MAX_VARIABLES: usize = 2048;

/// Why a literal holds.
#[derive(Clone, Copy)]
pub enum Reason {
    Decision,
    /// It shares a clause of two with this literal, which is false.
    Pair(Literal),
    /// It is the first of the clause that starts here, and the others are false.
    Clause(u32),
}

#[derive(Clone)]
pub struct Trail {
    /// What holds, in the order of assignment.
    pub literals: Vec<Literal>,
    /// How many of `literals` have had their consequences drawn.
    pub propagated: usize,
    level_starts: Vec<usize>,
    holds: Box<[bool; 2 * MAX_VARIABLES]>,
    levels: Box<[u16; MAX_VARIABLES]>,
    reasons: Box<[Reason; MAX_VARIABLES]>,
    phases: Vec<Literal>,
    /// How much each variable took part in recent conflicts (VSIDS).
    activities: Vec<f32>,
    bump: f32,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        assert!(variables <= MAX_VARIABLES);
        Self {
            literals: Vec::with_capacity(variables),
            propagated: 0,
            level_starts: Vec::new(),
            holds: Box::new([false; _]),
            levels: Box::new([0; _]),
            reasons: Box::new([Reason::Decision; _]),
            phases: (0..variables).map(Literal::positive).collect(),
            activities: vec![0.0; variables],
            bump: 1.0,
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    /// The number of decisions in force.
    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn level_of(&self, literal: Literal) -> usize {
        usize::from(self.levels[literal.variable()])
    }

    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.reasons[literal.variable()]
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.levels[literal.variable()] = self.level() as u16;
        self.reasons[literal.variable()] = reason;
        self.literals.push(literal);
    }

    /// Opens a level, even for an assumption that holds already.
    pub fn decide(&mut self, literal: Literal) {
        self.level_starts.push(self.literals.len());
        if !self.holds(literal) {
            self.assign(literal, Reason::Decision);
        }
    }

    pub fn undo_to(&mut self, level: usize) {
        let Some(&start) = self.level_starts.get(level) else { return };
        for literal in self.literals.drain(start..) {
            self.holds[literal.index()] = false;
            self.phases[literal.variable()] = literal;
        }
        self.level_starts.truncate(level);
        self.propagated = start;
    }

    pub fn bump(&mut self, literal: Literal) {
        self.activities[literal.variable()] += self.bump;
    }

    /// Makes all earlier bumps count for less.
    pub fn decay(&mut self) {
        const DECAY: f32 = 0.98;
        const LIMIT: f32 = 1e20;
        self.bump /= DECAY;
        if self.bump > LIMIT {
            self.bump /= LIMIT;
            self.activities.iter_mut().for_each(|activity| *activity /= LIMIT);
        }
    }

    /// The first of the most active unassigned variables, as it was last assigned. With so few
    /// variables, a scan that vectorises is cheaper than keeping a heap in order.
    pub fn most_active_open(&self) -> Option<Literal> {
        const PLACE: i32 = MAX_VARIABLES as i32 - 1;
        let mut best = -1;
        let variables = self.activities.iter().zip(self.holds.as_chunks::<2>().0);
        for (variable, (activity, &[yes, no])) in variables.enumerate() {
            let assigned = u16::from_le_bytes([yes.into(), no.into()]) != 0;
            // Positive floats sort as their bits do.
            let key = (activity.to_bits() as i32 | PLACE) - variable as i32;
            best = best.max(key | -i32::from(assigned));
        }
        (best >= 0).then(|| self.phases[(!best & PLACE) as usize])
    }
}
