//! The closed form: two staircases of knight's moves, which solve every empty board but 2 and 3.

use super::answer::{Ending, GiveUpReason};
use super::event::Event;
use crate::queens::{Puzzle, Square};

/// The column of the queen in `row`. Counted from 1, the even columns come first and then the odd
/// ones; where `n` leaves 2 or 3 on division by 6 the staircases would share diagonals, and a few
/// columns change places.
#[inline]
pub(crate) fn column(n: u32, row: u32) -> u32 {
    let evens = n / 2;
    let odds = n - evens;
    let rotated = |place: u32, length: u32| if place < length { place } else { place - length };
    match (n % 6, row.checked_sub(evens)) {
        (3, None) => 2 * rotated(row + 1, evens) + 1,
        (_, None) => 2 * row + 1,
        (3, Some(place)) => 2 * rotated(place + 2, odds),
        (2, Some(0)) => 2,
        (2, Some(1)) => 0,
        (2, Some(place)) if place + 1 == odds => 4,
        (2, Some(place)) => 2 * place + 2,
        (_, Some(place)) => 2 * place,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Formula {
    rows_done: u32,
    queens_met: usize,
}

impl Formula {
    #[inline]
    pub fn step(&mut self, puzzle: &Puzzle, work: &mut u64) -> Option<Event> {
        let n = puzzle.n();
        let row = self.rows_done;
        if row == n {
            return Some(Event::Ended(Ending::Solved));
        }
        *work += 1;
        let square = Square { row, column: column(n, row) };
        let given = puzzle.queens().get(self.queens_met).filter(|queen| queen.row == row);
        if given.is_some_and(|&queen| queen != square)
            || puzzle.blocked().binary_search(&square).is_ok()
        {
            return Some(Event::Ended(Ending::GaveUp(GiveUpReason::FormulaBlocked(square))));
        }
        self.rows_done += 1;
        self.queens_met += usize::from(given.is_some());
        given.is_none().then_some(Event::Computed(square))
    }

    pub fn queen_count(&self) -> usize {
        self.rows_done as usize - self.queens_met
    }

    pub fn for_each_queen(&self, puzzle: &Puzzle, visit: &mut dyn FnMut(Square)) {
        let mut given = puzzle.queens().iter().peekable();
        for row in 0..self.rows_done {
            if given.next_if(|queen| queen.row == row).is_none() {
                visit(Square { row, column: column(puzzle.n(), row) });
            }
        }
    }
}
