//! The best candidates of a step so far.

use super::layer::{Candidate, Layer};
use super::rating::lesser;

#[derive(Clone, Debug)]
pub struct Shortlist {
    /// Candidates must score below this.
    pub threshold: f32,
    /// A hopeful guess at how a candidate's score differs from its parent's, apart from cost.
    pub drift: f32,
    width: usize,
    candidates: Vec<Candidate>,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        let candidates = Vec::with_capacity(width + width / 2 + 16);
        Self { threshold: f32::INFINITY, drift: 0.0, width, candidates }
    }

    #[inline(always)]
    pub fn push(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
    }

    #[inline(always)]
    pub fn is_overfull(&self) -> bool {
        self.candidates.len() >= self.width + self.width / 2 + 8
    }

    /// Drops all but the best, and raises the bar to match.
    pub fn cull(&mut self, parents: &Layer, coldness: f32) {
        self.rank();
        self.threshold = self.candidates[self.width].score;
        self.candidates.truncate(self.width);

        // A sample is enough for a guess.
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for candidate in self.candidates.iter().step_by(1 + self.width / 32) {
            let parent = &parents.partials[usize::from(candidate.link.parent)];
            let drift = candidate.score - parent.score - (candidate.cost - parent.cost) * coldness;
            (count, sum, squares) = (count + 1.0, sum + drift, squares + drift * drift);
        }
        let mean = sum / count;
        self.drift = mean - 0.5 * (squares / count - mean * mean).max(0.0).sqrt();
    }

    /// The best candidates, the best first.
    pub fn into_chosen(mut self) -> Vec<Candidate> {
        self.rank();
        self.candidates.truncate(self.width);
        self.candidates
    }

    /// Sorts the candidates by score, all but exactly. A counting sort never branches on a score,
    /// which makes it several times as fast as comparing.
    fn rank(&mut self) {
        let Some(first) = self.candidates.first() else { return };
        let (mut least, mut most) = (first.score, first.score);
        for candidate in &self.candidates {
            (least, most) = (lesser(least, candidate.score), -lesser(-most, -candidate.score));
        }
        // A float's bits grow like its logarithm, so a few poor scores cannot crowd the good ones.
        let level = |score: f32| u64::from((score - least + 0.25).to_bits() - 0.25f32.to_bits());
        let classes = self.candidates.len() + 32;
        let scale = ((classes as u64) << 32) / (level(most) + 1);
        let class = |candidate: &Candidate| ((level(candidate.score) * scale) >> 32) as usize;
        let mut starts = vec![0u32; classes];
        for candidate in &self.candidates {
            starts[class(candidate)] += 1;
        }
        let mut start = 0;
        for count in &mut starts {
            start += std::mem::replace(count, start);
        }
        for candidate in &self.candidates.clone() {
            let start = &mut starts[class(candidate)];
            self.candidates[*start as usize] = *candidate;
            *start += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::layer::Link;
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn a_few_poor_scores_do_not_blur_the_order_of_the_good_ones() {
        let mut scores: Vec<f32> = (0..500).map(|step| step as f32 / 50.0 - 3.0).collect();
        scores.extend([1e4, 1e6]);
        Rng::new(1).shuffle(&mut scores);
        let mut shortlist = Shortlist::new(100);
        for score in scores {
            let link = Link { parent: 0, places: [0; 3] };
            shortlist.push(Candidate { score, cost: 0.0, demand: 0.0, link });
        }
        let chosen = shortlist.into_chosen();
        assert_eq!(chosen.len(), 100);
        for (place, candidate) in chosen.iter().enumerate() {
            assert!((candidate.score - (place as f32 / 50.0 - 3.0)).abs() < 0.1);
        }
    }
}
