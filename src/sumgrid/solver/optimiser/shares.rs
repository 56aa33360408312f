//! How the optimiser's work is shared among its methods: by how much each has gained.

/// A way to get a new grid from the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A sweep of the whole grid.
    Sweep,
    /// A sweep of the ordinary values, around the outliers.
    PartSweep,
    /// Annealing that is too cool to move the larger values.
    Reheat,
    /// Annealing that moves every value.
    Melt,
}

/// Each method, with the gain that it is credited with before it has made any.
const METHODS: [(Method, f64); 4] = [
    (Method::Sweep, 0.02),
    (Method::PartSweep, 0.07),
    (Method::Reheat, 0.06),
    (Method::Melt, 0.04),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    pub turns: u32,
    pub work: u64,
    /// The logarithm of the factor by which its turns narrowed the gap to the bound.
    pub gain: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Shares([Account; METHODS.len()]);

impl Shares {
    pub fn of(&self, method: Method) -> Account {
        self.0[method as usize]
    }

    pub fn record(&mut self, method: Method, work: u64, gain: f64) {
        let account = &mut self.0[method as usize];
        *account = Account {
            turns: account.turns + 1,
            work: account.work + work,
            gain: account.gain + gain,
        };
    }

    /// What was gained on an old best grid says little about a new one.
    pub fn forget_gains(&mut self) {
        self.0.iter_mut().for_each(|account| (account.work, account.gain) = (0, 0.0));
    }

    /// The method that has had the least work for its gain. Annealing counts its next run, of
    /// `moves`, as work already, since that is far longer than a first sweep.
    pub fn next(&self, moves: u64) -> Method {
        let used = |&(method, credit): &(Method, f64)| {
            // Squaring lets a large gain take nearly all the work, and a lucky small one little.
            let Account { work, gain, .. } = self.of(method);
            let ahead = if matches!(method, Method::Reheat | Method::Melt) { moves } else { 1 };
            (work + ahead) as f64 / (gain * gain + credit)
        };
        let least = METHODS.into_iter().min_by(|a, b| used(a).total_cmp(&used(b)));
        least.map_or(Method::Melt, |(method, _)| method)
    }
}
