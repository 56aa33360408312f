//! The best candidates of a step so far.

use super::layer::{Candidate, Layer, Link};

#[derive(Clone, Debug)]
pub struct Shortlist {
    /// Candidates must score below this.
    pub threshold: f32,
    /// A hopeful guess at how a candidate's score differs from its parent's, apart from cost.
    pub drift: f32,
    width: usize,
    candidates: Vec<Candidate>,
    serial: u32,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        let candidates = Vec::new();
        Self { threshold: f32::INFINITY, drift: 0.0, width, candidates, serial: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, score: f32, link: Link, cost: f32, demand: f32) {
        self.serial += 1;
        self.candidates.push(Candidate {
            key: Candidate::key(score, self.serial),
            link,
            cost,
            demand,
        });
    }

    #[inline(always)]
    pub fn is_overfull(&self) -> bool {
        self.candidates.len() >= self.width + self.width / 2 + 8
    }

    /// Drops all but the best, and raises the bar to match.
    pub fn cull(&mut self, parents: &Layer, coldness: f32) {
        let (_, first_out, _) =
            self.candidates.select_nth_unstable_by_key(self.width, |candidate| candidate.key);
        self.threshold = first_out.score();
        self.candidates.truncate(self.width);

        // Summed as integers, since the order of the candidates may differ between machines.
        const PARTS: f32 = 256.0;
        let (mut sum, mut squares) = (0, 0);
        for candidate in &self.candidates {
            let parent = &parents.partials[usize::from(candidate.link.parent)];
            let drift =
                candidate.score() - parent.score - (candidate.cost - parent.cost) * coldness;
            let drift = i64::from((drift * PARTS) as i32).clamp(-1 << 22, 1 << 22);
            (sum, squares) = (sum + drift, squares + drift * drift);
        }
        let mean = sum as f64 / self.width as f64;
        let deviation = (squares as f64 / self.width as f64 - mean * mean).max(0.0).sqrt();
        self.drift = (mean - deviation) as f32 / PARTS;
    }

    /// The best candidates, the best first.
    pub fn into_chosen(mut self) -> Vec<Candidate> {
        self.candidates.sort_unstable_by_key(|candidate| candidate.key);
        self.candidates.truncate(self.width);
        self.candidates
    }
}
