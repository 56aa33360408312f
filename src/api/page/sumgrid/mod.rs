//! Sum-grid in the page.

mod edit;
mod play;
mod solving;

pub use edit::{SumgridEdit, edit_givens, edit_list};
pub use play::{
    SumgridEffects, SumgridHint, SumgridMoves, SumgridPosition, SumgridScore, SumgridStanding,
    SumgridYardstick, effects, generate, hint, score,
};
pub use solving::{Improvement, SumgridAnswer, SumgridScene, watch};
