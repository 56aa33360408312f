//! Finds a player's next move: a deduction, a queen to try, or what to take back.
//! Every move advised is backed by a solution that was actually found.

use crate::queens::logic::deduction::{DeadEnd, Deduction, dead_end, next_deduction};
use crate::queens::logic::survey::{
    extended, lies_in, narrowest_unit, open_units, plain_proof, queens_of,
};
use crate::queens::{Answer, Proof, Puzzle, Settings, Solver, Square, Unit};
use crate::search::{Observer, Search, Unwatched};

/// The work shared among the trials of one pass over the player's queens.
const WORK_FOR_A_PASS: u64 = 200_000_000;

/// `by_crosses` says that the hint treats squares as closed because the player crossed them out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Complete,
    Deduced {
        deduction: Deduction,
        by_crosses: bool,
    },
    /// No deduction helps. `unit` has the fewest open squares, `choices` of them, and `square`
    /// leads to a solution.
    Try {
        square: Square,
        unit: Unit,
        choices: usize,
        by_crosses: bool,
    },
    /// Without `queens` the board can be finished. `proof` is why it cannot be now, if known, and
    /// `dead_end` shows it where a few forced queens do.
    Lift {
        queens: Vec<Square>,
        proof: Option<Proof>,
        dead_end: Option<DeadEnd>,
    },
    /// The crosses rule out every solution. Without these they do not.
    EraseCrosses(Vec<Square>),
    /// The puzzle has no solution, wherever the player's queens stand.
    Hopeless(Proof),
    /// The solver gave up.
    Unknown,
}

/// Which of the player's queens the solver is being tried with.
#[derive(Clone, Copy, Debug)]
enum Trial {
    All,
    /// All of them, and the crossed squares count as blocked.
    AllAndCrosses,
    None,
    AllBut(usize),
    /// This one, and those before it that were kept.
    KeptAnd(usize),
}

#[derive(Clone, Debug)]
pub struct Hinter {
    puzzle: Puzzle,
    moves: Vec<Square>,
    crosses: Vec<Square>,
    trial: Trial,
    solver: Solver,
    /// The solver's work at which the trial is left undecided.
    allowance: u64,
    /// Why the position cannot be finished.
    proof: Option<Proof>,
    /// A solution that holds all the queens kept so far.
    solution: Vec<u32>,
    /// The work on earlier trials. Setting one up counts as the area of the board.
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
            crosses: Vec::new(),
            trial: Trial::All,
            allowance: u64::MAX,
            solution: Vec::new(),
            earlier_work: 0,
        };
        if hinter.proof.is_some() {
            hinter.start(Trial::None);
        }
        hinter
    }

    /// Takes account of the squares that the player has crossed out, which must lie on the board.
    pub fn with_crosses(self, mut crosses: Vec<Square>) -> Self {
        crosses
            .retain(|cross| !self.moves.contains(cross) && !self.puzzle.queens().contains(cross));
        crosses.sort();
        Self { crosses, ..self }
    }

    /// `Unknown` until the search is finished.
    pub fn hint(&self) -> Hint {
        self.hint.clone().unwrap_or(Hint::Unknown)
    }

    fn is_kept(&self, queen: Square) -> bool {
        self.solution[queen.row as usize] == queen.column
    }

    fn crossed_queens(&self) -> Vec<Square> {
        self.crosses.iter().copied().filter(|&cross| self.is_kept(cross)).collect()
    }

    fn start(&mut self, trial: Trial) {
        let takes_part = |&(place, &queen): &(usize, &Square)| match trial {
            Trial::All | Trial::AllAndCrosses => true,
            Trial::None => false,
            Trial::AllBut(lifted) => place != lifted,
            Trial::KeptAnd(added) => place == added || (place < added && self.is_kept(queen)),
        };
        let queens = self.moves.iter().enumerate().filter(takes_part).map(|(_, &queen)| queen);
        let crosses = if matches!(trial, Trial::AllAndCrosses) { &self.crosses[..] } else { &[] };
        let position = extended(&self.puzzle, &queens.collect::<Vec<_>>(), crosses);
        self.allowance = match trial {
            Trial::All | Trial::AllAndCrosses | Trial::None => u64::MAX,
            _ => WORK_FOR_A_PASS / self.moves.len() as u64,
        };
        self.earlier_work = self.work() + u64::from(position.n().pow(2));
        self.solver = Solver::new(&position, &Settings::default());
        self.trial = trial;
    }

    /// Either starts the next trial or gives the hint. Single queens are tried first, newest
    /// first; failing that, as many as can be are kept, oldest first.
    fn conclude_trial(&mut self) -> Option<Hint> {
        let next = match (self.trial, self.solver.answer()) {
            (Trial::All | Trial::AllAndCrosses, Answer::Solved(columns)) => {
                self.solution = columns;
                if self.crossed_queens().is_empty() {
                    return Some(self.next_move(&self.crosses));
                }
                Trial::AllAndCrosses
            }
            (Trial::AllAndCrosses, Answer::NoSolution(_)) => {
                return Some(Hint::EraseCrosses(self.crossed_queens()));
            }
            (Trial::AllAndCrosses, Answer::GaveUp(_)) => return Some(self.next_move(&[])),
            (Trial::All, Answer::NoSolution(proof)) if self.moves.is_empty() => {
                return Some(Hint::Hopeless(proof));
            }
            (Trial::All, Answer::NoSolution(proof)) => {
                self.proof = Some(proof);
                Trial::None
            }
            (Trial::All, Answer::GaveUp(_)) if !self.moves.is_empty() => Trial::None,
            (Trial::None, Answer::NoSolution(proof)) => return Some(Hint::Hopeless(proof)),
            (Trial::All | Trial::None, Answer::GaveUp(_)) => return Some(Hint::Unknown),
            (Trial::None, Answer::Solved(columns)) => {
                self.solution = columns;
                Trial::AllBut(self.moves.len() - 1)
            }
            (Trial::AllBut(_), Answer::Solved(columns)) => {
                self.solution = columns;
                return Some(self.towards_solution());
            }
            (Trial::AllBut(0), _) => return self.keep_from(0),
            (Trial::AllBut(lifted), _) => Trial::AllBut(lifted - 1),
            (Trial::KeptAnd(added), answer) => {
                if let Answer::Solved(columns) = answer {
                    self.solution = columns;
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
            None => return Some(self.towards_solution()),
        }
        None
    }

    fn towards_solution(&self) -> Hint {
        let queens: Vec<_> = self.moves.iter().copied().filter(|&at| !self.is_kept(at)).collect();
        if queens.is_empty() {
            // The position that was left undecided has a solution after all.
            return self.next_move(&[]);
        }
        let position = extended(&self.puzzle, &self.moves, &[]);
        let dead_end = plain_proof(&position).is_none().then(|| dead_end(&position)).flatten();
        Hint::Lift { queens, proof: self.proof, dead_end }
    }

    /// The solution found must hold all the player's queens, and have none on `crosses`.
    fn next_move(&self, crosses: &[Square]) -> Hint {
        let position = extended(&self.puzzle, &self.moves, crosses);
        let Some((unit, open)) = narrowest_unit(&position) else { return Hint::Complete };
        let has_crosses = |units: &[Unit]| {
            open_units(&extended(&self.puzzle, &self.moves, &[]))
                .filter(|(unit, _)| units.contains(unit))
                .any(|(_, open)| open.iter().any(|square| crosses.binary_search(square).is_ok()))
        };
        let deduction = match open[..] {
            [square] => Some(Deduction::OnlySquare { unit, square }),
            _ => next_deduction(&position),
        };
        if let Some(deduction) = deduction {
            return Hint::Deduced { by_crosses: has_crosses(&deduction.units()), deduction };
        }
        let square = queens_of(&self.solution).find(|&queen| lies_in(unit, queen));
        Hint::Try {
            square: square.expect("a solution fills every row and column"),
            unit,
            choices: open.len(),
            by_crosses: has_crosses(&[unit]),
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
