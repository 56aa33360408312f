//! What only the page asks for: playing by hand and watching a solver.

pub mod contest;
pub mod queens;
pub mod scene;
pub mod sumdoku;
pub mod sumgrid;
pub mod watch;
