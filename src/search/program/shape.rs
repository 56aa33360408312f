//! Finds the search tree in a series of positions.
//!
//! All that one step fills is one guess. A guess stands while any of its places keeps its value.
//! The steps make a tree if the program takes guesses back, and always the latest first.

/// What one step does to the tree, in this order.
#[derive(Clone, Copy, Default)]
pub struct Branching {
    /// Whether it takes back a guess that led to no other, and to no solution.
    pub is_dead_end: bool,
    pub taken_back: u16,
    pub is_guess: bool,
}

pub struct Shape {
    /// For each place, the depth of the guess that filled it, or 0.
    depths: Vec<u16>,
    depth: u16,
    /// Whether nothing has been taken back since the latest guess.
    is_at_leaf: bool,
    has_taken_back: bool,
    is_in_order: bool,
}

impl Shape {
    pub fn new(places: usize) -> Self {
        let depths = vec![0; places];
        Self { depths, depth: 0, is_at_leaf: false, has_taken_back: false, is_in_order: true }
    }

    pub fn is_tree(&self) -> bool {
        self.is_in_order && self.has_taken_back
    }

    /// `changed` holds each place that the step changed, and whether the program has filled it.
    pub fn follow(
        &mut self,
        changed: impl Iterator<Item = (usize, bool)> + Clone,
        was_solved: bool,
    ) -> Branching {
        if !self.is_in_order {
            return Branching::default();
        }
        let undone = changed.clone().map(|(place, _)| std::mem::take(&mut self.depths[place]));
        let shallowest = undone.filter(|&depth| depth > 0).min();
        let standing = self.depths.iter().copied().max().unwrap_or(0);
        self.is_in_order = shallowest.is_none_or(|depth| depth >= standing);

        let taken_back = self.depth - standing;
        let is_dead_end = taken_back > 0 && self.is_at_leaf && !was_solved;
        let mut is_guess = false;
        for (place, _) in changed.filter(|&(_, is_filled)| is_filled) {
            self.depths[place] = standing + 1;
            is_guess = true;
        }
        self.depth = standing + u16::from(is_guess);
        self.has_taken_back |= taken_back > 0;
        self.is_at_leaf = is_guess || (self.is_at_leaf && taken_back == 0);
        Branching { is_dead_end, taken_back, is_guess }
    }
}
