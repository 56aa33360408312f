//! A program's steps on the grid.

use super::{MOVED, SumgridScene};
use crate::number::brief;
use crate::number::exact;
use crate::search::guide::Highlight;
use crate::search::program::{Change, Drawn, FAULTY, Position, Rules, Showable};
use crate::search::{Axis, SearchResult};
use crate::sumgrid::data::SumgridData;
use crate::sumgrid::format::Number;
use crate::sumgrid::play::page::{SumgridScore, placed};
use crate::sumgrid::{Placement, Puzzle, Score};
use crate::text::Word;
use std::rc::Rc;

impl Showable for SumgridData {
    fn rules<Scene: From<SumgridScene>>(&self) -> Result<Rc<dyn Drawn<Scene>>, String> {
        Ok(Rc::new(Board::new(self.validate()?)))
    }
}

struct Board {
    puzzle: Puzzle,
    /// The indices of the list's entries, in the order of their values.
    entries: Vec<usize>,
    /// The givens and the entries in order, each value once.
    numbers: Vec<f64>,
    /// The cells of each row, column and box.
    units: Vec<Vec<usize>>,
}

impl Board {
    fn new(puzzle: Puzzle) -> Self {
        let list = puzzle.list();
        let mut entries: Vec<usize> = (0..list.len()).collect();
        entries.sort_by(|&a, &b| list[a].total_cmp(&list[b]));
        let givens = puzzle.givens().iter().filter(|&&given| given != 0.0);
        let mut numbers: Vec<f64> = givens.chain(list).copied().collect();
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        let shape = puzzle.shape();
        let units = shape.units().map(|unit| shape.cells(unit).collect()).collect();
        Self { puzzle, entries, numbers, units }
    }

    /// The entries that have this value.
    fn entries_of(&self, value: f64) -> &[usize] {
        let list = self.puzzle.list();
        let start = self.entries.partition_point(|&entry| list[entry] < value);
        let end = self.entries.partition_point(|&entry| list[entry] <= value);
        &self.entries[start..end]
    }

    /// The entry in each cell, and the cells whose number is neither their given nor a free entry.
    fn place(&self, position: &Position) -> (Placement, Vec<(usize, f64)>) {
        let mut placement = vec![None; position.len()];
        let mut strays = Vec::new();
        for (cell, (&value, &given)) in position.iter().zip(self.puzzle.givens()).enumerate() {
            let Some(value) = value else { continue };
            if given == 0.0 {
                let mut entries = self.entries_of(value).iter().copied();
                placement[cell] = entries.find(|&entry| !placement[..cell].contains(&Some(entry)));
            }
            if placement[cell].is_none() && (given == 0.0 || given != value) {
                strays.push((cell, value));
            }
        }
        (placement, strays)
    }

    /// The exact error, or NaN unless the grid is full and breaks no rule.
    fn error(&self, position: &Position) -> f64 {
        let cells: Option<Vec<f64>> = position.iter().copied().collect();
        let valid = cells.filter(|_| self.fault(position).is_none());
        valid.map_or(f64::NAN, |cells| Score::of(self.puzzle.shape(), &cells).error)
    }
}

impl Rules for Board {
    fn start(&self) -> Vec<Option<f64>> {
        self.puzzle.givens().iter().map(|&given| (given != 0.0).then_some(given)).collect()
    }

    fn place_noun(&self) -> &'static str {
        "cell"
    }

    fn placement_unit(&self) -> &'static str {
        "numbers placed"
    }

    /// As in an output, a rounded number stands for the puzzle's exact one.
    fn value(&self, word: &str) -> Result<Option<f64>, String> {
        let number = Number::parse(Word { text: word, at: 0 }).ok();
        let number = number.filter(|number| number.value.is_finite());
        let number = number.ok_or("a number, or a dot for an empty cell")?;
        let bounds = number.bounds();
        let start = self.numbers.partition_point(|known| known < bounds.start());
        let end = self.numbers.partition_point(|known| known <= bounds.end());
        match self.numbers[start..end] {
            [] => Ok(Some(number.value).filter(|&value| value != 0.0)),
            [only] => Ok(Some(only)),
            ref close if close.contains(&number.value) => Ok(Some(number.value)),
            [first, second, ..] => {
                Err(format!("enough digits to tell {} from {}", exact(first), exact(second)))
            }
        }
    }

    /// The error in plain floating point, which is far quicker than the exact one.
    fn distance(&self, position: &Position) -> Option<f64> {
        let total: f64 = position.iter().copied().sum::<Option<f64>>()?;
        let target = total / self.puzzle.shape().side() as f64;
        let sum_of = |cells: &[usize]| cells.iter().filter_map(|&cell| position[cell]).sum::<f64>();
        let error: f64 = self.units.iter().map(|cells| (sum_of(cells) - target).abs()).sum();
        // Grids with the same error must not differ by the order in which they were added up.
        const DROPPED_BITS: u32 = 16;
        let rounded = (error.to_bits() + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
        Some(f64::from_bits(rounded << DROPPED_BITS))
    }

    fn fault(&self, position: &Position) -> Option<String> {
        let &(cell, value) = self.place(position).1.first()?;
        let name = self.puzzle.shape().cell_name(cell);
        let given = self.puzzle.givens()[cell];
        let written = exact(value);
        Some(if given != 0.0 {
            format!("{name} is given as {}, but holds {written}", exact(given))
        } else if self.entries_of(value).is_empty() {
            format!("{written} is not in the list, but stands in {name}")
        } else {
            format!("{written} is used more often than the list has it, as in {name}")
        })
    }

    fn is_scored(&self) -> bool {
        true
    }

    fn result(&self, best: &Position) -> SearchResult {
        SearchResult::Error(self.error(best))
    }

    fn describe(&self, change: Change) -> String {
        change.in_cell(&self.puzzle.shape().cell_name(change.place), brief)
    }

    fn label(&self, cell: usize, value: f64) -> String {
        format!("{}={}", self.puzzle.shape().cell_name(cell), brief(value))
    }

    fn chart(&self, position: &Position, best: Option<&Position>) -> Vec<(&'static str, f64)> {
        let least = best.map_or(f64::NAN, |best| self.error(best));
        vec![("Best error", least), ("Current error", self.error(position))]
    }

    fn axis(&self) -> Axis {
        Axis { label: "Error", log: true }
    }

    fn key(&self) -> Vec<Highlight> {
        vec![MOVED, FAULTY]
    }
}

impl<Scene: From<SumgridScene>> Drawn<Scene> for Board {
    fn scene(&self, position: &Position, changes: &[Change]) -> Scene {
        let (placement, strays) = self.place(position);
        Scene::from(SumgridScene {
            placed: placed(&placement),
            moved: changes.iter().map(|change| change.place).collect(),
            refused: Vec::new(),
            strays,
            stage: "My program".to_owned(),
            score: SumgridScore::of_placement(&self.puzzle, &placement),
        })
    }
}
