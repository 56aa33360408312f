//! Plain row-by-row backtracking: the obvious method, to compare the others with.

use crate::grid::Unit;
use crate::search::{Narrated, Observer, Search};
use crate::sumdoku::logic::{Cells, Digits, Link, links, sum_text};
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle, SHAPE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `cell` takes `digit`, the smallest that fits above the one that it held `before` (or 0).
    Placed {
        cell: usize,
        digit: u8,
        before: u8,
    },
    /// Nothing above the digit that `cell` held `before` fits, so it is emptied.
    Stuck {
        cell: usize,
        before: u8,
    },
    Solved,
    Unsolvable,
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
    finished: bool,
    tried: u64,
    dead_ends: u64,
}

impl Backtracker {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut search = Self {
            position: Puzzle { digits: [0; CELL_COUNT], ..*puzzle },
            free: Vec::new(),
            depth: Some(0),
            used: [Digits::NONE; 27],
            finished: false,
            tried: 0,
            dead_ends: 0,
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

    pub fn digits(&self) -> &Grid {
        &self.position.digits
    }

    pub fn solution(&self) -> Option<Grid> {
        (self.finished && self.depth.is_some()).then_some(self.position.digits)
    }

    /// What stopped the last digit that `step` turned down, if it turned any down.
    pub fn obstacle(&self, step: &Step) -> Option<(u8, Obstacle)> {
        let (cell, digit) = match *step {
            Step::Placed { cell, digit, before } if digit > before + 1 => (cell, digit - 1),
            Step::Stuck { cell, before } if before < 9 => (cell, 9),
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

    fn step(&mut self) -> Step {
        let Some((depth, &cell)) = self.depth.and_then(|at| Some((at, self.free.get(at)?))) else {
            self.finished = true;
            return if self.depth.is_some() { Step::Solved } else { Step::Unsolvable };
        };
        let cell = usize::from(cell);
        let before = self.position.digits[cell];
        if before != 0 {
            self.toggle(cell, before);
        }
        let untried = Digits(Digits::ALL.0 << before);
        let next = (self.fitting(cell) & untried).lowest();
        // Giving a cell up counts as a try, so that every step is some work.
        self.tried += u64::from(next.unwrap_or(9) - before).max(1);
        if let Some(digit) = next {
            self.toggle(cell, digit);
            self.depth = Some(depth + 1);
            Step::Placed { cell, digit, before }
        } else {
            self.dead_ends += 1;
            self.depth = depth.checked_sub(1);
            Step::Stuck { cell, before }
        }
    }

    fn filled(&self) -> f64 {
        Cells::ALL.iter().filter(|&cell| self.position.digits[cell] != 0).count() as f64
    }
}

impl Search for Backtracker {
    type Event = Step;

    fn advance<O: Observer<Step>>(&mut self, budget: u64, observer: &mut O) {
        let limit = self.tried.saturating_add(budget);
        while !self.finished && self.tried < limit {
            let step = self.step();
            if observer.wants_pause_after(|| step) {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.finished
    }

    fn work(&self) -> u64 {
        self.tried
    }
}

impl Narrated for Backtracker {
    fn describe(&self, event: Option<&Step>) -> String {
        let Some(step) = event else {
            return "Backtracking fills the cells row by row with the smallest digit that fits so \
                    far. It never looks ahead."
                .into();
        };
        let refusal = match self.obstacle(step) {
            Some((digit, Obstacle::Unit(unit))) => format!(" ({digit} is in {unit} already)"),
            Some((digit, Obstacle::Edge(edge))) => {
                format!(" ({digit} would break {})", sum_text(edge, self.position.glyphs[edge]))
            }
            None => String::new(),
        };
        let name = |cell| SHAPE.cell_name(cell);
        match *step {
            Step::Placed { cell, digit, before: 0 } => {
                format!("{} takes {digit}, the smallest digit that fits{refusal}.", name(cell))
            }
            Step::Placed { cell, digit, before } => {
                format!("{before} led nowhere, so {} moves on to {digit}{refusal}.", name(cell))
            }
            Step::Stuck { cell, before: 0 } => {
                format!("Dead end: no digit fits {}{refusal}. Go back one cell.", name(cell))
            }
            Step::Stuck { cell, before } => format!(
                "{before} led nowhere, and nothing larger fits {}{refusal}. Go back one cell.",
                name(cell)
            ),
            Step::Solved => "Every cell is filled. This is the smallest solution.".into(),
            Step::Unsolvable => "Every choice has failed: there is no solution.".into(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![
            ("Digits placed", self.filled()),
            ("Digits tried", self.tried as f64),
            ("Backtracks", self.dead_ends as f64),
        ]
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        vec![("Search depth", self.depth.unwrap_or(0) as f64)]
    }

    fn work_unit(&self) -> &'static str {
        "digits tried"
    }
}
