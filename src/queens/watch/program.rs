//! A program's steps on the board: a place is a row, and its value the queen's column.

use super::{ATTACKED, CONFLICT, CURRENT, INVOLVED, QueensScene, drawn, story};
use crate::queens::check::Fault;
use crate::queens::data::QueensData;
use crate::queens::play::page::{MAX_DRAWN, numbers, threats};
use crate::queens::solver::answer::Named;
use crate::queens::{Puzzle, Square, attacks};
use crate::search::Axis;
use crate::search::guide::{Highlight, Watchable};
use crate::search::program::{Change, Drawn, Position, Rules, Showable};
use std::rc::Rc;

impl Showable for QueensData {
    fn rules<Scene: From<QueensScene>>(&self) -> Result<Rc<dyn Drawn<Scene>>, String> {
        Ok(Rc::new(Board(drawn(self)?)))
    }

    fn with_places(&self, rows: usize) -> Option<Self> {
        self.at_size(rows.try_into().ok().filter(|n| (1..=MAX_DRAWN).contains(n) && *n != self.n)?)
    }
}

struct Board(Puzzle);

fn square(row: usize, column: f64) -> Square {
    Square { row: row as u32, column: column as u32 }
}

fn queens(position: &Position) -> Vec<Square> {
    let rows = position.iter().enumerate();
    rows.filter_map(|(row, &column)| Some(square(row, column?))).collect()
}

impl Board {
    /// The faults that are no attack. `queens` is sorted.
    fn misplaced<'a>(&'a self, queens: &'a [Square]) -> impl Iterator<Item = Fault> + 'a {
        let stands = |square: &Square| queens.binary_search(square).is_ok();
        let moved = self.0.queens().iter().copied().filter(move |given| !stands(given));
        let is_blocked = |queen: &Square| self.0.blocked().binary_search(queen).is_ok();
        let on_blocked = queens.iter().copied().filter(is_blocked);
        moved.map(Fault::Moved).chain(on_blocked.map(Fault::OnBlocked))
    }

    /// The rows that are empty, or whose queen is misplaced or attacked from above.
    fn unsolved_rows(&self, position: &Position) -> f64 {
        let queens = queens(position);
        let attacked = attacks(self.0.n(), &queens).into_iter().map(|attack| attack.second);
        let misplaced = self.misplaced(&queens).flat_map(Fault::squares);
        let mut faulty: Vec<u32> = attacked.chain(misplaced).map(|queen| queen.row).collect();
        faulty.sort_unstable();
        faulty.dedup();
        (position.len() - queens.len() + faulty.len()) as f64
    }
}

impl Rules for Board {
    fn start(&self) -> Vec<Option<f64>> {
        let mut position = vec![None; self.0.n() as usize];
        for queen in self.0.queens() {
            position[queen.row as usize] = Some(queen.column.into());
        }
        position
    }

    fn place_noun(&self) -> &'static str {
        "row"
    }

    fn placement_unit(&self) -> &'static str {
        "queens placed"
    }

    fn value(&self, word: &str) -> Result<Option<f64>, String> {
        let last = self.0.n() - 1;
        match word.parse::<f64>() {
            Ok(column) if column.fract() == 0.0 && (0.0..=last.into()).contains(&column) => {
                Ok(Some(column))
            }
            _ => Err(format!("a column from 0 to {last}, or a dot for an empty row")),
        }
    }

    fn distance(&self, position: &Position) -> Option<f64> {
        Some(self.unsolved_rows(position))
    }

    fn fault(&self, position: &Position) -> Option<String> {
        let queens = queens(position);
        let attack = || attacks(self.0.n(), &queens).first().copied().map(Fault::Attack);
        self.misplaced(&queens).next().or_else(attack).map(|fault| fault.to_string())
    }

    fn describe(&self, Change { place, from, to }: Change) -> String {
        let named = |column| Named(square(place, column));
        match (from, to) {
            (Some(from), Some(to)) => {
                format!("The queen in {} moves to column {}.", named(from), to + 1.0)
            }
            (None, Some(to)) => format!("A queen goes to {}.", named(to)),
            (from, None) => {
                format!("The queen in {} is taken back.", named(from.unwrap_or_default()))
            }
        }
    }

    fn label(&self, row: usize, column: f64) -> String {
        story::square_label(square(row, column))
    }

    fn chart(&self, position: &Position, best: Option<&Position>) -> Vec<(&'static str, f64)> {
        let fewest = self.unsolved_rows(best.unwrap_or(position));
        vec![("Unsolved rows", self.unsolved_rows(position)), ("Fewest so far", fewest)]
    }

    fn axis(&self) -> Axis {
        story::axis(self.0.n())
    }

    fn key(&self) -> Vec<Highlight> {
        vec![CURRENT, Highlight { label: "Changed", ..INVOLVED }, ATTACKED, CONFLICT]
    }
}

impl<Scene: From<QueensScene>> Drawn<Scene> for Board {
    fn scene(&self, position: &Position, changes: &[Change]) -> Scene {
        let n = self.0.n();
        let queens = queens(position);
        let taken = changes.iter().filter_map(|change| Some(square(change.place, change.to?)));
        let left = changes.iter().filter_map(|change| Some(square(change.place, change.from?)));
        let changed = numbers(n, taken.chain(left));
        let misplaced = numbers(n, self.misplaced(&queens).flat_map(Fault::squares));
        Scene::from(QueensScene {
            threats: threats(n, &queens),
            queens: numbers(n, queens),
            current: changed.first().copied(),
            focus: [changed, misplaced].concat(),
            dead_end: false,
            tried: Vec::new(),
        })
    }
}
