//! Sum-grid in the page.

mod edit;
mod position;
mod solving;

pub use edit::{SumgridEdit, edit_givens, edit_list};
pub use position::{
    SumgridComparison, SumgridEffects, SumgridHint, SumgridMoves, SumgridPosition, SumgridScore,
    SumgridSolverBest, effects, generate, hint, score,
};
pub(crate) use position::{placed, reach};
pub use solving::{Improvement, SumgridAnswer};
