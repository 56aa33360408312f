//! Finds a player's next move: a queen to place, or the queens to lift from a dead position.
//! Every move advised is backed by a solution that was actually found.

use super::survey::{
    evidence, extended, lies_in, narrowest_unit, plain_proof, queens_of, squares_in,
};
use crate::queens::solver::outcome::Named;
use crate::queens::{Outcome, Proof, Puzzle, Settings, Solver, Square, Unit};
use crate::search::{Observer, Search, Unwatched};

/// The work shared among the trials of one pass over the player's queens.
const WORK_FOR_A_PASS: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Complete,
    /// `unit` has the fewest open squares, `choices` of them, and `square` leads to a solution.
    Place {
        square: Square,
        unit: Unit,
        choices: usize,
    },
    /// Without `queens` the board can be finished. `proof` is why it cannot be now, if known.
    Lift {
        queens: Vec<Square>,
        proof: Option<Proof>,
    },
    /// The puzzle has no solution, wherever the player's queens stand.
    Hopeless(Proof),
    Unknown,
}

impl Hint {
    /// What to say, from a nudge to the move itself, each with the squares to light up.
    pub fn steps(&self, n: u32) -> Vec<(String, Vec<Square>)> {
        let only = |text: String, squares| vec![(text, squares)];
        match self {
            Hint::Complete => only("Every queen is in place.".to_owned(), Vec::new()),
            &Hint::Place { square, unit, choices } => {
                let at = Named(square);
                let (look, act) = if choices == 1 {
                    (
                        format!("Look at {unit}: it needs a queen, and has one open square left."),
                        format!("A queen must go to {at}, the only open square of {unit}."),
                    )
                } else {
                    (
                        format!(
                            "Look at {unit}: it has {choices} open squares, and no row or column \
                             has fewer. Work where the choice is narrowest."
                        ),
                        format!("Put a queen in {at}: the board can be finished from there."),
                    )
                };
                vec![(look, squares_in(unit, n).collect()), (act, vec![square])]
            }
            Hint::Lift { queens, proof } => {
                let why = match proof {
                    Some(proof) => format!("This cannot be finished: {proof}."),
                    None => "The search could not tell whether this can be finished.".to_owned(),
                };
                let which = match queens[..] {
                    [queen] => format!("the queen in {}", Named(queen)),
                    [a, b] => format!("the queens in {} and in {}", Named(a), Named(b)),
                    _ => format!("{} queens, starting in {}", queens.len(), Named(queens[0])),
                };
                only(format!("{why} Lift {which}, and it can."), queens.clone())
            }
            &Hint::Hopeless(proof) => only(
                format!("This puzzle has no solution, wherever your queens stand: {proof}."),
                evidence(proof, n),
            ),
            Hint::Unknown => only(
                "The search ended before it found a solution or ruled one out.".to_owned(),
                Vec::new(),
            ),
        }
    }
}

/// Which of the player's queens the solver is being tried with.
#[derive(Clone, Copy, Debug)]
enum Trial {
    All,
    None,
    AllBut(usize),
    /// This one, and those before it that were kept.
    KeptAnd(usize),
}

#[derive(Clone, Debug)]
pub struct Hinter {
    puzzle: Puzzle,
    moves: Vec<Square>,
    trial: Trial,
    solver: Solver,
    /// The solver's work at which the trial is left undecided.
    allowance: u64,
    /// Why the position cannot be finished.
    proof: Option<Proof>,
    /// A solution that holds all the queens kept so far.
    witness: Vec<u32>,
    earlier_work: u64,
    hint: Option<Hint>,
}

impl Hinter {
    /// `moves` are the player's queens, oldest first; they must lie on the board.
    pub fn new(puzzle: Puzzle, moves: Vec<Square>) -> Self {
        let position = extended(&puzzle, &moves, &[]);
        let mut hinter = Self {
            solver: Solver::new(&position, &Settings::default()),
            proof: plain_proof(&position),
            hint: plain_proof(&puzzle).map(Hint::Hopeless),
            puzzle,
            moves,
            trial: Trial::All,
            allowance: u64::MAX,
            witness: Vec::new(),
            earlier_work: 0,
        };
        if hinter.proof.is_some() {
            hinter.start(Trial::None);
        }
        hinter
    }

    pub fn hint(&self) -> Hint {
        self.hint.clone().unwrap_or(Hint::Unknown)
    }

    fn is_kept(&self, queen: Square) -> bool {
        self.witness[queen.row as usize] == queen.column
    }

    fn start(&mut self, trial: Trial) {
        let takes_part = |&(place, &queen): &(usize, &Square)| match trial {
            Trial::All => true,
            Trial::None => false,
            Trial::AllBut(lifted) => place != lifted,
            Trial::KeptAnd(added) => place == added || (place < added && self.is_kept(queen)),
        };
        let queens = self.moves.iter().enumerate().filter(takes_part).map(|(_, &queen)| queen);
        let position = extended(&self.puzzle, &queens.collect::<Vec<_>>(), &[]);
        self.allowance = match trial {
            Trial::All | Trial::None => u64::MAX,
            _ => WORK_FOR_A_PASS / self.moves.len() as u64,
        };
        self.earlier_work = self.work() + u64::from(position.n().pow(2));
        self.solver = Solver::new(&position, &Settings::default());
        self.trial = trial;
    }

    /// Either starts the next trial or gives the hint. Single queens are tried first, newest
    /// first; failing that, as many as can be are kept, oldest first.
    fn conclude_trial(&mut self) -> Option<Hint> {
        let next = match (self.trial, self.solver.outcome()) {
            (Trial::All, Outcome::Solved(columns)) => return Some(self.placement(&columns)),
            (Trial::All, Outcome::NoSolution(proof)) if self.moves.is_empty() => {
                return Some(Hint::Hopeless(proof));
            }
            (Trial::All, Outcome::NoSolution(proof)) => {
                self.proof = Some(proof);
                Trial::None
            }
            (Trial::All, Outcome::GaveUp(_)) if !self.moves.is_empty() => Trial::None,
            (Trial::None, Outcome::NoSolution(proof)) => return Some(Hint::Hopeless(proof)),
            (Trial::All | Trial::None, Outcome::GaveUp(_)) => return Some(Hint::Unknown),
            (Trial::None, Outcome::Solved(columns)) => {
                self.witness = columns;
                Trial::AllBut(self.moves.len() - 1)
            }
            (Trial::AllBut(_), Outcome::Solved(columns)) => {
                self.witness = columns;
                return Some(self.towards_witness());
            }
            (Trial::AllBut(0), _) => return self.keep_from(0),
            (Trial::AllBut(lifted), _) => Trial::AllBut(lifted - 1),
            (Trial::KeptAnd(added), outcome) => {
                if let Outcome::Solved(columns) = outcome {
                    self.witness = columns;
                }
                return self.keep_from(added + 1);
            }
        };
        self.start(next);
        None
    }

    fn keep_from(&mut self, first: usize) -> Option<Hint> {
        match (first..self.moves.len()).find(|&place| !self.is_kept(self.moves[place])) {
            Some(place) => self.start(Trial::KeptAnd(place)),
            None => return Some(self.towards_witness()),
        }
        None
    }

    fn towards_witness(&self) -> Hint {
        let queens: Vec<_> = self.moves.iter().copied().filter(|&at| !self.is_kept(at)).collect();
        if queens.is_empty() {
            // The position that was left undecided has a solution after all.
            return self.placement(&self.witness);
        }
        Hint::Lift { queens, proof: self.proof }
    }

    fn placement(&self, columns: &[u32]) -> Hint {
        let position = extended(&self.puzzle, &self.moves, &[]);
        let Some((unit, open)) = narrowest_unit(&position) else { return Hint::Complete };
        let square = queens_of(columns).find(|&queen| lies_in(unit, queen));
        Hint::Place {
            square: square.expect("a solution fills every unit"),
            unit,
            choices: open.len(),
        }
    }
}

impl Search for Hinter {
    type Event = ();

    fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
        let stop = self.work().saturating_add(budget);
        while self.hint.is_none() && self.work() < stop {
            let allowed = (stop - self.work()).min(self.allowance - self.solver.work());
            self.solver.advance(allowed, &mut Unwatched);
            if self.solver.is_finished() || self.solver.work() >= self.allowance {
                self.hint = self.conclude_trial();
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.hint.is_some()
    }

    fn work(&self) -> u64 {
        self.earlier_work + self.solver.work()
    }
}
