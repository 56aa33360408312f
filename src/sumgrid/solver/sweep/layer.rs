//! The partial grids that a sweep holds between two steps.

use super::step::Step;

/// The figures of one partial grid. Floats are in standard deviations of the sweep's pool.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    /// Cost in temperatures, less the log-likelihood of an even finish. Lower is better.
    pub score: f32,
    /// The deviations of the completed units, and what is owed on `debts`.
    pub cost: f32,
    /// The signed deviations of the completed rows, columns and boxes, which the rest must undo.
    pub debts: [f32; 3],
    pub demand: f32,
    /// What the open slots must add up to.
    pub wanted: f32,
    /// The sum of the values left, and of their squares.
    pub sum: f64,
    pub squares: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// The best first.
    pub partials: Vec<Partial>,
    /// For each partial grid, what each open unit needs, then the values left, ascending.
    pub numbers: Vec<i32>,
    pub need_count: usize,
    pub value_count: usize,
}

/// A partial grid of one layer, and the places among its values of those that the step takes.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub parent: u16,
    pub places: [u16; 3],
}

/// A partial grid that may enter the next layer.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// The score's bits above a serial number, so that no two tie.
    pub key: u64,
    pub link: Link,
    pub cost: f32,
    pub demand: f32,
}

impl Candidate {
    /// Keeps scores positive, where their bits sort as they do.
    const LIFT: f32 = 2048.0;

    #[inline(always)]
    pub fn key(score: f32, serial: u32) -> u64 {
        u64::from((score + Self::LIFT).to_bits()) << 32 | u64::from(serial)
    }

    pub fn score(&self) -> f32 {
        f32::from_bits((self.key >> 32) as u32) - Self::LIFT
    }
}

impl Layer {
    /// The needs and the values of one partial grid.
    #[inline(always)]
    pub fn numbers_of(&self, index: usize) -> &[i32] {
        let stride = self.need_count + self.value_count;
        &self.numbers[index * stride..][..stride]
    }

    /// The layer of `chosen`, which keeps `need_count` needs. `unit` turns numbers into floats.
    pub fn after(&self, step: &Step, chosen: &[Candidate], need_count: usize, unit: f32) -> Layer {
        let taken = step.lanes.len();
        let value_count = self.value_count - taken;
        let mut numbers =
            Vec::with_capacity(chosen.len() * (need_count + value_count) + self.need_count);
        let mut extend = |candidate: &Candidate| {
            let Link { parent, mut places } = candidate.link;
            let (needs, values) = self.numbers_of(parent.into()).split_at(self.need_count);
            let (cost, demand) = (candidate.cost, candidate.demand);
            let mut partial = Partial {
                score: candidate.score(),
                cost,
                demand,
                ..self.partials[usize::from(parent)]
            };
            let start = numbers.len();
            numbers.extend_from_slice(needs);
            for (lanes, place) in step.lanes.iter().zip(places) {
                let value = values[usize::from(place)];
                lanes.iter().for_each(|lane| numbers[start + lane] -= value);
                let value = f64::from(value) * f64::from(unit);
                partial.wanted -= value as f32;
                partial.sum -= value;
                partial.squares -= value * value;
            }
            for closing in &step.closings {
                partial.debts[closing.kind] -= numbers[start + closing.lane] as f32 * unit;
            }
            numbers.truncate(start + need_count);
            places[taken..].fill(u16::MAX);
            let [a, b, c] = places;
            let ascending = [a.min(b).min(c), a.max(b).min(a.min(b).max(c)), a.max(b).max(c)];
            let mut from = 0;
            for &place in &ascending[..taken] {
                numbers.extend_from_slice(&values[from..place.into()]);
                from = usize::from(place) + 1;
            }
            numbers.extend_from_slice(&values[from..]);
            partial
        };
        let partials = chosen.iter().map(&mut extend).collect();
        Layer { partials, numbers, need_count, value_count }
    }
}
