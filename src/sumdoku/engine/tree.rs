//! Depth-first search over candidate masks.

use crate::sumdoku::{EDGES, Glyph, Grid, Puzzle, SHAPE};

type Masks = [u16; 81];
const ALL: u16 = 0x1ff;

#[derive(Clone)]
pub struct Tree {
    glyphs: [Glyph; 108],
    open: Vec<Masks>,
    ascending: bool,
}

impl Tree {
    pub fn new(puzzle: &Puzzle, ascending: bool) -> Self {
        let masks = puzzle.digits.map(|digit| if digit == 0 { ALL } else { 1 << (digit - 1) });
        Self { glyphs: puzzle.glyphs, open: vec![masks], ascending }
    }

    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    /// Visits one node, which may be a solution.
    pub fn step(&mut self) -> Option<Grid> {
        let mut masks = self.open.pop()?;
        self.propagate(&mut masks)?;
        let undecided = (0..81).filter(|&cell| !masks[cell].is_power_of_two());
        let cost = |&cell: &usize| if self.ascending { 0 } else { masks[cell].count_ones() };
        let Some(cell) = undecided.min_by_key(cost) else {
            return Some(masks.map(|mask| mask.trailing_zeros() as u8 + 1));
        };
        let lowest = masks[cell] & masks[cell].wrapping_neg();
        for choice in [masks[cell] ^ lowest, lowest] {
            masks[cell] = choice;
            self.open.push(masks);
        }
        None
    }

    fn propagate(&self, masks: &mut Masks) -> Option<()> {
        loop {
            let before = *masks;
            for (glyph, [a, b]) in self.glyphs.into_iter().zip(EDGES) {
                masks[a] &= support(glyph, masks[b]);
                masks[b] &= support(glyph, masks[a]);
            }
            for unit in SHAPE.units() {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for mask in SHAPE.cells(unit).map(|cell| masks[cell]) {
                    twice |= once & mask;
                    once |= mask;
                    if mask.is_power_of_two() {
                        (placed & mask == 0).then_some(())?;
                        placed |= mask;
                    }
                }
                (once == ALL).then_some(())?;
                for cell in SHAPE.cells(unit) {
                    if !masks[cell].is_power_of_two() {
                        let left = masks[cell] & !placed;
                        masks[cell] = if left & !twice == 0 { left } else { left & !twice };
                    }
                }
            }
            if masks.contains(&0) {
                return None;
            }
            if before == *masks {
                return Some(());
            }
        }
    }
}

fn support(glyph: Glyph, neighbour: u16) -> u16 {
    let mirror = neighbour.reverse_bits() >> 7;
    match glyph {
        _ if neighbour == 0 => 0,
        Glyph::Missing => ALL,
        Glyph::Below => (1 << mirror.ilog2()) - 1,
        Glyph::Equal => mirror & !16,
        Glyph::Above => ALL & !(mirror ^ (mirror - 1)),
    }
}
