//! The two ways in which Sumdoku is usually solved, written with care but without vectors.

use gridwright::internal::sumdoku::{CELL_COUNT, EDGES, Glyph, Grid, Puzzle, SHAPE};

const ANY_DIGIT: u16 = 0x1ff;

/// The geometry and the glyphs' meaning as tables. Masks have bit `d - 1` for the digit `d`.
pub struct Baselines {
    /// For each glyph and each mask, the digits that can lie across the glyph from it.
    supports: [[u16; 512]; 4],
    /// Each cell's neighbours, with the edge to each.
    neighbours: [Vec<(usize, usize)>; CELL_COUNT],
    peers: [Vec<usize>; CELL_COUNT],
    units_of: [[usize; 3]; CELL_COUNT],
    units: Vec<[usize; 9]>,
}

#[derive(Clone, Copy)]
struct Candidates {
    masks: [u16; CELL_COUNT],
    /// A bit for each cell whose change has yet to be passed on.
    changed: u128,
}

impl Candidates {
    /// `None` if that empties the cell.
    fn keep(&mut self, cell: usize, allowed: u16) -> Option<()> {
        self.changed |= u128::from(self.masks[cell] & !allowed != 0) << cell;
        self.masks[cell] &= allowed;
        (self.masks[cell] != 0).then_some(())
    }
}

fn bits(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn digit_of(bit: u16) -> u8 {
    bit.trailing_zeros() as u8 + 1
}

fn entered_mask(digit: u8) -> u16 {
    if digit == 0 { ANY_DIGIT } else { 1 << (digit - 1) }
}

impl Baselines {
    pub fn new() -> Self {
        let supports = [Glyph::Missing, Glyph::Below, Glyph::Equal, Glyph::Above].map(|glyph| {
            std::array::from_fn(|mask| {
                let fits = |a| bits(mask as u16).any(|b| glyph.allows(digit_of(a), digit_of(b)));
                bits(ANY_DIGIT).filter(|&bit| fits(bit)).sum()
            })
        });
        let mut neighbours = [const { Vec::new() }; CELL_COUNT];
        for (edge, &[a, b]) in EDGES.iter().enumerate() {
            neighbours[a].push((b, edge));
            neighbours[b].push((a, edge));
        }
        let units_of: [[usize; 3]; CELL_COUNT] =
            std::array::from_fn(|cell| SHAPE.units_of(cell).map(|unit| SHAPE.index_of(unit)));
        let peers = std::array::from_fn(|cell| {
            let sees = |other: usize| (0..3).any(|at| units_of[cell][at] == units_of[other][at]);
            (0..CELL_COUNT).filter(|&other| other != cell && sees(other)).collect()
        });
        let units = SHAPE.units().map(|unit| std::array::from_fn(|at| SHAPE.cell_in(unit, at)));
        Self { supports, neighbours, peers, units_of, units: units.collect() }
    }

    /// Row by row, trying each digit that fits the cells already filled.
    pub fn backtracking(&self, puzzle: &Puzzle) -> Option<Grid> {
        let mut filled = [0; CELL_COUNT];
        self.fill_from(0, puzzle, &mut filled, &mut [0; 27]).then(|| filled.map(digit_of))
    }

    fn fill_from(
        &self,
        cell: usize,
        puzzle: &Puzzle,
        filled: &mut [u16; CELL_COUNT],
        used: &mut [u16; 27],
    ) -> bool {
        let Some(&units) = self.units_of.get(cell) else { return true };
        let mut free = entered_mask(puzzle.digits[cell]);
        units.iter().for_each(|&unit| free &= !used[unit]);
        for &(other, edge) in self.neighbours[cell].iter().take_while(|(other, _)| *other < cell) {
            free &= self.supports[puzzle.glyphs[edge] as usize][usize::from(filled[other])];
        }
        bits(free).any(|bit| {
            filled[cell] = bit;
            units.iter().for_each(|&unit| used[unit] ^= bit);
            let is_solved = self.fill_from(cell + 1, puzzle, filled, used);
            units.iter().for_each(|&unit| used[unit] ^= bit);
            is_solved
        })
    }

    /// Candidate masks with glyph support, naked and hidden singles, and guesses row by row.
    pub fn cells(&self, puzzle: &Puzzle) -> Option<Grid> {
        let masks = puzzle.digits.map(entered_mask);
        self.search(puzzle, Candidates { masks, changed: (1 << CELL_COUNT) - 1 })
    }

    fn search(&self, puzzle: &Puzzle, mut state: Candidates) -> Option<Grid> {
        while state.changed != 0 {
            self.pass_on_changes(puzzle, &mut state)?;
            self.place_hidden_singles(&mut state)?;
        }
        let Some(cell) = state.masks.iter().position(|mask| !mask.is_power_of_two()) else {
            return Some(state.masks.map(digit_of));
        };
        bits(state.masks[cell]).find_map(|bit| {
            let mut child = state;
            child.keep(cell, bit)?;
            self.search(puzzle, child)
        })
    }

    fn pass_on_changes(&self, puzzle: &Puzzle, state: &mut Candidates) -> Option<()> {
        while state.changed != 0 {
            let cell = state.changed.trailing_zeros() as usize;
            state.changed &= state.changed - 1;
            let mask = state.masks[cell];
            for &(other, edge) in &self.neighbours[cell] {
                state
                    .keep(other, self.supports[puzzle.glyphs[edge] as usize][usize::from(mask)])?;
            }
            if mask.is_power_of_two() {
                self.peers[cell].iter().try_for_each(|&peer| state.keep(peer, !mask))?;
            }
        }
        Some(())
    }

    fn place_hidden_singles(&self, state: &mut Candidates) -> Option<()> {
        for unit in &self.units {
            let mut once = 0;
            let mut twice = 0;
            for &cell in unit {
                twice |= once & state.masks[cell];
                once |= state.masks[cell];
            }
            if once != ANY_DIGIT {
                return None;
            }
            for &cell in unit {
                let only_here = state.masks[cell] & !twice;
                if only_here != 0 && only_here != state.masks[cell] {
                    state.keep(cell, only_here)?;
                }
            }
        }
        Some(())
    }
}
