//! Random puzzles, in families that each stress a solver in another way.

pub(super) mod levels;

use super::puzzle::{ORDERS, Puzzle, rows_of};
use crate::grid::Shape;
use crate::rng::Rng;

/// A kind of random puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Values from 1 to 100, a quarter of the cells given, some spares.
    Uniform,
    /// Few givens and many spares.
    Open,
    /// Every entry must be placed.
    NoSpares,
    /// Normally distributed around 0.
    Signed,
    /// Log-normally distributed: mostly small, with a few large values.
    Skewed,
    /// More than half of the cells given, so that balance is out of reach.
    Crowded,
    /// Whole numbers from 1 to 30.
    Integers,
    /// An ordinary sudoku and its missing digits.
    Classic,
    /// Short decimals on a 4×4 grid, like the contest's example.
    Order2,
    /// Uniform values on a 16×16 grid.
    Order4,
    /// Values from 1 to a million, as many in each decade.
    HeavyTail,
    /// Values from 1 to 1,000, as many in each decade.
    ThreeDecades,
    /// Values near 10, and three in ten near 200.
    TwoClusters,
    /// Values near 5, 60 and 700.
    ThreeClusters,
    /// Only five distinct values.
    FewValues,
    /// Uniform values, of which one in eight is a hundred times as large.
    Spikes,
    /// Cauchy-distributed around 0: far outliers on both sides.
    SignedTails,
    /// Many givens, and 2,000 spares.
    LongList,
}

impl Family {
    pub const ALL: [Family; 18] = [
        Family::Uniform,
        Family::Open,
        Family::NoSpares,
        Family::Signed,
        Family::Skewed,
        Family::Crowded,
        Family::Integers,
        Family::Classic,
        Family::Order2,
        Family::Order4,
        Family::HeavyTail,
        Family::ThreeDecades,
        Family::TwoClusters,
        Family::ThreeClusters,
        Family::FewValues,
        Family::Spikes,
        Family::SignedTails,
        Family::LongList,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Family::Uniform => "uniform",
            Family::Open => "open",
            Family::NoSpares => "no-spares",
            Family::Signed => "signed",
            Family::Skewed => "skewed",
            Family::Crowded => "crowded",
            Family::Integers => "integers",
            Family::Classic => "classic",
            Family::Order2 => "order-2",
            Family::Order4 => "order-4",
            Family::HeavyTail => "heavy-tail",
            Family::ThreeDecades => "three-decades",
            Family::TwoClusters => "two-clusters",
            Family::ThreeClusters => "three-clusters",
            Family::FewValues => "few-values",
            Family::Spikes => "spikes",
            Family::SignedTails => "signed-tails",
            Family::LongList => "long-list",
        }
    }

    /// The family's own order, and its numbers of givens and spares at that order.
    fn proportions(self) -> (usize, usize, usize) {
        match self {
            Family::Uniform | Family::Signed => (3, 20, 15),
            Family::Open => (3, 5, 40),
            Family::NoSpares => (3, 22, 0),
            Family::Skewed => (3, 22, 20),
            Family::Crowded => (3, 45, 10),
            Family::Integers => (3, 25, 10),
            Family::Classic => (3, 30, 0),
            Family::Order2 => (2, 5, 4),
            Family::Order4 => (4, 60, 30),
            Family::HeavyTail => (3, 10, 20),
            Family::ThreeDecades => (3, 25, 20),
            Family::TwoClusters | Family::ThreeClusters | Family::SignedTails => (3, 20, 15),
            Family::FewValues => (3, 25, 15),
            Family::Spikes => (3, 15, 10),
            Family::LongList => (3, 50, 2000),
        }
    }

    /// A value other than 0, which would read as an empty cell.
    fn draw(self, rng: &mut Rng) -> f64 {
        let (value, steps_per_one) = match self {
            Family::Signed => (30.0 * normal(rng), 1e4),
            Family::Skewed => (libm::exp(1.85 + 0.85 * normal(rng)), 1e4),
            Family::Integers => (0.5 + 30.0 * rng.unit(), 1.0),
            Family::Order2 => (0.5 + 6.5 * rng.unit(), 10.0),
            Family::HeavyTail => (libm::pow(1e6, rng.unit()), 1e3),
            Family::ThreeDecades => (libm::pow(1e3, rng.unit()), 1e3),
            Family::TwoClusters if rng.unit() < 0.3 => (200.0 + 5.0 * normal(rng), 1e4),
            Family::TwoClusters => (10.0 + normal(rng), 1e4),
            Family::ThreeClusters => {
                ([5.0, 60.0, 700.0][rng.below(3)] * (1.0 + 0.04 * normal(rng)), 1e4)
            }
            Family::FewValues => ([2.13, 7.9, 23.47, 51.2, 94.61][rng.below(5)], 100.0),
            Family::Spikes if rng.below(8) == 0 => (100.0 + 9900.0 * rng.unit(), 1e4),
            Family::SignedTails => {
                (10.0 * libm::tan(0.999 * std::f64::consts::PI * (rng.unit() - 0.5)), 1e4)
            }
            _ => (1.0 + 99.0 * rng.unit(), 1e4),
        };
        let rounded = (value * steps_per_one).round() / steps_per_one;
        if rounded == 0.0 { self.draw(rng) } else { rounded }
    }
}

/// A random puzzle of `family`, at its own order unless one is given. An order outside
/// [`ORDERS`] is taken as the nearest within.
pub fn generate(family: Family, order: Option<usize>, rng: &mut Rng) -> Puzzle {
    let (own_order, givens, spares) = family.proportions();
    let shape = Shape { order: order.unwrap_or(own_order).clamp(*ORDERS.start(), *ORDERS.end()) };
    let own_cells = Shape { order: own_order }.cell_count();
    let scaled = |count: usize| (count * shape.cell_count() + own_cells / 2) / own_cells;
    let mut grid = match family {
        Family::Classic => sudoku(shape, rng),
        _ => (0..shape.cell_count()).map(|_| family.draw(rng)).collect(),
    };
    let cells = shuffled(shape.cell_count(), rng);
    let emptied = cells[scaled(givens)..].iter().map(|&cell| std::mem::take(&mut grid[cell]));
    let mut list: Vec<f64> = emptied.collect();
    list.extend((0..scaled(spares)).map(|_| family.draw(rng)));
    Puzzle::new(&rows_of(&grid), list)
        .expect("every emptied cell put a small finite number in the list")
}

fn normal(rng: &mut Rng) -> f64 {
    let radius = (-2.0 * libm::log(1.0 - rng.unit())).sqrt();
    radius * libm::cos(std::f64::consts::TAU * rng.unit())
}

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut items);
    items
}

/// A solved sudoku: the shifted-rows pattern with its digits, bands, stacks and lines shuffled.
fn sudoku(shape: Shape, rng: &mut Rng) -> Vec<f64> {
    let order = shape.order;
    let mut lines = || -> Vec<usize> {
        let bands = shuffled(order, rng).into_iter();
        bands
            .flat_map(|band| shuffled(order, rng).into_iter().map(move |i| band * order + i))
            .collect()
    };
    let rows = lines();
    let columns = lines();
    let digits = shuffled(shape.side(), rng);
    let digit_at = |cell| {
        let row = rows[shape.row_of(cell)];
        let column = columns[shape.column_of(cell)];
        (digits[(row % order * order + row / order + column) % shape.side()] + 1) as f64
    };
    (0..shape.cell_count()).map(digit_at).collect()
}
