//! Sum-grid's Play as plain data, for the page.

mod edit;
mod position;
mod score;
mod solving;

pub use edit::{SumgridEdit, edit_givens, edit_list};
pub(crate) use position::placed;
pub use position::{
    SumgridEffects, SumgridMoveResult, SumgridMoves, SumgridPosition, effects, hint, play,
};
pub use score::{SumgridComparison, SumgridScore, SumgridSolverBest, score};
pub use solving::{Improvement, SumgridAnswer};
