//! What being watchable costs a solver. Unwatched, its hooks are empty functions that compile
//! away; an observer that counts every step shows the most that they could cost.

use crate::measure::{duration, median_seconds, print_header, print_row};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::clock::run_for;
use gridwright::internal::search::{Observer, Search};
use gridwright::internal::sumdoku::{generate::generate, solver::backtracking::Backtracker};
use gridwright::internal::{queens, sumgrid};

const ROUNDS: usize = 9;
const SLICE_SECONDS: f64 = 0.008;

struct Counting(u64);

impl<E> Observer<E> for Counting {
    fn wants_pause_after(&mut self, _: impl FnOnce() -> E) -> bool {
        self.0 += 1;
        self.0 == u64::MAX
    }
}

fn compare<S: Search>(name: &str, searches: &[S]) {
    let in_slices = |search: &mut S| while !run_for(search, SLICE_SECONDS) {};
    let counting = |search: &mut S| {
        let mut observer = Counting(std::hint::black_box(0));
        while !search.is_finished() {
            search.advance(u64::MAX, &mut observer);
        }
    };
    let ways: [&dyn Fn(&mut S); 3] = [&S::finish, &in_slices, &counting];
    // The ways take turns and keep their best, since the differences are smaller than the noise.
    let mut best = [f64::INFINITY; 3];
    for _ in 0..ROUNDS {
        for (best, way) in best.iter_mut().zip(ways) {
            *best = best.min(median_seconds(1, || searches.to_vec().iter_mut().for_each(way)));
        }
    }
    let extra = |seconds: f64| format!("{:+.1}%", (seconds / best[0] - 1.0) * 100.0);
    print_row(&[name, &duration(best[0]), &extra(best[1]), &extra(best[2])]);
}

pub fn run() {
    print_header(
        "Watching's hooks",
        &["search", "unwatched", "in 8 ms slices", "every step counted"],
    );
    let mut rng = Rng::new(1);
    let sets: Vec<_> = (0..20).map(|_| Backtracker::new(&generate(&mut rng, false))).collect();
    compare("Sumdoku backtracking, 20 sets", &sets);

    let grid = sumgrid::generate(sumgrid::Family::Uniform, None, &mut rng);
    compare("sum-grid optimiser", &[sumgrid::Solver::new(&grid, &Default::default())]);

    let board = queens::Puzzle::empty(200_000).expect("the size is allowed");
    let settings = queens::Settings { strategy: queens::Strategy::Repair, ..Default::default() };
    compare("queens repair, N = 200,000", &[queens::Solver::new(&board, &settings)]);
}
