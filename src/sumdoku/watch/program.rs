//! A program's steps on the grid.

use super::{AXIS, FILLED, SumdokuScene, TARGET, filled, guess_label};
use crate::search::Axis;
use crate::search::guide::Highlight;
use crate::search::program::{Change, Drawn, FAULTY, Position, Rules, Showable};
use crate::sumdoku::check::{Fault, faults};
use crate::sumdoku::data::SumdokuData;
use crate::sumdoku::logic::Spotlight;
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle, SHAPE};
use std::rc::Rc;

impl Showable for SumdokuData {
    fn rules<Scene: From<SumdokuScene>>(&self) -> Result<Rc<dyn Drawn<Scene>>, String> {
        Ok(Rc::new(Board(self.validate()?)))
    }
}

struct Board(Puzzle);

fn grid(position: &Position) -> Grid {
    std::array::from_fn(|cell| position[cell].map_or(0, |digit| digit as u8))
}

impl Rules for Board {
    fn start(&self) -> Vec<Option<f64>> {
        self.0.digits.iter().map(|&digit| (digit != 0).then_some(digit.into())).collect()
    }

    fn place_noun(&self) -> &'static str {
        "cell"
    }

    fn placement_unit(&self) -> &'static str {
        "digits written"
    }

    fn value(&self, word: &str) -> Result<Option<f64>, String> {
        match word.parse::<f64>() {
            Ok(digit) if digit.fract() == 0.0 && (0.0..=9.0).contains(&digit) => {
                Ok((digit > 0.0).then_some(digit))
            }
            _ => Err("a digit from 1 to 9, or a dot for an empty cell".to_owned()),
        }
    }

    fn distance(&self, position: &Position) -> Option<f64> {
        let grid = grid(position);
        Some((CELL_COUNT + faults(&self.0, &grid).len()) as f64 - filled(&grid))
    }

    fn fault(&self, position: &Position) -> Option<String> {
        faults(&self.0, &grid(position)).first().map(Fault::to_string)
    }

    fn describe(&self, change: Change) -> String {
        change.in_cell(&SHAPE.cell_name(change.place), |digit| digit.to_string())
    }

    fn label(&self, cell: usize, digit: f64) -> String {
        guess_label(cell, digit as u8)
    }

    fn chart(&self, position: &Position, _: Option<&Position>) -> Vec<(&'static str, f64)> {
        let grid = grid(position);
        vec![(FILLED, filled(&grid)), ("Broken rules", faults(&self.0, &grid).len() as f64)]
    }

    fn axis(&self) -> Axis {
        AXIS
    }

    fn key(&self) -> Vec<Highlight> {
        vec![TARGET, FAULTY]
    }
}

impl<Scene: From<SumdokuScene>> Drawn<Scene> for Board {
    fn scene(&self, position: &Position, changes: &[Change]) -> Scene {
        let grid = grid(position);
        let faults = faults(&self.0, &grid);
        let edge_of = |fault: &Fault| match fault {
            Fault::Glyph { edge, .. } => Some(*edge),
            _ => None,
        };
        let spotlight = Spotlight {
            targets: changes.iter().map(|change| change.place).collect(),
            edges: faults.iter().filter_map(edge_of).collect(),
            ..Spotlight::default()
        };
        Scene::from(SumdokuScene {
            digits: grid.to_vec(),
            spotlight: spotlight.into(),
            faulty: faults.iter().flat_map(Fault::cells).copied().collect(),
            ..SumdokuScene::default()
        })
    }
}
