//! The steps that the strategies report.

use super::exact::Step;
use super::packing::Placed;
use super::swaps::Swap;
use super::sweep::Filled;

/// One step of a [`Solver`](super::Solver). Only the solver that reported it can make sense of
/// its fields. `is_best` says that the step gave the best grid so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Annealing or hill climbing made a swap.
    Swapped {
        swap: Swap,
        is_best: bool,
    },
    /// Annealing weighed a swap and did not make it.
    Refused(Swap),
    /// Hill climbing found no swap that helps this slot.
    Passed {
        slot: usize,
        is_stuck: bool,
    },
    /// The optimiser chose its next method.
    Chosen,
    /// Annealing has reheated the best grid.
    Heated,
    /// After a stretch of tempering, the best replica differs in these slots from the grid before.
    Cooled {
        slots: Vec<usize>,
    },
    /// The optimiser has its lower bound.
    Bounded,
    /// The relaxation's grid was rounded. It differs from the best in these slots.
    Rounded {
        slots: Vec<usize>,
    },
    /// A packing placed a value.
    Placed(Placed),
    /// A sweep filled some slots.
    Filled(Filled),
    /// A step of the exact search.
    Explored(Step),
    /// The exact search has used its share of work for now.
    Paused,
    /// One of the optimiser's iterations ended with this error, or without a grid.
    Compared {
        error: Option<i64>,
        is_best: bool,
    },
    Finished,
}
