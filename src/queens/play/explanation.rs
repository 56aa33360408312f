//! A hint in words, from a nudge to the move itself.

use super::Hint;
use crate::queens::logic::survey::{evidence, squares_in};
use crate::queens::logic::{DeadEnd, Deduction};
use crate::queens::solver::answer::Named;
use crate::queens::{Proof, Square, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Square),
    Cross(Vec<Square>),
    Lift(Vec<Square>),
    EraseCrosses(Vec<Square>),
}

/// One reason, and what the board shows with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub text: String,
    pub lit: Vec<Square>,
    /// The squares that could take the queen in question.
    pub ringed: Vec<Square>,
    pub ruled_out: Vec<Square>,
    /// Queens that stand only for the sake of the argument, in the order of their placing.
    pub supposed: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub title: &'static str,
    pub steps: Vec<Step>,
    pub advised: Option<Move>,
}

impl Step {
    fn new(text: impl Into<String>, lit: impl IntoIterator<Item = Square>) -> Self {
        Self { text: text.into(), lit: lit.into_iter().collect(), ..Self::default() }
    }
}

impl Hint {
    pub fn explain(&self, n: u32) -> Explanation {
        let (title, steps, advised) = match self {
            Hint::Complete => ("Solved", vec![Step::new("Every queen is in place.", [])], None),
            Hint::Deduced { deduction, by_crosses } => {
                return explain_deduction(deduction, *by_crosses, n);
            }
            &Hint::Try { square, unit, choices, by_crosses } => {
                let look = format!(
                    "{} {unit} has {choices} open squares, and no row or column has fewer. Work \
                     where the choice is narrowest.",
                    if by_crosses { "Going by the crosses," } else { "Nothing is forced yet, but" }
                );
                let act = format!("Try {}: the board can be finished from there.", Named(square));
                let steps = vec![
                    Step::new(look, squares_in(unit, n)),
                    Step { ringed: vec![square], ..Step::new(act, [square]) },
                ];
                ("The narrowest choice", steps, Some(Move::Place(square)))
            }
            Hint::Lift { queens, proof, dead_end } => {
                let mut steps = why_stuck(*proof, dead_end.as_ref(), n);
                let lift = format!("Lift {}, and it can be finished.", listed("queen", queens));
                steps.push(Step::new(lift, queens.clone()));
                let title = if proof.is_some() { "A dead end" } else { "Perhaps a dead end" };
                (title, steps, Some(Move::Lift(queens.clone())))
            }
            Hint::EraseCrosses(crosses) => {
                let why = "Your queens are fine, but every way to finish needs a square that is \
                           crossed out.";
                let erase = format!("Erase {}.", listed("cross", crosses));
                let steps = vec![Step::new(why, []), Step::new(erase, crosses.clone())];
                ("A cross too many", steps, Some(Move::EraseCrosses(crosses.clone())))
            }
            &Hint::Hopeless(proof) => {
                let why = format!("Wherever your queens stand, {proof}.");
                ("No solution", vec![Step::new(why, evidence(proof, n))], None)
            }
            Hint::Unknown => {
                let why = "The search ended before it found a solution or ruled one out.";
                ("Not known", vec![Step::new(why, [])], None)
            }
        };
        Explanation { title, steps, advised }
    }
}

fn explain_deduction(deduction: &Deduction, by_crosses: bool, n: u32) -> Explanation {
    let look_at = |unit: Unit, question: &str| {
        let opening = if by_crosses { "Going by the crosses, look" } else { "Look" };
        Step::new(format!("{opening} at {unit}. {question}"), squares_in(unit, n))
    };
    let ringing = |unit: Unit, ringed: &[Square], text: String| Step {
        ringed: ringed.to_vec(),
        ..Step::new(text, squares_in(unit, n))
    };
    let (title, steps, advised) = match *deduction {
        Deduction::OnlySquare { unit, square } => {
            let closed =
                if by_crosses { "attacked, blocked or crossed out" } else { "attacked or blocked" };
            let place = across(unit, square);
            let why =
                format!("Every other square of {unit} is {closed}, so its queen goes in {place}.");
            let look = look_at(unit, "Where can its queen still go?");
            ("The only square", vec![look, ringing(unit, &[square], why)], Move::Place(square))
        }
        Deduction::WouldEmpty { unit, ref targets, ref squares } => {
            let all = if targets.len() == 2 { "both" } else { "all three" };
            let question = format!(
                "Its queen goes on one of the ringed squares. From where would a queen attack {all}?"
            );
            let from = match squares[..] {
                [square] => format!("in {}", Named(square)),
                [_, _] => "on either marked square".to_owned(),
                _ => format!("on any of the {} marked squares", squares.len()),
            };
            let why = format!("A queen {from} would attack {all}, and leave no room in {unit}.");
            let mut reason = Step { ruled_out: squares.clone(), ..ringing(unit, targets, why) };
            reason.lit.extend(squares);
            let steps = vec![Step { ringed: targets.clone(), ..look_at(unit, &question) }, reason];
            let title = match unit {
                Unit::Row(_) => "It would empty a row",
                Unit::Column(_) => "It would empty a column",
            };
            (title, steps, Move::Cross(squares.clone()))
        }
        Deduction::LookAhead { unit, wrong, ref dead_end, square } => {
            let look = look_at(unit, "Two squares are open. Try each in your head.");
            let suppose = format!("Suppose the queen of {unit} stood in {}.", across(unit, wrong));
            let mut steps = vec![
                Step { ringed: vec![wrong, square], ..look },
                Step { supposed: vec![wrong], ..ringing(unit, &[], suppose) },
            ];
            steps.extend(follow(dead_end, vec![wrong], n));
            let failed = across(unit, wrong);
            let place = across(unit, square);
            let so = format!("So {failed} fails, and the queen of {unit} goes in {place}.");
            steps.push(Step { ruled_out: vec![wrong], ..ringing(unit, &[square], so) });
            ("Look ahead", steps, Move::Place(square))
        }
    };
    Explanation { title, steps, advised: Some(advised) }
}

fn why_stuck(proof: Option<Proof>, dead_end: Option<&DeadEnd>, n: u32) -> Vec<Step> {
    match (proof, dead_end) {
        (_, Some(dead_end)) => {
            let opening =
                Step::new("This board cannot be finished. See what your queens force.", []);
            [vec![opening], follow(dead_end, Vec::new(), n)].concat()
        }
        (Some(proof), None) => {
            vec![Step::new(format!("This board cannot be finished: {proof}."), evidence(proof, n))]
        }
        (None, None) => {
            vec![Step::new("The search could not tell whether this board can be finished.", [])]
        }
    }
}

/// A step for each forced queen, and one for the row or column that is left empty.
fn follow(dead_end: &DeadEnd, mut supposed: Vec<Square>, n: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(unit, square) in &dead_end.forced {
        supposed.push(square);
        let text =
            format!("Then {unit} has one square left: its queen goes in {}.", across(unit, square));
        steps.push(Step { supposed: supposed.clone(), ..Step::new(text, squares_in(unit, n)) });
    }
    let text = format!("That leaves no square for the queen of {}.", dead_end.emptied);
    steps.push(Step { supposed, ..Step::new(text, squares_in(dead_end.emptied, n)) });
    steps
}

/// The column of a square in a row, or the row of a square in a column.
fn across(unit: Unit, square: Square) -> Unit {
    match unit {
        Unit::Row(_) => Unit::Column(square.column),
        Unit::Column(_) => Unit::Row(square.row),
    }
}

/// Names one or two things by their squares, and more by their number.
fn listed(thing: &str, squares: &[Square]) -> String {
    let things = format!("{thing}{}", if thing.ends_with('s') { "es" } else { "s" });
    match *squares {
        [only] => format!("the {thing} in {}", Named(only)),
        [first, second] => format!("the {things} in {} and in {}", Named(first), Named(second)),
        _ => format!("{} {things}, starting in {}", squares.len(), Named(squares[0])),
    }
}
