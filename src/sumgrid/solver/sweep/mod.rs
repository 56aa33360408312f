//! A sweep: a beam search that rebuilds the grid, balancing one unit after another.
//!
//! It keeps many partial grids, ranked by the error that they have made and by how likely the
//! values left are to finish them evenly. That ranking spends the extreme values early and saves
//! a tight cluster for the last units, where choices are few.

mod expand;
mod finder;
mod layer;
mod memo;
mod plan;
mod rating;
mod start;
mod step;

use super::model::{Arrangement, Model};
use super::shortlist::Shortlist;
use crate::rng::Rng;
use expand::expand;
use fearless_simd::{Level, dispatch};
use finder::Finder;
use layer::{Candidate, Layer, Link};
use memo::Memo;
use rating::Rater;
use start::Start;
use std::sync::Arc;

/// The inner loops count ticks, of which this many make one unit of work.
const TICKS_PER_WORK: u64 = 14;
const TICKS_PER_CHUNK: u64 = 50_000;
/// Setting up a sweep costs this much, and more on a large grid.
const SETUP_WORK: u64 = 12_000;

/// What stays the same throughout a sweep. Clones share it, which keeps checkpoints small.
#[derive(Debug)]
struct Context {
    /// The grid that the sweep started from, and the part of the model that it rebuilds.
    base: Vec<u32>,
    part: Model,
    start: Start,
    width: usize,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    context: Arc<Context>,
    layer: Arc<Layer>,
    /// How each layer came from the one before.
    history: Vec<Arc<[Link]>>,
    shortlist: Shortlist<Candidate>,
    memo: Memo,
    /// How many of the layer's partial grids have been expanded.
    expanded: usize,
}

/// What a step of a sweep did.
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    pub slots: Vec<usize>,
    /// The units that it completed.
    pub units: Vec<usize>,
    /// How many partial grids it kept.
    pub kept: usize,
}

impl Sweep {
    /// A sweep of `part` that tries to beat `best`, which is `within` in the part's terms, and
    /// keeps `width` partial grids near the end. Also returns the work of setting it up.
    pub fn new(
        part: Model,
        within: &Arrangement,
        best: &Arrangement,
        width: usize,
        temperature: f64,
        rng: &mut Rng,
    ) -> (Self, u64) {
        let (start, layer) = Start::new(&part, within, temperature, rng);
        let work = SETUP_WORK + (part.slot_count() * part.fixed_sums.len().pow(2) / 40) as u64;
        let context = Arc::new(Context { base: best.ranks.clone(), part, start, width });
        let shortlist = context.shortlist(0, layer.value_count);
        let memo = Memo::new(layer.partials.len());
        let layer = Arc::new(layer);
        (Self { context, layer, history: Vec::new(), shortlist, memo, expanded: 0 }, work)
    }

    /// Whether some slots keep their values.
    pub fn is_partial(&self) -> bool {
        self.context.part.slot_count() < self.context.base.len()
    }

    /// Whether the grid is full, or no partial grid is left that could beat the best.
    pub fn is_over(&self) -> bool {
        self.layer.partials.is_empty() || self.history.len() == self.context.start.route.steps.len()
    }

    /// Does a chunk of the current step. Returns its work, and what the step did if it has ended.
    // Inlined into the optimiser, this runs slower in Node 20.
    #[inline(never)]
    pub fn advance(&mut self) -> (u64, Option<Filled>) {
        let context = &*self.context;
        let layer = &*self.layer;
        let steps = &context.start.route.steps;
        let parameters = context.start.parameters;
        let step = &steps[self.history.len()];
        if self.expanded < layer.partials.len() {
            let rater = Rater::new(step, layer.value_count, parameters);
            let mut finder = Finder::new();
            let mut ticks = 0;
            dispatch!(Level::new(), simd => {
                while ticks < TICKS_PER_CHUNK && self.expanded < layer.partials.len() {
                    let index = self.expanded;
                    let memo = &mut self.memo;
                    let shortlist = &mut self.shortlist;
                    ticks += expand(simd, step, layer, &rater, index, (&mut finder, memo), shortlist);
                    self.expanded += 1;
                }
            });
            return (ticks / TICKS_PER_WORK, None);
        }

        let next = self.history.len() + 1;
        let chosen = self.shortlist.take_chosen();
        self.shortlist = context.shortlist(next, layer.value_count);
        let need_count = steps.get(next).map_or(0, |step| step.need_count);
        let layer = dispatch!(Level::new(), simd => layer.after(simd, step, &chosen, need_count, parameters.scale));
        let ticks = 1000 + 40 * chosen.len() + layer.numbers.len() / 4;
        let filled = Filled {
            slots: step.group.slots().iter().map(|&slot| context.part.cells[slot]).collect(),
            units: step.closings.iter().map(|closing| closing.unit).collect(),
            kept: chosen.len(),
        };
        self.history.push(chosen.iter().map(|candidate| candidate.link).collect());
        self.memo = Memo::new(chosen.len());
        self.layer = Arc::new(layer);
        self.expanded = 0;
        (ticks as u64 / TICKS_PER_WORK, (filled.kept > 0).then_some(filled))
    }

    /// The ranks of the leading partial grid, if any is left.
    pub fn leader(&self) -> Option<Vec<Option<u32>>> {
        (!self.layer.partials.is_empty()).then(|| self.trace(0))
    }

    /// The total that the leading partial grid aims for, if any is left.
    pub fn total(&self) -> Option<i64> {
        let parent = |index: usize, links: &Arc<[Link]>| Some(links.get(index)?.parent.into());
        Some(self.context.start.totals[self.history.iter().rev().try_fold(0, parent)?])
    }

    /// The best full grid of a sweep that is over, if any came through.
    pub fn result(&self, model: &Model) -> Option<Arrangement> {
        // Costs are for the target aimed at, which the true one may miss by a little.
        let finalists = (0..self.layer.partials.len())
            .map(|index| model.arrangement(self.trace(index).into_iter().flatten().collect()));
        finalists.min_by_key(|arrangement| arrangement.error)
    }

    fn trace(&self, mut index: usize) -> Vec<Option<u32>> {
        let Context { base, part, start, .. } = &*self.context;
        let mut path = Vec::new();
        for links in self.history.iter().rev() {
            path.push(links[index].places);
            index = links[index].parent.into();
        }
        let mut pool = start.pool(index).to_vec();
        let mut ranks: Vec<Option<u32>> = base.iter().copied().map(Some).collect();
        part.cells.iter().for_each(|&slot| ranks[slot] = None);
        for (step, places) in start.route.steps.iter().zip(path.into_iter().rev()) {
            let slots = step.group.slots();
            for (&slot, place) in slots.iter().zip(places) {
                ranks[part.cells[slot]] = Some(part.entry(pool[usize::from(place)]) as u32);
                pool[usize::from(place)] = u32::MAX;
            }
            pool.retain(|&rank| rank != u32::MAX);
        }
        ranks
    }
}

impl Context {
    /// The shortlist for step `index`, when about `value_count` values are left. Steps near the
    /// end keep the most, since good children are rare there.
    fn shortlist(&self, index: usize, value_count: usize) -> Shortlist<Candidate> {
        /// The full grids that are kept, to be compared by their true errors.
        const FINALISTS: usize = 8;
        /// With no more slots left than this, the beam has its full width.
        const LAST_SLOTS: f64 = 9.0;
        /// Bounds a layer's memory.
        const MOST_NUMBERS: usize = 600_000;
        let slots_left = self.start.route.steps.get(index).map_or(0, |step| step.slots_left);
        if slots_left == 0 {
            return Shortlist::new(FINALISTS);
        }
        let share = (LAST_SLOTS / slots_left as f64).min(1.0);
        let width = (self.width as f64 * share * share) as usize;
        let narrowest = 2 + self.width / 2048;
        Shortlist::new(width.clamp(narrowest, MOST_NUMBERS / value_count))
    }
}
