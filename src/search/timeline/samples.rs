//! The chart's figures at a bounded number of steps.

use super::{StepCounts, keep_every_other};

const MAX_EVEN_SAMPLES: usize = 400;

#[derive(Clone)]
pub struct Sample {
    pub counts: StepCounts,
    pub values: Vec<f64>,
}

pub struct Samples {
    /// Evenly spaced in steps.
    even: Vec<Sample>,
    steps_apart: u64,
    /// Each a sixteenth more work than the last, so that the start shows on a log scale.
    geometric: Vec<Sample>,
}

impl Samples {
    pub fn new(values: Vec<f64>) -> Self {
        let first = Sample { counts: StepCounts::default(), values };
        Self { even: vec![first.clone()], steps_apart: 1, geometric: vec![first] }
    }

    /// The step and the work at either of which the next sample is due.
    pub fn next_due(&self) -> (u64, u64) {
        let work = self.geometric.last().map_or(0, |sample| sample.counts.work);
        (self.even.len() as u64 * self.steps_apart, work + work / 16 + 1)
    }

    /// Takes a sample if one is due, or if the run ends here.
    pub fn offer(&mut self, counts: &StepCounts, is_last: bool, values: impl Fn() -> Vec<f64>) {
        let (step, work) = self.next_due();
        let sample = || Sample { counts: *counts, values: values() };
        if counts.work >= work || is_last {
            self.geometric.push(sample());
        }
        if counts.steps >= step {
            self.even.push(sample());
        }
        if self.even.len() > MAX_EVEN_SAMPLES {
            keep_every_other(&mut self.even);
            self.steps_apart *= 2;
        }
    }

    pub fn in_order(&self) -> Vec<&Sample> {
        let mut all = Vec::new();
        let mut geometric = self.geometric.iter().peekable();
        for even in &self.even {
            let is_earlier = |other: &&Sample| other.counts.steps < even.counts.steps;
            all.extend(std::iter::from_fn(|| geometric.next_if(is_earlier)));
            all.push(even);
        }
        all.extend(geometric);
        all.dedup_by_key(|sample| sample.counts.steps);
        all
    }
}
