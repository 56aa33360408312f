//! Plain row-by-row backtracking: the obvious method, to compare the others with.

use crate::grid::Unit;
use crate::search::{Observer, Search};
use crate::sumdoku::logic::{Digits, Link, links};
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle, SHAPE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `cell` takes `digit`, the smallest that fits above the one that it held `before` (or 0).
    Placed {
        cell: usize,
        digit: u8,
        before: u8,
    },
    /// Nothing above the digit that `cell` held `before` fits.
    Stuck {
        cell: usize,
        before: u8,
    },
    /// The latest digit is taken out again.
    TakenBack {
        cell: usize,
        digit: u8,
    },
    Solved,
    Unsolvable,
    GaveUp,
}

/// Why a digit does not fit a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Unit(Unit),
    Edge(usize),
}

#[derive(Clone, Debug)]
pub struct Backtracker {
    /// The glyphs, and the digits as they stand now.
    position: Puzzle,
    /// The cells that were empty at the start.
    free: Vec<u8>,
    /// How many of `free` are settled for now; `None` once every choice has failed.
    depth: Option<usize>,
    used: [Digits; 27],
    is_finished: bool,
    /// The digit that was just taken out of the next cell, or 0.
    taken_back: u8,
    cells_examined: u64,
    budget: u64,
    pub backtracks: u64,
}

impl Backtracker {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut search = Self {
            position: Puzzle { digits: [0; CELL_COUNT], ..*puzzle },
            free: Vec::new(),
            depth: Some(0),
            used: [Digits::NONE; 27],
            is_finished: false,
            taken_back: 0,
            cells_examined: 0,
            budget: u64::MAX,
            backtracks: 0,
        };
        for (cell, &digit) in puzzle.digits.iter().enumerate() {
            if digit == 0 {
                search.free.push(cell as u8);
                continue;
            }
            if !search.fitting(cell).has(digit) {
                search.depth = None;
            }
            search.toggle(cell, digit);
        }
        search
    }

    /// Gives up after examining this many cells.
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.cells_examined >= self.budget
    }

    /// The glyphs, and the digits as they stand now.
    pub fn position(&self) -> &Puzzle {
        &self.position
    }

    pub fn digits(&self) -> &Grid {
        &self.position.digits
    }

    pub fn solution(&self) -> Option<Grid> {
        (self.is_finished && self.depth.is_some()).then_some(self.position.digits)
    }

    /// What stopped the last digit that `step` turned down, if it turned any down.
    pub fn obstacle(&self, step: &Event) -> Option<(u8, Obstacle)> {
        let (cell, digit) = match *step {
            Event::Placed { cell, digit, before } if digit > before + 1 => (cell, digit - 1),
            Event::Stuck { cell, before } if before < 9 => (cell, 9),
            _ => return None,
        };
        let holds = |unit: &Unit| self.used[SHAPE.index_of(*unit)].has(digit);
        let unit = SHAPE.units_of(cell).into_iter().find(holds).map(Obstacle::Unit);
        let edge = links(cell).find(|&link| !self.allowed_by(link).has(digit));
        Some((digit, unit.or(edge.map(|link| Obstacle::Edge(link.edge)))?))
    }

    fn allowed_by(&self, link: Link) -> Digits {
        match self.position.digits[link.neighbour] {
            0 => Digits::ALL,
            digit => Digits::only(digit).partners(self.position.glyphs[link.edge]),
        }
    }

    fn fitting(&self, cell: usize) -> Digits {
        let [row, column, block] = SHAPE.units_of(cell).map(|unit| self.used[SHAPE.index_of(unit)]);
        links(cell)
            .fold(Digits::ALL - row - column - block, |fit, link| fit & self.allowed_by(link))
    }

    /// Puts `digit` into the empty `cell`, or takes it out again.
    fn toggle(&mut self, cell: usize, digit: u8) {
        self.position.digits[cell] ^= digit;
        for unit in SHAPE.units_of(cell) {
            self.used[SHAPE.index_of(unit)].0 ^= Digits::only(digit).0;
        }
    }

    /// Empties the next cell, if the search has come back to it.
    fn take_back(&mut self) -> Option<Event> {
        let cell = usize::from(*self.free.get(self.depth?)?);
        let digit = Some(self.position.digits[cell]).filter(|&digit| digit != 0)?;
        self.toggle(cell, digit);
        self.taken_back = digit;
        self.backtracks += 1;
        Some(Event::TakenBack { cell, digit })
    }

    fn step(&mut self) -> Event {
        let Some((depth, &cell)) = self.depth.and_then(|at| Some((at, self.free.get(at)?))) else {
            self.is_finished = true;
            return if self.depth.is_some() { Event::Solved } else { Event::Unsolvable };
        };
        let cell = usize::from(cell);
        let before = std::mem::take(&mut self.taken_back);
        let untried = Digits(Digits::ALL.0 << before);
        let next = (self.fitting(cell) & untried).lowest();
        self.cells_examined += 1;
        if let Some(digit) = next {
            self.toggle(cell, digit);
            self.depth = Some(depth + 1);
            Event::Placed { cell, digit, before }
        } else {
            self.depth = depth.checked_sub(1);
            Event::Stuck { cell, before }
        }
    }
}

impl Search for Backtracker {
    type Event = Event;

    fn advance<O: Observer<Event>>(&mut self, budget: u64, observer: &mut O) {
        let limit = self.cells_examined.saturating_add(budget).min(self.budget);
        while !self.is_finished && self.cells_examined < limit {
            if self.take_back().is_some_and(|step| observer.wants_pause_after(|| step)) {
                return;
            }
            let step = self.step();
            if observer.wants_pause_after(|| step) {
                return;
            }
        }
        if !self.is_finished && self.is_out_of_budget() {
            self.is_finished = true;
            self.depth = None;
            let _ = observer.wants_pause_after(|| Event::GaveUp);
        }
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn work(&self) -> u64 {
        self.cells_examined
    }
}
