//! Branch and bound over all arrangements, for grids with few free cells.
//!
//! The target is unknown until the grid is full, so each node carries the range of totals that
//! could still beat the best error. The range narrows fast as units fill up.

use super::model::{Arrangement, Model};
use super::relaxation::{ONE, Prices};

/// With more slots than this, the search would practically never end.
pub const MOST_SLOTS: usize = 24;
/// The work of one stretch. The optimiser looks at its budgets only between stretches.
const STRETCH: u64 = 4096;

/// One step of the search, about this rank in this slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub slot: usize,
    pub rank: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Placed,
    /// No way to fill the rest beats the best grid.
    Pruned,
    Filled {
        is_best: bool,
    },
    TakenBack,
}

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Choose,
    Evaluate,
    TakeBack,
}

/// A slot being filled.
#[derive(Clone, Debug)]
struct ChoicePoint {
    /// The ranks that are still to be tried.
    ranks: std::ops::Range<usize>,
    /// The least and the greatest total of a better grid.
    totals: (i64, i64),
}

#[derive(Clone, Debug)]
pub struct Exact {
    pub nodes: u64,
    /// The work of the stretch under way.
    pub work: u64,
    phase: Phase,
    /// The slots in the order of filling.
    order: Vec<usize>,
    /// The place of each slot in `order`.
    depths: Vec<usize>,
    choice_points: Vec<ChoicePoint>,
    /// The ranks of the first slots of `order`.
    placed: Vec<u32>,
    is_used: Vec<bool>,
    sums: Vec<i64>,
    open_slots: Vec<usize>,
    /// The sums of the 0, 1, 2… smallest and largest values left, times the side.
    extremes: Vec<(i64, i64)>,
    prices: Option<Prices>,
    granularity: i64,
}

impl Exact {
    /// Every error is a multiple of `granularity`. There must be a slot to fill.
    pub fn new(model: &Model, prices: Option<Prices>, granularity: i64) -> Self {
        let order = filling_order(model);
        let mut depths = vec![0; order.len()];
        order.iter().enumerate().for_each(|(depth, &slot)| depths[slot] = depth);
        Self {
            nodes: 0,
            work: 0,
            phase: Phase::Choose,
            choice_points: vec![ChoicePoint {
                ranks: 0..model.values.len(),
                totals: (0, i64::MAX),
            }],
            placed: Vec::new(),
            is_used: vec![false; model.values.len()],
            sums: model.fixed_sums.iter().map(|sum| sum * model.side()).collect(),
            open_slots: model.slots_per_unit(),
            extremes: vec![(0, 0); order.len() + 1],
            order,
            depths,
            prices,
            granularity,
        }
    }

    /// Whether nothing better than the best is left.
    pub fn is_exhausted(&self) -> bool {
        self.choice_points.is_empty()
    }

    /// The slots filled on the branch being explored, with their ranks.
    pub fn branch(&self) -> impl Iterator<Item = (usize, u32)> + '_ {
        self.order.iter().copied().zip(self.placed.iter().copied())
    }

    /// Goes on by one step, and replaces `best` if that fills a better grid.
    #[inline(always)]
    pub fn step(&mut self, model: &Model, best: &mut Arrangement) -> Option<Step> {
        match std::mem::replace(&mut self.phase, Phase::Choose) {
            Phase::Choose => self.choose(model),
            Phase::Evaluate => self.evaluate(model, best).and_then(|action| self.latest(action)),
            Phase::TakeBack => self.take_back(model),
        }
    }

    /// Ends the stretch and returns its work, if `step` was its last. A better grid ends it early.
    #[inline(always)]
    pub fn end_stretch(&mut self, step: Option<Step>) -> Option<u64> {
        let is_over = self.work >= STRETCH && self.phase != Phase::Evaluate
            || step.is_some_and(|step| step.action == Action::Filled { is_best: true })
            || self.is_exhausted();
        is_over.then(|| std::mem::take(&mut self.work))
    }

    #[inline(always)]
    fn latest(&self, action: Action) -> Option<Step> {
        let rank = *self.placed.last()?;
        Some(Step { slot: self.order[self.placed.len() - 1], rank, action })
    }

    #[inline(always)]
    fn choose(&mut self, model: &Model) -> Option<Step> {
        self.work += 1;
        let choice_point = self.choice_points.last_mut()?;
        let Some(rank) = choice_point.ranks.find(|&rank| !self.is_used[rank]) else {
            self.choice_points.pop();
            return self.take_back(model);
        };
        // Equal values lead to the same grids.
        choice_point.ranks.start = model.run_starts[model.runs[rank] as usize + 1] as usize;
        self.place(model, rank);
        self.nodes += 1;
        self.work += (self.sums.len() + self.order.len()) as u64 / 4 + 2;
        self.phase = Phase::Evaluate;
        self.latest(Action::Placed)
    }

    /// Opens the next slot, or returns why the branch ends at the value just placed.
    fn evaluate(&mut self, model: &Model, best: &mut Arrangement) -> Option<Action> {
        if self.placed.len() == self.order.len() {
            self.phase = Phase::TakeBack;
            let ranks = self.depths.iter().map(|&depth| self.placed[depth]).collect();
            return Some(Action::Filled {
                is_best: best.keep_if_better(&model.arrangement(ranks)),
            });
        }
        let Some(mut choice_point) =
            self.open(model, self.choice_points.last()?.totals, best.error - self.granularity)
        else {
            self.phase = Phase::TakeBack;
            return Some(Action::Pruned);
        };
        let first = choice_point.ranks.clone().find(|&rank| !self.is_used[rank]);
        choice_point.ranks.start = first.unwrap_or(choice_point.ranks.end);
        self.choice_points.push(choice_point);
        first.is_none().then_some(Action::Pruned)
    }

    fn place(&mut self, model: &Model, rank: usize) {
        for unit in model.units[self.order[self.placed.len()]] {
            self.sums[unit] += model.side() * model.values[rank];
            self.open_slots[unit] -= 1;
        }
        self.is_used[rank] = true;
        self.placed.push(rank as u32);
    }

    #[inline(always)]
    fn take_back(&mut self, model: &Model) -> Option<Step> {
        let step = self.latest(Action::TakenBack)?;
        self.placed.pop();
        self.is_used[step.rank as usize] = false;
        for unit in model.units[step.slot] {
            self.sums[unit] -= model.side() * model.value(step.rank);
            self.open_slots[unit] += 1;
        }
        Some(step)
    }

    fn unused<'a>(&'a self, model: &'a Model) -> impl DoubleEndedIterator<Item = i64> + 'a {
        model.values.iter().zip(&self.is_used).filter(|(_, used)| !**used).map(|(&value, _)| value)
    }

    /// The choices for the next slot, unless no completion has an error of `limit` or less.
    fn open(&mut self, model: &Model, totals: (i64, i64), limit: i64) -> Option<ChoicePoint> {
        let side = model.side();
        let left = self.order.len() - self.placed.len();
        let mut extremes = std::mem::take(&mut self.extremes);
        let mut low = 0;
        let mut high = 0;
        let ends = self.unused(model).zip(self.unused(model).rev());
        for (extreme, (small, large)) in extremes[1..=left].iter_mut().zip(ends) {
            low += small;
            high += large;
            *extreme = (side * low, side * high);
        }
        self.extremes = extremes;
        let units = || self.sums.iter().zip(&self.open_slots);
        let lows = units().map(|(sum, &open)| sum + self.extremes[open].0);
        let highs = units().map(|(sum, &open)| sum + self.extremes[open].1);

        // Half of any error lies above the target, and half below.
        let half = limit.div_euclid(2);
        let placed = self.sums[..side as usize].iter().sum::<i64>() / side;
        let least = totals.0.max(placed + low);
        let most = totals.1.min(placed + high);
        let least = lowest_threshold(lows.clone(), least, most, half)?;
        let most = -lowest_threshold(highs.clone().map(|high| -high), -most, -least, half)?;

        // That holds for the rows, the columns and the boxes, each on their own.
        let mut ranges = lows.zip(highs);
        let halves: [i64; 3] = std::array::from_fn(|_| {
            let (above, below) =
                ranges.by_ref().take(side as usize).fold((0, 0), |sum, (low, high)| {
                    (sum.0 + (low - most).max(0), sum.1 + (least - high).max(0))
                });
            above.max(below)
        });
        let slack = half - halves.iter().sum::<i64>();
        if slack < 0 || self.is_priced_out(model, limit) {
            return None;
        }

        let mut from = i64::MIN;
        let mut to = i64::MAX;
        for (unit, half) in model.units[self.order[self.placed.len()]].into_iter().zip(halves) {
            let (low, high) = self.extremes[self.open_slots[unit] - 1];
            from = from.max(least - slack - half - self.sums[unit] - high);
            to = to.min(most + slack + half - self.sums[unit] - low);
        }
        let ranks = model.values.partition_point(|value| side * value < from)
            ..model.values.partition_point(|value| side * value <= to);
        Some(ChoicePoint { ranks, totals: (least, most) })
    }

    /// Whether the relaxation's weights show that every completion has an error above `limit`.
    fn is_priced_out(&self, model: &Model, limit: i64) -> bool {
        let Some(prices) = &self.prices else { return false };
        let price = |slot: usize, value: i64| i128::from(prices.costs[slot]) * i128::from(value);
        let open =
            prices.by_cost.iter().copied().filter(|&slot| self.depths[slot] >= self.placed.len());
        let positive =
            open.clone().take_while(|&slot| prices.costs[slot] > 0).zip(self.unused(model));
        let negative =
            open.rev().take_while(|&slot| prices.costs[slot] < 0).zip(self.unused(model).rev());
        let filled = self.branch().map(|(slot, rank)| (slot, model.value(rank)));
        let least: i128 =
            filled.chain(positive).chain(negative).map(|(slot, value)| price(slot, value)).sum();
        prices.constant + least > i128::from(limit) * i128::from(ONE)
    }
}

/// The lowest threshold from `from` to `to` above which `heights` stick out by at most `allowed` in
/// all.
fn lowest_threshold(
    heights: impl Iterator<Item = i64> + Clone,
    from: i64,
    to: i64,
    allowed: i64,
) -> Option<i64> {
    let mut threshold = from;
    while threshold <= to && allowed >= 0 {
        let (excess, count) = heights.clone().fold((0, 0), |(excess, count), height| {
            (excess + (height - threshold).max(0), count + i64::from(height > threshold))
        });
        if excess <= allowed {
            return Some(threshold);
        }
        threshold += (excess - allowed + count - 1) / count;
    }
    None
}

/// The slots in an order that completes units early.
fn filling_order(model: &Model) -> Vec<usize> {
    // The fullest of a slot's units counts this many times more than the others.
    const FULLEST_WEIGHT: usize = 8;
    let mut open_slots = model.slots_per_unit();
    let mut left: Vec<usize> = (0..model.slot_count()).collect();
    let mut order = Vec::new();
    let distance_to_full = |slot: usize, open_slots: &[usize]| {
        let counts = model.units[slot].map(|unit| open_slots[unit]);
        FULLEST_WEIGHT * counts[0].min(counts[1]).min(counts[2]) + counts.into_iter().sum::<usize>()
    };
    while let Some(place) =
        (0..left.len()).min_by_key(|&place| distance_to_full(left[place], &open_slots))
    {
        let slot = left.remove(place);
        model.units[slot].into_iter().for_each(|unit| open_slots[unit] -= 1);
        order.push(slot);
    }
    order
}
