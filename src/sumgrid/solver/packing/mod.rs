//! A packing: a beam search that places the extreme values first, as bin packing does.
//!
//! Where a few values dwarf the rest, their places decide the error, and no swap can move them
//! without upsetting the grid. A packing weighs each place for them by the chance that the values
//! still to come can balance every unit.

mod likelihoods;

pub use likelihoods::Likelihoods;

use super::model::{Arrangement, Model};
use super::shortlist::Shortlist;
use crate::rng::Rng;
use likelihoods::NAT;
use std::sync::Arc;

const MOST_UNITS: usize = 75;
const WORK_PER_CHUNK: u64 = 10_000;
const WIDEST: u64 = 2_000;
/// The work of ending a step.
const WORK_PER_LAYER: u64 = 15;

/// What a unit of a partial grid still needs, and from how many slots.
#[derive(Clone, Copy, Debug)]
struct Need {
    sum: f64,
    open: usize,
}

/// A partial grid of one layer, and the slot in which the step puts its value, if any.
#[derive(Clone, Copy, Debug)]
struct Link {
    parent: u16,
    slot: Option<u16>,
}

/// The partial grids between two steps, the best first.
#[derive(Debug, Default)]
struct Layer {
    /// A need for each unit of each partial grid.
    needs: Vec<Need>,
    /// The open slots of each, as bits.
    open: Vec<u64>,
    count: usize,
}

#[derive(Clone, Debug)]
pub struct Packing {
    /// Its tables, which it builds first unless an earlier packing has.
    pub likelihoods: Arc<Likelihoods>,
    layer: Arc<Layer>,
    /// How each layer came from the one before.
    history: Vec<Arc<[Link]>>,
    shortlist: Shortlist<Link>,
    /// How many of the layer's partial grids have been expanded.
    expanded: usize,
    rng: Rng,
}

/// What a step of a packing did.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub rank: u32,
    /// Where the leading partial grid has the value, unless it leaves it spare.
    pub slot: Option<usize>,
    /// How many partial grids it kept.
    pub kept: usize,
}

impl Packing {
    /// A packing that aims for `total`, and keeps up to `width` partial grids.
    pub fn new(likelihoods: Arc<Likelihoods>, total: i64, width: u64, rng: Rng) -> Self {
        let part = &likelihoods.part;
        let slots = likelihoods.part.slot_count();
        let need = |(open, fixed): (usize, &i64)| {
            let sum = total - part.side() * (fixed + open as i64 * likelihoods.centre);
            Need { sum: sum as f64 / part.side() as f64, open }
        };
        let needs = part.slots_per_unit().into_iter().zip(&part.fixed_sums).map(need).collect();
        let word = |first: usize| u64::MAX >> (first + 64).saturating_sub(slots);
        let layer =
            Arc::new(Layer { needs, open: (0..slots).step_by(64).map(word).collect(), count: 1 });
        let shortlist = Shortlist::new(width.clamp(1, WIDEST) as usize);
        Self { likelihoods, layer, history: Vec::new(), shortlist, expanded: 0, rng }
    }

    /// About the work of a packing for each partial grid that it keeps.
    pub fn work_per_width(part: &Model) -> u64 {
        part.values.len() as u64 * work_per_expansion(part)
    }

    pub fn is_over(&self) -> bool {
        self.history.len() == self.likelihoods.order.len()
    }

    /// Does a chunk of the current step. Returns its work, and what the step did if it has ended.
    pub fn advance(&mut self) -> (u64, Option<Placed>) {
        if !self.likelihoods.is_ready() {
            return (Arc::make_mut(&mut self.likelihoods).extend(), None);
        }
        let mut work = 0;
        while self.expanded < self.layer.count {
            if work >= WORK_PER_CHUNK {
                return (work, None);
            }
            self.expand(self.expanded);
            self.expanded += 1;
            work += work_per_expansion(&self.likelihoods.part);
        }
        let links = self.shortlist.take_chosen();
        self.layer = Arc::new(self.layer_of(&links));
        self.expanded = 0;
        let part = &self.likelihoods.part;
        let rank = self.likelihoods.order[self.history.len()];
        let slot = links[0].slot.map(usize::from);
        let placed = Placed { rank: part.entry(rank) as u32, slot, kept: links.len() };
        self.history.push(links.into());
        (work + WORK_PER_LAYER, Some(placed))
    }

    /// Offers each place for the step's value in partial grid `parent`, and leaving it spare.
    fn expand(&mut self, parent: usize) {
        let likelihoods = &*self.likelihoods;
        let step = self.history.len();
        let (needs, open) = self.layer.partial(&likelihoods.part, parent);
        let value = likelihoods.offset(step);
        let left = likelihoods.order.len() - step - 1;
        let tables = &likelihoods.tables[left];

        // The cost without the value, and how each unit changes it with the value.
        let mut cost = 0;
        let mut changes = [0; MOST_UNITS];
        for (need, change) in needs.iter().zip(&mut changes) {
            // A unit that needs every value left has no table: it must take this one.
            let without =
                tables.get(need.open).map_or(0, |table| likelihoods.cost(table, need.sum));
            cost += without;
            if need.open > 0 {
                *change = likelihoods.cost(&tables[need.open - 1], need.sum - value) - without;
            }
        }

        // Noise of up to one nat makes repeated packings for one total differ.
        let mut noise = self.rng.bits();
        let mut offer = |cost: i64, slot: Option<u16>| {
            noise = noise.rotate_left(7);
            let score = (cost + (noise % NAT as u64) as i64) as f32;
            if score < self.shortlist.threshold {
                self.shortlist.push(score, Link { parent: parent as u16, slot });
            }
        };
        if open.iter().map(|bits| bits.count_ones() as usize).sum::<usize>() <= left {
            offer(cost, None);
        }
        for (word, mut bits) in open.iter().copied().enumerate() {
            while bits != 0 {
                let slot = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let [row, column, block] = likelihoods.part.units[slot];
                offer(cost + changes[row] + changes[column] + changes[block], Some(slot as u16));
            }
        }
    }

    fn layer_of(&self, links: &[Link]) -> Layer {
        let part = &*self.likelihoods.part;
        let value = self.likelihoods.offset(self.history.len());
        let needs = Vec::with_capacity(links.len() * part.fixed_sums.len());
        let open = Vec::with_capacity(links.len() * part.slot_count().div_ceil(64));
        let mut layer = Layer { needs, open, count: links.len() };
        for link in links {
            let (needs, open) = self.layer.partial(part, link.parent.into());
            let first_need = layer.needs.len();
            let first_word = layer.open.len();
            layer.needs.extend_from_slice(needs);
            layer.open.extend_from_slice(open);
            let Some(slot) = link.slot.map(usize::from) else { continue };
            layer.open[first_word + slot / 64] ^= 1 << (slot % 64);
            for unit in part.units[slot] {
                let need = &mut layer.needs[first_need + unit];
                *need = Need { sum: need.sum - value, open: need.open - 1 };
            }
        }
        layer
    }

    /// The ranks of the leading partial grid.
    pub fn leader(&self) -> Vec<Option<u32>> {
        let part = &self.likelihoods.part;
        let mut index = 0;
        let mut ranks = vec![None; part.slot_count()];
        for (links, &rank) in self.history.iter().zip(&self.likelihoods.order).rev() {
            let Link { parent, slot } = links[index];
            if let Some(slot) = slot {
                ranks[usize::from(slot)] = Some(part.entry(rank) as u32);
            }
            index = parent.into();
        }
        ranks
    }

    /// The full grid of a packing that is over.
    pub fn result(&self, model: &Model) -> Arrangement {
        model.arrangement(self.leader().into_iter().flatten().collect())
    }
}

impl Layer {
    fn partial(&self, part: &Model, index: usize) -> (&[Need], &[u64]) {
        let units = part.fixed_sums.len();
        let words = part.slot_count().div_ceil(64);
        (&self.needs[index * units..][..units], &self.open[index * words..][..words])
    }
}

fn work_per_expansion(part: &Model) -> u64 {
    (4 * part.fixed_sums.len() + part.slot_count()) as u64 / 7
}
