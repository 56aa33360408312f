//! What a learner sees of each queens strategy.

use crate::queens_solver_oracle::{clash, random_board, solver};
use gridwright::internal::queens::options::STRATEGIES;
use gridwright::internal::queens::{Event, Puzzle, Solver, Square, Unit};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::{Narrated, Observer, Search};

struct Pause(Option<Event>);

impl Observer<Event> for Pause {
    fn wants_pause_after(&mut self, event: impl FnOnce() -> Event) -> bool {
        self.0 = Some(event());
        true
    }
}

#[test]
fn the_board_shows_what_each_step_says() {
    let mut rng = Rng::new(7);
    let boards = [(8, 0, 0.0), (9, 2, 0.2), (24, 0, 0.75), (24, 1, 0.1)];
    for (n, placed, density) in boards {
        let puzzle = random_board(n, placed, density, &mut rng);
        for strategy in STRATEGIES.iter().map(|row| row.strategy) {
            let mut solver = solver(&puzzle, strategy);
            let labels = |solver: &Solver| -> Vec<_> {
                solver.counters().into_iter().chain(solver.chart()).map(|pair| pair.0).collect()
            };
            let first_labels = labels(&solver);
            for _ in 0..1000 {
                let before = solver.placed();
                let mut pause = Pause(None);
                solver.advance(u64::MAX, &mut pause);
                let Some(event) = pause.0 else { break };
                let after = solver.placed();
                assert_step_matches(event, &before, &after);
                assert_closed_units_look_closed(&solver, &puzzle, event);
                assert_eq!(solver.is_finished(), matches!(event, Event::Ended(_)));
                assert!(after.starts_with(puzzle.queens()));
                assert_eq!(solver.counters()[0], ("Queens placed", after.len() as f64));
                assert_eq!(labels(&solver), first_labels);
                assert!(solver.describe(Some(&event)).ends_with('.'));
                assert!(solver.focus(&event).iter().all(|at| at.row < n && at.column < n));
            }
        }
    }
}

/// When a step says that a row or column has no square left, the board must show none as safe.
fn assert_closed_units_look_closed(solver: &Solver, puzzle: &Puzzle, event: Event) {
    let queens = solver.placed();
    let tried = solver.tried();
    let (unit, has_tried) = match event {
        Event::Stuck { row, has_tried } => (Unit::Row(row), Some(has_tried)),
        Event::DeadEnd(unit) => (unit, None),
        _ => return,
    };
    let squares = (0..puzzle.n()).map(|along| match unit {
        Unit::Row(row) => Square { row, column: along },
        Unit::Column(column) => Square { row: along, column },
    });
    let safe: Vec<Square> = squares
        .filter(|at| {
            !puzzle.blocked().contains(at) && !queens.iter().any(|&queen| clash(queen, *at))
        })
        .collect();
    assert!(safe.iter().all(|at| tried.contains(at)), "{event:?} with {safe:?} drawn as safe");
    assert!(has_tried.is_none_or(|has_tried| has_tried != safe.is_empty()), "{event:?}");
}

fn assert_step_matches(event: Event, before: &[Square], after: &[Square]) {
    let missing = |from: &[Square], to: &[Square]| -> Vec<Square> {
        from.iter().copied().filter(|queen| !to.contains(queen)).collect()
    };
    let came = missing(after, before);
    let went = missing(before, after);
    match event {
        Event::Tried(to) | Event::Forced { to, .. } | Event::Guessed { to, .. } => {
            assert_eq!((came, went), (vec![to], vec![]));
            assert!(!before.iter().any(|&queen| clash(queen, to)));
        }
        Event::Computed(to) | Event::Scattered { to, .. } => {
            assert_eq!((came, went), (vec![to], vec![]));
        }
        Event::Moved { from, to, .. } | Event::Drawn { from, to, .. } if from != to => {
            assert_eq!((came, went), (vec![to], vec![from]));
        }
        Event::Retreated(from) => assert_eq!((came, went), (vec![], vec![from])),
        Event::Refuted { guess, lifted } => {
            assert_eq!((came.len(), went[0], went.len()), (0, guess, lifted as usize + 1));
        }
        Event::Restarted | Event::RepairStalled | Event::RepairResumed => assert_eq!(came, []),
        _ => assert_eq!(before, after),
    }
}
