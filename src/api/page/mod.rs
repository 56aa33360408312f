//! What only the page asks for: playing by hand and watching a solver.
