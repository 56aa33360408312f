//! N-Queens in the page. A square is passed as one number, `row * n + column`, so that tens of
//! thousands of them fit in a typed array.

use super::Move;
use crate::queens::data::QueensData;
use crate::queens::logic::survey::{evidence, fault, heat, queens_on_blocked};
use crate::queens::{
    Count, Finish, Finisher, Hinter, Puzzle, Settings, Square, attacks, generate_challenge,
};
use crate::rng::Rng;
use crate::search::Search;
use serde::{Serialize, Serializer};

/// The largest board that the page draws.
pub const MAX_DRAWN: u32 = 300;
/// More lines than this would hide the board. N queens never need as many.
const MAX_DRAWN_ATTACKS: usize = 4 * MAX_DRAWN as usize;

/// How the queens on a board threaten it and each other.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensThreats {
    /// For each square, how many queens attack it.
    #[serde(serialize_with = "as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub heat: Vec<u8>,
    /// The squares of queens that attack each other.
    pub attacks: Vec<(u32, u32)>,
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueensSurvey {
    pub threats: QueensThreats,
    pub on_blocked: Vec<u32>,
    /// A broken rule, in words.
    pub fault: Option<String>,
    pub solved: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum QueensFinish {
    Found { columns: Vec<u32> },
    AllSeen {},
    Impossible { reason: String, squares: Vec<u32> },
    Unknown { reason: String },
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueensHintStep {
    pub text: String,
    pub cells: Vec<u32>,
    pub ringed: Vec<u32>,
    pub ruled_out: Vec<u32>,
    pub supposed: Vec<u32>,
    /// For each square, how many queens attack it, the supposed ones included.
    #[serde(serialize_with = "as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub heat: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum QueensMove {
    Place,
    Cross,
    Lift,
    EraseCrosses,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensHint {
    pub title: String,
    pub steps: Vec<QueensHintStep>,
    /// The move advised, and its squares.
    pub advised: Option<(QueensMove, Vec<u32>)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueensTally {
    pub count: f64,
    pub progress: f64,
    pub finished: bool,
}

fn number(n: u32, square: Square) -> u32 {
    square.row * n + square.column
}

pub fn numbers(n: u32, squares: impl IntoIterator<Item = Square>) -> Vec<u32> {
    squares.into_iter().map(|square| number(n, square)).collect()
}

fn squares(n: u32, numbers: &[u32]) -> Vec<Square> {
    numbers.iter().map(|number| Square { row: number / n, column: number % n }).collect()
}

/// A board that the page can draw.
pub fn board(n: u32, queens: &[u32], blocked: &[u32]) -> Result<Puzzle, String> {
    if !(1..=MAX_DRAWN).contains(&n) {
        return Err(format!("expected a board size from 1 to {MAX_DRAWN}, found {n}"));
    }
    Puzzle::new(n, squares(n, queens), squares(n, blocked)).map_err(|invalid| invalid.to_string())
}

pub fn threats(n: u32, queens: &[Square]) -> QueensThreats {
    let pairs = attacks(n, queens).into_iter().take(MAX_DRAWN_ATTACKS);
    QueensThreats {
        heat: heat(n, queens),
        attacks: pairs.map(|pair| (number(n, pair.first), number(n, pair.second))).collect(),
    }
}

pub fn survey(board: &Puzzle) -> QueensSurvey {
    let n = board.n();
    let fault = fault(board);
    QueensSurvey {
        threats: threats(n, board.queens()),
        on_blocked: numbers(n, queens_on_blocked(board)),
        solved: fault.is_none() && board.queens().len() == n as usize,
        fault: fault.map(|fault| fault.to_string()),
    }
}

/// `seen` holds the columns of the solutions to avoid, one solution after another.
pub fn finisher(board: Puzzle, seed: u64, seen: &[u32]) -> Finisher {
    // The automatic strategy decides any board in the end, so it runs until it is cancelled.
    let settings = Settings { seed, unlimited: true, ..Settings::default() };
    let seen = seen.chunks(board.n() as usize).map(<[u32]>::to_vec).collect();
    Finisher::new(board, settings, seen)
}

pub fn finish(finisher: &Finisher, n: u32) -> QueensFinish {
    match finisher.result() {
        Finish::Found(columns) => QueensFinish::Found { columns },
        Finish::AllSeen => QueensFinish::AllSeen {},
        Finish::Impossible(proof) => QueensFinish::Impossible {
            reason: proof.to_string(),
            squares: numbers(n, evidence(proof, n)),
        },
        Finish::Unknown(reason) => QueensFinish::Unknown { reason: reason.to_string() },
    }
}

/// `moves` are the player's queens, oldest first.
pub fn hinter(puzzle: Puzzle, moves: &[u32], crosses: &[u32]) -> Result<Hinter, String> {
    let n = puzzle.n();
    // Refuses squares that are off the board.
    board(n, moves, crosses)?;
    Ok(Hinter::new(puzzle, squares(n, moves)).with_crosses(squares(n, crosses)))
}

/// `position` has the puzzle's queens and the player's.
pub fn hint(hinter: &Hinter, position: &Puzzle) -> QueensHint {
    let n = position.n();
    let explanation = hinter.hint().explain(n);
    let steps = explanation.steps.into_iter().map(|step| QueensHintStep {
        text: step.text,
        heat: heat(n, &[position.queens(), &step.supposed].concat()),
        cells: numbers(n, step.lit),
        ringed: numbers(n, step.ringed),
        ruled_out: numbers(n, step.ruled_out),
        supposed: numbers(n, step.supposed),
    });
    let advised = explanation.advised.map(|advised| match advised {
        Move::Place(square) => (QueensMove::Place, numbers(n, [square])),
        Move::Cross(squares) => (QueensMove::Cross, numbers(n, squares)),
        Move::Lift(squares) => (QueensMove::Lift, numbers(n, squares)),
        Move::EraseCrosses(squares) => (QueensMove::EraseCrosses, numbers(n, squares)),
    });
    QueensHint { title: explanation.title.to_owned(), steps: steps.collect(), advised }
}

pub async fn challenge(n: u32, seed: u64) -> Result<QueensData, String> {
    if !(4..=MAX_DRAWN).contains(&n) {
        return Err(format!("expected a board size from 4 to {MAX_DRAWN}, found {n}"));
    }
    Ok((&generate_challenge(n, &mut Rng::new(seed)).await).into())
}

pub fn tally(count: &Count) -> QueensTally {
    QueensTally {
        count: count.count() as f64,
        progress: count.progress().unwrap_or(0.0),
        finished: count.is_finished(),
    }
}
