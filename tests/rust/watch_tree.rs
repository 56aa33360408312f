//! The search tree holds what the solver did, whole or folded.

use crate::queens_solver_oracle::{random_board, solver};
use crate::sumgrid_solver_steps::small_grids;
use crate::support::assert_resumable;
use gridwright::internal::queens::{Event, Puzzle, Strategy};
use gridwright::internal::rng::Rng;
use gridwright::internal::search::timeline::Cursor;
use gridwright::internal::search::tree::{NodeState, TreeView};
use gridwright::internal::search::{Narrated, Search};
use gridwright::internal::sumdoku::generate::generate;
use gridwright::internal::sumdoku::solver::backtracking::Backtracker;
use gridwright::internal::sumdoku::solver::deduction::Deducer;
use gridwright::internal::sumgrid;

fn view_of<S: Narrated>(cursor: &Cursor<S>) -> TreeView {
    cursor.tree.view(&cursor.tree, &|guess| cursor.search.guess_label(guess))
}

/// The guesses in all, those that stand, and the dead ends.
fn totals(view: &TreeView) -> [u64; 3] {
    let standing = view.nodes.iter().filter(|node| node.state != NodeState::Finished);
    [
        view.nodes.iter().map(|node| node.guesses).sum(),
        standing.map(|node| node.guesses).sum(),
        view.nodes.iter().map(|node| node.dead_ends).sum(),
    ]
}

/// Calls `check` with the tree's totals at ever wider gaps, and checks that the tree can be drawn.
fn sample<S: Narrated>(search: S, most_steps: u64, check: impl Fn(&Cursor<S>, [u64; 3])) {
    let mut cursor = Cursor::new(search);
    while !cursor.search.is_finished() && cursor.counts.steps < most_steps {
        let next = cursor.counts.steps + 1 + cursor.counts.steps / 50;
        cursor.run(u64::MAX, |counts| counts.steps >= next);
        let view = view_of(&cursor);
        assert!(view.nodes.len() <= if view.folded { 60 } else { 300 });
        for (index, node) in view.nodes.iter().enumerate().skip(1) {
            assert_eq!(node.row, view.nodes[node.parent].row + 1);
            assert!(node.row < view.rows && node.x > 0.0 && node.x < view.columns as f64);
            assert!(
                view.nodes[..index].iter().all(|other| (other.row, other.x) != (node.row, node.x))
            );
        }
        check(&cursor, totals(&view));
    }
}

#[test]
fn eight_queens_show_whole_with_the_textbook_113_placements() {
    let mut cursor = Cursor::new(solver(&Puzzle::empty(8).unwrap(), Strategy::Backtracking));
    cursor.run(u64::MAX, |counts| counts.steps == 40);
    let early = cursor.tree.clone();
    cursor.run(u64::MAX, |_| false);
    let view = view_of(&cursor);
    assert_eq!((view.folded, view.nodes.len(), view.rows), (false, 114, 9));
    let path = view.nodes.iter().filter(|node| node.state != NodeState::Finished);
    let labels: Vec<_> = path.map(|node| node.label.as_str()).collect();
    assert_eq!(labels, ["", "R1C1", "R2C5", "R3C8", "R4C6", "R5C3", "R6C7", "R7C2", "R8C4"]);
    assert_eq!(view.nodes[113].state, NodeState::Solution);
    // Every leaf but the solution is a dead end.
    assert_eq!(totals(&view), [113, 8, view.columns as u64 - 1]);
    let growing = early.view(&cursor.tree, &|_| String::new());
    assert!(growing.nodes.iter().zip(&view.nodes).all(|(then, now)| then.x == now.x));
}

#[test]
fn the_queens_trees_count_what_the_solvers_count() {
    for n in [12, 20, 300] {
        let search = solver(&Puzzle::empty(n).unwrap(), Strategy::Backtracking);
        sample(search, 200_000, |cursor, [guesses, standing, _]| {
            let counters = cursor.search.counters();
            assert_eq!(
                [standing, guesses - standing].map(|count| count as f64),
                [counters[0].1, counters[1].1]
            );
        });
    }
    let mut restarts = 0;
    for seed in 0..8 {
        let search = solver(&random_board(38, 0, 0.83, &mut Rng::new(seed)), Strategy::Exact);
        let mut events = Vec::new();
        search.clone().advance(u64::MAX, &mut events);
        events.truncate(20_000);
        restarts += events.iter().filter(|&&event| event == Event::Restarted).count();
        sample(search, 19_000, |cursor, totals| {
            let mut expected = [0; 3];
            for event in &events[..cursor.counts.steps as usize] {
                match event {
                    Event::Guessed { .. } => {
                        expected = [expected[0] + 1, expected[1] + 1, expected[2]]
                    }
                    Event::Refuted { .. } => expected[1] -= 1,
                    Event::Restarted => expected[1] = 0,
                    Event::DeadEnd(_) => expected[2] += 1,
                    _ => {}
                }
            }
            assert_eq!(totals, expected);
        });
    }
    assert!(restarts > 0);
}

#[test]
fn the_sum_grid_tree_counts_what_the_exact_search_counts() {
    let mut whole_trees = 0;
    for puzzle in small_grids() {
        let search = sumgrid::Solver::new(&puzzle, &sumgrid::Settings::default());
        assert!(search.branches());
        assert_resumable(&search, sumgrid::Solver::answer);
        sample(search.clone(), u64::MAX, |cursor, [guesses, standing, _]| {
            assert_eq!((guesses, standing as usize), cursor.search.exact_counts());
        });

        // A step that counts as an improvement lowers the error, however deep the search goes.
        let mut cursor = Cursor::new(search);
        let mut best = f64::INFINITY;
        while !cursor.search.is_finished() {
            let count = cursor.counts.improvements;
            cursor.run(u64::MAX, |counts| counts.improvements > count);
            let error = cursor.search.answer().error;
            assert!(error < std::mem::replace(&mut best, error) || cursor.search.is_finished());
        }
        let view = view_of(&cursor);
        if !view.folded && view.nodes.len() > 1 {
            whole_trees += 1;
            let is_leaf = |index| view.nodes[1..].iter().all(|node| node.parent != index);
            let mut nodes = view.nodes.iter().enumerate();
            assert!(nodes.all(|(index, node)| node.dead_ends == u64::from(is_leaf(index))));
        }
    }
    assert!(whole_trees > 0);
}

#[test]
fn the_sumdoku_trees_count_what_the_solvers_count() {
    for seed in 0..6 {
        let puzzle = generate(&mut Rng::new(seed), false);
        sample(Deducer::new(&puzzle), 20_000, |Cursor { search, .. }, totals| {
            assert_eq!(
                totals,
                [search.guess_count, search.guessed().len() as u64, search.dead_ends]
            );
        });
        sample(
            Backtracker::new(&puzzle),
            100_000,
            |Cursor { search, .. }, [guesses, standing, _]| {
                assert_eq!(
                    (standing as f64, guesses - standing),
                    (search.counters()[0].1, search.backtracks)
                );
            },
        );
    }
}
