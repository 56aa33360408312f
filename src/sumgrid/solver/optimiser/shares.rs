//! How the optimiser's work is shared among its operators: most goes to the one that last gained.
//!
//! This is stride scheduling: work is charged in inverse proportion to an operator's share, and the
//! operator with the least charge goes next.

/// A way to get a new grid from the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// A sweep of the whole grid.
    Sweep,
    /// A sweep of the ordinary values, around the outliers.
    PartSweep,
    Temper,
}

// These were tuned by trial, on generated grids of all families.
/// The shares of the operators, in their order. That of the leader is multiplied by [`LEAD`].
const EVEN_SHARES: [f64; 3] = [1.0, 0.5, 4.0];
const UNEVEN_SHARES: [f64; 3] = [0.5, 2.0, 3.0];
const LEAD: f64 = 4.0;
/// Once whole sweeps have divided the gap by this much, no tournament is held, and their share as
/// the leader is multiplied by [`DECISIVE_LEAD`] instead.
const DECISIVE_GAIN: f64 = 2.0;
const DECISIVE_LEAD: f64 = 300.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    pub iterations: u32,
    pub work: u64,
    /// Each iteration's work over the share that the operator had then.
    charged: f64,
    /// The logarithm of the factor by which its iterations narrowed the gap to the bound.
    gain: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Shares {
    accounts: [Account; 3],
    is_uneven: bool,
    /// The operator that last found a better grid.
    leader: Option<Operator>,
}

impl Shares {
    pub fn new(is_uneven: bool) -> Self {
        Self { is_uneven, ..Self::default() }
    }

    pub fn of(&self, operator: Operator) -> Account {
        self.accounts[operator as usize]
    }

    pub fn are_sweeps_decisive(&self) -> bool {
        self.of(Operator::Sweep).gain > libm::log(DECISIVE_GAIN)
    }

    /// Records an iteration that divided the gap by `gain`.
    pub fn record(&mut self, operator: Operator, work: u64, gain: f64) {
        if gain > 1.0 {
            self.leader = Some(operator);
        }
        let share = self.share(operator);
        let account = &mut self.accounts[operator as usize];
        account.iterations += 1;
        account.work += work;
        account.charged += work as f64 / share;
        account.gain += libm::log(gain);
    }

    /// The operator that has had the least work for its share. Tempering is charged for its next
    /// iteration beforehand, since that is far longer than a sweep.
    pub fn next(&self, tempering_work: u64) -> Operator {
        let charged = |&operator: &Operator| {
            let ahead = if operator == Operator::Temper { tempering_work } else { 0 };
            self.of(operator).charged + ahead as f64 / self.share(operator)
        };
        let operators = [Operator::Sweep, Operator::PartSweep, Operator::Temper].into_iter();
        operators.min_by(|a, b| charged(a).total_cmp(&charged(b))).unwrap_or(Operator::Temper)
    }

    fn share(&self, operator: Operator) -> f64 {
        let lead = match operator {
            _ if self.leader != Some(operator) => 1.0,
            Operator::Sweep if self.are_sweeps_decisive() => DECISIVE_LEAD,
            _ => LEAD,
        };
        lead * if self.is_uneven { UNEVEN_SHARES } else { EVEN_SHARES }[operator as usize]
    }
}
