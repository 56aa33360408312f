//! The questions that can be asked of a puzzle, as resumable searches.

use super::tree::Tree;
use crate::search::{Observer, Search};
use crate::sumdoku::{CELL_COUNT, EDGE_COUNT, Glyph, Grid, Puzzle};

macro_rules! search_by_steps {
    ($($name:ty),*) => {$(
        impl Search for $name {
            type Event = ();
            fn advance<O: Observer<()>>(&mut self, budget: u64, _: &mut O) {
                let stop = self.work.saturating_add(budget);
                while self.work < stop && !self.is_done() {
                    self.work += 1;
                    self.step();
                }
            }
            fn is_finished(&self) -> bool {
                self.is_done()
            }
            fn work(&self) -> u64 {
                self.work
            }
        }
    )*};
}
search_by_steps!(Smallest, Count, TrueCandidates, Clash);

/// Finds the solution that is smallest when read row by row.
#[derive(Clone)]
pub struct Smallest {
    tree: Tree,
    solution: Option<Grid>,
    work: u64,
}

impl Smallest {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { tree: Tree::new(puzzle, true), solution: None, work: 0 }
    }

    pub fn solution(&self) -> Option<Grid> {
        self.solution
    }

    fn is_done(&self) -> bool {
        self.solution.is_some() || self.tree.is_exhausted()
    }

    fn step(&mut self) {
        self.solution = self.tree.step();
    }
}

/// Counts solutions up to a cap.
#[derive(Clone)]
pub struct Count {
    tree: Tree,
    cap: u64,
    count: u64,
    work: u64,
}

impl Count {
    pub fn new(puzzle: &Puzzle, cap: u64) -> Self {
        Self { tree: Tree::new(puzzle, false), cap, count: 0, work: 0 }
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    fn is_done(&self) -> bool {
        self.count == self.cap || self.tree.is_exhausted()
    }

    fn step(&mut self) {
        self.count += u64::from(self.tree.step().is_some());
    }
}

/// Finds the digits that each cell holds in some solution.
#[derive(Clone)]
pub struct TrueCandidates {
    puzzle: Puzzle,
    tree: Tree,
    masks: [u16; CELL_COUNT],
    next: usize,
    done: bool,
    work: u64,
}

impl TrueCandidates {
    pub fn new(puzzle: &Puzzle) -> Self {
        let tree = Tree::new(puzzle, false);
        Self { puzzle: puzzle.clone(), tree, masks: [0; CELL_COUNT], next: 0, done: false, work: 0 }
    }

    /// Bit `d - 1` stands for the digit `d`. All are 0 without a solution.
    pub fn masks(&self) -> [u16; CELL_COUNT] {
        self.masks
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn step(&mut self) {
        if let Some(grid) = self.tree.step() {
            self.masks.iter_mut().zip(grid).for_each(|(mask, digit)| *mask |= 1 << (digit - 1));
        } else if !self.tree.is_exhausted() {
            return;
        }
        let unsettled = |&at: &usize| {
            self.puzzle.digits[at / 9] == 0 && self.masks[at / 9] >> (at % 9) & 1 == 0
        };
        match (self.next..CELL_COUNT * 9).find(unsettled) {
            Some(at) if self.masks[0] != 0 => {
                let mut trial = self.puzzle.clone();
                trial.digits[at / 9] = (at % 9) as u8 + 1;
                (self.tree, self.next) = (Tree::new(&trial, false), at + 1);
            }
            _ => self.done = true,
        }
    }
}

/// Some of a puzzle's glyphs, by edge, and entered digits, by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    pub edges: Vec<usize>,
    pub cells: Vec<usize>,
}

/// Finds clues that have no solution together, but have one as soon as any is taken away.
#[derive(Clone)]
pub struct Clash {
    clashing: Option<Puzzle>,
    trial: Puzzle,
    tree: Tree,
    next: usize,
    done: bool,
    work: u64,
}

impl Clash {
    pub fn new(puzzle: &Puzzle) -> Self {
        let tree = Tree::new(puzzle, false);
        Self { clashing: None, trial: puzzle.clone(), tree, next: 0, done: false, work: 0 }
    }

    /// `None` if the puzzle has a solution.
    pub fn clues(&self) -> Option<Clues> {
        self.clashing.as_ref().map(|puzzle| Clues {
            edges: (0..EDGE_COUNT).filter(|&edge| puzzle.glyphs[edge] != Glyph::Missing).collect(),
            cells: (0..CELL_COUNT).filter(|&cell| puzzle.digits[cell] != 0).collect(),
        })
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn step(&mut self) {
        if self.tree.step().is_none() {
            if !self.tree.is_exhausted() {
                return;
            }
            self.clashing = Some(self.trial.clone());
        }
        while let Some(clashing) = &self.clashing
            && self.next < EDGE_COUNT + CELL_COUNT
        {
            self.trial = clashing.clone();
            match self.next.checked_sub(EDGE_COUNT) {
                None => self.trial.glyphs[self.next] = Glyph::Missing,
                Some(cell) => self.trial.digits[cell] = 0,
            }
            self.next += 1;
            if self.trial != *clashing {
                self.tree = Tree::new(&self.trial, false);
                return;
            }
        }
        self.done = true;
    }
}
