//! The best ways through a step of a packing, no two of them alike.

/// A partial grid of one layer, and the slot in which the step puts its value, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub parent: u16,
    pub slot: Option<u16>,
}

const VACANT: (i64, Link) = (i64::MAX, Link { parent: 0, slot: None });

#[derive(Clone, Debug)]
pub struct Shortlist {
    width: usize,
    /// The cheapest offer for each range of prints. Unlike grids seldom share a range.
    cheapest: Vec<(i64, Link)>,
    /// The places of `cheapest` that are in use.
    taken: Vec<usize>,
    /// Offers must cost less than this.
    threshold: i64,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        Self { width, cheapest: vec![VACANT; 8 * width], taken: Vec::new(), threshold: i64::MAX }
    }

    #[inline(always)]
    pub fn offer(&mut self, cost: i64, print: u64, link: Link) {
        if cost >= self.threshold {
            return;
        }
        let place = (((print >> 32) * self.cheapest.len() as u64) >> 32) as usize;
        if self.cheapest[place].0 == VACANT.0 {
            self.taken.push(place);
        }
        if cost < self.cheapest[place].0 {
            self.cheapest[place] = (cost, link);
        }
        if self.taken.len() >= 2 * self.width {
            self.cull();
        }
    }

    /// Drops all but the best, and lowers the threshold to match.
    fn cull(&mut self) {
        let cheapest = &mut self.cheapest;
        self.taken.select_nth_unstable_by_key(self.width - 1, |&place| (cheapest[place].0, place));
        self.threshold = cheapest[self.taken[self.width - 1]].0;
        self.taken.drain(self.width..).for_each(|place| cheapest[place] = VACANT);
    }

    /// Empties the list, and returns the best offers, the best first.
    pub fn take_chosen(&mut self) -> Vec<Link> {
        let cheapest = &mut self.cheapest;
        self.taken.sort_unstable_by_key(|&place| (cheapest[place].0, place));
        let chosen = self.taken.iter().take(self.width).map(|&place| cheapest[place].1).collect();
        self.taken.drain(..).for_each(|place| cheapest[place] = VACANT);
        self.threshold = i64::MAX;
        chosen
    }
}
