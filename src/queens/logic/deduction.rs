//! The reasoning by which a person solves a board, and the level that it makes.
//!
//! Closing a square or placing a right queen never takes a deduction away. So a board that these
//! finish from the start, they finish from every position on the way, and it has one solution.

use super::open::OpenSquares;
use super::survey::fault;
use crate::options::Level;
use crate::queens::{Puzzle, Square, Unit};

/// The most forced queens that a person is asked to hold in mind.
const MAX_FORCED: usize = 3;

/// Queens that each take the only open square of a unit, after which `emptied` has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub forced: Vec<(Unit, Square)>,
    pub emptied: Unit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// `square` is the only open square of `unit`.
    OnlySquare { unit: Unit, square: Square },
    /// A queen on any of `squares` would attack all of `targets`, the open squares of `unit`.
    WouldEmpty { unit: Unit, targets: Vec<Square>, squares: Vec<Square> },
    /// `unit` has two open squares. A queen on `wrong` leads to `dead_end`, which leaves `square`.
    LookAhead { unit: Unit, wrong: Square, dead_end: DeadEnd, square: Square },
}

impl Deduction {
    /// The easiest level whose boards may need it.
    pub fn level(&self) -> Level {
        match self {
            Self::OnlySquare { .. } => Level::Easy,
            Self::WouldEmpty { .. } => Level::Medium,
            Self::LookAhead { .. } => Level::Hard,
        }
    }

    /// The rows and columns whose open squares it counts.
    pub fn units(&self) -> Vec<Unit> {
        match self {
            Self::OnlySquare { unit, .. } | Self::WouldEmpty { unit, .. } => vec![*unit],
            Self::LookAhead { unit, dead_end, .. } => dead_end
                .forced
                .iter()
                .map(|&(unit, _)| unit)
                .chain([*unit, dead_end.emptied])
                .collect(),
        }
    }

    fn apply(&self, open: &mut OpenSquares) {
        match self {
            Self::OnlySquare { square, .. } | Self::LookAhead { square, .. } => open.place(*square),
            Self::WouldEmpty { squares, .. } => squares.iter().for_each(|&at| open.close(at)),
        }
    }
}

fn only_squares(open: &OpenSquares) -> impl Iterator<Item = (Unit, Square)> {
    open.units_with(1).flat_map(|unit| open.in_unit(unit).map(move |square| (unit, square)))
}

/// Of all such deductions, the one that comes closest to leaving a unit with one square.
fn would_empty(open: &OpenSquares) -> Option<Deduction> {
    // A queen attacks at most three squares of a unit that she is not in.
    let narrow = open.units_with(2).chain(open.units_with(3));
    let narrowest_after = |(_, squares): &(Unit, Vec<Square>)| {
        let mut after = *open;
        squares.iter().for_each(|&square| after.close(square));
        let units = squares.iter().flat_map(|at| [Unit::Row(at.row), Unit::Column(at.column)]);
        units.map(|unit| after.count(unit)).min()
    };
    let (unit, squares) = narrow
        .map(|unit| (unit, open.attacking_all_of(unit)))
        .filter(|(_, squares)| !squares.is_empty())
        .min_by_key(narrowest_after)?;
    Some(Deduction::WouldEmpty { unit, targets: open.in_unit(unit).collect(), squares })
}

fn dead_end_within(open: &OpenSquares, most_forced: usize) -> Option<DeadEnd> {
    if let Some(emptied) = open.units_with(0).next() {
        return Some(DeadEnd { forced: Vec::new(), emptied });
    }
    let remaining = most_forced.checked_sub(1)?;
    only_squares(open).find_map(|(unit, square)| {
        let mut dead_end = dead_end_within(&open.with_queen(square), remaining)?;
        dead_end.forced.insert(0, (unit, square));
        Some(dead_end)
    })
}

/// The shortest run of forced queens that leaves a unit without an open square.
pub fn dead_end(position: &Puzzle) -> Option<DeadEnd> {
    let open = OpenSquares::new(position)?;
    (0..=MAX_FORCED).find_map(|most_forced| dead_end_within(&open, most_forced))
}

fn look_ahead(open: &OpenSquares) -> Option<Deduction> {
    (1..=MAX_FORCED).find_map(|most_forced| {
        open.units_with(2).find_map(|unit| {
            open.in_unit(unit).find_map(|wrong| {
                let dead_end = dead_end_within(&open.with_queen(wrong), most_forced)?;
                let square = open.in_unit(unit).find(|&other| other != wrong)?;
                Some(Deduction::LookAhead { unit, wrong, dead_end, square })
            })
        })
    })
}

/// The deductions up to `level`, each the simplest there is, for as long as there are any.
fn deductions(mut open: OpenSquares, level: Level) -> impl Iterator<Item = Deduction> {
    std::iter::from_fn(move || {
        let only = only_squares(&open).next();
        let deduction = only
            .map(|(unit, square)| Deduction::OnlySquare { unit, square })
            .or_else(|| (level >= Level::Medium).then(|| would_empty(&open))?)
            .or_else(|| (level >= Level::Hard).then(|| look_ahead(&open))?)?;
        deduction.apply(&mut open);
        Some(deduction)
    })
}

/// The level of each deduction on the way, if those up to `level` finish the board.
pub fn solve_by_reasoning(puzzle: &Puzzle, level: Level) -> Option<Vec<Level>> {
    let mut open = OpenSquares::new(puzzle)?;
    let steps = deductions(open, level).inspect(|step| step.apply(&mut open));
    let levels = steps.map(|step| step.level()).collect();
    open.is_solved().then_some(levels)
}

/// The first deduction on the way to the next queen, if reasoning gets that far.
pub fn next_deduction(position: &Puzzle) -> Option<Deduction> {
    let places_queen = |step: &Deduction| !matches!(step, Deduction::WouldEmpty { .. });
    let mut steps = deductions(OpenSquares::new(position)?, Level::Hard);
    let first = steps.next()?;
    (places_queen(&first) || steps.any(|step| places_queen(&step))).then_some(first)
}

/// `None` where reasoning does not finish the board: it has no solution or several, needs a guess,
/// or is larger than 32×32.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    let steps = solve_by_reasoning(puzzle, Level::Hard).filter(|_| fault(puzzle).is_none())?;
    Some(steps.into_iter().max().unwrap_or(Level::Easy))
}
